// A judged run or attempt, for the student and for the teacher.

import { button, element } from "./dom.js";
import { earnedText, plural, progressText, timeText } from "./words.js";

/**
 * @param {Verdict | ""} verdict
 * @param {boolean} hasForbiddenName
 */
export function toneOf(verdict, hasForbiddenName = false) {
    if (verdict === "AC") {
        return hasForbiddenName ? "bad" : "good";
    }
    return ["SKIP", "UNCHECKED", "JE", ""].includes(verdict) ? "caution" : "bad";
}

/**
 * @param {string} tone
 * @param {string} text
 */
function withMark(tone, text) {
    return `${{ good: "✓", bad: "✗" }[tone] || "•"} ${text}`;
}

/**
 * @param {CaseRow} row
 * @param {boolean} isOpen
 */
function caseItem(row, isOpen) {
    const tone = row.verdict === "SKIP" ? "dim" : toneOf(row.verdict);
    const cells = [
        element("span", "name", row.name,
            row.hidden && !row.concealed && element("span", "tag", "hidden")),
        element("span", tone, withMark(tone, row.title)),
        element("span", "figures dim", [row.time, row.memory].filter(Boolean).join(" · ")),
    ];
    if (!row.details) {
        return element("div", "case", element("div", "line", ...cells));
    }
    const item = element("details", "case", element("summary", "line", ...cells),
        element("pre", "", row.details));
    item.open = isOpen;
    return item;
}

/**
 * The first failure comes first, so that its reason is in view.
 * @param {JudgeReport} report
 */
function caseList(report) {
    const failures = report.cases.filter((row) => toneOf(row.verdict) === "bad");
    const others = report.cases.filter((row) => !failures.includes(row));
    const opened = failures[0] || (others.length === 1 && others[0]);
    const unlisted = report.total - report.cases.length;
    return element("div", "cases",
        ...[...failures, ...others].map((row) =>
            caseItem(row, row === opened || row.verdict === "UNCHECKED")),
        unlisted > 0 && element("p", "dim", `And ${plural(unlisted, "more case")}.`));
}

/**
 * @param {JudgeReport} report
 * @param {string[]} facts for the line below its headline
 * @param {string[]} remarks to come after that
 * @param {import("./dom.js").Child[]} buttons
 */
export function reportParts(report, facts, remarks = [], buttons = []) {
    const tone = toneOf(report.verdict, report.has_forbidden_name);
    const wasChecked = report.total > 0 && report.verdict !== "UNCHECKED";
    const passed = wasChecked ? `${report.passed} of ${plural(report.total, "case")} passed` : "";
    return [
        element("div", "report-head",
            element("div", "",
                element("h3", `headline ${tone}`, withMark(tone, report.headline)),
                element("p", "dim", [...facts, passed].filter(Boolean).join(" · "))),
            element("div", "actions", ...buttons)),
        ...remarks.map((remark) => element("p", "", remark)),
        report.verdict === "UNCHECKED" &&
            element("p", "dim", "Nothing here can tell whether that answer is right."),
        report.message && element("pre", "", report.message),
        ...report.notes.map((note) => element("p", "note", note)),
        caseList(report),
    ];
}

/**
 * @param {AttemptDetails} attempt
 * @param {number} maximum the problem's points
 * @param {string[]} remarks
 * @param {import("./dom.js").Child[]} buttons
 */
export function attemptParts(attempt, maximum, remarks, buttons) {
    const name = `Submission ${attempt.number}`;
    if (!attempt.result || !attempt.report) {
        return [element("h3", "headline waiting", progressText(attempt.progress)),
            element("p", "dim", `${name} is stored.`)];
    }
    const all = [...remarks];
    if (!attempt.result.is_complete) {
        all.push("The other cases are run when the judge has time to spare.");
    }
    if (attempt.result.verdict === "JE") {
        all.push("This does not count as an attempt.");
    }
    return reportParts(attempt.report, [name, earnedText(attempt, maximum)], all, buttons);
}

/**
 * A line of a history.
 * @param {Attempt} attempt
 * @param {number} maximum the problem's points
 * @param {boolean} isShown
 * @param {() => void} onChoose
 */
export function attemptButton(attempt, maximum, isShown, onChoose) {
    const { result } = attempt;
    let outcome = element("span", "dim", progressText(attempt.progress));
    if (result) {
        const tone = toneOf(result.verdict, !result.is_solved);
        outcome = element("span", tone, withMark(tone, result.headline));
    }
    const facts = [attempt.file_name, timeText(attempt.time), earnedText(attempt, maximum)];
    const made = button(`attempt ${attempt.id}`, "attempt", onChoose, outcome,
        element("small", "dim", facts.filter(Boolean).join(" · ")));
    made.setAttribute("aria-current", String(isShown));
    return made;
}
