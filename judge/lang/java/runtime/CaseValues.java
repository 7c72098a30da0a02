import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Reads and shows values in LeetCode's notation, such as [1,null,2] for a tree. */
final class CaseValues {
    /** A list or a tree with a cycle is cut off. */
    private static final int MAX_NODES = 2_000_000;

    /** By class: how to get an object that is written as its number, as a node in a table is. */
    static final Map<String, IntFunction<Object>> OBJECTS = new HashMap<>();

    private final String text;
    private int at;

    private CaseValues(String text) { this.text = text; }

    /** Values with commas between them, as strings, numbers, booleans and lists. */
    static List<?> parse(String text) { return (List<?>)new CaseValues("[" + text + "]").next(); }

    /** One value, as that type. */
    static <T> T read(String text, Class<T> type) throws ReflectiveOperationException {
        return type.cast(convert(parse(text).get(0), type));
    }

    private boolean take(String word) {
        while (text.charAt(at) == ' ' || text.charAt(at) == ',') {
            at++;
        }
        boolean isThere = text.startsWith(word, at);
        at += isThere ? word.length() : 0;
        return isThere;
    }

    private Object next() {
        if (take("[")) {
            List<Object> items = new ArrayList<>();
            while (!take("]")) {
                items.add(next());
            }
            return items;
        }
        if (take("\"")) {
            return restOfString();
        }
        int start = at;
        while (" ,]".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.equals("true") || word.equals("false") || word.equals("null")) {
            return word.equals("null") ? null : Boolean.valueOf(word);
        }
        return word.matches("-?\\d+") ? (Object)Long.valueOf(word) : (Object)Double.valueOf(word);
    }

    private String restOfString() {
        StringBuilder value = new StringBuilder();
        for (char c = text.charAt(at++); c != '"'; c = text.charAt(at++)) {
            if (c == '\\' && text.charAt(at) == 'u') {
                c = (char)Integer.parseInt(text.substring(at + 1, at + 5), 16);
                at += 5;
            } else if (c == '\\') {
                c = "\n\t\r\b\f\"\\/".charAt("ntrbf\"\\/".indexOf(text.charAt(at++)));
            }
            value.append(c);
        }
        return value.toString();
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType) {
            return classOf(((ParameterizedType)type).getRawType());
        }
        if (type instanceof WildcardType) {
            return classOf(((WildcardType)type).getUpperBounds()[0]);
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(itemTypeOf(type)), 0).getClass();
        }
        return type instanceof Class ? (Class<?>)type : Object.class;
    }

    private static Type itemTypeOf(Type type) {
        if (type instanceof ParameterizedType) {
            return ((ParameterizedType)type).getActualTypeArguments()[0];
        }
        if (type instanceof GenericArrayType) {
            return ((GenericArrayType)type).getGenericComponentType();
        }
        return classOf(type).isArray() ? classOf(type).getComponentType() : Object.class;
    }

    /** What `parse` gave, as that type. Throws ClassCastException if it is of another kind. */
    static Object convert(Object value, Type type) throws ReflectiveOperationException {
        Class<?> wanted = classOf(type);
        if (OBJECTS.containsKey(wanted.getSimpleName())) {
            return OBJECTS.get(wanted.getSimpleName()).apply(((Long)value).intValue());
        }
        switch (wanted.getSimpleName()) {
        case "int":
        case "Integer": return ((Long)value).intValue();
        case "long": return (Long)value;
        case "double":
        case "Double": return ((Number)value).doubleValue();
        case "boolean": return (Boolean)value;
        case "char":
        case "Character": return ((String)value).charAt(0);
        case "Iterator":
            return ((List<?>)value).stream().map(item -> ((Long)item).intValue()).iterator();
        case "ListNode": return link((List<?>)value, wanted, "next");
        case "TreeNode": return link((List<?>)value, wanted, "left", "right");
        default: break;
        }
        if (!(value instanceof List)) {
            return wanted.cast(value);
        }
        List<Object> items = wanted.isAssignableFrom(ArrayList.class) || wanted.isArray()
                                 ? new ArrayList<>()
                                 : new LinkedList<>();
        for (Object item : (List<?>)value) {
            items.add(convert(item, itemTypeOf(type)));
        }
        if (!wanted.isArray()) {
            return wanted.cast(items);
        }
        Object array = Array.newInstance(wanted.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    /** Nodes in level order, each with those links. The class may have any constructor. */
    private static Object link(List<?> values, Class<?> type, String... links)
        throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        Object[] zeros = Arrays.stream(constructor.getParameterTypes())
                             .map(parameter -> Array.get(Array.newInstance(parameter, 1), 0))
                             .toArray();
        List<Object> nodes = new ArrayList<>();
        for (int place = 0; place < values.size(); place++) {
            if (values.get(place) == null) {
                continue;
            }
            Object node = constructor.newInstance(zeros);
            field(type, "val").set(node, ((Long)values.get(place)).intValue());
            if (place > 0) {
                field(type, links[(place - 1) % links.length])
                    .set(nodes.get((place - 1) / links.length), node);
            }
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private static List<Object> valuesOfNodes(Object first, String... links)
        throws ReflectiveOperationException {
        List<Object> places = new ArrayList<>(List.of(first));
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < places.size() && i < MAX_NODES; i++) {
            Object node = places.get(i);
            values.add(node == null ? null : field(first.getClass(), "val").get(node));
            for (int j = 0; node != null && j < links.length; j++) {
                places.add(field(first.getClass(), links[j]).get(node));
            }
        }
        while (values.get(values.size() - 1) == null) {
            values.remove(values.size() - 1);
        }
        return values;
    }

    /** Of an array or a collection; null for anything else. */
    static List<Object> itemsOf(Object value) {
        List<Object> items = new ArrayList<>();
        if (value instanceof Iterable) {
            ((Iterable<?>)value).forEach(items::add);
            return items;
        }
        for (int i = 0; value.getClass().isArray() && i < Array.getLength(value); i++) {
            items.add(Array.get(value, i));
        }
        return value.getClass().isArray() ? items : null;
    }

    /** What `change` makes of a value, or of each item within arrays and collections. */
    static Object eachObject(Object value, Function<Object, Object> change) {
        List<Object> items = value == null ? null : itemsOf(value);
        if (items == null) {
            return change.apply(value);
        }
        items.replaceAll(item -> eachObject(item, change));
        return items;
    }

    public static String show(Object value) throws ReflectiveOperationException {
        if (value instanceof String || value instanceof Character) {
            StringBuilder shown = new StringBuilder("\"");
            for (char c : value.toString().toCharArray()) {
                shown.append(c < ' ' ? String.format("\\u%04x", (int)c)
                                     : (c == '"' || c == '\\' ? "\\" : "") + c);
            }
            return shown + "\"";
        }
        String kind = value == null ? "" : value.getClass().getSimpleName();
        List<Object> items = kind.equals("ListNode")   ? valuesOfNodes(value, "next")
                             : kind.equals("TreeNode") ? valuesOfNodes(value, "left", "right")
                             : value == null           ? null
                                                       : itemsOf(value);
        if (items == null) {
            return String.valueOf(value);
        }
        StringJoiner shown = new StringJoiner(",", "[", "]");
        for (Object item : items) {
            shown.add(show(item));
        }
        return shown.toString();
    }
}
