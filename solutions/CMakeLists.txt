# The judge builds solutions itself. Here they are compiled against their problem's signature with
# warnings on, so that editors and the linter see them too. Those in wrong/ are wrong on purpose.

function(judge_interface slug call result)
    file(GLOB variants CONFIGURE_DEPENDS ${slug}/*.cpp)
    foreach(variant IN LISTS variants)
        get_filename_component(name ${variant} NAME_WE)
        set(check ${CMAKE_CURRENT_BINARY_DIR}/${slug}_${name}.cpp)
        file(CONFIGURE OUTPUT ${check} CONTENT
            "#include \"judge_tree_node.h\"\n#include \"${variant}\"\n#include <type_traits>\nstatic_assert(std::is_same_v<decltype(${call}), ${result}>);\n")
        target_sources(solutions PRIVATE ${check})
    endforeach()
endfunction()

# Checkers, validators and generators.
file(GLOB helpers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cases/*/*.cpp)
add_library(solutions OBJECT ${helpers})
target_include_directories(solutions PRIVATE ${PROJECT_SOURCE_DIR}/judge/lang/cpp/runtime)
target_compile_options(solutions PRIVATE ${JUDGE_WARNINGS} -O0)

judge_interface(n-queens "Solution().solveNQueens(1)" "vector<vector<string>>")
judge_interface(n-queens-ii "Solution().totalNQueens(1)" "int")
judge_interface(subsets "Solution().subsets(declval<vector<int>&>())" "vector<vector<int>>")
judge_interface(sudoku-solver "Solution().solveSudoku(declval<vector<vector<char>>&>())" "void")
judge_interface(path-sums "Solution().pathSum(declval<TreeNode*>(), 0)" "vector<vector<int>>")
judge_interface(combination-iterator "CombinationIterator(string(), 1).next()" "string")
