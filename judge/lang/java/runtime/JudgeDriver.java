import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Calls a solution on one input, as model/driver/calling.h describes. */
final class JudgeDriver {
    /** Makes the solution's objects and calls them, each on the right clock. */
    interface Caller {
        Object construct() throws Exception;

        /** Of the constructor, if `solution` is null. */
        Object call(JudgeBinding.Member member, Object solution, Object... arguments)
            throws Exception;
    }

    private final JudgeBinding binding;
    private final JudgeCalling calling;
    private final JudgeReader reader;
    private final List<NodeTable> tables = new ArrayList<>();
    private ApiSession session;
    private Object encoded;
    Object[] arguments;

    JudgeDriver(JudgeBinding binding, JudgeReader reader) throws ReflectiveOperationException {
        this.binding = binding;
        this.reader = reader;
        calling = binding.calling;
        for (JudgeCalling.NodeClass nodes : calling.nodeClasses) {
            tables.add(new NodeTable(nodes.type, nodes.fields,
                                     (int[][])reader.read("[[i", int[][].class),
                                     (int[])reader.read("[i", int[].class)));
            reader.tables.put(nodes.type.getSimpleName(), tables.get(tables.size() - 1));
        }
        if (calling.hiddenApi != null) {
            Type[] types = calling.hiddenApi.getGenericParameterTypes();
            session = new ApiSession(calling.hiddenApi, reader.readAll(calling.apiInputs, types));
            reader.api = new NodeTable.Maker(calling.apiClass).make();
        }
        JudgeBinding.Member first =
            calling.style.equals("iteration") ? binding.constructor : binding.methods.get(0);
        arguments = reader.readAll(first.params, first.types);
    }

    Object run(Caller caller) throws Exception {
        try {
            Object result = calling.style.equals("iteration") ? iterate(caller) : call(caller);
            return calling.resultMethod != null ? ApiSession.call(calling.resultMethod, 0) : result;
        } finally {
            if (session != null) {
                session.finish();
            }
        }
    }

    private Object call(Caller caller) throws Exception {
        Object solution = caller.construct();
        Object result = caller.call(binding.methods.get(0), solution, arguments);
        if (!calling.style.equals("round_trip")) {
            return result;
        }
        encoded = result;
        Object other = calling.onOneObject ? solution : caller.construct();
        return caller.call(binding.methods.get(1), other, new Object[] {encoded});
    }

    private List<Object> iterate(Caller caller) throws Exception {
        Object solution = caller.call(binding.constructor, null, arguments);
        List<Object> items = new ArrayList<>();
        while ((Boolean)caller.call(binding.methods.get(0), solution)) {
            items.add(caller.call(binding.methods.get(1), solution));
        }
        return items;
    }

    void reply(Object result, JudgeWriter writer) throws Exception {
        if (calling.reportsString) { // only to be shown, so null and any character will do
            writer.write("s", String.valueOf(encoded).replaceAll("[\\x{D800}-\\x{DFFF}]", "?"));
        }
        writer.tables = reader.tables;
        writer.write(calling.result, result);
        for (NodeTable table : tables) {
            writer.write("[[i", table.report());
        }
    }
}
