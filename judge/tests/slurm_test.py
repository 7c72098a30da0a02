"""slurm_test.py JUDGE: grades a class on a real Slurm of one node, which it starts on loopback.

The daemons have their own ports, key and folders, so they cannot meet a cluster that this machine
belongs to.
"""

import getpass
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

JUDGE = str(Path(sys.argv.pop(1)).resolve())
STUDENTS = 15


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.1)
    return value


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.daemons = []
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("SLURM_", "SBATCH_", "SQUEUE_", "SCANCEL_"))}
        self.env.update(SLURM_CONF=str(folder / "slurm.conf"),
                        JUDGE_CACHE_DIR=str(folder / "cache"),
                        PATH=os.environ["PATH"] + ":/usr/sbin")

    def start(self):
        folder, user = self.folder, getpass.getuser()
        (folder / "slurm.conf").write_text("\n".join([
            "ClusterName=test", f"SlurmctldHost={socket.gethostname().split('.')[0]}(127.0.0.1)",
            f"SlurmctldPort={free_port()}", f"SlurmdPort={free_port()}",
            f"SlurmUser={user}", f"SlurmdUser={user}", f"AuthInfo=socket={folder}/munge.sock",
            "CommunicationParameters=NoCtldInAddrAny,NoInAddrAny",
            f"StateSaveLocation={folder}/state", f"SlurmdSpoolDir={folder}/spool",
            f"SlurmctldPidFile={folder}/ctld.pid", f"SlurmdPidFile={folder}/d.pid",
            "ProctrackType=proctrack/pgid", "TaskPlugin=task/none", "MpiDefault=none",
            "SelectType=select/cons_tres", "SelectTypeParameters=CR_CPU",
            "SchedulerParameters=batch_sched_delay=0", "SlurmdParameters=config_overrides",
            "NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2",
            "PartitionName=p Nodes=n1 Default=YES State=UP", ""]))
        key = folder / "munge.key"
        key.write_bytes(os.urandom(128))
        key.chmod(0o600)
        self.start_daemon("munged", "-F", "-f", f"--key-file={key}",
                          f"--socket={folder}/munge.sock", f"--seed-file={folder}/munge.seed",
                          f"--pid-file={folder}/munge.pid")
        wait_for((folder / "munge.sock").exists, "munged")
        self.start_daemon("slurmctld", "-D")
        self.start_daemon("slurmd", "-D", "-N", "n1")
        wait_for(lambda: self.ask("sinfo", "-h", "-o", "%T") == "idle", "the node")

    def start_daemon(self, name, *arguments):
        with open(self.folder / f"{name}.log", "w") as log:
            self.daemons.append(subprocess.Popen([name, *arguments], env=self.env, stdout=log,
                                                 stderr=log, stdin=subprocess.DEVNULL))

    def ask(self, *argv):
        return subprocess.run(argv, env=self.env, capture_output=True, text=True,
                              timeout=60).stdout.strip()

    def stop(self):
        if len(self.daemons) == 3:
            self.ask("scancel", "--partition=p")
        for daemon in reversed(self.daemons):
            daemon.terminate()
            daemon.wait(timeout=60)


def write_class(folder):
    """Two problems. Each run takes long enough for a task to be caught in the middle."""
    for name in ("f", "g"):
        signature = {"name": name, "params": [{"name": "x", "type": "integer"}],
                     "return": {"type": "integer"}}
        cases = [{"input": [x], "expected": x} for x in (1, 2)]
        (folder / f"{name}.json").write_text(json.dumps(
            {"signature": signature, "limits": {"time_ms": 200}, "cases": cases}))
    (folder / "homework.json").write_text(json.dumps(
        {"problems": [{"problem": "f.json", "points": 6}, {"problem": "g.json", "points": 4}]}))
    (folder / "mine.csv").write_text("student,problem,file\ns00,f,other.py\n")
    bodies = ["return x", "return 1", "return x // (x - 1)", "return x +"]
    for number in range(STUDENTS):
        home = folder / "the class; $(date)" / f"s{number:02}"
        home.mkdir(parents=True)
        (home / "f.py").write_text(f"import time\ndef f(x):\n    time.sleep(0.4)\n"
                                   f"    {bodies[number % len(bodies)]}\n")
        loop = "while (x == 2) {}" if number == 5 else ""
        (home / "g.cpp").write_text(
            f"class Solution {{ public: int g(int x) {{ {loop} return x + {number % 2}; }} }};")
    (folder / "the class; $(date)/s00/other.py").write_text("def f(x):\n    return 2\n")


class SlurmTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp(prefix="judge-slurm-"))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.cluster = Cluster(cls.folder)
        cls.addClassCleanup(cls.cluster.stop)
        cls.cluster.start()
        write_class(cls.folder)
        alone = cls.start_grading("alone")
        alone.communicate(timeout=300)
        assert alone.returncode == 0
        cls.expected = (cls.folder / "alone/grades.csv").read_text()

    @classmethod
    def start_grading(cls, out, *more, **env):
        grading = subprocess.Popen(
            [JUDGE, "grade", "the class; $(date)", "-p", "homework.json", "--out", out,
             "--adjustments", "mine.csv", "--budget", "0.1", *more],
            cwd=cls.folder, env=dict(cls.cluster.env, **env), text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        cls.addClassCleanup(grading.kill)
        return grading

    def finish(self, grading, code=0):
        said = " ".join(grading.communicate(timeout=300)[0].split())
        self.assertEqual(grading.returncode, code, said)
        return said

    def wait_for_progress(self, out):
        status = self.folder / out / ".judge/shards/1-of-3"
        wait_for(lambda: status.exists() and int(status.read_text().split()[0]) > 0, "shard 1")
        self.assertEqual(len(status.read_text().split()), 2, "it should not have finished yet")

    def test_the_grades_equal_those_of_one_machine(self):
        said = self.finish(self.start_grading("whole", "--slurm", "3"))
        self.assertIn(f"Judged {2 * STUDENTS} submissions on Slurm. ", said)
        self.assertEqual((self.folder / "whole/grades.csv").read_text(), self.expected)
        self.assertIn("Judged 0 submissions", self.finish(self.start_grading("whole")))

    def test_what_a_killed_task_left_is_run_again(self):
        grading = self.start_grading("killed", "--slurm", "3")
        self.wait_for_progress("killed")
        job = self.cluster.ask("squeue", "-h", "-o", "%F").split()[0]
        self.cluster.ask("scancel", "--batch", "--signal=KILL", f"{job}_1")
        said = self.finish(grading)
        self.assertIn("some work was lost, so sent 1 task", said)
        # What the task had stored is not judged twice, and nothing is left for this machine.
        judged = int(said.split("Judged ")[-1].split()[0])
        self.assertLess(judged, 2 * STUDENTS)
        self.assertIn(f"Judged {judged} submissions on Slurm. ", said)
        self.assertEqual((self.folder / "killed/grades.csv").read_text(), self.expected)

    def test_ctrl_c_cancels_the_tasks_and_publishes_nothing(self):
        grading = self.start_grading("stopped", "--slurm", "3")
        self.wait_for_progress("stopped")
        grading.send_signal(signal.SIGINT)
        self.finish(grading, -signal.SIGINT)
        wait_for(lambda: self.cluster.ask("squeue", "-h") == "", "an empty queue")
        self.assertFalse((self.folder / "stopped/.judge/shards/3-of-3").exists())
        self.assertFalse((self.folder / "stopped/grades.csv").exists())

    def test_a_refusal_by_slurm_is_passed_on(self):
        grading = self.start_grading("refused", "--slurm", "2", SBATCH_PARTITION="none")
        self.assertIn("invalid partition", self.finish(grading, 3))

    def test_a_task_that_always_fails_is_given_up_with_its_log(self):
        grading = self.start_grading("failing", "--slurm", "1",
                                     SBATCH_EXPORT="ALL,JUDGE_LANDLOCK_ABI=0")
        said = self.finish(grading, 3)
        self.assertIn("shard 1 of 1 did not finish in 3 tries", said)
        self.assertIn("--allow-weak-sandbox", said)


unittest.main(verbosity=2)
