// Numbers and states in words.

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} points */
export function pointsText(points) {
    return String(Number(points.toFixed(2)));
}

/** @param {number} unixTime */
export function timeText(unixTime) {
    const time = new Date(1000 * unixTime);
    const isToday = time.toDateString() === new Date().toDateString();
    const dateStyle = isToday ? undefined : "medium";
    return time.toLocaleString([], { dateStyle, timeStyle: "short" });
}

/** @param {Progress | null} progress */
export function progressText(progress) {
    if (!progress || progress.place === null) {
        return "Waiting for a quiet moment…";
    }
    return progress.place === 0 ? "Judging…" : `Number ${progress.place} in the queue…`;
}

/**
 * What it has earned, and what lateness has cost it.
 * @param {Attempt} attempt
 * @param {number} maximum
 */
export function earnedText({ result, is_late: isLate }, maximum) {
    if (!result || result.verdict === "JE") {
        return "";
    }
    const earned = `${pointsText(result.points)} of ${pointsText(maximum)} points` +
        (result.is_complete ? "" : " so far");
    if (result.points < result.points_on_time) {
        return `${earned}, since it is late; on time ${pointsText(result.points_on_time)}`;
    }
    return isLate ? `${earned}, late` : earned;
}
