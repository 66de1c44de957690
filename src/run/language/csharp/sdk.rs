//! Finds the newest .NET SDK, and starts its compiler and its runtime.

use std::path::{Path, PathBuf};

use regex::regex;
use serde_json::json;

use crate::run::build_error::BuildError;
use crate::run::error::SetupError;
use crate::run::language::definition::Unit;
use crate::run::launch::Launch;
use crate::run::tree;
use crate::text::{Words, say};

fn package() -> Words {
    say!("the .NET SDK, 6 or later", ".NET SDK(6 이상)")
}

pub struct Sdk {
    dotnet: Launch,
    pub version: String,
    compiler: PathBuf,
    /// The assemblies of the standard library.
    libraries: Vec<PathBuf>,
}

impl Sdk {
    pub fn find(unit: &Unit) -> Result<Self, SetupError> {
        // Without the system's ICU, .NET would not start at all.
        let dotnet = Launch::find_described(&["dotnet"], package())?
            .set("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
            .set("DOTNET_EnableDiagnostics", "0");
        let listed = dotnet.clone().with(["--list-sdks"]).ask(unit.workspace, &unit.folder())?;
        let newest = regex!(r"(?m)^(\d+)(\S*) \[(.+)\]$").captures_iter(&listed).last();
        let [major, rest, folder] =
            newest.ok_or_else(|| BuildError::NotOnPath("csc", package()))?.extract().1;
        let (version, folder) = (format!("{major}{rest}"), Path::new(folder));
        let packs = folder.with_file_name("packs/Microsoft.NETCore.App.Ref");
        let is_library = |file: &Path| tree::has_extension(file, &["dll"]);
        let libraries_in = |pack: std::fs::DirEntry| {
            let files = pack.path().join(format!("ref/net{major}.0")).read_dir().ok()?.flatten();
            Some(files.map(|it| it.path()).filter(|it| is_library(it)).collect::<Vec<_>>())
        };
        let found = packs.read_dir().into_iter().flatten().flatten().filter_map(libraries_in);
        let mut libraries = found.max().ok_or_else(|| BuildError::OutdatedTool {
            command: "dotnet --list-sdks",
            package: package(),
            reason: say!(
                "{packs} has no library for {version}",
                "{packs} 폴더에 {version} 버전의 라이브러리가 없습니다",
                packs = packs.display()
            ),
        })?;
        libraries.sort();
        let compiler = folder.join(&version).join("Roslyn/bincore/csc.dll");
        Ok(Self { dotnet, version, compiler, libraries })
    }

    pub fn compiler(&self) -> Launch {
        let flags = ["-nologo", "-noconfig", "-debug:embedded", "-unsafe", "-warn:0"];
        let csc = self.dotnet.clone().with(["exec"]).with([&self.compiler]).with(flags);
        let csc = csc.with(["-langversion:latest", "-utf8output"]);
        let csc = csc.with(self.libraries.iter().map(|it| format!("-r:{}", it.display())));
        Launch { version: Some(self.version.clone()), ..csc }
    }

    /// The runtime, ready for the path of an assembly.
    pub fn runner(&self, unit: &Unit) -> Result<Launch, SetupError> {
        let major = self.version.split('.').next().unwrap_or_default();
        let settings = json!({ "runtimeOptions": {
            "framework": { "name": "Microsoft.NETCore.App", "version": format!("{major}.0.0-0") },
            "configProperties": { "System.GC.Concurrent": false, "System.Runtime.TieredPGO": false },
        }});
        let settings = unit.workspace.supply("runtimeconfig.json", &settings.to_string())?;
        Ok(self.dotnet.clone().with(["exec", "--runtimeconfig"]).with([settings]))
    }
}
