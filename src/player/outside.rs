//! The outside engines that the user has added. Only Settings and the command line add one, and only these are run.

use serde::{Deserialize, Serialize};

use super::remote::RemoteSpec;
use super::spec::Seat;

/// What `engines.toml` holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OutsideEngines {
    #[serde(rename = "engine")]
    all: Vec<OutsideEngine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OutsideEngine {
    pub name: String,
    #[serde(rename = "player", with = "as_text")]
    pub spec: RemoteSpec,
    /// How long it may take over one answer.
    pub seconds: u32,
}

impl OutsideEngine {
    pub const USUAL_SECONDS: u32 = 20;

    pub fn seat(&self) -> Seat {
        Seat::Outside(self.name.clone())
    }
}

impl OutsideEngines {
    pub fn all(&self) -> &[OutsideEngine] {
        &self.all
    }

    pub fn named(&self, name: &str) -> Option<&OutsideEngine> {
        self.all.iter().find(|engine| engine.name == name)
    }

    /// It is named after its program. One that is there already keeps its name, and its time unless that is given.
    pub fn add(&mut self, spec: RemoteSpec, seconds: Option<u32>) -> Seat {
        if let Some(known) = self.all.iter_mut().find(|engine| engine.spec == spec) {
            known.seconds = seconds.unwrap_or(known.seconds);
            return known.seat();
        }
        let program = program_name(spec.command());
        let mut names =
            [program.to_owned()].into_iter().chain((2_u32..).map(|number| format!("{program} {number}")));
        let name = names.find(|name| self.named(name).is_none()).unwrap_or_default();
        self.all
            .push_mut(OutsideEngine { name, spec, seconds: seconds.unwrap_or(OutsideEngine::USUAL_SECONDS) })
            .seat()
    }

    pub fn remove(&mut self, name: &str) {
        self.all.retain(|engine| engine.name != name);
    }
}

/// Many engines must be started in their own folder, as in `cd ~/edax && ./edax`.
fn program_name(command: &str) -> &str {
    let last = command.rsplit("&&").next().unwrap_or_default().trim();
    let path = match last.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(['"', '\'']).next(),
        None => last.split_whitespace().next(),
    };
    let name = path.and_then(|path| path.rsplit(['/', '\\']).find(|part| !part.is_empty()));
    name.unwrap_or(command).trim_end_matches(".exe")
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::player::RemoteSpec;

    pub fn serialize<S: Serializer>(spec: &RemoteSpec, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(spec)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<RemoteSpec, D::Error> {
        let parsed = RemoteSpec::parse(&String::deserialize(deserializer)?);
        parsed.unwrap_or(Err(RemoteSpec::USAGE)).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn engines_are_named_after_their_programs_and_survive_their_file() {
        let mut engines = OutsideEngines::default();
        let mut add = |text| engines.add(RemoteSpec::parse(text).unwrap().unwrap(), None).to_string();
        assert_eq!(add("gtp:/usr/games/gtp-rhino -l 3"), "engine:gtp-rhino");
        assert_eq!(add("gtp:/usr/games/gtp-rhino -l 5"), "engine:gtp-rhino 2");
        assert_eq!(add("gtp:/usr/games/gtp-rhino -l 3"), "engine:gtp-rhino");
        assert_eq!(add(r#"nboard:9:cd /d C:\ && "C:\My games\edax.exe" -n 1"#), "engine:edax");
        assert_eq!(toml::from_str(&toml::to_string(&engines).unwrap()), Ok(engines));
    }
}
