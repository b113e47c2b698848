### Model-translated from English. The terms are in glossary.md.

setting-handling-preset = Handling-Vorlage
setting-handling-preset-help = Du hast die Werte im Tab „Handling“ selbst eingestellt.
setting-das = Verzögerung (DAS)
setting-das-help = Wie lange du links oder rechts hältst, bis der Stein weiterläuft.
setting-arr = Wiederholrate (ARR)
setting-arr-help = Die Zeit für jeden weiteren Schritt. Bei 0 springt der Stein zur Wand.
setting-soft-drop = Soft-Drop-Tempo
setting-soft-drop-help = Wievielmal schneller der Stein fällt, solange du Soft Drop hältst.
setting-hard-drop = Hard Drop
setting-hard-drop-help = Bei „Sofort“ rastet der Stein gleich ein. Bei „Gleiten“ lenkst du im Fall.
setting-misdrop-guard = Misdrop-Schutz
setting-misdrop-guard-help = Rastet ein Stein von selbst ein, ist Hard Drop so lange gesperrt.
setting-das-cut = Pause bei neuem Stein (DAS Cut)
setting-das-cut-help = So lange bewegt eine noch gehaltene Taste den neuen Stein nicht.
setting-das-cancel = Pause beim Wenden (DAS Cancel)
setting-das-cancel-help = Wechselst du die Richtung, beginnt die Verzögerung von vorn.
setting-rotation-cut = Pause nach Drehung (DCD)
setting-rotation-cut-help = So lange wartet eine gehaltene Taste nach einer Drehung an der Wand.
setting-initial-rotation = Vorab drehen (IRS)
setting-initial-rotation-help = Solange du eine Drehtaste hältst, erscheint jeder neue Stein gedreht.
setting-initial-hold = Vorab-Hold (IHS)
setting-initial-hold-help = Solange du Hold drückst, wird jeder neue Stein sofort getauscht.
setting-start-level = Startlevel
setting-start-level-help = Das Level, mit dem Klassik und Marathon beginnen. Höher ist schneller.
setting-ghost = Schatten
setting-ghost-help = Zeigt als Umriss, wo der Stein landen wird.
setting-grid = Raster
setting-grid-help = Zeigt feine Linien zwischen den Zellen.
setting-next-pieces = Vorschau
setting-next-pieces-help = Wie viele der nächsten Steine du siehst.
setting-race = Gegen deinen Rekord
setting-race-help = In Sprint, Graben und Ultra läuft dein bestes Spiel neben dir.
setting-controller = Bildschirmtasten
setting-controller-help = Zeigt Tasten, mit denen du per Maus spielen kannst.
setting-strip = Eingaben zeigen
setting-strip-help = Zeigt deine letzten Eingaben als Symbole.
setting-retro-taps = Tap-Rate in Retro
setting-retro-taps-help = Wie schnell du links oder rechts tippen kannst. Der Retro-Rückblick rät nur zu Zügen, die du damit erreichst.
setting-retro-taps-auto = Wie gespielt
setting-retro-taps-rate = { $taps } pro Sekunde
setting-language = Sprache
setting-language-help = Diese Sprache hat ein Modell übersetzt. Zum Korrigieren führe „minofall language de“ aus.
setting-language-system = Automatisch
setting-theme = Design
setting-theme-help = Ändert die Farben. Shortris behält seine eigenen.
setting-text-size = Textgröße
setting-text-size-help = Vergrößert Text und Menüs.
setting-joined-tiles = Blöcke verbinden
setting-joined-tiles-help = Zeichnet jeden Stein als eine Form statt als vier Quadrate.
setting-backdrop = Hintergrundbild
setting-backdrop-help = Zeigt eine Landschaft hinter dem Spiel. Sie wechselt mit dem Level.
setting-patterns = Muster
setting-patterns-help = Gibt jedem Stein ein Zeichen, falls Farben schwer zu unterscheiden sind.
setting-reduced-motion = Weniger Bewegung
setting-reduced-motion-help = Schaltet Blitze, Spuren und andere bewegte Effekte aus.
setting-full-screen = Vollbild
setting-full-screen-help = Das Spiel füllt den ganzen Bildschirm.
setting-vsync = VSync
setting-vsync-help = Verhindert Tearing, erhöht aber die Latenz.
setting-frame-cap = FPS-Limit
setting-frame-cap-help = Die Höchstzahl der Bilder pro Sekunde. Das Spieltempo bleibt gleich.
setting-music = Musik
setting-music-help = Wie laut die Musik ist.
setting-effects = Soundeffekte
setting-effects-help = Wie laut Züge, Clears und Menüs sind.
setting-mute = Stumm
setting-mute-help = Schaltet jeden Ton aus.
preset-own = Eigene
setting-drop-glide = Gleiten
setting-drop-instant = Sofort
setting-soft-drop-instant = Sofort
setting-controller-auto = Bei Start per Klick
setting-controller-always = Immer
setting-controller-never = Nie
theme-dark = Dunkel
theme-light = Hell
theme-high-contrast = Hoher Kontrast
setting-frame-cap-monitor = Wie der Bildschirm
setting-frame-cap-none = Kein Limit
setting-time = { $millis } ms · { $frames } Frames
setting-times = { $factor }×
setting-frame-rate = { $count } pro Sekunde
preset-relaxed = Gemütlich
preset-standard = Standard
preset-quick = Flott
preset-competitive = Wettkampf
preset-relaxed-help = Hältst du eine Taste, läuft der Stein langsam und ist leicht zu stoppen.
preset-standard-help = Hältst du eine Taste, läuft der Stein wie in den meisten modernen Spielen.
preset-quick-help = Hältst du eine Taste, läuft der Stein früher los und doppelt so schnell.
preset-competitive-help = Hältst du eine Taste, springt der Stein zur Wand oder zum Boden.
tab-general = Allgemein
tab-handling = Handling
tab-game = Spiel
tab-display = Anzeige
tab-keys = Tasten
tab-shortcuts = Kürzel
tab-pad = Pad
tab-pad-shortcuts = Pad-Kürzel
tab-general-help = Jede Änderung gilt sofort und wird gespeichert.
tab-handling-help = Wie schnell der Stein bei gehaltener Taste läuft. Wähle eine Vorlage oder gib eigene Werte ein.
tab-game-help = Was du beim Spielen siehst.
tab-display-help = Wie das Spiel aussieht.
tab-keys-help = Die Tasten, die den Stein bewegen. Jede Aktion kann bis zu sechs haben.
tab-player-help = Die Tasten dieses Spielers, wenn sich zwei eine Tastatur teilen.
tab-shortcuts-help = Die Tasten für Pause, Neustart, Zug zurück und mehr.
tab-pad-help = Die Knöpfe aller Gamepads. A ist unten, B rechts, X links und Y oben.
settings-try = Testen
settings-reset-player = Allgemeines Handling nutzen
settings-reset = Tab zurücksetzen
settings-tab-number = Tab { $number } von { $count }
settings-player-title = Handling für { $name }
settings-trying-help = Teste die Einstellungen mit deinen Tasten.
settings-try-help = Teste diese Einstellungen in einem kleinen Spiel.
settings-reset-player-help = Entfernt die eigenen Werte dieses Spielers.
settings-reset-help = Setzt alles in diesem Tab auf den Standard zurück.
settings-change-tab = Tab wechseln
keys-remove-all = Alle löschen
settings-next-tab = Tab weiter
settings-click-to-try = Zum Testen hier klicken
keys-add-or-remove =
    { $pad ->
        [yes] Knopf belegen/entfernen
       *[no] Taste belegen/entfernen
    }
keys-press =
    { $pad ->
        [yes] Knopf drücken…
       *[no] Taste drücken…
    }
keys-none =
    { $pad ->
        [yes] Kein Knopf
       *[no] Keine Taste
    }
keys-press-help =
    { $pad ->
        [yes] Drücke einen neuen Knopf, um ihn zu belegen, oder einen hier genannten, um ihn zu entfernen.
       *[no] Drücke eine neue Taste, um sie zu belegen, oder eine hier genannte, um sie zu entfernen.
    }
keys-conflict = Auch für „{ $other }“
keys-conflict-help = { $key } ist auch mit „{ $other }“ belegt. Es geht nur eins von beiden.
keys-needs-button = Drücke einen Knopf am Gamepad, keine Taste.
keys-needs-key = Drücke eine Taste der Tastatur. Gamepad-Knöpfe belegst du im Tab „Pad“.
keys-unknown = Minofall kann diese Taste nicht nutzen. Drücke eine andere.
keys-click-to-remove = Zum Entfernen Taste anklicken.
purpose-move = Bewegt den Stein eine Spalte, beim Halten auch weiter.
purpose-soft-drop = Lässt den Stein schneller fallen. Er rastet dadurch nicht ein.
purpose-hard-drop = Lässt den Stein ganz fallen und einrasten.
purpose-rotate-right = Dreht den Stein im Uhrzeigersinn.
purpose-rotate-left = Dreht den Stein gegen den Uhrzeigersinn.
purpose-rotate-180 = Stellt den Stein auf den Kopf.
purpose-hold = Hebt den Stein für später auf und gibt dir den zuvor aufgehobenen.
purpose-pause = Pausiert ein Spiel oder Replay.
purpose-restart = Startet das Spiel neu.
purpose-mute = Schaltet den Ton aus oder ein.
purpose-full-screen = Wechselt zwischen Fenster und Vollbild.
purpose-undo = Nimmt im Training den letzten Stein zurück.
purpose-redo = Setzt im Training den zurückgenommenen Stein wieder.
purpose-hint = Zeigt in Training und Lernen einen guten Platz für den Stein.
purpose-analysis = Zeigt im Training die drei besten Plätze für jeden Stein.
purpose-set-queue = Lässt dich im Training die nächsten Steine wählen.
purpose-solve = Zeigt im Training deine Chance auf einen Perfect Clear und den Weg dahin.
purpose-mirror = Vertauscht im Training links und rechts im Feld.
purpose-add-garbage = Fügt im Training unten eine graue Reihe mit einem Loch hinzu.
purpose-copy = Kopiert das Feld als Fumen, einen Code zum Teilen von Feldern.
purpose-paste = Öffnet im Training ein Fumen, einen Code zum Teilen von Feldern.
purpose-review = Zeigt deine guten Züge und deine Fehler in einem Spiel.
purpose-take-over = Lässt dich in Replay oder Rückblick ab diesem Moment weiterspielen.
purpose-play-this-game = Startet im Replay ein neues Spiel mit denselben Steinen.
purpose-keep-the-rules = Öffnet im Replay eines Spiels mit eigenen Regeln diese Regeln zum Speichern.
purpose-more = Öffnet ein Menü mit allem, was du hier sonst noch tun kannst.
