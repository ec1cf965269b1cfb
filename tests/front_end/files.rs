//! Files as people really save and name them.

use crate::command::{Folder, check};

const CLEAN: &str = "{-# LANGUAGE CPP #-}\n#define N 2\nmain = do\n        putStrLn \"a\\\n\\b\"\n        print N\n";

#[test]
fn every_way_to_save_and_name_a_program_runs_alike() {
    let latin_1 = [b"-- caf\xe9\n", CLEAN.as_bytes(), b"{- \xff -}"].concat();
    for (name, source) in [
        ("Windows.hs", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into_bytes()),
        ("my programs/déjà vu.hs", CLEAN.replacen("        ", "\t", 1).trim_end().into()),
        ("-dash.hs", format!("#!/usr/bin/env -S lazuli run\n{CLEAN}").into()),
        ("it's $HOME; \"quoted\".hs", latin_1),
    ] {
        let folder = Folder::with(name, source);
        folder.lazuli(&["build", "-O0", "-o", "program", "--", name]).is_success();
        let output = std::process::Command::new(folder.path().join("program")).output().unwrap();
        assert_eq!(output.stdout, b"ab\n2\n", "{name}");
    }
}

#[test]
fn an_error_has_its_place_however_the_file_is_saved() {
    check("\u{feff}main = do\r\n\tputStrLn \"é\" >> prnt 1").is_refusal("A.hs:2:18: error:");
}

#[test]
fn what_cannot_be_read_as_haskell_is_named() {
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    check(wide("\u{feff}main = print 1", u16::to_be_bytes)).is_refusal("UTF-16");
    check(wide("main = print 1", u16::to_le_bytes)).is_refusal("UTF-16");
    check(b"main = putStrLn \"caf\xe9\"").is_refusal("not valid UTF-8");
    check("f = 1\rmain = print f\r").is_refusal("carriage return");
    check("main = putStrLn “hello”").is_refusal("plain quotes");
    check("main = print\u{200b} 1").is_refusal("invisible");
    check("").is_refusal("is empty");
    check("-- To be written.\n").is_refusal("is empty");
    check("mian = print 1").is_refusal("does not define `main`");
    Folder::with("A.lhs", "main = print 1")
        .lazuli(&["check", "A.lhs"])
        .is_refusal("code follows `>`");
}

#[test]
fn what_is_not_the_module_asked_for_is_named() {
    let folder = Folder::with("A.hs", "import B\nmain = pure ()")
        .and("B.hs", "module C where")
        .and("D/E.hs", "");
    folder.lazuli(&["check", "A.hs"]).is_refusal("imported as `B`, but holds module `C`");
    folder.lazuli(&["check", "D"]).is_refusal("directory");
    let folder = folder.and("B.hs", "module B where\nimport B");
    folder.lazuli(&["check", "A.hs"]).is_refusal("cycle: B imports B");
}
