//! A bot's process. Threads do the reading and writing, so nothing that the bot does can block the host.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::formats::tbp::{BotMessage, HostMessage, Message, MessageError, Move};

/// How many messages that nobody asked for may come before one that was.
const MOST_UNASKED: usize = 1000;
/// How long a bot has to end by itself.
const QUITTING_TIME: Duration = Duration::from_millis(300);

/// Why a bot loses a game without topping out.
#[derive(Debug, thiserror::Error)]
pub enum Forfeit {
    #[error("it crashed or closed its output")]
    Crashed,
    #[error("it stalled")]
    Stalled,
    #[error("it flooded the host with more than {MOST_UNASKED} messages")]
    Flooded,
    #[error(transparent)]
    Garbled(#[from] MessageError),
    #[error("it reported the error {0:?}")]
    Refused(String),
    #[error("it suggested no move")]
    NoMove,
    #[error("it suggested the illegal move {}", serde_json::json!(.0))]
    Illegal(Move),
}

/// A program and its arguments. Spaces part the words, except between a pair of quotes of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<CommandLine, &'static str> {
        let words = shlex::bytes::split(&swap_plain(text.trim().as_bytes())).ok_or("a quote is not closed")?;
        let mut words = words.iter().map(|word| String::from_utf8_lossy(&swap_plain(word)).into_owned());
        Ok(CommandLine { program: words.next().ok_or("the command is empty")?, arguments: words.collect() })
    }
}

/// To `shlex` a backslash escapes and `#` begins a comment, but here they are plain, as in `C:\bots\#2.exe`. So on the
/// way in and again on the way out, they trade places with two bytes that no UTF-8 holds.
fn swap_plain(bytes: &[u8]) -> Vec<u8> {
    let swap = |&byte: &u8| match byte {
        b'\\' => 0xFE,
        0xFE => b'\\',
        b'#' => 0xFF,
        0xFF => b'#',
        other => other,
    };
    bytes.iter().map(swap).collect()
}

impl CommandLine {
    pub(super) fn start(&self) -> io::Result<Process> {
        let mut child = Command::new(&self.program)
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| io::Error::new(error.kind(), format!("{}: can't be started: {error}", self.program)))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        let (outgoing, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (sender, incoming) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| BotMessage::read(&mut output).transpose()).try_for_each(|read| sender.send(read))
        });
        Ok(Process { child, outgoing, incoming })
    }
}

pub(super) struct Process {
    child: Child,
    outgoing: Sender<String>,
    incoming: Receiver<Result<BotMessage, MessageError>>,
}

impl Process {
    /// A bot that has gone is noticed when its answer is due.
    pub fn send(&self, message: &HostMessage) {
        let _ = self.outgoing.send(message.to_line() + "\n");
    }

    /// Reads until `pick` takes a message.
    pub fn wait_for<T>(&self, deadline: Instant, pick: impl Fn(BotMessage) -> Option<T>) -> Result<T, Forfeit> {
        for _ in 0..=MOST_UNASKED {
            let received = self.incoming.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let message = received.map_err(|error| match error {
                RecvTimeoutError::Timeout => Forfeit::Stalled,
                RecvTimeoutError::Disconnected => Forfeit::Crashed,
            })??;
            if let BotMessage::Error { reason } = message {
                return Err(Forfeit::Refused(reason.chars().take(100).collect()));
            }
            if let Some(picked) = pick(message) {
                return Ok(picked);
            }
        }
        Err(Forfeit::Flooded)
    }
}

impl Drop for Process {
    /// Its input stays open meanwhile, since some bots panic if that closes first.
    fn drop(&mut self) {
        self.send(&HostMessage::Quit);
        let deadline = Instant::now() + QUITTING_TIME;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
