// The path is passed by value, so each call owns a copy and nothing has to be undone.
// Cost: O(n h) time for n nodes and height h, and O(h^2) space besides the answer. Every node
// allocates and copies a path, and each call on the stack holds one.

#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
        vector<vector<int>> paths;
        walk(root, targetSum, {}, paths);
        return paths;
    }

private:
    static void walk(const TreeNode* node, long long needed, vector<int> path,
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
    }
};
