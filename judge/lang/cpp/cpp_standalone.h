#pragma once

#include "lang/cpp/toolchain.h"
#include "lang/cpp/unit.h"
#include "lang/standalone.h"

namespace judge {

/// A unit as it compiled, and a case for it.
struct CppStandalone {
    const Unit& unit;
    Arrangement arrangement;
    const Toolchain& toolchain;
    bool sanitize;
    const StandaloneCase& test;

    /// main.cpp holds the solution, so that an editor can build that one file.
    StandaloneProgram program() const;

    /// gdb shows the user's own files, and not the copies.
    DebuggerLaunch in_gdb() const;
};

} // namespace judge
