import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A frame of fields being put together; see run/protocol.h. */
final class JudgeFrame {
    static final int HEADER = 5;

    private final char tag;
    private final StringBuilder payload = new StringBuilder();

    JudgeFrame(char tag) { this.tag = tag; }

    JudgeFrame field(String name, long value) {
        payload.append(name).append('=').append(value).append('\n');
        return this;
    }

    /** A field ends with its line, so only the start of the value's first line is taken. */
    JudgeFrame field(String name, String value) {
        payload.append(name).append('=').append(cut(value.split("\n", 2)[0], 1000)).append('\n');
        return this;
    }

    /** After the last field. */
    JudgeFrame text(String text) {
        payload.append('\n').append(cut(text, 8192));
        return this;
    }

    /** A profile record, in place of fields. */
    JudgeFrame record(String word, long... numbers) {
        payload.append('\n').append(word);
        for (long number : numbers) {
            payload.append(' ').append(number);
        }
        return this;
    }

    byte[] bytes() {
        byte[] bytes = payload.toString().getBytes(StandardCharsets.UTF_8);
        ByteBuffer frame =
            ByteBuffer.allocate(HEADER + bytes.length).order(ByteOrder.nativeOrder());
        return frame.put((byte)tag).putInt(bytes.length).put(bytes).array();
    }

    private static String cut(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }
}
