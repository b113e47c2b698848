//! A sound server with no sound card, and a recording of what is played to it.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::desktop::{PATIENCE, Result, wait_for};

pub const RATE: usize = 48_000;
/// A millisecond.
const BLOCK_FRAMES: usize = RATE / 1000;

pub type Frame = [i16; 2];

struct Block {
    arrived: Instant,
    frames: [Frame; BLOCK_FRAMES],
}

/// Dropping it takes the device away from whatever is playing.
pub struct Recorder {
    blocks: Receiver<Block>,
    processes: Vec<Child>,
}

/// Makes a program's default sound device the one that a [`Recorder`] in this folder offers.
pub fn connect(program: &mut Command, folder: &Path) -> Result<()> {
    let config = folder.join("alsa.conf");
    fs::write(&config, format!("pcm.!default {{ type pulse server \"unix:{}/socket\" }}", folder.display()))?;
    program.env("ALSA_CONFIG_PATH", config);
    Ok(())
}

impl Recorder {
    pub fn start(folder: &Path) -> Result<Recorder> {
        let socket = folder.join("socket");
        let _ = fs::remove_file(&socket);
        let spawn = |program: &str, arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).env_clear().env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
            command.stdout(Stdio::piped()).stderr(Stdio::null());
            command.spawn().map_err(|error| format!("can't start {program}: {error}"))
        };
        let (sender, blocks) = mpsc::channel();
        let mut recorder = Recorder { blocks, processes: Vec::new() };

        let sink = format!("--load=module-null-sink sink_name=null format=s16le rate={RATE} norewinds=1");
        let door = format!("--load=module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
        let options = ["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no"];
        recorder.processes.push(spawn("pulseaudio", &[&options[..], &[&sink, &door]].concat())?);
        wait_for("PulseAudio to listen", || Ok(socket.exists().then_some(())))?;

        let (server, rate) = (format!("--server=unix:{}", socket.display()), format!("--rate={RATE}"));
        let mut parec = spawn("parec", &[&server, &rate, "--device=null.monitor", "--raw", "--latency-msec=5"])?;
        let output = parec.stdout.take().ok_or("parec has no output")?;
        recorder.processes.push(parec);
        thread::spawn(move || read_blocks(output, &sender));
        recorder.blocks.recv_timeout(PATIENCE).map_err(|_| "nothing is being recorded")?;
        Ok(recorder)
    }

    /// All that has been recorded and not yet taken.
    pub fn take(&self) -> Vec<Frame> {
        self.blocks.try_iter().flat_map(|block| block.frames).collect()
    }

    /// The time from `start` until a sample above `level` has been recorded.
    pub fn time_to_hear(&self, level: u16, start: Instant) -> Result<Duration> {
        let mut blocks = self.blocks.iter().take_while(|_| start.elapsed() < PATIENCE);
        let heard = blocks.find(|block| block.arrived > start && peak(&block.frames) > level);
        Ok(heard.ok_or("waited in vain for a sound")?.arrived - start)
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        for process in &mut self.processes {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

fn read_blocks(mut output: ChildStdout, blocks: &Sender<Block>) {
    let mut bytes = [[[0; 2]; 2]; BLOCK_FRAMES];
    while output.read_exact(bytes.as_flattened_mut().as_flattened_mut()).is_ok() {
        let frames = bytes.map(|frame| frame.map(i16::from_ne_bytes));
        let _ = blocks.send(Block { arrived: Instant::now(), frames });
    }
}

pub fn peak(frames: &[Frame]) -> u16 {
    frames.as_flattened().iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}
