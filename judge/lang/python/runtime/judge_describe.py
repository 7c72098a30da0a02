"""Prints what the judge must know to run this interpreter in the sandbox."""

import ctypes  # noqa: F401 (the worker needs it, and so its libraries)
import os
import site
import sys
import sysconfig

if sys.version_info < (3, 9):
    sys.exit("this is Python " + sys.version.split()[0])

packages = [p for p in site.getsitepackages() + [site.getusersitepackages()] if os.path.isdir(p)]
libraries = [sysconfig.get_path("stdlib"), os.path.join(sys.base_prefix, "lib"),
             os.path.join(sys.base_prefix, "lib64")]
# Its loader and the libraries that it was linked with need not be in those folders, or below /usr.
if os.path.exists("/proc/self/maps"):
    with open("/proc/self/maps") as maps:
        libraries += sorted({line[line.index("/"):].strip() for line in maps if ".so" in line})
# It is pure Python, so the distribution's copy also serves an interpreter from pyenv or conda.
copies = [p + "/sortedcontainers" for p in packages + ["/usr/lib/python3/dist-packages"]]

print("version", sys.version.split()[0])
print("program", os.path.realpath(getattr(sys, "_base_executable", sys.executable)))
print("libraries", ":".join(libraries))
print("packages", ":".join(packages))
print("sortedcontainers", next((p for p in copies if os.path.isdir(p)), ""))
# Installing a package changes what a solution's imports find, and so must change the cache key.
print("changed", *(os.stat(p).st_mtime_ns for p in packages))
