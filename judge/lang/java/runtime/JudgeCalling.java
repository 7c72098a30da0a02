import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The lines of the `interface` file that describe a driver; see lang/scripted_build.h. */
final class JudgeCalling {
    static final class NodeClass {
        Class<?> type;
        final List<String> fields = new ArrayList<>();
    }

    String style;
    boolean onOneObject;
    boolean reportsString;
    String result;
    final List<NodeClass> nodeClasses = new ArrayList<>();
    /** What a solution is given. These three are null without an API. */
    Class<?> apiClass;
    Constructor<?> hiddenApi;
    List<String> apiInputs;
    /** Null unless the API gives the result. */
    String resultMethod;

    JudgeCalling(List<String> lines, List<JudgeBinding.Member> members, ClassLoader loader)
        throws ReflectiveOperationException {
        for (String line : lines) {
            List<String> words = Arrays.asList(line.split(" "));
            if (words.get(0).equals("@style")) {
                style = words.get(1);
                onOneObject = words.get(2).equals("1");
                reportsString = words.get(3).equals("1");
                result = words.get(4);
            } else if (words.get(0).equals("@nodes")) {
                readNodeClass(words, members, loader);
            } else {
                readApi(words, loader);
            }
        }
    }

    private void readNodeClass(List<String> words, List<JudgeBinding.Member> members,
                               ClassLoader loader) throws ReflectiveOperationException {
        NodeClass found = new NodeClass();
        found.type = declaredClass(words.get(1), members);
        found.type = found.type != null ? found.type : loader.loadClass(words.get(1));
        for (String field : words.subList(2, words.size())) {
            found.fields.add(NodeTable.field(found.type, field.split(":")[0]).getName());
        }
        nodeClasses.add(found);
    }

    /** The class of that name that the members take or return, which may be an inner one. */
    private static Class<?> declaredClass(String name, List<JudgeBinding.Member> members) {
        for (JudgeBinding.Member member : members) {
            List<Type> types = new ArrayList<>(Arrays.asList(member.types));
            if (member.target instanceof Method) {
                types.add(((Method)member.target).getGenericReturnType());
            }
            for (Type type : types) {
                for (; type != Object.class; type = JudgeBinding.itemType(type)) {
                    if (JudgeBinding.rawClass(type).getSimpleName().equals(name)) {
                        return JudgeBinding.rawClass(type);
                    }
                }
            }
        }
        return null;
    }

    private void readApi(List<String> words, ClassLoader loader) throws ClassNotFoundException {
        apiClass = loader.loadClass(words.get(1));
        String hidden = words.get(2).equals("own") ? "Api" : "ReadyApis$" + words.get(1);
        resultMethod = words.get(3).equals("-") ? null : words.get(3);
        apiInputs = words.subList(4, words.size());
        for (Constructor<?> constructor : loader.loadClass(hidden).getDeclaredConstructors()) {
            hiddenApi =
                constructor.getParameterCount() == apiInputs.size() ? constructor : hiddenApi;
        }
    }
}
