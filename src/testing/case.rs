//! Finds test cases, and reads what they expect.
//!
//! A case is `NAME.hs`, or `NAME/Main.hs` with its other modules beside it. Its expected output is in
//! a `.stdout` file and its input in a `.stdin` file. Comments at the very top add expectations.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::failure::Failure;

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub source: PathBuf,
    /// `-- args: WORDS`, split as a shell would.
    pub arguments: Vec<String>,
    /// `-- exit: STATUS`.
    pub exit: i32,
    /// `-- stderr: TEXT`, each of which is somewhere on standard error.
    pub stderr: Vec<String>,
    /// `-- max-alloc: BYTES`, for an optimised build.
    pub max_alloc: Option<u64>,
    /// `-- error: LINE [WORD]`: it does not compile.
    pub error: Option<(u32, String)>,
}

impl Case {
    pub fn read(source: &Path) -> Result<Case, Failure> {
        let bytes = fs::read(source).map_err(Failure::io("read", source))?;
        let text = String::from_utf8_lossy(&bytes);
        let mut case = Case { source: source.to_owned(), ..Case::default() };
        let lines = text.trim_start_matches('\u{feff}').lines();
        for (line, number) in
            lines.take_while(|l| l.starts_with("--") || l.starts_with("#!")).zip(1..)
        {
            if let Some((key, value)) =
                line.strip_prefix("-- ").and_then(|rest| rest.split_once(':'))
            {
                case.expect(key, value.trim()).ok_or_else(|| {
                    Failure(format!(
                        "{}:{number}:1: error: malformed `{key}` line\n",
                        source.display()
                    ))
                })?;
            }
        }
        Ok(case)
    }

    fn expect(&mut self, key: &str, value: &str) -> Option<()> {
        match key {
            "args" => self.arguments = shlex::split(value)?,
            "exit" => self.exit = value.parse().ok()?,
            "stderr" => self.stderr.push(value.into()),
            "max-alloc" => self.max_alloc = Some(value.parse().ok()?),
            "error" => {
                let (line, word) = value.split_once(' ').unwrap_or((value, ""));
                self.error = Some((line.parse().ok()?, word.trim().into()));
            }
            _ => {}
        }
        Some(())
    }

    /// Its path, without `.hs` or `/Main.hs`.
    pub fn name(&self) -> String {
        let place = self.source.with_extension("");
        let folder =
            place.parent().filter(|folder| place.ends_with("Main") && *folder != Path::new(""));
        folder.unwrap_or(&place).display().to_string()
    }

    /// The contents of the file beside it with this extension. A missing file is an empty one.
    pub fn companion(&self, extension: &str) -> io::Result<Vec<u8>> {
        match fs::read(self.source.with_extension(extension)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(vec![]),
            result => result,
        }
    }
}

/// The cases at or under `path`, in order of their names.
pub fn find(path: &Path) -> Result<Vec<Case>, Failure> {
    if !fs::metadata(path).map_err(Failure::io("read", path))?.is_dir() {
        let is_source = path.extension().is_some_and(|end| end == "hs" || end == "lhs");
        return is_source.then(|| Case::read(path)).into_iter().collect();
    }
    if let Some(main) =
        ["Main.hs", "Main.lhs"].map(|name| path.join(name)).iter().find(|p| p.exists())
    {
        return find(main);
    }
    let entries =
        fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut children: Vec<PathBuf> = entries.map_err(Failure::io("read", path))?;
    children.sort();
    Ok(children.iter().map(|child| find(child)).collect::<Result<Vec<_>, _>>()?.concat())
}
