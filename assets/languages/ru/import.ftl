### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file }: добавлен
import-line-added-differing = { $file }: добавлен, но итоги { $count ->
        [1] одной стороны
        [one] { $count } стороны
        [few] { $count } сторон
        [many] { $count } сторон
       *[other] { $count } сторон
    } расходятся с файлом
import-line-known = { $file }: уже есть в разделе «Ваши игры»
import-no-such-round =
    { $count ->
        [1] В этой игре только один раунд.
        [one] В этом матче только { $count } раунд.
        [few] В этом матче только { $count } раунда.
        [many] В этом матче только { $count } раундов.
       *[other] В этом матче только { $count } раунда.
    }
import-none-found = Файлы .ttr и .ttrm не найдены.
import-side-differs = Minofall воспроизвёл игру этой стороны, и итоги разошлись с файлом. Поэтому она не оценивается.
import-no-json = Это не реплей TETR.IO, или он повреждён.
import-malformed = Это не реплей TETR.IO, или он повреждён: { $detail }
import-cut-short = Файл обрывается. Сохраните его из TETR.IO ещё раз.
import-missing = Часть «{ $part }» этого реплея отсутствует или повреждена.
import-unsupported = В этой игре включён параметр «{ $option }». Minofall не может её воспроизвести.
import-out-of-range = У параметра «{ $option }» невозможное значение.
import-too-many-players = В этой игре больше двух игроков.
import-too-many-rounds = В матче больше { $most ->
        [one] { $most } раунда
        [few] { $most } раундов
        [many] { $most } раундов
       *[other] { $most } раундов
    }.
import-too-long = Игра слишком длинная. Предел — { $round } ч на раунд и { $file } ч на файл.
import-too-many-events = В игре слишком много нажатий или атак.
import-title = Импорт из TETR.IO
import-independent = Minofall только читает сохранённые вами реплеи. Он ничего не скачивает и не связан с TETR.IO.
import-whole-folder =
    { $count ->
        [0] В этой папке нет реплеев
        [1] Добавить реплей из этой папки
        [one] Добавить { $count } реплей из этой папки
        [few] Добавить { $count } реплея из этой папки
        [many] Добавить { $count } реплеев из этой папки
       *[other] Добавить { $count } реплея из этой папки
    }
import-folder-up = На папку выше
import-drop = Файлы также можно перетащить в это окно.
import-working = Импорт: { $done } из { $total }…
import-looking = Поиск реплеев…
import-added = Добавлено
import-known = Уже есть
import-failed = Не добавлено
import-show-games = Показать игры
drop-import-in-game = Идёт импорт файлов. Они появятся в разделе «Ваши игры».
drop-replay-in-game = Сначала выйдите из этой игры. Затем перетащите реплей снова.
own-name-title = Ваше имя
own-name-question = Какое имя ваше?
own-name-why = Игры с вашим именем пополняют «Ваши ошибки» и графики. На рекорды они не влияют.
own-name-none = Моего имени нет
own-name-later = Позже
own-name-is = Вы — { $name }
own-name-unknown = Выбрать имя
imported-match = Матч TETR.IO
imported-match-round = TETR.IO, раунд { $round }
imported-forty-lines = TETR.IO 40 Lines
imported-blitz = TETR.IO Blitz
imported-custom = Игра TETR.IO
imported-no-name = Без имени
imported-opening = Загрузка игры…
imported-round = Раунд
imported-winner = Победа
imported-player = Игрок
imported-differs = Расхождение
imported-differs-why = «Расхождение»: Minofall воспроизвёл игру одной стороны, и итоги не совпали с файлом. Её можно смотреть, но она может быть неверной и не оценивается.
import-handling = Управление из TETR.IO
import-handling-taken = Это ваше управление из TETR.IO
import-handling-help = Берёт настройки управления из вашей последней импортированной игры.
