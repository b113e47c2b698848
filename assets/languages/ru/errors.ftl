### Model-translated from English. The terms are in glossary.md.

store-disk-full = На диске нет места, и Minofall не может сохранить данные. Освободите место, прежде чем закрыть игру.
store-disk-read-only = Диск доступен только для чтения, и Minofall не может сохранить данные.
store-cannot-read = Не удалось прочитать { $file }.
store-cannot-save = Не удалось сохранить { $file }.
store-cannot-save-progress = Не удалось сохранить ваш прогресс в { $folder }.
store-settings-not-saved = Последние настройки не сохранены.
store-set-aside = Файл { $file } повреждён и переименован в { $aside }.
store-mistake = В файле { $file } ошибка. Остальная его часть используется.
store-check-set = Проверьте набор «{ $set }».
store-check-rule = Проверьте «{ $rule }» в наборе «{ $set }».
store-newer = Файл { $file } создан более новым Minofall (формат { $format }), поэтому не используется и не меняется.
store-newer-lines = В файле { $file } есть строки из более нового Minofall, поэтому он не меняется.
store-damaged = Файл { $file } повреждён ({ $detail }). Пропущена только повреждённая часть.
store-damaged-line = Файл { $file } повреждён. Пропущены только повреждённые строки.
store-mistake-at = В файле { $file } ошибка ({ $detail }). Остальная его часть используется.
store-cut-short = Файл { $file } повреждён. Игра продолжится с места до повреждения, а копия файла — в { $aside }.
settings-file-slip = В settings.toml ошибка в строке { $line } ({ $written }): { $detail }.
settings-file-not-text = settings.toml — не простой текст. Сохраните его в UTF-8.
settings-file-in-the-way = Строка { $line } в settings.toml ({ $written }) не оставляет места для { $setting }.
settings-file-stopped = После строки { $line } ничего не прочитано.
settings-file-fix-first = Пока вы это не исправите, изменения не сохраняются.
settings-file-change-not-saved = Изменение уже действует, но не сохранено.
settings-file-outside-section = В settings.toml { $name } стоит вне разделов [section] и не учитывается.
settings-file-repeated = В settings.toml есть повторы, и они не учитываются: { $names }.
settings-file-name-and-line = { $name } (строка { $line })
settings-file-more = ещё { $count }
settings-file-out-of-range = { $number } не является целым числом от { $min } до { $max }
settings-file-no-such-setting = В settings.toml указана неизвестная настройка { $setting }.
settings-file-not-single = В settings.toml для { $setting } нужно одно значение.
settings-file-refused = В settings.toml значение { $setting } не учитывается: { $detail }.
settings-file-too-many-names = В settings.toml для { $setting } можно указать не больше { $most ->
        [one] { $most } имени
        [few] { $most } имён
        [many] { $most } имён
       *[other] { $most } имён
    }.
settings-file-not-names = В settings.toml для { $setting } нужен список имён.
settings-file-no-such-key = В settings.toml для { $setting } указано «{ $name }», но такой клавиши нет.
settings-file-no-such-button = В settings.toml для { $setting } указано «{ $name }», но такой кнопки нет.
cause-not-found = Такого файла нет.
cause-no-permission = Система этого не разрешает.
cause-disk-full = Диск заполнен.
cause-other = Система сообщает: { $detail }.
cause-too-large = Файл больше { $size } МиБ.
cause-not-plain = Это не обычный файл.
cause-read-only = Файл доступен только для чтения.
cause-empty = Файл пуст.
cause-not-text = Файл не является простым текстом. Сохраните его в UTF-8.
cause-bad-name = Minofall не использует такое имя.
replay-unreadable = Не удалось прочитать файл.
replay-malformed = Это не реплей: { $detail }
replay-newer = Этот реплей создан более новым Minofall. Его формат — { $format }, а эта версия читает форматы не новее { $newest }.
replay-backwards = В этом реплее время идёт назад: с { $from } мс до { $to } мс.
replay-out-of-time = Время { $time } мс выходит за 24 часа, которые может длиться игра.
replay-paint-outside = Закрашенная клетка ({ $x }, { $y }) находится вне стакана.
replay-too-large = Реплей получился бы больше { $size } МиБ.
replay-garbage-rows = Число добавленных рядов мусора должно быть от 1 до { $most }, а не { $rows }.
replay-unsaveable = Реплей не может начинаться с входящего мусора или с собственного набора правил.
setup-level = Режим { $mode } начинается с уровня от { $min } до { $max }, а не { $level }.
setup-piece-does-not-fit = Первая фигура не помещается в стакан.
setup-solo = В режиме { $mode } нет соперника.
setup-unplayable = По этим правилам нельзя играть: { $detail }.
setup-no-lengths = У режима { $mode } только одна длина.
setup-length = У режима { $mode } есть длины { $lengths }, но не { $length }.
board-too-many-rows = В поле больше { $most ->
        [one] { $most } ряда
        [few] { $most } рядов
        [many] { $most } рядов
       *[other] { $most } рядов
    }.
board-row-width = Число клеток в ряду { $row } поля не равно { $width }.
board-row-letter = В ряду { $row } поля есть «{ $character }», а допустимы только . X I O T S Z J L.
setup-bad-length = Длина — это число линий или endless.
setup-bad-rules = По этим правилам нельзя играть.
name-too-long = Имя — это одна строка не длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символов
    }.
fumen-error-no-header = Это не фумен. В фумене есть v115@ или v110@.
fumen-error-version = У этого фумена версия { $version }. Minofall читает только 115 и 110.
fumen-error-character = В фумене не может быть символа «{ $character }».
fumen-error-too-long = Текст слишком длинный. Предел для фумена — { $size } МиБ.
fumen-error-too-many-pages = В фумене больше { $most ->
        [one] { $most } страницы
        [few] { $most } страниц
        [many] { $most } страниц
       *[other] { $most } страниц
    }.
fumen-error-too-high = Высота стека — { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }, а фумен вмещает только { $most }.
fumen-error-queue-too-long = Очередь слишком длинная для комментария фумена.
fumen-error-cut-short = Страница { $page } фумена обрезана. Скопируйте его целиком.
fumen-error-colour = На странице { $page } фумена есть клетка неизвестного цвета.
fumen-error-piece-outside = На странице { $page } фумена фигура находится вне поля.
fumen-error-comment = На странице { $page } фумена повреждён комментарий.
fumen-error-long-comment = На странице { $page } фумена слишком длинный комментарий.
language-missing = Языка «{ $tag }» нет.
language-needs-font =
    { $language ->
        [ja] На этом компьютере нет шрифта для японского. { -language-install-cjk }
        [ko] На этом компьютере нет шрифта для корейского. { -language-install-cjk }
        [zh] На этом компьютере нет шрифта для китайского. { -language-install-cjk }
       *[other] На этом компьютере нет шрифта с буквами языка «{ $tag }». Установите его и перезапустите Minofall.
    }
-language-install-cjk = Установите Noto Sans CJK (fonts-noto-cjk в Debian и Ubuntu) и перезапустите Minofall.
language-too-large = Файлы одного языка вместе могут занимать не больше { $size } МиБ.
language-slip = Сообщение в строке { $line } файла { $file } не используется.
language-slip-syntax = В нём ошибка. Проверьте знак = и все скобки { "{" } и { "}" }.
language-slip-encoding = Сохраните файл в UTF-8.
language-slip-too-long = Оно слишком длинное.
language-slip-unsupported = В сообщениях Minofall не бывает функций, атрибутов и просто чисел в фигурных скобках.
language-slip-circular = Оно ссылается само на себя.
language-slip-unknown-id = Сообщения с именем { $id } нет.
language-slip-unknown-argument = В нём нельзя использовать ${ $name }.
language-slip-repeated = { $id } уже определено.
language-more-slips = Ещё { $count ->
        [one] { $count } сообщение не используется
        [few] { $count } сообщения не используются
        [many] { $count } сообщений не используются
       *[other] { $count } сообщения не используются
    }. Чтобы увидеть список, запустите: minofall language { $tag }
failure-no-display = Нет дисплея, на котором можно открыть окно.
failure-no-opengl = Не удалось открыть окно: дисплей недоступен или не поддерживает OpenGL.
failure-windows-on-arm = Эта сборка для Windows на ARM64 не может читать клавиатуру. Используйте сборку x86_64.
failure-crash = Игра остановилась из-за ошибки в программе. Одиночную игру можно будет продолжить.
failure-thread-crash = Часть Minofall остановилась из-за ошибки в программе. Перезапустите игру.
failure-details = Подробности — в { $path }
failure-play-lost = Ваши последние ходы потеряны.
failure-box = Minofall: { $message }
screenshot-damaged = Картинка повреждена.
screenshot-too-large = Картинка слишком большая. Её сторона должна быть не больше { $most ->
        [one] { $most } пикселя
        [few] { $most } пикселей
        [many] { $most } пикселей
       *[other] { $most } пикселей
    }.
screenshot-no-grid = На картинке не найдено поле. Обрежьте её так, чтобы осталось только поле.
screenshot-no-blocks = На картинке не найдены блоки. Обрежьте её так, чтобы осталось только поле.
