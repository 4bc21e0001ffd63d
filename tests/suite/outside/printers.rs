//! A real IPP printer, and a real CUPS queue in front of it, both on loopback.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use crate::support::make;
use crate::support::program::{BINARY, Folder, Outcome, Running, eventually, free_port};

pub(super) struct Printer {
    pub(super) address: String,
    _processes: [Running; 2],
}

fn start_on(port: u16, command: &mut Command) -> Running {
    let running = Running::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
    eventually("it listened", || TcpStream::connect(("127.0.0.1", port)).is_ok());
    running
}

impl Printer {
    fn start(folder: &Folder) -> Self {
        Self::with_flags(folder, "-2 -f application/pdf")
    }

    /// Job N arrives as `N.job`, and its attributes as `N.env`. It fails while there is a file called `jam`.
    pub(super) fn with_flags(folder: &Folder, flags: &str) -> Self {
        let (port, here) = (free_port(), folder.path("").display().to_string());
        folder.write("spool/.keep", "").write(
            "keep",
            format!("#!/bin/sh\nenv > {here}$IPP_JOB_ID.env\ncp \"$1\" {here}$IPP_JOB_ID.job\n[ ! -e {here}jam ]\n"),
        );
        std::fs::set_permissions(folder.path("keep"), PermissionsExt::from_mode(0o755)).unwrap();
        let bus = Running::start(
            folder
                .command("dbus-daemon", &format!("--session --nofork --address=unix:path={here}bus"))
                .stderr(Stdio::null()),
        );
        eventually("the bus was up", || folder.path("bus").exists());
        let flags =
            format!("-r off -n localhost -p {port} -d {here}spool -K {here}spool -c {here}keep {flags} Test");
        let printer = start_on(
            port,
            folder
                .command("ippeveprinter", &flags)
                .env("DBUS_SYSTEM_BUS_ADDRESS", format!("unix:path={here}bus")),
        );
        Self { address: format!("ipp://127.0.0.1:{port}/ipp/print"), _processes: [printer, bus] }
    }
}

#[track_caller]
fn check_job(folder: &Folder, id: u32, pdf: &[u8], attributes: &[&str]) {
    let arrived = String::from_utf8(folder.read(&format!("{id}.env"))).unwrap();
    for attribute in attributes.iter().chain(&["IPP_PRINT_SCALING=none", "IPP_JOB_NAME=mazepress"]) {
        assert!(arrived.lines().any(|line| line == *attribute), "{attribute} is not in {arrived}");
    }
    assert!(folder.read(&format!("{id}.job")) == pdf);
}

#[test]
#[ignore = "needs cups-ipp-utils and dbus"]
fn the_bytes_and_the_attributes_reach_an_ipp_printer() {
    let folder = Folder::new();
    let printer = Printer::start(&folder);
    let print = |arguments: &str| {
        folder
            .run(&format!("print {arguments} --wait --printer {}", printer.address))
            .expect(0, "completed")
            .text()
    };

    assert_eq!(print("--seed 1 --pupil Łukasz --copies 3"), "1\n");
    check_job(
        &folder,
        1,
        &make(r#"{"pupils": ["Łukasz"], "paper": "letter"}"#),
        &["IPP_MEDIA=na_letter_8.5x11in", "IPP_COPIES=3", "IPP_SIDES=one-sided"],
    );

    let booklet = make("booklet=true&count=4");
    folder.write("book.pdf", &booklet);
    print("book.pdf");
    check_job(&folder, 2, &booklet, &["IPP_MEDIA=iso_a4_210x297mm", "IPP_SIDES=two-sided-short-edge"]);

    let encrypted = format!(
        "print --seed 1 --paper a4 --duplex --wait --printer {}",
        printer.address.replace("ipp:", "ipps:")
    );
    folder.run(&encrypted).expect(1, "--trust-printer");
    folder.run(&format!("{encrypted} --trust-printer")).expect(0, "job 3: completed");
    check_job(&folder, 3, &make("duplex=true"), &["IPP_SIDES=two-sided-long-edge"]);
}

#[test]
#[ignore = "needs cups-ipp-utils and dbus"]
fn a_printer_that_demands_encryption_is_given_it() {
    const TLS_HANDSHAKE: u8 = 22;
    let (folder, door) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (printer, command) =
        (Printer::start(&folder), format!("print --wait --printer ipp://{}", door.local_addr().unwrap()));
    let behind = printer.address.split('/').nth(2).unwrap().to_owned();
    // This stands before the printer, and lets only TLS through.
    std::thread::spawn(move || {
        for mut client in door.incoming().flatten() {
            let mut first = [0];
            if client.peek(&mut first).is_ok() && first != [TLS_HANDSHAKE] {
                client.write_all(b"HTTP/1.1 426 Upgrade Required\r\nContent-Length: 0\r\n\r\n").unwrap();
                _ = client.read_to_end(&mut Vec::new());
                continue;
            }
            let inner = TcpStream::connect(&behind).unwrap();
            for (mut from, mut to) in
                [(client.try_clone().unwrap(), inner.try_clone().unwrap()), (inner, client)]
            {
                std::thread::spawn(move || {
                    std::io::copy(&mut from, &mut to).and_then(|_| to.shutdown(std::net::Shutdown::Write))
                });
            }
        }
    });
    folder.run(&command).expect(1, "asked for ipps").expect(1, "--trust-printer");
    assert!(
        !folder
            .run(&format!("{command} --trust-printer"))
            .expect(0, "sent to ipps://")
            .said
            .contains("no effect")
    );
}

#[test]
#[ignore = "needs cups-daemon, cups-client, cups-ipp-utils and dbus"]
fn the_bytes_and_the_attributes_pass_through_a_system_queue() {
    let folder = Folder::new();
    let (printer, port, here) =
        (Printer::start(&folder), free_port(), folder.path("cups").display().to_string());
    let places =
        ["ServerRoot", "RequestRoot", "CacheDir", "StateDir", "ErrorLog", "AccessLog", "PageLog", "Printcap"];
    folder.write("cups/files.conf", places.map(|place| format!("{place} {here}/{place}\n")).concat());
    places[..4].iter().for_each(|place| _ = folder.write(&format!("cups/{place}/.keep"), ""));
    folder.write("cups/cupsd.conf", format!("Listen 127.0.0.1:{port}\nListen {here}/socket\nBrowsing No\n<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"));
    // Under root, cupsd runs its backends as another user.
    std::fs::set_permissions(folder.path(""), PermissionsExt::from_mode(0o755)).unwrap();
    let socket = format!("{here}/socket");
    let _cups = start_on(
        port,
        &mut folder.command("cupsd", &format!("-f -c {here}/cupsd.conf -s {here}/files.conf")),
    );
    let run = |program, arguments: &str| {
        Outcome::of(
            folder
                .command(program, arguments)
                .env("CUPS_SERVER", format!("127.0.0.1:{port}"))
                .env("HOME", &here),
        )
    };

    run(BINARY, "print").expect(1, "no default printer");
    run("lpadmin", &format!("-p Staffroom -E -v {}", printer.address)).expect(0, "");
    run("lpadmin", "-d Staffroom").expect(0, "");
    assert_eq!(run(BINARY, "printers").text(), "Staffroom\t(default)\n");
    run(BINARY, "print --printer Library").expect(1, "mazepress printers");
    assert_eq!(
        run(BINARY, "print --seed 1 --paper a4 --duplex --copies 2 --wait")
            .expect(0, "CUPS has finished")
            .text(),
        "Staffroom-1\n"
    );
    check_job(
        &folder,
        1,
        &make("duplex=true"),
        &["IPP_MEDIA=iso_a4_210x297mm", "IPP_SIDES=two-sided-long-edge", "IPP_COPIES=2"],
    );

    run(BINARY, "print --printer staffroom --wait").expect(0, "-2: CUPS has finished");
    run("lpoptions", "-p Staffroom/both -o sides=two-sided-long-edge").expect(0, "");
    folder.write("jam", "");
    let jobs = 4;
    for queue in ["staffroom", "Staffroom/both"] {
        // CUPS may call a job completed that the printer aborted, so neither outcome may say that it printed.
        let outcome = run(BINARY, &format!("print --printer {queue} --wait"));
        let (status, words) =
            if outcome.status == 0 { (0, "only the printer can say") } else { (1, "how much was printed") };
        assert!(!outcome.expect(status, words).said.contains(": completed"));
        run("cupsenable", "Staffroom").expect(0, "");
    }

    run("cupsdisable", "Staffroom").expect(0, "");
    std::thread::scope(|scope| {
        let waiting =
            scope.spawn(|| Outcome::of(folder.command(BINARY, "print --wait").env("CUPS_SERVER", &socket)));
        eventually("the job was cancelled", || run("cancel", &format!("Staffroom-{}", jobs + 1)).status == 0);
        waiting.join().unwrap().expect(1, &format!("job Staffroom-{} was cancelled", jobs + 1));
    });
}
