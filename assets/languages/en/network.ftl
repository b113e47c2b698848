### A match between two machines.


## Why a match ends or never begins. Each says what to do.

net-error-switched-off = The network is switched off. To play over it, start Minofall without MINOFALL_NETWORK.
net-error-out-of-reach = Minofall may connect only to this computer. To reach another, start it without MINOFALL_NETWORK.
net-error-port-in-use = Port { $port } is in use. Close the other game that is hosting, or choose another port with --listen.
net-error-cannot-listen = Minofall can't listen there ({ $cause }). Choose an address of this computer, and a port above 1023.
net-error-system = Minofall can't use the network ({ $cause }). Close some programs and try again.
net-error-unknown-name = No computer with that name was found. Check the spelling after the @, and check that you are online.
net-error-unreachable = The host can't be reached. This code works only on their Wi-Fi or network. From another home, ask them to choose "In another home". If not, check their firewall, and try their other codes.
net-error-unreachable-afar = The host can't be reached. Ask your friend for a new invitation. Check that you are online, and that their firewall allows Minofall. If it still fails, host the match yourself, or use a VPN.
net-error-unreachable-by-ipv6 = The host can't be reached. This code works only if you both have IPv6, and only while they are hosting. Host the match yourself, or use a VPN.
net-error-no-permission = macOS may be blocking Minofall. Open System Settings, Privacy & Security, Local Network. Switch on Minofall there, or the terminal that started it.
net-error-nobody-hosts = Nobody is hosting there now. Ask your friend to choose Host, and to give you the new code.
net-error-wrong-code = The host did not accept this code. The code changes each time they host. Ask for the one on their screen now.
net-error-no-answer = Something answered, but it is not Minofall. Check the code, and any address after an @.
net-error-hung-up = The host closed the connection. Their Minofall may be older. Ask them to update it, and try again.
net-error-interrupted = The connection broke while you were joining. Check your network, and try again.
net-error-full = The host is already playing someone else. Ask them to host again, with a new code.
net-error-theirs-is-newer = Your friend's Minofall is newer than yours. Update yours, and try again.
net-error-theirs-is-older = Your friend's Minofall is older than yours. Ask them to update it, and try again.
net-error-left = Your friend has left the match.
net-error-quit = You have left the match.
net-error-lost = The connection was lost for 30 seconds. Your friend's game has closed, or the network has failed. Host and join again.
net-error-malformed = The other side sent something that is not part of a match.
net-error-too-long = The other side sent a message that is too long.
net-error-too-many = The other side sent too many messages.
net-error-backwards = The other side's clock ran backwards.
net-error-far-ahead = The other side's clock ran far ahead.
net-error-out-of-turn = The other side sent a message at the wrong time.
router-error-silent = Your router did not answer. Switch on UPnP in its settings, let your friend host, or use a VPN.
router-error-refused = Your router refused to open a port. Allow UPnP in its settings, let your friend host, or use a VPN.
router-error-shared-address = Your router has no public address. Several homes may share one, or you have a second router. Let your friend host, or use a VPN.
code-error-empty = Type the code that the host's screen shows.
code-error-stray = A code has only letters and digits, and no '{ $character }'. Compare it with the host's screen.
code-error-length = A code has 12, 16, 18, 40 or 48 letters and digits, and this has { $count }. Compare it with the host's screen.
code-error-typo = There is a typo in this code, or a part is missing. Compare it with the host's screen.
code-error-endpoint = After the @, type the host's name or address. You can add a port, as in @example.org:28465.
code-error-too-long = This is too long to be a code. Copy only the code.
code-error-not-found = There is no code in this text. Copy your friend's whole message, or only the code.
code-scope-this-machine = This machine only
code-scope-other-home = another home
net-error-differ = The two games no longer agree, so the match has stopped.
net-error-stopped = The match has stopped.
net-error-rejected = The other side could not accept what your game sent.
net-error-check-version = Check that you both have the same version.

## Hosting

host-title = Host a match
host-question = Where is your friend?
host-here = Here
host-here-about = You are both on the same Wi-Fi, network or VPN.
host-afar = In another home
host-afar-about = Minofall asks your router to open a port, and closes it when you leave. Only someone with your code can join.

## Joining

join-pasted-typo = The pasted code has a typo, or a part is missing. Ask your friend to send it again.
join-title = Join a match
join-complete = The code is complete.
join-how-to-type = You don't have to type capitals or dashes.
join-go = Join
join-ask = Your friend chooses Host and gets a code. Type it here, or paste their message.
join-afar = If you are in different homes, your friend must choose Host, then "In another home".

## The lobby

lobby-leave = Leave
lobby-copy = Copy the invitation
lobby-get-ready = Ready
lobby-try-again = Try again
lobby-host-again = Host again
lobby-network = Network
lobby-host-sets-rules = Only the host can change these rules.
lobby-rules-agreed = The rules can't change while a player is ready.
lobby-no-pause = You can't pause. The connection is encrypted.
lobby-calling = Connecting to your friend
lobby-over = The match is over
lobby-unreachable = Your friend can't reach you
lobby-no-match = No match yet
lobby-score = Rounds { $ours } – { $theirs } · Matches { $won } – { $lost }
lobby-vpn = To use a VPN, you both join the same one. Then the host chooses "Here".
lobby-way-back = If your friend's game has closed, they can join again with this code.
lobby-reconnecting = Reconnecting, { $seconds } s left
lobby-you-send = You send { $percent }%
lobby-they-send = Your friend sends { $percent }%
lobby-sends-usual = Sends the usual garbage
lobby-sends = Sends { $percent }% garbage
lobby-ready = Ready
lobby-not-ready = Not ready
lobby-matches-won = Matches won: { $count }

## Before a friend has joined

offer-asking-router = Asking your router
offer-asking-router-about = This takes only a few seconds.
offer-send = Copy the invitation, and send it to your friend in a chat.
offer-tell = Tell your friend this code. They choose Two players, then Join, and type it.
offer-waiting = Waiting for your friend to join.
offer-firewall = If a firewall asks, allow Minofall.
offer-port = Minofall uses TCP port { $port }.
offer-port-open = Port { $port } is open to the internet until you leave.
offer-port-ipv6 = Until you leave, the internet can reach Minofall on IPv6 only, on port { $port }.
offer-code-changed = The code has changed.
offer-code-replaced = The code has changed, because the old one was no longer safe. Give your friend this one.
offer-friend-left = Your friend has left. The code still works.
offer-newer-caller = Someone with a newer Minofall tried to join. If that was your friend, update your game and host again.
offer-try-ipv6 = This code may still work, if you both have IPv6.
offer-several-networks = This computer is on several networks. If your friend can't join, choose another one.
offer-this-computer = This code works only on this computer. Connect both computers to the same network.
offer-same-network = The code works on the same Wi-Fi or network as { $network }.
