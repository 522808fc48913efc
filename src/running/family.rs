//! A process together with all that it started, as behind a wrapper script. They are found
//! through Linux's `/proc`, so on other systems a process has no known family. Nor has it on a
//! kernel built without `CONFIG_PROC_CHILDREN`, which has no lists of children.

#[cfg(target_os = "linux")]
use rustix::process::{kill_process, waitpid, Pid, Signal, WaitOptions};
use std::{fs, io, process::Child};

type ProcessId = u32;

/// Ends them all. A process group would do that on any Unix, but Ctrl-C would then miss them.
pub fn stop(child: &mut Child) -> io::Result<()> {
    if child.try_wait()?.is_some() {
        // Its id may be another process's by now.
        return Ok(());
    }
    #[cfg(target_os = "linux")]
    let descendants = descendants(child.id());
    child.kill()?;
    child.wait()?;
    #[cfg(target_os = "linux")]
    for id in descendants {
        kill(id);
    }
    Ok(())
}

/// Ends the harness's own children, one by one, until none is left that it may end. It looks again
/// each time, since a subreaper has then adopted that one's children.
#[cfg(target_os = "linux")]
pub fn stop_all_children() {
    while let Some(killed) = children(std::process::id()).into_iter().find_map(kill) {
        let _ = waitpid(Some(killed), WaitOptions::empty());
    }
}

/// `None` if it has gone, or is another user's.
#[cfg(target_os = "linux")]
fn kill(id: ProcessId) -> Option<Pid> {
    let id = Pid::from_raw(id as i32)?;
    kill_process(id, Signal::KILL).ok()?;
    Some(id)
}

/// Their resident memory, in all. It is 0 where it cannot be read.
pub fn resident_kib(child: &Child) -> u64 {
    let mut family = descendants(child.id());
    family.push(child.id());
    family.into_iter().filter_map(own_resident_kib).sum()
}

/// Its threads all give the same size, except one that has ended, as the first may have.
fn own_resident_kib(id: ProcessId) -> Option<u64> {
    thread_files(id, "status").find_map(|status| {
        let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
        size.trim_end_matches("kB").trim().parse().ok()
    })
}

fn descendants(id: ProcessId) -> Vec<ProcessId> {
    let mut found = Vec::new();
    for child in children(id) {
        found.push(child);
        found.extend(descendants(child));
    }
    found
}

fn children(id: ProcessId) -> Vec<ProcessId> {
    let mut children = Vec::new();
    for list in thread_files(id, "children") {
        children.extend(list.split_whitespace().flat_map(str::parse::<ProcessId>));
    }
    children
}

/// Each thread's file of this `name`. A thread can end at any moment, so what cannot be read is
/// left out. It need not be UTF-8: Linux cuts a program's name at 15 bytes, even inside a character.
fn thread_files(id: ProcessId, name: &str) -> impl Iterator<Item = String> + '_ {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten();
    threads.filter_map(move |thread| {
        let bytes = fs::read(thread.ok()?.path().join(name)).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    })
}
