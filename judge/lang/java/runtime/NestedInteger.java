import java.util.ArrayList;
import java.util.List;

public class NestedInteger {
    private int integer;
    private boolean holdsInteger;
    private List<NestedInteger> items = new ArrayList<>();

    public NestedInteger() {}

    public NestedInteger(int value) { setInteger(value); }

    public boolean isInteger() { return holdsInteger; }

    public Integer getInteger() { return holdsInteger ? integer : null; }

    public List<NestedInteger> getList() { return items; }

    public void setInteger(int value) {
        integer = value;
        holdsInteger = true;
        items = new ArrayList<>();
    }

    public void add(NestedInteger item) {
        integer = 0;
        holdsInteger = false;
        items.add(item);
    }
}
