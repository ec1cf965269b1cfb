//! Builds the runtime as a static library for each target whose Rust standard library is installed.
//!
//! The runtime is always optimised, whatever profile the compiler is built with. For a target that
//! this toolchain lacks, `LAZULI_CROSS_RUST` may name the `bin` folder of another toolchain.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const ARCHITECTURES: [&str; 2] = ["x86_64", "aarch64"];

const PROFILE: [&str; 5] = [
    "profile.runtime.inherits='release'",
    "profile.runtime.lto=true",
    "profile.runtime.codegen-units=1",
    "profile.runtime.panic='abort'",
    "profile.runtime.debug=false",
];

fn main() {
    println!("cargo::rerun-if-changed=../runtime");
    println!("cargo::rerun-if-env-changed=LAZULI_CROSS_RUST");
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets this variable"));
    let out = variable("OUT_DIR");
    let mut toolchains = vec![(variable("CARGO"), variable("RUSTC"))];
    if let Some(bin) = env::var_os("LAZULI_CROSS_RUST").map(PathBuf::from) {
        toolchains.push((bin.join("cargo"), bin.join("rustc")));
    }
    for architecture in ARCHITECTURES {
        let target = format!("{architecture}-unknown-linux-gnu");
        let library = match toolchains.iter().find(|(_, rustc)| has_target(rustc, &target)) {
            Some((cargo, rustc)) => build(cargo, rustc, &target, &out.join("target")),
            None => vec![],
        };
        fs::write(out.join(format!("runtime-{architecture}.a")), library)
            .expect("the build folder is writable");
    }
}

fn has_target(rustc: &Path, target: &str) -> bool {
    let query = Command::new(rustc).args(["--print", "target-libdir", "--target", target]).output();
    let folder = query.expect("rustc runs").stdout;
    Path::new(String::from_utf8_lossy(&folder).trim_end()).is_dir()
}

fn build(cargo: &Path, rustc: &Path, target: &str, folder: &Path) -> Vec<u8> {
    let status = Command::new(cargo)
        .args(["rustc", "--package", "lazuli-runtime", "--features", "standalone"])
        .args(["--crate-type", "staticlib", "--profile", "runtime", "--target", target])
        .args(PROFILE.iter().flat_map(|setting| ["--config", setting]))
        .arg("--target-dir")
        .arg(folder)
        .env("RUSTC", rustc)
        // Lints and flags that are meant for the compiler don't apply to the programs it makes.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .status()
        .expect("cargo runs");
    assert!(status.success(), "the runtime for {target} did not build");
    fs::read(folder.join(target).join("runtime/liblazuli_runtime.a")).expect("cargo made it")
}
