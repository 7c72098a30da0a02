// A path counts as soon as its sum is right, even if it has not reached a leaf.
// judge: expect WA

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
        if (needed == 0) {
            paths.push_back(path);
        }
        walk(node->left, needed, path, paths);
        walk(node->right, needed, path, paths);
        path.pop_back();
    }
};
