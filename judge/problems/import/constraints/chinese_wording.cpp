#include "problems/import/constraints/notation.h"
#include "problems/import/constraints/wording.h"

namespace judge {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
std::string without_chinese_asides(std::string_view text) {
    static const std::vector<Rewrite> rewrites = {
        {R"((?<!\.\.)[.;]$)", ""},
        {R"( ?\((即|下标从|时间顺序|DAG|BST|含|包[含括]边界).*\)$|, ?即(?!使).*)", ""},
        {R"((?<=== -1)表示.*根.*)", ""},
        {R"(^(?:请?注意|另外|此外)[:,]?)", ""},
        {R"(^(?:题目|本题|输入|数据|测试|用例|生成|给定|给出|所有|可以|所用到|的|中|会)*)"
         R"((?:保证|确保|满足|使得)[:,了]?|^[你您]?可以假[设定],?)",
         ""},
        {R"(范围: ?(?=\[))", "范围是"},
        {R"(中每个字[母符]最多只?出现一次$)", "中的字符互不相同"},
        {R"((?<=小写)字符串(?=组成))", "字母"},
        {R"(ASCII字符集中的(?=可打印))", ""},
        {R"(\.length(?=的长度相[同等]))", ""},
        {R"((?<=中)都(?=[只仅]))", ""},
        {R"([只仅]有一个|有且[只仅]有一个|恰好有?一个)", "恰好1个"},
        {R"((?<=中)[只仅]会?(有|出现))", "包含"},
        {R"(保证|一定|必定|总是(?=[是为在])|将会?|分别(?=表示)|已经?|总(?=表示)|(?<!不)会(?=[形构])|[都均皆仅]|全部|只(可能|能|会)?|(?<=不|多)会)",
         ""},
        {R"(可以是|可能是|取值为|的值(?=[为是]\W?[-\d'"]|不是|要么))", "是"},
        {R"(是(?=[为是]|不是|要么))", ""},
        {R"(^(?:给定|给出|给你|输入)的?(?=\p{Han}*(?:树|链表|数组|图|字符串)))", ""},
        {R"((?:字符串|数组)(?=[A-Za-z])|(?<=[A-Za-z0-9])(?:数组|列表))", ""}};
    return rewritten(text, rewrites);
}

/// Where English has the words in another order.
std::string in_english_order(std::string_view text) {
    static const std::vector<Rewrite> rewrites = {
        {R"(^(?:对于|如果|当)(?:所有|每个|任意)?的?(?:满足)?([^\p{Han}]+[<=>][^\p{Han}]+?))"
         R"((?:的[a-z和, ]+|的所有[a-z, ]+)?时?(?:,|(?=则|满足))(?:满足|有|则)?)"
         R"(([^\p{Han}]+?)(?:总?成立)?$)",
         "$2 for $1"},
        {R"((?:每[棵个]|两[棵个]|这棵|该)?(?:二叉搜索|二叉)?(树|链表|列表)[中上的]*)"
         R"((?:包含的)?(?=每个|所有|各|[节结]点|[深高长]度))",
         "$1之"},
        {R"((?:(树|链表|列表)之|([A-Za-z]\w*?)[中的]+)?[节结]点的?(?:数目总数|[总个]数|数[目量]?))",
         "the number of nodes in $1$2 "},
        {R"(in (?=\p{Han}|:|\[)(?!树|链表|列表))", ""},
        {R"((?:(?:树|链表|列表)之)?(?:每个|所有|各)?[节结]点的?键?值(?:Node\.val)?)"
         R"(|(?:树|链表|列表)之(?:所有|每个)值|Node\.val(?:中所有|的)值)",
         "Node.val "},
        {R"((树|链表)之([深高长])度)", "$2度 of $1 "},
        {R"((?:所有|每个)?([A-Za-z][\w\[\]&&[^\p{Han}]]*)的长度)", "$1.length"},
        {R"((?:所有)?([A-Za-z][\w\[\].&&[^\p{Han}]]*) ?(?:中所有元素|的值)?(?:的总?|之|总)和)",
         "sum($1)"},
        {R"(^(?:所有|在)?([^\p{Han}]+(?:[和与][^\p{Han}]+)*)(?:[中里]的?|所含的|的)(?:包含的)?)"
         R"((?:所有|每一?个|每一?位|各个?)?的?)"
         R"((元素|值|整数|数字|数对|数|字符串|字符|单词|点坐标|坐标|点|位置|\p{Han}{1,2}对)(?!字))",
         "all $2 of $1 "},
        {R"(^([A-Za-z]\w*?)中的?(?:所有|每个)?(?=[A-Za-z(])([^\p{Han}]+)值?)", "$2 in $1 "},
        {R"(是(?:一个)?由(?=.*排列$))", "是"},
        {R"(^(.+)是(.*?)(?:的|[组构]成的)?(?:一个)?排列$(?<![序增减]排列))",
         "$1 is a permutation of $2"},
        {R"((?:的?(?:取值)?范围)?(?:[是为在:]|位于|介于)+(?:一个在?)?(?:闭?区间|范围)?(\[[^\]]+\]))"
         R"((?:的?范围)?(?:之间|[以之]?内|中)?(?:的(?:一个)?(?:整数|数字))?)",
         " is in the range $1"},
        {R"(的?(?:取值)?范围(?=\[))", " is in the range "},
        {R"((?:是一个)?(?:在|介于)([^\p{Han}]+)[到和至与]([^\p{Han}]+)(?:之间|范围内)(?:的整数)?)",
         " is in the range [$1, $2]"},
        {R"((?:根据|按照?)([A-Za-z0-9]+)按?(\p{Han}+?)(?:顺序)?(?:排列|排序)$)",
         " is sorted by $1 in $2 order"},
        {R"(为无重复元素的(?=升序))", "互不相同,"},
        {R"([是为]?(?:一个)?(?:按照?)?(?:顺序|有序)?((?:严格)?(?:非?递[增减]|非?[升降]序))(?!.*order)的?)"
         R"((?:顺序|有序)?(?:排列|排序|排好序)?的?(?:数组|序列)?)",
         " is sorted in $1 order "},
        {R"(是?由(.+?)[组构]成的?)", " contains $1 "},
        {R"((?:不是|要么是?)(.+?),?(?:就是|要么是?))", " is $1 or "},
        {R"([能可]以?被(.+)整除)", " is divisible by $1"},
        {R"(^(?:输入)?是一棵(?:有效的)?二叉搜索树$)", "the input is a binary search tree"},
        {R"(是完全二叉树)", "是一棵完全二叉树"},
        {R"(^每棵树有(\S+)到(\S+)个节点$)", "the number of nodes is in the range [$1, $2]"},
        {R"(能整除)", " divides "},
        {R"(互为字母异位词)", " is anagrams"},
        {R"([是为]2的幂)", " is a power of 2"},
        {R"(^(?:任意|每)?(?:两个|对)\p{Han}{1,3}之间(?:至多|最多)有?一条(?:边|道路|公路)(?:相连)?$)",
         "no repeated edges"},
        {R"(在.*某个下标上进行了旋转$)", " is rotated at some pivot"},
        {R"((?:等于|是)([^\p{Han}]+)中的一个元素$)", " is in $1"},
        {R"([是为](.+)的倍数)", " is divisible by $1"},
        {R"((?:出现|存在)[在于]([^\p{Han}]+)中?$|在([^\p{Han}]+)中?(?:至少)?(?:出现过?|存在)?(?:至少)?(?:一次)?$)",
         " is in $1$2"},
        {R"(在([^\p{Han}]+)中不存在$)", " is not in $1"},
        {R"(^(?:图中|[a-z]+中(?=.*边))?(?:没有|不存在|不有|不出现|不包?含|无))", "there is no "},
        {R"(^([^\p{Han}]+)[中里](至少|恰好|最多|至多)(?:有|存在|包?含)?([^\p{Han}]+|[一两三])个(.+))",
         "there is $2 $3 $4 in $1"}};
    return rewritten(text, rewrites);
}

/// Longer words come before those that they hold.
std::string in_english_words(std::string_view text) {
    static const std::vector<Rewrite> rewrites = {
        {R"((?:两两|各|互)+不(?:相?同|相等|重复)|独一无二|唯一|不相?同|不重复)", " distinct "},
        {R"((?<!contains|is|[是为含有 ]) ?distinct ?的?$|(?<![是为]) ?distinct ?(?=,))",
         " is distinct"},
        {R"([中里]?(?:不包?含有?|没有|不有|无)(?:任何)?)", " has no "},
        {R"(重复的?(?:元素|值|数字|整数)|重复$)", " repeated elements "},
        {R"(重复的?(?:边|道路|连接|走廊|高速公路|航班)|重边|多重边)", " repeated edges "},
        {R"(自循?环|指向顶点自身的边)", " self-loops "},
        {R"(,?除了?(?:数字)?(?:零|0)本身(?:之?外)?)", " except zero "},
        {R"(前导(?:零|0))", " leading zeros "},
        {R"((?:前导|开头)[或和]者?(?:尾随|后缀|结尾)空格)", " leading or trailing spaces "},
        {R"([由用以]?(?:单个|一个)空格(?:隔开|分隔))", " is separated by a single space "},
        {R"((?:会?[形构]成|表示|代表|是)了?一[棵个颗]|表示(?=合法|有效))", " is a "},
        {R"((?:具有相同的长度|长度相[同等]))", " has the same length "},
        {R"((?:符合|is a ?|在|适合|可以用)32[- ]?(?:位|bit)的?(?:[带有]符号)?整数(?:范围)?[内中]?(?:表示)?)",
         " fits in a 32-bit integer"},
        {R"(^(?:本题|最终|给定输入的对应)?(?:答案|结果))", "answer "},
        {R"(小于或?者?等于|不超过|不大于|至多为|最多为)", " <= "},
        {R"(大于或?者?等于|不小于|至少为)", " >= "},
        {R"((?:严格)?小于)", " < "},
        {R"((?:严格)?大于)", " > "},
        {R"(中?(?:包含|含有?)有?)", " contains "},
        {R"(大小写)", " lowercase and uppercase "},
        {R"((?:英[文语])?字母表中的|英[文语]的?(?:字母|字符|单词)?|字母)", " letters "},
        {R"(和/或|以及|[和与及且]|并且?)", " and "},
        {R"(或者?是?)", " or "},
        {R"([是为]|等于)", " is "}};
    static const std::map<std::string, std::string> words = {{"非递减", "non-decreasing"},
                                                             {"非降序", "non-decreasing"},
                                                             {"非递增", "non-increasing"},
                                                             {"非升序", "non-increasing"},
                                                             {"递增", "increasing"},
                                                             {"升序", "ascending"},
                                                             {"递减", "decreasing"},
                                                             {"降序", "descending"},
                                                             {"严格", "strictly"},
                                                             {"小写", "lowercase"},
                                                             {"大写", "uppercase"},
                                                             {"数字", "digits"},
                                                             {"数位", "digits"},
                                                             {"空格", "spaces"},
                                                             {"字符串", "strings"},
                                                             {"字符", "characters"},
                                                             {"符号", "symbols"},
                                                             {"特殊", "special"},
                                                             {"可打印", "printable"},
                                                             {"圆括号", "parentheses"},
                                                             {"括号", "parentheses"},
                                                             {"方括号", "square brackets"},
                                                             {"逗号", "commas"},
                                                             {"加号", "sign"},
                                                             {"减号", "sign"},
                                                             {"负号", "sign"},
                                                             {"星号", "sign"},
                                                             {"竖线", "sign"},
                                                             {"算符", "sign"},
                                                             {"任意", "any"},
                                                             {"元素", "elements"},
                                                             {"值", "values"},
                                                             {"整数", "integers"},
                                                             {"正整数", "positive integers"},
                                                             {"数", "numbers"},
                                                             {"单词", "words"},
                                                             {"点", "points"},
                                                             {"坐标", "points"},
                                                             {"位置", "points"},
                                                             {"数对", "pairs"},
                                                             {"点对", "pairs"},
                                                             {"节点对", "pairs"},
                                                             {"对", "pairs"},
                                                             {"课程对", "pairs"},
                                                             {"元组", "pairs"},
                                                             {"边", "edges"},
                                                             {"查询", "queries"},
                                                             {"偶数", "even"},
                                                             {"奇数", "odd"},
                                                             {"质数", "prime"},
                                                             {"素数", "prime"},
                                                             {"回文", "palindrome"},
                                                             {"有效", "valid"},
                                                             {"合法", "valid"},
                                                             {"无向", "undirected"},
                                                             {"树", "tree"},
                                                             {"二叉树", "binary tree"},
                                                             {"二叉搜索树", "binary search tree"},
                                                             {"完全", "complete"},
                                                             {"完美", "perfect"},
                                                             {"链表", "list"},
                                                             {"列表", "list"},
                                                             {"图", "graph"},
                                                             {"连通", "connected"},
                                                             {"有向无环图", "a DAG"},
                                                             {"输入", "input"},
                                                             {"数组", "array"},
                                                             {"深度", "depth"},
                                                             {"高度", "height"},
                                                             {"长度", "length"},
                                                             {"所有", "all"},
                                                             {"每个", "each"},
                                                             {"给定", "given"},
                                                             {"一个", "a"},
                                                             {"一位", "a"},
                                                             {"一", "one"},
                                                             {"两", "two"},
                                                             {"三", "three"},
                                                             {"词", "words"},
                                                             {"至少", "at least"},
                                                             {"最多", "at most"},
                                                             {"至多", "at most"},
                                                             {"恰好", "exactly"},
                                                             {"从", "from"},
                                                             {"到", "to"},
                                                             {"至", "to"},
                                                             {"范围", "range"},
                                                             {"其中", "where"},
                                                             {"之一", ""},
                                                             {"中的一个", ""},
                                                             {"这些", ""},
                                                             {"的", ""},
                                                             {"内", ""},
                                                             {"中", ""},
                                                             {"个", ""},
                                                             {"也", ""}};
    static const Pattern chinese(R"(\p{Han}+)");
    constexpr size_t character_bytes = 3;
    return chinese.replace_each(rewritten(text, rewrites), [&](const Pattern::Groups& groups) {
        std::string english = " ";
        for (std::string_view rest = groups[0]; !rest.empty();) {
            size_t length = std::min(rest.size(), 5 * character_bytes);
            while (length > 0 && !words.contains(std::string(rest.substr(0, length)))) {
                --length;
            }
            if (length == 0) {
                return english.append(rest);
            }
            english += words.at(std::string(rest.substr(0, length))) + " ";
            rest.remove_prefix(length);
        }
        return english;
    });
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace

std::string chinese_in_english(std::string_view chinese) {
    static const std::vector<Rewrite> articles = {
        {R"((^|\b(?:in|of) )(tree|list|graph)\b)", "$1the $2"}, {R"((?<!') ,)", ","}};
    return rewritten(in_english_words(in_english_order(without_chinese_asides(chinese))), articles);
}

} // namespace judge
