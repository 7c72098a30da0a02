"""Importing a repository in LeetHub's layout, and finding one file's problem in it."""

import statistics

from harness import Scratch, show

PROBLEMS = 1000
EXAMPLE = """<p><strong class="example">Example {index}:</strong></p>
<pre>
<strong>Input:</strong> nums = {nums}, k = {k}
<strong>Output:</strong> {answer}
<strong>Explanation:</strong> That many of the items leave no remainder, and the others do.
</pre>
"""
PAGE = """<h2><a href="https://leetcode.com/problems/{slug}/">{number}. Multiples {number}</a></h2>
<h3>Easy</h3><hr><p>You are given a list of whole numbers <code>nums</code>, and a positive whole
number <code>k</code>. An item is called <strong>even under k</strong> if dividing it by
<code>k</code> leaves no remainder. Items that are equal count separately.</p>
<p>Return <em>how many items are even under k</em>, plus {number}.</p>
{examples}<p><strong>Constraints:</strong></p>
<ul>
<li><code>1 &lt;= nums.length &lt;= 10<sup>5</sup></code></li>
<li><code>-10<sup>9</sup> &lt;= nums[i] &lt;= 10<sup>9</sup></code></li>
<li><code>1 &lt;= k &lt;= 10<sup>4</sup></code></li>
<li>All the values of <code>nums</code> are <strong>unique</strong>.</li>
</ul>
"""
SOLUTION = """class Solution:
    def countMultiples(self, nums: List[int], k: int) -> int:
        return sum(item % k == 0 for item in nums) + {number}
"""


def write_problem_folder(scratch: Scratch, number: int) -> str:
    """Returns its solution. All have one method, so only their names tell them apart."""
    examples = ""
    for index in (1, 2, 3):
        nums, k = list(range(index, 5 * index + 3)), index + 1
        answer = sum(item % k == 0 for item in nums) + number
        examples += EXAMPLE.format(index=index, nums=nums, k=k, answer=answer)
    slug = f"multiples-{number}"
    name = f"{number:04}-{slug}"
    scratch.write(f"repository/{name}/README.md",
                  PAGE.format(slug=slug, number=number, examples=examples))
    return scratch.write(f"repository/{name}/{name}.py", SOLUTION.format(number=number))


def repository(scratch: Scratch) -> None:
    solutions = [write_problem_folder(scratch, number) for number in range(1, PROBLEMS + 1)]
    first = scratch.judge("import", "repository")
    if f"Wrote {PROBLEMS:,} problems" not in first.out:
        raise SystemExit(first.out)
    show(f"import of {PROBLEMS:,} problems", f"{first.seconds:.1f} s", f"{first.peak_mib:.0f} MiB")
    show("  the same command again", f"{scratch.judge('import', 'repository').seconds:.1f} s")
    scratch.judge("run", solutions[0])  # builds the runtime
    by_number = scratch.write("repository/500.py", SOLUTION.format(number=500))
    for label, file in (("by its name", solutions[499]), ("by its number", by_number)):
        seconds = statistics.median(scratch.judge("run", file).seconds for _ in range(9))
        show(f"run of one file there, found {label}", f"{1000 * seconds:.0f} ms")
