import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends an answer in the frames of run/protocol.h, encoded as model/value.h describes. */
final class JudgeWriter {
    /** The answer is not of the problem's type. */
    static final class WrongShape extends Exception {
        String path = "";

        WrongShape(String message) { super(message); }
    }

    private static final int HEADER = JudgeFrame.HEADER;
    private final ByteBuffer out = ByteBuffer.allocate(1 << 16).order(ByteOrder.nativeOrder());
    private final OutputStream channel;
    /** With a driver: the nodes by their class. */
    Map<String, NodeTable> tables;

    JudgeWriter(OutputStream channel) {
        this.channel = channel;
        out.position(HEADER);
    }

    private void sendPiece() throws IOException {
        out.put(0, (byte)'A').putInt(1, out.position() - HEADER);
        synchronized (channel) { // JudgeCounters writes to it too
            channel.write(out.array(), 0, out.position());
        }
        out.position(HEADER);
    }

    private ByteBuffer room() throws IOException {
        if (out.remaining() < 16) {
            sendPiece();
        }
        return out;
    }

    void finish(JudgeFrame measurement) throws IOException {
        sendPiece();
        channel.write(measurement.bytes());
    }

    void fail(JudgeFrame failure) throws IOException {
        out.position(HEADER);
        channel.write(failure.bytes());
    }

    private void size(int size) throws IOException {
        room().put((byte)Math.min(size, 255));
        if (size >= 255) {
            out.putInt(size);
        }
    }

    void write(String code, Object value)
        throws IOException, ReflectiveOperationException, WrongShape {
        char kind = code.charAt(0);
        boolean whole = value instanceof Integer || value instanceof Long;
        if (kind == 'i' && whole) {
            if (((Number)value).longValue() != ((Number)value).intValue()) {
                throw new WrongShape(value + " is too large for the answer's type");
            }
            room().putInt(((Number)value).intValue());
        } else if (kind == 'l' && whole) {
            room().putLong(((Number)value).longValue());
        } else if (kind == 'd' && value instanceof Number) {
            room().putDouble(((Number)value).doubleValue());
        } else if (kind == 'b' && value instanceof Boolean) {
            room().put((byte)((Boolean)value ? 1 : 0));
        } else if (kind == 'c' && value instanceof Character && (Character)value < 128) {
            room().put((byte)(char)value);
        } else if (kind == 's' && value instanceof String) {
            text((String)value);
        } else if (kind == '[' && value != null &&
                   (value instanceof Iterable || value.getClass().isArray())) {
            items(code.substring(1), asList(value));
        } else if (kind == 'L') {
            linkedList(value);
        } else if (kind == 'T') {
            tree(value);
        } else if (kind == 'N') {
            room().putInt(tables.get(code.substring(1)).numberOf(value));
        } else if (kind != 'v') {
            throw new WrongShape(
                "wanted " + noun(kind) + ", got " +
                (value == null ? "null" : "a " + value.getClass().getSimpleName()));
        }
    }

    private static String noun(char code) {
        switch (code) {
        case 'i':
        case 'l': return "an integer";
        case 'd': return "a number";
        case 'b': return "a boolean";
        case 'c': return "one ASCII character";
        case 's': return "a string";
        default: return "a list";
        }
    }

    private void text(String text) throws IOException, WrongShape {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (text.codePointAt(i) >= Character.MIN_SURROGATE &&
                text.codePointAt(i) <= Character.MAX_SURROGATE) {
                throw new WrongShape("the string holds half of a surrogate pair");
            }
        }
        size(bytes.length);
        for (int at = 0, part; at < bytes.length; at += part) {
            part = Math.min(room().remaining(), bytes.length - at);
            out.put(bytes, at, part);
        }
    }

    static List<?> asList(Object value) {
        if (value instanceof List) {
            return (List<?>)value;
        }
        List<Object> items = new ArrayList<>();
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>)value) {
                items.add(item);
            }
            return items;
        }
        // A view, since boxing a large array all at once would count against the memory limit.
        return new java.util.AbstractList<Object>() {
            public Object get(int i) {
                return Array.get(value, i);
            }

            public int size() {
                return Array.getLength(value);
            }
        };
    }

    private void items(String code, List<?> items)
        throws IOException, ReflectiveOperationException, WrongShape {
        size(items.size());
        int position = 0;
        try {
            for (Object item : items) {
                write(code, item);
                position++;
            }
        } catch (WrongShape error) {
            error.path = "[" + position + "]" + error.path;
            throw error;
        }
    }

    private void linkedList(Object head)
        throws IOException, ReflectiveOperationException, WrongShape {
        List<Object> values = new ArrayList<>();
        if (head != null) {
            Field value = NodeTable.field(head.getClass(), "val");
            Field next = NodeTable.field(head.getClass(), "next");
            Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Object node = head; node != null; node = next.get(node)) {
                if (!seen.add(node)) {
                    throw new WrongShape(
                        "the list has a cycle: following next never reaches the end");
                }
                values.add(value.get(node));
            }
        }
        items("i", values);
    }

    private void tree(Object root) throws IOException, ReflectiveOperationException, WrongShape {
        if (root == null) {
            size(0);
            return;
        }
        Field value = NodeTable.field(root.getClass(), "val");
        Field[] sides = {NodeTable.field(root.getClass(), "left"),
                         NodeTable.field(root.getClass(), "right")};
        rejectCycle(root, sides);
        List<Object> places = new ArrayList<>(List.of(root));
        int count = 0;
        for (int i = 0; i < places.size(); i++) {
            if (places.get(i) != null) {
                places.add(sides[0].get(places.get(i)));
                places.add(sides[1].get(places.get(i)));
                count = i + 1;
            }
        }
        size(count);
        for (Object node : places.subList(0, count)) {
            write("b", node != null);
            if (node != null) {
                write("i", value.get(node));
            }
        }
    }

    /**
     * Shared subtrees are fine. A walk that enters a cycle goes round it for ever, so it is enough
     * to compare each node with one ancestor, which moves down at every power of two.
     */
    private static void rejectCycle(Object root, Field[] sides)
        throws ReflectiveOperationException, WrongShape {
        ArrayDeque<Object[]> stack = new ArrayDeque<>();
        for (stack.push(new Object[] {root, null, 1}); !stack.isEmpty();) {
            Object[] step = stack.pop();
            int depth = (Integer)step[2];
            if (step[0] == step[1]) {
                throw new WrongShape("the tree has a cycle: a node is its own descendant");
            }
            for (Field side : sides) {
                if (side.get(step[0]) != null) {
                    stack.push(new Object[] {
                        side.get(step[0]), step[Integer.bitCount(depth) == 1 ? 0 : 1], depth + 1});
                }
            }
        }
    }
}
