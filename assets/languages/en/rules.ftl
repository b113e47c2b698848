### Custom rules.

## The rows, each with a line that says what it does

rule-goal = Goal
rule-goal-help = What you must do to finish the game. With no goal, you play until you lose.
rule-goal-amount = Size of the goal
rule-goal-amount-help = How many lines you must clear, how many seconds you play, or how many garbage rows you must clear.
rule-level = Start level
rule-level-help = How fast the pieces fall at the start. At level 20 they land at once.
rule-curve = Gets faster
rule-curve-help = Whether the level goes up as you clear lines, or as time passes. It stops at 20.
rule-curve-amount = Next level after
rule-curve-amount-help = How many lines or seconds it takes to reach the next level.
rule-lock-delay = Lock delay
rule-lock-delay-help = How long you can still move a piece after it lands.
rule-clear-pause = Pause after a clear
rule-clear-pause-help = The next piece waits a moment after you clear a line.
rule-scoring = Scoring
rule-scoring-help = Modern gives extra points for spins and combos. Classic counts only lines. Retro gives more at higher levels.
rule-dealing = Piece order
rule-dealing-help = With bags, you get all seven pieces before any comes again. Retro is random, but rarely gives a piece twice in a row.
rule-rotation = Rotation
rule-rotation-help = A kick moves a piece a little if it has no room to rotate. SRS+ has TETR.IO's kicks. Retro has no kicks and no 180° rotation.
rule-spins = Spins
rule-spins-help = Which pieces get a bonus for rotating into a tight place. A mini gives less. With +, a T that can't move also counts.
rule-attack = Attack
rule-attack-help = How much garbage a clear is worth. In League, combos multiply it, and a long back-to-back adds a big attack when it ends.
rule-top-out = Losing at the top
rule-top-out-help = In League, pieces appear higher and can lock above the top. Clearing a line makes room for the next piece.
rule-hold = Hold
rule-hold-help = Lets you keep one piece for later.
rule-previews = Next pieces
rule-previews-help = How many of the next pieces you can see.
rule-ghost = Ghost piece
rule-ghost-help = Shows an outline where the piece will land.
rule-invisible = Invisible stack
rule-invisible-help = Pieces disappear when they lock. You see them again when the game ends.
rule-starting-garbage = Starting garbage
rule-starting-garbage-help = How many grey rows with one hole you start with. With a garbage goal, new rows replace those that you clear.
rule-rising = Rising garbage
rule-rising-help = How often a grey row rises from the bottom. You can type the time in milliseconds.
rule-quickens = Garbage gets faster
rule-quickens-help = Rows rise twice as often after one minute, three times as often after two, and so on.
rule-messiness = Messiness
rule-messiness-help = How often a garbage row's hole is in a different column from the last one.
rule-four-wide = Four-wide well
rule-four-wide-help = Walls leave only four columns open, so that you can practise long combos.

## Their values

rule-goal-none = None
rule-goal-lines = Lines
rule-goal-time = Time
rule-goal-garbage = Garbage
rule-curve-never = Never
rule-curve-lines = With lines
rule-curve-time = With time
rule-scoring-modern = Modern
rule-scoring-classic = Classic
rule-scoring-retro = Retro
rule-dealing-bags = Bags of seven
rule-dealing-random = Random
rule-dealing-retro = Retro
rule-rotation-srs = With kicks
rule-rotation-srs-plus = SRS+
rule-rotation-no-kicks = No kicks
rule-rotation-retro = Retro
rule-spins-t = T-spins
rule-spins-t-plus = T-spins+
rule-spins-all-mini = All, as minis
rule-spins-all-mini-plus = All, as minis+
rule-spins-all = All
rule-spins-all-plus = All+
rule-spins-mini-only = Only minis
rule-spins-none = None
rule-none = None
rule-standard = Standard
rule-league = League
set-plain = Plain rules
set-four-wide = Four wide
set-invisible = Invisible
set-bare-sprint = Bare sprint

## The screen

custom-curve-without-gravity = With no gravity the game can't get faster. Raise the start level, or set Gets faster to Never.
custom-nothing-to-dig = A garbage goal needs garbage. Add starting garbage or rising garbage.
custom-garbage-in-well = A four-wide well can't have garbage. Turn off one of the two.
# $rule is the label of a row.
custom-past-limit = { $rule } must be from { $least } to { $most }, not { $value }.
custom-not-saved = Not saved
custom-set = Rule set
custom-play = Play
custom-save = Save these rules
custom-delete = Delete this set
custom-deleted = The set is deleted. Its rules stay on this screen
custom-unplayable = You can't play with these rules
custom-next-part = Jump ahead
custom-set-help = Choose ready-made rules, or rules that you have saved.
custom-play-help = Starts a game with these rules. Games with the same rules share their records.
custom-save-help = Gives these rules a name, so that you can choose them again.
custom-delete-help = Removes this set from the list. Its games and records are kept.
custom-name-title = Name these rules
custom-name-save = Save
custom-name-taken = A ready-made set has this name. Choose another name.
custom-name-replaces = You already have a set with this name. Saving replaces it.
custom-new-name = My rules { $number }
custom-name-length = Use up to { $most } characters.
custom-sample = How the game starts

## The choice of rules for Versus and Practice

ruleset-label = Rules
ruleset-change = Change rules
# A mode that is played by League rules, such as Versus.
ruleset-league-mode = League { $mode }
ruleset-league-about = In League, any piece can spin, combos multiply your attack, and a long back-to-back saves up a big one.
