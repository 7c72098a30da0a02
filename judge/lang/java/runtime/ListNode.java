public class ListNode {
    public int val;
    public ListNode next;

    public ListNode() {}

    public ListNode(int value) { this(value, null); }

    public ListNode(int value, ListNode rest) {
        val = value;
        next = rest;
    }
}
