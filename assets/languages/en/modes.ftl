### The modes and the ways to play a match.

## The list of modes

modes-for-points = For points
modes-against-the-clock = Against the clock
modes-free-play = Free play
modes-against-a-rival = Against a rival
modes-finesse = Finesse
modes-invaders = Invaders
modes-race = Race a friend
modes-two-players-about = Play a match against a friend, on this computer or on two computers.
modes-finesse-about = Learn to place each piece with the fewest key presses. Players call this finesse.
modes-invaders-about = Watch a short show about space invaders. It plays by itself.
modes-race-about = You and a friend type the same number, called a seed. Then you both get the same pieces. These games set no records.
# The notes stand under a mode's name on its small card.
modes-practice-note = Undo and hints
modes-zen-note = You can't lose
modes-two-players-note = You and a friend
modes-finesse-note = Press fewer keys
modes-invaders-note = A show to watch
modes-race-note = Get the same pieces
modes-own-rules = Your own rules
# Under the best time: the fewest pieces that a game has taken.
modes-fewest-pieces =
    { $count ->
        [one] Best { $count } piece
       *[other] Best { $count } pieces
    }
modes-set-rules = Choose the rules
modes-watch = Watch
modes-change-length = Change the length
modes-change-level = Change the level
modes-change-speed = Change the speed
# The CPU's speed, on its card. $speed is its pieces a second, such as 1.5.
modes-speed = Speed { $speed }
modes-other-speed-about = Wins at this speed are counted apart.
modes-options = Options
modes-next-option = Next option

## The seed, a number that decides the order of the pieces

seed-title = Type a seed
seed-placeholder = No seed: new pieces in every game
seed-about = A seed is any number. Players with the same seed and the same mode get the same pieces.
seed-only-digits = Use only digits in a seed.
seed-chosen = Seed { $seed }
seed-not-ranked = Sets no record
seed-erase = Remove the seed
seed-stray-digit = To type a seed, choose Race a friend

## The rivals, one for each level of the CPU

# The names are invented. Keep them, or write their sound in your own script.
rival-name =
    { $level ->
        [1] Pomi
        [2] Bobu
        [3] Kibi
        [4] Dulo
        [5] Nilo
        [6] Tavi
        [7] Rako
        [8] Lumi
        [9] Senu
        [10] Vexa
        [11] Orin
        [12] Zaru
       *[13] Omra
    }
rival-style =
    { $level ->
        [1] { $name } never plans, and often misplaces a piece.
        [2] { $name } keeps the stack low, with small clears.
        [3] { $name } uses hold, and tries for four lines at once.
        [4] { $name } plans two pieces ahead to clear four lines.
        [5] { $name } slides pieces under overhangs.
        [6] { $name } is the first to build T-spins.
        [7] { $name } makes big clears one after another.
        [8] { $name } misplaces less than one piece in 100.
        [9] { $name } plans with all five next pieces.
        [10] { $name } never misplaces a piece.
        [11] { $name } has learned which boards win.
        [12] { $name } is faster still, and thinks harder.
       *[13] { $name } plays as well as the CPU can.
    }
rivals-choose = Choose a rival
rivals-beaten = You have beaten this rival
rivals-next = Your next rival
rivals-not-beaten = Not beaten yet
# $speed is a number such as 1.5.
rivals-speed = { $speed } pieces a second
# The player's matches against this rival.
rivals-matches = You won { $won } and lost { $lost }
rivals-other-speed = This is not its usual speed, so a win gives no medal.

## Medals

medal-won =
    { $medal ->
        [bronze] Bronze medal
        [silver] Silver medal
       *[gold] Gold medal
    }
medal-all-won = You have the gold medal
# What the next medal takes. $count is at least 800, and $time is such as 2:00.
medal-for-points =
    { $medal ->
        [bronze] Bronze: { $count } points
        [silver] Silver: { $count } points
       *[gold] Gold: { $count } points
    }
medal-for-time =
    { $medal ->
        [bronze] Bronze: under { $time }
        [silver] Silver: under { $time }
       *[gold] Gold: under { $time }
    }
medal-for-lasting =
    { $medal ->
        [bronze] Bronze: survive for { $time }
        [silver] Silver: survive for { $time }
       *[gold] Gold: survive for { $time }
    }
medal-for-grade =
    { $medal ->
        [bronze] Bronze: grade { $grade }
        [silver] Silver: grade { $grade }
       *[gold] Gold: grade { $grade }
    }
# $name is a rival's.
medal-for-beating =
    { $medal ->
        [bronze] Bronze: beat { $name }
        [silver] Silver: beat { $name }
       *[gold] Gold: beat { $name }
    }

## Two players

versus-same-keyboard = Same keyboard
versus-same-keyboard-about = Play together here, with the keys or with gamepads.
versus-host = Host
versus-host-about = Get a code to send to a friend at another computer.
versus-join = Join
versus-join-about = Type or paste the code that a friend has sent you.
versus-rounds = Rounds to win
versus-handicap = Handicap
versus-name = Name
versus-handling = Handling
versus-no-handicap = None
versus-handicap-steps = +{ $steps } for player { $player }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = As in Settings
versus-rounds-help = The first player to win this many rounds wins the match. This also applies against the CPU.
versus-handicap-help = Helps the weaker player, who then sends more garbage. The other player sends less.
versus-first-name-help = The name of the player on the left. It is also your name when you host or join.
versus-second-name-help = The name of the player on the right, when you share a keyboard.
versus-handling-help = How fast this player's piece moves while a key is held, when you share a keyboard.
versus-match = The match
versus-garbage = Clear lines to send grey garbage rows to the other player. Push their stack to the top to win.
versus-where = Where you play
