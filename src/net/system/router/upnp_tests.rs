//! Against a mock of UPnP on loopback, to which the search is sent directly.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, UdpSocket};
use std::process::Command;

use super::*;

const LOCAL: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::LOCALHOST, 28465);
const DEVICE: &str = "<root><device><serviceList><service>\
    <serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>\
    <SCPDURL>/actions</SCPDURL><controlURL>/control</controlURL></service></serviceList></device></root>";
const PORT_ARGUMENT: &str =
    "<argumentList><argument><name>NewExternalPort</name><direction>in</direction></argument></argumentList>";
const ADDRESS: &str = "<Envelope><Body><GetExternalIPAddressResponse>\
    <NewExternalIPAddress>203.0.113.9</NewExternalIPAddress></GetExternalIPAddressResponse></Body></Envelope>";
const NO_ADDRESS: &str = "<Envelope><Body><GetExternalIPAddressResponse/></Body></Envelope>";
const ADDED: &str = "<Envelope><Body><AddPortMappingResponse/></Body></Envelope>";
const IN_USE: &str = "<Envelope><Body><Fault><detail><UPnPError>\
    <errorCode>718</errorCode><errorDescription>Taken</errorDescription></UPnPError></detail></Fault></Body></Envelope>";
const PAGE: &str = "<html><body>Not found</body></html>";
/// The mock hangs up.
const LOST: &str = "";

/// `igd-next` obeys `http_proxy`, which would take a request off this machine. So the test runs again in a process that
/// has proxies switched off.
fn without_proxies(name: &str, test: impl FnOnce()) {
    if std::env::var("no_proxy").is_ok_and(|hosts| hosts == "*") {
        return test();
    }
    let output = Command::new(std::env::current_exe().unwrap()).arg(name).env("no_proxy", "*").output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains("ok. 1 passed"), "{said}");
}

struct Mock {
    request: Request,
    /// Each command's action, with its port if it has one.
    commands: Receiver<String>,
}

impl Mock {
    /// It answers the first search after the delay, and the commands with these in turn.
    fn new(delay: Duration, answers: &[&'static str]) -> Mock {
        let ssdp = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let http = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let request = Request { local: LOCAL, gateway: None, ssdp: ssdp.local_addr().unwrap() };
        let (sender, commands) = mpsc::channel();
        let mut answers = Vec::from(answers).into_iter();
        thread::spawn(move || {
            let (_, from) = ssdp.recv_from(&mut [0; 500]).unwrap();
            thread::sleep(delay);
            let found = format!("HTTP/1.1 200 OK\r\nLocation: http://{}/device\r\n\r\n", http.local_addr().unwrap());
            ssdp.send_to(found.as_bytes(), from).unwrap();
            for mut stream in http.incoming().flatten() {
                let request = read_request(&mut stream);
                let answer = if request.starts_with("GET /device") {
                    DEVICE.into()
                } else if request.starts_with("GET /actions") {
                    let action = |name| format!("<action><name>{name}PortMapping</name>{PORT_ARGUMENT}</action>");
                    format!("<scpd><actionList>{}{}</actionList></scpd>", action("Add"), action("Delete"))
                } else {
                    let command = [within(&request, "#", '"'), within(&request, "<NewExternalPort>", '<')];
                    let _ = sender.send(command.join(" ").trim().to_string());
                    answers.next().unwrap_or(LOST).to_string()
                };
                if answer != LOST {
                    write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{answer}", answer.len()).unwrap();
                }
            }
        });
        Mock { request, commands }
    }

    fn open(&self) -> Result<(Box<dyn Protocol>, Lease), RouterError> {
        let (_wanted, alive) = mpsc::channel();
        open(&self.request, &alive)
    }

    fn changes(&self) -> Vec<String> {
        self.commands.try_iter().filter(|command| command != "GetExternalIPAddress").collect()
    }
}

fn read_request(stream: impl Read) -> String {
    let (mut reader, mut text) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut text).unwrap() > "\r\n".len() {}
    let length = within(&text.to_lowercase(), "content-length: ", '\r').parse().unwrap_or(0);
    reader.take(length).read_to_string(&mut text).unwrap();
    text
}

fn within<'a>(text: &'a str, start: &str, end: char) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split(end).next()).unwrap_or("")
}

#[test]
fn a_slow_gateway_is_found_and_gets_its_port_back_after_a_lost_renewal() {
    without_proxies("a_slow_gateway_is_found", || {
        let mock = Mock::new(Duration::from_millis(2200), &[ADDRESS, ADDED, LOST]);
        let (mut protocol, lease) = mock.open().unwrap();
        assert_eq!(lease.address.to_string(), "203.0.113.9:28465");
        assert_eq!(protocol.map().err(), Some(RouterError::Silent));
        protocol.unmap();
        assert_eq!(mock.changes(), ["AddPortMapping 28465", "DeletePortMapping 28465"]);
    });
}

#[test]
fn a_mapping_whose_answer_is_lost_is_deleted_and_another_machine_s_is_not() {
    without_proxies("a_mapping_whose_answer_is_lost", || {
        let mock = Mock::new(Duration::ZERO, &[ADDRESS, IN_USE, LOST]);
        assert_eq!(mock.open().err(), Some(RouterError::Silent));
        let [taken, lost, deleted] = mock.changes().try_into().unwrap();
        assert_eq!((&*taken, deleted), ("AddPortMapping 28465", lost.replace("Add", "Delete")));
        assert_ne!(taken, lost);
    });
}

#[test]
fn an_empty_address_is_told_from_an_error_page() {
    without_proxies("an_empty_address_is_told", || {
        for (answer, error) in [(NO_ADDRESS, RouterError::SharedAddress), (PAGE, RouterError::Silent)] {
            let mock = Mock::new(Duration::ZERO, &[answer]);
            assert_eq!(mock.open().err(), Some(error));
            assert_eq!(Vec::from_iter(mock.commands.try_iter()), ["GetExternalIPAddress"]);
        }
    });
}
