public class TreeNode {
    public int val;
    public TreeNode left;
    public TreeNode right;

    public TreeNode() {}

    public TreeNode(int value) { this(value, null, null); }

    public TreeNode(int value, TreeNode first, TreeNode second) {
        val = value;
        left = first;
        right = second;
    }
}
