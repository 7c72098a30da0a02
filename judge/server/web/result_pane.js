// Below the editor: the last run, or one of the student's submissions.

import { get, messageOf, post, sleep, waitMsFor } from "./api.js";
import { button, byId, dialogById, element, show, showText } from "./dom.js";
import { attemptParts, reportParts } from "./report.js";
import { progressText } from "./words.js";

export class ResultPane {
    /**
     * @param {import("./code_pane.js").CodePane} codePane
     * @param {(action: () => Promise<void>) => void} showingErrors
     */
    constructor(codePane, showingErrors) {
        this.codePane = codePane;
        this.showingErrors = showingErrors;
        this.place = byId("result");
        this.profileDialog = dialogById("profile-dialog");
        /** The id of the submission that is shown, or 0. */
        this.attemptId = 0;
        /** @type {AttemptDetails | null} */
        this.details = null;
        /** Goes up whenever something else is to be shown, so that a late answer is dropped. */
        this.turn = 0;
    }

    /** @param {number} id of a submission, which `update` then shows; 0 for none */
    choose(id) {
        this.attemptId = id;
        this.turn += 1;
        if (id === 0) {
            show(this.place, null, () => []);
        }
    }

    /**
     * @param {unknown} data
     * @param {() => import("./dom.js").Child[]} render
     */
    display(data, render) {
        show(this.place, data, render);
        const headline = this.place.querySelector(".headline");
        showText(byId("announcement"), (headline && headline.textContent) || "");
    }

    /** @param {StudentState} state */
    async update(state) {
        const summary = state.attempts.find(({ id }) => id === this.attemptId);
        if (!summary) {
            return;
        }
        const { turn } = this;
        let { details } = this;
        const isGrowing = summary.result && !summary.result.is_complete;
        if (!details || details.id !== summary.id || isGrowing ||
            JSON.stringify(details.result) !== JSON.stringify(summary.result)) {
            details = /** @type {AttemptDetails} */ (await get(`/api/attempts/${summary.id}`));
        }
        if (turn !== this.turn) {
            return;
        }
        const shown = { ...details, progress: summary.progress };
        this.details = shown;
        const rank = state.ranks.find(({ attempt }) => attempt === shown.id);
        this.display([shown, rank], () => {
            this.codePane.markFault(shown.code, shown.report ? shown.report.line : 0);
            return attemptParts(shown, this.codePane.problem.points,
                rank ? [rank.text] : [], this.buttonsFor(shown));
        });
    }

    /** @param {AttemptDetails} shown */
    buttonsFor(shown) {
        const { code, language } = shown;
        const load = () => this.showingErrors(async () => this.codePane.load(code, language));
        return [
            shown.result && shown.result.verdict === "AC" &&
                button("profile", "", () => this.openProfile(shown.id), "Profile"),
            button("load", "", load, "Edit its code"),
        ];
    }

    /** @param {string} input the student's own, or empty for the visible cases */
    async run(input) {
        const work = this.codePane.work();
        /** @type {RunState} */
        let run = await post("/api/run", { ...work, input });
        if (work.problem !== this.codePane.problem.slug) {
            return;
        }
        this.choose(0);
        const { turn } = this;
        try {
            while (run.progress && turn === this.turn) {
                const text = progressText(run.progress);
                this.display(text, () => [element("h3", "headline waiting", text)]);
                await sleep(waitMsFor(run.progress));
                run = await get("/api/run");
            }
        } finally {
            if (turn === this.turn) {
                this.showRun(run.report, work.code, input);
            }
        }
    }

    /**
     * @param {JudgeReport | null} report
     * @param {string} code
     * @param {string} input
     */
    showRun(report, code, input) {
        const what = input ? "Run on your input" : "Run on the visible cases";
        this.display([this.turn], () => report
            ? reportParts(report, [`${what}, and not submitted`])
            : [element("h3", "headline caution", "That run was lost. Run it again.")]);
        this.codePane.markFault(code, report ? report.line : 0);
    }

    /** @param {number} id */
    async openProfile(id) {
        const place = byId("profile");
        const say = (/** @type {string} */ text) => showText(place, text);
        const path = `/api/attempts/${id}/profile`;
        const isWanted = () => this.profileDialog.open && this.attemptId === id;
        say("Profiling…");
        this.profileDialog.showModal();
        try {
            /** @type {ProfileState} */
            let profile = await post(path);
            while (profile.progress && isWanted()) {
                say(profile.progress.place === 0 ? "Profiling…" : progressText(profile.progress));
                await sleep(waitMsFor(profile.progress));
                profile = await get(path);
            }
            const { page } = profile;
            if (page && isWanted()) {
                show(place, page, () => [
                    Object.assign(element("iframe", ""), { src: page, title: "The profile" })]);
            } else if (isWanted()) {
                say("The judge could not make a profile. Tell your teacher.");
            }
        } catch (error) {
            say(messageOf(error));
        }
    }
}
