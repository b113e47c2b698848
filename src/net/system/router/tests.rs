//! Against a mock on loopback, which also swallows the search for UPnP. `.ci/routers` has a real router's software.

use std::net::UdpSocket;

use super::*;

const PORT: u16 = 28465;
const PUBLIC: [u8; 4] = [203, 0, 113, 9];

struct Mock {
    socket: UdpSocket,
    forward: Option<Forward>,
    _ssdp: UdpSocket,
}

impl Mock {
    fn asked() -> Mock {
        let [socket, ssdp] = [(); 2].map(|()| UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
        socket.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let local = SocketAddrV4::new(Ipv4Addr::LOCALHOST, PORT);
        let request = Request { local, gateway: socket.local_addr().ok(), ssdp: ssdp.local_addr().unwrap() };
        Mock { socket, forward: Some(Forward::start(move |report, alive| hold(&request, report, alive))), _ssdp: ssdp }
    }

    /// Answers the next request that starts with these bytes, and returns it.
    fn answer(&self, start: &[u8], answers: impl Fn(&[u8]) -> Vec<Vec<u8>>) -> Vec<u8> {
        let mut request = [0; 100];
        loop {
            let (length, from) = self.socket.recv_from(&mut request).unwrap();
            if request.starts_with(start) {
                for answer in answers(&request[..length]) {
                    self.socket.send_to(&answer, from).unwrap();
                }
                return request[..length].into();
            }
        }
    }

    fn outcome(&self) -> PortStatus {
        loop {
            match *self.forward.as_ref().unwrap().status.lock().unwrap() {
                PortStatus::Asking => {}
                status => return status,
            }
            thread::sleep(Duration::from_millis(5));
        }
    }
}

/// Port 4000, for two seconds.
fn pcp_answer(request: &[u8], result: u8, ip: [u8; 4]) -> Vec<u8> {
    let ip = Ipv4Addr::from(ip).to_ipv6_mapped().octets();
    [&[2, 129, 0, result, 0, 0, 0, 2][..], &[0; 16], &request[24..42], &4000u16.to_be_bytes(), &ip].concat()
}

const PCP_FOR_120_S: [u8; 8] = [2, 1, 0, 0, 0, 0, 0, 120];
const PCP_FOR_NO_TIME: [u8; 8] = [2, 1, 0, 0, 0, 0, 0, 0];

#[test]
fn a_port_is_opened_by_pcp_renewed_and_given_back() {
    let mut mock = Mock::asked();
    let first = mock.answer(&PCP_FOR_120_S, |request| {
        let right = pcp_answer(request, 0, PUBLIC);
        let mut for_another = pcp_answer(request, 0, [198, 51, 100, 1]);
        for_another[24] ^= 1;
        let cut_short = (0..right.len()).map(|length| right[..length].to_vec());
        cut_short.chain([for_another, right.clone()]).collect()
    });
    assert_eq!((first.len(), first[36], &first[40..42]), (60, 6, &PORT.to_be_bytes()[..]));
    assert_eq!(mock.outcome(), PortStatus::Open(SocketAddrV4::new(PUBLIC.into(), 4000)));
    let renewal = mock.answer(&PCP_FOR_120_S, |request| vec![pcp_answer(request, 0, PUBLIC)]);
    assert_eq!((&renewal[..42], &renewal[42..44]), (&first[..42], &4000u16.to_be_bytes()[..]));
    mock.forward = None;
    assert_eq!(mock.answer(&PCP_FOR_NO_TIME, |_| Vec::new())[8..42], first[8..42]);
}

#[test]
fn a_router_that_has_only_nat_pmp_is_asked_by_that() {
    let mut mock = Mock::asked();
    mock.answer(&[2], |_| vec![vec![0, 129, 0, 1, 0, 0, 0, 0]]);
    mock.answer(&[0, 0], |_| vec![[&[0, 128, 0, 0, 0, 0, 0, 0][..], &PUBLIC].concat()]);
    let [high, low] = PORT.to_be_bytes();
    let granted = |_: &[u8]| vec![vec![0, 130, 0, 0, 0, 0, 0, 0, high, low, 15, 160, 0, 0, 0, 120]];
    assert_eq!(mock.answer(&[0, 2], granted), [0, 2, 0, 0, high, low, high, low, 0, 0, 0, 120]);
    assert_eq!(mock.outcome(), PortStatus::Open(SocketAddrV4::new(PUBLIC.into(), 4000)));
    mock.forward = None;
    assert_eq!(mock.answer(&[0, 2], granted), [0, 2, 0, 0, high, low, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_port_at_an_address_that_is_not_public_is_given_back_at_once() {
    for ip in [[100, 64, 0, 7], [192, 168, 0, 2], [10, 1, 1, 1], [192, 0, 0, 2], [0; 4]] {
        let mock = Mock::asked();
        mock.answer(&PCP_FOR_120_S, |request| vec![pcp_answer(request, 0, ip)]);
        mock.answer(&PCP_FOR_NO_TIME, |request| vec![pcp_answer(request, 0, ip)]);
        assert_eq!(mock.outcome(), PortStatus::Failed(RouterError::SharedAddress));
    }
}

#[test]
fn a_refusal_is_told_from_silence() {
    let [silent, refusing] = [(); 2].map(|()| Mock::asked());
    refusing.answer(&PCP_FOR_120_S, |request| vec![pcp_answer(request, 2, PUBLIC)]);
    assert_eq!(refusing.outcome(), PortStatus::Failed(RouterError::Refused));
    assert_eq!(silent.outcome(), PortStatus::Failed(RouterError::Silent));
}

#[test]
fn a_request_for_a_port_that_gets_no_answer_is_taken_back() {
    let mock = Mock::asked();
    let asked = mock.answer(&PCP_FOR_120_S, |_| Vec::new());
    assert_eq!(mock.answer(&PCP_FOR_NO_TIME, |_| Vec::new())[8..42], asked[8..42]);
    mock.answer(&[0, 0], |_| vec![[&[0, 128, 0, 0, 0, 0, 0, 0][..], &PUBLIC].concat()]);
    let [high, low] = PORT.to_be_bytes();
    mock.answer(&[0, 2, 0, 0, high, low, high, low], |_| Vec::new());
    mock.answer(&[0, 2, 0, 0, high, low, 0, 0, 0, 0, 0, 0], |_| Vec::new());
    assert_eq!(mock.outcome(), PortStatus::Failed(RouterError::Silent));
}

#[test]
fn a_grant_of_port_0_is_a_refusal_and_is_given_back() {
    let mock = Mock::asked();
    mock.answer(&PCP_FOR_120_S, |request| {
        let mut answer = pcp_answer(request, 0, PUBLIC);
        answer[42..44].fill(0);
        vec![answer]
    });
    mock.answer(&PCP_FOR_NO_TIME, |request| vec![pcp_answer(request, 0, PUBLIC)]);
    assert_eq!(mock.outcome(), PortStatus::Failed(RouterError::Refused));
}
