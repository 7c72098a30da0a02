#pragma once

// Asks the fork server to sample the stack while the solution runs.

extern "C" __attribute__((weak, visibility("default"))) void judge_report_times(void (*)());

__attribute__((constructor(101))) static void judge_begin_timing() {
    judge_report_times(judge_begin_timing);
}
