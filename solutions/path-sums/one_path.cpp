// One list holds the path from the root: add a node on the way down, drop it on the way back.
// Cost: O(n + k h) time for n nodes, height h and k paths kept, and O(h) space besides the answer.
// A node takes O(1); the rest is copying the paths that are kept.

#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
        vector<vector<int>> paths;
        vector<int> path;
        walk(root, targetSum, path, paths);
        return paths;
    }

private:
    static void walk(const TreeNode* node, long long needed, vector<int>& path,
                     vector<vector<int>>& paths) {
        if (node == nullptr) {
            return;
        }
        path.push_back(node->val);
        needed -= node->val;
        if (needed == 0 && node->left == nullptr && node->right == nullptr) {
            paths.push_back(path);
        }
        walk(node->left, needed, path, paths);
        walk(node->right, needed, path, paths);
        path.pop_back();
    }
};
