//! The join code, and where it may lead.

use std::net::SocketAddr;

use minofall::net::{Code, CodeError, NetError, Network, NetworkAccess};

fn code(address: &str) -> Code {
    Code::new(address.parse().unwrap(), 0x2b3c_4d5e)
}

#[test]
fn a_code_is_as_short_as_its_address_allows_and_leads_back_to_it() {
    assert_eq!(code("192.168.1.23:28465").to_string(), "04BG-NKRK-AYSD");
    let lengths = [
        ("192.168.255.255:28480", 12),
        ("192.169.0.0:28465", 16),
        ("192.168.1.23:28481", 16),
        ("10.0.0.5:28465", 16),
        ("255.255.255.255:65535", 18),
        ("127.0.0.1:1", 18),
        ("[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]:65535", 40),
    ];
    for (address, length) in lengths {
        let text = code(address).to_string().replace('-', "");
        let read: Code = text.parse().unwrap();
        assert_eq!((text.len(), read.endpoints()[0].to_string(), read.secret()), (length, address.into(), 0x2b3c_4d5e));
    }
    assert_eq!(code("[::1]:80").to_string().parse::<Code>().unwrap().endpoints()[0].to_string(), "[::1]:80");
}

#[test]
fn case_dashes_spaces_and_look_alikes_do_not_matter() {
    for text in ["o4bgnkrkaysd", " O4BG NKRK AYSD\r\n", "04bg–nkrk—aysd.", "0-4-B-G-N-K-R-K-A-Y-S-D"] {
        assert_eq!(text.parse(), Ok(code("192.168.1.23:28465")), "{text}");
    }
    let ones = Code::new("192.168.8.66:28465".parse().unwrap(), 27 << 20);
    for (meant, typed) in [("1", "I"), ("1", "l"), ("V", "u")] {
        assert!(ones.to_string().contains(meant), "{ones}");
        assert_eq!(ones.to_string().replace(meant, typed).parse().as_ref(), Ok(&ones));
    }
}

#[test]
fn any_wrong_character_and_any_swap_of_neighbours_is_caught() {
    for address in ["192.168.1.23:28465", "10.0.0.5:28465", "127.0.0.1:40000", "[2001:db8::7]:28465"] {
        let right: Vec<char> = code(address).to_string().replace('-', "").chars().collect();
        for index in 0..right.len() {
            let mut typos = vec![right.clone(); 33];
            typos.iter_mut().zip(Code::ALPHABET.chars()).for_each(|(typo, wrong)| typo[index] = wrong);
            typos[32].swap(index, index.saturating_sub(1));
            for typo in typos.into_iter().filter(|typo| *typo != right) {
                assert_eq!(String::from_iter(typo).parse::<Code>(), Err(CodeError::Typo));
            }
        }
    }
}

#[test]
fn the_long_form_names_another_place() {
    let place = |tail| format!("04BG-NKRK-AYSD@{tail}").parse::<Code>().map(|code| code.endpoints()[0].to_string());
    assert_eq!(place("Home.Example.org"), Ok("home.example.org:28465".into()));
    assert_eq!(place(" 203.0.113.9:4000 "), Ok("203.0.113.9:4000".into()));
    assert_eq!(place("::1"), Ok("[::1]:28465".into()));
    for tail in ["", "a:0", "a:65536", "a b", "a/b", "a@b", "$(x)"] {
        assert_eq!(place(tail), Err(CodeError::Endpoint), "{tail}");
    }
}

#[test]
fn a_program_that_is_kept_to_loopback_dials_nothing_else_and_looks_nothing_up() {
    let resolve = |reach: NetworkAccess, host: &str| {
        let place = format!("04BG-NKRK-AYSD@{host}").parse::<Code>().unwrap().endpoints().remove(0);
        reach.resolve(&place, |_| panic!("{host} was looked up"))
    };
    for host in ["192.168.1.23", "0.0.0.0", "example.org", "localhost.example.org", "2130706433", "127.1", "[::]"] {
        assert_eq!(resolve(NetworkAccess::Loopback, host), Err(NetError::OutOfReach), "{host}");
    }
    assert_eq!(resolve(NetworkAccess::Loopback, "localhost:9"), Ok(vec![SocketAddr::from(([127, 0, 0, 1], 9))]));
    assert_eq!(resolve(NetworkAccess::Off, "localhost"), Err(NetError::SwitchedOff));
    assert_eq!(NetworkAccess::Off.open().err(), Some(NetError::SwitchedOff));
}

#[test]
fn a_code_can_hold_an_address_of_each_kind() {
    let both = code("203.0.113.9:4000").with_ipv6("[2001:db8::7]:28465".parse().ok());
    let read: Code = both.to_string().parse().unwrap();
    let endpoints: Vec<_> = read.endpoints().iter().map(ToString::to_string).collect();
    assert_eq!((both.to_string().replace('-', "").len(), read), (48, both));
    assert_eq!(endpoints, ["203.0.113.9:4000", "[2001:db8::7]:28465"]);
}

#[test]
fn a_code_is_found_among_the_words_of_a_chat() {
    let (old, new) = (code("10.0.0.5:28465"), code("[2001:db8::7]:28465"));
    let chats = [
        format!("[12:01] Ann: Play Minofall with me!\r\nThe code is {new}\r\n[12:02] Bo: well-kept-idea 😀"),
        format!("try {old}. No, sorry: (**{new}**)!"),
        format!("コードは {}", new.to_string().to_lowercase()),
        format!("コードは{new}です。"),
        format!("邀请码：{new}，快来"),
    ];
    for chat in chats {
        assert_eq!(Code::find(&chat).as_ref(), Ok(&new), "{chat}");
    }
    assert_eq!(Code::find("Use 04BG-NKRK-AYSD@[::1], please").unwrap().endpoints()[0].to_string(), "[::1]:28465");
    assert_eq!(Code::find("The code is 04BG-NKRK-AYSE"), Err(CodeError::Typo));
    assert_eq!(Code::find("04BG NKRK"), Err(CodeError::Length(8)));
    assert_eq!(Code::find("See you at eight!"), Err(CodeError::NotFound));
    let longest = format!("{:>8192}", new.to_string());
    assert_eq!((Code::find(&longest), Code::find(&format!(" {longest}"))), (Ok(new), Err(CodeError::TooLong)));
}
