<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Glossary</name>
    <message>
        <source>ASK</source>
        <translation>ASK</translation>
    </message>
    <message>
        <source>A node’s answer while a slot is moving: ask the other node for this key, this one time.</source>
        <translation>Ответ узла во время переноса слота: спросите этот ключ у другого узла, но только в этот раз.</translation>
    </message>
    <message>
        <source>Cluster bus</source>
        <translation>Шина кластера</translation>
    </message>
    <message>
        <source>The connections on which the nodes talk to each other. Clients do not use them.</source>
        <translation>Соединения, по которым узлы общаются друг с другом. Клиенты ими не пользуются.</translation>
    </message>
    <message>
        <source>CLUSTERDOWN</source>
        <translation>CLUSTERDOWN</translation>
    </message>
    <message>
        <source>The error of a node that refuses every key, because some slot has no working owner, or because it cannot reach most primaries.</source>
        <translation>Ошибка узла, который не обслуживает ни одного ключа: у какого-то слота нет работающего владельца, или у самого узла нет связи с большинством мастеров.</translation>
    </message>
    <message>
        <source>CROSSSLOT</source>
        <translation>CROSSSLOT</translation>
    </message>
    <message>
        <source>The error for a command whose keys are in different slots.</source>
        <translation>Ошибка в ответ на команду, ключи которой лежат в разных слотах.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Эпоха</translation>
    </message>
    <message>
        <source>A number that rises with each change of a slot’s owner. If two nodes claim a slot, the higher epoch wins.</source>
        <translation>Число, которое растёт при каждой смене владельца слота. Если на слот претендуют два узла, побеждает тот, чья эпоха больше.</translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation>Вытеснение</translation>
    </message>
    <message>
        <source>A full node deletes keys to make room for new ones.</source>
        <translation>Заполненный узел удаляет ключи, чтобы освободить место для новых.</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FAIL</translation>
    </message>
    <message>
        <source>The state of a node once more than half of the primaries suspect it. Its replica may then be elected.</source>
        <translation>Состояние узла, которого подозревают больше половины мастеров. После этого его реплику могут избрать мастером.</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>Переключение</translation>
    </message>
    <message>
        <source>A replica takes the place of its primary.</source>
        <translation>Реплика занимает место своего мастера.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>slotlab’s statement of one thing that is wrong with a cluster, with its cause and what to do.</source>
        <translation>Сообщение slotlab об одной проблеме кластера: что не так, почему и что делать.</translation>
    </message>
    <message>
        <source>Gossip</source>
        <translation>Gossip</translation>
    </message>
    <message>
        <source>News about other nodes, which every heartbeat carries.</source>
        <translation>Новости о других узлах, которые несёт каждое heartbeat-сообщение.</translation>
    </message>
    <message>
        <source>Hash tag</source>
        <translation>Хеш-тег</translation>
    </message>
    <message>
        <source>The part of a key in braces, as in `user:{7}:cart`. Only that part decides the slot, so keys with the same tag are on the same node.</source>
        <translation>Часть ключа в фигурных скобках, как в `user:{7}:cart`. Слот определяется только по ней, поэтому ключи с одинаковым тегом лежат на одном узле.</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>Heartbeat</translation>
    </message>
    <message>
        <source>A small message with which one node checks that another still answers.</source>
        <translation>Короткое сообщение, которым один узел проверяет, отвечает ли другой.</translation>
    </message>
    <message>
        <source>Hot key</source>
        <translation>Горячий ключ</translation>
    </message>
    <message>
        <source>A key that gets a large share of all requests.</source>
        <translation>Ключ, на который приходится большая доля всех запросов.</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Перекос</translation>
    </message>
    <message>
        <source>The load of the fullest primary, divided by the average load. 1 is even, and 2 means twice the average.</source>
        <translation>Нагрузка самого заполненного мастера, делённая на среднюю. 1 — всё поровну, 2 — вдвое больше средней.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>The name under which Redis stores a value.</source>
        <translation>Имя, под которым Redis хранит значение.</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Стенд</translation>
    </message>
    <message>
        <source>A real cluster that slotlab has started on this machine, for you to change and break.</source>
        <translation>Настоящий кластер, который slotlab запустил на этой машине, чтобы вы могли его менять и ломать.</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Большинство</translation>
    </message>
    <message>
        <source>More than half of the primaries. It takes a majority to mark a node as failed, and to elect a replica.</source>
        <translation>Больше половины мастеров. Большинство нужно, чтобы признать узел отказавшим и чтобы избрать реплику.</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>The move of a slot, with its keys, from one primary to another.</source>
        <translation>Передача слота вместе с ключами от одного мастера другому.</translation>
    </message>
    <message>
        <source>MOVED</source>
        <translation>MOVED</translation>
    </message>
    <message>
        <source>A node’s answer when another node owns the key’s slot. It names that node.</source>
        <translation>Ответ узла, когда слотом ключа владеет другой узел. В ответе указано, какой именно.</translation>
    </message>
    <message>
        <source>Network partition</source>
        <translation>Разделение сети</translation>
    </message>
    <message>
        <source>A fault of the network that leaves some nodes unable to reach the others.</source>
        <translation>Сбой сети, при котором часть узлов теряет связь с остальными.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>One Redis server in a cluster.</source>
        <translation>Один сервер Redis в кластере.</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>Таймаут узла</translation>
    </message>
    <message>
        <source>How long a node may stay silent before the others suspect it.</source>
        <translation>Сколько узел может молчать, прежде чем остальные начнут его подозревать.</translation>
    </message>
    <message>
        <source>Partitioning</source>
        <translation>Партиционирование</translation>
    </message>
    <message>
        <source>Dividing the keys among several servers. It is also called sharding.</source>
        <translation>Распределение ключей между несколькими серверами. Другое название — шардирование.</translation>
    </message>
    <message>
        <source>PFAIL</source>
        <translation>PFAIL</translation>
    </message>
    <message>
        <source>“Possibly failed”: one node suspects another, which has been silent for the node timeout.</source>
        <translation>«Возможно, отказал»: один узел подозревает другой, потому что тот молчит дольше таймаута узла.</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>A node that owns slots, and takes the writes for them. Redis’s commands call it a master.</source>
        <translation>Узел, который владеет слотами и принимает запись в них. В командах Redis он называется master.</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>Балансировка</translation>
    </message>
    <message>
        <source>To move slots until the primaries have even shares.</source>
        <translation>Перенос слотов, после которого у мастеров равные доли.</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>Реплика</translation>
    </message>
    <message>
        <source>A node that keeps a copy of one primary’s keys, and can take its place.</source>
        <translation>Узел, который хранит копию ключей одного мастера и может занять его место.</translation>
    </message>
    <message>
        <source>Retag</source>
        <translation>Смена тега</translation>
    </message>
    <message>
        <source>To rename keys so that they get another hash tag.</source>
        <translation>Переименование ключей, при котором они получают другой хеш-тег.</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Шард</translation>
    </message>
    <message>
        <source>A primary with its replicas.</source>
        <translation>Мастер вместе со своими репликами.</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Слот</translation>
    </message>
    <message>
        <source>One of the 16,384 groups into which a cluster divides its keys. Each slot has one owner.</source>
        <translation>Одна из 16&#xa0;384 групп, на которые кластер делит ключи. У каждого слота один владелец.</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>slotlab’s reading of a cluster’s key names and sizes, to find where the data is.</source>
        <translation>slotlab читает имена и размеры ключей кластера, чтобы выяснить, где лежат данные.</translation>
    </message>
    <message>
        <source>TRYAGAIN</source>
        <translation>TRYAGAIN</translation>
    </message>
    <message>
        <source>The error for a command on several keys, while some of them have moved and others have not.</source>
        <translation>Ошибка в ответ на команду с несколькими ключами, когда одни из них уже перенесены, а другие ещё нет.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Зона</translation>
    </message>
    <message>
        <source>A group of machines that can fail together, such as a data centre.</source>
        <translation>Группа машин, которые могут отказать одновременно, например дата-центр.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A two-minute tour</source>
        <translation>Экскурсия за две минуты</translation>
    </message>
    <message>
        <source>This is a real cluster</source>
        <translation>Это настоящий кластер</translation>
    </message>
    <message>
        <source>Two keys, one command</source>
        <translation>Два ключа, одна команда</translation>
    </message>
    <message>
        <source>One tag for everything</source>
        <translation>Один тег на всё</translation>
    </message>
    <message>
        <source>Kill a primary</source>
        <translation>Убьём мастер</translation>
    </message>
    <message>
        <source>About 10,000</source>
        <translation>Около 10&#xa0;000</translation>
    </message>
    <message>
        <source>Both values</source>
        <translation>Оба значения</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Ошибку</translation>
    </message>
    <message>
        <source>What does R0 answer?</source>
        <translation>Что ответит R0?</translation>
    </message>
    <message>
        <source>The address of R1</source>
        <translation>Адрес R1</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>R0</source>
        <translation>R0</translation>
    </message>
    <message>
        <source>R1</source>
        <translation>R1</translation>
    </message>
    <message>
        <source>R2</source>
        <translation>R2</translation>
    </message>
    <message>
        <source>A fifth server</source>
        <translation>Пятый сервер</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ни одного</translation>
    </message>
    <message>
        <source>From key to slot</source>
        <translation>От ключа к слоту</translation>
    </message>
    <message>
        <source>The whole key</source>
        <translation>Весь ключ</translation>
    </message>
    <message>
        <source>Empty braces</source>
        <translation>Пустые скобки</translation>
    </message>
    <message>
        <source>Build a cluster by hand</source>
        <translation>Собираем кластер вручную</translation>
    </message>
    <message>
        <source>`OK`</source>
        <translation>`OK`</translation>
    </message>
    <message>
        <source>`MOVED`</source>
        <translation>`MOVED`</translation>
    </message>
    <message>
        <source>Hand out slots</source>
        <translation>Раздадим слоты</translation>
    </message>
    <message>
        <source>Ask any node</source>
        <translation>Спросим любой узел</translation>
    </message>
    <message>
        <source>What does A do?</source>
        <translation>Что сделает A?</translation>
    </message>
    <message>
        <source>It fetches the value from C</source>
        <translation>Получит значение у C</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Один</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Два</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Все три</translation>
    </message>
    <message>
        <source>On one server</source>
        <translation>На одном сервере</translation>
    </message>
    <message>
        <source>On a cluster</source>
        <translation>В кластере</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Что произойдёт?</translation>
    </message>
    <message>
        <source>Two slots of one node</source>
        <translation>Два слота одного узла</translation>
    </message>
    <message>
        <source>Make it work</source>
        <translation>Заставим её работать</translation>
    </message>
    <message>
        <source>Sets and transactions</source>
        <translation>Множества и транзакции</translation>
    </message>
    <message>
        <source>A transaction over two slots</source>
        <translation>Транзакция на двух слотах</translation>
    </message>
    <message>
        <source>`EXEC` looks at all the queued keys together, and runs none of the commands.</source>
        <translation>`EXEC` проверяет все ключи из очереди вместе и не выполняет ни одной команды.</translation>
    </message>
    <message>
        <source>A transaction over two nodes</source>
        <translation>Транзакция на двух узлах</translation>
    </message>
    <message>
        <source>`QUEUED`</source>
        <translation>`QUEUED`</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>Найдём причину</translation>
    </message>
    <message>
        <source>Move one key</source>
        <translation>Перенесём один ключ</translation>
    </message>
    <message>
        <source>Add and remove a node</source>
        <translation>Добавление и удаление узла</translation>
    </message>
    <message>
        <source>Give it its share</source>
        <translation>Выделим ему долю</translation>
    </message>
    <message>
        <source>Take a node away</source>
        <translation>Уберём узел</translation>
    </message>
    <message>
        <source>The old primary returns</source>
        <translation>Прежний мастер возвращается</translation>
    </message>
    <message>
        <source>It becomes a replica of A2</source>
        <translation>Он станет репликой A2</translation>
    </message>
    <message>
        <source>Cut off, with its client</source>
        <translation>Отрезан вместе с клиентом</translation>
    </message>
    <message>
        <source>Wait for the replica</source>
        <translation>Дождёмся реплики</translation>
    </message>
    <message>
        <source>As many as before</source>
        <translation>Столько же, сколько раньше</translation>
    </message>
    <message>
        <source>Why 16,384 slots</source>
        <translation>Почему 16&#xa0;384 слота</translation>
    </message>
    <message>
        <source>A thousand nodes</source>
        <translation>Тысяча узлов</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Простои</translation>
    </message>
    <message>
        <source>Members and slots</source>
        <translation>Узлы и слоты</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Реплики</translation>
    </message>
    <message>
        <source>Memory, disks and settings</source>
        <translation>Память, диски и настройки</translation>
    </message>
    <message>
        <source>A primary dies</source>
        <translation>Мастер отказывает</translation>
    </message>
    <message>
        <source>Errors for a third of the keys, which end by themselves.</source>
        <translation>Ошибки для трети ключей; они прекращаются сами.</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Что происходит</translation>
    </message>
    <message>
        <source>A is killed, and its replica is elected. Clients are served again, but that shard has no replica now.</source>
        <translation>Узел A убит, и мастером избрана его реплика. Клиенты снова обслуживаются, но у этого шарда теперь нет реплики.</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>Как исправить</translation>
    </message>
    <message>
        <source>Start the dead node again.</source>
        <translation>Снова запустите отказавший узел.</translation>
    </message>
    <message>
        <source>It comes back as a replica. A failover is over only when the shard has a replica again.</source>
        <translation>Он возвращается как реплика. Переключение можно считать законченным, только когда у шарда снова есть реплика.</translation>
    </message>
    <message>
        <source>A primary dies, and its replica is barred from elections</source>
        <translation>Мастер отказывает, а реплике запрещено участвовать в выборах</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` that lasts, although the dead primary has a replica.</source>
        <translation>`CLUSTERDOWN` не проходит, хотя у отказавшего мастера есть реплика.</translation>
    </message>
    <message>
        <source>Someone has left `cluster-replica-no-failover` on. A is killed, and no election comes.</source>
        <translation>Кто-то оставил настройку `cluster-replica-no-failover` включённой. Узел A убит, а выборы не начинаются.</translation>
    </message>
    <message>
        <source>Force the failover, and then start the dead node again.</source>
        <translation>Выполните принудительное переключение, а затем снова запустите отказавший узел.</translation>
    </message>
    <message>
        <source>`CLUSTER FAILOVER FORCE` overrules the setting. It still needs the votes of most primaries.</source>
        <translation>`CLUSTER FAILOVER FORCE` обходит эту настройку. Голоса большинства мастеров всё равно нужны.</translation>
    </message>
    <message>
        <source>A primary dies, and its replica is too far behind</source>
        <translation>Мастер отказывает, а реплика слишком отстала</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` that lasts, after replication had been down.</source>
        <translation>`CLUSTERDOWN` не проходит, а перед этим не работала репликация.</translation>
    </message>
    <message>
        <source>A2 loses its link to A, and nobody notices. When A dies, A2 has been out of touch for too long to stand for election.</source>
        <translation>A2 теряет связь с A, и никто этого не замечает. К моменту отказа A связи нет уже так долго, что A2 не может участвовать в выборах.</translation>
    </message>
    <message>
        <source>Any write that A took after the link broke is lost. That is why the cluster waits for a person to decide.</source>
        <translation>Все записи, принятые узлом A после обрыва связи, потеряны. Поэтому кластер и ждёт решения человека.</translation>
    </message>
    <message>
        <source>Two of three primaries die</source>
        <translation>Отказывают два мастера из трёх</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key, and no election.</source>
        <translation>`CLUSTERDOWN` для всех ключей, а выборов нет.</translation>
    </message>
    <message>
        <source>B and C die together. Their replicas are fine, but an election needs more than half of the primaries, and only A is left.</source>
        <translation>B и C отказывают одновременно. Их реплики исправны, но для выборов нужно больше половины мастеров, а остался только A.</translation>
    </message>
    <message>
        <source>Let the replicas take over, and then start the dead nodes again.</source>
        <translation>Сделайте реплики мастерами, а затем снова запустите отказавшие узлы.</translation>
    </message>
    <message>
        <source>`CLUSTER FAILOVER TAKEOVER` skips the election. It is safe only if the old primaries are really down.</source>
        <translation>`CLUSTER FAILOVER TAKEOVER` обходится без выборов. Это безопасно, только если прежние мастера действительно не работают.</translation>
    </message>
    <message>
        <source>A primary and its replica both die</source>
        <translation>Отказывают и мастер, и его реплика</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key, and one shard has no node left.</source>
        <translation>`CLUSTERDOWN` для всех ключей, а в одном шарде не осталось узлов.</translation>
    </message>
    <message>
        <source>A and A2 are lost for good. While their slots have no working owner, the other shards refuse their keys too.</source>
        <translation>A и A2 потеряны навсегда. Пока у их слотов нет работающего владельца, остальные шарды не обслуживают и свои ключи.</translation>
    </message>
    <message>
        <source>Start one of the two again. If that is impossible, let another primary serve their slots without the keys.</source>
        <translation>Снова запустите один из двух узлов. Если это невозможно, передайте их слоты другому мастеру без ключей.</translation>
    </message>
    <message>
        <source>The other shards serve their keys again. Those of the lost shard can only come from a backup.</source>
        <translation>Остальные шарды снова обслуживают свои ключи. Ключи потерянного шарда можно вернуть только из резервной копии.</translation>
    </message>
    <message>
        <source>Every node restarts at a new address</source>
        <translation>Все узлы перезапускаются с новыми адресами</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` after all containers restarted. Each node suspects all others.</source>
        <translation>`CLUSTERDOWN` после перезапуска всех контейнеров. Каждый узел подозревает все остальные.</translation>
    </message>
    <message>
        <source>Each node has its files, and looks for the others where they were. None is left at an old address to pass the news on.</source>
        <translation>Каждый узел сохранил свои файлы и ищет остальных по прежним адресам. На старом адресе не осталось никого, кто мог бы сообщить новые.</translation>
    </message>
    <message>
        <source>Introduce the nodes to each other again.</source>
        <translation>Заново познакомьте узлы друг с другом.</translation>
    </message>
    <message>
        <source>A node is known by its id, so `CLUSTER MEET` only updates its address. Slots, roles and keys stay as they were.</source>
        <translation>Узел опознаётся по ID, поэтому `CLUSTER MEET` лишь обновляет его адрес. Слоты, роли и ключи остаются прежними.</translation>
    </message>
    <message>
        <source>A zone with two primaries is lost</source>
        <translation>Отказывает зона с двумя мастерами</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key after one zone failed.</source>
        <translation>`CLUSTERDOWN` для всех ключей после отказа одной зоны.</translation>
    </message>
    <message>
        <source>An earlier failover has left two of the three primaries in one zone. Now that zone goes down.</source>
        <translation>После прошлого переключения два мастера из трёх оказались в одной зоне. Теперь эта зона отказывает.</translation>
    </message>
    <message>
        <source>Let the replicas take over, start the zone again, and spread the primaries over the zones.</source>
        <translation>Сделайте реплики мастерами, снова запустите зону и распределите мастера по зонам.</translation>
    </message>
    <message>
        <source>Every shard had a copy in another zone, and that was not enough. A majority of the primaries must survive too.</source>
        <translation>У каждого шарда была копия в другой зоне, но этого не хватило. Должно уцелеть ещё и большинство мастеров.</translation>
    </message>
    <message>
        <source>A primary restarts without its keys</source>
        <translation>Мастер перезапускается без своих ключей</translation>
    </message>
    <message>
        <source>A third of the keys are gone, with no error and no failover.</source>
        <translation>Треть ключей пропала без ошибок и без переключения.</translation>
    </message>
    <message>
        <source>A saves nothing, and is restarted before the others miss it. It keeps its slots, comes back empty, and A2 copies that.</source>
        <translation>A ничего не сохраняет и перезапускается раньше, чем остальные заметят его отсутствие. Слоты остаются за ним, но возвращается он пустым, и A2 копирует это состояние.</translation>
    </message>
    <message>
        <source>Write the keys again, from a backup or from their source.</source>
        <translation>Запишите ключи заново из резервной копии или из их источника.</translation>
    </message>
    <message>
        <source>A replica is no backup. Let primaries save to disk, or delay their restart until a replica has taken over.</source>
        <translation>Реплика не заменяет резервную копию. Включите на мастерах сохранение на диск или откладывайте их перезапуск, пока реплика не станет мастером.</translation>
    </message>
    <message>
        <source>A slot loses its owner</source>
        <translation>Слот теряет владельца</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN Hash slot not served`, with every node running.</source>
        <translation>`CLUSTERDOWN Hash slot not served`, хотя все узлы работают.</translation>
    </message>
    <message>
        <source>A script tells every node to drop slot 3808. Its keys are still on A, where no client can reach them.</source>
        <translation>Скрипт велит всем узлам снять назначение слота 3808. Ключи этого слота остаются на A, где они недоступны клиентам.</translation>
    </message>
    <message>
        <source>Give the slot back to the primary that has its keys.</source>
        <translation>Верните слот мастеру, на котором лежат его ключи.</translation>
    </message>
    <message>
        <source>`CLUSTER ADDSLOTS` moves no key. On any other node, the slot would have come back empty.</source>
        <translation>`CLUSTER ADDSLOTS` не переносит ключи. На любом другом узле слот оказался бы пустым.</translation>
    </message>
    <message>
        <source>A reshard stops in the middle of a slot</source>
        <translation>Решардинг останавливается посреди переноса слота</translation>
    </message>
    <message>
        <source>`ASK` and `TRYAGAIN` for some keys, and further reshards are refused.</source>
        <translation>`ASK` и `TRYAGAIN` для некоторых ключей, а новый решардинг не запускается.</translation>
    </message>
    <message>
        <source>A tool opens slot 3808, moves one of its keys from A to B, and is interrupted.</source>
        <translation>Утилита открывает слот 3808 и переносит один из его ключей с A на B, после чего её работа прерывается.</translation>
    </message>
    <message>
        <source>Finish the move.</source>
        <translation>Завершите перенос.</translation>
    </message>
    <message>
        <source>The cluster never finishes a move by itself. Closing the slot without moving the rest would strand keys.</source>
        <translation>Кластер никогда не завершает перенос сам. Если закрыть слот, не перенеся остальное, ключи застрянут на чужом узле.</translation>
    </message>
    <message>
        <source>A node comes back under a new id</source>
        <translation>Узел возвращается с новым ID</translation>
    </message>
    <message>
        <source>`CLUSTER NODES` lists a failed node with `noaddr`.</source>
        <translation>`CLUSTER NODES` показывает отказавший узел с флагом `noaddr`.</translation>
    </message>
    <message>
        <source>A2 restarts without its files, so it is a new node. It is added again as A3, and the cluster goes on remembering A2.</source>
        <translation>A2 перезапускается без своих файлов, так что это уже новый узел. Его добавляют заново как A3, а кластер продолжает помнить A2.</translation>
    </message>
    <message>
        <source>Have every node forget the old one.</source>
        <translation>Дайте всем узлам команду забыть старый узел.</translation>
    </message>
    <message>
        <source>All nodes must get `CLUSTER FORGET` within a minute. Otherwise gossip can bring the old node back.</source>
        <translation>Все узлы должны получить `CLUSTER FORGET` в течение минуты. Иначе забытый узел может вернуться через gossip.</translation>
    </message>
    <message>
        <source>Two nodes announce one address</source>
        <translation>Два узла объявляют один адрес</translation>
    </message>
    <message>
        <source>Clients that are sent to one node reach another.</source>
        <translation>Клиенты, направленные на один узел, попадают на другой.</translation>
    </message>
    <message>
        <source>A copied configuration makes A2 announce the port of B2.</source>
        <translation>Из-за скопированной конфигурации A2 объявляет порт узла B2.</translation>
    </message>
    <message>
        <source>Set `cluster-announce-port` to the node’s own port.</source>
        <translation>Укажите в `cluster-announce-port` собственный порт узла.</translation>
    </message>
    <message>
        <source>After a failover, every client of that shard would have been sent to the wrong node.</source>
        <translation>После переключения все клиенты этого шарда были бы направлены не на тот узел.</translation>
    </message>
    <message>
        <source>A new primary gets no slots</source>
        <translation>Новый мастер не получает слотов</translation>
    </message>
    <message>
        <source>A node was added, and it stays idle.</source>
        <translation>Узел добавили, но он остаётся без нагрузки.</translation>
    </message>
    <message>
        <source>D joins the cluster, and that is all: the cluster never moves slots by itself.</source>
        <translation>D входит в кластер, и больше ничего не происходит: кластер никогда не переносит слоты сам.</translation>
    </message>
    <message>
        <source>Rebalance the slots.</source>
        <translation>Выполните балансировку слотов.</translation>
    </message>
    <message>
        <source>Adding a node adds no capacity until slots move to it.</source>
        <translation>Новый узел не добавляет ёмкости, пока на него не перенесены слоты.</translation>
    </message>
    <message>
        <source>Two primaries end up in one zone</source>
        <translation>Два мастера оказываются в одной зоне</translation>
    </message>
    <message>
        <source>Nothing, until that zone fails.</source>
        <translation>Никаких признаков, пока эта зона не откажет.</translation>
    </message>
    <message>
        <source>Each of three zones has one primary, until a failover puts a second one in zone-2.</source>
        <translation>В каждой из трёх зон по одному мастеру, пока после переключения в zone-2 не появляется второй.</translation>
    </message>
    <message>
        <source>Spread the primaries over the zones again.</source>
        <translation>Снова распределите мастера по зонам.</translation>
    </message>
    <message>
        <source>The cluster knows nothing of zones, so check them after every failover.</source>
        <translation>Кластер ничего не знает о зонах, поэтому проверяйте их после каждого переключения.</translation>
    </message>
    <message>
        <source>A replica cannot log in to its primary</source>
        <translation>Реплика не проходит аутентификацию на мастере</translation>
    </message>
    <message>
        <source>`master_link_status:down`, and old data on a replica.</source>
        <translation>`master_link_status:down` и устаревшие данные на реплике.</translation>
    </message>
    <message>
        <source>A2 has a wrong `masterauth`. That does no harm until its link breaks and it must log in again.</source>
        <translation>На A2 задано неверное значение `masterauth`. Это не мешает, пока связь не оборвётся и не потребуется снова пройти аутентификацию.</translation>
    </message>
    <message>
        <source>Correct the replica’s `masterauth`. In this lab it must be empty.</source>
        <translation>Исправьте `masterauth` на реплике. На этом стенде значение должно быть пустым.</translation>
    </message>
    <message>
        <source>The cluster bus needs no password, so the other nodes saw nothing wrong.</source>
        <translation>Шине кластера пароль не нужен, поэтому остальные узлы ничего не заметили.</translation>
    </message>
    <message>
        <source>One shard has two replicas, and another none</source>
        <translation>У одного шарда две реплики, а у другого ни одной</translation>
    </message>
    <message>
        <source>Nothing, until the primary without a replica fails.</source>
        <translation>Никаких признаков, пока не откажет мастер без реплики.</translation>
    </message>
    <message>
        <source>B2 is attached to A by mistake, and `cluster-allow-replica-migration` is off.</source>
        <translation>B2 по ошибке подключают к A, а настройка `cluster-allow-replica-migration` выключена.</translation>
    </message>
    <message>
        <source>Give the spare replica to the shard that has none.</source>
        <translation>Отдайте лишнюю реплику шарду, у которого реплик нет.</translation>
    </message>
    <message>
        <source>Count the replicas of each shard, and not those of the whole cluster.</source>
        <translation>Считайте реплики в каждом шарде, а не во всём кластере.</translation>
    </message>
    <message>
        <source>A replica loses its primary for good</source>
        <translation>Реплика навсегда остаётся без мастера</translation>
    </message>
    <message>
        <source>A replica follows a node that no longer exists.</source>
        <translation>Реплика подключена к узлу, которого больше нет.</translation>
    </message>
    <message>
        <source>D is a primary with no slots, and D2 its replica. D loses its files, and nothing tells D2 where to go.</source>
        <translation>D — мастер без слотов, а D2 — его реплика. D теряет свои файлы, и никто не сообщает D2, к кому подключиться.</translation>
    </message>
    <message>
        <source>Attach the replica to a shard that has slots.</source>
        <translation>Подключите реплику к шарду, у которого есть слоты.</translation>
    </message>
    <message>
        <source>The cluster does not move such a replica by itself. It only used up a machine.</source>
        <translation>Сам кластер такую реплику не перемещает. До исправления она лишь зря занимала машину.</translation>
    </message>
    <message>
        <source>A replica follows another replica</source>
        <translation>Реплика подключена к другой реплике</translation>
    </message>
    <message>
        <source>A shard has fewer replicas than it seems to have.</source>
        <translation>У шарда меньше реплик, чем кажется.</translation>
    </message>
    <message>
        <source>D is made a replica of A while it has a replica of its own, D2.</source>
        <translation>D делают репликой A, хотя у него есть своя реплика, D2.</translation>
    </message>
    <message>
        <source>Attach the replica to a primary.</source>
        <translation>Подключите реплику к мастеру.</translation>
    </message>
    <message>
        <source>Only a primary’s own replicas can replace it. Valkey mends such a chain by itself, and Redis does not.</source>
        <translation>Заменить мастер могут только его собственные реплики. Valkey исправляет такую цепочку сам, а Redis — нет.</translation>
    </message>
    <message>
        <source>A primary demands more replicas than it has</source>
        <translation>Мастер требует больше реплик, чем у него есть</translation>
    </message>
    <message>
        <source>`NOREPLICAS` for every write to one shard.</source>
        <translation>`NOREPLICAS` при любой записи в один из шардов.</translation>
    </message>
    <message>
        <source>A gets `min-replicas-to-write 2`, and has one replica.</source>
        <translation>На A задают `min-replicas-to-write 2`, а реплика у него одна.</translation>
    </message>
    <message>
        <source>Add a replica, or lower the setting.</source>
        <translation>Добавьте реплику или уменьшите значение настройки.</translation>
    </message>
    <message>
        <source>The setting limits what a failover can lose. It needs a replica to spare, or every restart stops the writes.</source>
        <translation>Эта настройка ограничивает потери при переключении. Но нужна запасная реплика, иначе каждый перезапуск останавливает запись.</translation>
    </message>
    <message>
        <source>A replica never finishes its sync</source>
        <translation>Реплика никак не завершит синхронизацию</translation>
    </message>
    <message>
        <source>A primary forks again and again, and its replica stays down.</source>
        <translation>Мастер снова и снова выполняет форк, а его реплика так и не входит в строй.</translation>
    </message>
    <message>
        <source>A2 restarts while clients write. The copy is slow, the writes of that time overflow a small buffer on A, and it all starts again.</source>
        <translation>A2 перезапускается, пока клиенты пишут. Копирование идёт медленно, накопившиеся записи переполняют маленький буфер на A, и всё начинается заново.</translation>
    </message>
    <message>
        <source>On the primary, raise `client-output-buffer-limit` to `&quot;replica 256mb 64mb 60&quot;`.</source>
        <translation>На мастере увеличьте `client-output-buffer-limit` до `&quot;replica 256mb 64mb 60&quot;`.</translation>
    </message>
    <message>
        <source>The buffer must hold all writes that arrive while a full copy is made, sent and loaded.</source>
        <translation>Буфер должен вмещать все записи, которые поступают, пока полная копия создаётся, передаётся и загружается.</translation>
    </message>
    <message>
        <source>A primary runs out of memory</source>
        <translation>У мастера заканчивается память</translation>
    </message>
    <message>
        <source>`OOM` for writes to one shard, while reads work.</source>
        <translation>`OOM` при записи в один из шардов, хотя чтение работает.</translation>
    </message>
    <message>
        <source>A holds more than its `maxmemory`, and its policy is `noeviction`.</source>
        <translation>На A больше данных, чем позволяет `maxmemory`, а его политика — `noeviction`.</translation>
    </message>
    <message>
        <source>Raise `maxmemory` on that primary, or move slots away from it.</source>
        <translation>Увеличьте `maxmemory` на этом мастере или перенесите с него часть слотов.</translation>
    </message>
    <message>
        <source>The other nodes had room, but a key can only live on the owner of its slot.</source>
        <translation>На других узлах место было, но ключ может храниться только у владельца своего слота.</translation>
    </message>
    <message>
        <source>One primary evicts while the others have room</source>
        <translation>Один мастер вытесняет ключи, хотя у других есть место</translation>
    </message>
    <message>
        <source>Keys of one shard vanish early.</source>
        <translation>Ключи одного шарда исчезают раньше срока.</translation>
    </message>
    <message>
        <source>Raise `maxmemory` on that shard for now, and then change the tag.</source>
        <translation>Пока увеличьте `maxmemory` в этом шарде, а затем измените тег.</translation>
    </message>
    <message>
        <source>Evicted keys do not come back. More nodes would not have helped, because one tag is one slot.</source>
        <translation>Вытесненные ключи не возвращаются. Дополнительные узлы не помогли бы: один тег — это один слот.</translation>
    </message>
    <message>
        <source>Deleted keys leave their memory behind</source>
        <translation>Ключи удалены, а память не освободилась</translation>
    </message>
    <message>
        <source>A process is much larger than its `used_memory`.</source>
        <translation>Процесс занимает намного больше памяти, чем показывает его `used_memory`.</translation>
    </message>
    <message>
        <source>A loses most of its keys at random. Each page of its memory keeps a few, so none can be given back.</source>
        <translation>На A удаляют большую часть ключей, вразброс. На каждой странице памяти остаётся по несколько ключей, поэтому ни одну страницу нельзя вернуть системе.</translation>
    </message>
    <message>
        <source>Restart the replica, promote it, and then restart the old primary.</source>
        <translation>Перезапустите реплику, повысьте её до мастера, а затем перезапустите прежний мастер.</translation>
    </message>
    <message>
        <source>A node that loads its keys afresh packs them tightly. Where the build has it, `activedefrag` does that without a restart.</source>
        <translation>Загружая ключи заново, узел размещает их плотно. Если сборка поддерживает `activedefrag`, то же самое можно сделать без перезапуска.</translation>
    </message>
    <message>
        <source>A primary cannot save to disk</source>
        <translation>Мастер не может сохранить данные на диск</translation>
    </message>
    <message>
        <source>`MISCONF` for every write to one shard.</source>
        <translation>`MISCONF` при любой записи в один из шардов.</translation>
    </message>
    <message>
        <source>A’s disk stops taking files. After a failed save, a node refuses writes so that somebody notices.</source>
        <translation>На диск узла A больше не удаётся записывать файлы. После неудачного сохранения узел отклоняет запись, чтобы сбой заметили.</translation>
    </message>
    <message>
        <source>Mend the disk, here from the node’s menu, and send `BGSAVE`.</source>
        <translation>Восстановите работу диска (здесь — через меню узла) и отправьте `BGSAVE`.</translation>
    </message>
    <message>
        <source>Turning `stop-writes-on-bgsave-error` off would only have hidden it, until a restart lost the keys.</source>
        <translation>Выключение `stop-writes-on-bgsave-error` лишь скрывало бы сбой, пока ключи не пропали бы при перезапуске.</translation>
    </message>
    <message>
        <source>One primary saves nothing</source>
        <translation>Один мастер ничего не сохраняет</translation>
    </message>
    <message>
        <source>Nothing, until that primary restarts.</source>
        <translation>Никаких признаков, пока этот мастер не перезапустится.</translation>
    </message>
    <message>
        <source>Every node keeps an AOF, until someone turns it off on A to save time. If A now restarts quickly, it empties its replica too.</source>
        <translation>Все узлы ведут AOF, пока кто-то не выключает его на A ради экономии времени. Если теперь A быстро перезапустится, пустой станет и его реплика.</translation>
    </message>
    <message>
        <source>Turn `appendonly` on again.</source>
        <translation>Снова включите `appendonly`.</translation>
    </message>
    <message>
        <source>A replica’s files do not protect its primary: it replaces them with what the primary sends.</source>
        <translation>Файлы реплики не защищают данные мастера: она заменяет эти файлы тем, что он присылает.</translation>
    </message>
    <message>
        <source>One node has a different node timeout</source>
        <translation>На одном из узлов другой таймаут</translation>
    </message>
    <message>
        <source>Failovers take longer than they should.</source>
        <translation>Переключения занимают больше времени, чем должны.</translation>
    </message>
    <message>
        <source>B gets a `cluster-node-timeout` of 15 seconds, and the others keep 2. Whenever B must confirm a failure, they wait for it.</source>
        <translation>На B задают `cluster-node-timeout` в 15 секунд, а на остальных остаётся 2. Всякий раз, когда отказ должен подтвердить B, остальным приходится его ждать.</translation>
    </message>
    <message>
        <source>Give every node the same value.</source>
        <translation>Задайте на всех узлах одно и то же значение.</translation>
    </message>
    <message>
        <source>`CONFIG SET` changes one node until its next restart. Change the configuration files too.</source>
        <translation>`CONFIG SET` меняет настройку одного узла и только до его перезапуска. Измените и файлы конфигурации.</translation>
    </message>
    <message>
        <source>A function is loaded on one primary only</source>
        <translation>Функция загружена только на один мастер</translation>
    </message>
    <message>
        <source>`ERR Function not found` for some keys.</source>
        <translation>`ERR Function not found` для некоторых ключей.</translation>
    </message>
    <message>
        <source>A library is loaded on A. It reaches A’s replica, and no other shard.</source>
        <translation>Библиотеку загружают на A. Она попадает на его реплику, но не в другие шарды.</translation>
    </message>
    <message>
        <source>Copy the library to the other primaries.</source>
        <translation>Скопируйте библиотеку на остальные мастера.</translation>
    </message>
    <message>
        <source>Load functions on every primary, and again on each that you add.</source>
        <translation>Загружайте функции на каждый мастер, в том числе на каждый новый.</translation>
    </message>
    <message>
        <source>A replica restarts on another version</source>
        <translation>Реплика перезапускается на другой версии</translation>
    </message>
    <message>
        <source>Nothing, or a replica that cannot load its primary’s data.</source>
        <translation>Никаких признаков, либо реплика не может загрузить данные своего мастера.</translation>
    </message>
    <message>
        <source>A2 is restarted on an older server, which knows only the data format of Redis 7.0.</source>
        <translation>A2 перезапускают на более старой версии сервера, которая знает только формат данных Redis 7.0.</translation>
    </message>
    <message>
        <source>Restart the replica on the version that the others run.</source>
        <translation>Перезапустите реплику на той же версии, что и у остальных узлов.</translation>
    </message>
    <message>
        <source>Upgrade replicas first. A newer version loads older data, but not the other way round.</source>
        <translation>Сначала обновляйте реплики. Новая версия загружает данные старой, но не наоборот.</translation>
    </message>
    <message>
        <source>Force the failover, start the dead node again, and turn the setting off.</source>
        <translation>Выполните принудительное переключение, снова запустите отказавший узел и выключите эту настройку.</translation>
    </message>
    <message>
        <source>Only a replica that cannot sync still has the keys</source>
        <translation>Ключи остались только на реплике, которая не может синхронизироваться</translation>
    </message>
    <message>
        <source>A shard is empty, and its replica has `master_link_status:down`.</source>
        <translation>Шард пуст, а у его реплики `master_link_status:down`.</translation>
    </message>
    <message>
        <source>A restarts empty. A2 has a wrong `masterauth`, so it cannot copy that. Mending its password now would delete the last copy.</source>
        <translation>A перезапускается пустым. На реплике A2 задан неверный `masterauth`, поэтому она не может скопировать это состояние. Если исправить пароль сейчас, последняя копия ключей будет удалена.</translation>
    </message>
    <message>
        <source>Let the replica take over first, and only then correct its `masterauth`.</source>
        <translation>Сначала сделайте реплику мастером и только потом исправьте её `masterauth`.</translation>
    </message>
    <message>
        <source>Before you mend replication, compare the keys on both sides. A sync keeps only those of the primary.</source>
        <translation>Прежде чем восстанавливать репликацию, сравните ключи на обеих сторонах. После синхронизации останутся только ключи мастера.</translation>
    </message>
    <message>
        <source>Hot keys</source>
        <translation>Горячие ключи</translation>
    </message>
    <message>
        <source>Everyone reads one key</source>
        <translation>Все читают один ключ</translation>
    </message>
    <message>
        <source>One primary is busy, although the keys are spread evenly.</source>
        <translation>Один мастер перегружен, хотя ключи распределены равномерно.</translation>
    </message>
    <message>
        <source>Most requests read `product:1`. A key is on one primary, so that primary serves them all. Press “Name the key” on the finding.</source>
        <translation>Большинство запросов читает `product:1`. Ключ лежит на одном мастере, поэтому все они достаются ему. Нажмите «Найти ключ» на карточке вывода.</translation>
    </message>
    <message>
        <source>No move of slots can help. The clients must cache the value, so start a load that no longer asks for it so often.</source>
        <translation>Перенос слотов не поможет. Клиенты должны кешировать значение, поэтому запустите нагрузку, которая запрашивает его реже.</translation>
    </message>
    <message>
        <source>With a cache in each client, the key is read only now and then, and the primaries share the load again.</source>
        <translation>С кешем в каждом клиенте ключ читают лишь изредка, и мастера снова делят нагрузку.</translation>
    </message>
    <message>
        <source>Everyone writes one key</source>
        <translation>Все пишут в один ключ</translation>
    </message>
    <message>
        <source>One primary is busy with writes, which no cache can take.</source>
        <translation>Один мастер перегружен записью, и кеш тут не поможет.</translation>
    </message>
    <message>
        <source>Most requests write `views:1`. Every write must reach the primary that owns the key. Press “Name the key” on the finding.</source>
        <translation>Большинство запросов пишет в `views:1`. Каждая запись должна дойти до мастера, который владеет ключом. Нажмите «Найти ключ» на карточке вывода.</translation>
    </message>
    <message>
        <source>Split the counter. Start a load that writes any of many keys in its place.</source>
        <translation>Разбейте счётчик на части. Запустите нагрузку, которая пишет не в один ключ, а в любой из множества.</translation>
    </message>
    <message>
        <source>Each client now writes one of many keys, and a reader adds them up. Those keys are in different slots, so all primaries share the writes.</source>
        <translation>Теперь каждый клиент пишет в один из множества ключей, а при чтении их значения складываются. Эти ключи лежат в разных слотах, поэтому запись распределяется по всем мастерам.</translation>
    </message>
    <message>
        <source>One key tips a primary over</source>
        <translation>Один ключ перегружает мастер</translation>
    </message>
    <message>
        <source>A key has over a quarter of all requests, and its primary has a full share of the rest too.</source>
        <translation>На один ключ приходится больше четверти всех запросов, а его мастер получает ещё и свою долю остальных.</translation>
    </message>
    <message>
        <source>Over a quarter of the requests read `product:1`. One primary could serve those, if it had little else to do. Press “Name the key” on the finding.</source>
        <translation>Больше четверти запросов читает `product:1`. Один мастер справился бы с ними, если бы другой работы у него почти не было. Нажмите «Найти ключ» на карточке вывода.</translation>
    </message>
    <message>
        <source>Balance the primaries by requests, with the button of the finding.</source>
        <translation>Выполните балансировку по запросам: нажмите кнопку на карточке вывода.</translation>
    </message>
    <message>
        <source>The key is as hot as before. Its primary gave most of its other slots away, so each primary now serves about a third of the requests.</source>
        <translation>Ключ остался таким же горячим. Его мастер отдал большую часть остальных слотов, и теперь каждый мастер обслуживает около трети запросов.</translation>
    </message>
    <message>
        <source>2 KiB</source>
        <translation>2 КиБ</translation>
    </message>
    <message>
        <source>8 KiB</source>
        <translation>8 КиБ</translation>
    </message>
    <message>
        <source>64 KiB</source>
        <translation>64 КиБ</translation>
    </message>
    <message>
        <source>Every node is a cache of 16 MiB. A new kind of key has the tag `{shop}`, so all of them go to A.</source>
        <translation>Каждый узел — кеш на 16 МиБ. У ключей нового вида есть тег `{shop}`, поэтому все они попадают на A.</translation>
    </message>
    <message>
        <source>The errors stopped by themselves</source>
        <translation>Ошибки прекратились сами</translation>
    </message>
    <message>
        <source>Some writes fail</source>
        <translation>Запись проходит не всегда</translation>
    </message>
    <message>
        <source>The shop’s keys behave oddly</source>
        <translation>Ключи магазина ведут себя странно</translation>
    </message>
    <message>
        <source>Reads work, and writes do not</source>
        <translation>Чтение работает, а запись нет</translation>
    </message>
    <message>
        <source>One node refuses new data</source>
        <translation>Один узел не принимает новые данные</translation>
    </message>
    <message>
        <source>No complaints so far</source>
        <translation>Пока никто не жалуется</translation>
    </message>
    <message>
        <source>A report shows old figures</source>
        <translation>В отчёте старые цифры</translation>
    </message>
    <message>
        <source>Every node runs, and nothing works</source>
        <translation>Все узлы запущены, но ничего не работает</translation>
    </message>
    <message>
        <source>The outage does not end</source>
        <translation>Простой не заканчивается</translation>
    </message>
    <message>
        <source>Every request fails</source>
        <translation>Ни один запрос не проходит</translation>
    </message>
    <message>
        <source>First look</source>
        <translation>Первое знакомство</translation>
    </message>
    <message>
        <source>Dividing the data</source>
        <translation>Как делить данные</translation>
    </message>
    <message>
        <source>Slots and nodes</source>
        <translation>Слоты и узлы</translation>
    </message>
    <message>
        <source>Commands with several keys</source>
        <translation>Команды с несколькими ключами</translation>
    </message>
    <message>
        <source>Growing and shrinking</source>
        <translation>Расширение и сокращение</translation>
    </message>
    <message>
        <source>Surviving failures</source>
        <translation>Как пережить отказ</translation>
    </message>
    <message>
        <source>In production</source>
        <translation>В эксплуатации</translation>
    </message>
    <message>
        <source>Something is wrong with this cluster, and slotlab’s findings are hidden. Look at the nodes, and ask them in the console. `CLUSTER INFO`, `CLUSTER NODES` and `INFO` are good first commands.</source>
        <translation>С этим кластером что-то не так, а выводы slotlab скрыты. Посмотрите на узлы и расспросите их через консоль. Начать удобно с команд `CLUSTER INFO`, `CLUSTER NODES` и `INFO`.</translation>
    </message>
    <message>
        <source>What has happened?</source>
        <translation>Что случилось?</translation>
    </message>
    <message>
        <source>If that were the cause, you would see this:</source>
        <translation>Будь причина в этом, вы увидели бы вот что:</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>Восстановим кластер</translation>
    </message>
    <message>
        <source>Make the cluster healthy again, and lose no key. Use the console and the menu of each node.</source>
        <translation>Восстановите кластер, не потеряв ни одного ключа. Пользуйтесь консолью и меню узлов.</translation>
    </message>
    <message>
        <source>The lab starts broken. Find the cause, and repair it. Ask for a hint if you need one.</source>
        <translation>Стенд запускается неисправным. Найдите и устраните причину. Если нужно, возьмите подсказку.</translation>
    </message>
    <message>
        <source>See a refused command, an overloaded node, a move of data and a failover, on six real servers.</source>
        <translation>Отклонённая команда, перегруженный узел, перенос данных и переключение на реплику — на шести настоящих серверах.</translation>
    </message>
    <message>
        <source>Redis stores values under names, called **keys**. Six Redis servers, called **nodes**, are running on this machine. Three are **primaries**, which divide the data among them. Each primary has a **replica**, which keeps a copy.</source>
        <translation>Redis хранит значения под именами, которые называются **ключами**. На этой машине запущено шесть серверов Redis — **узлов**. Три из них — **мастера**: они делят данные между собой. У каждого мастера есть **реплика**, которая хранит копию.</translation>
    </message>
    <message>
        <source>Each card is one primary. Its cells are its **slots**: the groups into which the keys are divided.</source>
        <translation>Каждая карточка — это один мастер. Ячейки на ней — его **слоты**, то есть группы, на которые делятся ключи.</translation>
    </message>
    <message>
        <source>The node refused the whole command. The usual remedy is a **hash tag**: keys with the same text in braces share a slot.</source>
        <translation>Узел отклонил команду целиком. Обычно помогает **хеш-тег**: ключи с одинаковым текстом в фигурных скобках попадают в один слот.</translation>
    </message>
    <message>
        <source>`MSET` writes several keys at once. In a cluster, all keys of a command must be in one slot, and these two are not.</source>
        <translation>`MSET` записывает сразу несколько ключей. В кластере все ключи команды должны быть в одном слоте, а эти два — в разных.</translation>
    </message>
    <message>
        <source>All those orders are in one slot, so A holds most of the data. On your own cluster, the Keys page finds such a tag for you.</source>
        <translation>Все эти заказы попали в один слот, поэтому почти все данные лежат на A. В вашем кластере такой тег найдёт страница «Ключи».</translation>
    </message>
    <message>
        <source>A shop does not want to see that error again, so it gives all its orders the same tag, `{shop}`. Press **Run it** to write 30,000 of them.</source>
        <translation>Магазин не хочет больше видеть эту ошибку и даёт всем заказам один тег, `{shop}`. Нажмите **Выполнить**, чтобы записать 30&#xa0;000 заказов.</translation>
    </message>
    <message>
        <source>Move some slots</source>
        <translation>Перенесём слоты</translation>
    </message>
    <message>
        <source>You can do that yourself: drag across a map to select slots, and drop them on another card.</source>
        <translation>Это можно сделать и самим: выделите слоты мышью на карте и перетащите их на другую карточку.</translation>
    </message>
    <message>
        <source>Slots can move from one node to another while the cluster runs. Here 4,000 of them go from B to C.</source>
        <translation>Слоты можно переносить с узла на узел, не останавливая кластер. Сейчас 4000 слотов перейдут с B на C.</translation>
    </message>
    <message>
        <source>That was a real election, called a **failover**. The timeline below the cards rewinds to any moment of it. The Lessons page explains all of this from the start.</source>
        <translation>Это были настоящие выборы, а такая замена называется **переключением**. Шкала времени под карточками позволяет вернуться к любому его моменту. На странице «Уроки» всё это объясняется с самого начала.</translation>
    </message>
    <message>
        <source>**Run it** kills A. The whole cluster stops for a moment, until the other primaries elect A’s replica, A2, in its place.</source>
        <translation>Кнопка **Выполнить** убьёт A. Весь кластер ненадолго остановится, пока остальные мастера не изберут на место A его реплику A2.</translation>
    </message>
    <message>
        <source>Why divide the data</source>
        <translation>Зачем делить данные</translation>
    </message>
    <message>
        <source>One server has limited memory and speed. See what several servers give you, and what they cost.</source>
        <translation>Память и скорость одного сервера ограничены. Посмотрите, что дают несколько серверов и чем за это приходится платить.</translation>
    </message>
    <message>
        <source>When one server is not enough</source>
        <translation>Когда одного сервера мало</translation>
    </message>
    <message>
        <source>A program now writes 30,000 keys to this cluster. How many of them will A hold?</source>
        <translation>Сейчас программа запишет в этот кластер 30&#xa0;000 ключей. Сколько из них окажется на A?</translation>
    </message>
    <message>
        <source>Each key is on exactly one of the three. Dividing the keys like this is called **partitioning**. Each node needs a third of the memory, and gets a third of the requests.</source>
        <translation>Каждый ключ лежит ровно на одном из трёх узлов. Такое деление ключей называется **партиционированием**. Каждому узлу нужна треть памяти и достаётся треть запросов.</translation>
    </message>
    <message>
        <source>Redis stores values under names, called **keys**, and keeps them all in memory. When the data outgrows one machine, you need several.</source>
        <translation>Redis хранит значения под именами, которые называются **ключами**, и держит их все в памяти. Когда данные перестают помещаться на одной машине, нужно несколько.</translation>
    </message>
    <message>
        <source>A **cluster** is a group of Redis servers that work as one. Each server is a **node**. The cards show three nodes, A, B and C, which are running on this machine.</source>
        <translation>**Кластер** — это группа серверов Redis, которые работают как одно целое. Каждый сервер в ней называется **узлом**. На карточках — три узла, A, B и C, запущенные на этой машине.</translation>
    </message>
    <message>
        <source>Ask the class what else runs out on one machine. Redis runs its commands on one core, and the network card has a limit too.</source>
        <translation>Спросите у группы, чего ещё может не хватить на одной машине. Redis выполняет команды на одном ядре, да и у сетевой карты есть предел.</translation>
    </message>
    <message>
        <source>All 30,000</source>
        <translation>Все 30&#xa0;000</translation>
    </message>
    <message>
        <source>Then every node would need room for everything, and three nodes could hold no more than one.</source>
        <translation>Тогда каждому узлу понадобилось бы место для всех данных, и три узла вместили бы не больше, чем один.</translation>
    </message>
    <message>
        <source>A cluster has no node that only directs traffic. Each of these three stores data.</source>
        <translation>В кластере нет узла, который только направляет запросы. Данные хранит каждый из трёх.</translation>
    </message>
    <message>
        <source>Your first key</source>
        <translation>Ваш первый ключ</translation>
    </message>
    <message>
        <source>Store the value `hello` under the key `greeting`.</source>
        <translation>Сохраните значение `hello` под ключом `greeting`.</translation>
    </message>
    <message>
        <source>In the console, the letter before `&gt;` is the node that took the key. You did not choose that node: the key’s name decides it.</source>
        <translation>Буква перед `&gt;` в консоли — это узел, который принял ключ. Вы его не выбирали: узел определяется по имени ключа.</translation>
    </message>
    <message>
        <source>The console at the bottom sends commands to the cluster. `SET` stores a value under a key, and `GET` reads it back. For example, `SET color red` stores `red` under the key `color`.</source>
        <translation>Консоль внизу отправляет команды кластеру. `SET` сохраняет значение под ключом, а `GET` читает его. Например, `SET color red` сохраняет `red` под ключом `color`.</translation>
    </message>
    <message>
        <source>Click the input line at the bottom, type the command, and press Enter.</source>
        <translation>Щёлкните строку ввода внизу, наберите команду и нажмите Enter.</translation>
    </message>
    <message>
        <source>Capital letters matter in keys and values. `(nil)` means that the key does not exist yet.</source>
        <translation>В ключах и значениях важен регистр букв. `(nil)` означает, что ключа пока нет.</translation>
    </message>
    <message>
        <source>Two keys in one command</source>
        <translation>Два ключа в одной команде</translation>
    </message>
    <message>
        <source>What does this `MGET` answer?</source>
        <translation>Что вернёт эта команда `MGET`?</translation>
    </message>
    <message>
        <source>This is the first cost of partitioning: keys on different nodes cannot be used in one command. The error speaks of slots, which lesson 4 explains.</source>
        <translation>Это первая плата за партиционирование: ключи с разных узлов нельзя использовать в одной команде. В ошибке упомянуты слоты — о них расскажет урок 4.</translation>
    </message>
    <message>
        <source>`MGET` reads several keys at once. The key `user:1` is on B, and `user:3` is on A.</source>
        <translation>`MGET` читает сразу несколько ключей. Ключ `user:1` лежит на B, а `user:3` — на A.</translation>
    </message>
    <message>
        <source>A node answers only from its own memory. It never fetches a key from another node.</source>
        <translation>Узел отвечает только тем, что есть в его памяти. За ключом к другому узлу он не обращается.</translation>
    </message>
    <message>
        <source>One value only</source>
        <translation>Только одно значение</translation>
    </message>
    <message>
        <source>Redis runs a command completely or not at all.</source>
        <translation>Redis выполняет команду целиком или не выполняет вовсе.</translation>
    </message>
    <message>
        <source>Making a backup</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>How many such files do you need to restore this cluster?</source>
        <translation>Сколько таких файлов нужно, чтобы восстановить этот кластер?</translation>
    </message>
    <message>
        <source>This is the second cost: each node has its own files, which you must back up. They are written at slightly different moments.</source>
        <translation>Это вторая плата: у каждого узла свои файлы, и копировать нужно их все. Записываются они не совсем одновременно.</translation>
    </message>
    <message>
        <source>`SAVE` makes a server write its keys to a file on its disk.</source>
        <translation>По команде `SAVE` сервер записывает свои ключи в файл на своём диске.</translation>
    </message>
    <message>
        <source>The same holds for the append-only file, which logs every write. Disk alarms are per node too.</source>
        <translation>То же относится к файлу AOF, куда заносится каждая запись. За дисками тоже приходится следить на каждом узле.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Три</translation>
    </message>
    <message>
        <source>No node has all the keys, so no node can write them all.</source>
        <translation>Ни на одном узле нет всех ключей, поэтому ни один не может записать их все.</translation>
    </message>
    <message>
        <source>A fourth node</source>
        <translation>Четвёртый узел</translation>
    </message>
    <message>
        <source>Press **Add node**, and choose the first item, a primary. That is a node that stores its own share of the keys. Then press **Rebalance**.</source>
        <translation>Нажмите **Добавить узел** и выберите первый пункт — мастер. Так называется узел, который хранит свою долю ключей. Затем нажмите **Балансировка**.</translation>
    </message>
    <message>
        <source>This is the third cost: growing means moving data. Redis Cluster can do it while it serves requests.</source>
        <translation>Это третья плата: чтобы расти, приходится переносить данные. Redis Cluster умеет делать это, продолжая обслуживать запросы.</translation>
    </message>
    <message>
        <source>The data keeps growing, so you add a node. It starts empty, and helps only once some keys have moved to it. To **rebalance** is to move keys until all nodes have equal shares.</source>
        <translation>Данных всё больше, и вы добавляете узел. Сначала он пуст, и польза от него появится, лишь когда на него перенесут часть ключей. **Балансировка** — это перенос ключей, после которого у всех узлов равные доли.</translation>
    </message>
    <message>
        <source>Both buttons are at the top right. Wait for the card D before you press the second.</source>
        <translation>Обе кнопки справа вверху. Прежде чем нажать вторую, дождитесь карточки D.</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>A cluster divides its keys among nodes, so it has more memory and speed than one server.</source>
        <translation>Кластер делит ключи между узлами, поэтому памяти и скорости у него больше, чем у одного сервера.</translation>
    </message>
    <message>
        <source>A command cannot use keys that are on different nodes.</source>
        <translation>В одной команде нельзя использовать ключи с разных узлов.</translation>
    </message>
    <message>
        <source>Each node needs its own backup, and a new node needs keys moved to it.</source>
        <translation>Каждому узлу нужна своя резервная копия, а на новый узел нужно перенести ключи.</translation>
    </message>
    <message>
        <source>Dividing by ranges</source>
        <translation>Деление по диапазонам</translation>
    </message>
    <message>
        <source>Which server should get which key? Try the simplest rule, and find its faults.</source>
        <translation>Какой ключ на какой сервер отправить? Попробуйте самое простое правило и найдите его недостатки.</translation>
    </message>
    <message>
        <source>Which server gets which key?</source>
        <translation>Какой ключ на какой сервер?</translation>
    </message>
    <message>
        <source>The 40,000 users are divided evenly. But every client needs the latest copy of the table.</source>
        <translation>40&#xa0;000 пользователей распределены поровну. Но каждому клиенту нужна свежая копия таблицы.</translation>
    </message>
    <message>
        <source>A program that uses Redis is a **client**. With several servers, it needs a rule that says where each key is.</source>
        <translation>Программа, которая пользуется Redis, называется **клиентом**. Когда серверов несколько, ей нужно правило, по которому можно найти любой ключ.</translation>
    </message>
    <message>
        <source>The simplest rule is a table of ranges: users 1 to 10,000 are on the server R0, the next 10,000 on R1, and so on. R0 to R3 are plain servers that know nothing of each other. Look at the first card, **Ranges**: the dots are a sample of the keys, coloured by their servers. The other cards are for the next lesson.</source>
        <translation>Самое простое правило — таблица диапазонов: пользователи с 1 по 10&#xa0;000 лежат на сервере R0, следующие 10&#xa0;000 — на R1 и так далее. R0–R3 — обычные серверы, которые ничего не знают друг о друге. Посмотрите на первую карточку, **Диапазоны**: точки — это выборка ключей, а цвет точки обозначает сервер. Остальные карточки понадобятся в следующем уроке.</translation>
    </message>
    <message>
        <source>An outdated table</source>
        <translation>Устаревшая таблица</translation>
    </message>
    <message>
        <source>The reply `(nil)` means “no such key”. The client gets a wrong answer and no error. It believes that the user does not exist.</source>
        <translation>Ответ `(nil)` означает «такого ключа нет». Клиент получает не ошибку, а неверный ответ, и считает, что пользователя не существует.</translation>
    </message>
    <message>
        <source>One client has an old table, and asks R0 for user 15,000. That user is on R1.</source>
        <translation>У одного клиента старая таблица, и он запрашивает пользователя 15&#xa0;000 у R0. А этот пользователь лежит на R1.</translation>
    </message>
    <message>
        <source>The user’s value</source>
        <translation>Данные пользователя</translation>
    </message>
    <message>
        <source>R0 does not know that R1 exists, so it cannot fetch anything from there.</source>
        <translation>R0 не знает о существовании R1, поэтому ничего не может у него получить.</translation>
    </message>
    <message>
        <source>Only the clients have the table. R0 knows nothing about other servers.</source>
        <translation>Таблица есть только у клиентов. R0 ничего не знает о других серверах.</translation>
    </message>
    <message>
        <source>That there is no such key</source>
        <translation>Что такого ключа нет</translation>
    </message>
    <message>
        <source>New users sign up</source>
        <translation>Приходят новые пользователи</translation>
    </message>
    <message>
        <source>Which servers get them?</source>
        <translation>На какие серверы они попадут?</translation>
    </message>
    <message>
        <source>The last range gets every new key. New users are often the most active, so that server also does most of the work.</source>
        <translation>Все новые ключи попадают в последний диапазон. Новые пользователи часто самые активные, так что этому серверу достаётся и основная работа.</translation>
    </message>
    <message>
        <source>Each new user gets the next number. Now 10,000 more sign up, and the table stays as it is.</source>
        <translation>Каждый новый пользователь получает следующий номер. Сейчас зарегистрируются ещё 10&#xa0;000, а таблица останется прежней.</translation>
    </message>
    <message>
        <source>The same happens with any key that grows with time, such as an order number or a date.</source>
        <translation>То же происходит с любым ключом, который растёт со временем, например с номером заказа или датой.</translation>
    </message>
    <message>
        <source>All four, evenly</source>
        <translation>На все четыре поровну</translation>
    </message>
    <message>
        <source>The table looks only at the number, and all the new numbers are above 40,000.</source>
        <translation>Таблица учитывает только номер, а все новые номера больше 40&#xa0;000.</translation>
    </message>
    <message>
        <source>Only R3</source>
        <translation>Только на R3</translation>
    </message>
    <message>
        <source>Only R0</source>
        <translation>Только на R0</translation>
    </message>
    <message>
        <source>R0 has the lowest numbers, and new users get the highest.</source>
        <translation>На R0 лежат самые маленькие номера, а новые пользователи получают самые большие.</translation>
    </message>
    <message>
        <source>Set the slider **Nodes after** to 5, and look at the card **Ranges**.</source>
        <translation>Поставьте ползунок **Узлов после** на 5 и посмотрите на карточку **Диапазоны**.</translation>
    </message>
    <message>
        <source>Every boundary shifts, so half of the keys move. The new server needs only a fifth of them.</source>
        <translation>Сдвигаются все границы, поэтому переезжает половина ключей. А новому серверу нужна лишь пятая часть.</translation>
    </message>
    <message>
        <source>You buy another server, and cut the ranges again so that they are equal. A key that has to move to another server is drawn as a large dot.</source>
        <translation>Вы покупаете ещё один сервер и заново делите диапазоны поровну. Ключ, который придётся перенести на другой сервер, показан крупной точкой.</translation>
    </message>
    <message>
        <source>The slider is above the cards. Click it, and press the right arrow key.</source>
        <translation>Ползунок находится над карточками. Щёлкните его и нажмите клавишу со стрелкой вправо.</translation>
    </message>
    <message>
        <source>Would more servers help?</source>
        <translation>А если серверов будет больше?</translation>
    </message>
    <message>
        <source>Raise **Nodes after** to 10 or more, and watch that column in the row **Ranges**.</source>
        <translation>Увеличьте **Узлов после** до 10 или больше и следите за этим столбцом в строке **Диапазоны**.</translation>
    </message>
    <message>
        <source>It stays at 100%. However many servers you buy, one of them gets all the new keys.</source>
        <translation>Там по-прежнему 100%. Сколько бы серверов вы ни купили, все новые ключи достаются одному.</translation>
    </message>
    <message>
        <source>The column **Newest keys** in the table shows how many of the latest users go to one single server.</source>
        <translation>Столбец **Новейшие ключи** в таблице показывает, какая доля последних пользователей попадает на один и тот же сервер.</translation>
    </message>
    <message>
        <source>With ranges, every client needs an up-to-date table.</source>
        <translation>При делении по диапазонам каждому клиенту нужна актуальная таблица.</translation>
    </message>
    <message>
        <source>Keys that grow with time all go to the last server.</source>
        <translation>Все ключи, которые растут со временем, попадают на последний сервер.</translation>
    </message>
    <message>
        <source>Adding a server moves far more keys than that server needs.</source>
        <translation>При добавлении сервера переносится гораздо больше ключей, чем ему нужно.</translation>
    </message>
    <message>
        <source>Dividing by hashing</source>
        <translation>Деление по хешу</translation>
    </message>
    <message>
        <source>Spread the keys evenly with no table, and keep most of them in place when a server is added.</source>
        <translation>Распределите ключи равномерно без всякой таблицы, и так, чтобы при добавлении сервера большинство осталось на месте.</translation>
    </message>
    <message>
        <source>Arithmetic in place of a table</source>
        <translation>Арифметика вместо таблицы</translation>
    </message>
    <message>
        <source>The hash of the key `foobar` is 2666930069. Which of the four servers gets it?</source>
        <translation>Хеш ключа `foobar` равен 2666930069. На какой из четырёх серверов он попадёт?</translation>
    </message>
    <message>
        <source>Every client can work this out by itself. Type any key into **Follow one key** to see its server.</source>
        <translation>Любой клиент может вычислить это сам. Введите любой ключ в поле **Проследить ключ**, и вы увидите его сервер.</translation>
    </message>
    <message>
        <source>Ranges send all new keys to one server. We need a rule that scatters them.</source>
        <translation>Диапазоны отправляют все новые ключи на один сервер. Нужно правило, которое разбросает их по разным.</translation>
    </message>
    <message>
        <source>A **hash function** turns any key into a number that looks random, and is the same every time. Divide that number by the number of servers, and the remainder names the server. Taking the remainder is called **modulo**.</source>
        <translation>**Хеш-функция** превращает любой ключ в число, которое выглядит случайным, но каждый раз получается одним и тем же. Разделите это число на количество серверов, и остаток укажет сервер. Остаток от деления называют также значением **по модулю**.</translation>
    </message>
    <message>
        <source>That is for a remainder of 0. An odd number does not divide evenly by 4.</source>
        <translation>Для этого нужен остаток 0. Нечётное число не делится на 4 без остатка.</translation>
    </message>
    <message>
        <source>That is for a remainder of 2. The last two digits decide it, and 69 is 17 × 4 + 1.</source>
        <translation>Для этого нужен остаток 2. Всё решают две последние цифры, а 69 = 17 × 4 + 1.</translation>
    </message>
    <message>
        <source>R3</source>
        <translation>R3</translation>
    </message>
    <message>
        <source>That is for a remainder of 3. The last two digits decide it, and 69 is 17 × 4 + 1.</source>
        <translation>Для этого нужен остаток 3. Всё решают две последние цифры, а 69 = 17 × 4 + 1.</translation>
    </message>
    <message>
        <source>The same 40,000 users</source>
        <translation>Те же 40&#xa0;000 пользователей</translation>
    </message>
    <message>
        <source>The colours are mixed. Neighbouring users go to different servers, so the newest keys are spread too.</source>
        <translation>Цвета перемешаны. Соседние пользователи попадают на разные серверы, поэтому и новейшие ключи распределены.</translation>
    </message>
    <message>
        <source>The client writes its users to the four servers by this rule. Look at the second card, **Hash modulo N**.</source>
        <translation>По этому правилу клиент записывает пользователей на четыре сервера. Посмотрите на вторую карточку, **Хеш по модулю N**.</translation>
    </message>
    <message>
        <source>How many of the 40,000 users can the client no longer find?</source>
        <translation>Сколько пользователей из 40&#xa0;000 клиент больше не найдёт?</translation>
    </message>
    <message>
        <source>A key keeps its server only if dividing by 4 and by 5 leave the same remainder. That is true for one key in five.</source>
        <translation>Сервер ключа не меняется, только если остатки от деления на 4 и на 5 совпадают. Так бывает у одного ключа из пяти.</translation>
    </message>
    <message>
        <source>You add R4, and the client now divides by 5. Nobody has moved any key yet.</source>
        <translation>Вы добавляете R4, и теперь клиент делит на 5. Ключи пока никто не переносил.</translation>
    </message>
    <message>
        <source>For a cache, this means that nearly every request goes to the database at once. For stored data, it is an outage.</source>
        <translation>Для кеша это значит, что почти все запросы разом уйдут в базу данных. Для хранилища это простой.</translation>
    </message>
    <message>
        <source>The keys stay where they were, but the client now looks for them by another rule.</source>
        <translation>Ключи лежат на прежних местах, но клиент теперь ищет их по другому правилу.</translation>
    </message>
    <message>
        <source>About 8,000</source>
        <translation>Около 8000</translation>
    </message>
    <message>
        <source>That is only the new server’s share. Most of the other keys get a new remainder too.</source>
        <translation>Это лишь доля нового сервера. У большинства других ключей остаток тоже изменится.</translation>
    </message>
    <message>
        <source>About 32,000</source>
        <translation>Около 32&#xa0;000</translation>
    </message>
    <message>
        <source>Is there a better number?</source>
        <translation>Есть ли число удачнее?</translation>
    </message>
    <message>
        <source>Leave **Nodes before** at 4. Find a larger number for **Nodes after** at which **Hash modulo N** moves only half of the keys.</source>
        <translation>Оставьте **Узлов до** равным 4. Подберите для **Узлов после** число побольше, при котором **Хеш по модулю N** переносит только половину ключей.</translation>
    </message>
    <message>
        <source>Only doubling is that cheap. But you rarely want to buy twice as many servers.</source>
        <translation>Так дёшево обходится только удвоение. Но покупать вдвое больше серверов нужно редко.</translation>
    </message>
    <message>
        <source>How many keys move depends on the two numbers of servers.</source>
        <translation>Сколько ключей придётся перенести, зависит от того, сколько серверов было и сколько стало.</translation>
    </message>
    <message>
        <source>Try a multiple of 4.</source>
        <translation>Попробуйте число, кратное 4.</translation>
    </message>
    <message>
        <source>The hash ring</source>
        <translation>Хеш-кольцо</translation>
    </message>
    <message>
        <source>Set **Nodes after** to 5 again, and compare the last three cards with the second.</source>
        <translation>Снова поставьте **Узлов после** на 5 и сравните три последние карточки со второй.</translation>
    </message>
    <message>
        <source>Those three move about a fifth of the keys, which is just what the new server needs. Redis Cluster uses slots.</source>
        <translation>Эти три способа переносят примерно пятую часть ключей — как раз столько, сколько нужно новому серверу. Redis Cluster использует слоты.</translation>
    </message>
    <message>
        <source>A **hash ring** bends the hash numbers into a circle. Each server owns many short arcs of it, and a key belongs to the arc that it falls on. A new server takes over some arcs, and all other keys stay.</source>
        <translation>**Хеш-кольцо** замыкает значения хеша в окружность. Каждому серверу принадлежит много коротких дуг, а ключ относится к той дуге, на которую попал. Новый сервер забирает часть дуг, а все остальные ключи остаются на месте.</translation>
    </message>
    <message>
        <source>**Presharding** and **Slots** have the same idea: keys go into fixed groups, and only the owners of the groups change.</source>
        <translation>**Прешардинг** и **Слоты** основаны на той же идее: ключи делятся на постоянные группы, а меняются только владельцы групп.</translation>
    </message>
    <message>
        <source>A hash spreads keys evenly, and needs no table of ranges.</source>
        <translation>Хеш распределяет ключи равномерно, и таблица диапазонов не нужна.</translation>
    </message>
    <message>
        <source>With hash modulo N, a change in the number of servers moves most keys.</source>
        <translation>С хешем по модулю N при изменении числа серверов переезжает большинство ключей.</translation>
    </message>
    <message>
        <source>A ring or a fixed set of groups moves only the keys that the new server needs.</source>
        <translation>С кольцом или постоянным набором групп переезжают только ключи, нужные новому серверу.</translation>
    </message>
    <message>
        <source>Learn why Redis Cluster puts slots between keys and nodes, and how a key’s name decides its slot.</source>
        <translation>Узнайте, зачем в Redis Cluster между ключами и узлами есть слоты и как имя ключа определяет его слот.</translation>
    </message>
    <message>
        <source>Why slots exist</source>
        <translation>Зачем нужны слоты</translation>
    </message>
    <message>
        <source>A fourth node joins, and takes its share of the data. What changes?</source>
        <translation>В кластер входит четвёртый узел и забирает свою долю данных. Что изменится?</translation>
    </message>
    <message>
        <source>A key never changes its slot. Only the short list of who owns which slots changes, and every node and client can keep a copy of that.</source>
        <translation>Слот ключа не меняется никогда. Меняется лишь короткий список, где указано, кто какими слотами владеет, а его копию может хранить каждый узел и каждый клиент.</translation>
    </message>
    <message>
        <source>If keys were hashed straight to nodes, every new node would change the place of most keys. A list with the node of every key would be far too long.</source>
        <translation>Если бы хеш ключа указывал прямо на узел, с каждым новым узлом большинство ключей меняло бы место. А список с узлом для каждого ключа был бы слишком длинным.</translation>
    </message>
    <message>
        <source>So Redis Cluster hashes each key into one of 16,384 fixed groups, called **slots**. Each slot has one owner. On the cards, each cell is a slot.</source>
        <translation>Поэтому Redis Cluster по хешу относит каждый ключ к одной из 16&#xa0;384 постоянных групп — **слотов**. У каждого слота один владелец. Каждая ячейка на карточках — это слот.</translation>
    </message>
    <message>
        <source>Compare it with postcodes: letters are sorted by postcode, and a postcode can be given to another post office.</source>
        <translation>Сравните с почтовыми индексами: письма сортируют по индексу, а сам индекс можно передать другому отделению.</translation>
    </message>
    <message>
        <source>The owners of some slots</source>
        <translation>Владельцы части слотов</translation>
    </message>
    <message>
        <source>The slots of some keys</source>
        <translation>Слоты некоторых ключей</translation>
    </message>
    <message>
        <source>A key’s slot depends only on its name. It is the same in every cluster, whatever its size.</source>
        <translation>Слот ключа зависит только от его имени. Он один и тот же в кластере любого размера.</translation>
    </message>
    <message>
        <source>The total number of slots</source>
        <translation>Общее количество слотов</translation>
    </message>
    <message>
        <source>It is always 16,384. If it changed, most keys would move, as with hash modulo N.</source>
        <translation>Их всегда 16&#xa0;384. Если бы это число менялось, переезжало бы большинство ключей, как с хешем по модулю N.</translation>
    </message>
    <message>
        <source>Find a key’s slot</source>
        <translation>Найдём слот ключа</translation>
    </message>
    <message>
        <source>In the console, ask for the slot of the key `mykey`.</source>
        <translation>Узнайте в консоли слот ключа `mykey`.</translation>
    </message>
    <message>
        <source>C owns that slot. To see its cell, type `mykey` into the search field above the cards.</source>
        <translation>Этим слотом владеет C. Чтобы увидеть его ячейку, введите `mykey` в поле поиска над карточками.</translation>
    </message>
    <message>
        <source>The slot is the key’s hash modulo 16,384. The hash function is called CRC-16. Any node works it out if you send `CLUSTER KEYSLOT` and then the key.</source>
        <translation>Слот — это хеш ключа по модулю 16&#xa0;384. Хеш-функция называется CRC-16. Любой узел вычислит слот, если отправить ему `CLUSTER KEYSLOT` и следом ключ.</translation>
    </message>
    <message>
        <source>The command has three words. The key does not have to exist.</source>
        <translation>В команде три слова. Существовать ключ не обязан.</translation>
    </message>
    <message>
        <source>Braces in a key</source>
        <translation>Фигурные скобки в ключе</translation>
    </message>
    <message>
        <source>Which key is in the same slot as `cart:{ann}`?</source>
        <translation>Какой ключ лежит в том же слоте, что и `cart:{ann}`?</translation>
    </message>
    <message>
        <source>Keys with the same hash tag share a slot, so they are always on the same node. A slot can hold any number of keys.</source>
        <translation>Ключи с одинаковым хеш-тегом попадают в один слот, а значит, всегда лежат на одном узле. Ключей в слоте может быть сколько угодно.</translation>
    </message>
    <message>
        <source>If a key has a part in braces, only that part is hashed. It is called the **hash tag**.</source>
        <translation>Если часть ключа взята в фигурные скобки, хешируется только она. Эта часть называется **хеш-тегом**.</translation>
    </message>
    <message>
        <source>`cart:{bob}`</source>
        <translation>`cart:{bob}`</translation>
    </message>
    <message>
        <source>The text outside the braces is ignored, and `bob` hashes differently from `ann`.</source>
        <translation>Текст вне скобок не учитывается, а хеши у `bob` и `ann` разные.</translation>
    </message>
    <message>
        <source>`cart:ann`</source>
        <translation>`cart:ann`</translation>
    </message>
    <message>
        <source>This key has no braces, so all of it is hashed.</source>
        <translation>В этом ключе нет скобок, поэтому он хешируется целиком.</translation>
    </message>
    <message>
        <source>`name:{ann}`</source>
        <translation>`name:{ann}`</translation>
    </message>
    <message>
        <source>Keep two keys together</source>
        <translation>Положим два ключа рядом</translation>
    </message>
    <message>
        <source>Use `SET` to write two keys that have `bob` in their names, and that share a slot.</source>
        <translation>Запишите командой `SET` два ключа со словом `bob` в имени так, чтобы они попали в один слот.</translation>
    </message>
    <message>
        <source>Your key names decide which keys are stored together.</source>
        <translation>Выбирая имена ключей, вы решаете, какие ключи хранятся вместе.</translation>
    </message>
    <message>
        <source>A shop wants to store the city and the age of the user `bob` on the same node.</source>
        <translation>Магазин хочет хранить город и возраст пользователя `bob` на одном узле.</translation>
    </message>
    <message>
        <source>Both keys need the same text in braces.</source>
        <translation>У обоих ключей должен быть одинаковый текст в фигурных скобках.</translation>
    </message>
    <message>
        <source>It takes two keys, each with `bob` in small letters, and with the same hash tag.</source>
        <translation>Нужны два ключа с одинаковым хеш-тегом, и в каждом — `bob` строчными буквами.</translation>
    </message>
    <message>
        <source>What is hashed in the key `foo{}{bar}`?</source>
        <translation>Что хешируется в ключе `foo{}{bar}`?</translation>
    </message>
    <message>
        <source>The two slots differ. Empty braces appear when a program puts an empty variable between them.</source>
        <translation>Слоты получились разные. Так бывает, когда программа подставляет в скобки пустую переменную.</translation>
    </message>
    <message>
        <source>Only the first pair of braces counts. If it is empty, the key has no hash tag.</source>
        <translation>Учитывается только первая пара скобок. Если она пуста, хеш-тега у ключа нет.</translation>
    </message>
    <message>
        <source>The closing brace is the first one after the first opening brace. So the tag of `}a{b}` is `b`.</source>
        <translation>Закрывающей считается первая скобка после первой открывающей. Поэтому тег ключа `}a{b}` — это `b`.</translation>
    </message>
    <message>
        <source>Only `bar`</source>
        <translation>Только `bar`</translation>
    </message>
    <message>
        <source>That is in the second pair of braces, which Redis never looks at.</source>
        <translation>Это вторая пара скобок, а на неё Redis не смотрит.</translation>
    </message>
    <message>
        <source>An empty text</source>
        <translation>Пустая строка</translation>
    </message>
    <message>
        <source>Then all such keys would share one slot. Redis treats empty braces as no tag.</source>
        <translation>Тогда все такие ключи попали бы в один слот. Пустые скобки для Redis означают, что тега нет.</translation>
    </message>
    <message>
        <source>Every key belongs to one of 16,384 slots, and every slot to one node.</source>
        <translation>Каждый ключ относится к одному из 16&#xa0;384 слотов, а каждый слот принадлежит одному узлу.</translation>
    </message>
    <message>
        <source>Slots let a cluster grow without changing how keys are hashed.</source>
        <translation>Благодаря слотам кластер растёт, не меняя способ хеширования ключей.</translation>
    </message>
    <message>
        <source>Keys with the same hash tag share a slot.</source>
        <translation>Ключи с одинаковым хеш-тегом попадают в один слот.</translation>
    </message>
    <message>
        <source>Turn six separate servers into one cluster, one command at a time.</source>
        <translation>Превратите шесть отдельных серверов в один кластер, команда за командой.</translation>
    </message>
    <message>
        <source>Six separate servers</source>
        <translation>Шесть отдельных серверов</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` means that the cluster cannot serve keys. It needs members first, and then owners for its slots.</source>
        <translation>`CLUSTERDOWN` означает, что кластер не может обслуживать ключи. Сначала ему нужны участники, а затем владельцы слотов.</translation>
    </message>
    <message>
        <source>Starting some servers does not make a cluster. These six are running, but none knows another, and none owns a slot. You will join them with the same commands that the usual tools send.</source>
        <translation>Запустить несколько серверов — ещё не значит получить кластер. Эти шесть работают, но друг о друге не знают и слотами не владеют. Вы объедините их теми же командами, которые отправляют обычные утилиты.</translation>
    </message>
    <message>
        <source>First we try to store a key on A.</source>
        <translation>Сначала попробуем сохранить ключ на A.</translation>
    </message>
    <message>
        <source>Introduce two nodes</source>
        <translation>Познакомим два узла</translation>
    </message>
    <message>
        <source>Choose A under **Send to**, beside the console’s input. Then send that command.</source>
        <translation>Выберите A в списке **Адресат** рядом со строкой ввода консоли. Затем отправьте эту команду.</translation>
    </message>
    <message>
        <source>A and B now send each other small messages, called **heartbeats**, several times a second.</source>
        <translation>Теперь A и B несколько раз в секунду обмениваются короткими сообщениями, которые называются **heartbeat**.</translation>
    </message>
    <message>
        <source>`CLUSTER MEET` tells a node the address of another. All these nodes are at `127.0.0.1`, each on a port of its own. In this console you can write `$B.port` for the port of B:</source>
        <translation>`CLUSTER MEET` сообщает узлу адрес другого узла. У всех этих узлов адрес `127.0.0.1`, а порт у каждого свой. В этой консоли вместо порта B можно писать `$B.port`:</translation>
    </message>
    <message>
        <source>**Send to** decides which node gets your command. Do not leave out the `$`.</source>
        <translation>Список **Адресат** определяет, какой узел получит команду. Не пропустите знак `$`.</translation>
    </message>
    <message>
        <source>The command must go to A.</source>
        <translation>Команду нужно отправить узлу A.</translation>
    </message>
    <message>
        <source>The other four</source>
        <translation>Остальные четыре</translation>
    </message>
    <message>
        <source>A few seconds later, how many nodes does B know, counting itself?</source>
        <translation>Сколько узлов, считая себя, будет знать B через несколько секунд?</translation>
    </message>
    <message>
        <source>Each heartbeat carries news about other nodes. This is called **gossip**. So a new node has to meet only one member.</source>
        <translation>Каждое heartbeat-сообщение несёт новости о других узлах. Это называется **gossip**, «сплетни». Поэтому новому узлу достаточно познакомиться с одним участником.</translation>
    </message>
    <message>
        <source>Now A meets the other four nodes. Nobody sends any command to B.</source>
        <translation>Теперь A знакомится с остальными четырьмя узлами. Узлу B никто никаких команд не отправляет.</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Шесть</translation>
    </message>
    <message>
        <source>That was true at first. But A’s heartbeats tell B about the nodes that A knows.</source>
        <translation>Сначала так и было. Но из heartbeat-сообщений A узел B узнаёт обо всех, кого знает A.</translation>
    </message>
    <message>
        <source>Which keys does the cluster serve after that?</source>
        <translation>Какие ключи кластер будет после этого обслуживать?</translation>
    </message>
    <message>
        <source>By default, a cluster serves nothing until all 16,384 slots have an owner.</source>
        <translation>По умолчанию кластер ничего не обслуживает, пока у всех 16&#xa0;384 слотов не появится владелец.</translation>
    </message>
    <message>
        <source>`CLUSTER ADDSLOTSRANGE` gives a node a range of slots. Only a **primary** can own slots, and every node starts as one. A and B get a third each.</source>
        <translation>`CLUSTER ADDSLOTSRANGE` отдаёт узлу диапазон слотов. Владеть слотами может только **мастер**, и каждый узел начинает как мастер. A и B получат по трети.</translation>
    </message>
    <message>
        <source>The setting is `cluster-require-full-coverage`. Lesson 14 comes back to it.</source>
        <translation>За это отвечает настройка `cluster-require-full-coverage`. Мы вернёмся к ней в уроке 14.</translation>
    </message>
    <message>
        <source>Those in the slots of A and B</source>
        <translation>Те, что в слотах A и B</translation>
    </message>
    <message>
        <source>That is possible with a setting. By default, Redis refuses everything while a part of the data has no owner.</source>
        <translation>Так можно настроить. Но по умолчанию Redis отклоняет всё, пока у части данных нет владельца.</translation>
    </message>
    <message>
        <source>A third of the slots has no owner, and no node takes them by itself.</source>
        <translation>У трети слотов нет владельца, и сам по себе их не возьмёт ни один узел.</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Никакие</translation>
    </message>
    <message>
        <source>The last third</source>
        <translation>Последняя треть</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, and give it those slots.</source>
        <translation>Выберите C в списке **Адресат** и отдайте ему эти слоты.</translation>
    </message>
    <message>
        <source>The cluster works now. But if one primary fails, a third of the keys is gone.</source>
        <translation>Теперь кластер работает. Но если один мастер откажет, пропадёт треть ключей.</translation>
    </message>
    <message>
        <source>The slots from 10923 to 16383 still have no owner.</source>
        <translation>У слотов с 10923 по 16383 всё ещё нет владельца.</translation>
    </message>
    <message>
        <source>Send `CLUSTER ADDSLOTSRANGE` with the first and the last slot.</source>
        <translation>Отправьте `CLUSTER ADDSLOTSRANGE`, указав первый и последний слот.</translation>
    </message>
    <message>
        <source>The slots go to the node that gets the command. If another node has got them, press **Replay**.</source>
        <translation>Слоты достаются тому узлу, который получил команду. Если они достались другому, нажмите **Повтор**.</translation>
    </message>
    <message>
        <source>A copy of A</source>
        <translation>Копия узла A</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**, and make it a replica of A.</source>
        <translation>Выберите A2 в списке **Адресат** и сделайте его репликой A.</translation>
    </message>
    <message>
        <source>A’s card now shows A2 as its replica. From now on, A sends it every write.</source>
        <translation>Теперь на карточке A видна его реплика A2. С этого момента A передаёт ей каждую запись.</translation>
    </message>
    <message>
        <source>A **replica** is a node that keeps a copy of one primary’s keys, and can take its place. `CLUSTER REPLICATE` makes a node a replica. It takes the primary’s id, a long random name. In this console you can write `$A` for the id of A.</source>
        <translation>**Реплика** — это узел, который хранит копию ключей одного мастера и может занять его место. Репликой узел делает команда `CLUSTER REPLICATE`. Ей нужен ID мастера — длинное случайное имя. В этой консоли вместо ID узла A можно писать `$A`.</translation>
    </message>
    <message>
        <source>The command ends with the id of the primary.</source>
        <translation>В конце команды укажите ID мастера.</translation>
    </message>
    <message>
        <source>The finished cluster</source>
        <translation>Кластер готов</translation>
    </message>
    <message>
        <source>In real work, `redis-cli --cluster create` or `slotlab create` sends these commands for you.</source>
        <translation>На практике эти команды за вас отправляет `redis-cli --cluster create` или `slotlab create`.</translation>
    </message>
    <message>
        <source>B and C get their replicas in the same way. Then we try the first command again.</source>
        <translation>B и C получат реплики тем же способом. Затем ещё раз попробуем самую первую команду.</translation>
    </message>
    <message>
        <source>`CLUSTER MEET` introduces a node, and gossip tells the others.</source>
        <translation>`CLUSTER MEET` знакомит с новым узлом одного участника, а остальные узнают о нём через gossip.</translation>
    </message>
    <message>
        <source>A cluster serves keys once every slot has an owner.</source>
        <translation>Кластер обслуживает ключи, когда у каждого слота есть владелец.</translation>
    </message>
    <message>
        <source>A primary owns slots, and a replica keeps a copy of its keys.</source>
        <translation>Мастер владеет слотами, а реплика хранит копию его ключей.</translation>
    </message>
    <message>
        <source>Finding the right node</source>
        <translation>Как найти нужный узел</translation>
    </message>
    <message>
        <source>A key is on one node only. See how a client gets there, also after the key has moved.</source>
        <translation>Ключ лежит только на одном узле. Посмотрите, как клиент его находит, даже если ключ перенесли.</translation>
    </message>
    <message>
        <source>The reply `MOVED` gives the slot and its owner’s address. It is called a **redirect**: the client must ask again there.</source>
        <translation>В ответе `MOVED` указаны слот и адрес его владельца. Это называется **перенаправлением**: клиент должен повторить запрос по этому адресу.</translation>
    </message>
    <message>
        <source>A client, the program that uses Redis, often starts with the address of just one node. The key that it wants may be on another. The key `foo` is in slot 12182, which C owns. We ask A for it.</source>
        <translation>Клиент, то есть программа, которая пользуется Redis, поначалу часто знает адрес лишь одного узла. А нужный ключ может лежать на другом. Ключ `foo` находится в слоте 12182, которым владеет C. Запросим его у A.</translation>
    </message>
    <message>
        <source>That would double the work for most requests. Nodes never pass a command on.</source>
        <translation>Для большинства запросов это удвоило бы работу. Узлы никогда не пересылают команды.</translation>
    </message>
    <message>
        <source>It names the node to ask</source>
        <translation>Назовёт нужный узел</translation>
    </message>
    <message>
        <source>It says that there is no such key</source>
        <translation>Ответит, что такого ключа нет</translation>
    </message>
    <message>
        <source>A plain server would. But a cluster node knows which slots are its own, and who owns the others.</source>
        <translation>Так ответил бы обычный сервер. Но узел кластера знает, какие слоты его и кто владеет остальными.</translation>
    </message>
    <message>
        <source>Follow a redirect</source>
        <translation>Пройдём по перенаправлению</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, beside the console’s input, and read the key `bar`.</source>
        <translation>Выберите C в списке **Адресат** рядом со строкой ввода консоли и прочитайте ключ `bar`.</translation>
    </message>
    <message>
        <source>That took two requests. To avoid it, a cluster client loads the **slot map**, the list of who owns which slots. It then hashes each key itself, and asks the right node at once.</source>
        <translation>Понадобилось два запроса. Чтобы обойтись одним, клиент кластера загружает **карту слотов** — список, где указано, кто какими слотами владеет. После этого он сам хеширует каждый ключ и сразу обращается к нужному узлу.</translation>
    </message>
    <message>
        <source>The console is a cluster client, so it follows redirects, and shows you each step. The key `bar` is on A.</source>
        <translation>Консоль — это клиент кластера: она следует перенаправлениям и показывает вам каждый шаг. Ключ `bar` лежит на A.</translation>
    </message>
    <message>
        <source>The command that reads a key is `GET`.</source>
        <translation>Ключ читают командой `GET`.</translation>
    </message>
    <message>
        <source>Choose C first. Otherwise the console goes straight to the key’s owner.</source>
        <translation>Сначала выберите C. Иначе консоль сразу обратится к владельцу ключа.</translation>
    </message>
    <message>
        <source>That key is on C, so there was no redirect. Read `bar`.</source>
        <translation>Этот ключ лежит на C, поэтому перенаправления не было. Прочитайте `bar`.</translation>
    </message>
    <message>
        <source>Move the key’s slot</source>
        <translation>Перенесём слот ключа</translation>
    </message>
    <message>
        <source>Drag across the dark area of C’s card to select some slots, with the marked one among them. Then drag the selection to B’s card.</source>
        <translation>Проведите мышью по тёмной области на карточке C, чтобы выделить несколько слотов, включая отмеченный. Затем перетащите выделенное на карточку B.</translation>
    </message>
    <message>
        <source>The slot has moved, with its keys. Nobody has told the clients.</source>
        <translation>Слот перенесён вместе с ключами. Клиентам об этом никто не сообщил.</translation>
    </message>
    <message>
        <source>A slot map goes out of date when slots move. The slot of `foo` is marked on C’s card.</source>
        <translation>Когда слоты переносят, карта слотов устаревает. Слот ключа `foo` отмечен на карточке C.</translation>
    </message>
    <message>
        <source>Any range will do, if it includes slot 12182.</source>
        <translation>Подойдёт любой диапазон, в который входит слот 12182.</translation>
    </message>
    <message>
        <source>A client with the old map</source>
        <translation>Клиент со старой картой</translation>
    </message>
    <message>
        <source>What does it get?</source>
        <translation>Что придёт в ответ?</translation>
    </message>
    <message>
        <source>The client corrects its map, and goes on. An old map costs one more request, and never gives a wrong answer.</source>
        <translation>Клиент исправляет свою карту и работает дальше. Старая карта стоит одного лишнего запроса, но никогда не приводит к неверному ответу.</translation>
    </message>
    <message>
        <source>One client still believes that C owns the slot, and asks C for `foo`.</source>
        <translation>Один клиент всё ещё считает владельцем слота C и запрашивает `foo` у него.</translation>
    </message>
    <message>
        <source>Compare this with lesson 2, where an outdated table made a user vanish without any error.</source>
        <translation>Сравните с уроком 2, где из-за устаревшей таблицы пользователь исчез без всякой ошибки.</translation>
    </message>
    <message>
        <source>The old value</source>
        <translation>Прежнее значение</translation>
    </message>
    <message>
        <source>C deleted its copy when the key moved. A key is never on two primaries.</source>
        <translation>При переносе ключа C удалил свою копию. Ключ никогда не лежит на двух мастерах.</translation>
    </message>
    <message>
        <source>`(nil)`, for “no such key”</source>
        <translation>`(nil)`, то есть «такого ключа нет»</translation>
    </message>
    <message>
        <source>C knows that the slot is no longer its own, so it does not even look for the key.</source>
        <translation>C знает, что слот больше не его, поэтому даже не ищет ключ.</translation>
    </message>
    <message>
        <source>A redirect to B</source>
        <translation>Перенаправление на B</translation>
    </message>
    <message>
        <source>Clients that know nothing of clusters</source>
        <translation>Клиенты, которые не знают о кластере</translation>
    </message>
    <message>
        <source>How many nodes does the proxy ask, to answer `MGET foo bar`?</source>
        <translation>Сколько узлов опросит прокси, чтобы ответить на `MGET foo bar`?</translation>
    </message>
    <message>
        <source>It sent one `MGET` to each owner, and joined the replies. That is convenient, but slower, and one more program can fail.</source>
        <translation>Прокси отправил по одной команде `MGET` каждому владельцу и объединил ответы. Это удобно, но медленнее, и появляется ещё одна программа, которая может отказать.</translation>
    </message>
    <message>
        <source>Some programs can talk to only one server. For them there is a **proxy**: a program that looks like one server, keeps the slot map, and passes each request on. It can also split a command into parts. Now `foo` is on B, and `bar` is on A.</source>
        <translation>Некоторые программы умеют работать только с одним сервером. Для них существует **прокси** — программа, которая выглядит как один сервер, хранит карту слотов и пересылает каждый запрос. А ещё она умеет разбивать команду на части. Сейчас `foo` лежит на B, а `bar` — на A.</translation>
    </message>
    <message>
        <source>No node has both keys, and nodes do not fetch keys from each other.</source>
        <translation>Ни на одном узле нет обоих ключей, а друг у друга узлы ключи не запрашивают.</translation>
    </message>
    <message>
        <source>The proxy has the slot map, so it has no need to ask C.</source>
        <translation>У прокси есть карта слотов, так что обращаться к C незачем.</translation>
    </message>
    <message>
        <source>A node serves only its own slots. For any other key it answers `MOVED`.</source>
        <translation>Узел обслуживает только свои слоты. На запрос любого другого ключа он отвечает `MOVED`.</translation>
    </message>
    <message>
        <source>A cluster client keeps the slot map, and corrects it after a redirect.</source>
        <translation>Клиент кластера хранит карту слотов и исправляет её после перенаправления.</translation>
    </message>
    <message>
        <source>A proxy does that for clients that cannot.</source>
        <translation>За клиентов, которые этого не умеют, это делает прокси.</translation>
    </message>
    <message>
        <source>Writing several keys at once</source>
        <translation>Запись нескольких ключей сразу</translation>
    </message>
    <message>
        <source>`MSET` works on one server and fails on a cluster. Find out why, and make it work again.</source>
        <translation>`MSET` работает на одном сервере, но не работает в кластере. Выясните почему и заставьте команду работать снова.</translation>
    </message>
    <message>
        <source>That is easy for R0, because it holds every key.</source>
        <translation>Для R0 это просто, ведь все ключи лежат на нём.</translation>
    </message>
    <message>
        <source>Some values must change together, such as the two balances of a payment. `MSET` takes pairs of a key and a value, and is **atomic**: it writes all of them or none, and no client sees it half done.</source>
        <translation>Некоторые значения должны меняться вместе, например два баланса при платеже. Команда `MSET` принимает пары из ключа и значения, и она **атомарна**: записывает либо всё, либо ничего, и ни один клиент не увидит её выполненной наполовину.</translation>
    </message>
    <message>
        <source>R0 is a plain server, outside the cluster.</source>
        <translation>R0 — обычный сервер, не входящий в кластер.</translation>
    </message>
    <message>
        <source>How many of the keys are written?</source>
        <translation>Сколько ключей будет записано?</translation>
    </message>
    <message>
        <source>The error `CROSSSLOT` says that the keys are in different slots. The node refuses the whole command.</source>
        <translation>Ошибка `CROSSSLOT` означает, что ключи лежат в разных слотах. Узел отклоняет команду целиком.</translation>
    </message>
    <message>
        <source>We send the same command to the cluster. The three keys are in slots of three different nodes.</source>
        <translation>Отправим ту же команду кластеру. Три ключа относятся к слотам трёх разных узлов.</translation>
    </message>
    <message>
        <source>The nodes would have to agree on every such command, which is slow. Redis Cluster does not do it.</source>
        <translation>Узлам пришлось бы согласовывать каждую такую команду, а это медленно. Redis Cluster так не делает.</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>Только один</translation>
    </message>
    <message>
        <source>Then the command would be half done, and no longer atomic.</source>
        <translation>Тогда команда выполнилась бы частично и уже не была бы атомарной.</translation>
    </message>
    <message>
        <source>Does A accept the two keys in one command?</source>
        <translation>Примет ли A оба ключа в одной команде?</translation>
    </message>
    <message>
        <source>The rule is one slot, and not one node. So a command that works today still works after any move of slots.</source>
        <translation>Правило требует одного слота, а не одного узла. Поэтому команда, которая работает сейчас, будет работать и после любого переноса слотов.</translation>
    </message>
    <message>
        <source>The key `k2` is in slot 449, and `k3` is in slot 4576. A owns both slots.</source>
        <translation>Ключ `k2` находится в слоте 449, а `k3` — в слоте 4576. Обоими слотами владеет A.</translation>
    </message>
    <message>
        <source>No, it refuses them</source>
        <translation>Нет, он их отклонит</translation>
    </message>
    <message>
        <source>Yes, it has both</source>
        <translation>Да, оба ключа у него</translation>
    </message>
    <message>
        <source>It has both today. But either slot may move tomorrow, and the command would then start to fail.</source>
        <translation>Сегодня — да. Но завтра любой из слотов могут перенести, и команда перестала бы работать.</translation>
    </message>
    <message>
        <source>When the client splits the command</source>
        <translation>Когда клиент разбивает команду</translation>
    </message>
    <message>
        <source>Which values do the three keys have afterwards?</source>
        <translation>Какие значения будут после этого у трёх ключей?</translation>
    </message>
    <message>
        <source>The last lines of the console show that `c` is still `old`. Three separate commands are not atomic. Check whether your library splits commands like this.</source>
        <translation>По последним строкам консоли видно, что в `c` по-прежнему `old`. Три отдельные команды не атомарны. Проверьте, не разбивает ли так команды ваша библиотека.</translation>
    </message>
    <message>
        <source>Many client libraries hide the error: they send one `MSET` for each slot. The keys `a`, `b` and `c` all have the value `old`. Such a client now writes 1, 2 and 3 to them, and B, which has `c`, hangs at just that moment.</source>
        <translation>Многие клиентские библиотеки скрывают эту ошибку: они отправляют по одной команде `MSET` на слот. У ключей `a`, `b` и `c` одно значение — `old`. Сейчас такой клиент запишет в них 1, 2 и 3, а узел B, на котором лежит `c`, именно в этот момент зависнет.</translation>
    </message>
    <message>
        <source>Ask what this would mean for a payment: one balance has changed, and the other has not.</source>
        <translation>Спросите, что это значило бы для платежа: один баланс изменился, а другой нет.</translation>
    </message>
    <message>
        <source>Only new ones</source>
        <translation>Только новые</translation>
    </message>
    <message>
        <source>The node that hung did not get its part.</source>
        <translation>Зависший узел не получил свою часть.</translation>
    </message>
    <message>
        <source>Some new, some old</source>
        <translation>Новые и старые</translation>
    </message>
    <message>
        <source>Only old ones</source>
        <translation>Только старые</translation>
    </message>
    <message>
        <source>The other two nodes have written their parts, and nothing undoes that.</source>
        <translation>Два других узла свои части записали, и никто этого не отменит.</translation>
    </message>
    <message>
        <source>Write the name, the city and the age of user 7 with one `MSET`. Give all three keys the tag `{u7}`.</source>
        <translation>Запишите имя, город и возраст пользователя 7 одной командой `MSET`. Дайте всем трём ключам тег `{u7}`.</translation>
    </message>
    <message>
        <source>One slot is on one node, so the command is atomic again.</source>
        <translation>Один слот находится на одном узле, поэтому команда снова атомарна.</translation>
    </message>
    <message>
        <source>Keys with the same hash tag, the text in braces, are in the same slot.</source>
        <translation>Ключи с одинаковым хеш-тегом, то есть текстом в фигурных скобках, лежат в одном слоте.</translation>
    </message>
    <message>
        <source>After `MSET` come a key and its value, three times. One key could be `{u7}:name`.</source>
        <translation>После `MSET` трижды идут ключ и его значение. Один из ключей можно назвать `{u7}:name`.</translation>
    </message>
    <message>
        <source>Each key needs `{u7}` in its name.</source>
        <translation>В имени каждого ключа должно быть `{u7}`.</translation>
    </message>
    <message>
        <source>Write three different keys in one command.</source>
        <translation>Запишите три разных ключа одной командой.</translation>
    </message>
    <message>
        <source>Each key needs the same tag, and a value after it.</source>
        <translation>У всех ключей должен быть один тег, а после каждого ключа — значение.</translation>
    </message>
    <message>
        <source>Read them back</source>
        <translation>Прочитаем их</translation>
    </message>
    <message>
        <source>Read at least two of your keys with one command.</source>
        <translation>Прочитайте хотя бы два своих ключа одной командой.</translation>
    </message>
    <message>
        <source>With a tag for each user, the keys of one user work together, and different users still spread over all nodes.</source>
        <translation>Когда у каждого пользователя свой тег, его ключи можно использовать вместе, а разные пользователи по-прежнему распределяются по всем узлам.</translation>
    </message>
    <message>
        <source>The same rule holds for every command with several keys. `MGET` takes a list of keys, and answers with their values.</source>
        <translation>То же правило действует для любой команды с несколькими ключами. `MGET` принимает список ключей и возвращает их значения.</translation>
    </message>
    <message>
        <source>The up arrow key brings back your last command, with the names of the keys.</source>
        <translation>Клавиша со стрелкой вверх вернёт вашу последнюю команду с именами ключей.</translation>
    </message>
    <message>
        <source>`(nil)` means that there is no such key. Use the names that you wrote in the last step.</source>
        <translation>`(nil)` означает, что такого ключа нет. Возьмите имена, которые вы записали на прошлом шаге.</translation>
    </message>
    <message>
        <source>Choose a tag yourself</source>
        <translation>Выберите тег сами</translation>
    </message>
    <message>
        <source>Put braces into these names so that only the keys of this one order share a tag. Then write both with one command.</source>
        <translation>Расставьте в этих именах фигурные скобки так, чтобы общий тег был только у ключей этого заказа. Затем запишите оба одной командой.</translation>
    </message>
    <message>
        <source>The tag `{order}` would also have stopped the error. But it would put every order into one slot, as lesson 9 shows.</source>
        <translation>Тег `{order}` тоже избавил бы от ошибки. Но с ним все заказы попали бы в один слот, как покажет урок 9.</translation>
    </message>
    <message>
        <source>Order 42 has two keys, `order:42:items` and `order:42:total`. They must always change together.</source>
        <translation>У заказа 42 два ключа: `order:42:items` и `order:42:total`. Они всегда должны меняться вместе.</translation>
    </message>
    <message>
        <source>Which part of the name is the same for these two keys, and different for every other order?</source>
        <translation>Какая часть имени у этих двух ключей общая, а у любого другого заказа иная?</translation>
    </message>
    <message>
        <source>The tag must differ from order to order, so it needs the order’s number.</source>
        <translation>У разных заказов теги должны различаться, поэтому в теге нужен номер заказа.</translation>
    </message>
    <message>
        <source>All keys of one command must be in one slot. Otherwise the answer is `CROSSSLOT`.</source>
        <translation>Все ключи одной команды должны быть в одном слоте. Иначе ответом будет `CROSSSLOT`.</translation>
    </message>
    <message>
        <source>A client that splits the command loses its atomicity.</source>
        <translation>Если клиент разбивает команду на части, она перестаёт быть атомарной.</translation>
    </message>
    <message>
        <source>Give the same tag only to keys that must be used together.</source>
        <translation>Давайте общий тег только тем ключам, которые нужно использовать вместе.</translation>
    </message>
    <message>
        <source>Combine several values, or run several commands as one, when the keys could be on different nodes.</source>
        <translation>Как объединить несколько значений или выполнить несколько команд как одну, если ключи могут лежать на разных узлах.</translation>
    </message>
    <message>
        <source>What two sets have in common</source>
        <translation>Что общего у двух множеств</translation>
    </message>
    <message>
        <source>Does this command work?</source>
        <translation>Сработает ли эта команда?</translation>
    </message>
    <message>
        <source>Every key of a command must be in the same slot: those that it reads, and the one that it writes.</source>
        <translation>В одном слоте должны быть все ключи команды: и те, что она читает, и тот, в который она пишет.</translation>
    </message>
    <message>
        <source>A value can be a **set**: a collection of items, each in it once. This has nothing to do with the command `SET`. The console shows how `SADD` has filled two sets. A shop wants to know which things user 7 both likes and owns.</source>
        <translation>Значением может быть **множество** (set) — набор элементов без повторов. С командой `SET` оно никак не связано. В консоли видно, как команда `SADD` заполнила два множества. Магазин хочет узнать, какие вещи пользователю 7 нравятся и при этом у него уже есть.</translation>
    </message>
    <message>
        <source>`SINTERSTORE` finds the common items of sets, and stores them under its first key, here `common`. The two sets share the hash tag `{u7}`.</source>
        <translation>`SINTERSTORE` находит общие элементы множеств и сохраняет их под первым из своих ключей, здесь это `common`. У обоих множеств хеш-тег `{u7}`.</translation>
    </message>
    <message>
        <source>Yes, it stores two items</source>
        <translation>Да, она сохранит два элемента</translation>
    </message>
    <message>
        <source>The two sets share a slot, but `common` is a key too, and it is in another slot.</source>
        <translation>Множества лежат в одном слоте, но `common` — тоже ключ, и слот у него другой.</translation>
    </message>
    <message>
        <source>No, the node refuses it</source>
        <translation>Нет, узел её отклонит</translation>
    </message>
    <message>
        <source>Repair the command</source>
        <translation>Исправим команду</translation>
    </message>
    <message>
        <source>Type that `SINTERSTORE` yourself, with a name for the result that makes it work.</source>
        <translation>Наберите эту команду `SINTERSTORE` сами и назовите результат так, чтобы она сработала.</translation>
    </message>
    <message>
        <source>The reply is the number of common items. To compare the sets of two different users, the client must read both and compare them itself.</source>
        <translation>В ответе — число общих элементов. Чтобы сравнить множества двух разных пользователей, клиенту придётся прочитать оба и сравнить их самому.</translation>
    </message>
    <message>
        <source>The sets stay as they are: `{u7}:likes` and `{u7}:owns`.</source>
        <translation>Множества остаются прежними: `{u7}:likes` и `{u7}:owns`.</translation>
    </message>
    <message>
        <source>The result needs the same hash tag as the two sets.</source>
        <translation>Результату нужен тот же хеш-тег, что и у двух множеств.</translation>
    </message>
    <message>
        <source>`SUNIONSTORE`, `ZINTERSTORE`, `ZUNIONSTORE` and `RENAME` follow the same rule.</source>
        <translation>Тому же правилу подчиняются `SUNIONSTORE`, `ZINTERSTORE`, `ZUNIONSTORE` и `RENAME`.</translation>
    </message>
    <message>
        <source>After `SINTERSTORE` come the name of the result and the two sets. All three need the tag.</source>
        <translation>После `SINTERSTORE` идут имя результата и два множества. Тег нужен всем трём.</translation>
    </message>
    <message>
        <source>Which command gets an error?</source>
        <translation>Какие команды получат ошибку?</translation>
    </message>
    <message>
        <source>A **transaction** runs several commands as one. `MULTI` begins it. The node then only queues each command, and answers `QUEUED`. `EXEC` runs them all.</source>
        <translation>**Транзакция** выполняет несколько команд как одну. Она начинается с `MULTI`. После этого узел только ставит команды в очередь и отвечает `QUEUED`. `EXEC` выполняет их все.</translation>
    </message>
    <message>
        <source>The keys `k2` and `k3` are in different slots, and A owns both.</source>
        <translation>Ключи `k2` и `k3` лежат в разных слотах, и обоими владеет A.</translation>
    </message>
    <message>
        <source>`EXEC`</source>
        <translation>`EXEC`</translation>
    </message>
    <message>
        <source>The second `SET`</source>
        <translation>Вторая `SET`</translation>
    </message>
    <message>
        <source>Each `SET` alone has one key, in a slot of A. So A queues it.</source>
        <translation>В каждой отдельной команде `SET` один ключ, и его слотом владеет A. Поэтому A ставит её в очередь.</translation>
    </message>
    <message>
        <source>A transaction counts as one command, so all its keys must be in one slot.</source>
        <translation>Транзакция считается одной командой, поэтому все её ключи должны быть в одном слоте.</translation>
    </message>
    <message>
        <source>What does A answer to the `SET` of `foo`?</source>
        <translation>Что ответит A на `SET` ключа `foo`?</translation>
    </message>
    <message>
        <source>The client cannot follow that redirect, because a transaction stays on one node. `EXEC` then drops the whole transaction.</source>
        <translation>Пройти по этому перенаправлению клиент не может: транзакция остаётся на одном узле. Затем `EXEC` отбрасывает всю транзакцию.</translation>
    </message>
    <message>
        <source>This time the second key is `foo`, which belongs to C. The transaction is still on A.</source>
        <translation>На этот раз второй ключ — `foo`, и он принадлежит C. Транзакция по-прежнему идёт на A.</translation>
    </message>
    <message>
        <source>A checks the key’s slot before it queues a command, and this slot is not its own.</source>
        <translation>Прежде чем поставить команду в очередь, A проверяет слот ключа, а этот слот чужой.</translation>
    </message>
    <message>
        <source>Inside a transaction, nothing runs before `EXEC`.</source>
        <translation>Внутри транзакции до `EXEC` ничего не выполняется.</translation>
    </message>
    <message>
        <source>A transaction that works</source>
        <translation>Транзакция, которая работает</translation>
    </message>
    <message>
        <source>Choose C under **Send to**. In one transaction, set `{u7}:coins` to `5` and `{u7}:bought` to `kite`.</source>
        <translation>Выберите C в списке **Адресат**. В одной транзакции запишите `5` в `{u7}:coins` и `kite` в `{u7}:bought`.</translation>
    </message>
    <message>
        <source>Both writes happened at one moment. No other client could see one without the other.</source>
        <translation>Обе записи произошли в один момент. Ни один другой клиент не мог увидеть одну без другой.</translation>
    </message>
    <message>
        <source>User 7 buys a kite. Two keys must change together: `{u7}:coins` and `{u7}:bought`. The slot of that tag is on C.</source>
        <translation>Пользователь 7 покупает воздушного змея. Два ключа должны измениться вместе: `{u7}:coins` и `{u7}:bought`. Слот этого тега находится на C.</translation>
    </message>
    <message>
        <source>You need four commands: one to begin, two that write, and one to run them.</source>
        <translation>Нужны четыре команды: одна начинает транзакцию, две записывают и ещё одна всё выполняет.</translation>
    </message>
    <message>
        <source>The key that a command writes must be in the same slot as those that it reads.</source>
        <translation>Ключ, в который команда пишет, должен быть в том же слоте, что и ключи, которые она читает.</translation>
    </message>
    <message>
        <source>A transaction runs on one node, and all its keys must be in one slot.</source>
        <translation>Транзакция выполняется на одном узле, и все её ключи должны быть в одном слоте.</translation>
    </message>
    <message>
        <source>There is no transaction across nodes.</source>
        <translation>Транзакций на нескольких узлах не бывает.</translation>
    </message>
    <message>
        <source>One node has most of the keys</source>
        <translation>Почти все ключи на одном узле</translation>
    </message>
    <message>
        <source>One node of a shop is nearly full while the others are nearly empty. Find the cause, and fix it without losing an order.</source>
        <translation>Один узел магазина почти полон, а остальные почти пусты. Найдите причину и устраните её, не потеряв ни одного заказа.</translation>
    </message>
    <message>
        <source>An alarm at night</source>
        <translation>Ночная тревога</translation>
    </message>
    <message>
        <source>What could explain that?</source>
        <translation>Чем это можно объяснить?</translation>
    </message>
    <message>
        <source>Equal numbers of slots give equal loads only if the keys spread over all the slots.</source>
        <translation>Равное число слотов даёт равную нагрузку, только если ключи распределены по всем слотам.</translation>
    </message>
    <message>
        <source>A shop keeps 20,000 orders on three nodes, and B is running out of memory. All three own the same number of slots.</source>
        <translation>Магазин хранит 20&#xa0;000 заказов на трёх узлах, и на B заканчивается память. Слотов у всех трёх поровну.</translation>
    </message>
    <message>
        <source>The **imbalance** is the load of the fullest node, divided by the average. An even cluster has 1. This one has about 2.6.</source>
        <translation>**Перекос** — это нагрузка самого заполненного узла, делённая на среднюю. У равномерно заполненного кластера он равен 1. У этого — около 2,6.</translation>
    </message>
    <message>
        <source>B is the node that clients ask first</source>
        <translation>Клиенты сначала обращаются к B</translation>
    </message>
    <message>
        <source>A key goes to the owner of its slot, whichever node the client asks first.</source>
        <translation>Ключ попадает к владельцу своего слота, к какому бы узлу клиент ни обратился сначала.</translation>
    </message>
    <message>
        <source>Some slots hold far more keys</source>
        <translation>В части слотов куда больше ключей</translation>
    </message>
    <message>
        <source>The hash function has bad luck</source>
        <translation>Хеши случайно легли неравномерно</translation>
    </message>
    <message>
        <source>With 20,000 different names, chance makes a difference of only a few per cent.</source>
        <translation>Когда разных имён 20&#xa0;000, случайность даёт разницу лишь в несколько процентов.</translation>
    </message>
    <message>
        <source>Find the slot that holds the most keys. Then go to the Cluster page, and ask its owner how many keys that slot has.</source>
        <translation>Найдите слот, в котором больше всего ключей. Затем перейдите на страницу «Кластер» и спросите у владельца слота, сколько в нём ключей.</translation>
    </message>
    <message>
        <source>Someone gave four orders in five the hash tag `{eu}`, to stop a `CROSSSLOT` error. One tag is one slot, and one slot is on one node.</source>
        <translation>Чтобы избавиться от ошибки `CROSSSLOT`, кто-то дал четырём заказам из пяти хеш-тег `{eu}`. Один тег — это один слот, а один слот находится на одном узле.</translation>
    </message>
    <message>
        <source>The Keys page reads a sample of the key names, and groups them. `CLUSTER COUNTKEYSINSLOT` and a slot’s number asks a node how many keys it has in that slot.</source>
        <translation>Страница «Ключи» читает выборку имён ключей и группирует их. Команда `CLUSTER COUNTKEYSINSLOT` с номером слота спрашивает у узла, сколько у него ключей в этом слоте.</translation>
    </message>
    <message>
        <source>Look at the first row of the table. It gives a slot and its node.</source>
        <translation>Посмотрите на первую строку таблицы. В ней указаны слот и его узел.</translation>
    </message>
    <message>
        <source>Let the class look for a minute before you show the table. Ask what the full slot’s keys have in common.</source>
        <translation>Дайте группе минуту поискать, прежде чем показывать таблицу. Спросите, что общего у ключей переполненного слота.</translation>
    </message>
    <message>
        <source>Choose the slot’s owner under **Send to**. Any other node answers 0.</source>
        <translation>Выберите владельца слота в списке **Адресат**. Любой другой узел ответит 0.</translation>
    </message>
    <message>
        <source>Buy another node</source>
        <translation>Купим ещё один узел</translation>
    </message>
    <message>
        <source>What happens to the imbalance?</source>
        <translation>Что станет с перекосом?</translation>
    </message>
    <message>
        <source>One node still holds the full slot. The fourth node lowered the average, so that node is now even further above it. No move of slots can fix this.</source>
        <translation>Переполненный слот по-прежнему лежит на одном узле. С четвёртым узлом средняя нагрузка снизилась, и отрыв от неё стал ещё больше. Никакой перенос слотов этого не исправит.</translation>
    </message>
    <message>
        <source>The team adds a fourth node, and gives every node the same number of slots.</source>
        <translation>Администраторы добавляют четвёртый узел и делят слоты между всеми поровну.</translation>
    </message>
    <message>
        <source>It falls to about 1</source>
        <translation>Упадёт примерно до 1</translation>
    </message>
    <message>
        <source>Slots move whole. The 16,000 keys of that one slot stay together on some node.</source>
        <translation>Слоты переносятся целиком. 16&#xa0;000 ключей этого слота всё равно останутся вместе на каком-то узле.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Останется прежним</translation>
    </message>
    <message>
        <source>The fullest node keeps nearly all its keys, but the average falls.</source>
        <translation>На самом заполненном узле остаются почти все его ключи, а средняя нагрузка падает.</translation>
    </message>
    <message>
        <source>It gets worse</source>
        <translation>Станет ещё больше</translation>
    </message>
    <message>
        <source>Better names</source>
        <translation>Имена получше</translation>
    </message>
    <message>
        <source>Which name should `order:{eu}:7` get?</source>
        <translation>Как следует переименовать `order:{eu}:7`?</translation>
    </message>
    <message>
        <source>Use a tag with many values, such as the order’s number. To rename keys for a new tag is to **retag** them.</source>
        <translation>Берите тег, у которого много значений, например номер заказа. Переименование ключей ради нового тега называется **сменой тега**.</translation>
    </message>
    <message>
        <source>The keys need new names. The keys of one order must still share a slot, and different orders must spread.</source>
        <translation>Ключам нужны новые имена. Ключи одного заказа должны по-прежнему лежать в одном слоте, а разные заказы — расходиться по разным.</translation>
    </message>
    <message>
        <source>`order:eu:{7}`</source>
        <translation>`order:eu:{7}`</translation>
    </message>
    <message>
        <source>`order:{europe}:7`</source>
        <translation>`order:{europe}:7`</translation>
    </message>
    <message>
        <source>All those orders would again share one tag, and fill another slot.</source>
        <translation>У всех этих заказов снова был бы один тег, и они переполнили бы другой слот.</translation>
    </message>
    <message>
        <source>`order:{eu}:{7}`</source>
        <translation>`order:{eu}:{7}`</translation>
    </message>
    <message>
        <source>Only the first pair of braces counts, so the tag is still `eu`.</source>
        <translation>Учитывается только первая пара скобок, поэтому тегом остаётся `eu`.</translation>
    </message>
    <message>
        <source>Copy the keys</source>
        <translation>Скопируем ключи</translation>
    </message>
    <message>
        <source>Check that the new name is `order:eu:{*}`. Press **Carry it out…**, then **Run this step**, and then **Close**.</source>
        <translation>Убедитесь, что новое имя — `order:eu:{*}`. Нажмите **Выполнить…**, затем **Выполнить этот шаг** и **Закрыть**.</translation>
    </message>
    <message>
        <source>Each of those orders now exists twice. A real shop would now pause its writes, copy the latest changes, and switch its program to the new names.</source>
        <translation>Теперь каждый из этих заказов есть в двух экземплярах. Настоящий магазин сейчас приостановил бы запись, скопировал последние изменения и перевёл свою программу на новые имена.</translation>
    </message>
    <message>
        <source>The orders must not be lost, so each key is first copied to its new name. The old keys stay, and the shop goes on using them.</source>
        <translation>Терять заказы нельзя, поэтому сначала каждый ключ копируется под новым именем. Старые ключи остаются, и магазин продолжает с ними работать.</translation>
    </message>
    <message>
        <source>slotlab has filled in a new name for you, in which `*` stands for the order’s number. The cards are a preview of the result. The table below warns that one command can then no longer use two different orders.</source>
        <translation>slotlab уже подставил новое имя, где `*` обозначает номер заказа. На карточках видно, что получится. Таблица внизу предупреждает, что два разных заказа больше нельзя будет использовать в одной команде.</translation>
    </message>
    <message>
        <source>Delete the old keys</source>
        <translation>Удалим старые ключи</translation>
    </message>
    <message>
        <source>Press **Carry it out…** again, choose **3. Delete the old keys**, and run that step.</source>
        <translation>Снова нажмите **Выполнить…**, выберите **3. Удалить старые ключи** и выполните этот шаг.</translation>
    </message>
    <message>
        <source>All 20,000 orders are there, and the four nodes share them evenly.</source>
        <translation>Все 20&#xa0;000 заказов на месте и поровну распределены по четырём узлам.</translation>
    </message>
    <message>
        <source>Nobody has written anything here meanwhile, so you can skip the dialog’s second step. slotlab deletes an old key only if it has not changed since it was copied.</source>
        <translation>За это время сюда никто ничего не записывал, поэтому второй шаг в диалоге можно пропустить. slotlab удаляет старый ключ, только если тот не менялся после копирования.</translation>
    </message>
    <message>
        <source>On the command line, this is `slotlab retag` with `--copy`, and later with `--delete-old`.</source>
        <translation>В командной строке это `slotlab retag` с параметром `--copy`, а затем с `--delete-old`.</translation>
    </message>
    <message>
        <source>A hash tag that many keys share puts them all on one node.</source>
        <translation>Если у многих ключей один хеш-тег, все они оказываются на одном узле.</translation>
    </message>
    <message>
        <source>More nodes do not help, because a slot cannot be split.</source>
        <translation>Дополнительные узлы не помогают, потому что слот неделим.</translation>
    </message>
    <message>
        <source>The fix is a tag with many values: copy the keys, switch the program, and delete the old keys.</source>
        <translation>Помогает тег, у которого много значений: скопируйте ключи, переведите программу на новые имена и удалите старые ключи.</translation>
    </message>
    <message>
        <source>Moving a slot, step by step</source>
        <translation>Перенос слота по шагам</translation>
    </message>
    <message>
        <source>Move a slot to another node by hand, while clients can still read and write its keys.</source>
        <translation>Перенесите слот на другой узел вручную так, чтобы клиенты всё это время могли читать и записывать его ключи.</translation>
    </message>
    <message>
        <source>Moving without stopping</source>
        <translation>Перенос без остановки</translation>
    </message>
    <message>
        <source>There are four steps: tell the target, tell the source, move the keys, and name the new owner.</source>
        <translation>Шагов четыре: предупредить приёмник, предупредить источник, перенести ключи и объявить нового владельца.</translation>
    </message>
    <message>
        <source>A slot can hold millions of keys, so it cannot move in one instant. Clients must still find every key meanwhile. Such a move is a **migration**.</source>
        <translation>В слоте могут быть миллионы ключей, поэтому мгновенно передать его нельзя. И всё это время клиенты должны находить каждый ключ. Такая передача называется **переносом**.</translation>
    </message>
    <message>
        <source>You will move slot 3808 from A, the **source**, to C, the **target**. It has two keys: `{shop}:a` and `{shop}:b`.</source>
        <translation>Вы перенесёте слот 3808 с A, **источника**, на C, **приёмник**. В слоте два ключа: `{shop}:a` и `{shop}:b`.</translation>
    </message>
    <message>
        <source>Tell the target</source>
        <translation>Предупредим приёмник</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, and send that command.</source>
        <translation>Выберите C в списке **Адресат** и отправьте эту команду.</translation>
    </message>
    <message>
        <source>Nothing has changed for clients. A still owns the slot.</source>
        <translation>Для клиентов ничего не изменилось. Слотом по-прежнему владеет A.</translation>
    </message>
    <message>
        <source>The target must be ready before any key or client arrives. `IMPORTING` tells it to accept keys of a slot that it does not own yet. In this console, `$A` stands for the id of A:</source>
        <translation>Приёмник должен быть готов раньше, чем появится первый ключ или клиент. `IMPORTING` велит ему принимать ключи слота, которым он ещё не владеет. В этой консоли `$A` обозначает ID узла A:</translation>
    </message>
    <message>
        <source>This command must go to the target. If another node has accepted it, press **Replay**.</source>
        <translation>Эту команду нужно отправить приёмнику. Если её принял другой узел, нажмите **Повтор**.</translation>
    </message>
    <message>
        <source>Tell the source</source>
        <translation>Предупредим источник</translation>
    </message>
    <message>
        <source>Tell A that slot 3808 is migrating to C.</source>
        <translation>Сообщите узлу A, что слот 3808 переносится на C.</translation>
    </message>
    <message>
        <source>The slot is now **open**. A still serves the keys that it has.</source>
        <translation>Теперь слот **открыт**. A по-прежнему обслуживает те ключи, которые у него есть.</translation>
    </message>
    <message>
        <source>`MIGRATING` tells the source that the slot’s keys are leaving, and for which node. The command has the same form as the last one, which was `CLUSTER SETSLOT 3808 IMPORTING $A`.</source>
        <translation>`MIGRATING` сообщает источнику, что ключи слота уходят и на какой узел. Команда устроена так же, как предыдущая: `CLUSTER SETSLOT 3808 IMPORTING $A`.</translation>
    </message>
    <message>
        <source>Choose A under **Send to**. Change the word `IMPORTING`, and name the other node.</source>
        <translation>Выберите A в списке **Адресат**. Замените слово `IMPORTING` и укажите другой узел.</translation>
    </message>
    <message>
        <source>This command must go to the source.</source>
        <translation>Эту команду нужно отправить источнику.</translation>
    </message>
    <message>
        <source>The command must end with the id of the target, `$C`.</source>
        <translation>В конце команды должен стоять ID приёмника, `$C`.</translation>
    </message>
    <message>
        <source>What does A answer?</source>
        <translation>Что ответит A?</translation>
    </message>
    <message>
        <source>That redirect is `ASK`. The client says `ASKING` to C, to show that it was sent there, and repeats its command. It does not change its slot map.</source>
        <translation>Это перенаправление `ASK`. Клиент отправляет узлу C команду `ASKING` в знак того, что его туда направили, и повторяет свою команду. Карту слотов он не меняет.</translation>
    </message>
    <message>
        <source>`MIGRATE` copies a key to the target and deletes it at the source, as one step. We move `{shop}:a`, and then ask A for it.</source>
        <translation>`MIGRATE` за одно действие копирует ключ на приёмник и удаляет его на источнике. Перенесём `{shop}:a`, а затем запросим его у A.</translation>
    </message>
    <message>
        <source>`ASKING` holds for one command. Without it, C answers `MOVED` and sends the client back to A.</source>
        <translation>`ASKING` действует на одну команду. Без него C отвечает `MOVED` и отправляет клиента обратно к A.</translation>
    </message>
    <message>
        <source>The key exists, on C. If A denied that, a client could write a second, different copy.</source>
        <translation>Ключ существует, он на C. Если бы A это отрицал, клиент мог бы записать вторую копию с другим значением.</translation>
    </message>
    <message>
        <source>Ask C, but only this once</source>
        <translation>Спросите у C, но только в этот раз</translation>
    </message>
    <message>
        <source>Ask C for this slot from now on</source>
        <translation>Впредь за этим слотом обращайтесь к C</translation>
    </message>
    <message>
        <source>That is what `MOVED` means. It would be wrong, because `{shop}:b` is still on A.</source>
        <translation>Это означал бы ответ `MOVED`. Он был бы неверен, ведь `{shop}:b` всё ещё на A.</translation>
    </message>
    <message>
        <source>Both keys in one command</source>
        <translation>Оба ключа в одной команде</translation>
    </message>
    <message>
        <source>What does an `MGET` of both get?</source>
        <translation>Что вернёт `MGET` с обоими ключами?</translation>
    </message>
    <message>
        <source>`TRYAGAIN` asks the client to wait a moment. The command works again once both keys are on one node.</source>
        <translation>`TRYAGAIN` просит клиента немного подождать. Команда снова заработает, когда оба ключа окажутся на одном узле.</translation>
    </message>
    <message>
        <source>The two keys share a slot, but just now one is on A and the other on C.</source>
        <translation>Оба ключа относятся к одному слоту, но сейчас один лежит на A, а другой на C.</translation>
    </message>
    <message>
        <source>A has only one of them, and nodes do not fetch keys from each other.</source>
        <translation>На A есть только один из них, а друг у друга узлы ключи не запрашивают.</translation>
    </message>
    <message>
        <source>The error `CROSSSLOT`</source>
        <translation>Ошибку `CROSSSLOT`</translation>
    </message>
    <message>
        <source>That is for keys in different slots. These two are in the same slot.</source>
        <translation>Она бывает, когда ключи в разных слотах. А эти два — в одном.</translation>
    </message>
    <message>
        <source>An error that says to retry</source>
        <translation>Ошибку «повторите»</translation>
    </message>
    <message>
        <source>Move the other key</source>
        <translation>Перенесём второй ключ</translation>
    </message>
    <message>
        <source>Choose A under **Send to**, and move `{shop}:b` to C.</source>
        <translation>Выберите A в списке **Адресат** и перенесите `{shop}:b` на C.</translation>
    </message>
    <message>
        <source>A has no key of this slot left, although it is still the owner.</source>
        <translation>На A не осталось ключей этого слота, хотя владельцем всё ещё считается он.</translation>
    </message>
    <message>
        <source>This command moved the first key:</source>
        <translation>Первый ключ перенесла эта команда:</translation>
    </message>
    <message>
        <source>Its words are the target’s address and port, the key, the database, which is always 0, and a time limit in milliseconds.</source>
        <translation>В ней по порядку указаны адрес и порт приёмника, ключ, номер базы (всегда 0) и предельное время в миллисекундах.</translation>
    </message>
    <message>
        <source>Name the new owner</source>
        <translation>Объявим нового владельца</translation>
    </message>
    <message>
        <source>Only now does A answer `MOVED`, and clients change their slot maps. The migration is over.</source>
        <translation>Только теперь A отвечает `MOVED`, и клиенты меняют свои карты слотов. Перенос завершён.</translation>
    </message>
    <message>
        <source>`NODE` closes the slot, and names its new owner. It goes to the target first, then to the source, and then to the others.</source>
        <translation>`NODE` закрывает слот и называет его нового владельца. Эту команду отправляют сначала приёмнику, затем источнику, а потом остальным.</translation>
    </message>
    <message>
        <source>What if the order is wrong?</source>
        <translation>А если перепутать порядок?</translation>
    </message>
    <message>
        <source>What happens to that client?</source>
        <translation>Что будет с этим клиентом?</translation>
    </message>
    <message>
        <source>A sends it to C, and C sends it back to A. That is why the target is told first. `STABLE` has cancelled the mistake.</source>
        <translation>A отправляет его к C, а C — обратно к A. Вот почему первым предупреждают приёмник. Команда со словом `STABLE` отменила ошибочный шаг.</translation>
    </message>
    <message>
        <source>Someone starts to move the slot of the key `bar` from A to C, but tells the source first. C has not been told anything. A client asks A for `bar`, which does not exist yet.</source>
        <translation>Кто-то начинает переносить слот ключа `bar` с A на C, но первым предупреждает источник. Узлу C ничего не сообщили. Клиент запрашивает у A ключ `bar`, которого пока нет.</translation>
    </message>
    <message>
        <source>It is sent back and forth</source>
        <translation>Его будут гонять по кругу</translation>
    </message>
    <message>
        <source>A serves it as usual</source>
        <translation>Его как обычно обслужит A</translation>
    </message>
    <message>
        <source>A migrating source serves only the keys that it still has. For any other it answers `ASK`.</source>
        <translation>Во время переноса источник обслуживает только те ключи, которые у него ещё есть. На остальные он отвечает `ASK`.</translation>
    </message>
    <message>
        <source>C serves it as usual</source>
        <translation>Его как обычно обслужит C</translation>
    </message>
    <message>
        <source>C is not importing the slot, so it takes the request for a mistake.</source>
        <translation>C не принимает этот слот, поэтому считает запрос ошибочным.</translation>
    </message>
    <message>
        <source>The order is `IMPORTING` on the target, `MIGRATING` on the source, `MIGRATE` for the keys, and then `NODE`.</source>
        <translation>Порядок такой: `IMPORTING` на приёмнике, `MIGRATING` на источнике, `MIGRATE` для ключей и затем `NODE`.</translation>
    </message>
    <message>
        <source>`ASK` redirects one command. `MOVED` redirects the slot for good.</source>
        <translation>`ASK` перенаправляет одну команду. `MOVED` перенаправляет слот насовсем.</translation>
    </message>
    <message>
        <source>At every moment, each key is on exactly one of the two nodes.</source>
        <translation>В любой момент каждый ключ лежит ровно на одном из двух узлов.</translation>
    </message>
    <message>
        <source>Grow and shrink a cluster while a client keeps writing to it.</source>
        <translation>Расширьте и сократите кластер, пока клиент продолжает в него писать.</translation>
    </message>
    <message>
        <source>A new node joins</source>
        <translation>Появляется новый узел</translation>
    </message>
    <message>
        <source>How many of the 16,384 slots does D own a few seconds later?</source>
        <translation>Сколько слотов из 16&#xa0;384 будет у D через несколько секунд?</translation>
    </message>
    <message>
        <source>A cluster never moves slots by itself. Until you move some, the new node does no work.</source>
        <translation>Кластер никогда не переносит слоты сам. Пока вы их не перенесёте, новый узел остаётся без работы.</translation>
    </message>
    <message>
        <source>A busy service cannot stop while you change its cluster. Here a client writes 2,000 new keys a second, and goes on for the whole lesson. In this step a fourth primary, D, joins.</source>
        <translation>Нагруженный сервис нельзя остановить на то время, пока вы меняете его кластер. Здесь клиент весь урок записывает по 2000 новых ключей в секунду. На этом шаге в кластер войдёт четвёртый мастер, D.</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>4,096</source>
        <translation>4096</translation>
    </message>
    <message>
        <source>That would be its fair share. But moving data costs time and memory, so Redis leaves that decision to you.</source>
        <translation>Такой была бы его доля при равном делении. Но перенос данных требует времени и памяти, поэтому Redis оставляет решение за вами.</translation>
    </message>
    <message>
        <source>16,384</source>
        <translation>16&#xa0;384</translation>
    </message>
    <message>
        <source>A new node takes nothing from the others by itself.</source>
        <translation>Сам по себе новый узел ничего у других не забирает.</translation>
    </message>
    <message>
        <source>Press **Rebalance**, at the top right, and watch the slots move.</source>
        <translation>Нажмите **Балансировка** справа вверху и посмотрите, как переносятся слоты.</translation>
    </message>
    <message>
        <source>Each of the three gave a quarter of its slots to D. All other keys stayed where they were.</source>
        <translation>Каждый из трёх узлов отдал D четверть своих слотов. Все остальные ключи остались на месте.</translation>
    </message>
    <message>
        <source>To **rebalance** is to move slots until all primaries have equal shares. Redis has no single command for that. A tool migrates the slots one by one, as you did in lesson 10.</source>
        <translation>**Балансировка** — это перенос слотов, после которого у всех мастеров равные доли. Отдельной команды для этого в Redis нет. Утилита переносит слоты по одному, как это делали вы в уроке 10.</translation>
    </message>
    <message>
        <source>With Redis’s own tools, this is `redis-cli --cluster rebalance`. Open **Commands sent** to show the class the commands.</source>
        <translation>В утилитах самого Redis это `redis-cli --cluster rebalance`. Откройте вкладку **Отправлено**, чтобы показать группе команды.</translation>
    </message>
    <message>
        <source>What the client noticed</source>
        <translation>Что заметил клиент</translation>
    </message>
    <message>
        <source>What did it get for the keys of those slots?</source>
        <translation>Что он получал, обращаясь к ключам этих слотов?</translation>
    </message>
    <message>
        <source>No write failed. Whenever the client asked the wrong node, `ASK` or `MOVED` sent it to the right one.</source>
        <translation>Все записи прошли. Когда клиент обращался не к тому узлу, `ASK` или `MOVED` направляли его к нужному.</translation>
    </message>
    <message>
        <source>The client kept sending writes while 4,096 slots changed their owner.</source>
        <translation>Пока 4096 слотов меняли владельца, клиент продолжал писать.</translation>
    </message>
    <message>
        <source>Errors, until the move ended</source>
        <translation>Ошибки до самого конца переноса</translation>
    </message>
    <message>
        <source>Even in the middle of a move, one of the two nodes serves each key.</source>
        <translation>Даже посреди переноса каждый ключ обслуживает один из двух узлов.</translation>
    </message>
    <message>
        <source>Redirects, which it followed</source>
        <translation>Перенаправления на другой узел</translation>
    </message>
    <message>
        <source>No replies, until the move ended</source>
        <translation>Ничего до самого конца переноса</translation>
    </message>
    <message>
        <source>A node pauses only for the few keys that it is sending at that moment.</source>
        <translation>Узел приостанавливается лишь на время отправки очередных нескольких ключей.</translation>
    </message>
    <message>
        <source>Open the menu on B’s card, and remove the node.</source>
        <translation>Откройте меню на карточке B и удалите этот узел.</translation>
    </message>
    <message>
        <source>That was the same kind of migration, away from B.</source>
        <translation>Это был такой же перенос, только с узла B.</translation>
    </message>
    <message>
        <source>The busy season is over, and three nodes are enough. A node must give all its slots away before it leaves. Then the others are told to forget it.</source>
        <translation>Высокий сезон закончился, и трёх узлов достаточно. Прежде чем покинуть кластер, узел должен отдать все свои слоты. Затем остальным дают команду забыть его.</translation>
    </message>
    <message>
        <source>The menu is the button with three dots, in the corner of the card.</source>
        <translation>Меню открывает кнопка с тремя точками в углу карточки.</translation>
    </message>
    <message>
        <source>Count the keys</source>
        <translation>Пересчитаем ключи</translation>
    </message>
    <message>
        <source>The cluster grew and shrank, and never stopped serving.</source>
        <translation>Кластер вырос и сократился, ни на миг не прекратив работу.</translation>
    </message>
    <message>
        <source>The client stops. The cluster should have all that it wrote, and the 20,000 keys from before.</source>
        <translation>Клиент останавливается. В кластере должно быть всё, что он записал, и прежние 20&#xa0;000 ключей.</translation>
    </message>
    <message>
        <source>A new node is empty until you move slots to it.</source>
        <translation>Новый узел пуст, пока вы не перенесёте на него слоты.</translation>
    </message>
    <message>
        <source>A node must be empty before you remove it.</source>
        <translation>Перед удалением узел нужно освободить от слотов.</translation>
    </message>
    <message>
        <source>Clients follow redirects meanwhile, so no downtime is needed.</source>
        <translation>Клиенты тем временем следуют перенаправлениям, поэтому простоя нет.</translation>
    </message>
    <message>
        <source>When a primary dies</source>
        <translation>Когда мастер отказывает</translation>
    </message>
    <message>
        <source>A machine fails at night. See how the other nodes notice, agree, and elect a replica to take its place.</source>
        <translation>Ночью отказывает машина. Посмотрите, как остальные узлы замечают это, договариваются и избирают на её место реплику.</translation>
    </message>
    <message>
        <source>Who is watching?</source>
        <translation>Кто следит за узлами?</translation>
    </message>
    <message>
        <source>The **node timeout** is how long a node may stay silent before the others suspect it. In this lab it is 2 seconds. The usual value is 15.</source>
        <translation>**Таймаут узла** — это время, которое узел может молчать, прежде чем остальные начнут его подозревать. На этом стенде он равен 2 секундам. Обычное значение — 15.</translation>
    </message>
    <message>
        <source>Machines fail, and nobody wants to be woken for it. Here each primary has a replica, which keeps a copy of its keys. When a replica takes its primary’s place, that is a **failover**.</source>
        <translation>Машины отказывают, и никто не хочет из-за этого просыпаться по ночам. Здесь у каждого мастера есть реплика, которая хранит копию его ключей. Когда реплика занимает место своего мастера, это называется **переключением**.</translation>
    </message>
    <message>
        <source>No separate program watches the cluster. The nodes send each other small messages, called **heartbeats** or pings, and expect an answer. They are the dots in this view.</source>
        <translation>Никакая отдельная программа за кластером не следит. Узлы отправляют друг другу короткие сообщения — **heartbeat**, или пинги, — и ждут ответа. На схеме они показаны точками.</translation>
    </message>
    <message>
        <source>One node hears nothing</source>
        <translation>Один узел не слышит ответа</translation>
    </message>
    <message>
        <source>What does B know for certain?</source>
        <translation>Что B знает наверняка?</translation>
    </message>
    <message>
        <source>So B only marks A as `PFAIL`, “possibly failed”, and tells the others. Once more than half of the primaries suspect A, it is marked `FAIL`. More than half is called a **majority**.</source>
        <translation>Поэтому B лишь помечает A как `PFAIL`, «возможно, отказал», и сообщает об этом остальным. Когда A подозревают больше половины мастеров, он получает метку `FAIL`. Больше половины — это **большинство**.</translation>
    </message>
    <message>
        <source>Suppose that B has had no answer from A for the whole node timeout.</source>
        <translation>Допустим, за весь таймаут узла B не получил от A ни одного ответа.</translation>
    </message>
    <message>
        <source>This is the central problem of distributed systems: a dead node and a broken network look the same from outside.</source>
        <translation>Это главная проблема распределённых систем: отказавший узел и обрыв сети со стороны выглядят одинаково.</translation>
    </message>
    <message>
        <source>That A has crashed</source>
        <translation>Что процесс A упал</translation>
    </message>
    <message>
        <source>A may be running, with only the cable between the two broken.</source>
        <translation>Возможно, A работает, а оборван только кабель между ними.</translation>
    </message>
    <message>
        <source>That no node can reach A</source>
        <translation>Что связи с A нет ни у кого</translation>
    </message>
    <message>
        <source>B knows only about its own connection. The others may reach A well.</source>
        <translation>B знает только о своём соединении. У остальных связь с A может быть в порядке.</translation>
    </message>
    <message>
        <source>That B itself cannot reach A</source>
        <translation>Что связи с A нет у него</translation>
    </message>
    <message>
        <source>Kill A, and watch its card for a few seconds.</source>
        <translation>Убейте A и несколько секунд понаблюдайте за его карточкой.</translation>
    </message>
    <message>
        <source>A2 is the primary of those slots now. They had no working owner for a little more than the node timeout.</source>
        <translation>Теперь мастер этих слотов — A2. Без работающего владельца они оставались чуть дольше таймаута узла.</translation>
    </message>
    <message>
        <source>When a primary is marked `FAIL`, its replica asks for votes. If it gets enough, it takes over the slots.</source>
        <translation>Когда мастер получает метку `FAIL`, его реплика просит голоса. Если их хватает, слоты переходят к ней.</translation>
    </message>
    <message>
        <source>Open the menu on A’s card, and choose **Kill**.</source>
        <translation>Откройте меню на карточке A и выберите **Убить**.</translation>
    </message>
    <message>
        <source>The election</source>
        <translation>Выборы</translation>
    </message>
    <message>
        <source>How many votes did A2 get?</source>
        <translation>Сколько голосов получила реплика A2?</translation>
    </message>
    <message>
        <source>B and C voted, and two of three primaries are a majority. Each primary votes only once in an election, so there cannot be two winners.</source>
        <translation>Проголосовали B и C, а два мастера из трёх — это большинство. На одних выборах каждый мастер голосует лишь раз, поэтому двух победителей быть не может.</translation>
    </message>
    <message>
        <source>Five nodes were still running: the primaries B and C, and three replicas.</source>
        <translation>Продолжали работать пять узлов: мастера B и C и три реплики.</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Четыре</translation>
    </message>
    <message>
        <source>Replicas do not vote. Only primaries that own slots do.</source>
        <translation>Реплики не голосуют. Голосуют только мастера, у которых есть слоты.</translation>
    </message>
    <message>
        <source>Without votes, two replicas could both take over, and both accept writes for the same keys.</source>
        <translation>Без голосования мастерами могли бы стать сразу две реплики, и обе принимали бы запись в одни и те же ключи.</translation>
    </message>
    <message>
        <source>Is the data still there?</source>
        <translation>На месте ли данные?</translation>
    </message>
    <message>
        <source>Read the key `price`, and see which node answers.</source>
        <translation>Прочитайте ключ `price` и посмотрите, какой узел ответит.</translation>
    </message>
    <message>
        <source>A2 answered, from its copy. Clients find the new primary as they find any slot that has moved.</source>
        <translation>Ответил узел A2, из своей копии. Клиенты находят новый мастер так же, как любой перенесённый слот.</translation>
    </message>
    <message>
        <source>This view shows the steps of the failover that you caused. The key `price` was on A.</source>
        <translation>Здесь показаны шаги переключения, которое вы вызвали. Ключ `price` лежал на A.</translation>
    </message>
    <message>
        <source>Use `GET`. The console finds the key’s owner by itself.</source>
        <translation>Воспользуйтесь `GET`. Владельца ключа консоль найдёт сама.</translation>
    </message>
    <message>
        <source>Drag the timeline back, and play the failover again slowly. Alt+S stops at each step.</source>
        <translation>Отмотайте шкалу времени назад и медленно воспроизведите переключение. Alt+S включает остановку на каждом шаге.</translation>
    </message>
    <message>
        <source>What becomes of A?</source>
        <translation>Что будет с A?</translation>
    </message>
    <message>
        <source>A hears of a higher epoch for its slots, gives them up, and copies the data from A2.</source>
        <translation>A узнаёт, что у его слотов появилась эпоха побольше, отказывается от них и копирует данные с A2.</translation>
    </message>
    <message>
        <source>Each claim to slots carries a number, the **epoch**. Every election raises it, and the higher epoch wins.</source>
        <translation>У каждой заявки на слоты есть номер — **эпоха**. С каждыми выборами она растёт, и побеждает тот, чья эпоха больше.</translation>
    </message>
    <message>
        <source>A starts again. Its files say that it still owns its slots.</source>
        <translation>A запускается снова. Судя по его файлам, слоты всё ещё принадлежат ему.</translation>
    </message>
    <message>
        <source>It takes its slots back from A2</source>
        <translation>Он заберёт свои слоты у A2</translation>
    </message>
    <message>
        <source>A’s claim has the old epoch. A2 also has newer data, which would be lost.</source>
        <translation>У заявки A старая эпоха. К тому же на A2 данные свежее, и они бы пропали.</translation>
    </message>
    <message>
        <source>It stays out of the cluster</source>
        <translation>Он останется вне кластера</translation>
    </message>
    <message>
        <source>The others still know A, and accept it as soon as it answers.</source>
        <translation>Остальные по-прежнему знают A и примут его, как только он ответит.</translation>
    </message>
    <message>
        <source>A planned failover</source>
        <translation>Плановое переключение</translation>
    </message>
    <message>
        <source>Make A the primary again.</source>
        <translation>Снова сделайте A мастером.</translation>
    </message>
    <message>
        <source>This is how you free a machine for maintenance.</source>
        <translation>Так освобождают машину для обслуживания.</translation>
    </message>
    <message>
        <source>You can also ask for a failover, by sending `CLUSTER FAILOVER` to a replica. Its primary then holds all writes until the replica has caught up, so nothing is lost.</source>
        <translation>Переключение можно вызвать и намеренно, отправив реплике `CLUSTER FAILOVER`. Тогда её мастер придерживает все записи, пока реплика его не догонит, и ничего не теряется.</translation>
    </message>
    <message>
        <source>Choose the replica under **Send to**.</source>
        <translation>Выберите реплику в списке **Адресат**.</translation>
    </message>
    <message>
        <source>A silent node is first suspected (`PFAIL`), and then marked as failed (`FAIL`) by a majority of the primaries.</source>
        <translation>Молчащий узел сначала попадает под подозрение (`PFAIL`), а затем большинство мастеров признаёт его отказавшим (`FAIL`).</translation>
    </message>
    <message>
        <source>Its replica needs the votes of a majority to take over.</source>
        <translation>Чтобы занять его место, реплике нужны голоса большинства.</translation>
    </message>
    <message>
        <source>The higher epoch wins, so an old primary comes back as a replica.</source>
        <translation>Побеждает тот, чья эпоха больше, поэтому прежний мастер возвращается репликой.</translation>
    </message>
    <message>
        <source>How many nodes are enough?</source>
        <translation>Сколько нужно узлов?</translation>
    </message>
    <message>
        <source>Servers cost money. Find the smallest cluster that survives the loss of any one node.</source>
        <translation>Серверы стоят денег. Найдите самый маленький кластер, который переживёт потерю любого одного узла.</translation>
    </message>
    <message>
        <source>A small cluster</source>
        <translation>Маленький кластер</translation>
    </message>
    <message>
        <source>Does it accept a write?</source>
        <translation>Примет ли он запись?</translation>
    </message>
    <message>
        <source>It works as long as nothing fails.</source>
        <translation>Он работает, пока ничто не отказывает.</translation>
    </message>
    <message>
        <source>Every server costs money, so you want as few as possible. This cluster has only two primaries, each with a replica.</source>
        <translation>Каждый сервер стоит денег, поэтому чем их меньше, тем лучше. В этом кластере всего два мастера, и у каждого есть реплика.</translation>
    </message>
    <message>
        <source>Yes, it does</source>
        <translation>Да, он её примет</translation>
    </message>
    <message>
        <source>No, it is too small</source>
        <translation>Нет, он слишком мал</translation>
    </message>
    <message>
        <source>The usual tools ask for more primaries, but the servers do not. It is enough that every slot has an owner.</source>
        <translation>Больше мастеров требуют обычные утилиты, но не сами серверы. Достаточно, чтобы у каждого слота был владелец.</translation>
    </message>
    <message>
        <source>One of the two dies</source>
        <translation>Один из двух отказывает</translation>
    </message>
    <message>
        <source>What has happened by then?</source>
        <translation>Что произойдёт за это время?</translation>
    </message>
    <message>
        <source>B suspects A, but no other primary can confirm it, and replicas do not count. So there is no election, although A2 runs and has a copy of A’s keys.</source>
        <translation>B подозревает A, но подтвердить это некому: других мастеров нет, а реплики не в счёт. Поэтому выборов не будет, хотя реплика A2 работает и хранит копию ключей A.</translation>
    </message>
    <message>
        <source>A failover needs a **majority**: more than half of all the primaries, counting the dead one. This step kills A, and then waits for seven seconds.</source>
        <translation>Для переключения нужно **большинство**: больше половины всех мастеров, считая и отказавший. На этом шаге мы убьём A и подождём семь секунд.</translation>
    </message>
    <message>
        <source>A2 has taken over</source>
        <translation>A2 станет мастером</translation>
    </message>
    <message>
        <source>B is one of two primaries. That is exactly half, and not more than half.</source>
        <translation>B — один мастер из двух. Это ровно половина, а нужно больше.</translation>
    </message>
    <message>
        <source>Only A’s keys are out of reach</source>
        <translation>Недоступны будут только ключи A</translation>
    </message>
    <message>
        <source>B cannot reach a majority, so it must assume that it is the one that is cut off. It stops too.</source>
        <translation>У B нет связи с большинством, поэтому он вынужден считать, что отрезан он сам. Он тоже останавливается.</translation>
    </message>
    <message>
        <source>The whole cluster is down</source>
        <translation>Остановится весь кластер</translation>
    </message>
    <message>
        <source>A third primary</source>
        <translation>Третий мастер</translation>
    </message>
    <message>
        <source>Revive A from the menu on its card. Then add a primary with **Add node**, and press **Rebalance**.</source>
        <translation>Оживите A через меню на его карточке. Затем добавьте мастер кнопкой **Добавить узел** и нажмите **Балансировка**.</translation>
    </message>
    <message>
        <source>There are five nodes now. A and B have replicas, and C has none.</source>
        <translation>Теперь узлов пять. У A и B есть реплики, а у C нет.</translation>
    </message>
    <message>
        <source>With three primaries, the two that are left are a majority.</source>
        <translation>Когда мастеров три, два оставшихся составляют большинство.</translation>
    </message>
    <message>
        <source>Wait until the cluster is ok again before you add the node.</source>
        <translation>Прежде чем добавлять узел, дождитесь, пока кластер снова будет в норме.</translation>
    </message>
    <message>
        <source>The new primary dies</source>
        <translation>Новый мастер отказывает</translation>
    </message>
    <message>
        <source>What happens to its slots?</source>
        <translation>Что станет с его слотами?</translation>
    </message>
    <message>
        <source>This time a majority agrees that C has failed. But there is no replica to elect. While some slots have no working owner, A and B refuse their own keys too.</source>
        <translation>На этот раз большинство признаёт C отказавшим. Но избрать некого: реплики нет. Пока у части слотов нет работающего владельца, A и B не обслуживают и свои ключи.</translation>
    </message>
    <message>
        <source>This step kills C.</source>
        <translation>На этом шаге мы убьём C.</translation>
    </message>
    <message>
        <source>A and B divide them</source>
        <translation>Их поделят между собой A и B</translation>
    </message>
    <message>
        <source>They have none of C’s keys, and a cluster never moves slots by itself.</source>
        <translation>Ключей C у них нет, а кластер никогда не переносит слоты сам.</translation>
    </message>
    <message>
        <source>Nobody serves them</source>
        <translation>Их никто не обслужит</translation>
    </message>
    <message>
        <source>A2 takes them over</source>
        <translation>Их заберёт себе A2</translation>
    </message>
    <message>
        <source>A2 has a copy of A’s keys only. A replica can replace only its own primary.</source>
        <translation>На A2 есть только копия ключей A. Реплика может заменить лишь свой мастер.</translation>
    </message>
    <message>
        <source>What is still missing</source>
        <translation>Чего ещё не хватает</translation>
    </message>
    <message>
        <source>Revive C. Then give it a replica with **Add node**.</source>
        <translation>Оживите C. Затем дайте ему реплику кнопкой **Добавить узел**.</translation>
    </message>
    <message>
        <source>Now each of the three primaries has a replica.</source>
        <translation>Теперь реплика есть у каждого из трёх мастеров.</translation>
    </message>
    <message>
        <source>C needs what A and B have.</source>
        <translation>Узлу C нужно то, что есть у A и B.</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>Проверим</translation>
    </message>
    <message>
        <source>Kill C again, and wait for the cluster to recover.</source>
        <translation>Снова убейте C и дождитесь, пока кластер восстановится.</translation>
    </message>
    <message>
        <source>Three primaries and three replicas survive the loss of any one node, if they are on different machines.</source>
        <translation>Три мастера и три реплики переживут потерю любого одного узла, если работают на разных машинах.</translation>
    </message>
    <message>
        <source>A design is safe only once you have tested it.</source>
        <translation>Схему можно считать надёжной только после проверки.</translation>
    </message>
    <message>
        <source>Ask whether four primaries survive two losses at once. They do not: two of four are no majority. That takes five.</source>
        <translation>Спросите, переживут ли четыре мастера потерю сразу двух. Нет: два из четырёх — не большинство. Для этого нужно пять.</translation>
    </message>
    <message>
        <source>With two primaries, the one that is left is never a majority.</source>
        <translation>Когда мастеров два, оставшийся не может составить большинство.</translation>
    </message>
    <message>
        <source>A primary with no replica cannot be replaced.</source>
        <translation>Мастер без реплики заменить некем.</translation>
    </message>
    <message>
        <source>So the smallest safe cluster has three primaries and three replicas.</source>
        <translation>Поэтому в самом маленьком надёжном кластере три мастера и три реплики.</translation>
    </message>
    <message>
        <source>When the network splits</source>
        <translation>Когда сеть разделяется</translation>
    </message>
    <message>
        <source>A primary is cut off from the others, but not from its client. See what happens to that client’s writes.</source>
        <translation>Мастер отрезан от остальных узлов, но не от своего клиента. Посмотрите, что станет с записями этого клиента.</translation>
    </message>
    <message>
        <source>How many of the writes that got the answer `OK` are still there?</source>
        <translation>Какие из записей, получивших ответ `OK`, сохранятся?</translation>
    </message>
    <message>
        <source>A went on answering `OK` until the node timeout had passed. The others elected A2, which never got those writes. When A came back as a replica, it dropped them.</source>
        <translation>A продолжал отвечать `OK`, пока не истёк таймаут узла. Остальные избрали реплику A2, до которой эти записи не дошли. Вернувшись репликой, A их отбросил.</translation>
    </message>
    <message>
        <source>Sometimes every node runs, but the network between them breaks. That is a **network partition**.</source>
        <translation>Бывает, что все узлы работают, а сеть между ними рвётся. Это называется **разделением сети**.</translation>
    </message>
    <message>
        <source>In this test, a client writes numbered keys to each primary. A is cut off from the other nodes, but not from its client. Later the network is repaired, and we read every key back. It takes about ten seconds. Each bar is one client: green for writes that got `OK`, and orange for errors.</source>
        <translation>В этом испытании на каждый мастер пишет свой клиент, нумеруя ключи. Узел A отрезают от остальных узлов, но не от его клиента. Потом сеть восстанавливается, и мы читаем все ключи. Это занимает около десяти секунд. Каждая полоса — один клиент: зелёным показаны записи, получившие `OK`, а оранжевым — ошибки.</translation>
    </message>
    <message>
        <source>Replication is asynchronous, which is what makes Redis fast. The node timeout limits how long a primary that is cut off goes on accepting writes.</source>
        <translation>Репликация асинхронна, потому Redis и работает быстро. Таймаут узла ограничивает время, в течение которого отрезанный мастер ещё принимает запись.</translation>
    </message>
    <message>
        <source>A primary answers `OK` first, and tells its replica afterwards. A could no longer tell A2.</source>
        <translation>Мастер сначала отвечает `OK` и лишь потом передаёт запись реплике. А связи с A2 у A уже не было.</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>Большая часть</translation>
    </message>
    <message>
        <source>The writes from before the cut had reached A2, and those to B and C were never in danger.</source>
        <translation>Записи, сделанные до разрыва, дошли до A2, а записям на B и C ничто не угрожало.</translation>
    </message>
    <message>
        <source>The other two clients</source>
        <translation>Два других клиента</translation>
    </message>
    <message>
        <source>Why do B and C refuse their own keys?</source>
        <translation>Почему B и C не обслуживали свои же ключи?</translation>
    </message>
    <message>
        <source>From A’s `FAIL` until the election, a third of the slots has no working owner. By default every node then refuses all keys, so that no program works with a part of its data. The setting `cluster-require-full-coverage no` lets B and C go on.</source>
        <translation>С момента, когда A получил метку `FAIL`, и до выборов у трети слотов нет работающего владельца. По умолчанию в это время ни один узел не обслуживает ключи, чтобы программы не работали с неполными данными. С настройкой `cluster-require-full-coverage no` B и C продолжили бы работу.</translation>
    </message>
    <message>
        <source>Look at the rows of B and C. Those nodes were healthy all the time, and still their clients can get `CLUSTERDOWN` for a moment, just before A2 is elected.</source>
        <translation>Посмотрите на строки B и C. Эти узлы всё время были исправны, и всё же перед самым избранием A2 их клиенты могут ненадолго получить `CLUSTERDOWN`.</translation>
    </message>
    <message>
        <source>Some slots had no working owner</source>
        <translation>Были слоты без живого владельца</translation>
    </message>
    <message>
        <source>They were too busy with the election</source>
        <translation>Они были слишком заняты выборами</translation>
    </message>
    <message>
        <source>A vote is one small message. It does not keep a node from serving.</source>
        <translation>Голос — это одно короткое сообщение. Обслуживать клиентов оно не мешает.</translation>
    </message>
    <message>
        <source>They had lost their majority</source>
        <translation>Они перестали быть большинством</translation>
    </message>
    <message>
        <source>B and C could reach each other, and two of three primaries are a majority.</source>
        <translation>Связь между B и C была, а два мастера из трёх — это большинство.</translation>
    </message>
    <message>
        <source>Cut a node off yourself</source>
        <translation>Отрежьте узел сами</translation>
    </message>
    <message>
        <source>Right-click B, and choose **Isolate from the other nodes**. Wait until its replica has been elected.</source>
        <translation>Щёлкните B правой кнопкой и выберите **Изолировать от других узлов**. Дождитесь, пока изберут его реплику.</translation>
    </message>
    <message>
        <source>There are two sides now. B is alone on one, and has not heard that it was replaced. The majority is on the other.</source>
        <translation>Теперь сторон две. На одной остался только B, и он не знает, что его заменили. На другой — большинство.</translation>
    </message>
    <message>
        <source>Now look at a partition while it lasts.</source>
        <translation>Теперь посмотрим на разделение сети, пока оно длится.</translation>
    </message>
    <message>
        <source>Ask the smaller side</source>
        <translation>Спросим меньшую сторону</translation>
    </message>
    <message>
        <source>Choose B under **Send to**, and read the key `user:1`.</source>
        <translation>Выберите B в списке **Адресат** и прочитайте ключ `user:1`.</translation>
    </message>
    <message>
        <source>B refuses, because its copy may be out of date. The **CAP theorem** says that a system cannot have both **consistency**, the same answer everywhere, and **availability**, an answer from every node, during a **partition**. Redis Cluster has neither in full: the smaller side answers for one node timeout, and then stops.</source>
        <translation>B отклоняет запрос, потому что его копия могла устареть. **Теорема CAP** гласит, что при **разделении сети** система не может обеспечить сразу и **согласованность** (везде один и тот же ответ), и **доступность** (отвечает каждый узел). Redis Cluster не даёт полностью ни того, ни другого: меньшая сторона отвечает в течение одного таймаута узла, а затем останавливается.</translation>
    </message>
    <message>
        <source>B is running, and you can still reach it. It has a copy of the key `user:1`.</source>
        <translation>B работает, и у вас с ним по-прежнему есть связь. На нём есть копия ключа `user:1`.</translation>
    </message>
    <message>
        <source>The lost writes of the first step are the loss of consistency. This error is the loss of availability.</source>
        <translation>Пропавшие записи на первом шаге — это потеря согласованности. А эта ошибка — потеря доступности.</translation>
    </message>
    <message>
        <source>Repair the network</source>
        <translation>Восстановим сеть</translation>
    </message>
    <message>
        <source>Right-click B, and choose **Heal the network**.</source>
        <translation>Щёлкните B правой кнопкой и выберите **Наладить сеть**.</translation>
    </message>
    <message>
        <source>B has become a replica of B2, and has copied its data.</source>
        <translation>B стал репликой узла B2 и скопировал его данные.</translation>
    </message>
    <message>
        <source>Once the two sides hear each other again, the higher epoch decides who owns the slots.</source>
        <translation>Когда стороны снова услышат друг друга, слоты достанутся тому, чья эпоха больше.</translation>
    </message>
    <message>
        <source>How many of the writes that it counts as done are lost?</source>
        <translation>Сколько пропадёт записей, которые он считает выполненными?</translation>
    </message>
    <message>
        <source>The client learnt at once that something was wrong. `WAIT` makes each write slower, and it is no full guarantee: with two replicas, the one without the write may be elected.</source>
        <translation>Клиент сразу узнал, что что-то не так. `WAIT` замедляет каждую запись и полной гарантии не даёт: если реплик две, могут избрать ту, до которой запись не дошла.</translation>
    </message>
    <message>
        <source>After a write, a client can send `WAIT 1 200`. The primary then waits up to 200 milliseconds, and says whether one replica has received the write. We repeat the first test, and this client counts a write as done only if a replica has it.</source>
        <translation>После записи клиент может отправить `WAIT 1 200`. Тогда мастер ждёт до 200 миллисекунд и сообщает, получила ли запись хотя бы одна реплика. Повторим первое испытание, но теперь клиент считает запись выполненной, только если она есть на реплике.</translation>
    </message>
    <message>
        <source>While the primary is cut off, no replica confirms anything. The client counts those writes as failed.</source>
        <translation>Пока мастер отрезан, реплики ничего не подтверждают. Такие записи клиент считает неудавшимися.</translation>
    </message>
    <message>
        <source>About half as many</source>
        <translation>Примерно вдвое меньше</translation>
    </message>
    <message>
        <source>Each write that it counts is on the replica, and that replica becomes the new primary.</source>
        <translation>Каждая засчитанная запись есть на реплике, а эта реплика и становится новым мастером.</translation>
    </message>
    <message>
        <source>None in this test</source>
        <translation>В этот раз ни одной</translation>
    </message>
    <message>
        <source>A primary that is cut off accepts writes for one node timeout, and those writes are lost.</source>
        <translation>Отрезанный мастер принимает записи в течение одного таймаута узла, и эти записи пропадают.</translation>
    </message>
    <message>
        <source>Only the side with a majority of the primaries goes on.</source>
        <translation>Работу продолжает только та сторона, где большинство мастеров.</translation>
    </message>
    <message>
        <source>`WAIT` tells a client whether a replica has its write.</source>
        <translation>`WAIT` сообщает клиенту, дошла ли его запись до реплики.</translation>
    </message>
    <message>
        <source>More slots would divide the data more finely. Find out what they would cost, and why a cluster has a size limit.</source>
        <translation>Будь слотов больше, данные делились бы точнее. Узнайте, во что это обошлось бы и почему размер кластера ограничен.</translation>
    </message>
    <message>
        <source>What a heartbeat carries</source>
        <translation>Что несёт heartbeat</translation>
    </message>
    <message>
        <source>How large would the bitmap be with 65,536 slots?</source>
        <translation>Сколько занимала бы битовая карта при 65&#xa0;536 слотах?</translation>
    </message>
    <message>
        <source>In a small cluster, the bitmap is most of the message. Every heartbeat would be over three times as large.</source>
        <translation>В небольшом кластере битовая карта занимает почти всё сообщение. Каждое heartbeat-сообщение выросло бы более чем втрое.</translation>
    </message>
    <message>
        <source>The hash of a key can have 65,536 values, so why are there only 16,384 slots?</source>
        <translation>Хеш ключа может принимать 65&#xa0;536 значений. Почему же слотов только 16&#xa0;384?</translation>
    </message>
    <message>
        <source>Nodes keep sending each other heartbeats. Each one says which slots its sender owns, with one bit for every slot in the cluster. Such a list of bits is a **bitmap**. A byte has 8 bits, and a KiB has 1,024 bytes.</source>
        <translation>Узлы постоянно обмениваются heartbeat-сообщениями. В каждом указано, какими слотами владеет отправитель: по одному биту на каждый слот кластера. Такой список битов называется **битовой картой**. В байте 8 бит, а в одном КиБ — 1024 байта.</translation>
    </message>
    <message>
        <source>That is the size for 16,384 slots. Four times as many slots need four times as many bits.</source>
        <translation>Это размер при 16&#xa0;384 слотах. Если слотов вчетверо больше, то и битов нужно вчетверо больше.</translation>
    </message>
    <message>
        <source>That would be one byte for each slot. One bit is enough.</source>
        <translation>Так вышло бы по байту на слот. А достаточно одного бита.</translation>
    </message>
    <message>
        <source>Can we trust the curve?</source>
        <translation>Можно ли верить кривой?</translation>
    </message>
    <message>
        <source>The two agree. So we can use the calculation for clusters that are too large for this machine.</source>
        <translation>Расчёт и замер сходятся. Значит, расчёт годится и для кластеров, которые на этой машине не поместятся.</translation>
    </message>
    <message>
        <source>The curves are calculated: they show the traffic of all heartbeats together, for each number of nodes. The dot is measured: it is what the six nodes of this lab really send.</source>
        <translation>Кривые получены расчётом: они показывают общий трафик heartbeat при разном числе узлов. Точка получена замером: столько на самом деле отправляют шесть узлов этого стенда.</translation>
    </message>
    <message>
        <source>Drag the slider **Nodes** to 1,000, and read the traffic in the table.</source>
        <translation>Передвиньте ползунок **Узлы** на 1000 и посмотрите трафик в таблице.</translation>
    </message>
    <message>
        <source>All of that is sent before any client has asked for a key. Part of the reason is this lab’s short node timeout.</source>
        <translation>И всё это передаётся, хотя ни один клиент ещё не запросил ни одного ключа. Отчасти дело в коротком таймауте узла на этом стенде.</translation>
    </message>
    <message>
        <source>Every node sends heartbeats to every other. So twice the nodes send about four times as many messages. Each message also grows, because it carries news of one node in ten.</source>
        <translation>Каждый узел отправляет heartbeat всем остальным. Поэтому, если узлов вдвое больше, сообщений больше примерно вчетверо. Растёт и каждое сообщение: оно несёт новости о каждом десятом узле.</translation>
    </message>
    <message>
        <source>Fewer heartbeats</source>
        <translation>Сделаем heartbeat реже</translation>
    </message>
    <message>
        <source>Keep 1,000 nodes. Change **Node timeout** until the traffic with 16,384 slots is below 300 MiB a second.</source>
        <translation>Оставьте 1000 узлов. Меняйте **Таймаут узла**, пока трафик при 16&#xa0;384 слотах не станет меньше 300 МиБ в секунду.</translation>
    </message>
    <message>
        <source>That is still a lot, and it has a price: a dead primary is noticed only after the node timeout. So a cluster should stay below about 1,000 nodes.</source>
        <translation>Это всё ещё много, и даётся не даром: отказ мастера заметят только по истечении таймаута узла. Поэтому в кластере не должно быть больше примерно 1000 узлов.</translation>
    </message>
    <message>
        <source>A node sends a heartbeat to any other of which it has had no news for half the node timeout.</source>
        <translation>Узел отправляет heartbeat каждому, о ком не было новостей в течение половины таймаута узла.</translation>
    </message>
    <message>
        <source>A longer timeout means fewer heartbeats.</source>
        <translation>Чем длиннее таймаут, тем меньше heartbeat-сообщений.</translation>
    </message>
    <message>
        <source>Why not fewer slots?</source>
        <translation>А почему слотов не меньше?</translation>
    </message>
    <message>
        <source>What would go wrong there?</source>
        <translation>Что в нём пошло бы не так?</translation>
    </message>
    <message>
        <source>Most primaries would get one slot, and some two, which is twice the load. With 16,384 slots each gets 16 or 17.</source>
        <translation>Большинству мастеров досталось бы по одному слоту, а некоторым по два, то есть двойная нагрузка. При 16&#xa0;384 слотах каждый получает 16 или 17.</translation>
    </message>
    <message>
        <source>With only 1,024 slots, the bitmap would be tiny. Think of a cluster with 1,000 primaries.</source>
        <translation>Будь слотов всего 1024, битовая карта была бы крошечной. Представьте кластер из 1000 мастеров.</translation>
    </message>
    <message>
        <source>The number is a compromise: enough slots for 1,000 primaries, and a bitmap that is still small.</source>
        <translation>Это число — компромисс: слотов хватает на 1000 мастеров, а битовая карта ещё невелика.</translation>
    </message>
    <message>
        <source>Different keys would overwrite each other</source>
        <translation>Разные ключи затирали бы друг друга</translation>
    </message>
    <message>
        <source>A slot holds any number of keys. Sharing a slot does them no harm.</source>
        <translation>В слоте может быть сколько угодно ключей. Соседство им не вредит.</translation>
    </message>
    <message>
        <source>Keys would take much longer to find</source>
        <translation>Поиск ключей шёл бы намного дольше</translation>
    </message>
    <message>
        <source>A node looks a key up by its name, however many keys its slot has.</source>
        <translation>Узел находит ключ по имени, сколько бы ключей ни было в его слоте.</translation>
    </message>
    <message>
        <source>The data could not be divided evenly</source>
        <translation>Данные не делились бы поровну</translation>
    </message>
    <message>
        <source>Every heartbeat carries one bit for each slot.</source>
        <translation>Каждое heartbeat-сообщение несёт по одному биту на слот.</translation>
    </message>
    <message>
        <source>Heartbeat traffic grows much faster than the number of nodes, which limits a cluster to about 1,000.</source>
        <translation>Трафик heartbeat растёт гораздо быстрее числа узлов, поэтому предел кластера — около 1000 узлов.</translation>
    </message>
    <message>
        <source>16,384 slots are enough for that many nodes. More would only cost traffic.</source>
        <translation>Для такого числа узлов 16&#xa0;384 слотов хватает. Лишние слоты только увеличили бы трафик.</translation>
    </message>
    <message>
        <source>A hot key</source>
        <translation>Горячий ключ</translation>
    </message>
    <message>
        <source>One node is overloaded, although the keys are spread evenly. Find out why, and what helps.</source>
        <translation>Один узел перегружен, хотя ключи распределены равномерно. Выясните, почему так вышло и что помогает.</translation>
    </message>
    <message>
        <source>Even keys, uneven work</source>
        <translation>Равные доли, неравная работа</translation>
    </message>
    <message>
        <source>The keys are even, but B gets most of the requests. A key that gets a large share of all requests is a **hot key**.</source>
        <translation>Ключей поровну, но большинство запросов получает B. Ключ, на который приходится большая доля всех запросов, называется **горячим**.</translation>
    </message>
    <message>
        <source>A video site has 6,000 keys, a third on each node. Its users complain that it is slow. We start their requests now: 3,000 a second.</source>
        <translation>У видеосайта 6000 ключей, по трети на каждом узле. Пользователи жалуются, что он работает медленно. Сейчас мы запустим их запросы: 3000 в секунду.</translation>
    </message>
    <message>
        <source>Find the key</source>
        <translation>Найдём ключ</translation>
    </message>
    <message>
        <source>Press **Listen**. Then go to the Cluster page, and read the busiest key with `GET`.</source>
        <translation>Нажмите **Слушать**. Затем перейдите на страницу «Кластер» и прочитайте самый горячий ключ командой `GET`.</translation>
    </message>
    <message>
        <source>Its value is only filler, but this one popular video gets more than half of all requests.</source>
        <translation>Значение здесь условное, но на одно это популярное видео приходится больше половины всех запросов.</translation>
    </message>
    <message>
        <source>Counting keys cannot show which one is hot. You have to listen to the requests. The Traffic tab does that for a few seconds, and ranks the keys.</source>
        <translation>Подсчёт ключей не покажет, какой из них горячий. Нужно послушать запросы. Вкладка «Трафик» слушает их несколько секунд и сортирует ключи по числу запросов.</translation>
    </message>
    <message>
        <source>The first row of the table is the key with the most requests.</source>
        <translation>В первой строке таблицы — ключ, к которому больше всего запросов.</translation>
    </message>
    <message>
        <source>Listening uses `MONITOR`, which slows a busy node down. On a production cluster, slotlab asks first.</source>
        <translation>Для прослушивания используется `MONITOR`, а он замедляет загруженный узел. На рабочем кластере slotlab сначала спросит разрешения.</translation>
    </message>
    <message>
        <source>Move its slot</source>
        <translation>Перенесём его слот</translation>
    </message>
    <message>
        <source>What happens to the load?</source>
        <translation>Что станет с нагрузкой?</translation>
    </message>
    <message>
        <source>The problem has only moved. More nodes would not help either, because one key cannot be divided among them.</source>
        <translation>Проблема просто переехала. Дополнительные узлы тоже не помогли бы: один ключ между ними не поделить.</translation>
    </message>
    <message>
        <source>B is overloaded, and A has little to do. We move the slot of the hot key from B to A.</source>
        <translation>B перегружен, а у A работы мало. Перенесём слот горячего ключа с B на A.</translation>
    </message>
    <message>
        <source>It spreads over all three nodes</source>
        <translation>Она разойдётся по всем трём узлам</translation>
    </message>
    <message>
        <source>A key is on one primary, so all requests for it go to that one.</source>
        <translation>Ключ лежит на одном мастере, и все запросы к этому ключу идут туда.</translation>
    </message>
    <message>
        <source>A is overloaded in place of B</source>
        <translation>Она перейдёт с B на A</translation>
    </message>
    <message>
        <source>It stays on B</source>
        <translation>Она останется на B</translation>
    </message>
    <message>
        <source>The requests follow the key. Clients are redirected to its new owner.</source>
        <translation>Запросы следуют за ключом. Клиентов перенаправляют к его новому владельцу.</translation>
    </message>
    <message>
        <source>Make copies</source>
        <translation>Сделаем копии</translation>
    </message>
    <message>
        <source>Use `SET` to write copies named `video:142:a`, `video:142:b` and so on, each with the value `film`, until every primary has one.</source>
        <translation>Записывайте командой `SET` копии с именами `video:142:a`, `video:142:b` и так далее, все со значением `film`, пока копия не появится на каждом мастере.</translation>
    </message>
    <message>
        <source>Clients that read these copies share their requests among all three nodes.</source>
        <translation>Запросы клиентов, которые читают эти копии, распределяются по всем трём узлам.</translation>
    </message>
    <message>
        <source>A value that is mostly read can be stored several times, under different names. Each client then reads one of the copies at random. The console shows which node takes each key.</source>
        <translation>Значение, которое в основном читают, можно сохранить несколько раз под разными именами. Тогда каждый клиент читает одну из копий наугад. В консоли видно, какой узел принял каждый ключ.</translation>
    </message>
    <message>
        <source>You cannot choose the node. Try more letters until A, B and C have each answered.</source>
        <translation>Выбрать узел нельзя. Пробуйте другие буквы, пока не ответят и A, и B, и C.</translation>
    </message>
    <message>
        <source>The price of copies</source>
        <translation>Цена копий</translation>
    </message>
    <message>
        <source>Can one `MSET` change copies on three nodes at the same moment?</source>
        <translation>Может ли одна команда `MSET` одновременно изменить копии на трёх узлах?</translation>
    </message>
    <message>
        <source>So the site must send one `SET` for each copy. For a moment, some users see the old title and some the new. The other usual remedy has the same price: each client keeps the value in its own memory for a second.</source>
        <translation>Значит, сайту придётся отправить по одной команде `SET` на каждую копию. Какое-то время одни пользователи будут видеть старое название, а другие новое. Та же цена и у другого обычного приёма, когда каждый клиент на секунду оставляет значение в своей памяти.</translation>
    </message>
    <message>
        <source>The video’s title changes, so the site must write the new value to every copy.</source>
        <translation>Название видео меняется, и сайт должен записать новое значение в каждую копию.</translation>
    </message>
    <message>
        <source>No, they are in different slots</source>
        <translation>Нет, они в разных слотах</translation>
    </message>
    <message>
        <source>Yes, their names begin alike</source>
        <translation>Да, их имена начинаются одинаково</translation>
    </message>
    <message>
        <source>Only a hash tag puts keys into one slot. With a shared tag, the copies would all be on one node again.</source>
        <translation>В один слот ключи собирает только хеш-тег. А с общим тегом все копии снова оказались бы на одном узле.</translation>
    </message>
    <message>
        <source>Evenly spread keys do not mean evenly spread requests.</source>
        <translation>Если ключи распределены равномерно, это ещё не значит, что равномерно распределены и запросы.</translation>
    </message>
    <message>
        <source>Moving slots or adding nodes does not help with one hot key.</source>
        <translation>От одного горячего ключа не спасает ни перенос слотов, ни добавление узлов.</translation>
    </message>
    <message>
        <source>Copy the key or cache it in the clients, and accept that a reader may briefly see an old value.</source>
        <translation>Скопируйте ключ или кешируйте его в клиентах, но учтите, что при чтении может ненадолго попадаться старое значение.</translation>
    </message>
    <message>
        <source>Losing a zone</source>
        <translation>Потеря зоны</translation>
    </message>
    <message>
        <source>A power cut takes several machines at once. Place the nodes so that the cluster survives it.</source>
        <translation>При отключении электричества отказывают сразу несколько машин. Разместите узлы так, чтобы кластер это пережил.</translation>
    </message>
    <message>
        <source>Machines that fail together</source>
        <translation>Машины, которые отказывают вместе</translation>
    </message>
    <message>
        <source>Where should the replica of a primary be?</source>
        <translation>Где должна находиться реплика мастера?</translation>
    </message>
    <message>
        <source>If either zone fails, the other still has the keys.</source>
        <translation>Какая бы из двух зон ни отказала, ключи останутся в другой.</translation>
    </message>
    <message>
        <source>Machines in one building share their power and their network, so they can all fail at once. Such a group is a **zone**. This cluster has three primaries and three replicas, in three zones.</source>
        <translation>У машин в одном здании общее питание и общая сеть, поэтому они могут отказать все разом. Такая группа называется **зоной**. В этом кластере три мастера и три реплики в трёх зонах.</translation>
    </message>
    <message>
        <source>In the same zone, where copying is fastest</source>
        <translation>В той же зоне: так копирование быстрее</translation>
    </message>
    <message>
        <source>Then one power cut would take both copies of those keys.</source>
        <translation>Тогда одно отключение электричества лишило бы вас обеих копий этих ключей.</translation>
    </message>
    <message>
        <source>In another zone than its primary</source>
        <translation>В другой зоне, отдельно от мастера</translation>
    </message>
    <message>
        <source>Anywhere, because the cluster moves it</source>
        <translation>Где угодно: кластер сам её переместит</translation>
    </message>
    <message>
        <source>Redis Cluster does not place nodes by zone. You have to do that.</source>
        <translation>Redis Cluster не расставляет узлы по зонам. Это ваша задача.</translation>
    </message>
    <message>
        <source>Three zones</source>
        <translation>Три зоны</translation>
    </message>
    <message>
        <source>Each zone has one primary, and the replica of another.</source>
        <translation>В каждой зоне есть один мастер и реплика другого.</translation>
    </message>
    <message>
        <source>This view shows the nodes of each zone, and what its loss would do.</source>
        <translation>Здесь показаны узлы каждой зоны и то, к чему привела бы её потеря.</translation>
    </message>
    <message>
        <source>The first power cut</source>
        <translation>Первое отключение</translation>
    </message>
    <message>
        <source>In the menu **Break**, choose **Lose a zone**, and then zone-1. Wait until the cluster is ok again.</source>
        <translation>В меню **Сбои** выберите **Убить зону**, а затем zone-1. Дождитесь, пока кластер снова будет в норме.</translation>
    </message>
    <message>
        <source>B and C were a majority of the primaries, and elected A2. The cluster survived.</source>
        <translation>B и C составили большинство мастеров и избрали A2. Кластер пережил отказ.</translation>
    </message>
    <message>
        <source>The loss of zone-1 takes the primary A, and the replica C2.</source>
        <translation>Вместе с zone-1 откажут мастер A и реплика C2.</translation>
    </message>
    <message>
        <source>The power is back</source>
        <translation>Электричество включили</translation>
    </message>
    <message>
        <source>In the menu **Break**, choose **Revive every node**.</source>
        <translation>В меню **Сбои** выберите **Оживить все узлы**.</translation>
    </message>
    <message>
        <source>All six nodes run again. A has come back as a replica, and A2 stays the primary.</source>
        <translation>Снова работают все шесть узлов. A вернулся репликой, а мастером остаётся A2.</translation>
    </message>
    <message>
        <source>The machines of zone-1 start again.</source>
        <translation>Машины в zone-1 запускаются снова.</translation>
    </message>
    <message>
        <source>The second power cut</source>
        <translation>Второе отключение</translation>
    </message>
    <message>
        <source>What happens this time?</source>
        <translation>Что произойдёт на этот раз?</translation>
    </message>
    <message>
        <source>The first failover had left two primaries in one zone. With them, the cluster lost its majority.</source>
        <translation>После первого переключения два мастера оказались в одной зоне. Вместе с ними кластер потерял большинство.</translation>
    </message>
    <message>
        <source>A month later, zone-2 fails. It holds A2 and B. Their replicas are in the other zones, and have all the keys.</source>
        <translation>Через месяц отказывает zone-2. В ней находятся A2 и B. Их реплики работают в других зонах, и все ключи у них есть.</translation>
    </message>
    <message>
        <source>Nothing looked wrong during that month. This is why the placement must be checked after every failover.</source>
        <translation>Весь этот месяц казалось, что всё в порядке. Вот почему размещение нужно проверять после каждого переключения.</translation>
    </message>
    <message>
        <source>Both replicas are elected</source>
        <translation>Изберут обе реплики</translation>
    </message>
    <message>
        <source>An election needs two of the three primaries, and only C is left.</source>
        <translation>Для выборов нужны два мастера из трёх, а остался только C.</translation>
    </message>
    <message>
        <source>One replica is elected</source>
        <translation>Изберут одну реплику</translation>
    </message>
    <message>
        <source>Even one election needs two of the three primaries, and only C is left.</source>
        <translation>Даже для одних выборов нужны два мастера из трёх, а остался только C.</translation>
    </message>
    <message>
        <source>No replica is elected</source>
        <translation>Никого не изберут</translation>
    </message>
    <message>
        <source>Bring the zone back</source>
        <translation>Вернём зону</translation>
    </message>
    <message>
        <source>Revive every node.</source>
        <translation>Оживите все узлы.</translation>
    </message>
    <message>
        <source>The cluster works again, and still has the same weakness.</source>
        <translation>Кластер снова работает, но слабое место осталось.</translation>
    </message>
    <message>
        <source>The cluster stays down until the zone returns, or until someone forces the replicas to take over.</source>
        <translation>Кластер не заработает, пока зона не вернётся или пока кто-нибудь не сделает реплики мастерами принудительно.</translation>
    </message>
    <message>
        <source>Remove the weakness</source>
        <translation>Устраним слабое место</translation>
    </message>
    <message>
        <source>Make every zone hold one primary again.</source>
        <translation>Сделайте так, чтобы в каждой зоне снова был один мастер.</translation>
    </message>
    <message>
        <source>The cluster can lose any one zone again.</source>
        <translation>Кластер снова переживёт потерю любой одной зоны.</translation>
    </message>
    <message>
        <source>No zone may hold a majority of the primaries. A planned failover swaps a primary with its replica, and loses nothing.</source>
        <translation>Ни в одной зоне не должно быть большинства мастеров. Плановое переключение меняет мастер и реплику ролями, и при этом ничего не теряется.</translation>
    </message>
    <message>
        <source>Use the button above the zones, or send `CLUSTER FAILOVER` to A, whose primary A2 shares a zone with B.</source>
        <translation>Нажмите кнопку над зонами или отправьте `CLUSTER FAILOVER` узлу A: его мастер A2 находится в одной зоне с B.</translation>
    </message>
    <message>
        <source>Keep each replica in another zone than its primary.</source>
        <translation>Держите реплику и её мастер в разных зонах.</translation>
    </message>
    <message>
        <source>A majority of the primaries must survive too, which takes at least three zones.</source>
        <translation>Должно уцелеть ещё и большинство мастеров, а для этого нужно не меньше трёх зон.</translation>
    </message>
    <message>
        <source>A failover changes where the primaries are, so check again after each one.</source>
        <translation>Переключение меняет расположение мастеров, поэтому проверяйте его каждый раз заново.</translation>
    </message>
    <message>
        <source>A lock across a failover</source>
        <translation>Блокировка и переключение</translation>
    </message>
    <message>
        <source>Two programs must never use one printer at the same time. See whether a lock in Redis can promise that.</source>
        <translation>Две программы не должны пользоваться одним принтером одновременно. Проверьте, может ли блокировка в Redis это гарантировать.</translation>
    </message>
    <message>
        <source>Take a lock</source>
        <translation>Захватим блокировку</translation>
    </message>
    <message>
        <source>Take the lock for Ann: set `lock:printer` to `ann`, only if it does not exist.</source>
        <translation>Захватите блокировку для Анны: запишите `ann` в `lock:printer`, но только если этого ключа нет.</translation>
    </message>
    <message>
        <source>The answer `OK` tells Ann’s program that it holds the lock.</source>
        <translation>По ответу `OK` программа Анны понимает, что блокировка у неё.</translation>
    </message>
    <message>
        <source>Ann’s and Bob’s programs share a printer, and only one may use it at a time. They agree on a **lock**: whoever creates the key `lock:printer` may print, and deletes the key afterwards.</source>
        <translation>У программ Анны и Боба общий принтер, и пользоваться им можно только по очереди. Они договариваются о **блокировке**: кто создал ключ `lock:printer`, тот и печатает, а потом удаляет ключ.</translation>
    </message>
    <message>
        <source>With `NX` at its end, `SET` writes a key only if it does not exist yet.</source>
        <translation>Если в конце стоит `NX`, команда `SET` записывает ключ, только когда его ещё нет.</translation>
    </message>
    <message>
        <source>Write an ordinary `SET` with its key and its value, and add one more word.</source>
        <translation>Напишите обычную команду `SET` с ключом и значением и добавьте ещё одно слово.</translation>
    </message>
    <message>
        <source>A real lock also has an expiry, as in `PX 30000`, so that a program that crashes does not hold it for ever.</source>
        <translation>У настоящей блокировки есть ещё и TTL, например `PX 30000`, чтобы упавшая программа не держала её вечно.</translation>
    </message>
    <message>
        <source>Without `NX`, `SET` would overwrite somebody else’s lock. Send `DEL lock:printer`, and try again.</source>
        <translation>Без `NX` команда `SET` затёрла бы чужую блокировку. Отправьте `DEL lock:printer` и попробуйте снова.</translation>
    </message>
    <message>
        <source>The key exists already. Send `DEL lock:printer`, and try again.</source>
        <translation>Ключ уже существует. Отправьте `DEL lock:printer` и попробуйте снова.</translation>
    </message>
    <message>
        <source>Bob wants to print</source>
        <translation>Боб хочет печатать</translation>
    </message>
    <message>
        <source>What is the value of the key afterwards?</source>
        <translation>Какое значение будет после этого у ключа?</translation>
    </message>
    <message>
        <source>Bob got `(nil)` in place of `OK`, so his program waits. The lock works.</source>
        <translation>Вместо `OK` Боб получил `(nil)`, и его программа ждёт. Блокировка работает.</translation>
    </message>
    <message>
        <source>Bob’s program sends the same command, with his name.</source>
        <translation>Программа Боба отправляет ту же команду, но с его именем.</translation>
    </message>
    <message>
        <source>`bob`</source>
        <translation>`bob`</translation>
    </message>
    <message>
        <source>A plain `SET` would overwrite it. With `NX`, an existing key stays as it is.</source>
        <translation>Обычная команда `SET` затёрла бы значение. С `NX` существующий ключ остаётся как есть.</translation>
    </message>
    <message>
        <source>`ann`</source>
        <translation>`ann`</translation>
    </message>
    <message>
        <source>Release it</source>
        <translation>Снимем её</translation>
    </message>
    <message>
        <source>Release the lock.</source>
        <translation>Снимите блокировку.</translation>
    </message>
    <message>
        <source>The printer is free again.</source>
        <translation>Принтер снова свободен.</translation>
    </message>
    <message>
        <source>Ann has finished printing. `DEL` deletes a key.</source>
        <translation>Анна закончила печатать. Ключ удаляют командой `DEL`.</translation>
    </message>
    <message>
        <source>A bad moment</source>
        <translation>Неудачный момент</translation>
    </message>
    <message>
        <source>C answered `OK` without waiting for its replica, as it always does. Ann starts a long print job.</source>
        <translation>C, как всегда, ответил `OK`, не дожидаясь реплики. Анна запускает долгую печать.</translation>
    </message>
    <message>
        <source>The lock’s slot is on C. Now the link between C and its replica C2 breaks. Just then, Ann takes the lock again.</source>
        <translation>Слот блокировки находится на C. Сейчас связь между C и его репликой C2 оборвётся. И как раз в этот момент Анна снова захватит блокировку.</translation>
    </message>
    <message>
        <source>The primary dies</source>
        <translation>Мастер отказывает</translation>
    </message>
    <message>
        <source>Kill C, and wait until its replica has taken over.</source>
        <translation>Убейте C и дождитесь, пока его место займёт реплика.</translation>
    </message>
    <message>
        <source>The cluster is healthy again, and Ann is still printing.</source>
        <translation>Кластер снова исправен, а Анна всё ещё печатает.</translation>
    </message>
    <message>
        <source>Ann’s program is busy printing, and does not talk to Redis meanwhile.</source>
        <translation>Программа Анны занята печатью и к Redis пока не обращается.</translation>
    </message>
    <message>
        <source>Bob tries again</source>
        <translation>Боб пробует снова</translation>
    </message>
    <message>
        <source>The link was broken, so C2 never got Ann’s key. Ann and Bob both hold the lock now. A failover can lose the latest writes, and a lock is just a write.</source>
        <translation>Связи не было, поэтому ключ Анны до C2 не дошёл. Теперь блокировка есть и у Анны, и у Боба. При переключении могут пропасть последние записи, а блокировка — это обычная запись.</translation>
    </message>
    <message>
        <source>Bob’s program asks for the lock once more.</source>
        <translation>Программа Боба ещё раз запрашивает блокировку.</translation>
    </message>
    <message>
        <source>`(nil)`, so it waits</source>
        <translation>`(nil)`, и она будет ждать</translation>
    </message>
    <message>
        <source>That needs the key to exist. It was only on C, and never reached C2.</source>
        <translation>Для этого ключ должен существовать. А он был только на C и до C2 не дошёл.</translation>
    </message>
    <message>
        <source>An error about the failover</source>
        <translation>Ошибка из-за переключения</translation>
    </message>
    <message>
        <source>C2 does not know that it missed a write, so it sees nothing wrong.</source>
        <translation>Узел C2 не знает, что пропустил запись, и считает, что всё в порядке.</translation>
    </message>
    <message>
        <source>`OK`, so it prints</source>
        <translation>`OK`, и она начнёт печать</translation>
    </message>
    <message>
        <source>What would protect the printer?</source>
        <translation>Что защитило бы принтер?</translation>
    </message>
    <message>
        <source>Which change makes sure of that?</source>
        <translation>Какое изменение это гарантирует?</translation>
    </message>
    <message>
        <source>Once the printer has seen Bob’s number, it refuses Ann’s lower one. Such a number is a **fencing token**. It must come from a system that never loses a write.</source>
        <translation>Увидев номер Боба, принтер отклонит меньший номер Анны. Такой номер называется **ограждающим токеном** (fencing token). Выдавать его должна система, которая никогда не теряет записи.</translation>
    </message>
    <message>
        <source>Suppose that two jobs at once must really never happen. You could change the cluster. Or you could give each holder of the lock a rising number, which it sends with its job.</source>
        <translation>Допустим, два задания сразу недопустимы ни при каких условиях. Можно изменить кластер. А можно выдавать каждому владельцу блокировки возрастающий номер, который он отправит вместе с заданием.</translation>
    </message>
    <message>
        <source>`WAIT` after the `SET` makes the loss much less likely, but does not rule it out. ZooKeeper and etcd can give such numbers.</source>
        <translation>`WAIT` после `SET` делает потерю гораздо менее вероятной, но не исключает её. Такие номера умеют выдавать ZooKeeper и etcd.</translation>
    </message>
    <message>
        <source>The printer refuses an outdated number</source>
        <translation>Принтер отклоняет устаревший номер</translation>
    </message>
    <message>
        <source>Every primary gets a second replica</source>
        <translation>Каждый мастер получает вторую реплику</translation>
    </message>
    <message>
        <source>The primary still answers before any replica has the write.</source>
        <translation>Мастер всё равно отвечает раньше, чем запись дойдёт хоть до одной реплики.</translation>
    </message>
    <message>
        <source>The node timeout is made much shorter</source>
        <translation>Таймаут узла становится намного короче</translation>
    </message>
    <message>
        <source>The failover would come sooner, and would lose the lock all the same.</source>
        <translation>Переключение произошло бы раньше, но блокировка всё равно пропала бы.</translation>
    </message>
    <message>
        <source>`SET` with `NX` makes a lock that works while nothing fails.</source>
        <translation>`SET` с `NX` даёт блокировку, которая работает, пока ничто не отказывает.</translation>
    </message>
    <message>
        <source>A failover can lose the lock, and then two clients hold it.</source>
        <translation>При переключении блокировка может пропасть, и тогда она окажется сразу у двух клиентов.</translation>
    </message>
    <message>
        <source>Use such a lock to avoid double work. Where two holders would do harm, the resource itself must check.</source>
        <translation>Такая блокировка годится, чтобы не делать работу дважды. Если же два владельца могут навредить, проверять должен сам ресурс.</translation>
    </message>
    <message>
        <source>Reading from a replica</source>
        <translation>Чтение с реплики</translation>
    </message>
    <message>
        <source>Replicas could take some of the reads off their primaries. See how to use them, and what you give up.</source>
        <translation>Реплики могут снять с мастеров часть запросов на чтение. Посмотрите, как это сделать и чем придётся пожертвовать.</translation>
    </message>
    <message>
        <source>An idle copy</source>
        <translation>Копия без дела</translation>
    </message>
    <message>
        <source>What does A2 answer if a client asks it for the price?</source>
        <translation>Что ответит A2, если клиент спросит цену?</translation>
    </message>
    <message>
        <source>By default, all requests go to the primaries. Replicas only wait for a failover.</source>
        <translation>По умолчанию все запросы идут к мастерам. Реплики лишь ждут переключения.</translation>
    </message>
    <message>
        <source>A shop reads its prices far more often than it changes them. The key `price` is 100, and it is on the primary A. The replica A2 has a copy, and nothing to do.</source>
        <translation>Магазин читает цены гораздо чаще, чем меняет. Ключ `price` равен 100 и лежит на мастере A. У реплики A2 есть копия, но нет работы.</translation>
    </message>
    <message>
        <source>The value 100</source>
        <translation>Значение ключа: 100</translation>
    </message>
    <message>
        <source>A replica serves reads only to a client that has asked for that.</source>
        <translation>Реплика разрешает чтение только клиенту, который об этом попросил.</translation>
    </message>
    <message>
        <source>A redirect to A</source>
        <translation>Перенаправление на A</translation>
    </message>
    <message>
        <source>A2 has the key, and it knows that the slot belongs to A.</source>
        <translation>Ключ на A2 есть, и реплика знает, что слот принадлежит A.</translation>
    </message>
    <message>
        <source>Ask for it</source>
        <translation>Попросим разрешения</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**, and get the price from it with no redirect.</source>
        <translation>Выберите A2 в списке **Адресат** и получите от этой реплики цену без перенаправления.</translation>
    </message>
    <message>
        <source>A2 answered by itself. In this way, each replica adds to the reads that a cluster can serve.</source>
        <translation>Реплика A2 ответила сама. Так с каждой репликой кластер может обслужить больше запросов на чтение.</translation>
    </message>
    <message>
        <source>With `READONLY`, a client tells a replica that it accepts answers from the copy. That holds until the connection closes.</source>
        <translation>Командой `READONLY` клиент сообщает реплике, что согласен на ответы из копии. Это действует до закрытия соединения.</translation>
    </message>
    <message>
        <source>You need two commands. `READONLY` comes first, by itself.</source>
        <translation>Нужны две команды. Первой, отдельно, идёт `READONLY`.</translation>
    </message>
    <message>
        <source>The price changes</source>
        <translation>Цена меняется</translation>
    </message>
    <message>
        <source>What does that client get?</source>
        <translation>Что получит этот клиент?</translation>
    </message>
    <message>
        <source>That is a **stale read**: an old value, with no sign that it is old. Even on a good link, a replica is always a little behind.</source>
        <translation>Это **чтение устаревших данных**: значение старое, и ничто на это не указывает. Даже при хорошей связи реплика всегда немного отстаёт.</translation>
    </message>
    <message>
        <source>The link between A and A2 breaks. Then the shop raises the price to 120, and a client reads it from A2.</source>
        <translation>Связь между A и A2 обрывается. Затем магазин поднимает цену до 120, а клиент читает её с A2.</translation>
    </message>
    <message>
        <source>Ask for examples. A user who saves a form and then sees the old text is the most common one.</source>
        <translation>Попросите привести примеры. Самый частый: пользователь сохраняет форму и видит прежний текст.</translation>
    </message>
    <message>
        <source>100</source>
        <translation>100</translation>
    </message>
    <message>
        <source>120</source>
        <translation>120</translation>
    </message>
    <message>
        <source>The write went to A, and A can no longer pass it on.</source>
        <translation>Запись попала на A, а передать её дальше A уже не может.</translation>
    </message>
    <message>
        <source>By default, a replica goes on answering from its copy while its link is down.</source>
        <translation>По умолчанию реплика и без связи с мастером продолжает отвечать из своей копии.</translation>
    </message>
    <message>
        <source>Can the writer tell?</source>
        <translation>Заметит ли это тот, кто пишет?</translation>
    </message>
    <message>
        <source>The writer now knows that the replica is behind. The readers of A2 still do not.</source>
        <translation>Пишущий клиент теперь знает, что реплика отстала. А те, кто читает с A2, по-прежнему не знают.</translation>
    </message>
    <message>
        <source>`WAIT 1 500` waits up to 500 milliseconds for one replica to receive this client’s writes. It answers with the number of replicas that have them. The link is still broken, and the shop sets the price to 130.</source>
        <translation>`WAIT 1 500` ждёт до 500 миллисекунд, пока записи этого клиента дойдут до одной реплики. В ответе — число реплик, до которых они дошли. Связи всё ещё нет, а магазин ставит цену 130.</translation>
    </message>
    <message>
        <source>The `SET` is refused</source>
        <translation>Команда `SET` будет отклонена</translation>
    </message>
    <message>
        <source>By default, a primary takes writes whether or not it can reach its replicas.</source>
        <translation>По умолчанию мастер принимает запись независимо от того, есть ли связь с репликами.</translation>
    </message>
    <message>
        <source>`WAIT` answers 0, and undoes the write</source>
        <translation>`WAIT` ответит 0 и отменит запись</translation>
    </message>
    <message>
        <source>`WAIT` only reports. The write has already happened on A.</source>
        <translation>`WAIT` только сообщает. Запись на A уже выполнена.</translation>
    </message>
    <message>
        <source>`WAIT` answers 0, and the write stays</source>
        <translation>`WAIT` ответит 0 и оставит запись</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Реплика догоняет</translation>
    </message>
    <message>
        <source>Right-click A2, and choose **Heal the network**. Then read the price from A2 until it is right.</source>
        <translation>Щёлкните A2 правой кнопкой и выберите **Наладить сеть**. Затем читайте цену с A2, пока она не станет верной.</translation>
    </message>
    <message>
        <source>Once the writes stop, every copy ends up with the same value. This is called **eventual consistency**.</source>
        <translation>Когда запись прекращается, все копии рано или поздно приходят к одному значению. Это называется **согласованностью в конечном счёте**.</translation>
    </message>
    <message>
        <source>When the link is back, A sends A2 the writes that it has missed.</source>
        <translation>Когда связь восстанавливается, A отправляет реплике A2 пропущенные записи.</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**. If you get a redirect, send `READONLY` again.</source>
        <translation>Выберите A2 в списке **Адресат**. Если придёт перенаправление, ещё раз отправьте `READONLY`.</translation>
    </message>
    <message>
        <source>A replica serves reads only after `READONLY`.</source>
        <translation>Реплика разрешает чтение только после `READONLY`.</translation>
    </message>
    <message>
        <source>Its values can be old, and the reader is not told.</source>
        <translation>Её значения могут быть устаревшими, и клиенту об этом не сообщают.</translation>
    </message>
    <message>
        <source>Read from the primary when the value must be current, such as a price at the checkout.</source>
        <translation>Читайте с мастера, когда значение должно быть актуальным, например цена при оплате.</translation>
    </message>
    <message>
        <source>Count the running nodes on each card.</source>
        <translation>Сосчитайте работающие узлы на каждой карточке.</translation>
    </message>
    <message>
        <source>Open the menu of the dead node, and choose **Revive**.</source>
        <translation>Откройте меню отказавшего узла и выберите **Оживить**.</translation>
    </message>
    <message>
        <source>Count the primaries that still run. Are they a majority?</source>
        <translation>Сосчитайте, сколько мастеров ещё работает. Это большинство?</translation>
    </message>
    <message>
        <source>In `CLUSTER NODES`, read the flags of the dead primary’s replica.</source>
        <translation>Посмотрите в `CLUSTER NODES` флаги реплики отказавшего мастера.</translation>
    </message>
    <message>
        <source>Send `CLUSTER FAILOVER FORCE` to the replica, and later `CONFIG SET cluster-replica-no-failover no`.</source>
        <translation>Отправьте реплике `CLUSTER FAILOVER FORCE`, а позже — `CONFIG SET cluster-replica-no-failover no`.</translation>
    </message>
    <message>
        <source>Send `CLUSTER FAILOVER TAKEOVER` to the replica of each dead primary. A primary that restarts before that has only the keys that it had saved.</source>
        <translation>Отправьте `CLUSTER FAILOVER TAKEOVER` реплике каждого отказавшего мастера. Если мастер перезапустится раньше, у него будут только те ключи, которые он успел сохранить.</translation>
    </message>
    <message>
        <source>`CLUSTER INFO` counts the slots that have an owner. There should be 16,384.</source>
        <translation>`CLUSTER INFO` показывает, у скольких слотов есть владелец. Их должно быть 16&#xa0;384.</translation>
    </message>
    <message>
        <source>`CLUSTER NODES` shows the gap in a primary’s ranges. `CLUSTER ADDSLOTS` gives a slot to the node that gets the command.</source>
        <translation>`CLUSTER NODES` покажет пропуск в диапазонах одного мастера. `CLUSTER ADDSLOTS` отдаёт слот тому узлу, который получил команду.</translation>
    </message>
    <message>
        <source>Read `{shop}:1` and `{shop}:2`, one by one and with one `MGET`.</source>
        <translation>Прочитайте `{shop}:1` и `{shop}:2` по отдельности, а затем одной командой `MGET`.</translation>
    </message>
    <message>
        <source>Send `CLUSTER NODES` to A, and look at the end of its own line.</source>
        <translation>Отправьте `CLUSTER NODES` узлу A и посмотрите на конец его собственной строки.</translation>
    </message>
    <message>
        <source>First send `MIGRATE 127.0.0.1 $B.port {shop}:2 0 5000` to A. The console puts B’s port in place of `$B.port`.</source>
        <translation>Сначала отправьте узлу A команду `MIGRATE 127.0.0.1 $B.port {shop}:2 0 5000`. Вместо `$B.port` консоль подставит порт B.</translation>
    </message>
    <message>
        <source>Then send `CLUSTER SETSLOT 3808 NODE $B` to B, and after that to A.</source>
        <translation>Затем отправьте `CLUSTER SETSLOT 3808 NODE $B` узлу B, а после него — узлу A.</translation>
    </message>
    <message>
        <source>Send `INFO replication` to each replica, and compare the answers.</source>
        <translation>Отправьте `INFO replication` каждой реплике и сравните ответы.</translation>
    </message>
    <message>
        <source>The menu of a node can show its log.</source>
        <translation>Через меню узла можно открыть его лог.</translation>
    </message>
    <message>
        <source>Send `CONFIG SET masterauth &quot;&quot;` to that replica.</source>
        <translation>Отправьте этой реплике `CONFIG SET masterauth &quot;&quot;`.</translation>
    </message>
    <message>
        <source>For each primary, ask what would happen if it died now.</source>
        <translation>Подумайте о каждом мастере: что будет, если он сейчас откажет?</translation>
    </message>
    <message>
        <source>Send `CLUSTER REPLICATE $B` to a replica that another primary can spare.</source>
        <translation>Отправьте `CLUSTER REPLICATE $B` реплике, без которой другой мастер обойдётся.</translation>
    </message>
    <message>
        <source>Write a few keys, such as `k2`, `foo` and `name`, and read the error.</source>
        <translation>Запишите несколько ключей, например `k2`, `foo` и `name`, и прочитайте ошибку.</translation>
    </message>
    <message>
        <source>Compare `CONFIG GET min-replicas-to-write` on the three primaries.</source>
        <translation>Сравните `CONFIG GET min-replicas-to-write` на трёх мастерах.</translation>
    </message>
    <message>
        <source>**Add node** can give a primary another replica.</source>
        <translation>Кнопкой **Добавить узел** можно дать мастеру ещё одну реплику.</translation>
    </message>
    <message>
        <source>`INFO memory` shows a node’s `used_memory` and its limit, `maxmemory`.</source>
        <translation>`INFO memory` показывает `used_memory` узла и его предел, `maxmemory`.</translation>
    </message>
    <message>
        <source>Send `CONFIG SET maxmemory 100mb` to the node that refuses writes.</source>
        <translation>Отправьте `CONFIG SET maxmemory 100mb` узлу, который отклоняет запись.</translation>
    </message>
    <message>
        <source>`INFO persistence` shows how a node’s last save to disk went.</source>
        <translation>`INFO persistence` показывает, чем закончилось последнее сохранение на диск.</translation>
    </message>
    <message>
        <source>The node accepts writes again only after a save has succeeded.</source>
        <translation>Узел снова начнёт принимать запись только после успешного сохранения.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Enter pauses and resumes. Ctrl-C finishes the open slots, and stops.</source>
        <translation>Enter — пауза и продолжение. Ctrl-C — завершить перенос открытых слотов и остановиться.</translation>
    </message>
    <message>
        <source>%1: this plan names no cluster, because its source had no topology.</source>
        <translation>%1: в этом плане не указан кластер, потому что в его источнике не было топологии.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>предупреждение: %1</translation>
    </message>
    <message>
        <source>%1: this is one of the sources, and would be replaced. Name another output.</source>
        <translation>%1: это один из источников, он был бы перезаписан. Укажите другой выходной файл.</translation>
    </message>
    <message>
        <source>To go through another node, give --on HOST:PORT.</source>
        <translation>Чтобы подключиться через другой узел, укажите --on HOST:PORT.</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>Применить это к %1?</translation>
    </message>
    <message>
        <source>Do this on %1?</source>
        <translation>Выполнить это на %1?</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>не может быть пустым</translation>
    </message>
    <message>
        <source>The ACL user</source>
        <translation>Пользователь ACL</translation>
    </message>
    <message>
        <source>Ask for the password, in place of reading REDISCLI_AUTH</source>
        <translation>Запросить пароль, а не читать его из REDISCLI_AUTH</translation>
    </message>
    <message>
        <source>Connect with TLS</source>
        <translation>Подключаться по TLS</translation>
    </message>
    <message>
        <source>The client certificate</source>
        <translation>Сертификат клиента</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>Его закрытый ключ</translation>
    </message>
    <message>
        <source>The server name for TLS</source>
        <translation>Имя сервера для TLS</translation>
    </message>
    <message>
        <source>Go through this jump host</source>
        <translation>Подключаться через этот jump-хост</translation>
    </message>
    <message>
        <source>How much of a live cluster to read</source>
        <translation>Насколько подробно читать работающий кластер</translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation>Сколько ключей в секунду можно читать с каждого узла</translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation>Скрыть имена ключей, чтобы поделиться результатом</translation>
    </message>
    <message>
        <source>Show what has grown since this snapshot</source>
        <translation>Показать, что выросло со времени этого снимка</translation>
    </message>
    <message>
        <source>Run redis-server or valkey-server in place of lab-node</source>
        <translation>Запустить redis-server или valkey-server вместо lab-node</translation>
    </message>
    <message>
        <source>The first port; those in use are skipped</source>
        <translation>Первый порт; занятые пропускаются</translation>
    </message>
    <message>
        <source>How many primaries</source>
        <translation>Число мастеров</translation>
    </message>
    <message>
        <source>Replicas for each primary</source>
        <translation>Число реплик у каждого мастера</translation>
    </message>
    <message>
        <source>Milliseconds of silence before a node is suspected</source>
        <translation>Через сколько миллисекунд молчания узел попадает под подозрение</translation>
    </message>
    <message>
        <source>Keep the lab in this folder, or reopen it</source>
        <translation>Хранить стенд в этой папке или открыть его из неё</translation>
    </message>
    <message>
        <source>HOST:PORT, a redis:// or rediss:// URL, a snapshot, a recording, CLUSTER NODES text, RDB files, or lists of keys</source>
        <translation>HOST:PORT, URL redis:// или rediss://, снимок, запись сеанса, вывод CLUSTER NODES, файлы RDB или списки ключей</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Вывести один объект JSON</translation>
    </message>
    <message>
        <source>What to balance</source>
        <translation>Что балансировать</translation>
    </message>
    <message>
        <source>Work out the moves that balance a cluster</source>
        <translation>Рассчитать переносы, которые сбалансируют кластер</translation>
    </message>
    <message>
        <source>How far from the best possible balance a primary may stay</source>
        <translation>Допустимое отклонение мастера от наилучшего баланса</translation>
    </message>
    <message>
        <source>Take all slots off this primary; may be repeated</source>
        <translation>Снять с этого мастера все слоты; можно повторять</translation>
    </message>
    <message>
        <source>Plan for this many more primaries</source>
        <translation>Сколько мастеров добавить в плане</translation>
    </message>
    <message>
        <source>Save the plan, for apply</source>
        <translation>Сохранить план для apply</translation>
    </message>
    <message>
        <source>Consider a change to this many primaries</source>
        <translation>Рассмотреть переход к такому числу мастеров</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Сохранить сценарий</translation>
    </message>
    <message>
        <source>The report’s file, whose extension chooses the format</source>
        <translation>Отчёт; формат определяется расширением</translation>
    </message>
    <message>
        <source>The source may also be a scenario, or several to compare.</source>
        <translation>Источником может быть и сценарий или несколько сценариев для сравнения.</translation>
    </message>
    <message>
        <source>Apply a plan, or continue an interrupted one</source>
        <translation>Выполнить план или продолжить его</translation>
    </message>
    <message>
        <source>A file that plan -o wrote</source>
        <translation>Файл, созданный командой plan -o</translation>
    </message>
    <message>
        <source>Check, print the commands, and change nothing</source>
        <translation>Проверить и вывести команды, ничего не меняя</translation>
    </message>
    <message>
        <source>Atomic migration, key by key, or whichever the engine has</source>
        <translation>Способ переноса: атомарно, по одному ключу или как умеет движок</translation>
    </message>
    <message>
        <source>Save the plan that undoes this one</source>
        <translation>Сохранить план отката</translation>
    </message>
    <message>
        <source>Reach the plan’s cluster through this node</source>
        <translation>Подключиться к кластеру из плана через этот узел</translation>
    </message>
    <message>
        <source>Keep the journal here, in place of PLAN.journal</source>
        <translation>Вести журнал здесь, а не в PLAN.journal</translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation>Не спрашивать подтверждения</translation>
    </message>
    <message>
        <source>Play a lesson, and check each step against its lab</source>
        <translation>Выполнить урок и проверить каждый шаг на его стенде</translation>
    </message>
    <message>
        <source>A lesson’s name or number, or a file</source>
        <translation>Имя или номер урока либо файл</translation>
    </message>
    <message>
        <source>Save a picture of the window after each step</source>
        <translation>Сохранять изображение окна после каждого шага</translation>
    </message>
    <message>
        <source>Run a lab with no window</source>
        <translation>Запустить стенд без окна</translation>
    </message>
    <message>
        <source>Show each key’s hashed part and slot</source>
        <translation>Показать хешируемую часть и слот каждого ключа</translation>
    </message>
    <message>
        <source>Give one or more keys. Put -- before any that start with a dash.</source>
        <translation>Укажите один или несколько ключей. Перед ключами, которые начинаются с дефиса, поставьте --.</translation>
    </message>
    <message>
        <source>Check a cluster’s topology and health</source>
        <translation>Проверить топологию и состояние кластера</translation>
    </message>
    <message>
        <source>Find where the data is, and why</source>
        <translation>Выяснить, где лежат данные и почему</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>Сохранить снимок</translation>
    </message>
    <message>
        <source>Write a survey as HTML, PDF or CSV</source>
        <translation>Сохранить анализ в HTML, PDF или CSV</translation>
    </message>
    <message>
        <source>Makes Redis Cluster visible. With no subcommand, opens a window on the source, or on a new lab.</source>
        <translation>Делает Redis Cluster наглядным. Без подкоманды открывает окно с источником или с новым стендом.</translation>
    </message>
    <message>
        <source>Other users can read a password on the command line. Use --askpass or REDISCLI_AUTH.</source>
        <translation>Пароль в командной строке могут прочитать другие пользователи. Используйте --askpass или REDISCLI_AUTH.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Слоты</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>мастер</translation>
    </message>
    <message>
        <source>replica of %1</source>
        <translation>реплика %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>%1: there is no topology to check here. Give an address, or the text of CLUSTER NODES.</source>
        <translation>%1: здесь нет топологии для проверки. Укажите адрес или вывод CLUSTER NODES.</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation>Строка длиннее %1 Б.</translation>
    </message>
    <message>
        <source>%1: no such action. %2</source>
        <translation>%1: нет такого действия. %2</translation>
    </message>
    <message>
        <source>The actions, one a line on standard input: %1.</source>
        <translation>Действия, по одному в строке стандартного ввода: %1.</translation>
    </message>
    <message>
        <source>Reopened the lab in %1 as it was left, with %2.</source>
        <translation>Стенд из %1 открыт в прежнем состоянии: %2.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>%1: its folder does not exist, or cannot be written to.</source>
        <translation>%1: папка не существует или недоступна для записи.</translation>
    </message>
    <message>
        <source>%1: give the name the extension .html or .pdf.</source>
        <translation>%1: добавьте к имени расширение .html или .pdf.</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>Остановлено до завершения.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Всё в порядке.</translation>
    </message>
    <message>
        <source>%1: no such primary. Give a short name, an id or HOST:PORT.</source>
        <translation>%1: нет такого мастера. Укажите короткое имя, ID или HOST:PORT.</translation>
    </message>
    <message>
        <source>%1: write a weight from 0 to 100 as NODE=WEIGHT, such as A=2.</source>
        <translation>%1: задайте вес от 0 до 100 в виде NODE=WEIGHT, например A=2.</translation>
    </message>
    <message>
        <source>slot needs at least one key, as in: slotlab slot user:1 &apos;{user:1}:cart&apos;</source>
        <translation>команде slot нужен хотя бы один ключ, например: slotlab slot user:1 &apos;{user:1}:cart&apos;</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>hashed part</source>
        <translation>хешируемая часть</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>слот</translation>
    </message>
    <message>
        <source>Give one address, with no other source: any node leads to the rest of its cluster.</source>
        <translation>Укажите один адрес без других источников: по любому узлу будет найден весь его кластер.</translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>Пароль: </translation>
    </message>
    <message>
        <source>Surveying: %1%</source>
        <translation>Анализ: %1%</translation>
    </message>
    <message>
        <source>%1 [yes/no] </source>
        <translation>%1 [yes/no] </translation>
    </message>
    <message>
        <source>Nothing was changed. Answer yes, or give --yes.</source>
        <translation>Ничего не изменено. Ответьте yes или укажите --yes.</translation>
    </message>
    <message>
        <source>%1: no such file or subcommand. An address needs its port: HOST:PORT.</source>
        <translation>%1: нет такого файла или подкоманды. В адресе нужен порт: HOST:PORT.</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>нет ответа за %1</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>соединение закрыто</translation>
    </message>
    <message>
        <source>it closed the connection at once, as a server that expects TLS does</source>
        <translation>сервер сразу закрыл соединение — так бывает, когда он ожидает TLS</translation>
    </message>
    <message>
        <source>the SSH tunnel is down</source>
        <translation>SSH-туннель не работает</translation>
    </message>
    <message>
        <source>the answer is not in Redis’s protocol: %1</source>
        <translation>ответ не соответствует протоколу Redis: %1</translation>
    </message>
    <message>
        <source>it does not know AUTH</source>
        <translation>сервер не знает команды AUTH</translation>
    </message>
    <message>
        <source>Not sent: this connection is read-only, and %1 is not on its allow-list.</source>
        <translation>Не отправлено: это подключение только для чтения, а команды %1 нет в списке разрешённых.</translation>
    </message>
    <message>
        <source>%1: holds no certificate in PEM form.</source>
        <translation>%1: не содержит сертификата в формате PEM.</translation>
    </message>
    <message>
        <source>%1: holds no RSA or EC private key in PEM form without a passphrase.</source>
        <translation>%1: не содержит закрытого ключа RSA или EC в формате PEM без парольной фразы.</translation>
    </message>
    <message>
        <source>The URL must start with redis:// or rediss://.</source>
        <translation>URL должен начинаться с redis:// или rediss://.</translation>
    </message>
    <message>
        <source>The address is not HOST:PORT, [IPv6]:PORT or a redis:// URL.</source>
        <translation>Адрес должен иметь вид HOST:PORT, [IPv6]:PORT или URL redis://.</translation>
    </message>
    <message>
        <source>A client key needs its certificate too.</source>
        <translation>Вместе с ключом клиента нужен его сертификат.</translation>
    </message>
    <message>
        <source>%1: write a mapping as ANNOUNCED=REACHABLE, such as 10.0.0.5:6379=localhost:7001.</source>
        <translation>%1: задайте замену в виде ОБЪЯВЛЕННЫЙ=ДОСТУПНЫЙ, например 10.0.0.5:6379=localhost:7001.</translation>
    </message>
    <message>
        <source>SSH to %1 failed: %2</source>
        <translation>Ошибка подключения к %1 по SSH: %2</translation>
    </message>
    <message>
        <source>Log in once with ssh, and check the host’s key.</source>
        <translation>Войдите один раз через ssh и проверьте ключ хоста.</translation>
    </message>
    <message>
        <source>There is no folder for the tunnel’s sockets: %1</source>
        <translation>Нет папки для сокетов туннеля: %1</translation>
    </message>
    <message>
        <source>SSH to %1 did not log in.</source>
        <translation>Не удалось войти на %1 по SSH.</translation>
    </message>
    <message>
        <source>the tunnel through %1 is not up</source>
        <translation>туннель через %1 не поднят</translation>
    </message>
    <message>
        <source>a quote that opened above is never closed.</source>
        <translation>открытая выше кавычка не закрыта.</translation>
    </message>
    <message>
        <source>it has more cells than there are columns. Put quotes around a cell with “%1” in it.</source>
        <translation>ячеек больше, чем столбцов. Ячейку, в которой есть «%1», заключите в кавычки.</translation>
    </message>
    <message>
        <source>the key is missing.</source>
        <translation>нет ключа.</translation>
    </message>
    <message>
        <source>the file ends inside a quoted cell. Was it cut short?</source>
        <translation>файл заканчивается внутри ячейки в кавычках. Не обрезан ли он?</translation>
    </message>
    <message>
        <source>what follows “%1” could be a size or part of the key. For sizes, add the header key%1bytes. Otherwise put each key in double quotes.</source>
        <translation>после «%1» может быть и размер, и часть ключа. Если это размеры, добавьте заголовок key%1bytes. Иначе заключите каждый ключ в двойные кавычки.</translation>
    </message>
    <message>
        <source>no column is called key. Add a header such as key,bytes.</source>
        <translation>нет столбца с именем key. Добавьте заголовок, например key,bytes.</translation>
    </message>
    <message>
        <source>this reads like a log or a report, and not like one key a line. If they are keys, put each in double quotes.</source>
        <translation>это похоже на лог или отчёт, а не на список ключей по одному в строке. Если это ключи, заключите каждый в двойные кавычки.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>the size “%1” could have three decimals or be in thousands. Give it in plain bytes.</source>
        <translation>в размере «%1» разделитель может отделять и дробную часть, и тысячи. Укажите размер просто в байтах.</translation>
    </message>
    <message>
        <source>“%1” is not the size of a key.</source>
        <translation>«%1» не является размером ключа.</translation>
    </message>
    <message>
        <source>This is the last moment of a recording that was cut short.</source>
        <translation>Это последний момент оборванной записи сеанса.</translation>
    </message>
    <message>
        <source>This is the recording’s last moment.</source>
        <translation>Это последний момент записи сеанса.</translation>
    </message>
    <message>
        <source>%1 and %2 are of one shard, so their keys would count twice. Give one file for each shard.</source>
        <translation>%1 и %2 относятся к одному шарду, и их ключи были бы учтены дважды. Укажите по одному файлу на шард.</translation>
    </message>
    <message>
        <source>%1: there is no key in it.</source>
        <translation>%1: не содержит ни одного ключа.</translation>
    </message>
    <message>
        <source>Some of the keys have no size, so bytes are unavailable.</source>
        <translation>У части ключей нет размера, поэтому данных о байтах нет.</translation>
    </message>
    <message>
        <source>The totals leave out %1 in slots that have no owner.</source>
        <translation>В итогах не учтены ключи из слотов без владельца (%1).</translation>
    </message>
    <message>
        <source>Whole ranges of slots got no keys. If these files are from a cluster, give one for every shard.</source>
        <translation>В целые диапазоны слотов не попало ни одного ключа. Если эти файлы из кластера, укажите по файлу на каждый шард.</translation>
    </message>
    <message>
        <source>%1: a scenario has no keys to survey. Give it to slotlab forecast.</source>
        <translation>%1: в сценарии нет ключей для анализа. Передайте его команде slotlab forecast.</translation>
    </message>
    <message>
        <source>%1: a snapshot or a recording is a whole cluster, and cannot be added to other files.</source>
        <translation>%1: снимок или запись сеанса описывает кластер целиком и не сочетается с другими файлами.</translation>
    </message>
    <message>
        <source>%1. Was it cut short or wrapped?</source>
        <translation>%1. Не обрезан ли текст и не разорваны ли строки?</translation>
    </message>
    <message>
        <source>%1: no line starts with a node’s id.</source>
        <translation>%1: ни одна строка не начинается с ID узла.</translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation>Перенесено: %1, %2.</translation>
    </message>
    <message>
        <source>Left to move: %1 (%2). Apply the plan again to go on.</source>
        <translation>Осталось перенести: %1 (%2). Чтобы продолжить, примените план ещё раз.</translation>
    </message>
    <message>
        <source>an atomic migration that is under way</source>
        <translation>завершения текущего атомарного переноса</translation>
    </message>
    <message>
        <source>%1 is no longer a working primary</source>
        <translation>%1 больше не является работающим мастером</translation>
    </message>
    <message>
        <source>%1 has lost track of an atomic migration.</source>
        <translation>%1 потерял сведения об атомарном переносе.</translation>
    </message>
    <message>
        <source>The atomic migration from %1 to %2 failed, and changed nothing: %3</source>
        <translation>Атомарный перенос с %1 на %2 не удался и ничего не изменил: %3</translation>
    </message>
    <message>
        <source>It needs a password.</source>
        <translation>Нужен пароль.</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>Проверьте имя пользователя и пароль.</translation>
    </message>
    <message>
        <source>The account needs at least +cluster|nodes.</source>
        <translation>Учётной записи нужно как минимум право +cluster|nodes.</translation>
    </message>
    <message>
        <source>%1 does not answer as a cluster node does.</source>
        <translation>%1 отвечает не так, как узел кластера.</translation>
    </message>
    <message>
        <source>The cluster has more than %1.</source>
        <translation>Кластер слишком велик: предел — %1.</translation>
    </message>
    <message>
        <source>%1 owns slots or knows other nodes, and meeting it would merge two clusters. Add only a new, empty node.</source>
        <translation>%1 владеет слотами или знает другие узлы, и знакомство с ним объединило бы два кластера. Добавляйте только новый пустой узел.</translation>
    </message>
    <message>
        <source>that node is misconfigured: it is set to announce a host name, and has none</source>
        <translation>этот узел настроен неверно: он должен объявлять имя хоста, но оно не задано</translation>
    </message>
    <message>
        <source>not the address of a member of this cluster, so nothing was sent</source>
        <translation>узла с таким адресом в кластере нет, поэтому ничего не отправлено</translation>
    </message>
    <message>
        <source>another node answers there</source>
        <translation>по этому адресу отвечает другой узел</translation>
    </message>
    <message>
        <source>Someone else has moved slots %1 meanwhile. Make a new plan.</source>
        <translation>Тем временем слоты %1 перенёс кто-то другой. Составьте новый план.</translation>
    </message>
    <message>
        <source>Another slotlab on this machine is already changing this cluster. Wait until it ends.</source>
        <translation>На этой машине уже запущен другой slotlab, который изменяет этот кластер. Дождитесь его завершения.</translation>
    </message>
    <message>
        <source>Not sent: this needs a connection of its own. Use redis-cli.</source>
        <translation>Не отправлено: для этого нужно отдельное соединение. Используйте redis-cli.</translation>
    </message>
    <message>
        <source>Not sent: %1 is not a node of this cluster.</source>
        <translation>Не отправлено: %1 не является узлом этого кластера.</translation>
    </message>
    <message>
        <source>Not sent: there is no node to send it to.</source>
        <translation>Не отправлено: нет узла, которому можно это отправить.</translation>
    </message>
    <message>
        <source>No node answers.</source>
        <translation>Ни один узел не отвечает.</translation>
    </message>
    <message>
        <source>Slots move only between working primaries, and %1 is not one now.</source>
        <translation>Слоты переносятся только между работающими мастерами, а %1 сейчас к ним не относится.</translation>
    </message>
    <message>
        <source>a removed node</source>
        <translation>удалённый из кластера узел</translation>
    </message>
    <message>
        <source>Nothing was moved from %1 to %2: the cluster is down, so they refuse keys.</source>
        <translation>С %1 на %2 ничего не перенесено: кластер не работает, и узлы не принимают ключи.</translation>
    </message>
    <message>
        <source>you to resume; no slot is open</source>
        <translation>команды продолжить; открытых слотов нет</translation>
    </message>
    <message>
        <source>%1 lacks room: it would need ≈ %2 more memory, and has %3 left under its maxmemory. Raise that, or plan for another target.</source>
        <translation>На %1 не хватает места: нужно ещё ≈ %2 памяти, а до maxmemory осталось %3. Увеличьте лимит или выберите в плане другой приёмник.</translation>
    </message>
    <message>
        <source>%1 has evicted %2 since the move began, so no more were sent. Raise its maxmemory.</source>
        <translation>С начала переноса %1 вытеснил %2, поэтому отправка прекращена. Увеличьте его maxmemory.</translation>
    </message>
    <message>
        <source>the replica %1 to catch up</source>
        <translation>синхронизации реплики %1</translation>
    </message>
    <message>
        <source>No replica of %1 has caught up in %2, so no more keys were sent.</source>
        <translation>Ни одна реплика узла %1 не догнала его за %2, поэтому отправка ключей прекращена.</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: ошибка записи: %2</translation>
    </message>
    <message>
        <source>%1: not a journal of this slotlab. Name another with --journal.</source>
        <translation>%1: это не журнал slotlab этой версии. Укажите другой через --journal.</translation>
    </message>
    <message>
        <source>The key %1 was not sent.</source>
        <translation>Ключ %1 не отправлен.</translation>
    </message>
    <message>
        <source>BUSYKEY: both %1 and %2 hold %3 (%4), and nothing tells which value is right. Both copies are kept, and clients see the one on %5. Delete the wrong one, with ASKING and then DEL on its node.</source>
        <translation>BUSYKEY: и %1, и %2 хранят %3 (%4), и определить верное значение невозможно. Обе копии сохранены; клиенты видят ту, что на %5. Удалите неверную, выполнив на её узле ASKING, а затем DEL.</translation>
    </message>
    <message>
        <source>That node has been removed.</source>
        <translation>Этот узел уже удалён.</translation>
    </message>
    <message>
        <source>%1 holds keys.</source>
        <translation>На %1 есть ключи.</translation>
    </message>
    <message>
        <source>No node of the cluster answers.</source>
        <translation>Ни один узел кластера не отвечает.</translation>
    </message>
    <message>
        <source>%1 does not answer, and every node must be told to forget a removed one.</source>
        <translation>%1 не отвечает, а команду забыть удаляемый узел должны получить все узлы.</translation>
    </message>
    <message>
        <source>their owner %1 does not answer</source>
        <translation>их владелец %1 не отвечает</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>Закрыто: %1.</translation>
    </message>
    <message>
        <source>No slot is open.</source>
        <translation>Открытых слотов нет.</translation>
    </message>
    <message>
        <source>A node failed or was replaced in mid-move (%1). At risk: %2 (%3), whose last writes may not have reached a replica.</source>
        <translation>Во время переноса узел отказал или был заменён (%1). Под угрозой: %2 (%3) — последние записи могли не дойти до реплики.</translation>
    </message>
    <message>
        <source>%1 → %2 · %3 of %4 · %5</source>
        <translation>%1 → %2 · %3 / %4 · %5</translation>
    </message>
    <message>
        <source>%1 · waiting for %2</source>
        <translation>%1 · ожидание %2</translation>
    </message>
    <message>
        <source>%1 · ≈ %2 left</source>
        <translation>%1 · ещё ≈ %2</translation>
    </message>
    <message>
        <source>SETSLOT %1 IMPORTING on %2, so that it will take this slot’s keys</source>
        <translation>SETSLOT %1 IMPORTING на %2, чтобы он принимал ключи этого слота</translation>
    </message>
    <message>
        <source>SETSLOT %1 MIGRATING on %2, so that it answers ASK for keys it lacks</source>
        <translation>SETSLOT %1 MIGRATING на %2, чтобы он отвечал ASK, если ключа нет</translation>
    </message>
    <message>
        <source>MIGRATE keys of slot %1 from %2 to %3</source>
        <translation>MIGRATE ключей слота %1 с %2 на %3</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which becomes the owner</source>
        <translation>SETSLOT %1 NODE на %2: он станет владельцем</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which answers MOVED from then on</source>
        <translation>SETSLOT %1 NODE на %2: он начнёт отвечать MOVED</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on the other primaries</source>
        <translation>SETSLOT %1 NODE на остальных мастерах</translation>
    </message>
    <message>
        <source>%1 answers MEMORY USAGE with %2, so bytes are unavailable.</source>
        <translation>%1 отвечает на MEMORY USAGE ошибкой %2, поэтому данных о байтах нет.</translation>
    </message>
    <message>
        <source>%1 stopped answering: %2.</source>
        <translation>%1 перестал отвечать: %2.</translation>
    </message>
    <message>
        <source>%1 answers %2 with %3.</source>
        <translation>%1 отвечает на %2 так: %3.</translation>
    </message>
    <message>
        <source>%1 did not answer %2: %3</source>
        <translation>%1 не ответил на %2: %3</translation>
    </message>
    <message>
        <source>%1 refused %2: %3</source>
        <translation>%1 отклонил %2: %3</translation>
    </message>
    <message>
        <source>expected HOST:PORT</source>
        <translation>ожидается HOST:PORT</translation>
    </message>
    <message>
        <source>expected a node id of 40 hexadecimal digits</source>
        <translation>ожидается ID узла из 40 шестнадцатеричных цифр</translation>
    </message>
    <message>
        <source>expected a short name such as A or B2</source>
        <translation>ожидается короткое имя, например A или B2</translation>
    </message>
    <message>
        <source>its two ends must be two of the plan’s primaries</source>
        <translation>источник и приёмник должны быть двумя разными мастерами из плана</translation>
    </message>
    <message>
        <source>its slots must be its source’s, and in no other move</source>
        <translation>слоты должны принадлежать источнику и не входить в другой перенос</translation>
    </message>
    <message>
        <source>The account lacks the right to %1 on %2, or the command is disabled there: %3</source>
        <translation>У учётной записи нет права на %1 на узле %2, либо команда там отключена: %3</translation>
    </message>
    <message>
        <source>%1, on %2, cannot restore the DUMP version %3 of %4, on %5. Give the target the same engine and version.</source>
        <translation>%1 (%2) не может восстановить DUMP версии %3 с узла %4 (%5). Установите на приёмнике тот же движок той же версии.</translation>
    </message>
    <message>
        <source>The nodes do not tell their DUMP versions. If those differ, the first MIGRATE fails.</source>
        <translation>Узлы не сообщают свои версии DUMP. Если они различаются, первая же команда MIGRATE завершится ошибкой.</translation>
    </message>
    <message>
        <source>%1 has keys in database %2, which %3 lacks. Raise its cluster-databases.</source>
        <translation>На %1 есть ключи в базе %2, которой нет на %3. Увеличьте там cluster-databases.</translation>
    </message>
    <message>
        <source>No memory limit is known for %1, so nothing checks that the keys fit there.</source>
        <translation>Для %1 неизвестен лимит памяти, поэтому не проверяется, поместятся ли там ключи.</translation>
    </message>
    <message>
        <source>%1 is failing: %2. Bring it back, or have every node forget it.</source>
        <translation>%1 неисправен: %2. Верните его в строй или дайте всем узлам команду забыть его.</translation>
    </message>
    <message>
        <source>other nodes cannot reach it</source>
        <translation>он недоступен другим узлам</translation>
    </message>
    <message>
        <source>Slots are uncovered: no primary owns %1.</source>
        <translation>Есть непокрытые слоты, которыми не владеет ни один мастер: %1.</translation>
    </message>
    <message>
        <source>%1 reports that the cluster is down.</source>
        <translation>%1 сообщает, что кластер не работает.</translation>
    </message>
    <message>
        <source>Someone else is moving slots %1, with an atomic migration.</source>
        <translation>Слоты %1 сейчас атомарно переносит кто-то другой.</translation>
    </message>
    <message>
        <source>%1 and %2 have no atomic migration in common, or the account may not use it. It needs Redis 8.4 or Valkey 9.</source>
        <translation>У %1 и %2 нет общего способа атомарного переноса, либо у учётной записи нет на него прав. Нужен Redis 8.4 или Valkey 9.</translation>
    </message>
    <message>
        <source>No replica for %1: if such a primary fails, nothing takes over its slots.</source>
        <translation>У %1 нет реплики: если такой мастер откажет, его слоты некому будет принять.</translation>
    </message>
    <message>
        <source>Nothing is left to move.</source>
        <translation>Переносить больше нечего.</translation>
    </message>
    <message>
        <source>To move: %1, with %2.</source>
        <translation>К переносу: %1, %2.</translation>
    </message>
    <message>
        <source>%1 → %2: %3 (%4), %5</source>
        <translation>%1 → %2: %3 (%4), %5</translation>
    </message>
    <message>
        <source>atomically</source>
        <translation>атомарно</translation>
    </message>
    <message>
        <source>key by key</source>
        <translation>по одному ключу</translation>
    </message>
    <message>
        <source>%1 does not answer, and its keys are left out.</source>
        <translation>%1 не отвечает, и его ключи не учтены.</translation>
    </message>
    <message>
        <source>No primary with slots answers.</source>
        <translation>Не отвечает ни один мастер со слотами.</translation>
    </message>
    <message>
        <source>No primary answers: %1. If the nodes announce addresses that this machine cannot reach, map them.</source>
        <translation>Не отвечает ни один мастер: %1. Если узлы объявляют адреса, недоступные с этой машины, задайте замену адресов.</translation>
    </message>
    <message>
        <source>A full survey needs every key, and the right to SCAN.</source>
        <translation>Для полного анализа нужны все ключи и право на SCAN.</translation>
    </message>
    <message>
        <source>Slots moved meanwhile, so some of their keys may be missed or counted twice.</source>
        <translation>В это время слоты переносились, поэтому часть их ключей могла быть пропущена или учтена дважды.</translation>
    </message>
    <message>
        <source>Only database 0 is surveyed, and others hold keys too.</source>
        <translation>Анализируется только база 0, хотя ключи есть и в других.</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Убить</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Заморозить</translation>
    </message>
    <message>
        <source>Revive</source>
        <translation>Оживить</translation>
    </message>
    <message>
        <source>Isolate from the other nodes</source>
        <translation>Изолировать от других узлов</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Отделить</translation>
    </message>
    <message>
        <source>Cut the link</source>
        <translation>Разорвать связь</translation>
    </message>
    <message>
        <source>Cut the link one way</source>
        <translation>Разорвать связь в одну сторону</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Heal the network</source>
        <translation>Наладить сеть</translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER</source>
        <translation>Повысить через CLUSTER FAILOVER</translation>
    </message>
    <message>
        <source>Add a primary</source>
        <translation>Добавить мастер</translation>
    </message>
    <message>
        <source>Add a replica</source>
        <translation>Добавить реплику</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>Балансировка</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>Завершить перенос</translation>
    </message>
    <message>
        <source>Drain its slots</source>
        <translation>Освободить от слотов</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Ожидается: %1</translation>
    </message>
    <message>
        <source>%1: not a whole number of milliseconds.</source>
        <translation>%1: нужно целое число миллисекунд.</translation>
    </message>
    <message>
        <source>%1: no such node in this lab. Give a short name, an id or HOST:PORT.</source>
        <translation>%1: на стенде нет такого узла. Укажите короткое имя, ID или HOST:PORT.</translation>
    </message>
    <message>
        <source>no line is marked myself</source>
        <translation>нет строки с пометкой myself</translation>
    </message>
    <message>
        <source>%1: no such program. Give the engine as the path of lab-node, redis-server or valkey-server.</source>
        <translation>%1: нет такой программы. Укажите в качестве движка путь к lab-node, redis-server или valkey-server.</translation>
    </message>
    <message>
        <source>MSET across slots</source>
        <translation>MSET в разные слоты</translation>
    </message>
    <message>
        <source>One command, keys in several slots. Will any of it be written?</source>
        <translation>Одна команда, ключи в нескольких слотах. Запишется ли хоть что-то?</translation>
    </message>
    <message>
        <source>MSET: two slots, one node</source>
        <translation>MSET: два слота, один узел</translation>
    </message>
    <message>
        <source>These slots are neighbours. Is it enough that one node has both?</source>
        <translation>Это соседние слоты. Достаточно ли, что оба на одном узле?</translation>
    </message>
    <message>
        <source>MGET across slots</source>
        <translation>MGET из разных слотов</translation>
    </message>
    <message>
        <source>Each key can be written alone. Can they be read together?</source>
        <translation>Каждый ключ можно записать отдельно. Можно ли прочитать их вместе?</translation>
    </message>
    <message>
        <source>Split MSET, one node down</source>
        <translation>MSET по частям, сбой узла</translation>
    </message>
    <message>
        <source>A client library splits this by slot while the last key’s node is frozen. What is left?</source>
        <translation>Клиентская библиотека делит команду по слотам, а узел последнего ключа заморожен. Что останется?</translation>
    </message>
    <message>
        <source>SINTERSTORE</source>
        <translation>SINTERSTORE</translation>
    </message>
    <message>
        <source>The sources and the destination all count as keys.</source>
        <translation>Ключами считаются и исходные множества, и результат.</translation>
    </message>
    <message>
        <source>SUNIONSTORE</source>
        <translation>SUNIONSTORE</translation>
    </message>
    <message>
        <source>ZINTERSTORE</source>
        <translation>ZINTERSTORE</translation>
    </message>
    <message>
        <source>Sorted sets follow the same rule. The 2 is a count, not a key.</source>
        <translation>Для упорядоченных множеств правило то же. 2 — это количество, а не ключ.</translation>
    </message>
    <message>
        <source>ZUNIONSTORE</source>
        <translation>ZUNIONSTORE</translation>
    </message>
    <message>
        <source>MULTI on one node</source>
        <translation>MULTI на одном узле</translation>
    </message>
    <message>
        <source>Both commands will be queued. What does EXEC say?</source>
        <translation>Обе команды попадут в очередь. Что ответит EXEC?</translation>
    </message>
    <message>
        <source>MULTI across nodes</source>
        <translation>MULTI на разных узлах</translation>
    </message>
    <message>
        <source>A transaction runs on one node. What becomes of the other node’s key?</source>
        <translation>Транзакция выполняется на одном узле. Что будет с ключом другого узла?</translation>
    </message>
    <message>
        <source>Tag edge cases</source>
        <translation>Особые случаи тегов</translation>
    </message>
    <message>
        <source>Empty, nested, unclosed, several: which part of each key is hashed?</source>
        <translation>Пустые, вложенные, незакрытые, несколько сразу: какая часть ключа хешируется?</translation>
    </message>
    <message>
        <source>Each command kept to one slot, and went to its owner. Together they were not atomic.</source>
        <translation>Каждая команда затронула один слот и ушла его владельцу. Вместе они не были атомарны.</translation>
    </message>
    <message>
        <source>Type a command first.</source>
        <translation>Сначала введите команду.</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 не запущен.</translation>
    </message>
    <message>
        <source>%1 is running already.</source>
        <translation>%1 уже запущен.</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1 не запущен</translation>
    </message>
    <message>
        <source>a server that this lab did not start answers there, so nothing was sent</source>
        <translation>там отвечает сервер, запущенный не этим стендом, поэтому ничего не отправлено</translation>
    </message>
    <message>
        <source>not a node of this lab, so nothing was sent</source>
        <translation>это не узел стенда, поэтому ничего не отправлено</translation>
    </message>
    <message>
        <source>That is not a node of this lab.</source>
        <translation>Это не узел данного стенда.</translation>
    </message>
    <message>
        <source>%1 could not start. %2</source>
        <translation>Не удалось запустить %1. %2</translation>
    </message>
    <message>
        <source>%1: not written by slotlab. Choose another folder.</source>
        <translation>%1: файл создан не в slotlab. Выберите другую папку.</translation>
    </message>
    <message>
        <source>%1: written by a newer slotlab. Upgrade to open it.</source>
        <translation>%1: файл создан более новой версией slotlab. Обновите программу, чтобы открыть его.</translation>
    </message>
    <message>
        <source>%1: cannot hold a temporary folder: %2</source>
        <translation>%1: не удаётся создать временную папку: %2</translation>
    </message>
    <message>
        <source>%1: cannot be made into a folder. Check the path and its permissions.</source>
        <translation>%1: не удаётся создать папку. Проверьте путь и права доступа.</translation>
    </message>
    <message>
        <source>%1: holds files that are not a lab. Choose a new or empty folder.</source>
        <translation>%1: содержит файлы, не относящиеся к стенду. Выберите новую или пустую папку.</translation>
    </message>
    <message>
        <source>%1: this lab is running already. Close it first.</source>
        <translation>%1: этот стенд уже запущен. Сначала закройте его.</translation>
    </message>
    <message>
        <source>%1: cannot be written. Check its permissions and the free space.</source>
        <translation>%1: ошибка записи. Проверьте права доступа и свободное место.</translation>
    </message>
    <message>
        <source>the nodes to meet</source>
        <translation>знакомства узлов</translation>
    </message>
    <message>
        <source>the replicas to be in sync</source>
        <translation>синхронизации реплик</translation>
    </message>
    <message>
        <source>A new node needs a running node to meet. Revive one first.</source>
        <translation>Новому узлу нужно познакомиться с работающим. Сначала оживите какой-нибудь узел.</translation>
    </message>
    <message>
        <source>A lab has at most %1 primaries.</source>
        <translation>Мастеров на стенде может быть не больше %1.</translation>
    </message>
    <message>
        <source>Only a working primary can be given a replica.</source>
        <translation>Реплику можно добавить только работающему мастеру.</translation>
    </message>
    <message>
        <source>%1 has %2 replicas, which is the most that a lab gives a primary.</source>
        <translation>У %1 уже максимальное для стенда число реплик: %2.</translation>
    </message>
    <message>
        <source>Only a primary has slots to drain.</source>
        <translation>Освободить от слотов можно только мастер.</translation>
    </message>
    <message>
        <source>Revive %1 first: every node must be told to forget a removed one.</source>
        <translation>Сначала оживите %1: команду забыть удаляемый узел должны получить все узлы.</translation>
    </message>
    <message>
        <source>%1 has a half-moved slot. Finish that move first.</source>
        <translation>У %1 есть слот, перенесённый не до конца. Сначала завершите этот перенос.</translation>
    </message>
    <message>
        <source>%1 died. %2</source>
        <translation>%1 упал. %2</translation>
    </message>
    <message>
        <source>A lab has 1 to %1 primaries, with 0 to %2 replicas each.</source>
        <translation>Мастеров на стенде может быть от 1 до %1, а реплик у каждого — от 0 до %2.</translation>
    </message>
    <message>
        <source>an answer</source>
        <translation>ответа</translation>
    </message>
    <message>
        <source>every node to report ok and every replica to be in sync</source>
        <translation>состояния ok на всех узлах и синхронизации всех реплик</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 указан дважды.</translation>
    </message>
    <message>
        <source>A split needs nodes on both sides. Name those of one side only.</source>
        <translation>Для разделения сети нужны узлы с обеих сторон. Укажите узлы только одной стороны.</translation>
    </message>
    <message>
        <source>A delay is from 0 to %1 ms.</source>
        <translation>Задержка может быть от 0 до %1 мс.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>It was ended by signal %1 (%2).</source>
        <translation>Процесс завершён сигналом %1 (%2).</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>Процесс завершился с кодом %1.</translation>
    </message>
    <message>
        <source>%1 Its log ends: “%2”</source>
        <translation>%1 Конец его лога: «%2»</translation>
    </message>
    <message>
        <source>No port from %1 up is free. Choose a lower one with --port.</source>
        <translation>Нет свободных портов начиная с %1. Укажите меньший номер через --port.</translation>
    </message>
    <message>
        <source>The proxy could not listen on port %1.</source>
        <translation>Прокси не удалось открыть порт %1.</translation>
    </message>
    <message>
        <source>A rehearsal has at most %1.</source>
        <translation>Предел для репетиции — %1.</translation>
    </message>
    <message>
        <source>The single instance could not start. %1</source>
        <translation>Не удалось запустить одиночный сервер. %1</translation>
    </message>
    <message>
        <source>With %1 frozen, %2 of %3 got the new value. A single instance writes all of them or none.</source>
        <translation>Пока %1 был заморожен, новое значение получила лишь часть ключей: %2 (всего %3). Одиночный сервер записывает либо всё, либо ничего.</translation>
    </message>
    <message>
        <source>This experiment takes one MSET, with a value for each key.</source>
        <translation>Для этого эксперимента нужна одна команда MSET со значением для каждого ключа.</translation>
    </message>
    <message>
        <source>This experiment needs every slot to have an owner.</source>
        <translation>Для этого эксперимента у каждого слота должен быть владелец.</translation>
    </message>
    <message>
        <source>A trial starts from a healthy cluster. Revive its nodes and heal the network first.</source>
        <translation>Испытание начинается на исправном кластере. Сначала оживите узлы и восстановите сеть.</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>WAIT timed out</source>
        <translation>таймаут WAIT</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 не отвечает</translation>
    </message>
    <message>
        <source>a slot has no owner</source>
        <translation>у слота нет владельца</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Равномерная</translation>
    </message>
    <message>
        <source>Zipf tenants</source>
        <translation>Тенанты по Ципфу</translation>
    </message>
    <message>
        <source>One big key</source>
        <translation>Один большой ключ</translation>
    </message>
    <message>
        <source>The key needs a name.</source>
        <translation>Укажите имя ключа.</translation>
    </message>
    <message>
        <source>The pattern needs &lt;n&gt;, or every key would be the same.</source>
        <translation>В шаблоне нужен &lt;n&gt;, иначе все ключи будут одинаковыми.</translation>
    </message>
    <message>
        <source>The pattern needs a hash tag, such as {shop}.</source>
        <translation>В шаблоне нужен хеш-тег, например {shop}.</translation>
    </message>
    <message>
        <source>The pattern needs &lt;tenant&gt;, usually inside the hash tag.</source>
        <translation>В шаблоне нужен &lt;tenant&gt;, обычно внутри хеш-тега.</translation>
    </message>
    <message>
        <source>That is %1 of data, and a workload may write %2. Lower the count or the size.</source>
        <translation>Это %1 данных, а нагрузка может записать не больше %2. Уменьшите количество или размер.</translation>
    </message>
    <message>
        <source>%1: no such node in this lab.</source>
        <translation>%1: на стенде нет такого узла.</translation>
    </message>
    <message>
        <source>%1: neither a lesson’s name nor a file that can be read. slotlab lesson list gives the names.</source>
        <translation>%1: это не имя урока и не доступный для чтения файл. Имена выводит slotlab lesson list.</translation>
    </message>
    <message>
        <source>the lesson needs a title, as in “title: Hash tags”</source>
        <translation>уроку нужно название, например «title: Хеш-теги»</translation>
    </message>
    <message>
        <source>%1: line %2: %3.</source>
        <translation>%1: строка %2: %3.</translation>
    </message>
    <message>
        <source>this version is from a newer slotlab</source>
        <translation>эта версия формата требует более новой версии slotlab</translation>
    </message>
    <message>
        <source>text belongs in a step, which begins with # and its title</source>
        <translation>текст должен быть внутри шага, который начинается с # и названия</translation>
    </message>
    <message>
        <source>only one answer may be marked right, with *</source>
        <translation>знаком * можно отметить только один верный ответ</translation>
    </message>
    <message>
        <source>a lesson may have up to %1 steps</source>
        <translation>шагов в уроке может быть не больше %1</translation>
    </message>
    <message>
        <source>this step’s question needs two or more answers, each after - and the right one after *</source>
        <translation>вопросу этого шага нужно не меньше двух ответов: каждый после -, а верный — после *</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>ожидается одно из: %1</translation>
    </message>
    <message>
        <source>a step has only one “%1”</source>
        <translation>«%1» может быть в шаге только один раз</translation>
    </message>
    <message>
        <source>“%1” belongs before the first step</source>
        <translation>«%1» должно стоять до первого шага</translation>
    </message>
    <message>
        <source>No “%1” has come before this.</source>
        <translation>Перед этим не было «%1».</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>в норме</translation>
    </message>
    <message>
        <source>down</source>
        <translation>не работает</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>слоты недоступны</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>The replies</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Keys on %1</source>
        <translation>Ключей на %1</translation>
    </message>
    <message>
        <source>Keys in the cluster</source>
        <translation>Ключей в кластере</translation>
    </message>
    <message>
        <source>Keys on %1 in slot %2</source>
        <translation>Ключей на %1 в слоте %2</translation>
    </message>
    <message>
        <source>Share of the keys on %1</source>
        <translation>Доля ключей на %1</translation>
    </message>
    <message>
        <source>Imbalance by keys</source>
        <translation>Перекос по ключам</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>Слоты %1</translation>
    </message>
    <message>
        <source>The owner of slot %1</source>
        <translation>Владелец слота %1</translation>
    </message>
    <message>
        <source>Open slots</source>
        <translation>Открытые слоты</translation>
    </message>
    <message>
        <source>Memory of %1</source>
        <translation>Память %1</translation>
    </message>
    <message>
        <source>The AOF of %1</source>
        <translation>AOF узла %1</translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation>%2 на %1</translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation>Кластер</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation>Роль %1</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>реплика</translation>
    </message>
    <message>
        <source>What the others think of %1</source>
        <translation>Каким другие узлы видят %1</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>отказал</translation>
    </message>
    <message>
        <source>suspected</source>
        <translation>под подозрением</translation>
    </message>
    <message>
        <source>Keys that the client has written</source>
        <translation>Ключей записано клиентом</translation>
    </message>
    <message>
        <source>The client’s errors</source>
        <translation>Ошибок у клиента</translation>
    </message>
    <message>
        <source>Redirects that the client followed</source>
        <translation>Перенаправлений у клиента</translation>
    </message>
    <message>
        <source>Acknowledged writes that were lost</source>
        <translation>Потеряно подтверждённых записей</translation>
    </message>
    <message>
        <source>CRC-32 of %1</source>
        <translation>CRC-32 от %1</translation>
    </message>
    <message>
        <source>The server for %1, of %2</source>
        <translation>Сервер для %1 (всего их %2)</translation>
    </message>
    <message>
        <source>%1: keys that move</source>
        <translation>%1: переносимые ключи</translation>
    </message>
    <message>
        <source>%1: the newest keys on one node</source>
        <translation>%1: новейшие ключи на одном узле</translation>
    </message>
    <message>
        <source>Bytes in a bitmap of %1 slots</source>
        <translation>Байт в битовой карте (слотов: %1)</translation>
    </message>
    <message>
        <source>Bytes in a ping, with %1 slots</source>
        <translation>Байт в ping (слотов: %1)</translation>
    </message>
    <message>
        <source>Heartbeats by the model, with %1 slots</source>
        <translation>Heartbeat по модели (слотов: %1)</translation>
    </message>
    <message>
        <source>Heartbeats counted in this lab</source>
        <translation>Heartbeat по замеру на стенде</translation>
    </message>
    <message>
        <source>expected a measure, then one of %1, and then a value</source>
        <translation>ожидается показатель, затем одно из %1, затем значение</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (wanted: %2)</source>
        <translation>%1 (ожидалось: %2)</translation>
    </message>
    <message>
        <source>there are too many words</source>
        <translation>слишком много слов</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>ожидается %1</translation>
    </message>
    <message>
        <source>expected one command, with its quotes closed</source>
        <translation>ожидается одна команда с закрытыми кавычками</translation>
    </message>
    <message>
        <source>a lesson may not send %1</source>
        <translation>уроку запрещено отправлять %1</translation>
    </message>
    <message>
        <source>a lesson reaches only its own nodes, so write the address as in 127.0.0.1 $B.port</source>
        <translation>уроку доступны только его узлы, поэтому пишите адрес так: 127.0.0.1 $B.port</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>Строка %1: %2.</translation>
    </message>
    <message>
        <source>%1 of all keys</source>
        <translation>%1 всех ключей</translation>
    </message>
    <message>
        <source>%1 of all data</source>
        <translation>%1 всех данных</translation>
    </message>
    <message>
        <source>%1 of all traffic</source>
        <translation>%1 всего трафика</translation>
    </message>
    <message>
        <source>A slot cannot be split, so no rebalance gets below %1× the mean.</source>
        <translation>Слот неделим, поэтому никакая балансировка не даст меньше %1× от среднего.</translation>
    </message>
    <message>
        <source>One slot has %1</source>
        <translation>В одном слоте %1</translation>
    </message>
    <message>
        <source>Slot %1 on %2 carries %3.</source>
        <translation>На слот %1 узла %2 приходится %3.</translation>
    </message>
    <message>
        <source>A deeper survey can name what fills it.</source>
        <translation>Более глубокий анализ покажет, чем он заполнен.</translation>
    </message>
    <message>
        <source>One busy slot has %1</source>
        <translation>На один горячий слот приходится %1</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>В нём находится %1.</translation>
    </message>
    <message>
        <source>Cache its keys in the clients, read them from replicas, or spread them over more keys.</source>
        <translation>Кешируйте его ключи на клиентах, читайте их с реплик или разнесите данные по большему числу ключей.</translation>
    </message>
    <message>
        <source>One hash tag has %1</source>
        <translation>Под одним хеш-тегом %1</translation>
    </message>
    <message>
        <source>One key has %1</source>
        <translation>В одном ключе %1</translation>
    </message>
    <message>
        <source>%1 puts %2 in slot %3 on %4.</source>
        <translation>Из-за %1 в слоте %3 на %4 лежит %2.</translation>
    </message>
    <message>
        <source>Break the key into parts.</source>
        <translation>Разбейте ключ на части.</translation>
    </message>
    <message>
        <source>No one tag or key fills it.</source>
        <translation>Ни один тег или ключ в нём не преобладает.</translation>
    </message>
    <message>
        <source>Slots are shared unevenly</source>
        <translation>Слоты распределены неравномерно</translation>
    </message>
    <message>
        <source>%1 has %2, and %3 has %4. The cluster never moves slots by itself.</source>
        <translation>У %1 — %2, а у %3 — %4. Сам кластер слоты никогда не переносит.</translation>
    </message>
    <message>
        <source>%1 has %2× the mean load</source>
        <translation>Нагрузка на %1 — %2× от средней</translation>
    </message>
    <message>
        <source>It holds %1, though the slot counts are even and no one slot is to blame. Moving some of its heavier slots would help; a rebalance by slot count will not.</source>
        <translation>На нём %1, хотя слотов у всех поровну и ни один слот не выделяется. Поможет перенос части его тяжёлых слотов, а балансировка по числу слотов — нет.</translation>
    </message>
    <message>
        <source>Braces make a tag by accident in %1</source>
        <translation>Скобки случайно образуют тег: %1</translation>
    </message>
    <message>
        <source>In %1, what looks like data or a placeholder is the hash tag, so all keys with the same text there share slot %2. Moving slots cannot part them: encode that part of the key.</source>
        <translation>В %1 хеш-тегом стал фрагмент, похожий на данные или на незаполненный шаблон, поэтому все ключи с тем же текстом в этом месте попадают в слот %2. Перенос слотов их не разделит: закодируйте эту часть ключа.</translation>
    </message>
    <message>
        <source>The braces make no tag in %1</source>
        <translation>Скобки не образуют тега: %1</translation>
    </message>
    <message>
        <source>The sample misses %1 on %2</source>
        <translation>Выборка не учитывает %1 на %2</translation>
    </message>
    <message>
        <source>expected fields in braces</source>
        <translation>ожидаются поля в фигурных скобках</translation>
    </message>
    <message>
        <source>expected a list in square brackets, of up to %1 items</source>
        <translation>ожидается список в квадратных скобках, элементов — не больше %1</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>ожидается текст в кавычках</translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation>отсутствует</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>ожидается true или false</translation>
    </message>
    <message>
        <source>expected the first and the last slot</source>
        <translation>ожидаются первый и последний слот</translation>
    </message>
    <message>
        <source>no such field here; there are %1</source>
        <translation>такого поля здесь нет; допустимы: %1</translation>
    </message>
    <message>
        <source>%1: line %2: not JSON of the format “%3”: %4.</source>
        <translation>%1: строка %2: это не JSON формата «%3»: %4.</translation>
    </message>
    <message>
        <source>%1: its field “format” does not say “%2”.</source>
        <translation>%1: значение поля «format» — не «%2».</translation>
    </message>
    <message>
        <source>%1: version %2 of this format is from a newer slotlab. Upgrade to open it.</source>
        <translation>%1: версия формата %2 требует более новой версии slotlab. Обновите программу, чтобы открыть файл.</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>ожидается число от %1 до %2</translation>
    </message>
    <message>
        <source>“%1” could have three decimals or be in thousands</source>
        <translation>в «%1» разделитель может отделять и дробную часть, и тысячи</translation>
    </message>
    <message>
        <source>Flagged fail? by %1</source>
        <translation>Флаг fail? от %1</translation>
    </message>
    <message>
        <source>Flagged fail by %1</source>
        <translation>Флаг fail от %1</translation>
    </message>
    <message>
        <source>Config epoch %1</source>
        <translation>Эпоха конфигурации %1</translation>
    </message>
    <message>
        <source>lab ready</source>
        <translation>стенд готов</translation>
    </message>
    <message>
        <source>lab reopened</source>
        <translation>стенд открыт</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <translation>%1 добавлен</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 удалён</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 убит</translation>
    </message>
    <message>
        <source>%1 frozen</source>
        <translation>%1 заморожен</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 упал</translation>
    </message>
    <message>
        <source>%1 revived</source>
        <translation>%1 оживлён</translation>
    </message>
    <message>
        <source>%1 isolated</source>
        <translation>%1 изолирован</translation>
    </message>
    <message>
        <source>network healed</source>
        <translation>сеть восстановлена</translation>
    </message>
    <message>
        <source>%1 split off</source>
        <translation>отделение %1</translation>
    </message>
    <message>
        <source>%1 ↔ %2 cut</source>
        <translation>разрыв %1 ↔ %2</translation>
    </message>
    <message>
        <source>%1 → %2 cut</source>
        <translation>разрыв %1 → %2</translation>
    </message>
    <message>
        <source>%1 delayed by %2</source>
        <translation>задержка %1: %2</translation>
    </message>
    <message>
        <source>%1 suspected</source>
        <translation>%1 под подозрением</translation>
    </message>
    <message>
        <source>%1 marked failed</source>
        <translation>отказ %1 признан</translation>
    </message>
    <message>
        <source>%1 replaces %2</source>
        <translation>%1 заменяет %2</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translation>%1 — реплика %2</translation>
    </message>
    <message>
        <source>%1 is back without %2</source>
        <translation>%1 вернулся, потеряв %2</translation>
    </message>
    <message>
        <source>moving %1 → %2</source>
        <translation>перенос %1 → %2</translation>
    </message>
    <message>
        <source>moved %1 → %2</source>
        <translation>перенесено %1 → %2</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1’s shard lost %2</source>
        <translation>шард %1 потерял %2</translation>
    </message>
    <message>
        <source>recording stopped</source>
        <translation>запись остановлена</translation>
    </message>
    <message>
        <source>Another node owns that slot, and nodes do not forward commands.</source>
        <translation>Этим слотом владеет другой узел, а узлы не пересылают команды друг другу.</translation>
    </message>
    <message>
        <source>The slot is moving and this key is not on the source, so ask the target, once.</source>
        <translation>Слот переносится, и этого ключа на источнике нет, поэтому на этот раз обратитесь к приёмнику.</translation>
    </message>
    <message>
        <source>The slot is moving, and only some of these keys have gone. Try again soon.</source>
        <translation>Слот переносится, и пока перенесена только часть этих ключей. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>No primary owns this key’s slot.</source>
        <translation>Слотом этого ключа не владеет ни один мастер.</translation>
    </message>
    <message>
        <source>Some slots have no working primary, or this node cannot reach most primaries, so it refuses every key.</source>
        <translation>У части слотов нет работающего мастера, либо этому узлу недоступно большинство мастеров, поэтому он отклоняет любые ключи.</translation>
    </message>
    <message>
        <source>A command was refused while queueing, so none of the transaction ran.</source>
        <translation>Одна из команд отклонена при постановке в очередь, поэтому вся транзакция не выполнена.</translation>
    </message>
    <message>
        <source>The key already holds another type of value. Delete it, or pick another.</source>
        <translation>В ключе уже хранится значение другого типа. Удалите его или выберите другой ключ.</translation>
    </message>
    <message>
        <source>This node has reached its maxmemory, however much room the others have.</source>
        <translation>Этот узел достиг своего maxmemory, сколько бы места ни было на остальных.</translation>
    </message>
    <message>
        <source>This account’s ACL does not allow it.</source>
        <translation>Это запрещено ACL данной учётной записи.</translation>
    </message>
    <message>
        <source>A replica takes writes only from its primary.</source>
        <translation>Реплика принимает записи только от своего мастера.</translation>
    </message>
    <message>
        <source>All the keys of one command or transaction must be in one slot.</source>
        <translation>Все ключи одной команды или транзакции должны быть в одном слоте.</translation>
    </message>
    <message>
        <source>braces do not nest</source>
        <translation>вложенных скобок не бывает</translation>
    </message>
    <message>
        <source>the tag</source>
        <translation>тег</translation>
    </message>
    <message>
        <source>the first tag only</source>
        <translation>только первый тег</translation>
    </message>
    <message>
        <source>no tag</source>
        <translation>нет тега</translation>
    </message>
    <message>
        <source>empty braces</source>
        <translation>пустые скобки</translation>
    </message>
    <message>
        <source>no closing brace</source>
        <translation>скобка не закрыта</translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation>%1 убит</translation>
    </message>
    <message>
        <source>%1 is frozen</source>
        <translation>%1 заморожен</translation>
    </message>
    <message>
        <source>%1 is marked failed</source>
        <translation>%1 признан отказавшим</translation>
    </message>
    <message>
        <source>%1 is suspected</source>
        <translation>%1 под подозрением</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 отрезан</translation>
    </message>
    <message>
        <source>It owns no slots, so clients do not miss it.</source>
        <translation>Слотов у него нет, поэтому клиенты этого не замечают.</translation>
    </message>
    <message>
        <source>No other node suspects it yet. If only this machine cannot reach it, map its address.</source>
        <translation>Другие узлы его пока не подозревают. Если он недоступен только с этой машины, задайте замену его адреса.</translation>
    </message>
    <message>
        <source>%1 gets none of %2’s writes.</source>
        <translation>%1 не получает записей от %2.</translation>
    </message>
    <message>
        <source>%1’s traffic with the other nodes is %2 ms late.</source>
        <translation>Обмен %1 с другими узлами запаздывает на %2 мс.</translation>
    </message>
    <message>
        <source>Cut off from the majority: %1.</source>
        <translation>Отрезаны от большинства: %1.</translation>
    </message>
    <message>
        <source>Nodes that cannot hear each other grow suspicious, but only a majority of the primaries can declare a failure.</source>
        <translation>Узлы, которые не слышат друг друга, начинают друг друга подозревать, но объявить отказ может только большинство мастеров.</translation>
    </message>
    <message>
        <source>The network is cut</source>
        <translation>В сети разрыв</translation>
    </message>
    <message>
        <source>The network is slow</source>
        <translation>Сеть замедлена</translation>
    </message>
    <message>
        <source>No owner for %1</source>
        <translation>Без владельца: %1</translation>
    </message>
    <message>
        <source>%1 left half-moved</source>
        <translation>Перенос не завершён: %1</translation>
    </message>
    <message>
        <source>The keys of slots %1 may lie on two nodes until the move is finished.</source>
        <translation>Пока перенос не завершён, ключи слотов %1 могут лежать на двух узлах.</translation>
    </message>
    <message>
        <source>Too few primaries to fail over</source>
        <translation>Для переключения мало мастеров</translation>
    </message>
    <message>
        <source>No address for %1</source>
        <translation>Без адреса: %1</translation>
    </message>
    <message>
        <source>The nodes’ views differ</source>
        <translation>Узлы видят кластер по-разному</translation>
    </message>
    <message>
        <source>No replica for %1</source>
        <translation>Нет реплики у %1</translation>
    </message>
    <message>
        <source>If such a primary fails, nothing takes over its slots. Add a replica on another host.</source>
        <translation>Если такой мастер откажет, его слоты некому будет принять. Добавьте реплику на другом хосте.</translation>
    </message>
    <message>
        <source>The whole cluster is on one host</source>
        <translation>Весь кластер на одном хосте</translation>
    </message>
    <message>
        <source>Its replicas cover a failed process, but not a failed machine.</source>
        <translation>Реплики защищают от отказа процесса, но не от отказа машины.</translation>
    </message>
    <message>
        <source>A replica shares its primary’s host</source>
        <translation>Реплика на одном хосте с мастером</translation>
    </message>
    <message>
        <source>Replication is down on %1</source>
        <translation>На %1 не работает репликация</translation>
    </message>
    <message>
        <source>Until it has synced, such a replica lacks its primary’s latest writes, and may not stand for election. If that lasts, its log says why.</source>
        <translation>До синхронизации у такой реплики нет последних записей мастера, и её могут не допустить к выборам. Если это затянулось, ищите причину в её логе.</translation>
    </message>
    <message>
        <source>no node fills within ten years</source>
        <translation>за десять лет ни один узел не заполнится</translation>
    </message>
    <message>
        <source>%1 is full already</source>
        <translation>%1 уже заполнен</translation>
    </message>
    <message>
        <source>%1 fills first, in %2</source>
        <translation>первым заполнится %1 (%2)</translation>
    </message>
    <message>
        <source>More nodes will not help</source>
        <translation>Новые узлы не помогут</translation>
    </message>
    <message>
        <source>No cluster is large enough</source>
        <translation>Не хватит никакого кластера</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 на %2</translation>
    </message>
    <message>
        <source>After the change, %1.</source>
        <translation>После изменения: %1.</translation>
    </message>
    <message>
        <source>Without %1: %2</source>
        <translation>При потере %1: %2</translation>
    </message>
    <message>
        <source>The change moves ≈ %1, in ≈ %2</source>
        <translation>Изменение перенесёт ≈ %1 за ≈ %2</translation>
    </message>
    <message>
        <source>Heartbeats cost %1</source>
        <translation>Трафик heartbeat: %1</translation>
    </message>
    <message>
        <source>That is for %1 in all, at %2 bytes a message and a node timeout of %3.</source>
        <translation>Это в сумме на %1 при размере сообщения %2 Б и таймауте узла %3.</translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation>по анализу</translation>
    </message>
    <message>
        <source>one</source>
        <translation>один</translation>
    </message>
    <message>
        <source>%1, Zipf</source>
        <translation>%1, по Ципфу</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1, поровну</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Key families</source>
        <translation>Семейства ключей</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Bytes each</source>
        <translation>Байт на ключ</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>Запросов/с</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>There are no keys. Add a family to describe some.</source>
        <translation>Ключей нет. Чтобы описать их, добавьте семейство.</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>Мастера</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Slots after</source>
        <translation>Слоты после</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Как есть</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>По плану</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новый</translation>
    </message>
    <message>
        <source>The fullest primary, month by month</source>
        <translation>Самый заполненный мастер по месяцам</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Месяц</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>Память на узел</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>First node full</source>
        <translation>Первый узел заполнится</translation>
    </message>
    <message>
        <source>not in ten years</source>
        <translation>не в ближайшие 10 лет</translation>
    </message>
    <message>
        <source>Data to move</source>
        <translation>Объём переноса</translation>
    </message>
    <message>
        <source>Survives any node</source>
        <translation>Переживёт отказ узла</translation>
    </message>
    <message>
        <source>Survives any host</source>
        <translation>Переживёт отказ хоста</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>no slots, at config epoch %1</source>
        <translation>нет слотов, эпоха конфигурации %1</translation>
    </message>
    <message>
        <source>slots %1, at config epoch %2</source>
        <translation>слоты %1, эпоха конфигурации %2</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (отказал)</translation>
    </message>
    <message>
        <source>%1 (suspected)</source>
        <translation>%1 (под подозрением)</translation>
    </message>
    <message>
        <source>Are you there? Here is what I know.</source>
        <translation>Ты на месте? Вот что я знаю.</translation>
    </message>
    <message>
        <source>I am here, and this is what I know.</source>
        <translation>Я на месте, и вот что я знаю.</translation>
    </message>
    <message>
        <source>Take me into your cluster.</source>
        <translation>Прими меня в свой кластер.</translation>
    </message>
    <message>
        <source>A majority says that %1 has failed.</source>
        <translation>Большинство считает, что %1 отказал.</translation>
    </message>
    <message>
        <source>Elect me in epoch %1, although my primary is up.</source>
        <translation>Выберите меня в эпохе %1, хотя мой мастер работает.</translation>
    </message>
    <message>
        <source>Elect me in epoch %1.</source>
        <translation>Выберите меня в эпохе %1.</translation>
    </message>
    <message>
        <source>You have my vote in epoch %1.</source>
        <translation>Голосую за тебя в эпохе %1.</translation>
    </message>
    <message>
        <source>You are out of date: %1 has %2.</source>
        <translation>Твои сведения устарели: у %1 %2.</translation>
    </message>
    <message>
        <source>Pause your writes, so that I can take over.</source>
        <translation>Приостанови запись, чтобы я тебя сменил.</translation>
    </message>
    <message>
        <source>ping</source>
        <translation>ping</translation>
    </message>
    <message>
        <source>pong</source>
        <translation>pong</translation>
    </message>
    <message>
        <source>meet</source>
        <translation>meet</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>fail</translation>
    </message>
    <message>
        <source>publish</source>
        <translation>publish</translation>
    </message>
    <message>
        <source>vote request</source>
        <translation>запрос голоса</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>голос</translation>
    </message>
    <message>
        <source>update</source>
        <translation>update</translation>
    </message>
    <message>
        <source>manual failover</source>
        <translation>ручное переключение</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>тип %1</translation>
    </message>
    <message>
        <source>%1 bytes, delayed by %2 ms</source>
        <translation>%1 Б, задержано на %2 мс</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>Не разобрано</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Смысл</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Отправитель</translation>
    </message>
    <message>
        <source>%1, a replica of %2</source>
        <translation>%1, реплика %2</translation>
    </message>
    <message>
        <source>%1, a primary</source>
        <translation>%1, мастер</translation>
    </message>
    <message>
        <source>Current epoch</source>
        <translation>Текущая эпоха</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Cluster state</source>
        <translation>Состояние кластера</translation>
    </message>
    <message>
        <source>Gossip about</source>
        <translation>Gossip об узлах</translation>
    </message>
    <message>
        <source>%1, now gone</source>
        <translation>%1, уже удалён</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>Ключей было</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>Ключей стало</translation>
    </message>
    <message>
        <source>Change in keys</source>
        <translation>Прирост ключей</translation>
    </message>
    <message>
        <source>Change in bytes</source>
        <translation>Прирост байтов</translation>
    </message>
    <message>
        <source>Nothing has changed by more than the error margins.</source>
        <translation>Все изменения в пределах погрешности.</translation>
    </message>
    <message>
        <source>A topology has no keys to compare.</source>
        <translation>В топологии нет ключей для сравнения.</translation>
    </message>
    <message>
        <source>shard</source>
        <translation>шард</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>тег</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>шаблон</translation>
    </message>
    <message>
        <source>The plan was made for another cluster: none of its nodes is in this one.</source>
        <translation>План составлен для другого кластера: ни одного его узла здесь нет.</translation>
    </message>
    <message>
        <source>%1 is to take slots, but is no longer a primary of this cluster. Make a new plan.</source>
        <translation>%1 должен принять слоты, но он больше не мастер этого кластера. Составьте новый план.</translation>
    </message>
    <message>
        <source>The plan is stale: someone else has moved %1 since it was made (%2). Make a new plan.</source>
        <translation>План устарел: после его составления кто-то другой перенёс %1 (%2). Составьте новый план.</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Диапазоны</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Отвечает</translation>
    </message>
    <message>
        <source>Suspected by</source>
        <translation>Подозревают</translation>
    </message>
    <message>
        <source>Marked failed by</source>
        <translation>Признали отказ</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>Последняя минута</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Давность</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Перекос</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Пока ничего не записано.</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>нет данных</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Событие</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>%1 of %2 primaries are left</source>
        <translation>остаётся мастеров — %1 из %2</translation>
    </message>
    <message>
        <source>Every slot stays covered.</source>
        <translation>все слоты остаются покрытыми.</translation>
    </message>
    <message>
        <source>new host %1</source>
        <translation>новый хост %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Потерян</translation>
    </message>
    <message>
        <source>Its nodes</source>
        <translation>Его узлы</translation>
    </message>
    <message>
        <source>Primaries left</source>
        <translation>Мастеров</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Большинство</translation>
    </message>
    <message>
        <source>Failovers</source>
        <translation>Переключения</translation>
    </message>
    <message>
        <source>No replica can take over: that takes the votes of more than half of the primaries, and only %1 of %2 can vote for %3.</source>
        <translation>Ни одна реплика не может стать мастером: нужны голоса более половины мастеров, а за %3 могут проголосовать лишь %1 из %2.</translation>
    </message>
    <message>
        <source>%1 will not stand for election: it has cluster-replica-no-failover set.</source>
        <translation>Реплика %1 не будет участвовать в выборах: включена настройка cluster-replica-no-failover.</translation>
    </message>
    <message>
        <source>it last heard from %1 %2 s ago, and its settings allow %3 s</source>
        <translation>последняя связь с %1 была %2 с назад, а настройки допускают %3 с</translation>
    </message>
    <message>
        <source>it has never been in sync with %1</source>
        <translation>синхронизации с %1 не было ни разу</translation>
    </message>
    <message>
        <source>%1 is too far behind to stand for election: %2. CLUSTER FAILOVER FORCE overrules that.</source>
        <translation>Реплика %1 слишком отстала, чтобы участвовать в выборах: %2. CLUSTER FAILOVER FORCE снимает это ограничение.</translation>
    </message>
    <message>
        <source>Once most primaries agree that it has failed, they can elect its replica.</source>
        <translation>Когда большинство мастеров признает его отказ, они смогут выбрать его реплику.</translation>
    </message>
    <message>
        <source>It has no working replica, so nobody can take over its %1.</source>
        <translation>У него нет работающей реплики, поэтому принять его %1 некому.</translation>
    </message>
    <message>
        <source>%1 did not answer, so its load is unknown. Plan when it is back, or by slots.</source>
        <translation>%1 не ответил, и его нагрузка неизвестна. Составьте план, когда он вернётся, или балансируйте по слотам.</translation>
    </message>
    <message>
        <source>Slot %1 has %2 of the load.</source>
        <translation>На слот %1 приходится %2 нагрузки.</translation>
    </message>
    <message>
        <source>One slot keeps the cluster uneven</source>
        <translation>Один слот не даёт выровнять кластер</translation>
    </message>
    <message>
        <source>A slot cannot be split, so no plan gets below %1× the mean, and more nodes will not help.</source>
        <translation>Слот неделим, поэтому никакой план не даст меньше %1× от среднего, и новые узлы не помогут.</translation>
    </message>
    <message>
        <source>The memory limits hold the plan back</source>
        <translation>Плану мешают лимиты памяти</translation>
    </message>
    <message>
        <source>It leaves slots where they are, because no target has room for them under its maxmemory. Raise the limits, or add a primary.</source>
        <translation>Часть слотов остаётся на месте: ни на одном приёмнике для них нет места в пределах maxmemory. Увеличьте лимиты или добавьте мастер.</translation>
    </message>
    <message>
        <source>The plan misses its aim</source>
        <translation>План не достигает цели</translation>
    </message>
    <message>
        <source>by keys</source>
        <translation>по ключам</translation>
    </message>
    <message>
        <source>by bytes</source>
        <translation>по байтам</translation>
    </message>
    <message>
        <source>by traffic</source>
        <translation>по трафику</translation>
    </message>
    <message>
        <source>by slots</source>
        <translation>по слотам</translation>
    </message>
    <message>
        <source>A plan may have up to %1.</source>
        <translation>Предел для плана — %1.</translation>
    </message>
    <message>
        <source>There is no other primary to take the slots. Add one first.</source>
        <translation>Нет другого мастера, который принял бы слоты. Сначала добавьте его.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Переносы</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation>Переносить нечего.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (новый)</translation>
    </message>
    <message>
        <source>%1: not a slotlab recording.</source>
        <translation>%1: это не запись сеанса slotlab.</translation>
    </message>
    <message>
        <source>%1: a recording of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation>%1: запись сеанса версии %2 создана более новой версией slotlab. Обновите программу, чтобы открыть её.</translation>
    </message>
    <message>
        <source>%1: exists already. Record to a new file.</source>
        <translation>%1: уже существует. Выберите для записи новый файл.</translation>
    </message>
    <message>
        <source>%1: nothing more is recorded: %2</source>
        <translation>%1: запись прекращена: %2</translation>
    </message>
    <message>
        <source>%1: the recording ends before anything was recorded.</source>
        <translation>%1: запись обрывается раньше, чем в неё что-либо попало.</translation>
    </message>
    <message>
        <source>%1: damaged at byte %2. Copy the file again.</source>
        <translation>%1: повреждение на байте %2. Скопируйте файл заново.</translation>
    </message>
    <message>
        <source>they have no owner</source>
        <translation>у них нет владельца</translation>
    </message>
    <message>
        <source>some of their keys may be with %1, which does not answer and has not been replaced; revive it, or promote its replica</source>
        <translation>часть их ключей может быть на узле %1, который не отвечает и не заменён; оживите его или повысьте его реплику</translation>
    </message>
    <message>
        <source>their keys are still moving</source>
        <translation>их ключи ещё переносятся</translation>
    </message>
    <message>
        <source>Slots %1: finish the move from %2 to %3.</source>
        <translation>Слоты %1: завершить перенос с %2 на %3.</translation>
    </message>
    <message>
        <source>Slots %1: move the keys stranded on %2 to their owner %3.</source>
        <translation>Слоты %1: перенести ключи, застрявшие на %2, их владельцу %3.</translation>
    </message>
    <message>
        <source>Slots %1: clear the marker on %2. They stay with %3.</source>
        <translation>Слоты %1: снять метку на %2. Они останутся у %3.</translation>
    </message>
    <message>
        <source>Slots %1 are left alone: %2.</source>
        <translation>Слоты %1 оставлены как есть: %2.</translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation>… всего %1</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… и ещё %1</translation>
    </message>
    <message>
        <source>Keep as many stars as the present pattern has (%1): each stands for the same part of the key.</source>
        <translation>Оставьте столько же звёздочек, сколько в текущем шаблоне (%1): каждая обозначает ту же часть ключа.</translation>
    </message>
    <message>
        <source>the saved view</source>
        <translation>узел, с которого снята топология</translation>
    </message>
    <message>
        <source>expected a date with the year first, such as 2027-12 or 2027-12-31</source>
        <translation>ожидается дата, начиная с года, например 2027-12 или 2027-12-31</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>повреждено</translation>
    </message>
    <message>
        <source>many tags need a star in the braces, as in cart:{tenant*}:*</source>
        <translation>для множества тегов нужна звёздочка в скобках, например cart:{tenant*}:*</translation>
    </message>
    <message>
        <source>expected the text of CLUSTER NODES</source>
        <translation>ожидается вывод CLUSTER NODES</translation>
    </message>
    <message>
        <source>no such node</source>
        <translation>нет такого узла</translation>
    </message>
    <message>
        <source>Each family’s growth is that of the %1 days between two surveys.</source>
        <translation>Рост каждого семейства взят за %1 сут. между двумя анализами.</translation>
    </message>
    <message>
        <source>The survey has no sizes, so values are taken to have 100 bytes.</source>
        <translation>В анализе нет размеров, поэтому размер значения принят равным 100 байтам.</translation>
    </message>
    <message>
        <source>Hash modulo N</source>
        <translation>Хеш по модулю N</translation>
    </message>
    <message>
        <source>Presharding</source>
        <translation>Прешардинг</translation>
    </message>
    <message>
        <source>Hash ring</source>
        <translation>Хеш-кольцо</translation>
    </message>
    <message>
        <source>Sorted keys, cut into equal ranges</source>
        <translation>Ключи по порядку, равными частями</translation>
    </message>
    <message>
        <source>CRC-32 modulo the number of nodes</source>
        <translation>CRC-32 по модулю числа узлов</translation>
    </message>
    <message>
        <source>64 instances, which move whole</source>
        <translation>64 экземпляра, перенос целиком</translation>
    </message>
    <message>
        <source>100 points on a circle for each node</source>
        <translation>По 100 точек кольца на узел</translation>
    </message>
    <message>
        <source>CRC-16 of the tag, modulo 16,384</source>
        <translation>CRC-16 тега по модулю 16&#xa0;384</translation>
    </message>
    <message>
        <source>by the table</source>
        <translation>по таблице</translation>
    </message>
    <message>
        <source>instance %1</source>
        <translation>экземпляр %1</translation>
    </message>
    <message>
        <source>the next point</source>
        <translation>следующая точка</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>слот %1</translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation>Схемы партиционирования</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Схема</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>Newest keys</source>
        <translation>Новейшие ключи</translation>
    </message>
    <message>
        <source>Its range ends at</source>
        <translation>Конец диапазона</translation>
    </message>
    <message>
        <source>A topology, with no keys.</source>
        <translation>Топология без ключей.</translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot.</source>
        <translation>Ключи точно подсчитаны в каждом слоте.</translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot. Tags and patterns come from a random sample of %1.</source>
        <translation>Ключи точно подсчитаны в каждом слоте. Теги и шаблоны получены по случайной выборке (%1).</translation>
    </message>
    <message>
        <source>Every key was read.</source>
        <translation>Прочитаны все ключи.</translation>
    </message>
    <message>
        <source>%1 were read one by one.</source>
        <translation>Прочитано по одному: %1.</translation>
    </message>
    <message>
        <source>Bytes come from it too, and their total is within %1, 19 times in 20, but for any rare huge keys.</source>
        <translation>По ней же оценены байты: в 19 случаях из 20 погрешность их суммы не превышает %1, если не считать редких огромных ключей.</translation>
    </message>
    <message>
        <source>Memory is an estimate, worked out from the RDB.</source>
        <translation>Память оценена по данным RDB.</translation>
    </message>
    <message>
        <source>Key names are masked.</source>
        <translation>Имена ключей скрыты.</translation>
    </message>
    <message>
        <source>%1: cut short at byte %2. Copy the file again.</source>
        <translation>%1: файл обрывается на байте %2. Скопируйте его заново.</translation>
    </message>
    <message>
        <source>%1: a snapshot of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation>%1: снимок версии %2 создан более новой версией slotlab. Обновите программу, чтобы открыть его.</translation>
    </message>
    <message>
        <source>Share of keys</source>
        <translation>Доля ключей</translation>
    </message>
    <message>
        <source>Share of bytes</source>
        <translation>Доля байтов</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Слот</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey.</source>
        <translation>Нужна выборка или полный анализ.</translation>
    </message>
    <message>
        <source>A topology has no keys.</source>
        <translation>В топологии нет ключей.</translation>
    </message>
    <message>
        <source>There are no keys.</source>
        <translation>Ключей нет.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Тег</translation>
    </message>
    <message>
        <source>No key has a hash tag.</source>
        <translation>Ни у одного ключа нет хеш-тега.</translation>
    </message>
    <message>
        <source>No hash tag stands out in the sample.</source>
        <translation>В выборке не выделяется ни один хеш-тег.</translation>
    </message>
    <message>
        <source>Key patterns</source>
        <translation>Шаблоны ключей</translation>
    </message>
    <message>
        <source>Biggest keys seen</source>
        <translation>Крупнейшие в выборке</translation>
    </message>
    <message>
        <source>Biggest keys</source>
        <translation>Крупнейшие ключи</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>No key’s size is known.</source>
        <translation>Размеры ключей неизвестны.</translation>
    </message>
    <message>
        <source>imbalance %1 by keys</source>
        <translation>перекос %1 по ключам</translation>
    </message>
    <message>
        <source>%1 by bytes</source>
        <translation>%1 по байтам</translation>
    </message>
    <message>
        <source>%1G</source>
        <translation>%1Г</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1М</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1к</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <translation>
            <numerusform>%1 ключ</numerusform>
            <numerusform>%1 ключа</numerusform>
            <numerusform>%1 ключей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slots</source>
        <translation>
            <numerusform>%1 слот</numerusform>
            <numerusform>%1 слота</numerusform>
            <numerusform>%1 слотов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation>
            <numerusform>%1 узел</numerusform>
            <numerusform>%1 узла</numerusform>
            <numerusform>%1 узлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 primaries</source>
        <translation>
            <numerusform>%1 мастер</numerusform>
            <numerusform>%1 мастера</numerusform>
            <numerusform>%1 мастеров</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 writes</source>
        <translation>
            <numerusform>%1 запись</numerusform>
            <numerusform>%1 записи</numerusform>
            <numerusform>%1 записей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>an array has an unknown kind of element</source>
        <translation>в массиве элемент неизвестного вида</translation>
    </message>
    <message>
        <source>a length is malformed</source>
        <translation>неверно закодирована длина</translation>
    </message>
    <message>
        <source>a compressed string does not have the size that it claims</source>
        <translation>размер сжатой строки не совпадает с заявленным</translation>
    </message>
    <message>
        <source>damaged at byte %1: %2. Copy the file again.</source>
        <translation>повреждение на байте %1: %2. Скопируйте файл заново.</translation>
    </message>
    <message>
        <source>ends inside a value at byte %1. Copy the file again.</source>
        <translation>файл обрывается посреди значения на байте %1. Скопируйте его заново.</translation>
    </message>
    <message>
        <source>reading was stopped at byte %1.</source>
        <translation>чтение остановлено на байте %1.</translation>
    </message>
    <message>
        <source>a module&apos;s data has an unknown kind of item</source>
        <translation>в данных модуля элемент неизвестного вида</translation>
    </message>
    <message>
        <source>has an entry of unknown type %1 at byte %2. Copy the file again, or upgrade slotlab if the server is newer.</source>
        <translation>элемент неизвестного типа %1 на байте %2. Скопируйте файл заново или обновите slotlab, если сервер новее.</translation>
    </message>
    <message>
        <source>has a wrong checksum, so it is damaged somewhere before byte %1. Copy the file again.</source>
        <translation>неверная контрольная сумма: файл повреждён где-то до байта %1. Скопируйте его заново.</translation>
    </message>
    <message>
        <source>its header gives RDB version %1, and %2 is the newest known. Upgrade slotlab, or survey the running cluster.</source>
        <translation>в заголовке указана версия RDB %1, а новейшая из известных — %2. Обновите slotlab или проанализируйте работающий кластер.</translation>
    </message>
    <message>
        <source>there is no RDB version 0</source>
        <translation>версии RDB 0 не существует</translation>
    </message>
    <message>
        <source>more data follows the end of the snapshot</source>
        <translation>после конца снимка есть ещё данные</translation>
    </message>
    <message>
        <source>an append-only file (AOF) or a part of one, not an RDB snapshot. Make a snapshot with BGSAVE or redis-cli --rdb.</source>
        <translation>это append-only-файл (AOF) или его часть, а не снимок RDB. Создайте снимок через BGSAVE или redis-cli --rdb.</translation>
    </message>
    <message>
        <source>a stream has a malformed id</source>
        <translation>в потоке некорректный ID</translation>
    </message>
    <message>
        <source>a list has an unknown kind of node</source>
        <translation>в списке узел неизвестного вида</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Метод</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Важность</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>The %1 fullest of %2 primaries.</source>
        <translation>Самые заполненные мастера: %1 из %2.</translation>
    </message>
    <message>
        <source>Slots by owner</source>
        <translation>Слоты по владельцам</translation>
    </message>
    <message>
        <source>Keys by slot</source>
        <translation>Ключи по слотам</translation>
    </message>
    <message>
        <source>Bytes by slot</source>
        <translation>Байты по слотам</translation>
    </message>
    <message>
        <source>Traffic by slot</source>
        <translation>Трафик по слотам</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>До и после</translation>
    </message>
    <message>
        <source>Where the data is: %1</source>
        <translation>Где лежат данные: %1</translation>
    </message>
    <message>
        <source>Capacity plan: %1</source>
        <translation>План ёмкости: %1</translation>
    </message>
    <message>
        <source>%1: give the name the extension .html, .pdf or .csv.</source>
        <translation>%1: добавьте к имени расширение .html, .pdf или .csv.</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Сохранить отчёт</translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation>Веб-страница (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Таблицы (*.csv)</translation>
    </message>
    <message>
        <source>What becomes of the commands</source>
        <translation>Что будет с командами</translation>
    </message>
    <message>
        <source>With the new names</source>
        <translation>С новыми именами</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Type the multi-key commands that your application sends.</source>
        <translation>Введите многоключевые команды, которые отправляет ваше приложение.</translation>
    </message>
    <message>
        <source>✗ stops working: CROSSSLOT</source>
        <translation>✗ сломается: CROSSSLOT</translation>
    </message>
    <message>
        <source>✗ fails, as it does now</source>
        <translation>✗ ошибка, как и сейчас</translation>
    </message>
    <message>
        <source>✓ still works</source>
        <translation>✓ работает, как и сейчас</translation>
    </message>
    <message>
        <source>✓ starts to work</source>
        <translation>✓ заработает</translation>
    </message>
    <message>
        <source>%1: give the name the extension .png or .svg.</source>
        <translation>%1: добавьте к имени расширение .png или .svg.</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>убит</translation>
    </message>
    <message>
        <source>died</source>
        <translation>упал</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>заморожен</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>изолирован</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>отрезан</translation>
    </message>
    <message>
        <source>%1 lost: never saved</source>
        <translation>не сохранено, потеряно: %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Нет ответа</translation>
    </message>
    <message>
        <source>No answer for %1</source>
        <translation>Нет ответа %1</translation>
    </message>
    <message>
        <source>it refuses every key</source>
        <translation>отклоняет все ключи</translation>
    </message>
    <message>
        <source>Back after %1</source>
        <translation>В строю через %1</translation>
    </message>
    <message>
        <source>No slots</source>
        <translation>Нет слотов</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Нет данных</translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation>%1, доля %2</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>подключение</translation>
    </message>
    <message>
        <source>replica · in sync</source>
        <translation>реплика · синхр.</translation>
    </message>
    <message>
        <source>replica · out of sync</source>
        <translation>реплика · не синхр.</translation>
    </message>
    <message>
        <source>Replica of %1</source>
        <translation>Реплика %1</translation>
    </message>
    <message>
        <source>Slots %1, at config epoch %2</source>
        <translation>Слоты %1, эпоха конфигурации %2</translation>
    </message>
    <message>
        <source>Keys: %1 · memory: %2 · requests a second: %3</source>
        <translation>Ключи: %1 · память: %2 · запросов в секунду: %3</translation>
    </message>
    <message>
        <source>Those figures are %1 old</source>
        <translation>Эти данные получены %1 назад</translation>
    </message>
    <message>
        <source>Its view of the cluster differs from the one shown</source>
        <translation>Он видит кластер не так, как показано здесь</translation>
    </message>
    <message>
        <source>Suspected by %1</source>
        <translation>Кто подозревает: %1</translation>
    </message>
    <message>
        <source>Marked failed by %1</source>
        <translation>Кто признал отказ: %1</translation>
    </message>
    <message>
        <source>Slot %1 has no owner</source>
        <translation>У слота %1 нет владельца</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>Данные: %1</translation>
    </message>
    <message>
        <source>Traffic: %1</source>
        <translation>Трафик: %1</translation>
    </message>
    <message>
        <source>Moving to %1, which has %2 of it</source>
        <translation>Переносится на %1, там уже %2</translation>
    </message>
    <message>
        <source>Slot %1 on %2</source>
        <translation>Слот %1 на %2</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>ключи</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>байты</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>трафик</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Slots %1 have been opened since you were asked, so nothing was changed. Try again.</source>
        <translation>Пока вы подтверждали действие, были открыты слоты %1, поэтому ничего не изменено. Повторите попытку.</translation>
    </message>
    <message>
        <source>expected text with no control characters</source>
        <translation>ожидается текст без управляющих символов</translation>
    </message>
    <message>
        <source>%1: the latest keys of %2 could not be saved. Check the free space there.</source>
        <translation>%1: не удалось сохранить последние ключи узлов %2. Проверьте свободное место.</translation>
    </message>
    <message>
        <source>this is not UTF-8. Save the file in that encoding</source>
        <translation>это не UTF-8. Сохраните файл в этой кодировке</translation>
    </message>
    <message>
        <source>expected a word and a colon, as in “send: GET a”. A step’s text comes before its acts</source>
        <translation>ожидается слово с двоеточием, например «send: GET a». Текст шага идёт перед его действиями</translation>
    </message>
    <message>
        <source>a step may have a question or a task, but not both</source>
        <translation>в шаге может быть либо вопрос, либо задание, но не оба сразу</translation>
    </message>
    <message>
        <source>%1 is not in sync yet, or the primaries do not know it as a replica, so nothing was sent. Try again in a moment.</source>
        <translation>Реплика %1 ещё не синхронизирована, или мастера пока не знают о ней как о реплике, поэтому ничего не отправлено. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>Return half-moved slots to their source</source>
        <translation>Вернуть источнику слоты, перенесённые не до конца</translation>
    </message>
    <message>
        <source>Move even a key so large that its nodes may be failed over</source>
        <translation>Переносить даже очень большие ключи, рискуя вызвать переключение на реплику</translation>
    </message>
    <message>
        <source>The cluster-node-timeout, if CONFIG GET is not allowed</source>
        <translation>Значение cluster-node-timeout, если CONFIG GET запрещена</translation>
    </message>
    <message>
        <source>Standard output could not be written: %1.</source>
        <translation>Не удалось записать в стандартный вывод: %1.</translation>
    </message>
    <message>
        <source>the answer is too slow: %1 in %2</source>
        <translation>ответ идёт слишком медленно: %1 за %2</translation>
    </message>
    <message>
        <source>The lock that keeps two runs from changing this cluster at once cannot be taken: %1</source>
        <translation>Не удалось взять блокировку, которая не даёт двум запускам менять этот кластер одновременно: %1</translation>
    </message>
    <message>
        <source>the sizes of the keys</source>
        <translation>размеров ключей</translation>
    </message>
    <message>
        <source>%1 already holds %2 of slots %3, which clients cannot see. If they are old, delete them, with ASKING and then DEL. Running this again makes them visible.</source>
        <translation>На %1 уже есть %2 из слотов %3, и клиенты их не видят. Если они устарели, удалите их командами ASKING и затем DEL. Повторный запуск сделает их видимыми.</translation>
    </message>
    <message>
        <source>%1 no longer marks the open slots as migrating</source>
        <translation>%1 больше не помечает открытые слоты как переносимые</translation>
    </message>
    <message>
        <source>%1 has not heard the latest epoch of %2</source>
        <translation>%1 ещё не знает последней эпохи узла %2</translation>
    </message>
    <message>
        <source>It has not come back, and no replica has taken over.</source>
        <translation>Он не вернулся, и ни одна реплика его не заменила.</translation>
    </message>
    <message>
        <source>a node to come back, or for its failover</source>
        <translation>возвращения узла или переключения на его реплику</translation>
    </message>
    <message>
        <source>Clients can use the slots, but they must stay open until %1 is back as a replica, or is forgotten. If they were closed now, it could take its shard back with old data.</source>
        <translation>Клиенты могут работать с этими слотами, но они должны оставаться открытыми, пока %1 не вернётся как реплика или не будет забыт. Если закрыть их сейчас, он может вернуть себе шард со старыми данными.</translation>
    </message>
    <message>
        <source>The source has given some of them up already, so delete the [SLOT-&lt;-ID] marks from the nodes.conf of %1 before it starts again.</source>
        <translation>Часть из них источник уже отдал, поэтому перед запуском %1 удалите метки [SLOT-&lt;-ID] из его nodes.conf.</translation>
    </message>
    <message>
        <source>Slots %1 are still open: slotlab fix finishes their move, and slotlab fix --roll-back returns them to their source.</source>
        <translation>Слоты %1 остаются открытыми: slotlab fix завершит их перенос, а slotlab fix --roll-back вернёт их источнику.</translation>
    </message>
    <message>
        <source>Too large to move key by key: %1. MIGRATE could block both nodes for %2, and the cluster replaces a node that is silent for %3.</source>
        <translation>Слишком велики для переноса по одному ключу: %1. MIGRATE может заблокировать оба узла на %2, а кластер заменяет узел, который молчит %3.</translation>
    </message>
    <message>
        <source>You have allowed that, so expect a stall or a failover.</source>
        <translation>Вы это разрешили, поэтому возможен простой или переключение на реплику.</translation>
    </message>
    <message>
        <source>Slots %1 stay where they are. To move them, use the atomic migration of Redis 8.4 or Valkey 9, split those keys, or accept the stall with --allow-stall.</source>
        <translation>Слоты %1 остаются на месте. Чтобы перенести их, используйте атомарный перенос в Redis 8.4 или Valkey 9, разбейте эти ключи или разрешите простой параметром --allow-stall.</translation>
    </message>
    <message>
        <source>%1 refuses writes, so no keys can move to or from it: %2</source>
        <translation>%1 отклоняет запись, поэтому ключи нельзя перенести ни на него, ни с него: %2</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 at %3: %4. MIGRATE dials the target’s client port, so check that no firewall closes it to the other nodes.</source>
        <translation>%1 не может связаться с %2 по адресу %3: %4. MIGRATE подключается к клиентскому порту приёмника, поэтому проверьте, не закрыт ли он межсетевым экраном для других узлов.</translation>
    </message>
    <message>
        <source>a replica of %1 to answer</source>
        <translation>ответа реплики узла %1</translation>
    </message>
    <message>
        <source>Clients saw two different histories of %1 (%2), and slotlab cannot tell which is right. Writes to these keys may be missing from the cluster.</source>
        <translation>Клиенты видели две разные истории значений: %1 (%2). slotlab не может определить верную. Часть записей в эти ключи может отсутствовать в кластере.</translation>
    </message>
    <message>
        <source>The target failed before its replica had %1 (%2). These keys were written again from a backup taken just before they moved, so their last changes may be lost.</source>
        <translation>Приёмник отказал раньше, чем его реплика получила эти данные: %1 (%2). Ключи записаны заново из резервной копии, снятой перед самым переносом, поэтому их последние изменения могли пропасть.</translation>
    </message>
    <message>
        <source>An interrupted MIGRATE may have brought back old copies of %1 (%2). Check that none of these keys was meant to be gone.</source>
        <translation>Прерванная команда MIGRATE могла вернуть старые копии: %1 (%2). Проверьте, нет ли среди этих ключей таких, которые должны быть удалены.</translation>
    </message>
    <message>
        <source>A MIGRATE that timed out left late copies of %1 that had been deleted or had expired (%2). The copies are removed, but clients may have read them.</source>
        <translation>Команда MIGRATE, прерванная по таймауту, оставила запоздавшие копии удалённых или истёкших ключей: %1 (%2). Копии убраны, но клиенты могли успеть их прочитать.</translation>
    </message>
    <message>
        <source>The values that were taken out are in %1, as RESTORE commands.</source>
        <translation>Изъятые значения сохранены в %1 в виде команд RESTORE.</translation>
    </message>
    <message>
        <source>All of these keys are listed in %1.</source>
        <translation>Все эти ключи перечислены в %1.</translation>
    </message>
    <message>
        <source>if they were closed now, %1 could take its shard back with old data when it returns; start it and let it become a replica, or have every node forget it</source>
        <translation>если закрыть их сейчас, %1 по возвращении может вернуть себе шард со старыми данными; запустите его и дождитесь, пока он станет репликой, или пусть все узлы его забудут</translation>
    </message>
    <message>
        <source>A MIGRATE has timed out on %1, which can leave copies of deleted keys on the target. If slotlab opened these slots, apply its plan again, or give its journal to slotlab fix --journal.</source>
        <translation>На %1 команда MIGRATE прервана по таймауту, и на приёмнике могли остаться копии удалённых ключей. Если эти слоты открыл slotlab, примените его план ещё раз или передайте его журнал в slotlab fix --journal.</translation>
    </message>
    <message>
        <source>To return them to their source, use slotlab fix --roll-back.</source>
        <translation>Чтобы вернуть их источнику, выполните slotlab fix --roll-back.</translation>
    </message>
    <message>
        <source>Slots %1 were moved, but are not with their target now. A node may have failed just then.</source>
        <translation>Слоты %1 были перенесены, но сейчас не принадлежат приёмнику. Возможно, именно в этот момент отказал узел.</translation>
    </message>
    <message>
        <source>The account lacks the right to CONFIG GET on %1, or the command is disabled there. Without cluster-node-timeout, slotlab cannot tell how long a command may block a node. Grant the right, or give the figure with --node-timeout.</source>
        <translation>У учётной записи нет права на CONFIG GET на узле %1, либо команда там отключена. Без cluster-node-timeout slotlab не знает, как долго команда может блокировать узел. Выдайте это право или укажите значение в --node-timeout.</translation>
    </message>
    <message>
        <source>Each atomic job forks %1. That pauses it for ≈ %2 ms, and takes more memory as its clients write, up to ≈ %3.</source>
        <translation>Каждое задание атомарного переноса выполняет форк на %1. Узел приостанавливается на ≈ %2 мс и, пока клиенты пишут, занимает дополнительную память — до ≈ %3.</translation>
    </message>
    <message>
        <source>Slots %1 are open for a move outside this plan. Close them first: slotlab fix finishes their move, and slotlab fix --roll-back returns them to their source.</source>
        <translation>Слоты %1 открыты для переноса, которого нет в этом плане. Сначала закройте их: slotlab fix завершит их перенос, а slotlab fix --roll-back вернёт их источнику.</translation>
    </message>
    <message>
        <source>%1 lacks the function library %2, which is copied there first.</source>
        <translation>На %1 нет библиотеки функций %2, поэтому сначала она будет скопирована туда.</translation>
    </message>
    <message>
        <source>A node failed or was replaced while no slot was open (%1).</source>
        <translation>Узел отказал или был заменён, когда открытых слотов не было (%1).</translation>
    </message>
    <message>
        <source>The keys that were drawn from %1 had all expired or moved, so it has no sample.</source>
        <translation>Все ключи, выбранные на %1, истекли или перенесены, поэтому выборки для него нет.</translation>
    </message>
    <message>
        <source>To sample these keys safely, the account needs +scan. RANDOMKEY can hang a node whose keys have expired.</source>
        <translation>Для безопасной выборки этих ключей учётной записи нужно право +scan. Из-за RANDOMKEY узел с истёкшими ключами может зависнуть.</translation>
    </message>
    <message>
        <source>Slots %1: undo the move from %2 to %3, and bring their keys back.</source>
        <translation>Слоты %1: отменить перенос с %2 на %3 и вернуть их ключи.</translation>
    </message>
    <message>
        <source>%1 has restarted. Any key that had moved to it, and that it had not saved to disk, is lost.</source>
        <translation>%1 перезапустился. Все перенесённые на него ключи, которые он не успел сохранить на диск, потеряны.</translation>
    </message>
    <message>
        <source>To go on after an interruption: slotlab apply %1</source>
        <translation>Чтобы продолжить после прерывания: slotlab apply %1</translation>
    </message>
    <message>
        <source>Apply the plan to %1</source>
        <translation>Применить план к %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Atomic where possible</source>
        <translation>Атомарно, где возможно</translation>
    </message>
    <message>
        <source>Key by key</source>
        <translation>По одному ключу</translation>
    </message>
    <message>
        <source>Atomic only</source>
        <translation>Только атомарно</translation>
    </message>
    <message>
        <source>This closes the open slots, and drops no key.</source>
        <translation>Открытые слоты будут закрыты без потери ключей.</translation>
    </message>
    <message>
        <source>There is nothing to close now.</source>
        <translation>Сейчас закрывать нечего.</translation>
    </message>
    <message>
        <source>Close the open slots of %1</source>
        <translation>Закрыть открытые слоты %1</translation>
    </message>
    <message>
        <source>Close them</source>
        <translation>Закрыть слоты</translation>
    </message>
    <message>
        <source>Half-moved slots</source>
        <translation>Незавершённый перенос</translation>
    </message>
    <message>
        <source>Finish their move</source>
        <translation>Завершить перенос</translation>
    </message>
    <message>
        <source>Return them to their source</source>
        <translation>Вернуть источнику</translation>
    </message>
    <message>
        <source>The incident</source>
        <translation>Инцидент</translation>
    </message>
    <message>
        <source>Starter data</source>
        <translation>Начальные данные</translation>
    </message>
    <message>
        <source>%1 is cut off from %2</source>
        <translation>%1 отрезан от %2</translation>
    </message>
    <message>
        <source>Both %1 and %2 claim slots %3. When they reach each other again, one of them drops its keys of these slots, with the writes that it took meanwhile. Restore the link between them, and then check these keys.</source>
        <translation>И %1, и %2 считают слоты %3 своими. Когда связь между ними вернётся, один из них удалит свои ключи этих слотов вместе с записями, принятыми за это время. Восстановите связь и проверьте эти ключи.</translation>
    </message>
    <message>
        <source>The target failed just after %1 had moved (%2). These keys have the values that they moved with, but a client may have found one missing, and written it anew.</source>
        <translation>Приёмник отказал сразу после переноса. Затронуто: %1 (%2). У этих ключей те же значения, что и при переносе, но клиент мог не найти один из них и записать его заново.</translation>
    </message>
    <message>
        <source>MSET: one user’s keys</source>
        <translation>MSET: ключи одного пользователя</translation>
    </message>
    <message>
        <source>These keys belong together. Which part of their names would make a good hash tag?</source>
        <translation>Эти ключи связаны между собой. Какая часть их имён подойдёт для хеш-тега?</translation>
    </message>
    <message>
        <source>%1 is a good tag: these keys share a slot, and those of other ids still spread out.</source>
        <translation>%1 — хороший тег: эти ключи попадут в один слот, а ключи с другими ID по-прежнему разойдутся по разным.</translation>
    </message>
    <message>
        <source>If it restarts before a replica replaces it, it has only the keys that it had saved to disk.</source>
        <translation>Если он перезапустится раньше, чем его заменит реплика, у него останутся только ключи, сохранённые на диск.</translation>
    </message>
    <message>
        <source>Use a tag with many values, such as an id.</source>
        <translation>Используйте тег с множеством значений, например ID.</translation>
    </message>
    <message>
        <source>outage of %1</source>
        <translation>простой %1</translation>
    </message>
    <message>
        <source>%1 tells %2 that it suspects %3</source>
        <translation>%1 сообщает %2, что подозревает %3</translation>
    </message>
    <message>
        <source>move %1 → %2 stopped</source>
        <translation>перенос %1 → %2 остановлен</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Время суток</translation>
    </message>
    <message>
        <source>%1 is cut off from the other primaries, so its slots have an outage.</source>
        <translation>%1 отрезан от других мастеров, поэтому его слоты недоступны.</translation>
    </message>
    <message>
        <source>%1 does not answer, so its slots have an outage.</source>
        <translation>%1 не отвечает, поэтому его слоты недоступны.</translation>
    </message>
    <message>
        <source>%1 serves the slots now. The outage took %2.</source>
        <translation>Теперь слоты обслуживает %1. Простой длился %2.</translation>
    </message>
    <message>
        <source>The cluster does not serve all of its slots.</source>
        <translation>Кластер обслуживает не все свои слоты.</translation>
    </message>
    <message>
        <source>Slots are moving from %1 to %2, with their keys.</source>
        <translation>Слоты вместе с ключами переносятся с %1 на %2.</translation>
    </message>
    <message>
        <source>Each primary owns some of the 16,384 slots.</source>
        <translation>Каждый мастер владеет частью из 16 384 слотов.</translation>
    </message>
    <message>
        <source>The keys are spread evenly over the primaries.</source>
        <translation>Ключи распределены по мастерам равномерно.</translation>
    </message>
    <message>
        <source>The data is spread evenly over the primaries.</source>
        <translation>Данные распределены по мастерам равномерно.</translation>
    </message>
    <message>
        <source>The traffic is spread evenly over the primaries.</source>
        <translation>Трафик распределён по мастерам равномерно.</translation>
    </message>
    <message>
        <source>%1 holds %2 of all keys.</source>
        <translation>%1 хранит %2 всех ключей.</translation>
    </message>
    <message>
        <source>%1 holds %2 of all data.</source>
        <translation>%1 хранит %2 всех данных.</translation>
    </message>
    <message>
        <source>%1 gets %2 of all traffic.</source>
        <translation>%1 получает %2 всего трафика.</translation>
    </message>
    <message>
        <source>%1 alone has %2, in one slot.</source>
        <translation>Только на %1 приходится %2, и всё в одном слоте.</translation>
    </message>
    <message>
        <source>%1 asks %2 to pause its writes, so that it can take over.</source>
        <translation>%1 просит %2 приостановить запись, чтобы занять его место.</translation>
    </message>
    <message>
        <source>%1 is cut off. The other nodes wait for the node timeout.</source>
        <translation>%1 отрезан. Остальные узлы ждут, пока истечёт таймаут узла.</translation>
    </message>
    <message>
        <source>%1 has stopped answering. The other nodes wait for the node timeout.</source>
        <translation>%1 перестал отвечать. Остальные узлы ждут, пока истечёт таймаут узла.</translation>
    </message>
    <message>
        <source>No side has a majority of the primaries, so no node can be replaced.</source>
        <translation>Ни у одной стороны нет большинства мастеров, поэтому заменить узел нельзя.</translation>
    </message>
    <message>
        <source>Cut off: %1. The other side has the majority, so only it can elect a primary.</source>
        <translation>Отрезаны: %1. Большинство у другой стороны, и только она может провести выборы.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 не отвечает.</translation>
    </message>
    <message>
        <source>Some links are cut or slow, but the nodes still hear of each other.</source>
        <translation>Часть связей разорвана или замедлена, но узлы по-прежнему узнают друг о друге.</translation>
    </message>
    <message>
        <source>The nodes ping each other, to notice when one fails.</source>
        <translation>Узлы обмениваются ping, чтобы заметить отказ.</translation>
    </message>
    <message>
        <source>No primary has failed. When one does, the steps of its failover are drawn here.</source>
        <translation>Ни один мастер не отказал. После отказа здесь появятся шаги переключения.</translation>
    </message>
    <message>
        <source>The other primaries suspect %1, and tell each other so.</source>
        <translation>Другие мастера подозревают %1 и сообщают об этом друг другу.</translation>
    </message>
    <message>
        <source>A majority suspects %1, so every node is told that it has failed.</source>
        <translation>Большинство подозревает %1, поэтому всем узлам сообщают о его отказе.</translation>
    </message>
    <message>
        <source>The replica %1 asks the primaries for their votes.</source>
        <translation>Реплика %1 запрашивает голоса мастеров.</translation>
    </message>
    <message>
        <source>The primaries vote for %1, which needs %2 of %3.</source>
        <translation>Мастера голосуют за %1. Нужно голосов: %2 из %3.</translation>
    </message>
    <message>
        <source>%1 has won the election, and replaces %2 as primary.</source>
        <translation>%1 побеждает на выборах и становится мастером вместо %2.</translation>
    </message>
    <message>
        <source>%1 replaces %2 as primary.</source>
        <translation>%1 становится мастером вместо %2.</translation>
    </message>
    <message>
        <source>%1 is back, and was not replaced.</source>
        <translation>%1 вернулся, его не заменили.</translation>
    </message>
    <message>
        <source>No slots and no moment stand out.</source>
        <translation>Ни слоты, ни моменты времени не выделяются.</translation>
    </message>
    <message>
        <source>No figures by slot were recorded for this time.</source>
        <translation>За это время данные по слотам не записаны.</translation>
    </message>
    <message>
        <source>For a moment, all slots were far busier than usual.</source>
        <translation>Ненадолго нагрузка на все слоты стала намного выше обычной.</translation>
    </message>
    <message>
        <source>Slots have moved from %1 to %2.</source>
        <translation>Слоты перенесены с %1 на %2.</translation>
    </message>
    <message>
        <source>A few slots of %1 were far busier than the rest.</source>
        <translation>Несколько слотов на %1 были нагружены намного сильнее остальных.</translation>
    </message>
    <message>
        <source>%1 owns slot %2, so %3 answers MOVED: go to %1 from now on.</source>
        <translation>Слотом %2 владеет %1, поэтому %3 отвечает MOVED: отныне обращайтесь к %1.</translation>
    </message>
    <message>
        <source>%1 no longer has %2, so it answers ASK: try %3, this once.</source>
        <translation>На %1 больше нет %2, и он отвечает ASK: в этот раз спросите %3.</translation>
    </message>
    <message>
        <source>%1 has marked slot %2 as MIGRATING, so its keys can leave.</source>
        <translation>%1 пометил слот %2 как MIGRATING, и ключи можно переносить.</translation>
    </message>
    <message>
        <source>%1 has marked slot %2 as IMPORTING, so it will take the keys.</source>
        <translation>%1 пометил слот %2 как IMPORTING и готов принять ключи.</translation>
    </message>
    <message>
        <source>Slot %1 is about to move from %2 to %3.</source>
        <translation>Сейчас слот %1 будет перенесён с %2 на %3.</translation>
    </message>
    <message>
        <source>%1 → %2 · %3 of %4</source>
        <translation>%1 → %2 · %3 / %4</translation>
    </message>
    <message>
        <source>%1 → %2 · open: %3</source>
        <translation>%1 → %2 · открыто: %3</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>всплеск</translation>
    </message>
    <message>
        <source>hot spot on %1</source>
        <translation>горячая точка на %1</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>норма</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>предел</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Не удалось закодировать анимацию.</translation>
    </message>
    <message>
        <source>Outage: %1</source>
        <translation>Простой: %1</translation>
    </message>
    <message>
        <source>memory: %1</source>
        <translation>память: %1</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 запр./с</translation>
    </message>
    <message>
        <source>%1 has the votes of a majority of the primaries.</source>
        <translation>За %1 проголосовало большинство мастеров.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>the others have not noticed yet</source>
        <translation>остальные ещё не заметили</translation>
    </message>
    <message>
        <source>This source has no such figure by slot.</source>
        <translation>У этого источника нет таких данных по слотам.</translation>
    </message>
    <message>
        <source>Without --finding, fix only closes open slots. These findings have remedies of their own:</source>
        <translation>Без --finding команда fix только закрывает открытые слоты. Для этих проблем есть отдельные исправления:</translation>
    </message>
    <message>
        <source>Put a node, a host or a subnet in a zone; may be repeated</source>
        <translation>Отнести узел, хост или подсеть к зоне; можно повторять</translation>
    </message>
    <message>
        <source>Spread the nodes over this many zones</source>
        <translation>Распределить узлы по указанному числу зон</translation>
    </message>
    <message>
        <source>Record to this new file</source>
        <translation>Записывать сеанс в этот новый файл</translation>
    </message>
    <message>
        <source>Run the remedy of this finding</source>
        <translation>Выполнить исправление для вывода с этим кодом</translation>
    </message>
    <message>
        <source>Where a moved node is now; may be repeated</source>
        <translation>Новый адрес перемещённого узла; можно повторять</translation>
    </message>
    <message>
        <source>Run a remedy that can lose writes or keys</source>
        <translation>Выполнить исправление, при котором могут пропасть записи или ключи</translation>
    </message>
    <message>
        <source>Form a cluster from empty nodes</source>
        <translation>Создать кластер из пустых узлов</translation>
    </message>
    <message>
        <source>Running, empty nodes</source>
        <translation>Запущенные пустые узлы</translation>
    </message>
    <message>
        <source>Add, promote, retire or restart nodes</source>
        <translation>Добавить, повысить, вывести из кластера или перезапустить узлы</translation>
    </message>
    <message>
        <source>Any node of the cluster</source>
        <translation>Любой узел кластера</translation>
    </message>
    <message>
        <source>A short name, an id or HOST:PORT</source>
        <translation>Короткое имя, ID или HOST:PORT</translation>
    </message>
    <message>
        <source>Add a shard, whose primary is the first node, or add replicas</source>
        <translation>Добавить шард, мастером которого станет первый узел, или добавить реплики</translation>
    </message>
    <message>
        <source>Make them all replicas of this primary</source>
        <translation>Сделать их все репликами этого мастера</translation>
    </message>
    <message>
        <source>Make a member the replica of a primary</source>
        <translation>Сделать узел кластера репликой мастера</translation>
    </message>
    <message>
        <source>Its new primary</source>
        <translation>Его новый мастер</translation>
    </message>
    <message>
        <source>Let a replica take over, without losing a write</source>
        <translation>Сделать реплику мастером, не потеряв ни одной записи</translation>
    </message>
    <message>
        <source>Remove a replica, or drain a primary and remove its shard</source>
        <translation>Удалить реплику или освободить мастер от слотов и удалить его шард</translation>
    </message>
    <message>
        <source>Make a node safe to restart, or say why it is not</source>
        <translation>Подготовить узел к безопасному перезапуску или объяснить, что этому мешает</translation>
    </message>
    <message>
        <source>Print a cluster’s events and findings as they happen</source>
        <translation>Показывать события кластера и выводы о нём по мере появления</translation>
    </message>
    <message>
        <source>Keep about this much of the latest recording</source>
        <translation>Хранить последнюю часть записи примерно такого объёма</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>Выводить по одному объекту JSON в строке</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Зона</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Лимит</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>If %1 is lost: %2</source>
        <translation>При потере зоны %1: %2</translation>
    </message>
    <message>
        <source>%1: no such incident. slotlab lesson list gives the names.</source>
        <translation>%1: нет такого инцидента. Список имён покажет slotlab lesson list.</translation>
    </message>
    <message>
        <source>An incident needs a new lab, of three primaries with one replica each.</source>
        <translation>Для инцидента нужен новый стенд из трёх мастеров, с одной репликой у каждого.</translation>
    </message>
    <message>
        <source>%1 is now at %2</source>
        <translation>%1 теперь находится по адресу %2</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Инцидент</translation>
    </message>
    <message>
        <source>Because of this: %1 [%2]</source>
        <translation>Следствие: %1 [%2]</translation>
    </message>
    <message>
        <source>Nothing was changed, because this can lose data. To do it anyway, add --accept-loss.</source>
        <translation>Ничего не изменено, так как это может привести к потере данных. Чтобы всё же выполнить действие, добавьте --accept-loss.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>стандартный ввод</translation>
    </message>
    <message>
        <source>This needs a running cluster. Give HOST:PORT or a redis:// URL.</source>
        <translation>Для этого нужен работающий кластер. Укажите HOST:PORT или URL вида redis://.</translation>
    </message>
    <message>
        <source>Watching %1. Ctrl-C stops.</source>
        <translation>Идёт наблюдение: %1. Для остановки нажмите Ctrl-C.</translation>
    </message>
    <message>
        <source>Resolved: %1 [%2]</source>
        <translation>Больше не наблюдается: %1 [%2]</translation>
    </message>
    <message>
        <source>There is no display to open the window on (%1). These subcommands need none:
  slotlab lab          runs a lab with no window
  slotlab slot KEY...  shows each key’s hashed part and slot
  slotlab check SOURCE, survey SOURCE, report SOURCE -o FILE
  slotlab forecast SOURCE, plan SOURCE, apply PLAN, fix SOURCE, lesson run NAME
  slotlab watch SOURCE, create HOST:PORT..., node VERB SOURCE NODE</source>
        <translation>Нет дисплея, на котором можно открыть окно (%1). Этим подкомандам он не нужен:
  slotlab lab          запускает стенд без окна
  slotlab slot KEY...  показывает хешируемую часть и слот каждого ключа
  slotlab check SOURCE, survey SOURCE, report SOURCE -o FILE
  slotlab forecast SOURCE, plan SOURCE, apply PLAN, fix SOURCE, lesson run NAME
  slotlab watch SOURCE, create HOST:PORT..., node VERB SOURCE NODE</translation>
    </message>
    <message>
        <source>%1: write a zone as WHERE=NAME, where WHERE is a node, a host or a subnet, as in 10.0.1.0/24=east.</source>
        <translation>%1: зона задаётся как WHERE=NAME, где WHERE — узел, хост или подсеть, например 10.0.1.0/24=east.</translation>
    </message>
    <message>
        <source>%1: no node has this name, id, address or host, so it cannot be put in a zone.</source>
        <translation>%1: узла с таким именем, ID, адресом или хостом нет, поэтому назначить зону нельзя.</translation>
    </message>
    <message>
        <source>not as redis-cli prints it. Was it cut short or wrapped?</source>
        <translation>не похоже на вывод redis-cli. Возможно, текст обрезан или в нём появились переносы строк?</translation>
    </message>
    <message>
        <source>%1: this is only a part of the output of redis-cli --cluster check. Give all of it, down to the line on the coverage of the slots.</source>
        <translation>%1: это лишь часть вывода redis-cli --cluster check. Передайте его целиком, включая строку о покрытии слотов.</translation>
    </message>
    <message>
        <source>A node is listed twice, or one of several views has no line flagged myself. Give each view whole.</source>
        <translation>Узел указан дважды, или в одном из представлений нет строки с флагом myself. Передайте каждое представление целиком.</translation>
    </message>
    <message>
        <source>Two views are from the same node, %1. Give only the later one.</source>
        <translation>Два представления получены от одного узла: %1. Передайте только более позднее.</translation>
    </message>
    <message>
        <source>One of the views has no node in common with the others. Give the views of one cluster.</source>
        <translation>У одного из представлений нет общих узлов с остальными. Передайте представления одного кластера.</translation>
    </message>
    <message>
        <source>%1: the output of redis-cli --cluster check cannot be combined with another topology.</source>
        <translation>%1: вывод redis-cli --cluster check нельзя объединить с другой топологией.</translation>
    </message>
    <message>
        <source>one of this node’s slots is listed twice in one view.</source>
        <translation>один из слотов этого узла указан в одном представлении дважды.</translation>
    </message>
    <message>
        <source>%1: this name has no address here. Nodes meet by IP address, so give that.</source>
        <translation>%1: здесь не удаётся определить адрес по этому имени. Узлы знакомятся по IP-адресу, поэтому укажите его.</translation>
    </message>
    <message>
        <source>%1 has the id %2, which is not that of a member, so nothing was sent. It belongs to another cluster, or has lost its nodes.conf.</source>
        <translation>Узел %1 имеет ID %2, которого нет в составе кластера, поэтому ничего не отправлено. Этот узел входит в другой кластер или потерял свой nodes.conf.</translation>
    </message>
    <message>
        <source>%1 is a loopback address, at which the other nodes cannot reach %2. Give its address on their network.</source>
        <translation>%1 — loopback-адрес, по которому другие узлы не смогут связаться с %2. Укажите его адрес в их сети.</translation>
    </message>
    <message>
        <source>It has not taken effect within %1. The nodes’ logs may say why.</source>
        <translation>Изменение не вступило в силу за отведённое время (%1). Причина может быть указана в логах узлов.</translation>
    </message>
    <message>
        <source>The plan and its journal are kept as %1</source>
        <translation>План и его журнал сохранены: %1</translation>
    </message>
    <message>
        <source>The cluster has changed since the steps were shown, so nothing was sent. Start again.</source>
        <translation>После показа шагов кластер изменился, поэтому ничего не отправлено. Начните заново.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Шаг %1 из %2: %3</translation>
    </message>
    <message>
        <source>Step %1 of %2 is not done.</source>
        <translation>Шаг %1 из %2 не выполнен.</translation>
    </message>
    <message>
        <source>It is safe to run this again: it starts from the cluster as it is then.</source>
        <translation>Это можно безопасно запустить ещё раз: работа начнётся с того состояния, в котором будет кластер.</translation>
    </message>
    <message>
        <source>Introduce %1 to the other nodes.</source>
        <translation>Познакомить %1 с остальными узлами.</translation>
    </message>
    <message>
        <source>Give slots %1 to %2.</source>
        <translation>Назначить слоты %1 узлу %2.</translation>
    </message>
    <message>
        <source>A cluster needs three primaries. With --replicas %1, that takes %2.</source>
        <translation>Кластеру нужны три мастера. Если число реплик у каждого — %1, то всего нужно: %2.</translation>
    </message>
    <message>
        <source>This forms a cluster of %1, in %2 shards.</source>
        <translation>Будет создан кластер: %1, число шардов — %2.</translation>
    </message>
    <message>
        <source>The cluster is ready.</source>
        <translation>Кластер готов.</translation>
    </message>
    <message>
        <source>Some replicas share a host or a zone with their primary, so one failure can take both.</source>
        <translation>Некоторые реплики находятся на одном хосте или в одной зоне со своим мастером, поэтому один сбой может вывести из строя оба узла.</translation>
    </message>
    <message>
        <source>%1 joins as a primary with no slots.</source>
        <translation>%1 войдёт в кластер как мастер без слотов.</translation>
    </message>
    <message>
        <source>%1 gets a new replica, and forks to send it a full copy.</source>
        <translation>%1 получит новую реплику и выполнит форк, чтобы отправить ей полную копию.</translation>
    </message>
    <message>
        <source>The shard has joined. It has no slots until you plan a rebalance and apply it.</source>
        <translation>Шард добавлен в кластер. У него не будет слотов, пока вы не составите и не примените план балансировки.</translation>
    </message>
    <message>
        <source>The replicas are in sync.</source>
        <translation>Реплики синхронизированы.</translation>
    </message>
    <message>
        <source>A replica that changes its primary drops its keys and takes a full copy, for which that primary forks.</source>
        <translation>При смене мастера реплика удаляет свои ключи и получает полную копию, для чего новый мастер выполняет форк.</translation>
    </message>
    <message>
        <source>%2 cannot be forgotten while it has replicas. Attach %1 to a shard first.</source>
        <translation>Нельзя забыть %2, пока у него есть реплики. Сначала подключите %1 к какому-либо шарду.</translation>
    </message>
    <message>
        <source>%1 owns no slots and does not answer.</source>
        <translation>%1 не владеет слотами и не отвечает.</translation>
    </message>
    <message>
        <source>Every node has forgotten %1.</source>
        <translation>Все узлы забыли %1.</translation>
    </message>
    <message>
        <source>A forgotten node that starts again does not rejoin by itself. Reset it, and add it as a new node.</source>
        <translation>Забытый узел после запуска сам в кластер не вернётся. Сбросьте его и добавьте как новый узел.</translation>
    </message>
    <message>
        <source>Each replica goes to the shard that has the fewest.</source>
        <translation>Каждая реплика попадёт в шард, где реплик меньше всего.</translation>
    </message>
    <message>
        <source>%1 has %2 that might be on no other node. They are deleted.</source>
        <translation>На %1 есть ключи, которых может не быть на других узлах: %2. Они будут удалены.</translation>
    </message>
    <message>
        <source>Shards that have more than one replica give one to those that have none.</source>
        <translation>Шарды, у которых больше одной реплики, отдадут по одной тем, у которых реплик нет.</translation>
    </message>
    <message>
        <source>No better placement was found.</source>
        <translation>Лучшего размещения не найдено.</translation>
    </message>
    <message>
        <source>The cluster now survives the loss of any one zone.</source>
        <translation>Теперь кластер переживёт потерю любой одной зоны.</translation>
    </message>
    <message>
        <source>Every shard is now on at least two hosts.</source>
        <translation>Теперь каждый шард размещён как минимум на двух хостах.</translation>
    </message>
    <message>
        <source>A failover holds its shard’s writes for a moment, and loses none.</source>
        <translation>Переключение ненадолго приостанавливает запись в шард, но ни одна запись не теряется.</translation>
    </message>
    <message>
        <source>While two shards exchange replicas, neither has one that is in sync.</source>
        <translation>Пока два шарда обмениваются репликами, ни у одного из них нет синхронизированной реплики.</translation>
    </message>
    <message>
        <source>Each library is loaded on the primaries that lack it. None is replaced.</source>
        <translation>Каждая библиотека будет загружена на те мастера, где её нет. Ни одна не будет заменена.</translation>
    </message>
    <message>
        <source>Every primary has the same functions.</source>
        <translation>На всех мастерах одинаковые функции.</translation>
    </message>
    <message>
        <source>Load %1 on %2.</source>
        <translation>Загрузить %1 на %2.</translation>
    </message>
    <message>
        <source>Reconnect any replica that still uses its primary’s old address.</source>
        <translation>Переподключить реплики, которые ещё используют старый адрес своего мастера.</translation>
    </message>
    <message>
        <source>%1 has %2 and its primary only %3, so the sync would delete the rest. To keep them, stop %4 first, and let the replica take over.</source>
        <translation>На реплике %1 — %2, а на её мастере — только %3, поэтому синхронизация удалила бы остальные. Чтобы сохранить их, сначала остановите %4 и дайте реплике занять его место.</translation>
    </message>
    <message>
        <source>Introduce the nodes at their present addresses.</source>
        <translation>Познакомить узлы друг с другом по их текущим адресам.</translation>
    </message>
    <message>
        <source>Let %1 take over from %2.</source>
        <translation>Сделать %1 мастером вместо %2.</translation>
    </message>
    <message>
        <source>Writes to %1 that had not reached %2 are lost. %2 has %3.</source>
        <translation>Записи на %1, не дошедшие до %2, будут потеряны. Сейчас на %2: %3.</translation>
    </message>
    <message>
        <source>The new addresses of %1 are not known. Give them; on the command line, each after --node.</source>
        <translation>Неизвестны новые адреса узлов: %1. Укажите их; в командной строке — каждый после --node.</translation>
    </message>
    <message>
        <source>The nodes know each other’s addresses again, and the replicas are in sync.</source>
        <translation>Узлы снова знают адреса друг друга, а реплики синхронизированы.</translation>
    </message>
    <message>
        <source>Not found: %1. A primary among them may be replaced by its replica.</source>
        <translation>Не найдены: %1. Если среди них есть мастер, его может заменить его реплика.</translation>
    </message>
    <message>
        <source>Some replicas connect to an address that their primary no longer has.</source>
        <translation>Некоторые реплики подключаются по адресу, которого у их мастера больше нет.</translation>
    </message>
    <message>
        <source>The most current replica of each dead primary takes over, without an election.</source>
        <translation>Место каждого отказавшего мастера без выборов займёт его реплика с самыми свежими данными.</translation>
    </message>
    <message>
        <source>The old primaries must be down, and must stay down until this is done: %1. If they are merely unreachable from here, both sides will take writes, and one side’s will be lost.</source>
        <translation>Прежние мастера должны быть остановлены и не должны запускаться до конца операции: %1. Если они лишь недоступны отсюда, запись будут принимать обе стороны, и записи одной из них будут потеряны.</translation>
    </message>
    <message>
        <source>The replicas have taken over. The old primaries (%1) become replicas when they start again within reach of the others.</source>
        <translation>Реплики стали мастерами. Прежние мастера (%1) станут репликами, когда снова запустятся и смогут связаться с остальными.</translation>
    </message>
    <message>
        <source>%1 has no replica that answers.</source>
        <translation>У %1 нет отвечающей реплики.</translation>
    </message>
    <message>
        <source>%1 stands for election, although its settings forbid that.</source>
        <translation>Реплика %1 будет участвовать в выборах, хотя её настройки это запрещают.</translation>
    </message>
    <message>
        <source>%1 serves the slots now.</source>
        <translation>Теперь слоты обслуживает %1.</translation>
    </message>
    <message>
        <source>There is nothing to do: the cluster has no finding %1 now.</source>
        <translation>Ничего делать не нужно: проблемы %1 в кластере сейчас нет.</translation>
    </message>
    <message>
        <source>%1 is down or suspected. Wait until it is back, or retire it.</source>
        <translation>%1 не работает или под подозрением. Дождитесь его возвращения или выведите его из кластера.</translation>
    </message>
    <message>
        <source>Slots are being moved, or were left half-moved. Finish that first.</source>
        <translation>Слоты сейчас переносятся или перенесены не до конца. Сначала завершите перенос.</translation>
    </message>
    <message>
        <source>%1 has no replica in sync, so a restart would take its slots down. Add one, or wait for its sync.</source>
        <translation>У %1 нет синхронизированной реплики, поэтому при перезапуске его слоты стали бы недоступны. Добавьте реплику или дождитесь её синхронизации.</translation>
    </message>
    <message>
        <source>The roles have changed meanwhile, and the node is not safe to restart.</source>
        <translation>За это время роли изменились, и перезапускать узел небезопасно.</translation>
    </message>
    <message>
        <source>%1 owns no slots, and is safe to restart.</source>
        <translation>У %1 нет слотов, его можно безопасно перезапустить.</translation>
    </message>
    <message>
        <source>%1 hands its slots to %2 first. No write is lost.</source>
        <translation>Сначала %1 передаст свои слоты узлу %2. Ни одна запись не потеряется.</translation>
    </message>
    <message>
        <source>Check that %1 is safe to restart.</source>
        <translation>Проверить, что %1 можно безопасно перезапустить.</translation>
    </message>
    <message>
        <source>Restart %1 yourself now. slotlab waits until it is back and in sync.</source>
        <translation>Теперь перезапустите %1 сами. slotlab дождётся, пока он вернётся и синхронизируется.</translation>
    </message>
    <message>
        <source>slotlab makes each node safe to restart, replicas first, and tells you when to restart it. Each primary gets its slots back afterwards.</source>
        <translation>slotlab готовит каждый узел к безопасному перезапуску, начиная с реплик, и сообщает, когда его перезапустить. После этого каждый мастер получает свои слоты обратно.</translation>
    </message>
    <message>
        <source>Restarted: %1.</source>
        <translation>Перезапущены: %1.</translation>
    </message>
    <message>
        <source>%1 does not allow INFO, so slotlab cannot see it restart.</source>
        <translation>На %1 запрещена команда INFO, поэтому slotlab не сможет заметить его перезапуск.</translation>
    </message>
    <message>
        <source>%1 does not answer, so its replica may have the only copy of its keys.</source>
        <translation>%1 не отвечает, поэтому единственная копия его ключей может быть на его реплике.</translation>
    </message>
    <message>
        <source>%1 is the only replica of %2. If %2 fails meanwhile, nothing takes over its slots.</source>
        <translation>%1 — единственная реплика %2. Если %2 за это время откажет, принять его слоты будет некому.</translation>
    </message>
    <message>
        <source>%1 has slots or replicas of its own. Move those away first.</source>
        <translation>У %1 есть собственные слоты или реплики. Сначала перенесите их.</translation>
    </message>
    <message>
        <source>%1 is a primary already.</source>
        <translation>%1 уже мастер.</translation>
    </message>
    <message>
        <source>The primary of %1 is down, so it cannot hand over. The findings say whether an election will come, and offer a remedy if not.</source>
        <translation>Мастер узла %1 не работает и не может передать свою роль. В выводах сказано, будут ли выборы, а если нет — предложено исправление.</translation>
    </message>
    <message>
        <source>%1 has no slots to hand over.</source>
        <translation>У %1 нет слотов для передачи.</translation>
    </message>
    <message>
        <source>Its primary holds its clients’ writes until the replica has caught up, and then becomes a replica.</source>
        <translation>Мастер приостановит запись от клиентов, пока реплика его не догонит, а затем сам станет репликой.</translation>
    </message>
    <message>
        <source>No primary answers that could take the slots.</source>
        <translation>Не отвечает ни один мастер, который мог бы принять слоты.</translation>
    </message>
    <message>
        <source>Move the %1 of %2, with their keys, to %3.</source>
        <translation>Перенести слоты узла %2 (%1) вместе с ключами на %3.</translation>
    </message>
    <message>
        <source>Only a node without slots can be removed, and only while no slot is open.</source>
        <translation>Удалить можно только узел без слотов и только когда нет открытых слотов.</translation>
    </message>
    <message>
        <source>Reset %1, which then runs alone and empty.</source>
        <translation>Сбросить %1, после чего он будет работать отдельно и без данных.</translation>
    </message>
    <message>
        <source>This takes %1 out of the cluster.</source>
        <translation>Из кластера будут выведены: %1.</translation>
    </message>
    <message>
        <source>No longer in the cluster, and safe to stop: %1.</source>
        <translation>Выведены из кластера и могут быть остановлены: %1.</translation>
    </message>
    <message>
        <source>The slots are shared out by count. To share them by load, first apply a plan that drains %1.</source>
        <translation>Слоты распределяются по количеству. Чтобы распределить их по нагрузке, сначала примените план, освобождающий %1 от слотов.</translation>
    </message>
    <message>
        <source>Fewer than three primaries stay, so the cluster can no longer fail over.</source>
        <translation>Останется меньше трёх мастеров, поэтому кластер больше не сможет выполнять переключение при отказе.</translation>
    </message>
    <message>
        <source>%1 cannot be reset, because it does not answer here. The other nodes still reach it.</source>
        <translation>%1 отсюда не отвечает, поэтому сбросить его нельзя, хотя у других узлов связь с ним ещё есть.</translation>
    </message>
    <message>
        <source>%1: no such node. Give a short name, an id, or HOST:PORT as the cluster lists it.</source>
        <translation>%1: нет такого узла. Укажите короткое имя, ID или HOST:PORT, как в списке узлов кластера.</translation>
    </message>
    <message>
        <source>Several nodes have the address %1</source>
        <translation>У нескольких узлов один адрес: %1</translation>
    </message>
    <message>
        <source>%1 has min-replicas-to-write %2, and would refuse writes with one replica fewer. Add a replica first.</source>
        <translation>На %1 задано min-replicas-to-write %2, и без одной реплики он отклонял бы запись. Сначала добавьте реплику.</translation>
    </message>
    <message>
        <source>Other primaries take the lost slots, empty, and the dead nodes are forgotten.</source>
        <translation>Другие мастера примут потерянные слоты пустыми, а отказавшие узлы будут забыты.</translation>
    </message>
    <message>
        <source>The slots are served again, without their keys. Add a shard and rebalance to even them out.</source>
        <translation>Слоты снова обслуживаются, но без своих ключей. Чтобы распределить их равномерно, добавьте шард и выполните балансировку.</translation>
    </message>
    <message>
        <source>A node of the shard (%1) is back, so its keys may still be there.</source>
        <translation>Один из узлов шарда (%1) вернулся, и ключи могут быть ещё на нём.</translation>
    </message>
    <message>
        <source>Every key of slots %1 is given up. A node of that shard (%2) deletes its keys if it starts again, so copy its files first.</source>
        <translation>Все ключи слотов %1 будут потеряны. Если узлы этого шарда (%2) снова запустятся, они удалят свои ключи, поэтому сначала скопируйте их файлы.</translation>
    </message>
    <message>
        <source>Both %1 and %2 hold keys of slot %3, and only one of them can own it. Choose one by hand, with CLUSTER ADDSLOTS.</source>
        <translation>Ключи слота %3 есть и на %1, и на %2, а владеть им может только один из них. Выберите владельца вручную командой CLUSTER ADDSLOTS.</translation>
    </message>
    <message>
        <source>Each slot goes to the primary that still has its keys, if any has.</source>
        <translation>Каждый слот получит тот мастер, на котором остались его ключи, если такой есть.</translation>
    </message>
    <message>
        <source>Every slot has an owner again.</source>
        <translation>У каждого слота снова есть владелец.</translation>
    </message>
    <message>
        <source>Keys of these slots that are on any other node, such as a former owner that is down, are given up.</source>
        <translation>Ключи этих слотов на любом другом узле, например на неработающем прежнем владельце, будут потеряны.</translation>
    </message>
    <message>
        <source>%1 does not see %2 as a working primary.</source>
        <translation>%1 не считает %2 работающим мастером.</translation>
    </message>
    <message>
        <source>Make %1 a replica of %2.</source>
        <translation>Сделать %1 репликой %2.</translation>
    </message>
    <message>
        <source>Wait for the sync of %1.</source>
        <translation>Дождаться синхронизации %1.</translation>
    </message>
    <message>
        <source>Have every node forget %1.</source>
        <translation>Дать всем узлам команду забыть %1.</translation>
    </message>
    <message>
        <source>Wait until every node reports that the cluster is ok.</source>
        <translation>Дождаться, пока все узлы сообщат, что кластер в состоянии ok.</translation>
    </message>
    <message>
        <source>Only a replica can be restarted on another engine.</source>
        <translation>На другом движке можно перезапустить только реплику.</translation>
    </message>
    <message>
        <source>Kill and restart</source>
        <translation>Убить и запустить</translation>
    </message>
    <message>
        <source>Restart on lab-node</source>
        <translation>Перезапустить на lab-node</translation>
    </message>
    <message>
        <source>Restart with an empty disk</source>
        <translation>Перезапустить с пустым диском</translation>
    </message>
    <message>
        <source>Restart all at new addresses</source>
        <translation>Перезапустить все с новыми адресами</translation>
    </message>
    <message>
        <source>Revive all</source>
        <translation>Оживить все</translation>
    </message>
    <message>
        <source>Spread over zones</source>
        <translation>Распределить по зонам</translation>
    </message>
    <message>
        <source>Kill its whole zone</source>
        <translation>Убить всю его зону</translation>
    </message>
    <message>
        <source>Cut its zone off</source>
        <translation>Отрезать его зону</translation>
    </message>
    <message>
        <source>Make its saves fail</source>
        <translation>Вызвать сбой сохранения</translation>
    </message>
    <message>
        <source>Load a function</source>
        <translation>Загрузить функцию</translation>
    </message>
    <message>
        <source>This lab has no zones.</source>
        <translation>На этом стенде нет зон.</translation>
    </message>
    <message>
        <source>A lab has up to %1 zones.</source>
        <translation>Наибольшее число зон на стенде: %1.</translation>
    </message>
    <message>
        <source>needs Redis or Valkey</source>
        <translation>нужен Redis или Valkey</translation>
    </message>
    <message>
        <source>needs Redis</source>
        <translation>нужен Redis</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The first finding</source>
        <translation>Первый вывод</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Ошибки и предупреждения</translation>
    </message>
    <message>
        <source>Keys on the replicas</source>
        <translation>Ключи на репликах</translation>
    </message>
    <message>
        <source>expected the code of a finding, such as majority-lost</source>
        <translation>ожидается код диагностического вывода, например majority-lost</translation>
    </message>
    <message>
        <source>the password command exited with status %1</source>
        <translation>команда получения пароля завершилась с кодом %1</translation>
    </message>
    <message>
        <source>the password command printed no password</source>
        <translation>команда получения пароля не вывела пароль</translation>
    </message>
    <message>
        <source>They do not agree on who owns slot %1.</source>
        <translation>У них разные сведения о владельце слота %1.</translation>
    </message>
    <message>
        <source>Members, roles or slots are not the same for %1 as for the rest.</source>
        <translation>У %1 сведения о составе кластера, ролях или слотах не такие, как у остальных.</translation>
    </message>
    <message>
        <source>That passes within seconds of a change. If it stays, check the links between the nodes’ bus ports.</source>
        <translation>Обычно это проходит за несколько секунд после изменения. Если нет, проверьте связь между портами шины узлов.</translation>
    </message>
    <message>
        <source>%1 share it, and only one node can answer there.</source>
        <translation>Это адрес узлов %1, а отвечать по нему может только один узел.</translation>
    </message>
    <message>
        <source>The one that has failed owns no slots, and can be forgotten.</source>
        <translation>У отказавшего узла нет слотов, и его можно забыть.</translation>
    </message>
    <message>
        <source>Check their cluster-announce-ip and cluster-announce-port. If one has replaced the other, retire the old one.</source>
        <translation>Проверьте их cluster-announce-ip и cluster-announce-port. Если один узел заменил другой, выведите старый из кластера.</translation>
    </message>
    <message>
        <source>A loopback address for %1</source>
        <translation>Loopback-адрес у %1</translation>
    </message>
    <message>
        <source>The other nodes are on the network, so a client that is sent to this address connects to its own machine. Set cluster-announce-ip to the address at which clients reach the node.</source>
        <translation>Остальные узлы находятся в сети, поэтому клиент, направленный на этот адрес, подключается к своей же машине. Укажите в cluster-announce-ip адрес, по которому узел доступен клиентам.</translation>
    </message>
    <message>
        <source>No slots on %1</source>
        <translation>Нет слотов на %1</translation>
    </message>
    <message>
        <source>A primary without slots holds no keys, and the cluster never gives it any by itself. Move slots to it, make it a replica, or retire it.</source>
        <translation>Мастер без слотов не хранит ключей, а сам кластер никогда не выделит ему слоты. Перенесите на него слоты, сделайте его репликой или выведите из кластера.</translation>
    </message>
    <message>
        <source>If such a primary fails, nothing takes over its slots. Other shards can spare %1.</source>
        <translation>Если такой мастер откажет, его слоты некому будет принять. Другие шарды могут отдать: %1.</translation>
    </message>
    <message>
        <source>Replica of a replica: %1</source>
        <translation>Реплика реплики: %1</translation>
    </message>
    <message>
        <source>Only a primary’s own replicas can replace it, so such a node protects nothing. Attach it to a primary.</source>
        <translation>Заменить мастер могут только его собственные реплики, поэтому такой узел ничего не защищает. Подключите его к мастеру.</translation>
    </message>
    <message>
        <source>No primary for the replica %1</source>
        <translation>Нет мастера у реплики %1</translation>
    </message>
    <message>
        <source>It may have the only copy of the slots that have no owner. Save its keys before you attach it elsewhere, which deletes them.</source>
        <translation>Возможно, на ней единственная копия слотов, оставшихся без владельца. Сохраните её ключи, прежде чем подключать её к другому мастеру: при этом они будут удалены.</translation>
    </message>
    <message>
        <source>Its primary is unknown, or is gone and has no slots, so it protects nothing. Attach it to a shard.</source>
        <translation>Её мастер неизвестен либо пропал и не имеет слотов, поэтому она ничего не защищает. Подключите её к одному из шардов.</translation>
    </message>
    <message>
        <source>The sync never finishes on %1</source>
        <translation>Синхронизация на %1 никак не завершится</translation>
    </message>
    <message>
        <source>The primary %1 has begun %2 full copies, and replication is still down. Usually the writes that arrive during a copy overflow its buffer. If its log says so, and it has the memory, raise client-output-buffer-limit for replicas.</source>
        <translation>Мастер %1 снова и снова начинает полное копирование (попыток: %2), а репликация всё ещё не работает. Обычно записи, поступающие во время копирования, переполняют его буфер. Если его лог это подтверждает и памяти хватает, увеличьте client-output-buffer-limit для реплик.</translation>
    </message>
    <message>
        <source>%1 refuses writes for lack of replicas</source>
        <translation>Запись на %1 отклоняется из-за нехватки реплик</translation>
    </message>
    <message>
        <source>Clients get NOREPLICAS: min-replicas-to-write is %1, and the number in sync is %2. Bring a replica back. A lower setting also ends it, but a failover can then lose more writes.</source>
        <translation>Клиенты получают NOREPLICAS: min-replicas-to-write равен %1, а синхронизированных реплик — %2. Верните реплику в строй. Поможет и меньшее значение, но тогда при переключении может потеряться больше записей.</translation>
    </message>
    <message>
        <source>The cluster would not survive the loss of %1</source>
        <translation>Кластер не переживёт потерю зоны: %1</translation>
    </message>
    <message>
        <source>Moving replicas or failing over can prevent that, with no new node.</source>
        <translation>Этого можно избежать без новых узлов: перенести реплики или выполнить переключение.</translation>
    </message>
    <message>
        <source>It owns no slots, but %1 has no replica now.</source>
        <translation>У него нет слотов, но у %1 теперь нет реплики.</translation>
    </message>
    <message>
        <source>No node answers</source>
        <translation>Ни один узел не отвечает</translation>
    </message>
    <message>
        <source>Check this machine’s network and the password first. If the nodes have restarted at new addresses, give those.</source>
        <translation>Сначала проверьте сеть на этой машине и пароль. Если узлы перезапустились с новыми адресами, укажите эти адреса.</translation>
    </message>
    <message>
        <source>The nodes’ addresses have probably changed</source>
        <translation>Вероятно, адреса узлов изменились</translation>
    </message>
    <message>
        <source>Since its restart, %1 has found no other node at the address that it remembers. If the others (%2) run at new addresses, give those, and the nodes can be introduced again. If they are only stopped, start them.</source>
        <translation>После перезапуска %1 не нашёл ни одного другого узла по запомненным адресам. Если у остальных (%2) новые адреса, укажите их, и узлы можно будет познакомить заново. Если узлы просто остановлены, запустите их.</translation>
    </message>
    <message>
        <source>New addresses for %1</source>
        <translation>Новые адреса: %1</translation>
    </message>
    <message>
        <source>The nodes look for %1 at the old addresses, and cannot learn the new ones by themselves. Their ids and slots are unchanged. Introduce them again, and do not reset or forget any.</source>
        <translation>Узлы ищут %1 по старым адресам и не могут сами узнать новые. ID и слоты не изменились. Познакомьте узлы заново; не сбрасывайте ни один из них и не давайте команду его забыть.</translation>
    </message>
    <message>
        <source>This is only the view of %1, which suspects every other node. Either it is cut off, or the addresses have changed. Check another node before you change anything.</source>
        <translation>Это лишь точка зрения узла %1, который подозревает все остальные узлы. Либо он отрезан, либо изменились адреса. Прежде чем что-то менять, проверьте другой узел.</translation>
    </message>
    <message>
        <source>Only %1 of %2 primaries can vote</source>
        <translation>Голосовать может лишь часть мастеров: %1 из %2</translation>
    </message>
    <message>
        <source>Without a majority the cluster serves no key, and no replica can be elected.</source>
        <translation>Без большинства кластер не обслуживает ни одного ключа, и ни одна реплика не может быть избрана.</translation>
    </message>
    <message>
        <source>The cluster is down</source>
        <translation>Кластер не работает</translation>
    </message>
    <message>
        <source>Clients get CLUSTERDOWN from %1. A node says so while it sees a slot without a working owner, while it cannot reach most primaries, and for a few seconds after it starts.</source>
        <translation>Клиенты получают CLUSTERDOWN от %1. Узел отвечает так, пока видит слот без работающего владельца, пока не может связаться с большинством мастеров, а также несколько секунд после запуска.</translation>
    </message>
    <message>
        <source>%1 of %2 primaries can vote, which is enough.</source>
        <translation>Мастеров, которые могут голосовать, достаточно: %1 из %2.</translation>
    </message>
    <message>
        <source>Start it again. Forget it only if it is gone for good.</source>
        <translation>Запустите его снова. Команду забыть его давайте, только если он потерян навсегда.</translation>
    </message>
    <message>
        <source>redis-cli could not connect, and left out such a node with its slots. The output of CLUSTER NODES says more: check that, or the running cluster.</source>
        <translation>redis-cli не смог подключиться и пропустил такой узел вместе с его слотами. В выводе CLUSTER NODES сведений больше: проверьте этот вывод или сам работающий кластер.</translation>
    </message>
    <message>
        <source>Slots %1 may belong to a node that was not reached. Do not assign them yet.</source>
        <translation>Слоты %1 могут принадлежать узлу, с которым не удалось связаться. Пока не назначайте их.</translation>
    </message>
    <message>
        <source>No primary claims slots %1. If their owner can come back, start it. Otherwise assign them to a primary.</source>
        <translation>Ни один мастер не считает слоты %1 своими. Если их владельца можно вернуть, запустите его. Иначе назначьте их одному из мастеров.</translation>
    </message>
    <message>
        <source>Slots are being moved</source>
        <translation>Идёт перенос слотов</translation>
    </message>
    <message>
        <source>Slots %1 are open, and the move is making progress. Leave it to the tool that began it.</source>
        <translation>Слоты %1 открыты, и перенос продвигается. Пусть его завершит та утилита, которая его начала.</translation>
    </message>
    <message>
        <source>Show its keys</source>
        <translation>Показать его ключи</translation>
    </message>
    <message>
        <source>Revive it</source>
        <translation>Оживить</translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation>Подобрать тег</translation>
    </message>
    <message>
        <source>Run a full survey</source>
        <translation>Провести полный анализ</translation>
    </message>
    <message>
        <source>Introduce the nodes</source>
        <translation>Познакомить узлы</translation>
    </message>
    <message>
        <source>Let replicas take over</source>
        <translation>Повысить реплики</translation>
    </message>
    <message>
        <source>Force the failover</source>
        <translation>Переключить принудительно</translation>
    </message>
    <message>
        <source>Give up the keys</source>
        <translation>Отказаться от ключей</translation>
    </message>
    <message>
        <source>Forget it everywhere</source>
        <translation>Забыть на всех узлах</translation>
    </message>
    <message>
        <source>Attach the replicas</source>
        <translation>Подключить реплики</translation>
    </message>
    <message>
        <source>Use the spare nodes</source>
        <translation>Занять свободные узлы</translation>
    </message>
    <message>
        <source>Spread over the hosts</source>
        <translation>Распределить по хостам</translation>
    </message>
    <message>
        <source>Spread over the zones</source>
        <translation>Распределить по зонам</translation>
    </message>
    <message>
        <source>Reconnect the replicas</source>
        <translation>Переподключить реплики</translation>
    </message>
    <message>
        <source>Copy the functions</source>
        <translation>Скопировать функции</translation>
    </message>
    <message>
        <source>Memory, saving, replication and settings</source>
        <translation>Память, сохранение, репликация и настройки</translation>
    </message>
    <message>
        <source>a saved view does not show them. Check the running cluster.</source>
        <translation>в сохранённой топологии их не видно. Проверьте работающий кластер.</translation>
    </message>
    <message>
        <source>no answer from %1.</source>
        <translation>нет ответа от %1.</translation>
    </message>
    <message>
        <source>Memory, saving and replication</source>
        <translation>Память, сохранение и репликация</translation>
    </message>
    <message>
        <source>INFO is not allowed on %1.</source>
        <translation>команда INFO запрещена на %1.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>CONFIG GET is not allowed on %1.</source>
        <translation>команда CONFIG GET запрещена на %1.</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Функции</translation>
    </message>
    <message>
        <source>FUNCTION LIST is not allowed on %1.</source>
        <translation>команда FUNCTION LIST запрещена на %1.</translation>
    </message>
    <message>
        <source>The loss of a zone</source>
        <translation>Потеря зоны</translation>
    </message>
    <message>
        <source>no zone is known for %1.</source>
        <translation>для %1 зона неизвестна.</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>Не проверено:</translation>
    </message>
    <message>
        <source>Its maxmemory is %1, and its policy, %2, finds no key with an expiry to evict.</source>
        <translation>Его maxmemory — %1, а его политика %2 не находит ключей с TTL, которые можно вытеснить.</translation>
    </message>
    <message>
        <source>Its maxmemory is %1, and its policy, %2, evicts nothing.</source>
        <translation>Его maxmemory — %1, а его политика %2 ничего не вытесняет.</translation>
    </message>
    <message>
        <source>%1 is out of memory</source>
        <translation>На %1 закончилась память</translation>
    </message>
    <message>
        <source>%1 is %2 full</source>
        <translation>%1 заполнен на %2</translation>
    </message>
    <message>
        <source>Clients get OOM for every write that adds data.</source>
        <translation>Клиенты получают OOM при каждой записи, добавляющей данные.</translation>
    </message>
    <message>
        <source>At the limit it will refuse writes.</source>
        <translation>Достигнув лимита, он будет отклонять запись.</translation>
    </message>
    <message>
        <source>Raise maxmemory if the machine has room, or move slots to a primary that has.</source>
        <translation>Увеличьте maxmemory, если на машине есть свободная память, или перенесите слоты на мастер, у которого она есть.</translation>
    </message>
    <message>
        <source>The cluster evicts keys</source>
        <translation>Кластер вытесняет ключи</translation>
    </message>
    <message>
        <source>All primaries are about full. Evicted so far: %1. For a cache that is normal.</source>
        <translation>Все мастера почти заполнены. Уже вытеснено: %1. Для кеша это нормально.</translation>
    </message>
    <message>
        <source>Eviction on %1, while others have room</source>
        <translation>Вытеснение на %1, хотя на других есть место</translation>
    </message>
    <message>
        <source>Evicted so far: %1. There is room on %2, but a key can only live on the owner of its slot. Survey the keys for a large tag, compare the limits, or move slots.</source>
        <translation>Уже вытеснено: %1. На %2 есть место, но ключ может храниться только у владельца своего слота. Проанализируйте ключи в поисках крупного тега, сравните лимиты или перенесите слоты.</translation>
    </message>
    <message>
        <source>Fragmented memory on %1</source>
        <translation>Фрагментация памяти на %1</translation>
    </message>
    <message>
        <source>Deleted keys have left gaps of %1, which maxmemory does not count. New keys will fill them. To free them now, turn activedefrag on, or restart the nodes in turn.</source>
        <translation>После удалённых ключей остались пустоты общим объёмом %1, которые maxmemory не учитывает. Их заполнят новые ключи. Чтобы освободить эту память сейчас, включите activedefrag или перезапустите узлы по очереди.</translation>
    </message>
    <message>
        <source>A restart would lose the keys written since the last save.</source>
        <translation>При перезапуске пропадут ключи, записанные после последнего сохранения.</translation>
    </message>
    <message>
        <source>Clients get MISCONF for every write to %1.</source>
        <translation>Клиенты получают MISCONF при каждой записи на %1.</translation>
    </message>
    <message>
        <source>Saving to disk fails on %1</source>
        <translation>Сбой сохранения на диск на %1</translation>
    </message>
    <message>
        <source>A quick restart would empty %1</source>
        <translation>Быстрый перезапуск сотрёт данные на %1</translation>
    </message>
    <message>
        <source>Such a primary saves nothing. If it restarts before a replica replaces it, it comes back empty, and its replicas copy that.</source>
        <translation>Такой мастер ничего не сохраняет. Если он перезапустится раньше, чем его заменит реплика, он вернётся пустым, и его реплики тоже станут пустыми.</translation>
    </message>
    <message>
        <source>Other nodes do save. Turn on appendonly here too, with CONFIG SET and in its configuration file.</source>
        <translation>Другие узлы данные сохраняют. Включите appendonly и здесь: через CONFIG SET и в файле конфигурации.</translation>
    </message>
    <message>
        <source>For a cache that may be fine. Fail over before a planned restart.</source>
        <translation>Для кеша это может быть допустимо. Перед плановым перезапуском выполните переключение.</translation>
    </message>
    <message>
        <source>%1 restarted without its keys</source>
        <translation>%1 перезапустился без своих ключей</translation>
    </message>
    <message>
        <source>It started %1 ago with nothing from disk, and kept its slots. It has %2, far fewer than the other shards, and a replica that reconnects copies that. Only a backup can bring the keys back.</source>
        <translation>Он запустился, ничего не загрузив с диска, и сохранил свои слоты (время работы: %1). Сейчас на нём %2 — намного меньше, чем в других шардах, и переподключившаяся реплика скопирует это состояние. Вернуть ключи можно только из резервной копии.</translation>
    </message>
    <message>
        <source>The code of %1 is not the same on every primary, so FCALL depends on the key’s slot. Load the right version on each.</source>
        <translation>Код %1 не на всех мастерах одинаков, поэтому результат FCALL зависит от слота ключа. Загрузите нужную версию на каждый мастер.</translation>
    </message>
    <message>
        <source>%1 is missing on %2, so FCALL fails for the keys there. Functions do not spread between primaries.</source>
        <translation>На %2 нет %1, поэтому FCALL для хранящихся там ключей завершается ошибкой. Функции не передаются между мастерами.</translation>
    </message>
    <message>
        <source>The primaries have different functions</source>
        <translation>Функции на мастерах различаются</translation>
    </message>
    <message>
        <source>%1 differs between the nodes</source>
        <translation>Значение %1 на узлах различается</translation>
    </message>
    <message>
        <source>Its values are %1. The cluster then behaves differently by shard, and after a failover. Give every node the same, with CONFIG SET and in its configuration file.</source>
        <translation>Значения: %1. Из-за этого поведение кластера зависит от шарда и меняется после переключения. Задайте всем узлам одно значение: через CONFIG SET и в файле конфигурации.</translation>
    </message>
    <message>
        <source>maxmemory is lower on %1 than on its primary</source>
        <translation>maxmemory на %1 меньше, чем на мастере</translation>
    </message>
    <message>
        <source>A replica ignores its limit until it takes over, and then evicts keys or refuses writes. Give it the limit of its primary.</source>
        <translation>Реплика игнорирует свой лимит, пока не станет мастером, а затем вытесняет ключи или отклоняет запись. Задайте ей тот же лимит, что у её мастера.</translation>
    </message>
    <message>
        <source>That is normal during an upgrade. Upgrade replicas before their primaries.</source>
        <translation>Во время обновления это нормально. Обновляйте реплики раньше их мастеров.</translation>
    </message>
    <message>
        <source>Replication is down on %1. A replica may be unable to load the data of a newer primary, so give it the same version.</source>
        <translation>На %1 не работает репликация. Реплика не всегда может загрузить данные мастера более новой версии, поэтому установите на неё ту же версию.</translation>
    </message>
    <message>
        <source>The nodes run different versions</source>
        <translation>На узлах разные версии</translation>
    </message>
    <message>
        <source>%1 restarted</source>
        <translation>%1 перезапустился</translation>
    </message>
    <message>
        <source>%1 lost %2 at once</source>
        <translation>на %1 разом потеряно: %2</translation>
    </message>
    <message>
        <source>%1 evicts keys</source>
        <translation>%1 вытесняет ключи</translation>
    </message>
    <message>
        <source>%1 has stopped evicting</source>
        <translation>%1 перестал вытеснять ключи</translation>
    </message>
    <message>
        <source>slots start to move %1 → %2</source>
        <translation>начался перенос слотов %1 → %2</translation>
    </message>
    <message>
        <source>moved %2 → %3: %1</source>
        <translation>перенесено %2 → %3: %1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без лимита</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: there are fewer replicas than shards. Add replicas.</source>
        <translation>Никакое размещение этих узлов не поможет: реплик меньше, чем шардов. Добавьте реплики.</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: there are fewer nodes outside %1 than shards. Add nodes elsewhere.</source>
        <translation>Никакое размещение этих узлов не поможет: узлов за пределами %1 меньше, чем шардов. Добавьте узлы в другом месте.</translation>
    </message>
    <message>
        <source>The cluster carries on: no primary is there.</source>
        <translation>Кластер продолжит работать: мастеров там нет.</translation>
    </message>
    <message>
        <source>The cluster carries on, after replicas in other zones take over.</source>
        <translation>Кластер продолжит работать, когда реплики в других зонах станут мастерами.</translation>
    </message>
    <message>
        <source>The cluster stops: only %1 of %2 primaries would be left, too few to elect a replica.</source>
        <translation>Кластер остановится: мастеров останется только %1 из %2, а этого мало, чтобы избрать реплику.</translation>
    </message>
    <message>
        <source>Every copy of the keys of %1 is lost.</source>
        <translation>Будут потеряны все копии ключей %1.</translation>
    </message>
    <message>
        <source>Enter the addresses, and check them. This connection’s user and password are used for them.</source>
        <translation>Введите адреса и проверьте их. Для входа будут использованы учётные данные этого подключения.</translation>
    </message>
    <message>
        <source>Run these steps</source>
        <translation>Выполнить эти шаги</translation>
    </message>
    <message>
        <source>Check that the nodes reach each other’s bus ports.</source>
        <translation>Проверьте, что узлам доступны порты шины друг друга.</translation>
    </message>
    <message>
        <source>Check the replica’s masterauth, and that it reaches its primary’s client port.</source>
        <translation>Проверьте masterauth реплики и её доступ к клиентскому порту мастера.</translation>
    </message>
    <message>
        <source>It holds %1, though the slot counts are even. A survey of the running cluster tells whether one tag or key is to blame.</source>
        <translation>На нём %1, хотя слотов у всех поровну. Анализ работающего кластера покажет, не вызвано ли это одним тегом или ключом.</translation>
    </message>
    <message>
        <source>%1 has the only copy of the keys, and takes over.</source>
        <translation>Единственная копия ключей находится на %1, и слоты переходят к этому узлу.</translation>
    </message>
    <message>
        <source>%1 has synced meanwhile. Only a backup can bring the keys back.</source>
        <translation>Реплика %1 уже синхронизировалась. Вернуть ключи можно только из резервной копии.</translation>
    </message>
    <message>
        <source>Several nodes are down. Name the one that is gone for good to “slotlab node retire”.</source>
        <translation>Не работают несколько узлов. Укажите тот, который уже не вернётся, в команде «slotlab node retire».</translation>
    </message>
    <message>
        <source>As a primary, %1 would evict keys or refuse writes: the shard does not fit its maxmemory. Raise that first.</source>
        <translation>Став мастером, %1 начнёт вытеснять ключи или отклонять запись: шард не помещается в его maxmemory. Сначала увеличьте этот лимит.</translation>
    </message>
    <message>
        <source>Every replica of such a primary has cluster-replica-no-failover set, so no election follows its failure. Turn that off on one of them.</source>
        <translation>У всех реплик такого мастера включена настройка cluster-replica-no-failover, поэтому после его отказа выборов не будет. Выключите её на одной из реплик.</translation>
    </message>
    <message>
        <source>It is running, and the error says why it refuses. Do not restart or replace it for that.</source>
        <translation>Узел работает, а почему он отклоняет команды, сказано в тексте ошибки. Перезапускать или заменять его из-за этого не нужно.</translation>
    </message>
    <message>
        <source>Look at their former addresses first: a node that has lost its nodes.conf runs under a new id, and may still have the keys.</source>
        <translation>Сначала проверьте их прежние адреса: узел, потерявший nodes.conf, работает под новым ID, и ключи могут быть ещё на нём.</translation>
    </message>
    <message>
        <source>No working copy of %1</source>
        <translation>Нет работающей копии: %1</translation>
    </message>
    <message>
        <source>Assign the slots</source>
        <translation>Назначить слоты</translation>
    </message>
    <message>
        <source>What to rank by</source>
        <translation>По чему упорядочить</translation>
    </message>
    <message>
        <source>The source may also be a server that is not in a cluster, or saved output of MONITOR.</source>
        <translation>Источником может быть и сервер вне кластера, и сохранённый вывод MONITOR.</translation>
    </message>
    <message>
        <source>Try new key names, and move the keys to them</source>
        <translation>Проверить новые имена ключей и переименовать ключи</translation>
    </message>
    <message>
        <source>The current names, with * for what varies; may be repeated</source>
        <translation>Текущие имена, с * на месте изменяемой части; можно повторять</translation>
    </message>
    <message>
        <source>The new names, with the same stars</source>
        <translation>Новые имена, с теми же звёздочками</translation>
    </message>
    <message>
        <source>Write the keys under their new names</source>
        <translation>Записать ключи под новыми именами</translation>
    </message>
    <message>
        <source>Also delete each unchanged copy whose old key is gone</source>
        <translation>Также удалить каждую неизменённую копию, старый ключ которой исчез</translation>
    </message>
    <message>
        <source>Delete each old key that is unchanged since it was copied</source>
        <translation>Удалить каждый старый ключ, не изменившийся после копирования</translation>
    </message>
    <message>
        <source>Read every key of this node, and sample the others; may be repeated</source>
        <translation>Прочитать все ключи этого узла, а на остальных взять выборку; можно повторять</translation>
    </message>
    <message>
        <source>How long to listen</source>
        <translation>Как долго слушать</translation>
    </message>
    <message>
        <source>Allow short bursts of MONITOR, which slow a node a little</source>
        <translation>Разрешить короткие включения MONITOR, которые немного замедляют узел</translation>
    </message>
    <message>
        <source>Allow a HOTKEYS session, on Redis 8.6 or later</source>
        <translation>Разрешить сеанс HOTKEYS, в Redis 8.6 и новее</translation>
    </message>
    <message>
        <source>Only MONITOR counts requests by slot. To allow it for this run, add --monitor.</source>
        <translation>Запросы по слотам считает только MONITOR. Чтобы разрешить его на этот запуск, добавьте --monitor.</translation>
    </message>
    <message>
        <source>Give one --to for each --from.</source>
        <translation>Укажите по одному --to на каждый --from.</translation>
    </message>
    <message>
        <source>The new pattern is the same as the old one.</source>
        <translation>Новый шаблон совпадает со старым.</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey, with key names that are not masked.</source>
        <translation>Нужна выборка или полный анализ с нескрытыми именами ключей.</translation>
    </message>
    <message>
        <source>Nothing was changed. To write the keys under their new names, add --copy.</source>
        <translation>Ничего не изменено. Чтобы записать ключи под новыми именами, добавьте --copy.</translation>
    </message>
    <message>
        <source>Reading: %1%</source>
        <translation>Чтение: %1%</translation>
    </message>
    <message>
        <source>Listening: %1%</source>
        <translation>Прослушивание: %1%</translation>
    </message>
    <message>
        <source>%1: not the output of MONITOR. Save that with: redis-cli monitor &gt; FILE</source>
        <translation>%1: это не вывод MONITOR. Сохраните его так: redis-cli monitor &gt; FILE</translation>
    </message>
    <message>
        <source>%1: this is the output of MONITOR. Give it to slotlab traffic.</source>
        <translation>%1: это вывод MONITOR. Передайте его команде slotlab traffic.</translation>
    </message>
    <message>
        <source>Keys that would get new names: ≈ %1.</source>
        <translation>Ключей, которые получат новые имена: ≈ %1.</translation>
    </message>
    <message>
        <source>Its keys: %1</source>
        <translation>Его ключи: %1</translation>
    </message>
    <message>
        <source>No node, key or command stands out.</source>
        <translation>Ни один узел, ключ или команда не выделяется.</translation>
    </message>
    <message>
        <source>the size is missing. Write n/a for one that is unknown.</source>
        <translation>нет размера. Если он неизвестен, напишите n/a.</translation>
    </message>
    <message>
        <source>not an RDB file: it starts with &quot;%1&quot;. Make one with BGSAVE or redis-cli --rdb.</source>
        <translation>это не файл RDB: он начинается с «%1». Создайте файл через BGSAVE или redis-cli --rdb.</translation>
    </message>
    <message>
        <source>%1: there is no client’s request in it. Save some with: redis-cli monitor &gt; FILE</source>
        <translation>%1: в нём нет ни одного запроса клиента. Сохраните их так: redis-cli monitor &gt; FILE</translation>
    </message>
    <message>
        <source>%1 has cluster support disabled, and this needs a cluster. To see how its keys would spread over one, survey it.</source>
        <translation>На %1 отключён режим кластера, а здесь нужен кластер. Чтобы увидеть, как ключи этого сервера распределились бы по кластеру, проведите анализ.</translation>
    </message>
    <message>
        <source>The journal %1 cannot be written: %2</source>
        <translation>Не удаётся записать журнал %1: %2</translation>
    </message>
    <message>
        <source>%1 is not the journal of a retag, or is from a newer slotlab.</source>
        <translation>%1 — не журнал переименования, или он создан более новой версией slotlab.</translation>
    </message>
    <message>
        <source>slotlab has begun to delete the old keys, so a missing old key no longer means that its copy should go. Copy without the deletions.</source>
        <translation>slotlab уже начал удалять старые ключи, поэтому отсутствие старого ключа больше не значит, что его копию надо удалить. Копируйте без удалений.</translation>
    </message>
    <message>
        <source>Copying key %1 of %2</source>
        <translation>Копируется ключ %1 из %2</translation>
    </message>
    <message>
        <source>Deleting key %1 of %2</source>
        <translation>Удаляется ключ %1 из %2</translation>
    </message>
    <message>
        <source>A replica of %1 has not caught up, so a failover could lose copies.</source>
        <translation>Реплика узла %1 не догнала его, поэтому при переключении копии могут пропасть.</translation>
    </message>
    <message>
        <source>%1 would become %2, which the rules would rename again.</source>
        <translation>%1 стал бы ключом %2, который правила переименовали бы снова.</translation>
    </message>
    <message>
        <source>%1 has no room for all of its copies until old keys have been deleted there. Those that do not fit are skipped, and a later run copies them.</source>
        <translation>На узле %1 нет места для всех его копий, пока там не удалены старые ключи. Те, что не поместятся, будут пропущены, и их скопирует следующий запуск.</translation>
    </message>
    <message>
        <source>No key has an old name, so there is nothing to do.</source>
        <translation>Ключей со старыми именами нет, делать нечего.</translation>
    </message>
    <message>
        <source>This copies %1 (%2) to new names, with their expiries. It overwrites no client’s value.</source>
        <translation>Под новыми именами будет скопировано: %1 (%2), вместе с TTL. Значения, записанные клиентами, не перезаписываются.</translation>
    </message>
    <message>
        <source>This deletes up to %1 (%2): each one that has a copy, and has not changed since.</source>
        <translation>Будет удалено не больше чем %1 (%2): каждый ключ, у которого есть копия и который с тех пор не менялся.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Например: %1</translation>
    </message>
    <message>
        <source>Slots %1 are half moved. Close them first, with slotlab fix.</source>
        <translation>Слоты %1 перенесены не до конца. Сначала закройте их командой slotlab fix.</translation>
    </message>
    <message>
        <source>%1 may block a node for long enough to have it failed over. You have allowed that.</source>
        <translation>%1 может заблокировать узел так надолго, что произойдёт переключение. Вы это разрешили.</translation>
    </message>
    <message>
        <source>%1 could block a node for long enough to have it failed over, and will be skipped. To accept that, add --allow-stall.</source>
        <translation>%1 может заблокировать узел так надолго, что произойдёт переключение, и будет пропущен. Чтобы пойти на это, добавьте --allow-stall.</translation>
    </message>
    <message>
        <source>Each unchanged copy whose old key is gone will be deleted. Do this only before the application switches to the new names.</source>
        <translation>Каждая неизменённая копия, старый ключ которой исчез, будет удалена. Делайте это только до перехода приложения на новые имена.</translation>
    </message>
    <message>
        <source>The application must already use the new names. One that still reads the old names will find them gone.</source>
        <translation>Приложение уже должно работать с новыми именами. Если оно ещё читает старые, оно их не найдёт.</translation>
    </message>
    <message>
        <source>No key is lost. Run the same step again to go on.</source>
        <translation>Ни один ключ не потерян. Чтобы продолжить, запустите тот же шаг ещё раз.</translation>
    </message>
    <message>
        <source>Do not switch to the new names alone yet. Either raise maxmemory and copy again, or have the application write the new names and fall back to the old ones when it reads. Then delete the old keys to make room, and copy the rest.</source>
        <translation>Пока не переходите только на новые имена. Либо увеличьте maxmemory и скопируйте ещё раз, либо пусть приложение пишет под новыми именами, а при чтении обращается и к старым. Затем удалите старые ключи, чтобы освободить место, и скопируйте остальные.</translation>
    </message>
    <message>
        <source>No old key is left. The application must use the new names.</source>
        <translation>Старых ключей не осталось. Приложение должно работать с новыми именами.</translation>
    </message>
    <message>
        <source>The skipped keys are still there under their old names.</source>
        <translation>Пропущенные ключи остались под старыми именами.</translation>
    </message>
    <message>
        <source>If the application wrote nothing meanwhile, the copies are complete. Start it with the new names now. Only then delete the old keys.</source>
        <translation>Если приложение за это время ничего не записало, копии полны. Теперь запустите его с новыми именами. Только после этого удаляйте старые ключи.</translation>
    </message>
    <message>
        <source>The new name already holds a different value.</source>
        <translation>Под новым именем уже лежит другое значение.</translation>
    </message>
    <message>
        <source>The node of the new name has no room under its maxmemory.</source>
        <translation>На узле, куда попадает новое имя, нет места в пределах maxmemory.</translation>
    </message>
    <message>
        <source>Reading so large a key could block its node until it is failed over.</source>
        <translation>Чтение такого большого ключа может заблокировать узел так надолго, что произойдёт переключение.</translation>
    </message>
    <message>
        <source>The key changed while it was copied, so the copy could not be verified.</source>
        <translation>Ключ менялся во время копирования, поэтому копию не удалось проверить.</translation>
    </message>
    <message>
        <source>There is no copy under the new name.</source>
        <translation>Под новым именем нет копии.</translation>
    </message>
    <message>
        <source>The old key has changed since it was copied, so a client may still be using it.</source>
        <translation>Старый ключ изменился после копирования, значит, какой-то клиент может всё ещё им пользоваться.</translation>
    </message>
    <message>
        <source>Keys copied and verified: %1. Keys whose copies were up to date: %2.</source>
        <translation>Скопировано и проверено ключей: %1. Ключей с уже актуальными копиями: %2.</translation>
    </message>
    <message>
        <source>Old keys deleted: %1.</source>
        <translation>Удалено старых ключей: %1.</translation>
    </message>
    <message>
        <source>Skipped: %1, such as %2. %3</source>
        <translation>Пропущено: %1, например %2. %3</translation>
    </message>
    <message>
        <source>Old keys that were deleted or evicted after they were copied: %1. Their copies are still there.</source>
        <translation>Старых ключей удалено или вытеснено после копирования: %1. Их копии остались.</translation>
    </message>
    <message>
        <source>The survey of a standalone server needs the right to SCAN.</source>
        <translation>Для анализа одиночного сервера нужно право на SCAN.</translation>
    </message>
    <message>
        <source>%1 tells nothing about its requests. The account needs +info, or +monitor. %2</source>
        <translation>%1 ничего не сообщает о своих запросах. Учётной записи нужно право +info или +monitor. %2</translation>
    </message>
    <message>
        <source>One hot key</source>
        <translation>Один горячий ключ</translation>
    </message>
    <message>
        <source>Warnings on the traffic</source>
        <translation>Предупреждения о трафике</translation>
    </message>
    <message>
        <source>holds several files, such as %1 and %2. Unpack it, and name one of them.</source>
        <translation>содержит несколько файлов, например %1 и %2. Распакуйте его и укажите один из них.</translation>
    </message>
    <message>
        <source>The total of keys is exact. Slots, tags and patterns come from a random sample of %1.</source>
        <translation>Общее число ключей точное. Слоты, теги и шаблоны оценены по случайной выборке (%1).</translation>
    </message>
    <message>
        <source>Every key of %1 was read.</source>
        <translation>На %1 прочитаны все ключи.</translation>
    </message>
    <message>
        <source>This server is not in a cluster. Its keys are shown as they would lie on %1 with even ranges.</source>
        <translation>Этот сервер не входит в кластер. Его ключи показаны так, как они легли бы на %1 с равными диапазонами.</translation>
    </message>
    <message>
        <source>The sample misses about %1 on %2, which may be a few huge keys.</source>
        <translation>Выборка не учитывает около %1 на %2: возможно, это несколько огромных ключей.</translation>
    </message>
    <message>
        <source>Only database 0 is surveyed. To find the others, the account needs +info and +select.</source>
        <translation>Анализируется только база 0. Чтобы найти остальные, учётной записи нужны права +info и +select.</translation>
    </message>
    <message>
        <source>The bytes leave out %1 of unknown size.</source>
        <translation>В байтах не учтены ключи неизвестного размера: %1.</translation>
    </message>
    <message>
        <source>cannot be unpacked: its checksum is wrong. Copy the file again.</source>
        <translation>не удаётся распаковать: неверная контрольная сумма. Скопируйте файл заново.</translation>
    </message>
    <message>
        <source>unpacks to more than %1 times its size. If you trust it, unpack it yourself.</source>
        <translation>при распаковке увеличивается более чем в %1 раз. Если вы доверяете файлу, распакуйте его сами.</translation>
    </message>
    <message>
        <source>holds more than the %1 files that an archive may have.</source>
        <translation>содержит больше файлов, чем допустимо для архива (%1).</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1. Copy the file again, or unpack it yourself.</source>
        <translation>не удаётся распаковать: %1. Скопируйте файл заново или распакуйте его сами.</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>он повреждён</translation>
    </message>
    <message>
        <source>It has %1 of all keys.</source>
        <translation>На него приходится %1 всех ключей.</translation>
    </message>
    <message>
        <source>It has %1 of all data.</source>
        <translation>На него приходится %1 всех данных.</translation>
    </message>
    <message>
        <source>The node holds %1 of data, and the sample accounts for %2.</source>
        <translation>На узле %1 данных, а по выборке выходит %2.</translation>
    </message>
    <message>
        <source>A few huge keys can do that, and a full survey will find them.</source>
        <translation>Причиной могут быть несколько огромных ключей, и полный анализ их найдёт.</translation>
    </message>
    <message>
        <source>A few huge keys can do that. To find them, scan this node alone, as --scan %1 does.</source>
        <translation>Причиной могут быть несколько огромных ключей. Чтобы найти их, просканируйте только этот узел, как это делает --scan %1.</translation>
    </message>
    <message>
        <source>%1 has %2 with no expiry.</source>
        <translation>В %1 без TTL: %2.</translation>
    </message>
    <message>
        <source>That is %1 more than in the earlier survey.</source>
        <translation>Это на %1 больше, чем в прошлом анализе.</translation>
    </message>
    <message>
        <source>Its other keys do expire, so look for a write that sets no expiry, or a plain SET that removes it.</source>
        <translation>У остальных таких ключей TTL есть, поэтому поищите запись, которая его не задаёт, или простой SET, который его снимает.</translation>
    </message>
    <message>
        <source>If these keys are not meant to last, give them an expiry when they are written.</source>
        <translation>Если эти ключи не должны храниться вечно, задавайте им TTL при записи.</translation>
    </message>
    <message>
        <source>%1 grows and never expires</source>
        <translation>Ключей %1 всё больше, и у них нет TTL</translation>
    </message>
    <message>
        <source>%1 of %2 never expires</source>
        <translation>У %1 ключей %2 нет TTL</translation>
    </message>
    <message>
        <source>%1 of the data can never be evicted</source>
        <translation>%1 данных невозможно вытеснить</translation>
    </message>
    <message>
        <source>The policy %1 evicts only keys that have an expiry. Those with none take %2 of the %3 that maxmemory allows, and %4 takes the most. Once they fill it, writes are refused. Give them an expiry, or choose an allkeys policy if all keys may be lost.</source>
        <translation>Политика %1 вытесняет только ключи с TTL. Ключи без него занимают %2 из %3, которые разрешает maxmemory, и больше всех занимает %4. Когда они заполнят память, запись будет отклоняться. Задайте им TTL или выберите политику allkeys, если любые ключи можно терять.</translation>
    </message>
    <message>
        <source>Keys are stored outside database 0</source>
        <translation>Есть ключи вне базы 0</translation>
    </message>
    <message>
        <source>The databases in use are %1. Redis Cluster has only database 0, and Valkey has more from version 9, with cluster-databases. To merge databases, give the keys of each a prefix, because their names may collide.</source>
        <translation>Используются базы %1. В Redis Cluster есть только база 0, а в Valkey с версии 9 их может быть больше благодаря cluster-databases. Чтобы объединить базы, дайте ключам каждой базы свой префикс: имена могут совпасть.</translation>
    </message>
    <message>
        <source>It leaves slots where they are, because a target would get more than %1× the mean bytes, or pass its maxmemory.</source>
        <translation>Часть слотов остаётся на месте: иначе объём данных приёмника превысил бы %1× от среднего или его maxmemory.</translation>
    </message>
    <message>
        <source>Name the key</source>
        <translation>Найти ключ</translation>
    </message>
    <message>
        <source>Balance the requests</source>
        <translation>Выровнять запросы</translation>
    </message>
    <message>
        <source>Scan this node</source>
        <translation>Просканировать этот узел</translation>
    </message>
    <message>
        <source>If clients mostly read it, cache it in them. If they write it, split it into several keys.</source>
        <translation>Если клиенты в основном читают его, кешируйте его на клиентах. Если пишут — разбейте на несколько ключей.</translation>
    </message>
    <message>
        <source>Clients mostly read it, so cache it in them, or read it from replicas.</source>
        <translation>Клиенты в основном читают его, поэтому кешируйте его на клиентах или читайте с реплик.</translation>
    </message>
    <message>
        <source>Clients often write it, so a cache will not help: split it into several keys.</source>
        <translation>Клиенты часто пишут в него, поэтому кеш не поможет: разбейте его на несколько ключей.</translation>
    </message>
    <message>
        <source>%1 serves nearly all requests</source>
        <translation>%1 обслуживает почти все запросы</translation>
    </message>
    <message>
        <source>%1 serves %2× the requests of the other primaries</source>
        <translation>У %1 запросов в %2 раза больше, чем у других мастеров</translation>
    </message>
    <message>
        <source>It serves %1, and its share of the keys does not explain that. One hot key is the usual cause. To name it, listen to the traffic with MONITOR.</source>
        <translation>Он обслуживает %1, и его доля ключей этого не объясняет. Обычная причина — один горячий ключ. Чтобы найти его, послушайте трафик через MONITOR.</translation>
    </message>
    <message>
        <source>It serves %1, spread over many slots. Moving some of them will help.</source>
        <translation>Он обслуживает %1, и эта нагрузка распределена по многим слотам. Перенос части слотов поможет.</translation>
    </message>
    <message>
        <source>%1 gets %2 of the requests</source>
        <translation>На %1 приходится %2 запросов</translation>
    </message>
    <message>
        <source>A cluster would send all of these to one node.</source>
        <translation>Кластер отправлял бы их все на один узел.</translation>
    </message>
    <message>
        <source>%1 takes %2 of the CPU time of %3</source>
        <translation>%1 занимает %2 процессорного времени узла %3</translation>
    </message>
    <message>
        <source>%1 gets %2 of the requests of %3</source>
        <translation>На %1 приходится %2 запросов узла %3</translation>
    </message>
    <message>
        <source>Moving slots will not help: any node that holds it would be overloaded.</source>
        <translation>Перенос слотов не поможет: любой узел, которому достанется этот слот, будет перегружен.</translation>
    </message>
    <message>
        <source>Moving slots helps: the other slots of %1 can go to nodes that are less busy.</source>
        <translation>Перенос слотов поможет: остальные слоты узла %1 можно отдать менее загруженным узлам.</translation>
    </message>
    <message>
        <source>The nodes are evenly loaded for now, but one node will always serve it.</source>
        <translation>Пока узлы нагружены равномерно, но обслуживать его всегда будет один узел.</translation>
    </message>
    <message>
        <source>It took up to %1. Entries in the slow log of the last five minutes: %2.</source>
        <translation>Выполнение занимало до %1. Записей в журнале медленных команд за последние пять минут: %2.</translation>
    </message>
    <message>
        <source>It takes %1 on average.</source>
        <translation>В среднем выполнение занимает %1.</translation>
    </message>
    <message>
        <source>%1 is slow on %2</source>
        <translation>%1 выполняется медленно на %2</translation>
    </message>
    <message>
        <source>A node runs one command at a time, so its other clients wait meanwhile. Moving slots only moves the wait: ask for less at once, or split the key.</source>
        <translation>Узел выполняет по одной команде за раз, поэтому остальные клиенты в это время ждут. Перенос слотов лишь перенесёт ожидание: запрашивайте меньше за раз или разбейте ключ.</translation>
    </message>
    <message>
        <source>A cluster would refuse %1 with CROSSSLOT</source>
        <translation>Кластер отклонил бы %1 с ошибкой CROSSSLOT</translation>
    </message>
    <message>
        <source>%1 of the requests use keys of several slots, as in %2. Give such keys the same hash tag, or send one command for each key.</source>
        <translation>%1 запросов используют ключи из нескольких слотов, например %2. Дайте таким ключам один хеш-тег или отправляйте по команде на ключ.</translation>
    </message>
    <message>
        <source>Requests went to databases %1. Redis Cluster has only database 0, so give the keys of each database a prefix, and stop sending SELECT.</source>
        <translation>Запросы шли в базы %1. В Redis Cluster есть только база 0, поэтому дайте ключам каждой базы префикс и перестаньте отправлять SELECT.</translation>
    </message>
    <message>
        <source>First check that no command needs several of these keys at once.</source>
        <translation>Сначала убедитесь, что ни одной команде не нужны сразу несколько таких ключей.</translation>
    </message>
    <message>
        <source>Give the keys new names, in the application and in the data: %1.</source>
        <translation>Дайте ключам новые имена, в приложении и в данных: %1.</translation>
    </message>
    <message>
        <source>Move slots between the nodes. That needs no change to the application.</source>
        <translation>Перенесите слоты между узлами. Менять приложение для этого не нужно.</translation>
    </message>
    <message>
        <source>Nothing that was checked is at risk.</source>
        <translation>Проверка не выявила рисков.</translation>
    </message>
    <message>
        <source>Nothing needs to change now.</source>
        <translation>Сейчас ничего менять не нужно.</translation>
    </message>
    <message>
        <source>This source has no such figures by slot. Listen to its traffic with MONITOR (--monitor), or plan by bytes or keys. Valkey 8 and Redis 8.2 count traffic and CPU time by slot, with cluster-slot-stats-enabled yes.</source>
        <translation>У этого источника нет таких данных по слотам. Послушайте его трафик через MONITOR (--monitor) или планируйте по байтам или ключам. Valkey 8 и Redis 8.2 считают трафик и процессорное время по слотам при cluster-slot-stats-enabled yes.</translation>
    </message>
    <message>
        <source>Keep every star of the present pattern (%1). Without one, several keys would get the same name.</source>
        <translation>Сохраните все звёздочки текущего шаблона (%1). Если убрать хотя бы одну, несколько ключей получат одно имя.</translation>
    </message>
    <message>
        <source>There are two rules for %1.</source>
        <translation>Для %1 задано два правила.</translation>
    </message>
    <message>
        <source>The fullest primary would have %1 of the keys, in place of %2.</source>
        <translation>На самом заполненном мастере было бы %1 ключей вместо %2.</translation>
    </message>
    <message>
        <source>The busiest would get %1 of the requests, in place of %2.</source>
        <translation>Самый загруженный получал бы %1 запросов вместо %2.</translation>
    </message>
    <message>
        <source>The fullest primary’s share of</source>
        <translation>Доля самого заполненного мастера</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>If even</source>
        <translation>Если поровну</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>ЦП</translation>
    </message>
    <message>
        <source>These are the finest tags that keep together all keys that were used together.</source>
        <translation>Это самые узкие теги, при которых ключи, используемые вместе, остаются в одном слоте.</translation>
    </message>
    <message>
        <source>If the application sends %1 key by key, the keys need no new names.</source>
        <translation>Если приложение будет отправлять %1 по одному ключу, новые имена не нужны.</translation>
    </message>
    <message>
        <source>If the application sends %1 key by key, these finer tags are enough.</source>
        <translation>Если приложение будет отправлять %1 по одному ключу, хватит этих более узких тегов.</translation>
    </message>
    <message>
        <source>All keys of %1 would share one slot, because their groups have no id in common.</source>
        <translation>Все ключи %1 оказались бы в одном слоте, потому что у их групп нет общего ID.</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>No expiry</source>
        <translation>Без TTL</translation>
    </message>
    <message>
        <source>Bytes with no expiry</source>
        <translation>Байты без TTL</translation>
    </message>
    <message>
        <source>≤ 1 hour</source>
        <translation>≤ 1 часа</translation>
    </message>
    <message>
        <source>≤ 1 day</source>
        <translation>≤ 1 дня</translation>
    </message>
    <message>
        <source>≤ 7 days</source>
        <translation>≤ 7 дней</translation>
    </message>
    <message>
        <source>≤ 30 days</source>
        <translation>≤ 30 дней</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Idle over a day</source>
        <translation>Неактивны &gt; 1 дня</translation>
    </message>
    <message>
        <source>Expiry is unavailable. It needs an RDB file, or a server whose account has +pttl.</source>
        <translation>Данных о TTL нет. Нужен файл RDB или сервер, где у учётной записи есть право +pttl.</translation>
    </message>
    <message>
        <source>as if on %1</source>
        <translation>в расчёте на %1</translation>
    </message>
    <message>
        <source>by requests</source>
        <translation>по запросам</translation>
    </message>
    <message>
        <source>by CPU</source>
        <translation>по ЦП</translation>
    </message>
    <message>
        <source>%1 µs/s</source>
        <translation>%1 мкс/с</translation>
    </message>
    <message>
        <source>%1 of a core</source>
        <translation>%1 ядра</translation>
    </message>
    <message>
        <source>Share of its node</source>
        <translation>Доля на узле</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Slow log</source>
        <translation>Медленные команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Дольше всего</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Последний раз</translation>
    </message>
    <message>
        <source>The slow logs have no client’s command.</source>
        <translation>В журналах медленных команд нет команд клиентов.</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1 назад</translation>
    </message>
    <message>
        <source>Commands across slots</source>
        <translation>Команды на несколько слотов</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>No request that was seen uses keys of several slots.</source>
        <translation>Ни один из замеченных запросов не использует ключи из нескольких слотов.</translation>
    </message>
    <message>
        <source>Requests by node</source>
        <translation>Запросы по узлам</translation>
    </message>
    <message>
        <source>On %1, CPU time and bytes were counted by slot. A key is named only if it alone was in use in its slot, and its share is of CPU time.</source>
        <translation>На %1 процессорное время и байты посчитаны по слотам. Ключ назван, только если в его слоте использовался он один, и его доля — это доля процессорного времени.</translation>
    </message>
    <message>
        <source>On %1, the LFU counters of %2 keys were read. They show how often a key has been used, and not when, so the shares are rough.</source>
        <translation>На %1 прочитаны счётчики LFU, число ключей: %2. Они показывают, как часто ключ использовали, но не когда, поэтому доли приблизительны.</translation>
    </message>
    <message>
        <source>On %1, HOTKEYS measured each key’s CPU time and bytes. The shares are of CPU time.</source>
        <translation>На %1 HOTKEYS измерил процессорное время и байты каждого ключа. Доли — это доли процессорного времени.</translation>
    </message>
    <message>
        <source>On %1, short bursts of MONITOR sampled %2 requests. ± is the 95% margin. A key’s CPU time is the mean of its commands, and its traffic is only what clients sent.</source>
        <translation>На %1 короткие включения MONITOR дали выборку запросов: %2. ± — погрешность при доверительной вероятности 95%. Процессорное время ключа — среднее по его командам, а его трафик — только то, что отправили клиенты.</translation>
    </message>
    <message>
        <source>The saved output of MONITOR has %1 requests. It has no CPU time, and no replies.</source>
        <translation>Запросов в сохранённом выводе MONITOR: %1. В нём нет ни процессорного времени, ни ответов.</translation>
    </message>
    <message>
        <source>On %1, only the counters were read, and they name no keys. MONITOR can name them.</source>
        <translation>На %1 прочитаны только счётчики, а имён ключей в них нет. Найти ключи поможет MONITOR.</translation>
    </message>
    <message>
        <source>None stands out among the requests.</source>
        <translation>Среди запросов ничто не выделяется.</translation>
    </message>
    <message>
        <source>Busiest keys</source>
        <translation>Самые горячие ключи</translation>
    </message>
    <message>
        <source>Busiest tags</source>
        <translation>Самые горячие теги</translation>
    </message>
    <message>
        <source>Busiest patterns</source>
        <translation>Самые горячие шаблоны</translation>
    </message>
    <message>
        <source>Busiest commands</source>
        <translation>Самые частые команды</translation>
    </message>
    <message>
        <source>Busiest clients</source>
        <translation>Самые активные клиенты</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Клиент</translation>
    </message>
    <message>
        <source>measured over %1</source>
        <translation>измерено за %1</translation>
    </message>
    <message>
        <source>%1 has someone else’s HOTKEYS session or its result, which was left alone.</source>
        <translation>На %1 есть чужой сеанс HOTKEYS или его результат; он не тронут.</translation>
    </message>
    <message>
        <source>The risk</source>
        <translation>Риск</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>Рекомендация</translation>
    </message>
    <message>
        <source>Requests by slot</source>
        <translation>Запросы по слотам</translation>
    </message>
    <message>
        <source>The slots, before and after</source>
        <translation>Слоты до и после</translation>
    </message>
    <message>
        <source>Give the keys their new names</source>
        <translation>Дать ключам новые имена</translation>
    </message>
    <message>
        <source>Run this step</source>
        <translation>Выполнить этот шаг</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>1. Copy to the new names</source>
        <translation>1. Копировать с новыми именами</translation>
    </message>
    <message>
        <source>2. Catch up, with writes stopped</source>
        <translation>2. Обновить, остановив запись</translation>
    </message>
    <message>
        <source>3. Delete the old keys</source>
        <translation>3. Удалить старые ключи</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>ЦП: %1</translation>
    </message>
    <message>
        <source>%1: an archive with no file in it, or a file that starts with zeros.</source>
        <translation>%1: это архив без файлов или файл, который начинается с нулей.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Погрешность</translation>
    </message>
    <message>
        <source>%1. Check the path and its permissions.</source>
        <translation>%1. Проверьте путь и права доступа.</translation>
    </message>
    <message>
        <source>No sampled key has an old name. To see the patterns, run slotlab survey.</source>
        <translation>В выборке нет ключей со старыми именами. Чтобы увидеть шаблоны, запустите slotlab survey.</translation>
    </message>
    <message>
        <source>These commands are made up from sampled keys. To check those of your application, add --monitor.</source>
        <translation>Эти команды составлены из ключей выборки. Чтобы проверить команды вашего приложения, добавьте --monitor.</translation>
    </message>
    <message>
        <source>Copies whose old keys have been deleted since: %1. If the application has not switched yet, catch up first (--copy --copy-deletions), or those keys come back.</source>
        <translation>Копий, старые ключи которых с тех пор удалены: %1. Если приложение ещё не перешло на новые имена, сначала обновите копии (--copy --copy-deletions), иначе эти ключи вернутся.</translation>
    </message>
    <message>
        <source>Now delete the old keys that are left.</source>
        <translation>Теперь удалите оставшиеся старые ключи.</translation>
    </message>
    <message>
        <source>Its copy has been deleted or evicted since. If the application deleted it, delete the old key too.</source>
        <translation>Его копия с тех пор удалена или вытеснена. Если её удалило приложение, удалите и старый ключ.</translation>
    </message>
    <message>
        <source>It uses %1. Slow commands, scripts or large values are the usual cause.</source>
        <translation>Он тратит %1. Обычная причина — медленные команды, скрипты или большие значения.</translation>
    </message>
    <message>
        <source>Its traffic is %1. Large values are the usual cause: compare its busiest keys with its biggest.</source>
        <translation>Его трафик — %1. Обычная причина — большие значения: сравните его самые горячие ключи с самыми большими.</translation>
    </message>
    <message>
        <source>That load is spread over many slots, so moving some will help.</source>
        <translation>Эта нагрузка распределена по многим слотам, поэтому перенос части из них поможет.</translation>
    </message>
    <message>
        <source>One slot has too much of that load for any move to help.</source>
        <translation>На один слот приходится столько этой нагрузки, что никакой перенос не поможет.</translation>
    </message>
    <message>
        <source>%1 uses far more CPU time than the other primaries</source>
        <translation>%1 тратит намного больше процессорного времени, чем другие мастера</translation>
    </message>
    <message>
        <source>%1 has far more traffic than the other primaries</source>
        <translation>У %1 намного больше трафика, чем у других мастеров</translation>
    </message>
    <message>
        <source>%1 makes %2 of the load</source>
        <translation>%1 создаёт %2 нагрузки</translation>
    </message>
    <message>
        <source>%1 makes %2 of the traffic of %3</source>
        <translation>%1 создаёт %2 трафика узла %3</translation>
    </message>
    <message>
        <source>%1 has more than its share of traffic or CPU time. If this key’s value is large, that is why.</source>
        <translation>На %1 приходится непропорционально много трафика или процессорного времени. Если значение этого ключа большое, причина в нём.</translation>
    </message>
    <message>
        <source>A node runs nothing else during a script. Moving slots only moves the wait: make the script do less at once.</source>
        <translation>Пока работает скрипт, узел не выполняет ничего другого. Перенос слотов лишь перенесёт ожидание: пусть скрипт делает меньше за раз.</translation>
    </message>
    <message>
        <source>A script uses keys that were not passed to it, so the script itself must be changed too.</source>
        <translation>Скрипт использует ключи, которые ему не передавали, поэтому изменить придётся и сам скрипт.</translation>
    </message>
    <message>
        <source>The braces in %1 are empty or never closed, so they make no hash tag.</source>
        <translation>Скобки в %1 пусты или не закрыты, поэтому не образуют хеш-тега.</translation>
    </message>
    <message>
        <source>Suggested tags</source>
        <translation>Предлагаемые теги</translation>
    </message>
    <message>
        <source>The current pattern</source>
        <translation>Текущий шаблон</translation>
    </message>
    <message>
        <source>The new pattern</source>
        <translation>Новый шаблон</translation>
    </message>
    <message>
        <source>If sent key by key</source>
        <translation>Если отправлять по одному ключу</translation>
    </message>
    <message>
        <source>Choose MONITOR beside Listen, and listen while clients send requests.</source>
        <translation>Выберите MONITOR рядом с кнопкой «Слушать» и запустите прослушивание, пока клиенты отправляют запросы.</translation>
    </message>
    <message>
        <source>Find the cheapest cluster that fits, and when it is needed</source>
        <translation>Найти самый дешёвый подходящий кластер и срок, к которому он нужен</translation>
    </message>
    <message>
        <source>Past figures: CSV, Prometheus JSON, snapshots or a recording; may be repeated</source>
        <translation>Прошлые показатели: CSV, JSON Prometheus, снимки или запись; можно повторять</translation>
    </message>
    <message>
        <source>The history’s nodes include the replicas</source>
        <translation>В истории учтены и реплики</translation>
    </message>
    <message>
        <source>A CSV of machines, with their RAM and prices</source>
        <translation>CSV со списком машин, их ОЗУ и ценами</translation>
    </message>
    <message>
        <source>A busy month of each year: Nov=3 is three times the requests in November</source>
        <translation>Пиковый месяц каждого года: Nov=3 — втрое больше запросов в ноябре</translation>
    </message>
    <message>
        <source>Plan a cluster that does not exist yet, for these keys</source>
        <translation>Спланировать для этих ключей кластер, которого ещё нет</translation>
    </message>
    <message>
        <source>Plan for another engine</source>
        <translation>Планировать для другого движка</translation>
    </message>
    <message>
        <source>The date to plan for, such as 2028-06</source>
        <translation>Дата, на которую строится план, например 2028-06</translation>
    </message>
    <message>
        <source>--mask and --compare work on a survey, and not on a scenario or a history.</source>
        <translation>--mask и --compare работают с анализом, а не со сценарием или историей.</translation>
    </message>
    <message>
        <source>Give a cluster, a snapshot, a scenario, or --history.</source>
        <translation>Укажите кластер, снимок, сценарий или --history.</translation>
    </message>
    <message>
        <source>%1: give a size from 1 MiB to 1 GiB.</source>
        <translation>%1: укажите размер от 1 МиБ до 1 ГиБ.</translation>
    </message>
    <message>
        <source>a topology may have %1 and 16 MiB at most.</source>
        <translation>предел для топологии — %1 и 16 МиБ.</translation>
    </message>
    <message>
        <source>%1: not a history. Give a CSV file with a column of dates and columns of figures, the JSON of a Prometheus range query, snapshots or a recording.</source>
        <translation>%1: это не история. Нужен файл CSV со столбцом дат и столбцами чисел, JSON диапазонного запроса Prometheus, снимки или запись.</translation>
    </message>
    <message>
        <source>%1: larger than the 4 GiB that a history may have. Export it with a longer step.</source>
        <translation>%1: больше 4 ГиБ, допустимых для истории. Экспортируйте её с более крупным шагом.</translation>
    </message>
    <message>
        <source>the date “%1” could have the day or the month first, and no row settles which. Write the dates as 2026-03-31.</source>
        <translation>в дате «%1» первым может стоять и день, и месяц, и ни одна строка этого не проясняет. Запишите даты в виде 2026-03-31.</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the day and the month in different orders. Write the dates as 2026-03-31.</source>
        <translation>в «%1» и «%2» день и месяц стоят в разном порядке. Запишите даты в виде 2026-03-31.</translation>
    </message>
    <message>
        <source>“%1” is not a date or a time.</source>
        <translation>«%1» — не дата и не время.</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a figure such as 1500, 1.5 GiB or 12K ops/s.</source>
        <translation>«%1» в столбце «%2» — не число вида 1500, 1.5 GiB или 12K ops/s.</translation>
    </message>
    <message>
        <source>“%1” could have three decimals or be in thousands. Save the figures without marks for thousands, and with another number of decimals.</source>
        <translation>в «%1» может быть и три знака после запятой, и разделитель тысяч. Сохраните числа без разделителей тысяч и с другим числом знаков после запятой.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short at byte %1.</source>
        <translation>JSON повреждён или обрывается на байте %1.</translation>
    </message>
    <message>
        <source>Prometheus refused the query: %1</source>
        <translation>Prometheus отклонил запрос: %1</translation>
    </message>
    <message>
        <source>the result of an instant query, which has no history. Use /api/v1/query_range.</source>
        <translation>это результат мгновенного запроса, в нём нет истории. Используйте /api/v1/query_range.</translation>
    </message>
    <message>
        <source>the query found no series. Check its metric’s name and its times.</source>
        <translation>запрос не нашёл ни одного ряда. Проверьте имя метрики и интервал времени.</translation>
    </message>
    <message>
        <source>%1: this snapshot lacks a part of the cluster, so it would look like a fall in the history. Leave it out.</source>
        <translation>%1: в этом снимке нет части кластера, и в истории он выглядел бы как спад. Исключите его.</translation>
    </message>
    <message>
        <source>more than the %1 series that a history may have.</source>
        <translation>рядов больше, чем допустимо для истории (%1).</translation>
    </message>
    <message>
        <source>more than the %1 figures that a history may have. Export it with a longer step.</source>
        <translation>чисел больше, чем допустимо для истории (%1). Экспортируйте её с более крупным шагом.</translation>
    </message>
    <message>
        <source>%1: the figures of “%2” are too small to be bytes of memory. Put their unit in the title, as in “memory (GiB)”.</source>
        <translation>%1: числа в «%2» слишком малы для байтов памяти. Укажите единицу в заголовке, например «память (ГиБ)».</translation>
    </message>
    <message>
        <source>%1: nothing says what the figures of “%2” measure. Put “memory (GiB)”, “keys” or “requests” in their title, or in the file’s name.</source>
        <translation>%1: непонятно, что измеряют числа в «%2». Добавьте «memory (GiB)», «keys» или «requests» в их заголовок или в имя файла.</translation>
    </message>
    <message>
        <source>%1: “%2” has different figures for the same time. Add a column “node”, or save the times with all their digits.</source>
        <translation>%1: в «%2» разные числа для одного и того же времени. Добавьте столбец «node» или сохраните время со всеми цифрами.</translation>
    </message>
    <message>
        <source>%1: no figures of a primary’s memory, keys, requests or network.</source>
        <translation>%1: нет данных о памяти, ключах, запросах или сети мастеров.</translation>
    </message>
    <message>
        <source>%1: no figures of memory, keys, requests a second or bytes a second, but only %2.</source>
        <translation>%1: нет данных о памяти, ключах, запросах в секунду или байтах в секунду, есть только %2.</translation>
    </message>
    <message>
        <source>longer than the 1 MiB that a line may have.</source>
        <translation>длина строки превышает допустимый 1 МиБ.</translation>
    </message>
    <message>
        <source>the machine’s RAM is missing.</source>
        <translation>не указано ОЗУ машины.</translation>
    </message>
    <message>
        <source>the machine’s name is missing.</source>
        <translation>не указано имя машины.</translation>
    </message>
    <message>
        <source>“%1” is not a figure above zero, such as 16 GiB, 10 Gbit/s or 80,000.</source>
        <translation>«%1» — не положительное число вида 16 GiB, 10 Gbit/s или 80000.</translation>
    </message>
    <message>
        <source>the RAM “%1” needs the right unit. Write it as 16 GiB, or call the column “RAM (GiB)” or “RAM (MiB)”.</source>
        <translation>для ОЗУ «%1» нужна верная единица. Напишите 16 GiB или назовите столбец «RAM (GiB)» либо «RAM (MiB)».</translation>
    </message>
    <message>
        <source>“%1” is not a price such as $120 or 0.25 EUR/hour.</source>
        <translation>«%1» — не цена вида $120 или 0.25 EUR/hour.</translation>
    </message>
    <message>
        <source>the price “%1” is too low for a month. Call the column “price per hour” or “price per month”.</source>
        <translation>цена «%1» слишком мала для месяца. Назовите столбец «цена в час» или «цена в месяц».</translation>
    </message>
    <message>
        <source>the network speed “%1” needs a unit, such as Gbit/s.</source>
        <translation>для скорости сети «%1» нужна единица, например Gbit/s.</translation>
    </message>
    <message>
        <source>prices are in both %1 and %2. Give them all in one currency.</source>
        <translation>цены указаны и в %1, и в %2. Укажите все в одной валюте.</translation>
    </message>
    <message>
        <source>“%1” is listed twice, with different figures. Give each row a name of its own.</source>
        <translation>«%1» встречается дважды с разными числами. Дайте каждой строке своё имя.</translation>
    </message>
    <message>
        <source>more than the %1 machines that a list may have.</source>
        <translation>машин больше, чем допустимо для списка (%1).</translation>
    </message>
    <message>
        <source>%1: not a list of machines. Give a header such as name,RAM (GiB),price per month and then a row for each machine.</source>
        <translation>%1: это не список машин. Нужен заголовок вида name,RAM (GiB),price per month и по строке на каждую машину.</translation>
    </message>
    <message>
        <source>The list of machines</source>
        <translation>Список машин</translation>
    </message>
    <message>
        <source>has a name of more than 8 MiB at byte %1. Copy the file again, or rename the key if it is real.</source>
        <translation>имя длиннее 8 МиБ на байте %1. Скопируйте файл заново или переименуйте ключ, если он действительно такой.</translation>
    </message>
    <message>
        <source>%1: a history of times and figures, and not a list of keys. Give it to slotlab forecast --history. If they are keys, add the header key,bytes.</source>
        <translation>%1: это история (моменты времени и числа), а не список ключей. Передайте её в slotlab forecast --history. Если это всё же ключи, добавьте заголовок key,bytes.</translation>
    </message>
    <message>
        <source>%1: larger than the 1 MiB that a lesson may have.</source>
        <translation>%1: размер урока превышает допустимый 1 МиБ.</translation>
    </message>
    <message>
        <source>a lesson begins with the line “slotlab lesson 2”</source>
        <translation>урок должен начинаться строкой «slotlab lesson 2»</translation>
    </message>
    <message>
        <source>%1: larger than the 16 MiB that a file of the format “%2” may have.</source>
        <translation>%1: размер превышает 16 МиБ, допустимые для формата «%2».</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1500, 1.5M, 5% or 16 GiB</source>
        <translation>«%1» — не число вида 1500, 1.5M, 5% или 16 GiB</translation>
    </message>
    <message>
        <source>the password command did not end within 30 s, or printed more than 64 KiB</source>
        <translation>команда получения пароля не завершилась за 30 с или вывела больше 64 КиБ</translation>
    </message>
    <message>
        <source>it has reached the limit of 1 GiB</source>
        <translation>достигнут предел в 1 ГиБ</translation>
    </message>
    <message>
        <source>These are added up as the history’s nodes: %1.</source>
        <translation>В истории суммируются данные этих узлов: %1.</translation>
    </message>
    <message>
        <source>Replicas are left out of the history’s sums: %1.</source>
        <translation>Реплики не входят в суммы истории: %1.</translation>
    </message>
    <message>
        <source>These figures of the history are not used: %1.</source>
        <translation>Эти данные истории не используются: %1.</translation>
    </message>
    <message>
        <source>Times at which some nodes have no figure are left out of the history: %1.</source>
        <translation>Моменты, когда у части узлов нет данных, исключены из истории: %1.</translation>
    </message>
    <message>
        <source>The figures in %1 have no name or unit, so they are read as bytes of memory.</source>
        <translation>У чисел в %1 нет ни названия, ни единицы, поэтому они прочитаны как байты памяти.</translation>
    </message>
    <message>
        <source>The history’s figures have no name, so what they measure is taken from “%1”.</source>
        <translation>У чисел в истории нет названия, поэтому измеряемая величина определена по «%1».</translation>
    </message>
    <message>
        <source>%1 and %2 give different figures for the same times, so they are added up as different nodes.</source>
        <translation>%1 и %2 дают разные числа для одного времени, поэтому суммируются как разные узлы.</translation>
    </message>
    <message>
        <source>The snapshots do not have the nodes’ memory, so the history is of the sizes of their keys.</source>
        <translation>В снимках нет данных о памяти узлов, поэтому история построена по размерам их ключей.</translation>
    </message>
    <message>
        <source>Too short a span to give a trend: the two surveys are %1 days apart. Compare surveys that are a week or more apart, so that daily and weekly waves are not read as growth.</source>
        <translation>Срок слишком мал для тренда: между двумя анализами %1 дн. Сравнивайте анализы с разницей в неделю или больше, чтобы суточные и недельные колебания не были приняты за рост.</translation>
    </message>
    <message>
        <source>Some families changed too fast to project, and are taken to double or halve each month: %1. Enter the growth that you expect for them.</source>
        <translation>Некоторые семейства менялись слишком быстро для прогноза, и считается, что за месяц они растут или убывают вдвое: %1. Укажите для них ожидаемый рост.</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 КиБ</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 МиБ</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 ГиБ</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1 ТиБ</translation>
    </message>
    <message>
        <source>an expiry must be above zero, and at most 100 years</source>
        <translation>TTL должен быть больше нуля и не больше 100 лет</translation>
    </message>
    <message>
        <source>“%1” is not an expiry such as 90s, 15m, 12h or 30d</source>
        <translation>«%1» — не TTL вида 90s, 15m, 12h или 30d</translation>
    </message>
    <message>
        <source>expected true, false, or a share of the keys such as &quot;80%&quot;</source>
        <translation>ожидается true, false или доля ключей, например &quot;80%&quot;</translation>
    </message>
    <message>
        <source>%1, planned</source>
        <extracomment>%1 is an expiry such as 30d, which the keys do not have yet.</extracomment>
        <translation>%1, в планах</translation>
    </message>
    <message>
        <source>%1 of keys</source>
        <translation>%1 ключей</translation>
    </message>
    <message>
        <source>never</source>
        <translation>никогда</translation>
    </message>
    <message>
        <source>%1: its requests a second (%2) are fewer than its new keys a second (%3).</source>
        <translation>%1: запросов в секунду (%2) меньше, чем новых ключей в секунду (%3).</translation>
    </message>
    <message>
        <source>%1 has a write rate but no keys, so it is left out. Enter today’s key count.</source>
        <translation>У %1 есть темп записи, но нет ключей, поэтому семейство не учтено. Укажите текущее число ключей.</translation>
    </message>
    <message>
        <source>%1: its longest element (%2) is shorter than the mean of its elements (%3).</source>
        <translation>%1: самый длинный элемент (%2) короче среднего (%3).</translation>
    </message>
    <message>
        <source>%1: its longest element (%2) is longer than all its elements together (%3).</source>
        <translation>%1: самый длинный элемент (%2) длиннее всех элементов вместе (%3).</translation>
    </message>
    <message>
        <source>%1: a number of more than 19 digits is stored as text, and not as an integer.</source>
        <translation>%1: число длиннее 19 цифр хранится как текст, а не как целое.</translation>
    </message>
    <message>
        <source>%1: its key length (%2) is shorter than its pattern.</source>
        <translation>%1: длина ключа (%2) меньше длины шаблона.</translation>
    </message>
    <message>
        <source>%1: it has more tags (%2) than keys (%3).</source>
        <translation>%1: тегов (%2) больше, чем ключей (%3).</translation>
    </message>
    <message>
        <source>%1: its growth is taken as its write rate. Without growth, no saving is counted.</source>
        <translation>%1: темпом записи считается рост семейства. Без роста экономия не учитывается.</translation>
    </message>
    <message>
        <source>%1: new keys without an expiry are never deleted.</source>
        <translation>%1: новые ключи без TTL никогда не удаляются.</translation>
    </message>
    <message>
        <source>%1: its keys are spread by this pattern, and not as they were surveyed.</source>
        <translation>%1: ключи распределены по этому шаблону, а не так, как показал анализ.</translation>
    </message>
    <message>
        <source>%1: the sizes that you entered replace the measured size.</source>
        <translation>%1: введённые размеры заменяют измеренный.</translation>
    </message>
    <message>
        <source>%1: its size was measured on %2, and is scaled to %3 by the memory model.</source>
        <translation>%1: размер измерен на %2 и пересчитан для %3 по модели памяти.</translation>
    </message>
    <message>
        <source>After a rebalance, %1.</source>
        <translation>После балансировки: %1.</translation>
    </message>
    <message>
        <source>In %1, %2 is past another limit: %3.</source>
        <translation>%1: %2 выходит за другой предел — %3.</translation>
    </message>
    <message>
        <source>A rebalance today moves ≈ %1, in ≈ %2</source>
        <translation>Балансировка сейчас перенесёт ≈ %1 за ≈ %2</translation>
    </message>
    <message>
        <source>Nothing needs to move today</source>
        <translation>Сейчас переносить ничего не нужно</translation>
    </message>
    <message>
        <source>Two figures contradict each other</source>
        <translation>Два числа противоречат друг другу</translation>
    </message>
    <message>
        <source>One lost node can stop a cluster of %1</source>
        <translation>Потеря одного узла может остановить кластер (%1)</translation>
    </message>
    <message>
        <source>One lost host can stop a cluster of %1</source>
        <translation>Потеря одного хоста может остановить кластер (%1)</translation>
    </message>
    <message>
        <source>One lost zone can stop a cluster of %1</source>
        <translation>Потеря одной зоны может остановить кластер (%1)</translation>
    </message>
    <message>
        <source>The low and the high case have half and one and a half times the growth.</source>
        <translation>В нижней оценке рост вдвое меньше, в верхней — в полтора раза больше.</translation>
    </message>
    <message>
        <source>Requests grow as the keys do.</source>
        <translation>Число запросов растёт так же, как число ключей.</translation>
    </message>
    <message>
        <source>A history says nothing of slots, so the load is taken to be even.</source>
        <translation>В истории нет данных о слотах, поэтому нагрузка считается равномерной.</translation>
    </message>
    <message>
        <source>The history is taken to have only primaries. If it has replicas too, the answer is too large.</source>
        <translation>Считается, что в истории только мастера. Если в ней есть и реплики, ответ завышен.</translation>
    </message>
    <message>
        <source>No month of the year has a peak.</source>
        <translation>Пиковых месяцев в году нет.</translation>
    </message>
    <message>
        <source>Each year, peaks multiply the load: %1.</source>
        <translation>Ежегодные пики увеличивают нагрузку: %1.</translation>
    </message>
    <message>
        <source>This is a model of %1, from %2 on, with the slots rebalanced as the keys grow.</source>
        <translation>Это модель для %1 с начальной датой %2; по мере роста числа ключей выполняется балансировка слотов.</translation>
    </message>
    <message>
        <source>The requests are those of the moment of the survey.</source>
        <translation>Запросы взяты на момент анализа.</translation>
    </message>
    <message>
        <source>Today’s primaries have no replicas. Each gets one, so that the cluster survives a failure.</source>
        <translation>Сейчас у мастеров нет реплик. Каждому добавлена одна, чтобы кластер пережил отказ.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a setting and its value</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Whole ranges of slots have no keys, so a shard is missing and the answer would be too small. Give a file for every shard.</source>
        <translation>В целых диапазонах слотов нет ключей: не хватает шарда, и ответ был бы занижен. Укажите файл для каждого шарда.</translation>
    </message>
    <message>
        <source>The keys of some primaries were not read, so the answer would be too small. Survey every shard.</source>
        <translation>Ключи некоторых мастеров не прочитаны, и ответ был бы занижен. Проанализируйте все шарды.</translation>
    </message>
    <message>
        <source>There are no keys to forecast from. Survey a cluster that has keys, give a history, or describe the keys.</source>
        <translation>Для прогноза нет ключей. Проанализируйте кластер с ключами, укажите историю или опишите ключи.</translation>
    </message>
    <message>
        <source>What to have in each quarter</source>
        <translation>Что нужно в каждом квартале</translation>
    </message>
    <message>
        <source>Nodes, low case</source>
        <translation>Узлы, мин.</translation>
    </message>
    <message>
        <source>Nodes, high case</source>
        <translation>Узлы, макс.</translation>
    </message>
    <message>
        <source>Cost of the quarter</source>
        <translation>Расходы за квартал</translation>
    </message>
    <message>
        <source>Cost, low case</source>
        <translation>Расходы, мин.</translation>
    </message>
    <message>
        <source>Cost, high case</source>
        <translation>Расходы, макс.</translation>
    </message>
    <message>
        <source>The machines, cheapest cluster first</source>
        <translation>Машины, от самого дешёвого кластера</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>ОЗУ</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Cost a month</source>
        <translation>В месяц</translation>
    </message>
    <message>
        <source>The RAM of one machine</source>
        <translation>ОЗУ одной машины</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Keys and the server</source>
        <translation>Ключи и сервер</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Форки</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>Фрагментация</translation>
    </message>
    <message>
        <source>Replication buffers</source>
        <translation>Буферы репликации</translation>
    </message>
    <message>
        <source>The system</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>The whole machine</source>
        <translation>Вся машина</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>Исходные числа</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Nodes needed</source>
        <translation>Нужно узлов</translation>
    </message>
    <message>
        <source>Primaries needed</source>
        <translation>Нужно мастеров</translation>
    </message>
    <message>
        <source>RAM per node</source>
        <translation>ОЗУ на узел</translation>
    </message>
    <message>
        <source>Cost until then</source>
        <translation>Расходы до этой даты</translation>
    </message>
    <message>
        <source>Survives any zone</source>
        <translation>Переживёт отказ зоны</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>зона %1</translation>
    </message>
    <message>
        <source>The worst losses</source>
        <translation>Худшие отказы</translation>
    </message>
    <message>
        <source>That is %1 and their replicas.</source>
        <translation>Это %1 и их реплики.</translation>
    </message>
    <message>
        <source>That is %1 without replicas.</source>
        <translation>Это %1 без реплик.</translation>
    </message>
    <message>
        <source>Each node has a maxmemory of %1, which takes %2 of RAM.</source>
        <translation>У каждого узла maxmemory равен %1, для чего нужно %2 ОЗУ.</translation>
    </message>
    <message>
        <source>Each node gets a machine “%1”, with %2 of RAM and a maxmemory of %3.</source>
        <translation>Каждому узлу — машина «%1» с %2 ОЗУ и maxmemory %3.</translation>
    </message>
    <message>
        <source>In the high case, no number of these machines is enough.</source>
        <translation>По верхней оценке не хватит никакого числа таких машин.</translation>
    </message>
    <message>
        <source>A cluster of %1 is needed from the start.</source>
        <translation>Весь кластер (%1) нужен с самого начала.</translation>
    </message>
    <message>
        <source>Start with a cluster of %1, and add the next nodes in %2.</source>
        <translation>Начните с меньшего кластера (%1). Срок добавления следующих узлов — %2.</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 lasts until then as it is.</source>
        <translation>Текущего кластера (%1) хватит до этой даты без изменений.</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 is past a limit already: %2 on %3.</source>
        <translation>Текущий кластер (%1) уже вышел за предел: %2 на %3.</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 lasts until %2, when it reaches a limit: %3 on %4.</source>
        <translation>Текущий кластер (%1) достигнет предела (%3 на %4). Срок — %2.</translation>
    </message>
    <message>
        <source>%1, in slot %2, takes ≈ %3 in %4.</source>
        <translation>%1 в слоте %2 потребует ≈ %3 (%4).</translation>
    </message>
    <message>
        <source>Slot %1 takes ≈ %2 in %3.</source>
        <translation>Слот %1 потребует ≈ %2 (%3).</translation>
    </message>
    <message>
        <source>Use a tag with more values, split the key, or give that node a maxmemory of ≈ %1.</source>
        <translation>Используйте тег, у которого больше значений, разбейте ключ или задайте этому узлу maxmemory ≈ %1.</translation>
    </message>
    <message>
        <source>Use a tag with more values, cache the key in the clients, or read it from replicas.</source>
        <translation>Используйте тег, у которого больше значений, кешируйте ключ на клиентах или читайте его с реплик.</translation>
    </message>
    <message>
        <source>The nodes are too small: even %1 would pass their limit of %2.</source>
        <translation>Узлы слишком малы: даже %1 превысили бы свой предел в %2.</translation>
    </message>
    <message>
        <source>≈ %1 in %2 would take ≈ %3 of %4 each, and a cluster can have about %5. Use larger nodes, or several clusters.</source>
        <translation>Для ≈ %1 (%2) понадобится ≈ %3 по %4, а предел для кластера — около %5. Возьмите узлы крупнее или несколько кластеров.</translation>
    </message>
    <message>
        <source>Without replicas, no size survives the loss of a node.</source>
        <translation>Без реплик кластер не переживёт потерю узла ни при каком размере.</translation>
    </message>
    <message>
        <source>With fewer than three zones, no size survives the loss of one.</source>
        <translation>Если зон меньше трёх, кластер не переживёт потерю одной из них ни при каком размере.</translation>
    </message>
    <message>
        <source>With fewer than three hosts, no size survives the loss of one.</source>
        <translation>Если хостов меньше трёх, кластер не переживёт потерю одного из них ни при каком размере.</translation>
    </message>
    <message>
        <source>The memory per node is a guess. Give yours, or list your machines.</source>
        <translation>Объём памяти на узел — допущение. Укажите свой или перечислите свои машины.</translation>
    </message>
    <message>
        <source>The machines and their prices are an invented example.</source>
        <translation>Машины и цены — условный пример.</translation>
    </message>
    <message>
        <source>%1 by %2, for %3 a month</source>
        <translation>%1 на %2, %3 в месяц</translation>
    </message>
    <message>
        <source>memory</source>
        <comment>a limit</comment>
        <translation>память</translation>
    </message>
    <message>
        <source>requests</source>
        <comment>a limit</comment>
        <translation>запросы</translation>
    </message>
    <message>
        <source>network</source>
        <comment>a limit</comment>
        <translation>сеть</translation>
    </message>
    <message>
        <source>failures</source>
        <comment>a limit</comment>
        <translation>отказы</translation>
    </message>
    <message>
        <source>The survey counted no keys. It needs a running cluster or its RDB files.</source>
        <translation>При анализе ключи не подсчитаны. Для этого нужен работающий кластер или его файлы RDB.</translation>
    </message>
    <message>
        <source>The survey measured no keys. It needs a running cluster or its RDB files.</source>
        <translation>При анализе размеры ключей не измерены. Для этого нужен работающий кластер или его файлы RDB.</translation>
    </message>
    <message>
        <source>No requests were counted by slot. Listen to the traffic with MONITOR, on the Keys page.</source>
        <translation>Запросы по слотам не подсчитаны. Послушайте трафик через MONITOR на странице «Ключи».</translation>
    </message>
    <message>
        <source>Valkey 8 and Redis 8.2 count this by slot, with cluster-slot-stats-enabled yes. Then listen to the traffic on the Keys page.</source>
        <translation>Valkey 8 и Redis 8.2 считают это по слотам при cluster-slot-stats-enabled yes. Затем послушайте трафик на странице «Ключи».</translation>
    </message>
    <message>
        <source>Nothing to move: the imbalance %1 is %2</source>
        <translation>Переносить нечего: перекос %1 равен %2</translation>
    </message>
    <message>
        <source>Moving %1 empties %2, and leaves the imbalance %3 at %4</source>
        <translation>К переносу %1: освобождаются %2, а перекос %3 составит %4</translation>
    </message>
    <message>
        <source>Moving %1 takes the imbalance %2 from %3 to %4</source>
        <translation>К переносу %1: перекос %2 изменится с %3 до %4</translation>
    </message>
    <message>
        <source>That is %1 with %2, and takes ≈ %3.</source>
        <translation>Это %1 и %2, перенос займёт ≈ %3.</translation>
    </message>
    <message>
        <source>Imbalance is the fullest primary’s load divided by its fair share, so 1 is even.</source>
        <translation>Перекос — это нагрузка самого заполненного мастера, делённая на его норму; 1 означает «поровну».</translation>
    </message>
    <message>
        <source>Load today</source>
        <translation>Нагрузка сейчас</translation>
    </message>
    <message>
        <source>Load after</source>
        <translation>Нагрузка после</translation>
    </message>
    <message>
        <source>%1: larger than the 1 GiB that a recording may have.</source>
        <translation>%1: размер записи сеанса превышает допустимый 1 ГиБ.</translation>
    </message>
    <message>
        <source>“%1” is not a peak such as Nov=3, which is three times the requests in November</source>
        <translation>«%1» — не пик вида Nov=3, то есть втрое больше запросов в ноябре</translation>
    </message>
    <message>
        <source>a peak multiplies the load by 1 to %1</source>
        <translation>пик умножает нагрузку на число от 1 до %1</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>Новый кластер</translation>
    </message>
    <message>
        <source>%1: the history has no memory, keys or requests that are above zero.</source>
        <translation>%1: в истории нет ненулевых данных о памяти, ключах или запросах.</translation>
    </message>
    <message>
        <source>%1: the history has no memory figures. Add them, or give a cluster or a snapshot too.</source>
        <translation>%1: в истории нет данных о памяти. Добавьте их или укажите ещё кластер либо снимок.</translation>
    </message>
    <message>
        <source>The sizes are a guess</source>
        <translation>Размеры — лишь допущение</translation>
    </message>
    <message>
        <source>The growth is not measured</source>
        <translation>Рост не измерен</translation>
    </message>
    <message>
        <source>Plan until</source>
        <translation>План до</translation>
    </message>
    <message>
        <source>How many months to look ahead</source>
        <translation>На сколько месяцев вперёд строить прогноз</translation>
    </message>
    <message>
        <source>Growth a month</source>
        <translation>Рост в месяц</translation>
    </message>
    <message>
        <source>It compounds, on top of the history and of each key family’s own growth</source>
        <translation>Начисляется как сложный процент, сверх роста по истории и собственного роста каждого семейства ключей</translation>
    </message>
    <message>
        <source>The maxmemory of a node, such as 16GB. Its machine needs more RAM than this</source>
        <translation>maxmemory узла, например 16GB. Его машине нужно больше ОЗУ</translation>
    </message>
    <message>
        <source>The part of maxmemory to keep free, so that there is time to add nodes</source>
        <translation>Доля maxmemory, которая остаётся свободной, чтобы успеть добавить узлы</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Реплики</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
    <message>
        <source>The zones that the nodes are spread over. The cluster must survive the loss of one</source>
        <translation>Зоны, по которым разнесены узлы. Кластер должен пережить потерю одной</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>не учтены</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Хосты</translation>
    </message>
    <message>
        <source>The hosts that the nodes share, counting those in use. The cluster must survive the loss of one</source>
        <translation>Хосты, на которых размещаются узлы, включая уже используемые. Кластер должен пережить потерю одного</translation>
    </message>
    <message>
        <source>one per node</source>
        <translation>по одному</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Запросов в секунду</translation>
    </message>
    <message>
        <source>For the whole cluster, at the start. It replaces the sum of the key families’ requests</source>
        <translation>Для всего кластера на начало прогноза. Заменяет сумму запросов семейств ключей</translation>
    </message>
    <message>
        <source>by family</source>
        <translation>из семейств</translation>
    </message>
    <message>
        <source>The requests in the busiest hour of a week, as a multiple of the requests a second</source>
        <translation>Во сколько раз в самый загруженный час недели запросов в секунду больше, чем обычно</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>The part of the requests that write. Every replica repeats them</source>
        <translation>Доля запросов на запись. Каждая реплика их повторяет</translation>
    </message>
    <message>
        <source>Reads from replicas</source>
        <translation>Чтение с реплик</translation>
    </message>
    <message>
        <source>The part of the reads that clients send to replicas</source>
        <translation>Доля чтений, которые клиенты отправляют репликам</translation>
    </message>
    <message>
        <source>Requests per node</source>
        <translation>Запросов на узел</translation>
    </message>
    <message>
        <source>The most requests a second that one node should serve</source>
        <translation>Наибольшее число запросов в секунду для одного узла</translation>
    </message>
    <message>
        <source>Bytes per request</source>
        <translation>Байт на запрос</translation>
    </message>
    <message>
        <source>The mean size of a request and its reply together</source>
        <translation>Средний размер запроса вместе с ответом</translation>
    </message>
    <message>
        <source>Network, Gbit/s</source>
        <translation>Сеть, Гбит/с</translation>
    </message>
    <message>
        <source>The speed of a node’s link, of which the plan uses up to 70%</source>
        <translation>Скорость канала узла; план использует до 70%</translation>
    </message>
    <message>
        <source>RAM for forks</source>
        <translation>ОЗУ на форки</translation>
    </message>
    <message>
        <source>What a save or a full sync copies while writes go on, as a part of maxmemory</source>
        <translation>Память, которая копируется при сохранении или полной синхронизации, пока идёт запись, в долях maxmemory</translation>
    </message>
    <message>
        <source>RAM for fragmentation</source>
        <translation>ОЗУ на фрагментацию</translation>
    </message>
    <message>
        <source>What the allocator holds in partly used pages, as a part of maxmemory</source>
        <translation>Память, которую аллокатор держит в частично занятых страницах, в долях maxmemory</translation>
    </message>
    <message>
        <source>RAM for replication</source>
        <translation>ОЗУ на репликацию</translation>
    </message>
    <message>
        <source>The most that a primary buffers for a slow replica</source>
        <translation>Наибольший объём буфера мастера для медленной реплики</translation>
    </message>
    <message>
        <source>RAM for the system</source>
        <translation>ОЗУ на систему</translation>
    </message>
    <message>
        <source>What the operating system and other programs use on each machine</source>
        <translation>Память, которую на каждой машине занимают операционная система и другие программы</translation>
    </message>
    <message>
        <source>Price per node</source>
        <translation>Цена узла</translation>
    </message>
    <message>
        <source>For a month. It counts only if no machines are listed</source>
        <translation>За месяц. Учитывается, только если нет списка машин</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестна</translation>
    </message>
    <message>
        <source>Primaries today</source>
        <translation>Мастеров сегодня</translation>
    </message>
    <message>
        <source>How many primaries the cluster has now</source>
        <translation>Сколько мастеров в кластере сейчас</translation>
    </message>
    <message>
        <source>Extra growth</source>
        <translation>Доп. рост</translation>
    </message>
    <message>
        <source>assumed</source>
        <comment>a figure</comment>
        <translation>допущение</translation>
    </message>
    <message>
        <source>measured</source>
        <comment>a figure</comment>
        <translation>измерено</translation>
    </message>
    <message>
        <source>given</source>
        <comment>a figure</comment>
        <translation>задано</translation>
    </message>
    <message>
        <source>the date must lie within the ten years from %1</source>
        <translation>дата должна быть в пределах десяти лет от %1</translation>
    </message>
    <message>
        <source>%1: not a slotlab snapshot, or larger than the 64 MiB that one may have.</source>
        <translation>%1: это не снимок slotlab, либо он больше допустимых 64 МиБ.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 дн.</translation>
    </message>
    <message>
        <source>The history covers %1, which is too short a span to give a trend. Give at least %2 days.</source>
        <translation>История охватывает %1, и этого мало для тренда. Нужно не меньше %2 дней.</translation>
    </message>
    <message>
        <source>The history covers more than %1 years. Check how its dates are written.</source>
        <translation>История охватывает больше %1 лет. Проверьте, как записаны даты.</translation>
    </message>
    <message>
        <source>The history has too few points to give a trend. Give figures above zero for at least %1 different days.</source>
        <translation>В истории слишком мало точек для тренда. Минимальное число разных дней с ненулевыми данными — %1.</translation>
    </message>
    <message>
        <source>Without its gaps, zeros and outliers, the history is too short to give a trend.</source>
        <translation>Если исключить пропуски, нули и выбросы, история слишком коротка для тренда.</translation>
    </message>
    <message>
        <source>The history’s figures are too irregular to give a trend. Check that they are all of one cluster, and in one unit.</source>
        <translation>Разброс чисел в истории слишком велик для тренда. Проверьте, что все они относятся к одному кластеру и даны в одних единицах.</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translation>ожидается список из %1 чисел</translation>
    </message>
    <message>
        <source>expected a date such as 2026-03-31</source>
        <translation>ожидается дата вида 2026-03-31</translation>
    </message>
    <message>
        <source>The history of memory runs from %1 to %2, and ends at %3.</source>
        <translation>История памяти охватывает период с %1 по %2, последнее значение — %3.</translation>
    </message>
    <message>
        <source>The history of keys runs from %1 to %2, and ends at %3.</source>
        <translation>История ключей охватывает период с %1 по %2, последнее значение — %3.</translation>
    </message>
    <message>
        <source>The history of requests runs from %1 to %2, and ends at %3.</source>
        <translation>История запросов охватывает период с %1 по %2, последнее значение — %3.</translation>
    </message>
    <message>
        <source>The history of network traffic runs from %1 to %2, and ends at %3.</source>
        <translation>История сетевого трафика охватывает период с %1 по %2, последнее значение — %3.</translation>
    </message>
    <message>
        <source>It neither grows nor shrinks.</source>
        <translation>Ни роста, ни спада нет.</translation>
    </message>
    <message>
        <source>It grows by %1 a month, compounded.</source>
        <translation>Рост — %1 в месяц, экспоненциальный.</translation>
    </message>
    <message>
        <source>It shrinks by %1 a month, compounded.</source>
        <translation>Спад — %1 в месяц, экспоненциальный.</translation>
    </message>
    <message>
        <source>It grows by %1 a month, in a straight line.</source>
        <translation>Рост — %1 в месяц, линейный.</translation>
    </message>
    <message>
        <source>It shrinks by %1 a month, in a straight line.</source>
        <translation>Спад — %1 в месяц, линейный.</translation>
    </message>
    <message>
        <source>In a test on the last third of the history, a straight line was off by %1 and compound growth by %2.</source>
        <translation>При проверке на последней трети истории линейная модель ошиблась на %1, а экспоненциальная — на %2.</translation>
    </message>
    <message>
        <source>The busiest time of the week is %1 above the trend.</source>
        <translation>В самое загруженное время недели значение на %1 выше тренда.</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>Стоимость</translation>
    </message>
    <message>
        <source>No prices were given.</source>
        <translation>Цены не указаны.</translation>
    </message>
    <message>
        <source>The date</source>
        <translation>Срок</translation>
    </message>
    <message>
        <source>The assumptions</source>
        <translation>Допущения</translation>
    </message>
    <message>
        <source>Time needed</source>
        <translation>Потребуется времени</translation>
    </message>
    <message>
        <source>Each atomic job forks its source, which pauses it and takes more memory. The list of moves gives the figures for each source.</source>
        <translation>Каждое задание атомарного переноса выполняет форк на источнике: тот приостанавливается и занимает дополнительную память. Цифры по каждому источнику — в списке переносов.</translation>
    </message>
    <message>
        <source>history</source>
        <translation>история</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>прогноз</translation>
    </message>
    <message>
        <source>high case</source>
        <translation>макс.</translation>
    </message>
    <message>
        <source>low case</source>
        <translation>мин.</translation>
    </message>
    <message>
        <source>The cost a month of each scenario</source>
        <translation>Расходы в месяц по сценариям</translation>
    </message>
    <message>
        <source>The nodes of each scenario</source>
        <translation>Число узлов по сценариям</translation>
    </message>
    <message>
        <source>%1: %2, ≈ %3, %4 of its memory</source>
        <translation>%1: %2, ≈ %3, %4 его памяти</translation>
    </message>
    <message>
        <source>%1: %2, %3, %4 of all</source>
        <translation>%1: %2, %3, %4 от общего</translation>
    </message>
    <message>
        <source>%1: %2, %3 of all</source>
        <translation>%1: %2, %3 от общего</translation>
    </message>
    <message>
        <source>Unchanged: %1 in %2</source>
        <translation>Как есть: %1 на %2</translation>
    </message>
    <message>
        <source>Changed: %1 in %2</source>
        <translation>По плану: %1 на %2</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Сейчас: %1</translation>
    </message>
    <message>
        <source>After the moves: %1</source>
        <translation>После переносов: %1</translation>
    </message>
    <message>
        <source>A bar is a primary’s load, and the mark is its fair share.</source>
        <translation>Полоса — нагрузка мастера, метка — его норма.</translation>
    </message>
    <message>
        <source>The dotted part moves away.</source>
        <translation>Часть, отмеченная точками, переносится.</translation>
    </message>
    <message>
        <source>What arrives has the colour of the primary that it comes from.</source>
        <translation>Перенесённое окрашено в цвет мастера, с которого оно пришло.</translation>
    </message>
    <message>
        <source>The quarter from</source>
        <translation>Начало квартала</translation>
    </message>
    <message>
        <source>Own growth</source>
        <translation>Свой рост</translation>
    </message>
    <message>
        <source>The history has no replicas in it.</source>
        <translation>В истории нет реплик.</translation>
    </message>
    <message>
        <source>Data then</source>
        <translation>Данных к этой дате</translation>
    </message>
    <message>
        <source>With slower growth it is %1 (the low case), and with faster growth %2 (the high case).</source>
        <translation>При более медленном росте — %1 (нижняя оценка), при более быстром — %2 (верхняя оценка).</translation>
    </message>
    <message>
        <source>%1 in %2, for %3 a month, and then %4</source>
        <translation>%1 на пик (%2) за %3 в месяц, затем %4</translation>
    </message>
    <message>
        <source>%1 in %2, and then %3</source>
        <translation>%1 на пик (%2), затем %3</translation>
    </message>
    <message>
        <source>Nothing to move. The imbalance %1 is %2, and no plan can bring it below %3.</source>
        <translation>Переносить нечего. Перекос %1 равен %2, достижимый минимум — %3.</translation>
    </message>
    <message>
        <source>To move: %1. The imbalance %2 goes from %3 to %4, and no plan can bring it below %5.</source>
        <translation>К переносу: %1. Перекос %2 изменится с %3 до %4, достижимый минимум — %5.</translation>
    </message>
    <message>
        <source>Today’s maxmemory</source>
        <translation>maxmemory сейчас</translation>
    </message>
    <message>
        <source>Run your program through faults on a lab, and time its stalls</source>
        <translation>Проверить вашу программу при сбоях на стенде и измерить её простои</translation>
    </message>
    <message>
        <source>A fault to cause; may be repeated. By default, all four</source>
        <translation>Какой сбой вызвать; можно повторять. По умолчанию все четыре</translation>
    </message>
    <message>
        <source>The longest stall that passes. By default, twice the node timeout and 6 s</source>
        <translation>Самый долгий допустимый простой. По умолчанию два таймаута узла и 6 с</translation>
    </message>
    <message>
        <source>Give the program and its arguments after two dashes. It finds the lab at SLOTLAB_HOST and SLOTLAB_PORT, and must run until it is ended.</source>
        <translation>Укажите программу и её аргументы после двух дефисов. Адрес стенда она найдёт в SLOTLAB_HOST и SLOTLAB_PORT. Она должна работать, пока её не завершат.</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>Перенаправления</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Passed: every client recovered, and none stalled for more than %1.</source>
        <translation>Пройдено: все клиенты восстановились, и ни один не простаивал дольше %1.</translation>
    </message>
    <message>
        <source>Failed: %1 never recovered.</source>
        <translation>Не пройдено: клиент %1 так и не восстановился.</translation>
    </message>
    <message>
        <source>Failed: %1 stalled for %2, and the limit is %3.</source>
        <translation>Не пройдено: клиент %1 простаивал %2, а предел — %3.</translation>
    </message>
    <message>
        <source>Give the program to run after two dashes: slotlab drill -- python3 app.py</source>
        <translation>Укажите программу после двух дефисов: slotlab drill -- python3 app.py</translation>
    </message>
    <message>
        <source>Each client’s longest stall in each fault</source>
        <translation>Самый долгий простой каждого клиента при каждом сбое</translation>
    </message>
    <message>
        <source>Delay its clients</source>
        <translation>Задержать его клиентов</translation>
    </message>
    <message>
        <source>Go silent to its clients</source>
        <translation>Не отвечать его клиентам</translation>
    </message>
    <message>
        <source>Reset its clients’ connections</source>
        <translation>Сбросить соединения его клиентов</translation>
    </message>
    <message>
        <source>Script across slots</source>
        <translation>Скрипт на два слота</translation>
    </message>
    <message>
        <source>A script runs as one step, on one node. May its two keys be in different slots?</source>
        <translation>Скрипт выполняется как один шаг, на одном узле. Могут ли два его ключа быть в разных слотах?</translation>
    </message>
    <message>
        <source>Script with a hidden key</source>
        <translation>Скрипт со скрытым ключом</translation>
    </message>
    <message>
        <source>This script declares only one of its two keys. Does that get round the rule?</source>
        <translation>Этот скрипт объявляет только один из двух ключей. Удастся ли так обойти правило?</translation>
    </message>
    <message>
        <source>PUBLISH and SPUBLISH</source>
        <translation>PUBLISH и SPUBLISH</translation>
    </message>
    <message>
        <source>Both send one message. How many nodes must hear of each?</source>
        <translation>Обе команды отправляют одно сообщение. Сколько узлов должны узнать о каждом?</translation>
    </message>
    <message>
        <source>It must keep sending requests to SLOTLAB_HOST:SLOTLAB_PORT until the drill ends it.</source>
        <translation>Она должна отправлять запросы на SLOTLAB_HOST:SLOTLAB_PORT до конца учений.</translation>
    </message>
    <message>
        <source>No request of the program was served within %1. It must connect to SLOTLAB_HOST:SLOTLAB_PORT as a cluster client, with no password.</source>
        <translation>За %1 не выполнен ни один запрос программы. Она должна подключиться к SLOTLAB_HOST:SLOTLAB_PORT как клиент кластера, без пароля.</translation>
    </message>
    <message>
        <source>a failover</source>
        <translation>переключения на реплику</translation>
    </message>
    <message>
        <source>%1 has too few slots for a reshard.</source>
        <translation>У %1 слишком мало слотов для решардинга.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>Не удалось запустить %1: %2</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation>Программа завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>The program was ended by a signal.</source>
        <translation>Программа завершена сигналом.</translation>
    </message>
    <message>
        <source>waits %1</source>
        <translation>ждёт %1</translation>
    </message>
    <message>
        <source>fails for %1</source>
        <translation>ошибки %1</translation>
    </message>
    <message>
        <source>cut off for %1</source>
        <translation>без связи %1</translation>
    </message>
    <message>
        <source>redirected for %1</source>
        <translation>перенаправления %1</translation>
    </message>
    <message>
        <source>stale map for %1</source>
        <translation>старая карта %1</translation>
    </message>
    <message>
        <source>%1 · failed: %2</source>
        <translation>%1 · ошибок: %2</translation>
    </message>
    <message>
        <source>No client has stalled, but some requests got an error.</source>
        <translation>Ни один клиент не простаивал, но некоторые запросы получили ошибку.</translation>
    </message>
    <message>
        <source>No client has stalled.</source>
        <translation>Ни один клиент не простаивал.</translation>
    </message>
    <message>
        <source>%1 waited %2 for the shard of %3.</source>
        <translation>Клиент %1 ждал шард узла %3 в течение %2.</translation>
    </message>
    <message>
        <source>%1 got errors for %2, first from %3.</source>
        <translation>Клиент %1 получал ошибки в течение %2, сначала от %3.</translation>
    </message>
    <message>
        <source>%1 lost its connection to %3, and was not served there for %2.</source>
        <translation>Клиент %1 потерял соединение с %3 и не обслуживался этим шардом %2.</translation>
    </message>
    <message>
        <source>outage: %1</source>
        <translation>простой: %1</translation>
    </message>
    <message>
        <source>no outage</source>
        <translation>без простоя</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>ошибок: %1</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>потеряно: %1</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>ответ получен</translation>
    </message>
    <message>
        <source>closed with no reply</source>
        <translation>закрыто без ответа</translation>
    </message>
    <message>
        <source>still waiting</source>
        <translation>ещё ждёт</translation>
    </message>
    <message>
        <source>requests: %1 · redirects: %2 · errors: %3</source>
        <translation>запросов: %1 · перенаправлений: %2 · ошибок: %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>whole seconds</comment>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>сбой</translation>
    </message>
    <message>
        <source>Some requests of %1 around %2. Values are not kept.</source>
        <translation>Некоторые запросы клиента %1 около %2. Значения не сохраняются.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Отправлен</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a node</comment>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Waited, ms</source>
        <translation>Ожидание, мс</translation>
    </message>
    <message>
        <source>The client sent nothing then that reached a node.</source>
        <translation>В это время ни один запрос клиента не дошёл до узла.</translation>
    </message>
    <message>
        <source>%1 kept a stale slot map</source>
        <translation>%1: устаревшая карта слотов</translation>
    </message>
    <message>
        <source>%1 has no timeout, or one that is too long</source>
        <translation>%1: таймаута нет, или он слишком долгий</translation>
    </message>
    <message>
        <source>While its requests failed, it tried again up to %1 times a second. Many such clients can overload the nodes that are left. Pause before each retry, longer each time, and by a random amount.</source>
        <translation>Пока запросы не проходили, клиент повторял попытки с частотой до %1 в секунду. Много таких клиентов могут перегрузить оставшиеся узлы. Делайте перед повтором паузу: каждый раз длиннее и со случайной добавкой.</translation>
    </message>
    <message>
        <source>%1 ignored ASK</source>
        <translation>%1 игнорирует ASK</translation>
    </message>
    <message>
        <source>%1 got CROSSSLOT</source>
        <translation>%1: ошибка CROSSSLOT</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1: нужна команда %2</translation>
    </message>
    <message>
        <source>lab-node leaves this command out. A lab on redis-server has it.</source>
        <translation>В lab-node этой команды нет. На стенде с redis-server она есть.</translation>
    </message>
    <message>
        <source>Your clients get no answer from %1. The other nodes do, so there will be no failover.</source>
        <translation>Ваши клиенты не получают ответов от %1. Другие узлы получают, поэтому переключения не будет.</translation>
    </message>
    <message>
        <source>%1’s traffic with your clients is %2 ms late, each way.</source>
        <translation>Обмен %1 с вашими клиентами задерживается на %2 мс в каждую сторону.</translation>
    </message>
    <message>
        <source>Restart on redis-server…</source>
        <translation>Перейти на redis-server…</translation>
    </message>
    <message>
        <source>unnamed client</source>
        <translation>без имени</translation>
    </message>
    <message>
        <source>clients of %1 delayed by %2</source>
        <translation>клиенты %1 задержаны на %2</translation>
    </message>
    <message>
        <source>%1 silent to clients</source>
        <translation>%1 не отвечает клиентам</translation>
    </message>
    <message>
        <source>connections to %1 reset</source>
        <translation>соединения с %1 сброшены</translation>
    </message>
    <message>
        <source>The script used a key that it had not declared, and another node owns it. What the script wrote before that stays written.</source>
        <translation>Скрипт обратился к необъявленному ключу, который принадлежит другому узлу. Всё, что скрипт записал до этого, остаётся записанным.</translation>
    </message>
    <message>
        <source>no stall</source>
        <translation>без простоя</translation>
    </message>
    <message>
        <source>The tag %1 puts all such keys in one slot. With many keys, that overloads one node.</source>
        <translation>Тег %1 помещает все такие ключи в один слот. Если ключей много, один узел будет перегружен.</translation>
    </message>
    <message>
        <source>PUBLISH goes to every other node. Messages between nodes: %1 (%2).</source>
        <translation>PUBLISH уходит на все остальные узлы. Сообщений между узлами: %1 (%2).</translation>
    </message>
    <message>
        <source>SPUBLISH stays in the channel’s shard. Messages between nodes: %1 (%2).</source>
        <translation>SPUBLISH остаётся в шарде канала. Сообщений между узлами: %1 (%2).</translation>
    </message>
    <message>
        <source>The program needs %1, which lab-node leaves out. Add --engine redis-server.</source>
        <translation>Программе нужна команда %1, которой нет в lab-node. Добавьте --engine redis-server.</translation>
    </message>
    <message>
        <source>no reply for %1</source>
        <translation>нет ответа %1</translation>
    </message>
    <message>
        <source>%1 ignored redirects to %3 for %2.</source>
        <translation>%1 не следовал перенаправлениям на %3 в течение %2.</translation>
    </message>
    <message>
        <source>%1 did not notice that its subscription was dead</source>
        <translation>%1 не заметил, что его подписка перестала работать</translation>
    </message>
    <message>
        <source>It listened to %1 for %2 while that node hung. Such a node closes no connection. Let the subscriber send PING every few seconds, and connect again if no reply comes.</source>
        <translation>Он ждал сообщений от зависшего узла %1 в течение %2. Такой узел не закрывает соединений. Подписчик должен отправлять PING каждые несколько секунд и подключаться заново, если ответа нет.</translation>
    </message>
    <message>
        <source>%1 does not answer clients</source>
        <translation>%1 не отвечает клиентам</translation>
    </message>
    <message>
        <source>Give a primary this weight: 2 is twice the load of 1; may be repeated</source>
        <translation>Задать мастеру вес: при весе 2 нагрузка вдвое больше, чем при 1; можно повторять</translation>
    </message>
    <message>
        <source>Limit each primary’s bytes to this multiple of the mean</source>
        <translation>Во сколько раз объём данных мастера может превышать средний</translation>
    </message>
    <message>
        <source>Find the keys, commands and clients that cause the load</source>
        <translation>Найти ключи, команды и клиентов, которые создают нагрузку</translation>
    </message>
    <message>
        <source>List the lessons, play one, or set and grade homework</source>
        <translation>Показать список уроков, воспроизвести урок, задать или проверить домашнее задание</translation>
    </message>
    <message>
        <source>List the lessons, the exercises and the incidents</source>
        <translation>Показать список уроков, упражнений и инцидентов</translation>
    </message>
    <message>
        <source>Write the students’ copy of a lesson, with no answers in it</source>
        <translation>Создать копию урока для студентов, без ответов</translation>
    </message>
    <message>
        <source>Grade the students’ results, each on a fresh lab</source>
        <translation>Проверить работы студентов, каждую на новом стенде</translation>
    </message>
    <message>
        <source>Save the lesson without its answers, as HTML or PDF</source>
        <translation>Сохранить урок без ответов в HTML или PDF</translation>
    </message>
    <message>
        <source>Save the lesson with its answers, as HTML or PDF</source>
        <translation>Сохранить урок с ответами в HTML или PDF</translation>
    </message>
    <message>
        <source>Where to write the students’ copy</source>
        <translation>Куда записать копию для студентов</translation>
    </message>
    <message>
        <source>The students’ result files, or a folder of them</source>
        <translation>Файлы с работами студентов или папка с ними</translation>
    </message>
    <message>
        <source>Save the grades as a table</source>
        <translation>Сохранить оценки в виде таблицы</translation>
    </message>
    <message>
        <source>The language to use, in place of the system’s</source>
        <translation>Язык, который использовать вместо системного</translation>
    </message>
    <message>
        <source>The longest time that the move may block a node’s clients</source>
        <translation>На какое наибольшее время перенос может задержать клиентов узла</translation>
    </message>
    <message>
        <source>Do not back up each value before it moves; useful over a slow link</source>
        <translation>Не делать резервную копию каждого значения перед переносом; полезно при медленной связи</translation>
    </message>
    <message>
        <source>Keep the journal of copied keys in this file</source>
        <translation>Вести журнал скопированных ключей в этом файле</translation>
    </message>
    <message>
        <source>Close half-moved slots, or fix another finding</source>
        <translation>Закрыть слоты, перенесённые не до конца, или исправить другую проблему</translation>
    </message>
    <message>
        <source>The journal of the “slotlab apply” that left the slots open</source>
        <translation>Журнал того запуска «slotlab apply», который оставил слоты открытыми</translation>
    </message>
    <message>
        <source>Make each node, or each one given, safe to restart, and wait while you restart it</source>
        <translation>Подготовить каждый узел (или каждый указанный) к безопасному перезапуску и дождаться, пока вы его перезапустите</translation>
    </message>
    <message>
        <source>Run this command at each login to get the password</source>
        <translation>Выполнять эту команду при каждом входе, чтобы получить пароль</translation>
    </message>
    <message>
        <source>Trust this certificate authority, in place of the system’s</source>
        <translation>Доверять этому центру сертификации вместо системных</translation>
    </message>
    <message>
        <source>The configuration file for ssh, in place of its default</source>
        <translation>Файл конфигурации ssh вместо стандартного</translation>
    </message>
    <message>
        <source>Reach an announced HOST or HOST:PORT at another address; may be repeated</source>
        <translation>Подключаться к объявленному HOST или HOST:PORT по другому адресу; можно повторять</translation>
    </message>
    <message>
        <source>If the source has no topology, spread its keys over this many primaries</source>
        <translation>Если в источнике нет топологии, распределить его ключи на столько мастеров</translation>
    </message>
    <message>
        <source>Failed: the program ended before the drill did.</source>
        <translation>Не пройдено: программа завершилась раньше, чем учения.</translation>
    </message>
    <message>
        <source>This lab is too large for slotlab to relay its cluster bus, so you cannot cause network faults or see the messages between nodes.</source>
        <translation>Этот стенд слишком велик, чтобы slotlab пропускал через себя его шину кластера, поэтому нельзя устраивать сбои сети и видеть сообщения между узлами.</translation>
    </message>
    <message>
        <source>What I did, and what happened:</source>
        <translation>Мои действия и что произошло:</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Имя: %1</translation>
    </message>
    <message>
        <source>☑ **Right:** %1</source>
        <translation>☑ **Верно:** %1</translation>
    </message>
    <message>
        <source>**For the teacher:** %1</source>
        <translation>**Преподавателю:** %1</translation>
    </message>
    <message>
        <source>%1 (answer key)</source>
        <translation>%1 (с ответами)</translation>
    </message>
    <message>
        <source>Saved %1, with no answers in it. Questions and tasks to grade: %2.</source>
        <translation>Файл %1 сохранён без ответов. Вопросов и заданий на оценку: %2.</translation>
    </message>
    <message>
        <source>%1: this folder has no file whose name ends in .slotresult.</source>
        <translation>%1: в этой папке нет файлов, имя которых оканчивается на .slotresult.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минуты</translation>
    </message>
    <message>
        <source>%1: this is not a topology, a list of keys, an RDB file or a slotlab file. If it is a spreadsheet, save it as CSV. If it is an archive, unpack it first.</source>
        <translation>%1: это не топология, не список ключей, не файл RDB и не файл slotlab. Если это электронная таблица, сохраните её в CSV. Если архив, сначала распакуйте его.</translation>
    </message>
    <message>
        <source>this is a folder. Give the files in it instead.</source>
        <translation>это папка. Укажите вместо неё файлы, которые в ней лежат.</translation>
    </message>
    <message>
        <source>The key %1 keeps changing on %2, so slotlab left the copy there as it is.</source>
        <translation>Ключ %1 постоянно меняется на %2, поэтому slotlab оставил его копию там как есть.</translation>
    </message>
    <message>
        <source>The source failed over, or lost the slot’s MIGRATING state, after %1 had moved (%2). Clients may have found these keys missing or old for a time, and deleting one then had no effect.</source>
        <translation>Источник был заменён репликой или потерял состояние MIGRATING у слота, когда часть данных уже была перенесена: %1 (%2). Какое-то время клиенты могли не находить эти ключи или видеть старые значения, а их удаление тогда не действовало.</translation>
    </message>
    <message>
        <source>%1 is now the primary of both the source and the target, so nothing was sent.</source>
        <translation>%1 теперь мастер и источника, и приёмника, поэтому ничего не отправлено.</translation>
    </message>
    <message>
        <source>The move to %1 cannot be undone: it runs %2, and %3 runs %4, which cannot restore keys from that version.</source>
        <translation>Перенос на %1 нельзя будет отменить: он работает на %2, а узел %3 — на %4 и не сможет восстановить ключи из той версии.</translation>
    </message>
    <message>
        <source>The move from %1 cannot be undone: it gives away all of its slots, and then becomes a replica of another shard, so a reverse plan will be refused.</source>
        <translation>Перенос с %1 нельзя будет отменить: он отдаёт все свои слоты и становится репликой другого шарда, поэтому план отката будет отклонён.</translation>
    </message>
    <message>
        <source>The function library %1 differs between %2 and %3, so FCALL would run different code on the moved keys. Load the same version on every primary.</source>
        <translation>Библиотека функций %1 различается на %2 и %3, поэтому FCALL выполнял бы для перенесённых ключей другой код. Загрузите одну и ту же версию на все мастера.</translation>
    </message>
    <message>
        <source>The nodes disagree: %1 still has a different view of the members or the slots.</source>
        <translation>Между узлами нет согласия: у %1 остаётся другое представление о составе кластера или о слотах.</translation>
    </message>
    <message>
        <source>The replica of %1 has failed or no longer replicates it, so slotlab did not start to move any more slots.</source>
        <translation>Реплика узла %1 отказала или больше не реплицирует его, поэтому slotlab не начал перенос следующих слотов.</translation>
    </message>
    <message>
        <source>These slots are closed again, and each has a working owner.</source>
        <translation>Эти слоты снова закрыты, и у каждого есть работающий владелец.</translation>
    </message>
    <message>
        <source>This is the smallest number of replica moves and failovers that is enough.</source>
        <translation>Меньшим числом перемещений реплик и переключений не обойтись.</translation>
    </message>
    <message>
        <source>These replica moves and failovers are enough. Fewer might be enough too.</source>
        <translation>Этих перемещений реплик и переключений достаточно. Возможно, хватило бы и меньшего числа.</translation>
    </message>
    <message>
        <source>%1 still answers. A replica that took over now would make two primaries for its slots. Repair the network between the nodes, or stop that node first.</source>
        <translation>%1 всё ещё отвечает. Если реплика сейчас займёт его место, у его слотов окажется два мастера. Сначала восстановите сеть между узлами или остановите этот узел.</translation>
    </message>
    <message>
        <source>%2 has never been in sync, so this may lose every key of the shard, and %1 deletes its own keys when it returns. Starting %1 again also ends the outage. If you cannot start it, copy its files first.</source>
        <translation>Реплика %2 ни разу не синхронизировалась, поэтому могут пропасть все ключи шарда, а %1 по возвращении удалит свои. Простой закончится и в том случае, если снова запустить %1. Если это невозможно, сначала скопируйте его файлы.</translation>
    </message>
    <message>
        <source>Each of these addresses answered with the id of a cluster member: %1.</source>
        <translation>По каждому из этих адресов ответил узел с ID участника кластера: %1.</translation>
    </message>
    <message>
        <source>None of the missing primaries has a replica that answers. Start them again, or give up their keys and assign their slots to other primaries.</source>
        <translation>Ни у одного из недостающих мастеров нет реплики, которая отвечает. Запустите их снова или откажитесь от их ключей и назначьте их слоты другим мастерам.</translation>
    </message>
    <message>
        <source>slotlab cannot fix this by itself.</source>
        <translation>slotlab не может исправить это самостоятельно.</translation>
    </message>
    <message>
        <source>This shard has only two nodes. While one restarts, the other has no replica.</source>
        <translation>В этом шарде только два узла. Пока один перезапускается, у другого нет реплики.</translation>
    </message>
    <message>
        <source>%1 owns slots and does not answer. Fix that first: the findings say how.</source>
        <translation>%1 владеет слотами и не отвечает. Сначала исправьте это: способ описан в выводах.</translation>
    </message>
    <message>
        <source>As a primary, %1 would refuse writes: it cannot save to disk. Fix that first.</source>
        <translation>Став мастером, %1 будет отклонять запись: ему не удаётся сохранить данные на диск. Сначала исправьте это.</translation>
    </message>
    <message>
        <source>%1 and another key would both become %2. In the new pattern, keep the part in which their names differ.</source>
        <translation>%1 и ещё один ключ получили бы одно имя %2. Оставьте в новом шаблоне ту часть, которой их имена различаются.</translation>
    </message>
    <message>
        <source>%1 has %2 with old names. The new names of %3 belong on it.</source>
        <translation>%1: со старыми именами здесь %2, с новыми будет %3.</translation>
    </message>
    <message>
        <source>The application still uses the old names, and its writes do not reach the copies. Next: stop its writes, catch up (step 2, or --copy --copy-deletions), and start it with the new names. Only then delete the old keys.</source>
        <translation>Приложение всё ещё использует старые имена, и его записи не попадают в копии. Дальше: остановите в нём запись, обновите копии (шаг 2 или --copy --copy-deletions) и запустите его с новыми именами. Только после этого удаляйте старые ключи.</translation>
    </message>
    <message>
        <source>Copies deleted because their old keys had been deleted: %1.</source>
        <translation>Удалено копий вслед за их старыми ключами: %1.</translation>
    </message>
    <message>
        <source>%1 also refuses to count its keys by slot. The account needs +scan or +cluster|countkeysinslot.</source>
        <translation>%1 также отказывается считать ключи по слотам. Учётной записи нужно право +scan или +cluster|countkeysinslot.</translation>
    </message>
    <message>
        <source>Repair its disk</source>
        <translation>Восстановить диск</translation>
    </message>
    <message>
        <source>Every key is in slot %1, so %2 handled all of them.</source>
        <translation>Все ключи в слоте %1, поэтому все их обработал %2.</translation>
    </message>
    <message>
        <source>Every key is on %1, so none was written. Pick keys on several nodes to see an MSET that is only partly written.</source>
        <translation>Все ключи на %1, поэтому ни один не записан. Чтобы увидеть частично выполненную команду MSET, возьмите ключи с разных узлов.</translation>
    </message>
    <message>
        <source>The writes could not be read back, because some slots are not served. Repair the cluster before you stop a trial.</source>
        <translation>Проверить записи не удалось: часть слотов не обслуживается. Прежде чем останавливать испытание, восстановите кластер.</translation>
    </message>
    <message>
        <source>This lab is too large for slotlab to relay its connections, so its clients cannot be seen. Use 30 nodes at most.</source>
        <translation>Этот стенд слишком велик, чтобы slotlab пропускал через себя его соединения, поэтому его клиентов не видно. Узлов должно быть не больше 30.</translation>
    </message>
    <message>
        <source>A failover needs three primaries with a replica each. A reshard needs two primaries.</source>
        <translation>Для переключения нужны три мастера, каждый с репликой. Для решардинга нужны два мастера.</translation>
    </message>
    <message>
        <source>A lab that is kept in a folder would lose its keys this way. Use a temporary lab.</source>
        <translation>Стенд, который хранится в папке, потерял бы при этом свои ключи. Возьмите временный стенд.</translation>
    </message>
    <message>
        <source>Timed out after %1 of waiting for %2. The nodes’ logs may say why.</source>
        <translation>За %1 не удалось дождаться %2. Причина может быть в логах узлов.</translation>
    </message>
    <message>
        <source>%1: damaged at byte %2: %3. Repair the file, or choose another folder.</source>
        <translation>%1: повреждение на байте %2: %3. Исправьте файл или выберите другую папку.</translation>
    </message>
    <message>
        <source>%1: its list of nodes or its node timeout is damaged. Repair the file, or choose another folder.</source>
        <translation>%1: повреждён список узлов или таймаут узла. Исправьте файл или выберите другую папку.</translation>
    </message>
    <message>
        <source>Network faults are not possible in a lab that starts with more than %1, because slotlab does not relay its traffic.</source>
        <translation>Сбои сети невозможны на стенде, где при запуске больше чем %1: slotlab не пропускает его трафик через себя.</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Урок %1: %2</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>Упражнение %1: %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Шаг %1: %2</translation>
    </message>
    <message>
        <source>%1: this is a students’ copy, which has no answers. Give the lesson that it was made from.</source>
        <translation>%1: это копия для студентов, в ней нет ответов. Укажите урок, из которого она сделана.</translation>
    </message>
    <message>
        <source>%1: this lesson has no question and no task, so there is nothing to grade.</source>
        <translation>%1: в этом уроке нет ни вопросов, ни заданий, так что оценивать нечего.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Не завершено</translation>
    </message>
    <message>
        <source>Results graded: %1 of %2. Each question and each task is worth one point.</source>
        <translation>Проверено работ: %1 из %2. За каждый вопрос и каждое задание даётся один балл.</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Hints used</source>
        <translation>Взято подсказок</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>Missed most</source>
        <translation>Частые ошибки</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Ошиблись</translation>
    </message>
    <message>
        <source>No result could be graded.</source>
        <translation>Не удалось проверить ни одной работы.</translation>
    </message>
    <message>
        <source>This result is for “%1”, which has another title or other steps than this lesson.</source>
        <translation>Это работа по уроку «%1», у которого другое название или другие шаги.</translation>
    </message>
    <message>
        <source>%1: the lesson in this result is not homework.</source>
        <translation>%1: урок в этой работе не является домашним заданием.</translation>
    </message>
    <message>
        <source>**Task:** %1</source>
        <translation>**Задание:** %1</translation>
    </message>
    <message>
        <source>**Question:** %1</source>
        <translation>**Вопрос:** %1</translation>
    </message>
    <message>
        <source>this step’s task needs an expect line on something that the learner can change</source>
        <translation>заданию этого шага нужна строка expect о том, что учащийся может изменить</translation>
    </message>
    <message>
        <source>this block of code needs a closing line of three backticks</source>
        <translation>этот блок кода нужно закрыть строкой из трёх обратных апострофов</translation>
    </message>
    <message>
        <source>the step with the recap must be the last</source>
        <translation>шаг с итогами (recap) должен быть последним</translation>
    </message>
    <message>
        <source>“else” belongs after the expect line that it explains</source>
        <translation>«else» ставится после строки expect, которую поясняет</translation>
    </message>
    <message>
        <source>“why” belongs after the answer that it explains</source>
        <translation>«why» ставится после ответа, который поясняет</translation>
    </message>
    <message>
        <source>No command has been sent yet.</source>
        <translation>Пока не отправлено ни одной команды.</translation>
    </message>
    <message>
        <source>running</source>
        <translation>работает</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>остановлен</translation>
    </message>
    <message>
        <source>%1, which this lesson hides</source>
        <translation>%1 (в этом уроке скрыты)</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Keys in the command</source>
        <translation>Ключей в команде</translation>
    </message>
    <message>
        <source>The node that was asked</source>
        <translation>Узел, получивший запрос</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>Значение %1</translation>
    </message>
    <message>
        <source>Keys named %1</source>
        <translation>Ключей с именем %1</translation>
    </message>
    <message>
        <source>Different slots of %1</source>
        <translation>Разных слотов у %1</translation>
    </message>
    <message>
        <source>Keys named %1 in one slot</source>
        <translation>Ключей с именем %1 в одном слоте</translation>
    </message>
    <message>
        <source>Keys on the emptiest primary</source>
        <translation>Ключей на наименее заполненном мастере</translation>
    </message>
    <message>
        <source>The process of %1</source>
        <translation>Процесс %1</translation>
    </message>
    <message>
        <source>The primary of %1</source>
        <translation>Мастер узла %1</translation>
    </message>
    <message>
        <source>Primaries that hold %1</source>
        <translation>Мастеров, на которых есть %1</translation>
    </message>
    <message>
        <source>Nodes that %1 knows</source>
        <translation>Узлов, известных %1</translation>
    </message>
    <message>
        <source>Slots with an owner, as %1 sees it</source>
        <translation>Слотов с владельцем, по данным %1</translation>
    </message>
    <message>
        <source>Requests a second on %1</source>
        <translation>Запросов в секунду на %1</translation>
    </message>
    <message>
        <source>Votes for %1</source>
        <translation>Голоса за %1</translation>
    </message>
    <message>
        <source>The epoch of %1</source>
        <translation>Эпоха %1</translation>
    </message>
    <message>
        <source>Replication to %1</source>
        <translation>Репликация на %1</translation>
    </message>
    <message>
        <source>Nodes after</source>
        <translation>Узлов после</translation>
    </message>
    <message>
        <source>Nodes before</source>
        <translation>Узлов до</translation>
    </message>
    <message>
        <source>The saved file of %1</source>
        <translation>Сохранённый файл %1</translation>
    </message>
    <message>
        <source>Keys that lack the expected value</source>
        <translation>Ключей без ожидаемого значения</translation>
    </message>
    <message>
        <source>only send and console take a node before the colon</source>
        <translation>узел перед двоеточием можно указать только для send и console</translation>
    </message>
    <message>
        <source>all</source>
        <comment>nodes, before the &gt; of a command</comment>
        <translation>все</translation>
    </message>
    <message>
        <source>No topology was given, so the keys are shown on %1 with equal slot ranges.</source>
        <translation>Топология не задана, поэтому ключи разложены на %1 с равными диапазонами слотов.</translation>
    </message>
    <message>
        <source>RANDOMKEY blocked the clients of %1, so slotlab stopped sampling that node.</source>
        <translation>Команда RANDOMKEY задерживала клиентов узла %1, поэтому slotlab прекратил выборку с него.</translation>
    </message>
    <message>
        <source>Repeated keys, each counted only once: %1.</source>
        <translation>Повторяющихся ключей (каждый учтён один раз): %1.</translation>
    </message>
    <message>
        <source>Growth cannot be calculated from the two surveys: each needs a date and some keys.</source>
        <translation>Рассчитать рост по двум анализам нельзя: в каждом должны быть дата и ключи.</translation>
    </message>
    <message>
        <source>%1 kept using the old primary %3, and stalled for %2.</source>
        <translation>Клиент %1 продолжал обращаться к прежнему мастеру %3 и простаивал %2.</translation>
    </message>
    <message>
        <source>writes lost: %1 (numbered %2)</source>
        <translation>потеряно записей: %1 (№ %2)</translation>
    </message>
    <message>
        <source>fault ends</source>
        <translation>конец сбоя</translation>
    </message>
    <message>
        <source>%1: its write rate and expiry give a key count of %2, but the count is %3. In the forecast, the count changes to %2 within one expiry period.</source>
        <translation>%1: по темпу записи и TTL число ключей равно %2, а указано %3. В прогнозе оно меняется до %2 за время одного TTL.</translation>
    </message>
    <message>
        <source>%1: the forecast assumes that keys without an expiry get an expiry of %2 today, which is never renewed.</source>
        <translation>%1: в прогнозе считается, что ключам без TTL сейчас задаётся TTL %2 и он не продлевается.</translation>
    </message>
    <message>
        <source>%1: the count is the number of keys that exist at one time. To have it calculated from the expiry, enter the number of new keys per second.</source>
        <translation>%1: количество — это число ключей, которые существуют одновременно. Чтобы рассчитать его по TTL, укажите число новых ключей в секунду.</translation>
    </message>
    <message>
        <source>The client kept sending requests to %1 after MOVED had named another owner for their slots. Such redirects: %2. Use a cluster client, and let it read the slot map again after MOVED.</source>
        <translation>Клиент продолжал обращаться к %1 за слотами, для которых MOVED уже назвал другого владельца. Таких перенаправлений: %2. Используйте клиент кластера, который перечитывает карту слотов после MOVED.</translation>
    </message>
    <message>
        <source>%1 after a replica replaced %2, the client still had not switched to the new primary. Let the client read the slot map again after a timeout or a lost connection, and every few seconds.</source>
        <translation>Реплика заменила %2, но клиент не перешёл на новый мастер и через %1. Клиент должен перечитывать карту слотов после таймаута или обрыва соединения, а также каждые несколько секунд.</translation>
    </message>
    <message>
        <source>The client’s %1 command waited %2 for a reply from %3, and did not time out. A node that hangs closes no connection, so only a timeout frees the client. Set one for connecting and one for reading.</source>
        <translation>Команда клиента %1 ждала ответа от %3 в течение %2 и не была прервана по таймауту. Зависший узел не закрывает соединений, поэтому освободить клиента может только таймаут. Задайте таймауты подключения и чтения.</translation>
    </message>
    <message>
        <source>%1 retried too fast</source>
        <translation>%1: слишком частые повторы</translation>
    </message>
    <message>
        <source>While a slot moved, %1 redirected the client to the slot’s next owner, but the client never sent ASKING. Requests that failed this way: %2. After ASK, a client must send ASKING and then the command to that node.</source>
        <translation>Во время переноса слота узел %1 направлял клиента к будущему владельцу, но клиент ни разу не отправил ASKING. Из-за этого не выполнено запросов: %2. После ASK клиент должен отправить тому узлу ASKING, а затем команду.</translation>
    </message>
    <message>
        <source>The client’s %1 command has keys in several slots: %2. Give the keys a shared hash tag, or send one command for each slot.</source>
        <translation>Клиент отправил команду %1 с ключами из разных слотов: %2. Дайте ключам общий хеш-тег или отправляйте по одной команде на слот.</translation>
    </message>
    <message>
        <source>That node has %1× the mean load. Moving its other slots away would even this out; a rebalance by slot count will not.</source>
        <translation>Нагрузка на этот узел — %1× от средней. Перенос остальных его слотов выровнял бы её, а балансировка по числу слотов — нет.</translation>
    </message>
    <message>
        <source>The nodes are still evenly loaded, but this slot can never be split.</source>
        <translation>Пока узлы нагружены равномерно, но разделить этот слот невозможно.</translation>
    </message>
    <message>
        <source>These percentages do not include %1.</source>
        <translation>Доли посчитаны без учёта %1.</translation>
    </message>
    <message>
        <source>That leaves %1 with %2× the mean load, which a rebalance would fix.</source>
        <translation>Из-за этого нагрузка на %1 — %2× от средней; балансировка это исправит.</translation>
    </message>
    <message>
        <source>In %1, the first braces are empty or never closed, so the whole key is hashed. Keys that were meant to share a slot do not, and no move of slots changes that: correct the key names.</source>
        <translation>В %1 первые фигурные скобки пусты или не закрыты, поэтому хешируется весь ключ. Ключи, которые должны были лежать в одном слоте, попадают в разные, и перенос слотов этого не изменит: исправьте имена ключей.</translation>
    </message>
    <message>
        <source>A failover needs the votes of a majority of the primaries. With fewer than three, one failure leaves no majority.</source>
        <translation>Для переключения нужны голоса большинства мастеров. Если мастеров меньше трёх, после одного отказа большинства не остаётся.</translation>
    </message>
    <message>
        <source>The cluster still lists %1, but with no address. Such an entry stays when a node comes back under a new id. It owns no slots, so every node can forget it.</source>
        <translation>Кластер всё ещё помнит %1, но без адреса. Так бывает, когда узел возвращается с новым ID. Слотов за прежним ID нет, поэтому все узлы могут его забыть.</translation>
    </message>
    <message>
        <source>No replica is allowed to replace %1</source>
        <translation>Ни одной реплике не разрешено заменить %1</translation>
    </message>
    <message>
        <source>This affects %1. If that host fails, both the primary and its replica are lost. Move the replica to another host.</source>
        <translation>Это касается %1. При отказе этого хоста будут потеряны и мастер, и его реплика. Перенесите реплику на другой хост.</translation>
    </message>
    <message>
        <source>Start %1 again, or repair the network between the nodes.</source>
        <translation>Снова запустите %1 или восстановите сеть между узлами.</translation>
    </message>
    <message>
        <source>If only the network is at fault, repair it. Otherwise let %2 take over, without an election, before you start %1: a primary that restarts first has only the keys that it saved to disk, and its replicas copy that.</source>
        <translation>Если дело только в сети, восстановите её. Иначе сделайте %2 мастером без выборов и лишь затем запускайте %1: если прежний мастер запустится раньше, у него будут только ключи, сохранённые на диск, и реплики скопируют это состояние.</translation>
    </message>
    <message>
        <source>Every node that held slots %1 is down: %2. Start one of them again, or restore its files, to get the keys back. If that is impossible, other primaries can take the slots, without the keys.</source>
        <translation>Все узлы, хранившие слоты %1, не работают: %2. Чтобы вернуть ключи, снова запустите один из них или восстановите его файлы. Если это невозможно, слоты можно передать другим мастерам без ключей.</translation>
    </message>
    <message>
        <source>The plan reaches an imbalance of %1 in place of %2, because a few heavy slots cannot be shared out more evenly.</source>
        <translation>План даёт перекос %1 вместо %2: несколько тяжёлых слотов невозможно распределить ровнее.</translation>
    </message>
    <message>
        <source>Slot %3, which holds %1, has %2 of the load.</source>
        <translation>На слот %3 (в нём %1) приходится %2 нагрузки.</translation>
    </message>
    <message>
        <source>The plan balances %1 instead</source>
        <translation>Взамен выбрана балансировка %1</translation>
    </message>
    <message>
        <source>The source has no figures for balancing %1.</source>
        <translation>В источнике нет данных для балансировки %1.</translation>
    </message>
    <message>
        <source>It serves %1. One slot gets so many of these requests that moving slots will not help.</source>
        <translation>Он обслуживает %1. На один слот приходится столько этих запросов, что перенос слотов не поможет.</translation>
    </message>
    <message>
        <source>Clients use databases other than database 0</source>
        <translation>Клиенты используют не только базу 0</translation>
    </message>
    <message>
        <source>The node’s log says why: usually the disk is full, or the folder cannot be written. Fix that, and send BGSAVE. Do not restart the node before that has worked.</source>
        <translation>Причина указана в логе узла: обычно заполнен диск или в папку нельзя писать. Исправьте это и отправьте BGSAVE. Не перезапускайте узел, пока сохранение не удастся.</translation>
    </message>
    <message>
        <source>Its replica %1 still has %2, and loses them when it next syncs. Do not repair replication. Let the replica take over now.</source>
        <translation>На его реплике %1 ещё есть %2, и при следующей синхронизации эти данные пропадут. Не восстанавливайте репликацию. Сейчас же сделайте эту реплику мастером.</translation>
    </message>
    <message>
        <source>A node counts as full at %1, so that the headroom stays free.</source>
        <translation>Узел считается заполненным при %1, чтобы оставался запас.</translation>
    </message>
    <message>
        <source>If nothing changes, %1</source>
        <translation>Если ничего не менять, %1</translation>
    </message>
    <message>
        <source>A cluster of %1, spread as planned, would keep working.</source>
        <translation>Кластер (%1), размещённый по плану, продолжил бы работу.</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one node</source>
        <translation>Кластер (%1) переживёт потерю любого узла</translation>
    </message>
    <message>
        <source>Today, losing one node can stop the cluster</source>
        <translation>Сейчас потеря одного узла может остановить кластер</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one host</source>
        <translation>Кластер (%1) переживёт потерю любого хоста</translation>
    </message>
    <message>
        <source>Today, losing one host can stop the cluster</source>
        <translation>Сейчас потеря одного хоста может остановить кластер</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one zone</source>
        <translation>Кластер (%1) переживёт потерю любой зоны</translation>
    </message>
    <message>
        <source>Today, losing one zone can stop the cluster</source>
        <translation>Сейчас потеря одной зоны может остановить кластер</translation>
    </message>
    <message>
        <source>The request rate is not known, so the limits on requests and on the network are not checked.</source>
        <translation>Частота запросов неизвестна, поэтому пределы по запросам и по сети не проверяются.</translation>
    </message>
    <message>
        <source>no number is enough</source>
        <translation>не хватит никакого числа</translation>
    </message>
    <message>
        <source>Proposed primaries</source>
        <translation>Предлагается мастеров</translation>
    </message>
    <message>
        <source>%1. That is not a majority, so nothing fails over, and the whole cluster stops.</source>
        <translation>%1. Это не большинство, поэтому переключения не будет и весь кластер остановится.</translation>
    </message>
    <message>
        <source>%1. That is a majority, but no replica remains for %2, and by default that stops the whole cluster.</source>
        <translation>%1. Это большинство, но часть слотов (%2) остаётся без реплики, а по умолчанию это останавливает весь кластер.</translation>
    </message>
    <message>
        <source>%1. That is a majority, so replicas take over and every slot is covered again.</source>
        <translation>%1. Это большинство, поэтому реплики станут мастерами и все слоты снова будут покрыты.</translation>
    </message>
    <message>
        <source>Unserved slots</source>
        <translation>Недоступно слотов</translation>
    </message>
    <message>
        <source>Slots with no copy left</source>
        <translation>Слотов без копии</translation>
    </message>
    <message>
        <source>Memory decides the size: the keys take ≈ %1 in %2, and one node may use %3.</source>
        <translation>Размер определяет память: ключи займут ≈ %1 на %2, а один узел может занять %3.</translation>
    </message>
    <message>
        <source>Requests decide the size: they reach ≈ %1 in %2, and one node may serve %3.</source>
        <translation>Размер определяют запросы: их будет ≈ %1 на %2, а один узел может обслужить %3.</translation>
    </message>
    <message>
        <source>The network decides the size: traffic reaches ≈ %1 in %2, and one node may carry %3.</source>
        <translation>Размер определяет сеть: трафик составит ≈ %1 на %2, а один узел может передать %3.</translation>
    </message>
    <message>
        <source>Fault tolerance decides the size: the load fits on %1, but a failover needs three primaries.</source>
        <translation>Размер определяет отказоустойчивость: нагрузку выдержит и меньший кластер (%1), но для переключения нужны три мастера.</translation>
    </message>
    <message>
        <source>Fault tolerance decides the size: the load fits on %1, but so few would not survive the loss of a node, a host or a zone at peak load.</source>
        <translation>Размер определяет отказоустойчивость: нагрузку выдержит и меньший кластер (%1), но он не переживёт потерю узла, хоста или зоны на пике нагрузки.</translation>
    </message>
    <message>
        <source>From %1 to %2 the cluster costs %3 in all, at %4 per node per month, if each quarter has only the nodes that it needs.</source>
        <translation>За период %1 — %2 на кластер уйдёт всего %3, по %4 за узел в месяц, если в каждом квартале держать только нужные узлы.</translation>
    </message>
    <message>
        <source>A slot cannot be split, and the limit for a whole node is %1.</source>
        <translation>Слот неделим, а предел целого узла — %1.</translation>
    </message>
    <message>
        <source>The slot is already over that limit.</source>
        <translation>Слот уже превышает этот предел.</translation>
    </message>
    <message>
        <source>The slot goes over that limit in %1.</source>
        <translation>Срок, когда слот превысит этот предел, — %1.</translation>
    </message>
    <message>
        <source>A peak of requests has no effect until you give the number of requests per second. For a peak of data, write Nov=1/1.5.</source>
        <translation>Пик запросов ни на что не влияет, пока не указано число запросов в секунду. Для пика данных напишите Nov=1/1.5.</translation>
    </message>
    <message>
        <source>The maxmemory of today’s nodes is a guess (%1), so it is uncertain how long today’s cluster lasts.</source>
        <translation>Значение maxmemory текущих узлов взято наугад (%1), поэтому неясно, надолго ли хватит текущего кластера.</translation>
    </message>
    <message>
        <source>The plan needs new primaries, and the cluster lacks %1. Add them as empty primaries, and apply the plan again.</source>
        <translation>Плану нужны новые мастера: в кластер надо добавить ещё %1. Добавьте их как пустые мастера и примените план снова.</translation>
    </message>
    <message>
        <source>%1 serves after an outage of %2</source>
        <translation>%1 в строю, простой длился %2</translation>
    </message>
    <message>
        <source>%1 bytes, lost on a cut link</source>
        <translation>%1 Б, потеряно на разрыве</translation>
    </message>
    <message>
        <source>Its shard’s slots</source>
        <translation>Слоты его шарда</translation>
    </message>
    <message>
        <source>The fullest primary would have %1 of the bytes, in place of %2.</source>
        <translation>На самый заполненный мастер придётся %1 байтов вместо %2.</translation>
    </message>
    <message>
        <source>Busiest-hour factor</source>
        <translation>Час пик, ×</translation>
    </message>
    <message>
        <source>this cannot be set for a surveyed cluster, whose primaries are counted, or for a new one, which has none yet</source>
        <translation>это нельзя задать ни для кластера из анализа (его мастера уже подсчитаны), ни для нового (их ещё нет)</translation>
    </message>
    <message>
        <source>%1 has taken slot %2. %3 still marks it as MIGRATING.</source>
        <translation>%1 принял слот %2. На %3 он ещё помечен как MIGRATING.</translation>
    </message>
    <message>
        <source>Traffic by slot is unavailable, so each node’s requests are shown instead. Listening with MONITOR measures it on any engine. Valkey 8 and Redis 8.2 can count it, with cluster-slot-stats-enabled yes.</source>
        <translation>Трафик по слотам недоступен, поэтому показаны запросы каждого узла. Прослушивание через MONITOR измеряет его на любом движке. Valkey 8 и Redis 8.2 умеют считать его сами при cluster-slot-stats-enabled yes.</translation>
    </message>
    <message>
        <source>One node holds the keys, but they are in %1, so the command was refused, and nothing ran.</source>
        <translation>Ключи лежат на одном узле, но попадают в %1, поэтому команда отклонена и ничего не выполнено.</translation>
    </message>
    <message>
        <source>The keys are in %1 on %2, so the whole command was refused.</source>
        <translation>Ключи попадают в %1 (%2), поэтому команда отклонена целиком.</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: some zone would always have half of the primaries or more. You need three zones, and either three primaries or at least five.</source>
        <translation>Никакое размещение этих узлов не поможет: в какой-то зоне всегда окажется не меньше половины мастеров. Нужны три зоны и либо три мастера, либо не меньше пяти.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Lines skipped because they are not commands: %1.</source>
        <translation>Пропущено строк, не являющихся командами: %1.</translation>
    </message>
    <message>
        <source>In a test on the last third of the history, compound growth was not clearly better, so a straight line is used.</source>
        <translation>При проверке на последней трети истории экспоненциальный рост не оказался заметно точнее, поэтому взята прямая.</translation>
    </message>
    <message>
        <source>The history is too short to say much about next year. A longer one would narrow the range.</source>
        <translation>История слишком коротка, чтобы уверенно судить о следующем годе. Более длинная сузила бы диапазон.</translation>
    </message>
    <message>
        <source>Only the first %1 rows are shown. A report in CSV has %2.</source>
        <translation>Показаны только первые строки: %1. В отчёте CSV их %2.</translation>
    </message>
    <message>
        <source>A step of homework keeps up to %1 actions. Press Replay to begin it again.</source>
        <translation>Предел числа действий на одном шаге домашнего задания — %1. Нажмите «Повтор», чтобы начать шаг заново.</translation>
    </message>
    <message>
        <source>Restart the lab on redis-server?</source>
        <translation>Перезапустить стенд на redis-server?</translation>
    </message>
    <message>
        <source>Its nodes and all their keys are deleted. It starts again at the same address, so your program only has to connect again.</source>
        <translation>Его узлы и все их ключи будут удалены. Он запустится по тому же адресу, так что вашей программе достаточно подключиться заново.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Choose the page.</source>
        <translation>Выбрать страницу.</translation>
    </message>
    <message>
        <source>Choose the view of the Cluster page.</source>
        <translation>Выбрать вид на странице «Кластер».</translation>
    </message>
    <message>
        <source>Type in the console. Up and Down recall commands, and Tab completes one.</source>
        <translation>Перейти в консоль. Стрелки вверх и вниз листают команды, Tab дополняет команду.</translation>
    </message>
    <message>
        <source>Show or hide the drawer at the bottom.</source>
        <translation>Показать или скрыть нижнюю панель.</translation>
    </message>
    <message>
        <source>Find a key’s slot.</source>
        <translation>Найти слот ключа.</translation>
    </message>
    <message>
        <source>Zoom the maps in or out.</source>
        <translation>Увеличить или уменьшить карты.</translation>
    </message>
    <message>
        <source>Run the experiment.</source>
        <translation>Запустить эксперимент.</translation>
    </message>
    <message>
        <source>Go to the next or the previous step of a lesson, a failover or a move.</source>
        <translation>Перейти к следующему или предыдущему шагу урока, переключения или переноса.</translation>
    </message>
    <message>
        <source>Pause or play the timeline.</source>
        <translation>Приостановить или продолжить воспроизведение.</translation>
    </message>
    <message>
        <source>Go to the previous or the next event.</source>
        <translation>Перейти к предыдущему или следующему событию.</translation>
    </message>
    <message>
        <source>Stop at each step of a failover.</source>
        <translation>Останавливаться на каждом шаге переключения.</translation>
    </message>
    <message>
        <source>Zoom the timeline to the events at its cursor.</source>
        <translation>Приблизить на шкале времени события у курсора.</translation>
    </message>
    <message>
        <source>Return to the live cluster.</source>
        <translation>Вернуться к текущему состоянию кластера.</translation>
    </message>
    <message>
        <source>Present on a projector. Esc leaves.</source>
        <translation>Начать показ на проекторе. Esc — выход.</translation>
    </message>
    <message>
        <source>Use the full screen.</source>
        <translation>Развернуть во весь экран.</translation>
    </message>
    <message>
        <source>Start a new lab.</source>
        <translation>Запустить новый стенд.</translation>
    </message>
    <message>
        <source>Connect to a cluster.</source>
        <translation>Подключиться к кластеру.</translation>
    </message>
    <message>
        <source>Open files.</source>
        <translation>Открыть файлы.</translation>
    </message>
    <message>
        <source>Paste a topology.</source>
        <translation>Вставить топологию.</translation>
    </message>
    <message>
        <source>Save the recording.</source>
        <translation>Сохранить запись сеанса.</translation>
    </message>
    <message>
        <source>Take the tour.</source>
        <translation>Пройти экскурсию.</translation>
    </message>
    <message>
        <source>Open the glossary.</source>
        <translation>Открыть словарь терминов.</translation>
    </message>
    <message>
        <source>Close the window, or quit.</source>
        <translation>Закрыть окно или выйти.</translation>
    </message>
    <message>
        <source>The nodes have run these commands, which can take several keys: %1</source>
        <translation>Узлы выполняли эти команды, которые могут принимать несколько ключей: %1</translation>
    </message>
    <message>
        <source>**The answer:** %1</source>
        <translation>**Ответ:** %1</translation>
    </message>
    <message>
        <source>**A solution:**</source>
        <translation>**Вариант решения:**</translation>
    </message>
    <message>
        <source>Next comes **%1**</source>
        <translation>Далее — **%1**</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>Заметки докладчика</translation>
    </message>
    <message>
        <source>history, as averages</source>
        <translation>история, средние значения</translation>
    </message>
    <message>
        <source>capacity</source>
        <comment>on a chart</comment>
        <translation>ёмкость</translation>
    </message>
    <message>
        <source>The load of slot %1, and the capacity of one node</source>
        <translation>Нагрузка слота %1 и ёмкость одного узла</translation>
    </message>
    <message>
        <source>The memory of all primaries, and the nodes’ capacity</source>
        <translation>Память всех мастеров и ёмкость узлов</translation>
    </message>
    <message>
        <source>Requests a second in the busiest hour, and the nodes’ capacity</source>
        <translation>Запросы в секунду в час пик и ёмкость узлов</translation>
    </message>
    <message>
        <source>Bytes a second in the busiest hour, and the nodes’ capacity</source>
        <translation>Байты в секунду в час пик и ёмкость узлов</translation>
    </message>
    <message>
        <source>trend</source>
        <comment>to a history</comment>
        <translation>тренд</translation>
    </message>
    <message>
        <source>Drag slots here, or press Rebalance.</source>
        <translation>Перетащите сюда слоты или нажмите «Балансировка».</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>Для этих данных не хватает памяти.</translation>
    </message>
    <message>
        <source>%1: larger than the 4 MiB that a certificate or a key may have.</source>
        <translation>%1: размер сертификата или ключа превышает допустимые 4 МиБ.</translation>
    </message>
    <message>
        <source>“%1” is not a date or a time between 2000 and 2099.</source>
        <translation>«%1» — не дата и не время в пределах 2000–2099 годов.</translation>
    </message>
    <message>
        <source>The account may not use keys such as %1 on %2. Give it both the old and the new pattern: %3</source>
        <translation>Учётной записи недоступны такие ключи, как %1, на узле %2. Разрешите ей и старый, и новый шаблон: %3</translation>
    </message>
    <message>
        <source>Skew: one hot tag</source>
        <translation>Перекос: горячий тег</translation>
    </message>
    <message>
        <source>%1: larger than the 1 MiB that it may have. Choose another folder.</source>
        <translation>%1: размер превышает допустимый 1 МиБ. Выберите другую папку.</translation>
    </message>
    <message>
        <source>Steps missed</source>
        <translation>Шаги с ошибками</translation>
    </message>
    <message>
        <source>Repeating this student’s actions took longer than %1.</source>
        <translation>Повтор действий этого ученика занял больше %1.</translation>
    </message>
    <message>
        <source>“%1” is not a keyword of lesson files</source>
        <translation>«%1» — не ключевое слово файлов уроков</translation>
    </message>
    <message>
        <source>See what fills it</source>
        <translation>Узнать, чем он занят</translation>
    </message>
    <message>
        <source>Add a replica…</source>
        <translation>Добавить реплику…</translation>
    </message>
    <message>
        <source>To find a remedy, slotlab needs the zone of %1.</source>
        <translation>Чтобы найти исправление, slotlab нужно знать зону для %1.</translation>
    </message>
    <message>
        <source>The time is that of atomic moves, which need Redis 8.4 or later.</source>
        <translation>Время указано для атомарного переноса, которому нужен Redis 8.4 или новее.</translation>
    </message>
    <message>
        <source>No request was seen. %1 answered: %2</source>
        <translation>Ни одного запроса не видно. Ответ узла %1: %2</translation>
    </message>
    <message>
        <source>The connection is saved without its password, which you will be asked for each time. This system has no keychain, or it is locked.</source>
        <translation>Подключение сохранено без пароля, он будет запрашиваться каждый раз. В этой системе нет связки ключей, или она заблокирована.</translation>
    </message>
    <message>
        <source>Use a larger font.</source>
        <translation>Включить крупный шрифт.</translation>
    </message>
    <message>
        <source>Moving to %1</source>
        <translation>Переносится на %1</translation>
    </message>
    <message>
        <source>--roll-back and --journal are only for open slots, and not for this finding.</source>
        <translation>--roll-back и --journal относятся только к открытым слотам, а не к этому выводу.</translation>
    </message>
</context>
<context>
    <name>state::ChangeJob</name>
    <message>
        <source>Checking the cluster. Nothing is being changed.</source>
        <translation>Идёт проверка кластера. Ничего не изменяется.</translation>
    </message>
    <message>
        <source>Refused, and nothing was changed. %1</source>
        <translation>Отклонено, ничего не изменено. %1</translation>
    </message>
    <message>
        <source>Finishing the open slots, and then stopping.</source>
        <translation>Завершается перенос открытых слотов, затем остановка.</translation>
    </message>
    <message>
        <source>Stopping.</source>
        <translation>Идёт остановка.</translation>
    </message>
</context>
<context>
    <name>state::ClusterActions</name>
    <message>
        <source>The new HOST:PORT of every node</source>
        <translation>Новый HOST:PORT каждого узла</translation>
    </message>
    <message>
        <source>Create a cluster</source>
        <translation>Создать кластер</translation>
    </message>
    <message>
        <source>The HOST:PORT of each other running, empty node</source>
        <translation>HOST:PORT каждого из остальных запущенных пустых узлов</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Реплики</translation>
    </message>
    <message>
        <source>One replica for each primary</source>
        <translation>По одной реплике на мастер</translation>
    </message>
    <message>
        <source>Two replicas for each primary</source>
        <translation>По две реплики на мастер</translation>
    </message>
    <message>
        <source>No replicas</source>
        <translation>Без реплик</translation>
    </message>
    <message>
        <source>Add a replica of %1</source>
        <translation>Добавить реплику для %1</translation>
    </message>
    <message>
        <source>The HOST:PORT of a running, empty node</source>
        <translation>HOST:PORT запущенного пустого узла</translation>
    </message>
    <message>
        <source>Add a shard</source>
        <translation>Добавить шард</translation>
    </message>
    <message>
        <source>The HOST:PORT of its primary, and then those of its replicas</source>
        <translation>HOST:PORT его мастера, а затем его реплик</translation>
    </message>
    <message>
        <source>Make %1 a replica of %2</source>
        <translation>Сделать %1 репликой %2</translation>
    </message>
    <message>
        <source>Promote %1</source>
        <translation>Повысить %1 до мастера</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>Вывести %1 из кластера</translation>
    </message>
    <message>
        <source>Make %1 safe to restart</source>
        <translation>Подготовить %1 к перезапуску</translation>
    </message>
    <message>
        <source>Restart every node in turn</source>
        <translation>Перезапустить все узлы по очереди</translation>
    </message>
</context>
<context>
    <name>state::CommandLog</name>
    <message>
        <source>Start the lab</source>
        <translation>Запустить стенд</translation>
    </message>
    <message>
        <source>… and %1 more in the same pipeline</source>
        <translation>… и ещё %1 в том же конвейере</translation>
    </message>
</context>
<context>
    <name>state::ConsoleController</name>
    <message>
        <source>A transaction runs on one node. Choose one, or send by key.</source>
        <translation>Транзакция выполняется на одном узле. Выберите узел или вариант «По ключу».</translation>
    </message>
</context>
<context>
    <name>state::ForecastController</name>
    <message>
        <source>Scenario %1</source>
        <translation>Сценарий %1</translation>
    </message>
</context>
<context>
    <name>state::HandoutExporter</name>
    <message>
        <source>Playing the lesson to take its pictures. This takes up to a minute.</source>
        <translation>Урок выполняется, чтобы получить иллюстрации. Это займёт не больше минуты.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
</context>
<context>
    <name>state::LabActions</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A draft, to move %1. Nothing was sent.</source>
        <translation>Черновик: перенести %1. Ничего не отправлено.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Перенести %1</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>Применить план</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Репетиция</translation>
    </message>
    <message>
        <source>“%1” is still under way. Let it finish, or stop it.</source>
        <translation>Операция «%1» ещё выполняется. Дождитесь её завершения или остановите её.</translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation>Перенесено: %1, %2.</translation>
    </message>
    <message>
        <source>During the move, a client made %1 reads, and %2 failed.</source>
        <translation>Чтений клиента за время переноса: %1, из них неудачных: %2.</translation>
    </message>
    <message>
        <source>Nothing to move: the slots are shared evenly. To move some yourself, drag across a map.</source>
        <translation>Переносить нечего: слоты поделены поровну. Чтобы перенести их вручную, выделите их на карте.</translation>
    </message>
</context>
<context>
    <name>state::LessonController</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Preparing the lab</source>
        <translation>Подготовка стенда</translation>
    </message>
    <message>
        <source>Homework cannot record this, so it will not count: %1</source>
        <translation>В домашнем задании это не записывается и не будет засчитано: %1</translation>
    </message>
</context>
<context>
    <name>state::SchemeController</name>
    <message>
        <source>This view needs at least one key, and at most %1.</source>
        <translation>Здесь нужен минимум 1 ключ, максимум — %1.</translation>
    </message>
</context>
<context>
    <name>state::SourceController</name>
    <message>
        <source>You cancelled it.</source>
        <translation>Вы отменили операцию.</translation>
    </message>
    <message>
        <source>the lab</source>
        <translation>стенд</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>буфер обмена</translation>
    </message>
</context>
<context>
    <name>state::Transcript</name>
    <message>
        <source>→ followed to %1</source>
        <translation>→ переход на %1</translation>
    </message>
</context>
<context>
    <name>state::WindowState</name>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>Пока ничего не записано.</translation>
    </message>
</context>
<context>
    <name>state::WorkloadController</name>
    <message>
        <source>Workload: %1 (its first commands)</source>
        <translation>Нагрузка: %1 (первые команды)</translation>
    </message>
    <message>
        <source>%1 of %2 written · redirects followed: %3 · failed: %4</source>
        <translation>записано %1 из %2 · перенаправлений: %3 · ошибок: %4</translation>
    </message>
    <message>
        <source>%1 · last error: “%2”</source>
        <translation>%1 · последняя ошибка: «%2»</translation>
    </message>
</context>
<context>
    <name>ui::AnimationExport</name>
    <message>
        <source>Making the animation…</source>
        <translation>Создаётся анимация…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Экспорт анимации</translation>
    </message>
</context>
<context>
    <name>ui::AssumptionsTab</name>
    <message>
        <source>The load</source>
        <translation>Нагрузка</translation>
    </message>
    <message>
        <source>The machines</source>
        <translation>Машины</translation>
    </message>
</context>
<context>
    <name>ui::BreakMenu</name>
    <message>
        <source>&amp;Break</source>
        <translation>С&amp;бои</translation>
    </message>
    <message>
        <source>In a new lab</source>
        <translation>На новом стенде</translation>
    </message>
    <message>
        <source>In this lab</source>
        <translation>На этом стенде</translation>
    </message>
    <message>
        <source>Spread the nodes over three zones</source>
        <translation>Распределить узлы по трём зонам</translation>
    </message>
    <message>
        <source>Lose a zone</source>
        <translation>Убить зону</translation>
    </message>
    <message>
        <source>Cut a zone off</source>
        <translation>Отрезать зону</translation>
    </message>
    <message>
        <source>Revive every node</source>
        <translation>Оживить все узлы</translation>
    </message>
    <message>
        <source>Install redis-server first.</source>
        <translation>Сначала установите redis-server.</translation>
    </message>
</context>
<context>
    <name>ui::CapacityView</name>
    <message>
        <source>Keep to compare</source>
        <translation>В сравнение</translation>
    </message>
    <message>
        <source>Plan the moves</source>
        <translation>Спланировать перенос</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Сохранить отчёт…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Кварталы</translation>
    </message>
    <message>
        <source>Key families</source>
        <translation>Семейства ключей</translation>
    </message>
    <message>
        <source>History</source>
        <comment>of a cluster&apos;s use</comment>
        <translation>История</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Допущения</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>List machines and prices…</source>
        <translation>Машины и цены…</translation>
    </message>
    <message>
        <source>The cheapest cluster first</source>
        <translation>Сначала самый дешёвый кластер</translation>
    </message>
    <message>
        <source>The RAM of one machine</source>
        <translation>ОЗУ одной машины</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Машины</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Слоты</translation>
    </message>
    <message>
        <source>Shows the moves to %1</source>
        <translation>Показывает переносы, после которых будет %1</translation>
    </message>
    <message>
        <source>This scenario is not about the cluster that is open</source>
        <translation>Этот сценарий не относится к открытому кластеру</translation>
    </message>
    <message>
        <source>No forecast yet</source>
        <translation>Прогноза пока нет</translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation>Ещё ни один анализ не завершён.</translation>
    </message>
    <message>
        <source>Choose Scenario to start from a history or a description.</source>
        <translation>Нажмите «Сценарий», чтобы начать с истории или описания.</translation>
    </message>
    <message>
        <source>Keep this scenario, to compare it with the next ones that you try</source>
        <translation>Оставить этот сценарий, чтобы сравнить его со следующими</translation>
    </message>
    <message>
        <source>The Answers tab has more warnings</source>
        <translation>Остальные предупреждения — на вкладке «Ответы»</translation>
    </message>
</context>
<context>
    <name>ui::ChangeDialog</name>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>Save the reverse plan…</source>
        <translation>Сохранить план отката…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>Что произойдёт</translation>
    </message>
    <message>
        <source>Latency budget</source>
        <translation>Лимит задержки</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Save the reverse plan</source>
        <translation>Сохранить план отката</translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation>Планы slotlab (*.slotplan)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Stop before the end?</source>
        <translation>Остановить до завершения?</translation>
    </message>
    <message>
        <source>The open slots are finished first. The rest stay where they are.</source>
        <translation>Сначала завершится перенос открытых слотов. Остальные останутся на месте.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Move the large keys too, and accept the stall</source>
        <translation>Перенести и большие ключи, несмотря на простой</translation>
    </message>
    <message>
        <source>I accept the loss that is described above</source>
        <translation>Я принимаю описанные выше потери</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>The steps that are done stay done. You can run the rest later.</source>
        <translation>Выполненные шаги не отменяются. Остальные можно выполнить позже.</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Риски</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>не найдены</translation>
    </message>
    <message>
        <source>Hide the moves and commands</source>
        <translation>Скрыть переносы и команды</translation>
    </message>
    <message>
        <source>Show the moves and commands</source>
        <translation>Показать переносы и команды</translation>
    </message>
    <message>
        <source>The longest time that the move may block a node’s clients</source>
        <translation>На какое наибольшее время перенос может задержать клиентов узла</translation>
    </message>
</context>
<context>
    <name>ui::ChangePrompts</name>
    <message>
        <source>Unlock %1?</source>
        <translation>Разблокировать %1?</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Разблокировать</translation>
    </message>
    <message>
        <source>Apply the plan to the lab?</source>
        <translation>Применить план к стенду?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Plans and remedies can then be run, and the console can send any command, including those that delete data. This lasts until you lock it again or disconnect.</source>
        <translation>После этого можно будет выполнять планы и исправления, а консоль сможет отправлять любые команды, в том числе удаляющие данные. Так будет, пока вы снова не заблокируете подключение или не отключитесь.</translation>
    </message>
    <message>
        <source>The lab first starts %1, with no replica.</source>
        <translation>Сначала стенд запустит %1, без реплик.</translation>
    </message>
</context>
<context>
    <name>ui::ClientsScene</name>
    <message>
        <source>No outside client sent a request in this time.</source>
        <translation>За это время внешние клиенты не отправляли запросов.</translation>
    </message>
    <message>
        <source>Clients are shown only in labs of up to 30 nodes, where slotlab relays their connections.</source>
        <translation>Клиенты видны только на стендах до 30 узлов, где их соединения проходят через slotlab.</translation>
    </message>
    <message>
        <source>Point your own program at %1 as a cluster client, and each of its clients gets a lane here. To try it, run: redis-cli -c -p %2 -r -1 -i 0.1 INCR visits</source>
        <translation>Подключите свою программу к %1 как клиент кластера, и каждый её клиент получит здесь дорожку. Для пробы выполните: redis-cli -c -p %2 -r -1 -i 0.1 INCR visits</translation>
    </message>
</context>
<context>
    <name>ui::ClientsView</name>
    <message>
        <source>Cause a fault</source>
        <translation>Вызвать сбой</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Наладить</translation>
    </message>
    <message>
        <source>Your clients</source>
        <translation>Ваши клиенты</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Испытания</translation>
    </message>
    <message>
        <source>%1, a primary</source>
        <translation>%1, мастер</translation>
    </message>
    <message>
        <source>Delay its clients by %L1 ms</source>
        <translation>Задержать его клиентов на %L1 мс</translation>
    </message>
</context>
<context>
    <name>ui::ClusterPage</name>
    <message>
        <source>Console</source>
        <translation>Консоль</translation>
    </message>
    <message>
        <source>Slot keys</source>
        <translation>Ключи слота</translation>
    </message>
    <message>
        <source>Commands sent</source>
        <translation>Отправлено</translation>
    </message>
    <message>
        <source>Node log</source>
        <translation>Лог узла</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Сообщения</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see what happens.</source>
        <translation>Всё в порядке. Проведите эксперимент, запустите нагрузку или убейте мастер и посмотрите, что будет.</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Всё в порядке.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>Client’s requests</source>
        <translation>Запросы клиента</translation>
    </message>
    <message>
        <source>This lesson hides the findings, so that you can find the cause yourself.</source>
        <translation>В этом уроке выводы скрыты, чтобы вы нашли причину сами.</translation>
    </message>
</context>
<context>
    <name>ui::CommandLine</name>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>GET user:1   (Tab completes, ↑ recalls)</source>
        <translation>GET user:1   (Tab — дополнить, ↑ — история)</translation>
    </message>
</context>
<context>
    <name>ui::ConnectDialog</name>
    <message>
        <source>Use TLS</source>
        <translation>Использовать TLS</translation>
    </message>
    <message>
        <source>Save this connection, with its password in the keychain</source>
        <translation>Сохранить подключение, а пароль — в связке ключей</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>Подключение к кластеру</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранённые</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>HOST:PORT of any node, or a redis:// URL</source>
        <translation>HOST:PORT любого узла или URL redis://</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Пароль</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>Сертификат УЦ</translation>
    </message>
    <message>
        <source>the system’s authorities</source>
        <translation>системные сертификаты</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Сертификат клиента</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Ключ клиента</translation>
    </message>
    <message>
        <source>Server name</source>
        <translation>Имя сервера</translation>
    </message>
    <message>
        <source>SSH jump host</source>
        <translation>Jump-хост SSH</translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation>Конфигурация SSH</translation>
    </message>
    <message>
        <source>Map addresses</source>
        <translation>Замена адресов</translation>
    </message>
    <message>
        <source>ANNOUNCED=REACHABLE, as in 10.0.0.5:6379=localhost:7001</source>
        <translation>ОБЪЯВЛЕННЫЙ=ДОСТУПНЫЙ, напр. 10.0.0.5:6379=localhost:7001</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>The connection is read-only until you unlock it.</source>
        <translation>Пока вы не разблокируете подключение, оно работает только на чтение.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>Сохранённые подключения</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation>Новое подключение</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>Забыть %1?</translation>
    </message>
    <message>
        <source>Its settings and its saved password are deleted.</source>
        <translation>Его настройки и сохранённый пароль будут удалены.</translation>
    </message>
    <message>
        <source>Password command</source>
        <translation>Команда для пароля</translation>
    </message>
    <message>
        <source>prints the password, at each login</source>
        <translation>выводит пароль при каждом входе</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
    <message>
        <source>WHERE=NAME, as in 10.0.1.0/24=east</source>
        <translation>ГДЕ=ИМЯ, например 10.0.1.0/24=east</translation>
    </message>
    <message>
        <source>same as in the address</source>
        <translation>как в адресе</translation>
    </message>
    <message>
        <source>Use SSH, a password command, other addresses or zones</source>
        <translation>Использовать SSH, команду для пароля, другие адреса или зоны</translation>
    </message>
</context>
<context>
    <name>ui::Console</name>
    <message>
        <source>Console output</source>
        <translation>Вывод консоли</translation>
    </message>
    <message>
        <source>Commands, replies and redirects appear here.</source>
        <translation>Здесь появятся команды, ответы и перенаправления.</translation>
    </message>
    <message>
        <source>Send %1?</source>
        <translation>Отправить %1?</translation>
    </message>
    <message>
        <source>The server answers nobody else until it is done, which on a large key or database can take seconds.</source>
        <translation>Пока команда выполняется, сервер никому не отвечает, а на большом ключе или базе это может занять несколько секунд.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Отправить</translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation>Добавить хеш-тег</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>All primaries</source>
        <translation>Все мастера</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Все узлы</translation>
    </message>
    <message>
        <source>Where to send it: to the owner of the first key, to one node, or to all.</source>
        <translation>Куда отправить команду: владельцу первого ключа, одному узлу или всем.</translation>
    </message>
    <message>
        <source>Send %1 to %2?</source>
        <translation>Отправить %1 на %2?</translation>
    </message>
    <message>
        <source>It deletes every key there, on the replicas too, and cannot be undone.</source>
        <translation>Команда удалит там все ключи, в том числе на репликах, и отменить это нельзя.</translation>
    </message>
    <message>
        <source>The key’s owner</source>
        <translation>Владелец ключа</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>Адресат</translation>
    </message>
    <message>
        <source>The command can change each of these nodes.</source>
        <translation>Команда может изменить каждый из этих узлов.</translation>
    </message>
</context>
<context>
    <name>ui::CourseView</name>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>шаг %1 из %2</translation>
    </message>
    <message>
        <source>✓ done</source>
        <translation>✓ пройдено</translation>
    </message>
    <message>
        <source>task</source>
        <translation>задание</translation>
    </message>
    <message>
        <source>question</source>
        <translation>вопрос</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Start from the beginning</source>
        <translation>Начать сначала</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Add your own lesson…</source>
        <translation>Добавить свой урок…</translation>
    </message>
    <message>
        <source>Clear my progress</source>
        <translation>Сбросить прогресс</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Открыть урок</translation>
    </message>
    <message>
        <source>slotlab lessons (*.lesson *.txt)</source>
        <translation>Уроки slotlab (*.lesson *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Clear your progress?</source>
        <translation>Сбросить прогресс?</translation>
    </message>
    <message>
        <source>Every lesson and exercise will show as not begun.</source>
        <translation>Все уроки и упражнения будут показаны как не начатые.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Double-click a step to start there.</source>
        <translation>Дважды щёлкните шаг, чтобы начать с него.</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Преподавателю</translation>
    </message>
    <message>
        <source>Save a worksheet…</source>
        <translation>Сохранить рабочий лист…</translation>
    </message>
    <message>
        <source>Save the answer key…</source>
        <translation>Сохранить ответы…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>Задать на дом…</translation>
    </message>
    <message>
        <source>Grade results…</source>
        <translation>Проверить работы…</translation>
    </message>
    <message>
        <source>Each lesson starts a lab of its own, and checks every claim against it.</source>
        <translation>Каждый урок запускает свой стенд и проверяет на нём каждое утверждение.</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>Ваши уроки</translation>
    </message>
    <message>
        <source>Exercises: diagnose and repair</source>
        <translation>Упражнения: найти и исправить</translation>
    </message>
    <message>
        <source>Go on from step %1</source>
        <translation>Продолжить с шага %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>Сохранить рабочий лист</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Сохранить ответы</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation>Веб-страница (*.html)</translation>
    </message>
    <message>
        <source>Save the students’ copy</source>
        <translation>Сохранить копию для студентов</translation>
    </message>
    <message>
        <source>slotlab lessons (*.lesson)</source>
        <translation>Уроки slotlab (*.lesson)</translation>
    </message>
    <message>
        <source>Saved %1, with no answers in it. Give it to your students, who open it with Open files.</source>
        <translation>Файл %1 сохранён без ответов. Раздайте его студентам: они откроют его командой «Открыть файлы».</translation>
    </message>
    <message>
        <source>Choose the students’ results</source>
        <translation>Выберите работы студентов</translation>
    </message>
    <message>
        <source>slotlab results (*.slotresult)</source>
        <translation>Работы slotlab (*.slotresult)</translation>
    </message>
    <message>
        <source>These results are for a lesson that is not in this list. Add your own lesson first.</source>
        <translation>Это работы по уроку, которого нет в списке. Сначала добавьте свой урок.</translation>
    </message>
    <message>
        <source>Save a copy to edit…</source>
        <translation>Сохранить копию для правки…</translation>
    </message>
    <message>
        <source>%1 - worksheet</source>
        <translation>%1 - рабочий лист</translation>
    </message>
    <message>
        <source>%1 - answers</source>
        <translation>%1 - ответы</translation>
    </message>
    <message>
        <source>Save a copy to edit</source>
        <translation>Сохранить копию для правки</translation>
    </message>
    <message>
        <source>Saved %1. Change it in any text editor, and then come back to this page.</source>
        <translation>Сохранено: %1. Измените файл в любом текстовом редакторе и вернитесь на эту страницу.</translation>
    </message>
    <message>
        <source>%1 - homework</source>
        <translation>%1 - домашнее задание</translation>
    </message>
</context>
<context>
    <name>ui::DraftView</name>
    <message>
        <source>Apply…</source>
        <translation>Применить…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Репетиция</translation>
    </message>
</context>
<context>
    <name>ui::Drawer</name>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>ui::ExperimentPanel</name>
    <message>
        <source>Experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>The incident: one hot tag</source>
        <translation>Инцидент: один горячий тег</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Send it to the lab (Ctrl+Enter)</source>
        <translation>Отправить на стенд (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>ui::ExportMenu</name>
    <message>
        <source>This view…</source>
        <translation>Этот вид…</translation>
    </message>
    <message>
        <source>This view as an animation…</source>
        <translation>Анимация этого вида…</translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation>График…</translation>
    </message>
    <message>
        <source>The timeline…</source>
        <translation>Шкала времени…</translation>
    </message>
    <message>
        <source>The whole window…</source>
        <translation>Всё окно…</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Экспорт изображения</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Экспорт анимации</translation>
    </message>
    <message>
        <source>GIF (*.gif)</source>
        <translation>GIF (*.gif)</translation>
    </message>
    <message>
        <source>Exports the time range that the timeline shows. Zoom the timeline to choose it.</source>
        <translation>Экспортируется отрезок, который виден на шкале времени. Чтобы выбрать его, измените масштаб шкалы.</translation>
    </message>
</context>
<context>
    <name>ui::FamilyEditor</name>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>even</source>
        <translation>поровну</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>по Ципфу</translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation>по анализу</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Шаблон</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Value bytes</source>
        <translation>Значение, Б</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Элементы</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>Запросов/с</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>Целые</translation>
    </message>
    <message>
        <source>by pattern</source>
        <translation>по шаблону</translation>
    </message>
    <message>
        <source>The mean length of a key’s name, in bytes. With 0, the pattern gives it.</source>
        <translation>Средняя длина имени ключа в байтах. При 0 она берётся из шаблона.</translation>
    </message>
    <message>
        <source>The length of a string, or the mean length of a collection’s elements.</source>
        <translation>Длина строки или средняя длина элементов коллекции.</translation>
    </message>
    <message>
        <source>The longest element of a key, in bytes. One of more than 64 makes a hash, a set or a sorted set take much more memory.</source>
        <translation>Самый длинный элемент ключа в байтах. Если он длиннее 64, хеш, множество или упорядоченное множество занимают намного больше памяти.</translation>
    </message>
    <message>
        <source>The values are whole numbers, and their length is their number of digits.</source>
        <translation>Значения — целые числа, а их длина — число цифр.</translation>
    </message>
    <message>
        <source>A star stands for a number, and %1 for a UUID. Put one in braces for many tags: %2</source>
        <translation>Звёздочка означает число, а %1 — UUID. Чтобы тегов было много, поставьте их в фигурные скобки: %2</translation>
    </message>
    <message>
        <source>If all keys expire, this rate times the expiry gives their number.</source>
        <translation>Если TTL есть у всех ключей, их число равно этому темпу, умноженному на TTL.</translation>
    </message>
    <message>
        <source>The share of the keys that have an expiry today.</source>
        <translation>Доля ключей, у которых сейчас есть TTL.</translation>
    </message>
    <message>
        <source>How long a key lives, such as 15m, 12h or 30d. For keys that do not expire today, the forecast shows what an expiry would save.</source>
        <translation>Сколько живёт ключ, например 15m, 12h или 30d. Если сейчас у ключей нет TTL, прогноз покажет, сколько памяти он сэкономил бы.</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>Длина ключа</translation>
    </message>
    <message>
        <source>Longest element</source>
        <translation>Макс. элемент</translation>
    </message>
    <message>
        <source>New keys/s</source>
        <translation>Новых ключей/с</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Own growth, %</source>
        <translation>Свой рост, %</translation>
    </message>
    <message>
        <source>This family’s growth per month, on top of the growth of all keys.</source>
        <translation>Рост этого семейства за месяц сверх роста всех ключей.</translation>
    </message>
    <message>
        <source>Tag sizes</source>
        <translation>Размеры тегов</translation>
    </message>
    <message>
        <source>With an expiry, %</source>
        <translation>С TTL, %</translation>
    </message>
</context>
<context>
    <name>ui::FindingList</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Close: %1</source>
        <translation>Свернуть: %1</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>Развернуть: %1</translation>
    </message>
    <message>
        <source>Because of this: %1</source>
        <translation>Следствия: %1</translation>
    </message>
</context>
<context>
    <name>ui::GoalForm</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>Мастера</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>The load to share out evenly.</source>
        <translation>Какую нагрузку делить поровну.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>How far from even a primary may stay. A higher tolerance moves less.</source>
        <translation>Насколько мастер может отклоняться от нормы. Больше допуск — меньше переносов.</translation>
    </message>
    <message>
        <source>%1 (not measured)</source>
        <translation>%1 (нет данных)</translation>
    </message>
    <message>
        <source>The plan needs %1 more, with no slots.</source>
        <translation>Для плана нужно ещё %1, без слотов.</translation>
    </message>
    <message>
        <source>The plan takes every slot from %1.</source>
        <translation>План забирает все слоты у %1.</translation>
    </message>
    <message>
        <source>A higher number adds empty primaries. A lower one drains the emptiest.</source>
        <translation>Если увеличить число, добавятся пустые мастера. Если уменьшить, наименее заполненные будут освобождены от слотов.</translation>
    </message>
    <message>
        <source>Primaries today: %1.</source>
        <translation>Мастеров сейчас: %1.</translation>
    </message>
</context>
<context>
    <name>ui::GradesDialog</name>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить в CSV…</translation>
    </message>
    <message>
        <source>Grades for “%1”</source>
        <translation>Оценки за «%1»</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Missed most</source>
        <translation>Частые ошибки</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>Сохранить оценки</translation>
    </message>
    <message>
        <source>A table (*.csv)</source>
        <translation>Таблица (*.csv)</translation>
    </message>
    <message>
        <source>Repeating each student’s actions on a fresh lab: %1 of %2 done.</source>
        <translation>Действия каждого студента повторяются на новом стенде: готово %1 из %2.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>%1 - grades</source>
        <translation>%1 - оценки</translation>
    </message>
</context>
<context>
    <name>ui::HeartbeatView</name>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>Таймаут узла</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Слоты</translation>
    </message>
    <message>
        <source>Start a lab of up to 30 nodes, and its measured traffic appears as a dot.</source>
        <translation>Запустите стенд не больше чем на 30 узлов, и его измеренный трафик появится в виде точки.</translation>
    </message>
    <message>
        <source>This lab’s %1 send %2, at a node timeout of %3. The model says %4.</source>
        <translation>Этот стенд (%1) передаёт %2 при таймауте узла %3. По модели — %4.</translation>
    </message>
    <message>
        <source>Heartbeats of the whole cluster, by number of nodes</source>
        <translation>Трафик heartbeat всего кластера по числу узлов</translation>
    </message>
    <message>
        <source>this lab, measured</source>
        <translation>замер на стенде</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>Heartbeat</translation>
    </message>
    <message>
        <source>Bitmap, bytes</source>
        <translation>Битовая карта, Б</translation>
    </message>
    <message>
        <source>Message, bytes</source>
        <translation>Сообщение, Б</translation>
    </message>
    <message>
        <source>Messages/s</source>
        <translation>Сообщений/с</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>На узел</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Все узлы</translation>
    </message>
</context>
<context>
    <name>ui::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>A two-minute tour</source>
        <translation>Экскурсия за две минуты</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь терминов</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>About slotlab</source>
        <translation>О программе slotlab</translation>
    </message>
    <message>
        <source>slotlab %1 makes Redis Cluster visible. It is free software, under the GPL-3.0. Its manual starts at man slotlab. A language model made its translations.</source>
        <translation>slotlab %1 делает Redis Cluster наглядным. Это свободная программа под лицензией GPL-3.0. Руководство: man slotlab. Переводы выполнены языковой моделью.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>ui::HistoryTab</name>
    <message>
        <source>The history’s nodes include the replicas</source>
        <translation>В истории учтены и реплики</translation>
    </message>
</context>
<context>
    <name>ui::IncidentPanel</name>
    <message>
        <source> keys</source>
        <translation> шт.</translation>
    </message>
    <message>
        <source>Share of the keys under one tag</source>
        <translation>Доля ключей под одним тегом</translation>
    </message>
    <message>
        <source>%1% tagged</source>
        <translation>%1% с тегом</translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation>Шаблон ключа</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Заказы</translation>
    </message>
    <message>
        <source>A team adds a hash tag to make MSET work. Move the slider, or press Run, to rename that share of the orders.</source>
        <translation>Чтобы заработала MSET, разработчики добавляют хеш-тег. Сдвиньте ползунок или нажмите «Пуск», чтобы переименовать эту долю заказов.</translation>
    </message>
    <message>
        <source>The tag “%1” means slot %2 on %3, which now holds %4 of all keys.</source>
        <translation>Тег «%1» — это слот %2 на узле %3, где теперь %4 всех ключей.</translation>
    </message>
</context>
<context>
    <name>ui::KeysPage</name>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation>Подобрать тег</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Рост</translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation>Ещё ни один анализ не завершён.</translation>
    </message>
    <message>
        <source>A recording has no key names to survey.</source>
        <translation>В записи сеанса нет имён ключей для анализа.</translation>
    </message>
    <message>
        <source>Survey again later, or compare with a snapshot.</source>
        <translation>Повторите анализ позже или сравните со снимком.</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Всё в порядке.</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>По состоянию на %1.</translation>
    </message>
    <message>
        <source>Growth is since %1.</source>
        <translation>Рост показан с %1.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
</context>
<context>
    <name>ui::LabDialog</name>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>New lab</source>
        <translation>Новый стенд</translation>
    </message>
    <message>
        <source>nowhere: delete it on closing</source>
        <translation>нигде: удалить при закрытии</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>Где хранить</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Keep the lab in</source>
        <translation>Где хранить стенд</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>Мастера</translation>
    </message>
    <message>
        <source>Replicas of each</source>
        <translation>Реплик у каждого</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>Таймаут узла</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
</context>
<context>
    <name>ui::LessonHighlight</name>
    <message>
        <source>Answer first. This view would show the answer.</source>
        <translation>Сначала ответьте: здесь был бы виден ответ.</translation>
    </message>
</context>
<context>
    <name>ui::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Start a fresh lab, and bring it to this step</source>
        <translation>Запустить новый стенд и довести его до этого шага</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Stop, and experiment with this lab</source>
        <translation>Прервать урок и поэкспериментировать на этом стенде</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Выполняется…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Выполнить</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Домашнее задание</translation>
    </message>
    <message>
        <source>slotlab records your answers, the hints that you use, and what you do in this window. Commands from other programs are not recorded. At the end you save a result file, and hand it in.</source>
        <translation>slotlab записывает ваши ответы, взятые подсказки и ваши действия в этом окне. Команды из других программ не записываются. В конце вы сохраните файл с работой и сдадите его.</translation>
    </message>
    <message>
        <source>Your work is saved as you go. To go on later, open this homework again and type the same name.</source>
        <translation>Работа сохраняется автоматически. Чтобы продолжить позже, снова откройте это задание и введите то же имя.</translation>
    </message>
    <message>
        <source>You cannot change an answer once you have run its step.</source>
        <translation>После выполнения шага изменить ответ нельзя.</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>Перейти к шагу</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>Заметки докладчика</translation>
    </message>
    <message>
        <source>Save my work to a file…</source>
        <translation>Сохранить работу в файл…</translation>
    </message>
    <message>
        <source>Begin again at step %1?</source>
        <translation>Начать заново с шага %1?</translation>
    </message>
    <message>
        <source>What you have done to the lab from that step on is dropped. The answers that you have given stay.</source>
        <translation>Всё, что вы сделали на стенде начиная с этого шага, будет отменено. Ваши ответы сохранятся.</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Save the result, to hand it in</source>
        <translation>Сохранить работу для сдачи</translation>
    </message>
    <message>
        <source>Save my work</source>
        <translation>Сохранить работу</translation>
    </message>
    <message>
        <source>slotlab results (*.slotresult)</source>
        <translation>Работы slotlab (*.slotresult)</translation>
    </message>
    <message>
        <source>Go on from step %1</source>
        <translation>Далее с шага %1</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a button that gives the chosen answer</comment>
        <translation>Ответить</translation>
    </message>
</context>
<context>
    <name>ui::LessonsPage</name>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation>Схемы партиционирования</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>Heartbeat</translation>
    </message>
</context>
<context>
    <name>ui::LoadingPage</name>
    <message>
        <source>Connecting to %1…</source>
        <translation>Подключение к %1…</translation>
    </message>
    <message>
        <source>Could not connect to %1</source>
        <translation>Не удалось подключиться к %1</translation>
    </message>
    <message>
        <source>Edit the connection…</source>
        <translation>Изменить подключение…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>Could not read %1</source>
        <translation>Не удалось прочитать %1</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Открыть файлы…</translation>
    </message>
    <message>
        <source>Starting the lab…</source>
        <translation>Запуск стенда…</translation>
    </message>
    <message>
        <source>The lab could not start</source>
        <translation>Не удалось запустить стенд</translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation>Новый стенд…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Try another node</source>
        <translation>Попробовать другой узел</translation>
    </message>
</context>
<context>
    <name>ui::LogView</name>
    <message>
        <source>Log</source>
        <translation>Лог</translation>
    </message>
    <message>
        <source>Log of</source>
        <translation>Лог узла</translation>
    </message>
</context>
<context>
    <name>ui::MachineDialog</name>
    <message>
        <source>Machines and prices</source>
        <translation>Машины и цены</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>RAM, GiB</source>
        <translation>ОЗУ, ГиБ</translation>
    </message>
    <message>
        <source>Price a month</source>
        <translation>Цена в месяц</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Запросов в секунду</translation>
    </message>
    <message>
        <source>Network, Gbit/s</source>
        <translation>Сеть, Гбит/с</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Валюта</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>Открыть CSV…</translation>
    </message>
    <message>
        <source>An invented example</source>
        <translation>Условный пример</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Open a list of machines</source>
        <translation>Открыть список машин</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Таблицы (*.csv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Row %1 needs its RAM as a number of GiB, such as 16.</source>
        <translation>В строке %1 нужно указать ОЗУ числом в ГиБ, например 16.</translation>
    </message>
    <message>
        <source>Each node gets a machine of its own. The last two columns may stay empty. A file’s prices by the hour are shown for a month of 730 hours.</source>
        <translation>Каждый узел получает отдельную машину. Два последних столбца можно не заполнять. Почасовые цены из файла показаны за месяц из 730 часов.</translation>
    </message>
    <message>
        <source>Use these machines</source>
        <translation>Использовать эти машины</translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>Start “%1”?</source>
        <translation>Начать урок «%1»?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Rehearsal · slotlab</source>
        <translation>Репетиция · slotlab</translation>
    </message>
    <message>
        <source>Close, and lose the latest keys?</source>
        <translation>Закрыть и потерять последние ключи?</translation>
    </message>
    <message>
        <source>%1 may lack the room to save this lab. Free some space first.</source>
        <translation>В %1 может не хватить места, чтобы сохранить стенд. Сначала освободите место.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The recording %1 is incomplete. It plays as far as it goes.</source>
        <translation>Запись сеанса %1 неполная. Будет воспроизведено то, что в ней есть.</translation>
    </message>
</context>
<context>
    <name>ui::MapBar</name>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>ключи</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>байты</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>трафик</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>владелец</translation>
    </message>
    <message>
        <source>Find a key’s slot</source>
        <translation>Найти слот ключа</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Show all 128 × 128 slots on every map, each in a place of its own</source>
        <translation>Показывать на каждой карте все 128 × 128 слотов, каждый на своём месте</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>запросы</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>ЦП</translation>
    </message>
    <message>
        <source>The bytes that each slot’s requests and replies carry</source>
        <translation>Объём запросов и ответов каждого слота в байтах</translation>
    </message>
    <message>
        <source>How many requests each slot gets</source>
        <translation>Сколько запросов получает каждый слот</translation>
    </message>
    <message>
        <source>Zoom out (mouse wheel)</source>
        <translation>Уменьшить (колесо мыши)</translation>
    </message>
    <message>
        <source>Zoom in (mouse wheel). Hold Shift and drag to move the view.</source>
        <translation>Увеличить (колесо мыши). Чтобы сдвинуть карту, тяните её, удерживая Shift.</translation>
    </message>
</context>
<context>
    <name>ui::MessageList</name>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Сообщения</translation>
    </message>
    <message>
        <source>The message, decoded</source>
        <translation>Разбор сообщения</translation>
    </message>
    <message>
        <source>Choose a message to decode it.</source>
        <translation>Выберите сообщение, чтобы разобрать его.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, dropped</source>
        <translation>%1, потеряно</translation>
    </message>
</context>
<context>
    <name>ui::MoveBar</name>
    <message>
        <source>Move to</source>
        <translation>Перенести на</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>След. шаг</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Speed of migrations</source>
        <translation>Скорость переноса</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Finish the open slots, and leave the rest where they are</source>
        <translation>Завершить перенос открытых слотов, а остальные оставить на месте</translation>
    </message>
    <message>
        <source>Move at</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>%1 selected: %2. Drag the selection to another card.</source>
        <translation>Выбрано: %1 (%2). Перетащите выделение на другую карточку.</translation>
    </message>
    <message>
        <source>Select slots and drag them to another card to draft a move. Nothing is sent.</source>
        <translation>Выделите слоты и перетащите на другую карточку: получится черновик. Ничего не отправляется.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>%1 · ≈ %2 left</source>
        <translation>%1 · ещё ≈ %2</translation>
    </message>
    <message>
        <source>Drag across a map or the ribbon to select slots, then drag them to another card.</source>
        <translation>Выделите слоты на карте или на ленте и перетащите их на другую карточку.</translation>
    </message>
    <message>
        <source>The whole plan: %1 of %2 · %3</source>
        <translation>Весь план: %1 / %2 · %3</translation>
    </message>
</context>
<context>
    <name>ui::NetworkView</name>
    <message>
        <source>Pings</source>
        <translation>Пинги</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Разрыв</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Задержка</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Наладить</translation>
    </message>
    <message>
        <source>Draw the pings and pongs, or in a large lab a sample of them. They are shown live, and not recorded.</source>
        <translation>Показывать ping и pong, а на большом стенде — их выборку. Они видны только в реальном времени и не записываются.</translation>
    </message>
    <message>
        <source>Cut every link between the selected nodes and the others. Clients still reach them.</source>
        <translation>Разорвать все связи выбранных узлов с остальными. Клиентам они останутся доступны.</translation>
    </message>
    <message>
        <source>Cut the link between two selected nodes</source>
        <translation>Разорвать связь между двумя выбранными узлами</translation>
    </message>
    <message>
        <source>Delay all that the selected nodes exchange with other nodes, in each direction</source>
        <translation>Задерживать весь обмен выбранных узлов с остальными, в обе стороны</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 мс</translation>
    </message>
    <message>
        <source>Both ways, %1 ↔ %2</source>
        <translation>В обе стороны, %1 ↔ %2</translation>
    </message>
    <message>
        <source>Only %1 → %2</source>
        <translation>Только %1 → %2</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Отделить</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Изолировать</translation>
    </message>
    <message>
        <source>Click a message to see it decoded.</source>
        <translation>Щёлкните сообщение, чтобы разобрать его.</translation>
    </message>
    <message>
        <source>Messages and network faults are available only in labs of up to 30 nodes, where slotlab relays the cluster bus.</source>
        <translation>Сообщения и сбои сети доступны только на стендах до 30 узлов, где slotlab пропускает шину кластера через себя.</translation>
    </message>
    <message>
        <source>Heartbeats: %1 a second, %2/s. Click nodes to choose a fault for them, or a message to decode it.</source>
        <translation>Heartbeat: %1 в секунду, %2/с. Щёлкните узлы, чтобы устроить сбой, или сообщение, чтобы разобрать его.</translation>
    </message>
</context>
<context>
    <name>ui::NodeMenu</name>
    <message>
        <source>Its slots move to the other primaries first, and its replicas go with it.</source>
        <translation>Сначала его слоты перейдут другим мастерам, а реплики будут удалены вместе с ним.</translation>
    </message>
    <message>
        <source>Its primary will have one replica fewer.</source>
        <translation>У его мастера станет на одну реплику меньше.</translation>
    </message>
    <message>
        <source>Remove %1 from the lab?</source>
        <translation>Удалить %1 со стенда?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER…</source>
        <translation>Повысить через CLUSTER FAILOVER…</translation>
    </message>
    <message>
        <source>Show its log</source>
        <translation>Показать лог</translation>
    </message>
    <message>
        <source>Copy its address</source>
        <translation>Копировать адрес</translation>
    </message>
    <message>
        <source>Copy its id</source>
        <translation>Копировать ID</translation>
    </message>
    <message>
        <source>Make it a replica of</source>
        <translation>Сделать репликой узла</translation>
    </message>
    <message>
        <source>Make it safe to restart…</source>
        <translation>Подготовить к перезапуску…</translation>
    </message>
    <message>
        <source>Retire it, with its replicas…</source>
        <translation>Вывести из кластера с репликами…</translation>
    </message>
    <message>
        <source>Retire it…</source>
        <translation>Вывести из кластера…</translation>
    </message>
    <message>
        <source>It is the only replica of %1. Nothing will take over if that node fails.</source>
        <translation>Это единственная реплика %1. Если тот узел откажет, заменить его будет некому.</translation>
    </message>
</context>
<context>
    <name>ui::NodePicker</name>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
</context>
<context>
    <name>ui::NodesMenu</name>
    <message>
        <source>&amp;Nodes</source>
        <translation>&amp;Узлы</translation>
    </message>
    <message>
        <source>Create a cluster from empty nodes…</source>
        <translation>Создать кластер из пустых узлов…</translation>
    </message>
    <message>
        <source>Add a shard, with its replicas…</source>
        <translation>Добавить шард с репликами…</translation>
    </message>
    <message>
        <source>Retire a shard</source>
        <translation>Вывести шард из кластера</translation>
    </message>
    <message>
        <source>Restart every node in turn…</source>
        <translation>Перезапустить все узлы по очереди…</translation>
    </message>
    <message>
        <source>Connect to one of the empty nodes first.</source>
        <translation>Сначала подключитесь к одному из пустых узлов.</translation>
    </message>
    <message>
        <source>Connect to a cluster first. In a lab, use Add node and each node’s menu.</source>
        <translation>Сначала подключитесь к кластеру. На стенде используйте «Добавить узел» и меню каждого узла.</translation>
    </message>
</context>
<context>
    <name>ui::Pages</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Вернуться к уроку</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>На экскурсию</translation>
    </message>
    <message>
        <source>Your result is saved as %1. Send that file to your teacher.</source>
        <translation>Ваша работа сохранена в файле %1. Отправьте его преподавателю.</translation>
    </message>
    <message>
        <source>You have stopped “%1” at step %2. You can now use the lab freely.</source>
        <translation>Урок «%1» прерван на шаге %2. Стенд в вашем распоряжении.</translation>
    </message>
    <message>
        <source>New here? The tour shows a refused command, a skewed node, a migration and a failover, in two minutes.</source>
        <translation>Впервые здесь? За две минуты экскурсия покажет отклонённую команду, перегруженный узел, перенос и переключение на реплику.</translation>
    </message>
</context>
<context>
    <name>ui::PlanPage</name>
    <message>
        <source>Capacity</source>
        <translation>Ёмкость</translation>
    </message>
    <message>
        <source>How large the cluster must be as it grows</source>
        <translation>Каким должен быть кластер по мере роста</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>Балансировка</translation>
    </message>
    <message>
        <source>Which slots to move today</source>
        <translation>Какие слоты перенести сейчас</translation>
    </message>
</context>
<context>
    <name>ui::RebalanceView</name>
    <message>
        <source>Survey again</source>
        <translation>Повторить анализ</translation>
    </message>
    <message>
        <source>Save the plan…</source>
        <translation>Сохранить план…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Репетиция</translation>
    </message>
    <message>
        <source>Apply…</source>
        <translation>Применить…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Take a new sample of the keys, and plan from it</source>
        <translation>Взять новую выборку ключей и построить план по ней</translation>
    </message>
    <message>
        <source>Play the plan in a new lab with the same slots and the same shape of load, in invented keys</source>
        <translation>Выполнить план на новом стенде с теми же слотами и тем же профилем нагрузки, на вымышленных ключах</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Сохранить план</translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation>Планы slotlab (*.slotplan)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Переносы</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Веса</translation>
    </message>
    <message>
        <source>There is no plan yet</source>
        <translation>Плана пока нет</translation>
    </message>
    <message>
        <source>Nothing keeps this cluster from being balanced.</source>
        <translation>Ничто не мешает сбалансировать этот кластер.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Connect to apply…</source>
        <translation>Подключиться…</translation>
    </message>
    <message>
        <source>Shows what will happen, and asks first</source>
        <translation>Сначала покажет, что произойдёт, и запросит подтверждение</translation>
    </message>
    <message>
        <source>The plan appears when the survey of the keys has finished.</source>
        <translation>План появится, когда закончится анализ ключей.</translation>
    </message>
    <message>
        <source>Connect to a cluster, start a lab, or open a snapshot or RDB files.</source>
        <translation>Подключитесь к кластеру, запустите стенд или откройте снимок либо файлы RDB.</translation>
    </message>
    <message>
        <source>Surveying the keys: %1</source>
        <translation>Анализ ключей: %1</translation>
    </message>
    <message>
        <source>The survey is out of date.</source>
        <translation>Анализ устарел.</translation>
    </message>
    <message>
        <source>Surveyed less than a minute ago</source>
        <translation>Анализ: меньше минуты назад</translation>
    </message>
    <message>
        <source>Surveyed %1 ago</source>
        <translation>Анализ: %1 назад</translation>
    </message>
    <message>
        <source>Surveyed on %1</source>
        <translation>Анализ от %1</translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation>Переносить нечего.</translation>
    </message>
    <message>
        <source>These keys were placed on a made-up cluster, so there is none to apply the plan to.</source>
        <translation>Эти ключи размещены на условном кластере, поэтому применить план не к чему.</translation>
    </message>
    <message>
        <source>The lab is busy with another change.</source>
        <translation>Стенд занят другим изменением.</translation>
    </message>
    <message>
        <source>Save the plan as a file, to run it later with “slotlab apply”</source>
        <translation>Сохранить план в файл, чтобы позже выполнить его командой «slotlab apply»</translation>
    </message>
</context>
<context>
    <name>ui::RetagPanel</name>
    <message>
        <source>The current pattern</source>
        <translation>Текущий шаблон</translation>
    </message>
    <message>
        <source>The new pattern</source>
        <translation>Новый шаблон</translation>
    </message>
    <message>
        <source>Your multi-key commands, with their present keys</source>
        <translation>Ваши многоключевые команды с текущими ключами</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>to</source>
        <translation>на</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey, with key names that are not masked.</source>
        <translation>Нужна выборка или полный анализ с нескрытыми именами ключей.</translation>
    </message>
    <message>
        <source>Carry it out…</source>
        <translation>Выполнить…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Keep this rule, and rename another pattern too</source>
        <translation>Оставить это правило и переименовать ещё один шаблон</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Также: %1</translation>
    </message>
    <message>
        <source>The maps show this as a preview. No key is changed.</source>
        <translation>На картах показано, что получится. Ключи не меняются.</translation>
    </message>
</context>
<context>
    <name>ui::ScenarioMenu</name>
    <message>
        <source>Replace the scenario that you have edited?</source>
        <translation>Заменить изменённый сценарий?</translation>
    </message>
    <message>
        <source>Your edits have not been saved. To keep them, cancel and save the scenario.</source>
        <translation>Изменения не сохранены. Чтобы не потерять их, нажмите «Отмена» и сохраните сценарий.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario *.json)</source>
        <translation>Сценарии slotlab (*.slotscenario *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>From a new survey of the source</source>
        <translation>По новому анализу источника</translation>
    </message>
    <message>
        <source>From a history…</source>
        <translation>Из истории…</translation>
    </message>
    <message>
        <source>For a cluster that does not exist yet</source>
        <translation>Для кластера, которого ещё нет</translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation>Открыть сценарий…</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Открыть сценарий</translation>
    </message>
    <message>
        <source>Save the scenario…</source>
        <translation>Сохранить сценарий…</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Сохранить сценарий</translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario)</source>
        <translation>Сценарии slotlab (*.slotscenario)</translation>
    </message>
    <message>
        <source>Take the growth from a history…</source>
        <translation>Взять рост из истории…</translation>
    </message>
    <message>
        <source>Take the growth from an earlier snapshot…</source>
        <translation>Взять рост из прежнего снимка…</translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation>Сравнить со снимком</translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation>Снимки slotlab (*.slotsnap)</translation>
    </message>
    <message>
        <source>Compare with a saved scenario…</source>
        <translation>Сравнить с сохранённым сценарием…</translation>
    </message>
    <message>
        <source>Compare with a scenario</source>
        <translation>Сравнить со сценарием</translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation>Очистить сравнение</translation>
    </message>
    <message>
        <source>Open a history</source>
        <translation>Открыть историю</translation>
    </message>
    <message>
        <source>Histories (*.csv *.json *.slotsnap *.slotrec)</source>
        <translation>Истории (*.csv *.json *.slotsnap *.slotrec)</translation>
    </message>
</context>
<context>
    <name>ui::ScenarioPanel</name>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>such as Nov=3</source>
        <translation>например, Nov=3</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Пики</translation>
    </message>
    <message>
        <source>Figures in italics are assumed.</source>
        <translation>Курсивом даны допущения.</translation>
    </message>
    <message>
        <source>Nov=3 means 3 times the requests in each November. Nov-Dec=3/1.5 means 3 times the requests and 1.5 times the data, in November and December.</source>
        <translation>Nov=3 — втрое больше запросов каждый ноябрь. Nov-Dec=3/1.5 — втрое больше запросов и в 1,5 раза больше данных в ноябре и декабре.</translation>
    </message>
</context>
<context>
    <name>ui::SchemesView</name>
    <message>
        <source>Nodes before</source>
        <translation>Узлов до</translation>
    </message>
    <message>
        <source>Nodes after</source>
        <translation>Узлов после</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Numbered users</source>
        <translation>Пользователи по ID</translation>
    </message>
    <message>
        <source>Keys that I type…</source>
        <translation>Ввести ключи…</translation>
    </message>
    <message>
        <source>Keys from a file…</source>
        <translation>Ключи из файла…</translation>
    </message>
    <message>
        <source>Follow one key</source>
        <translation>Проследить ключ</translation>
    </message>
    <message>
        <source>One key on each line, the oldest first.</source>
        <translation>По одному ключу в строке, начиная с самого старого.</translation>
    </message>
    <message>
        <source>Open a list of keys, an RDB file or a snapshot</source>
        <translation>Открыть список ключей, файл RDB или снимок</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>%1, in order. A large dot is a key that moves.</source>
        <translation>%1, по порядку. Крупная точка — переносимый ключ.</translation>
    </message>
    <message>
        <source>Reading %1. Choose other keys to cancel.</source>
        <translation>Чтение %1. Чтобы отменить, выберите другие ключи.</translation>
    </message>
    <message>
        <source>A sample of %1. A large dot is a key that moves.</source>
        <translation>Выборка: %1. Крупная точка — переносимый ключ.</translation>
    </message>
    <message>
        <source>Orders, most under one tag</source>
        <translation>Заказы, почти все с одним тегом</translation>
    </message>
    <message>
        <source>Newest keys: the largest share of the newest 5% of the keys that goes to one node</source>
        <translation>Новейшие ключи: наибольшая доля из последних 5% ключей, которая попадает на один узел</translation>
    </message>
</context>
<context>
    <name>ui::ScriptPanel</name>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Hashed part</source>
        <translation>Хешируется</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Слот</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Кластер</translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation>Добавить хеш-тег</translation>
    </message>
    <message>
        <source>Split by slot</source>
        <translation>Делить по слотам</translation>
    </message>
    <message>
        <source>Commands, one a line</source>
        <translation>Команды, по одной в строке</translation>
    </message>
    <message>
        <source>Where each key goes</source>
        <translation>Куда попадает каждый ключ</translation>
    </message>
    <message>
        <source>The value that each key was left with</source>
        <translation>Какое значение осталось в каждом ключе</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>the whole key</source>
        <translation>весь ключ</translation>
    </message>
    <message>
        <source>✓ new</source>
        <translation>✓ новое</translation>
    </message>
    <message>
        <source>✗ old</source>
        <translation>✗ старое</translation>
    </message>
    <message>
        <source>One server, frozen</source>
        <translation>Один сервер, завис</translation>
    </message>
    <message>
        <source>One server, up</source>
        <translation>Один сервер, в норме</translation>
    </message>
    <message>
        <source>the whole key: %1</source>
        <translation>весь ключ: %1</translation>
    </message>
</context>
<context>
    <name>ui::SettingField</name>
    <message>
        <source>%1: %2.</source>
        <comment>a setting and a mistake</comment>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>ui::SidePanel</name>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Keys on each node. Dotted lines are replicas.</source>
        <translation>Ключи на каждом узле. Пунктир — реплики.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>used_memory of each node</source>
        <translation>used_memory каждого узла</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросы</translation>
    </message>
    <message>
        <source>Commands a second on each node</source>
        <translation>Команд в секунду на каждом узле</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Перекос</translation>
    </message>
    <message>
        <source>The fullest primary’s load over the mean load</source>
        <translation>Отношение нагрузки самого заполненного мастера к средней</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>slotlab does not repeat a refused command by itself, because each refusal is logged.</source>
        <translation>slotlab сам не повторяет отклонённую команду, потому что каждый отказ попадает в лог узла.</translation>
    </message>
</context>
<context>
    <name>ui::SlotKeys</name>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Keys of the slot</source>
        <translation>Ключи слота</translation>
    </message>
    <message>
        <source>Click a slot on a map to list its keys.</source>
        <translation>Щёлкните слот на карте, чтобы увидеть его ключи.</translation>
    </message>
    <message>
        <source>Reading slot %1…</source>
        <translation>Чтение слота %1…</translation>
    </message>
    <message>
        <source>Slot %1 on %2: %3</source>
        <translation>Слот %1 на %2: %3</translation>
    </message>
    <message>
        <source>%1, of which %2 are listed</source>
        <translation>%1, из них в списке: %2</translation>
    </message>
</context>
<context>
    <name>ui::SourceMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>Подключиться к кластеру…</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Открыть файлы…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation>Новый стенд…</translation>
    </message>
    <message>
        <source>Open a kept lab…</source>
        <translation>Открыть сохранённый стенд…</translation>
    </message>
    <message>
        <source>Reset this lab…</source>
        <translation>Сбросить стенд…</translation>
    </message>
    <message>
        <source>Save the recording…</source>
        <translation>Сохранить запись сеанса…</translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation>Сохранить запись сеанса</translation>
    </message>
    <message>
        <source>slotlab recordings (*.slotrec)</source>
        <translation>Записи сеансов slotlab (*.slotrec)</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>Закрыть окно</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Очистить список</translation>
    </message>
    <message>
        <source>Paste a topology</source>
        <translation>Вставить топологию</translation>
    </message>
</context>
<context>
    <name>ui::SourcePrompts</name>
    <message>
        <source>Open a snapshot, a recording, a topology, RDB files or lists of keys</source>
        <translation>Открыть снимок, запись сеанса, топологию, файлы RDB или списки ключей</translation>
    </message>
    <message>
        <source>Open a kept lab</source>
        <translation>Открыть сохранённый стенд</translation>
    </message>
    <message>
        <source>%1: no lab is kept here. Choose the folder that has lab.json in it.</source>
        <translation>%1: здесь нет стенда. Выберите папку, в которой лежит lab.json.</translation>
    </message>
    <message>
        <source>Open the lab in %1?</source>
        <translation>Открыть стенд из %1?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Reset this lab?</source>
        <translation>Сбросить стенд?</translation>
    </message>
    <message>
        <source>Its nodes and all their keys are deleted, and it starts again with %1.</source>
        <translation>Его узлы и все их ключи будут удалены, и он запустится заново (%1).</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>The current lab stops, and its data is deleted.</source>
        <translation>Текущий стенд будет остановлен, а его данные удалены.</translation>
    </message>
    <message>
        <source>The current lab stops, and stays in %1.</source>
        <translation>Текущий стенд будет остановлен и останется в %1.</translation>
    </message>
    <message>
        <source>The clipboard has no topology. Copy the output of CLUSTER NODES or of redis-cli --cluster check first.</source>
        <translation>В буфере обмена нет топологии. Сначала скопируйте вывод CLUSTER NODES или redis-cli --cluster check.</translation>
    </message>
</context>
<context>
    <name>ui::StepView</name>
    <message>
        <source>This task is checked when your teacher grades it.</source>
        <translation>Это задание проверит преподаватель, когда будет оценивать работу.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Готово.</translation>
    </message>
    <message>
        <source>This step could not run, perhaps because an earlier task is not done. You can still go on.</source>
        <translation>Этот шаг не удалось выполнить: возможно, не сделано одно из прошлых заданий. Вы всё равно можете идти дальше.</translation>
    </message>
    <message>
        <source>Your answer is saved.</source>
        <translation>Ваш ответ сохранён.</translation>
    </message>
    <message>
        <source>The lab did something else. If you have changed it, press Replay.</source>
        <translation>Стенд повёл себя иначе. Если вы его меняли, нажмите «Повтор».</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Не совсем.</translation>
    </message>
    <message>
        <source>Recorded:</source>
        <translation>Записано:</translation>
    </message>
    <message>
        <source>Next comes **%1**</source>
        <translation>Далее — **%1**</translation>
    </message>
    <message>
        <source>*Hint:* %1</source>
        <translation>*Подсказка:* %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Your teacher sees how many hints you have used.</source>
        <translation>Преподаватель увидит, сколько подсказок вы взяли.</translation>
    </message>
</context>
<context>
    <name>ui::SurveyBar</name>
    <message>
        <source> keys/s</source>
        <translation> ключей/с</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Сравнить…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>Exact keys in every slot</source>
        <translation>Точное число ключей в каждом слоте</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Выборка</translation>
    </message>
    <message>
        <source>Also bytes, tags and patterns, from a few thousand random keys of each node</source>
        <translation>А также байты, теги и шаблоны — по нескольким тысячам случайных ключей с каждого узла</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Полный</translation>
    </message>
    <message>
        <source>Scans every key, on replicas where it can</source>
        <translation>Сканирует все ключи, по возможности на репликах</translation>
    </message>
    <message>
        <source>Depth of the survey</source>
        <translation>Глубина анализа</translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation>Сколько ключей в секунду можно читать с каждого узла</translation>
    </message>
    <message>
        <source>See what has grown since an earlier snapshot</source>
        <translation>Посмотреть, что выросло со времени прежнего снимка</translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation>Сравнить со снимком</translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation>Снимки slotlab (*.slotsnap)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation>Скрыть имена ключей, чтобы поделиться результатом</translation>
    </message>
    <message>
        <source>A report…</source>
        <translation>Отчёт…</translation>
    </message>
    <message>
        <source>A snapshot…</source>
        <translation>Снимок…</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>Сохранить снимок</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Анализ</translation>
    </message>
</context>
<context>
    <name>ui::TablesView</name>
    <message>
        <source>Nodes</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>Последняя минута</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
</context>
<context>
    <name>ui::TimeBar</name>
    <message>
        <source>Live</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Предыдущее событие</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Следующее событие</translation>
    </message>
    <message>
        <source>Pause or play the timeline</source>
        <translation>Приостановить или продолжить воспроизведение</translation>
    </message>
    <message>
        <source>Return to the live cluster</source>
        <translation>Вернуться к текущему состоянию кластера</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Скорость воспроизведения</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Крупно</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Stop at each step</source>
        <translation>Останавливаться на каждом шаге</translation>
    </message>
    <message>
        <source>Zoom the timeline to the incident at the cursor</source>
        <translation>Приблизить на шкале времени инцидент у курсора</translation>
    </message>
</context>
<context>
    <name>ui::TopBar</name>
    <message>
        <source>cluster down</source>
        <translation>кластер не работает</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>в норме</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>Добавить узел</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>Балансировка</translation>
    </message>
    <message>
        <source>Give every primary the same number of slots</source>
        <translation>Дать всем мастерам поровну слотов</translation>
    </message>
    <message>
        <source>Plan a rebalance</source>
        <translation>План балансировки</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Только чтение</translation>
    </message>
    <message>
        <source>Unlocked: commands can write</source>
        <translation>Разблокировано: запись разрешена</translation>
    </message>
    <message>
        <source>Only commands that read are sent. Click to unlock.</source>
        <translation>Отправляются только команды чтения. Щёлкните, чтобы разблокировать.</translation>
    </message>
    <message>
        <source>Click to make it read-only again.</source>
        <translation>Щёлкните, чтобы вернуть режим только для чтения.</translation>
    </message>
    <message>
        <source>A primary, with no slots</source>
        <translation>Мастер без слотов</translation>
    </message>
    <message>
        <source>A replica of %1</source>
        <translation>Реплика для %1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Стенд</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>на %1</translation>
    </message>
    <message>
        <source>keys unavailable</source>
        <translation>нет данных о ключах</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 запр./с</translation>
    </message>
    <message>
        <source>requests unavailable</source>
        <translation>нет данных о запросах</translation>
    </message>
    <message>
        <source>workload errors: %1</source>
        <translation>ошибок нагрузки: %1</translation>
    </message>
    <message>
        <source>Workload…</source>
        <translation>Нагрузка…</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>Нагрузка: %1</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Кластер</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>outage</source>
        <translation>простой</translation>
    </message>
    <message>
        <source>writes refused</source>
        <translation>запись отклоняется</translation>
    </message>
    <message>
        <source>A shard, with no slots</source>
        <translation>Шард без слотов</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>нет ответа</translation>
    </message>
    <message>
        <source>This server is not in a cluster.</source>
        <translation>Этот сервер не входит в кластер.</translation>
    </message>
    <message>
        <source>standalone</source>
        <translation>без кластера</translation>
    </message>
    <message>
        <source>ok, %1 unreachable</source>
        <translation>в норме, без связи %1</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>требует внимания</translation>
    </message>
    <message>
        <source>partly checked</source>
        <translation>проверен частично</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Подключиться…</translation>
    </message>
    <message>
        <source>Look at a Redis or Valkey cluster of your own, read-only</source>
        <translation>Посмотреть на свой кластер Redis или Valkey, только для чтения</translation>
    </message>
</context>
<context>
    <name>ui::TrafficPanel</name>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>What to rank</source>
        <translation>Что показать</translation>
    </message>
    <message>
        <source>Counters only</source>
        <translation>Только счётчики</translation>
    </message>
    <message>
        <source>Reads what the nodes count anyway. On most engines that names no keys.</source>
        <translation>Читает счётчики, которые узлы ведут и так. На большинстве движков имён ключей в них нет.</translation>
    </message>
    <message>
        <source>Name the keys</source>
        <translation>Найти ключи</translation>
    </message>
    <message>
        <source>HOTKEYS where a node has it, and otherwise short bursts of MONITOR</source>
        <translation>HOTKEYS, если он есть на узле, иначе короткие включения MONITOR</translation>
    </message>
    <message>
        <source>Short bursts of MONITOR, which also show clients, patterns and the keys that are used together</source>
        <translation>Короткие включения MONITOR, которые также показывают клиентов, шаблоны и ключи, используемые вместе</translation>
    </message>
    <message>
        <source>How to listen</source>
        <translation>Как слушать</translation>
    </message>
    <message>
        <source>How long to listen</source>
        <translation>Как долго слушать</translation>
    </message>
    <message>
        <source>Read saved output of MONITOR</source>
        <translation>Прочитать сохранённый вывод MONITOR</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>slotlab runs MONITOR in short bursts, or a HOTKEYS session. That can cost a busy primary a few per cent of its throughput, and ends by itself. MONITOR sends values to this machine, where they are dropped at once.</source>
        <translation>slotlab ненадолго включает MONITOR или запускает сеанс HOTKEYS. Загруженный мастер может на это время потерять несколько процентов пропускной способности; прослушивание закончится само. MONITOR присылает значения на эту машину, где они сразу отбрасываются.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Слушать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Трафик</translation>
    </message>
    <message>
        <source>Press Listen to see which keys, commands and clients make the load.</source>
        <translation>Нажмите «Слушать», чтобы увидеть, какие ключи, команды и клиенты создают нагрузку.</translation>
    </message>
    <message>
        <source>Open saved output of MONITOR to see who makes the load.</source>
        <translation>Откройте сохранённый вывод MONITOR, чтобы увидеть, кто создаёт нагрузку.</translation>
    </message>
    <message>
        <source>Listen to the cluster at %1 for %2 s?</source>
        <translation>Слушать кластер по адресу %1 в течение %2 с?</translation>
    </message>
</context>
<context>
    <name>ui::TrialsView</name>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>A write counts only once WAIT 1 200 says that a replica has it</source>
        <translation>Запись засчитывается, только когда WAIT 1&#xa0;200 подтвердит, что она есть на реплике</translation>
    </message>
    <message>
        <source>min-replicas-to-write 1, with min-replicas-max-lag 1</source>
        <translation>min-replicas-to-write 1 вместе с min-replicas-max-lag 1</translation>
    </message>
    <message>
        <source>Full coverage</source>
        <translation>Полное покрытие</translation>
    </message>
    <message>
        <source>cluster-require-full-coverage: every node refuses keys while any slot is not served</source>
        <translation>cluster-require-full-coverage: пока хоть один слот не обслуживается, все узлы отклоняют ключи</translation>
    </message>
    <message>
        <source>Change a setting and run it again, to compare the two trials.</source>
        <translation>Измените настройку и запустите ещё раз — два испытания будут показаны рядом.</translation>
    </message>
    <message>
        <source>Run a trial. A client for each shard writes 50 numbered keys a second through the fault, and reads them back afterwards.</source>
        <translation>Запустите испытание. Во время сбоя в каждый шард пишет свой клиент, по 50 пронумерованных ключей в секунду, а потом читает их.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Сбой</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>Изолировать</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Убить</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Заморозить</translation>
    </message>
    <message>
        <source>My own faults</source>
        <translation>Свои сбои</translation>
    </message>
    <message>
        <source>The clients write until you press Stop, while you do what you like to the lab</source>
        <translation>Клиенты пишут, пока вы не нажмёте «Стоп», а вы делаете со стендом что хотите</translation>
    </message>
    <message>
        <source>The primary that the fault hits</source>
        <translation>Мастер, на котором произойдёт сбой</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>Таймаут узла</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>Испытать</translation>
    </message>
</context>
<context>
    <name>ui::ViewBar</name>
    <message>
        <source>all nodes</source>
        <translation>все узлы</translation>
    </message>
    <message>
        <source>Whose view to show</source>
        <translation>Чьё представление показать</translation>
    </message>
    <message>
        <source>Show the picture that the nodes agree on, or the cluster as one node sees it</source>
        <translation>Показать картину, с которой согласны узлы, или кластер глазами одного узла</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Кто видит</translation>
    </message>
    <message>
        <source>At %1, not live</source>
        <translation>Момент %1, в прошлом</translation>
    </message>
    <message>
        <source>At %1 of %2, recorded %3</source>
        <translation>%1 из %2, записано %3</translation>
    </message>
    <message>
        <source>%1 believes the cluster is ok, at epoch %2</source>
        <translation>%1 считает, что кластер в норме; эпоха %2</translation>
    </message>
    <message>
        <source>%1 believes the cluster is down, at epoch %2</source>
        <translation>%1 считает, что кластер не работает; эпоха %2</translation>
    </message>
    <message>
        <source>said %1 ago</source>
        <translation>ответ получен %1 назад</translation>
    </message>
    <message>
        <source>events come from polling</source>
        <translation>события получены опросом</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Слоты</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Клиенты</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>Отказ</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Slowed down to show the messages</source>
        <translation>Замедлено, чтобы показать сообщения</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Зоны</translation>
    </message>
</context>
<context>
    <name>ui::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Светлая тема</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Высокая контрастность</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>Крупный шрифт</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation>Показ на проекторе</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation>Как в системе</translation>
    </message>
</context>
<context>
    <name>ui::WeightEditor</name>
    <message>
        <source>Weight of %1</source>
        <translation>Вес %1</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Weight 2 gives a node twice the load of weight 1. Weight 0 drains it.</source>
        <translation>Узел с весом 2 получает вдвое больше нагрузки, чем с весом 1. Вес 0 освобождает его от слотов.</translation>
    </message>
</context>
<context>
    <name>ui::WorkloadPopup</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> Б</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> в секунду</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation>Шаблон ключа</translation>
    </message>
    <message>
        <source>With the tag</source>
        <translation>С тегом</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Value size</source>
        <translation>Размер значения</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Adds that many members to the set %1, and then goes on using them.</source>
        <translation>Добавляет столько элементов в множество %1, а затем продолжает к ним обращаться.</translation>
    </message>
    <message>
        <source>Writes the keys from %1 to %2. Half of the requests then read the first of them.</source>
        <translation>Записывает ключи от %1 до %2. Затем половина запросов читает первый из них.</translation>
    </message>
    <message>
        <source>Writes the keys from %1 to %2, and then goes on reading and rewriting them.</source>
        <translation>Записывает ключи от %1 до %2, а затем продолжает читать и перезаписывать их.</translation>
    </message>
    <message>
        <source>Writes that many keys. Those with the tag all go to one node. A key that already exists without the tag is renamed.</source>
        <translation>Записывает столько ключей. Все ключи с тегом попадают на один узел. Ключ, который уже существует без тега, переименовывается.</translation>
    </message>
</context>
<context>
    <name>ui::ZonesView</name>
    <message>
        <source>Assign zones…</source>
        <translation>Назначить зоны…</translation>
    </message>
    <message>
        <source>Give every node a zone, to see what the loss of each zone would do.</source>
        <translation>Назначьте каждому узлу зону, чтобы увидеть, к чему приведёт потеря каждой из зон.</translation>
    </message>
    <message>
        <source>The cluster survives the loss of any one zone.</source>
        <translation>Кластер переживёт потерю любой одной зоны.</translation>
    </message>
    <message>
        <source>Nodes are down or changing their roles, so these results may not last.</source>
        <translation>Некоторые узлы не работают или меняют роли, поэтому эти результаты могут измениться.</translation>
    </message>
    <message>
        <source>Assign zones</source>
        <translation>Назначить зоны</translation>
    </message>
    <message>
        <source>One per line: a node, a host or a subnet, then = and its zone, as in 10.0.1.0/24=east.
If this connection is saved, the zones are saved with it.</source>
        <translation>По одной записи в строке: узел, хост или подсеть, затем = и зона, например 10.0.1.0/24=east.
Если это подключение сохранено, зоны сохранятся вместе с ним.</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Назначить</translation>
    </message>
    <message>
        <source>Primaries are down. What the loss of each zone would do is shown once they are back or replaced.</source>
        <translation>Часть мастеров не работает. Последствия потери каждой зоны будут показаны, когда они вернутся или их заменят.</translation>
    </message>
</context>
<context>
    <name>widgets::ActivityView</name>
    <message>
        <source>Slots against time</source>
        <translation>Слоты во времени</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>Slots %1 at %2: %3</source>
        <translation>Слоты %1 в %2: %3</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>нет данных</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>слот %1</translation>
    </message>
    <message>
        <source>time →</source>
        <translation>время →</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>пик</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>тихо</translation>
    </message>
    <message>
        <source>Traffic in each group of %1.</source>
        <translation>Трафик по группам, в каждой %1.</translation>
    </message>
    <message>
        <source>Keys added or removed in each group of %1.</source>
        <translation>Добавленные и удалённые ключи по группам, в каждой %1.</translation>
    </message>
</context>
<context>
    <name>widgets::ClientsPicture</name>
    <message>
        <source>▇ served</source>
        <translation>▇ обслуживается</translation>
    </message>
    <message>
        <source>▇ waiting</source>
        <translation>▇ ждёт</translation>
    </message>
    <message>
        <source>▇ not served</source>
        <translation>▇ не обслуживается</translation>
    </message>
    <message>
        <source>╹ redirects</source>
        <translation>╹ перенаправления</translation>
    </message>
    <message>
        <source>╻ errors</source>
        <translation>╻ ошибки</translation>
    </message>
    <message>
        <source>Click a moment to see its commands.</source>
        <translation>Щёлкните на шкале, чтобы увидеть команды.</translation>
    </message>
    <message>
        <source>How your clients were served</source>
        <translation>Как обслуживались ваши клиенты</translation>
    </message>
</context>
<context>
    <name>widgets::ElectionView</name>
    <message>
        <source>%1: %2 of %3, %4 needed</source>
        <translation>%1: %2 из %3, нужно %4</translation>
    </message>
    <message>
        <source>Votes for %1</source>
        <translation>Голоса за %1</translation>
    </message>
    <message>
        <source>Epoch %1 → %2</source>
        <translation>Эпоха %1 → %2</translation>
    </message>
    <message>
        <source>Election</source>
        <translation>Выборы</translation>
    </message>
    <message>
        <source>No election</source>
        <translation>Выборов нет</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 отказал</translation>
    </message>
    <message>
        <source>Has %1 failed?</source>
        <translation>Отказал ли %1?</translation>
    </message>
    <message>
        <source>Failure reports</source>
        <translation>Сигналы об отказе</translation>
    </message>
    <message>
        <source>%1 was elected</source>
        <translation>%1 избран</translation>
    </message>
    <message>
        <source>%1 stood for election</source>
        <translation>%1 участвовал в выборах</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Эпоха %1</translation>
    </message>
    <message>
        <source>Its claim to the slots now has the highest epoch, so every node that hears it gives way, the old primary too.</source>
        <translation>Теперь он заявляет права на слоты с самой высокой эпохой, поэтому ему уступает каждый узел, который об этом узнаёт, в том числе прежний мастер.</translation>
    </message>
    <message>
        <source>Kill or isolate a primary, and its failure reports and votes are counted here.</source>
        <translation>Убейте или изолируйте мастер, и здесь будут подсчитаны сигналы об отказе и голоса.</translation>
    </message>
    <message>
        <source>Votes are shown only in labs of up to 30 nodes, where slotlab relays the cluster bus.</source>
        <translation>Голоса видны только на стендах до 30 узлов, где шина кластера идёт через slotlab.</translation>
    </message>
    <message>
        <source>Lost on a cut link: the vote of %1</source>
        <translation>Потеряно на разрыве: голос от %1</translation>
    </message>
</context>
<context>
    <name>widgets::FailoverView</name>
    <message>
        <source>The steps of the last failover</source>
        <translation>Шаги последнего переключения</translation>
    </message>
    <message>
        <source>%1 stops answering</source>
        <translation>%1 не отвечает</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 отрезан</translation>
    </message>
    <message>
        <source>manual failover</source>
        <translation>ручное переключение</translation>
    </message>
    <message>
        <source>%1 is primary</source>
        <translation>%1 — мастер</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 вернулся</translation>
    </message>
    <message>
        <source>No failover yet</source>
        <translation>Переключений ещё не было</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>мастер</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>заменён</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>реплика</translation>
    </message>
    <message>
        <source>other primaries: %1</source>
        <translation>других мастеров: %1</translation>
    </message>
    <message>
        <source>“I suspect %1” (PFAIL)</source>
        <translation>«Подозреваю %1» (PFAIL)</translation>
    </message>
    <message>
        <source>“%1 is down” (FAIL)</source>
        <translation>«%1 отказал» (FAIL)</translation>
    </message>
    <message>
        <source>“Vote for me” (epoch %1)</source>
        <translation>«Голосуйте» (эпоха %1)</translation>
    </message>
    <message>
        <source>votes: %1, needed: %2</source>
        <translation>голосов: %1, нужно: %2</translation>
    </message>
    <message>
        <source>took over</source>
        <translation>занял место</translation>
    </message>
    <message>
        <source>may take over</source>
        <translation>кандидат</translation>
    </message>
</context>
<context>
    <name>widgets::Heatmap</name>
    <message>
        <source>Arrow keys move from slot to slot, Shift selects, and Enter lists the slot’s keys.</source>
        <translation>Стрелки — переход по слотам, Shift — выделение, Enter — список ключей слота.</translation>
    </message>
</context>
<context>
    <name>widgets::Legend</name>
    <message>
        <source>One cell is one slot, in its owner’s colour.</source>
        <translation>Ячейка — это слот, в цвете владельца.</translation>
    </message>
    <message>
        <source>One cell is one slot.</source>
        <translation>Ячейка — это слот.</translation>
    </message>
    <message>
        <source>One cell is one slot. Typical: %1</source>
        <translation>Ячейка — это слот. Обычно: %1</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>обычно</translation>
    </message>
</context>
<context>
    <name>widgets::Ring</name>
    <message>
        <source>primary</source>
        <translation>мастер</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>реплика</translation>
    </message>
    <message>
        <source>%1 · +%2 ms</source>
        <translation>%1 · +%2 мс</translation>
    </message>
    <message>
        <source>The nodes and their messages</source>
        <translation>Узлы и их сообщения</translation>
    </message>
    <message>
        <source>The arrow keys move from node to node, and Space selects.</source>
        <translation>Стрелки — переход по узлам, пробел — выбор.</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Большинство</translation>
    </message>
    <message>
        <source>No majority</source>
        <translation>Нет большинства</translation>
    </message>
    <message>
        <source>%1 of %2 primaries</source>
        <translation>мастеров: %1 из %2</translation>
    </message>
</context>
<context>
    <name>widgets::SchemeCard</name>
    <message>
        <source>%1 move</source>
        <translation>перенос %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShardCard</name>
    <message>
        <source>More actions on this node</source>
        <translation>Другие действия с этим узлом</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>Слоты %1</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Убить</translation>
    </message>
    <message>
        <source>no replica</source>
        <translation>нет реплики</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>занято %1</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 не запущен.</translation>
    </message>
    <message>
        <source>Kill %1, with SIGKILL</source>
        <translation>Убить %1 сигналом SIGKILL</translation>
    </message>
    <message>
        <source>Revive %1</source>
        <translation>Оживить %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShardGrid</name>
    <message>
        <source>Move %1 to %2</source>
        <translation>Перенести %1 на %2</translation>
    </message>
    <message>
        <source>Find a node by name or address</source>
        <translation>Найти узел по имени или адресу</translation>
    </message>
</context>
<context>
    <name>widgets::ShardOverview</name>
    <message>
        <source>All shards, the fullest first</source>
        <translation>Все шарды, начиная с самых заполненных</translation>
    </message>
    <message>
        <source>All %1 shards: those in trouble first, then the fullest. Click one to see its card.</source>
        <translation>Все шарды (%1): сначала неисправные, затем самые заполненные. Щелчок открывает карточку.</translation>
    </message>
</context>
<context>
    <name>widgets::SlotRibbon</name>
    <message>
        <source>All slots, by owner</source>
        <translation>Все слоты по владельцам</translation>
    </message>
    <message>
        <source>%1 is in slot %2</source>
        <translation>%1 находится в слоте %2</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>слот %1</translation>
    </message>
    <message>
        <source>%1 · slot %2</source>
        <translation>%1 · слот %2</translation>
    </message>
</context>
<context>
    <name>widgets::SteppedSlotView</name>
    <message>
        <source>The slot that is moving step by step</source>
        <translation>Слот, который переносится по шагам</translation>
    </message>
    <message>
        <source>owns slot %1</source>
        <translation>владеет слотом %1</translation>
    </message>
    <message>
        <source>MIGRATING to %1</source>
        <translation>MIGRATING на %1</translation>
    </message>
    <message>
        <source>IMPORTING from %1</source>
        <translation>IMPORTING с %1</translation>
    </message>
    <message>
        <source>client</source>
        <translation>клиент</translation>
    </message>
    <message>
        <source>1. Is the key here?</source>
        <translation>1. Ключ здесь?</translation>
    </message>
    <message>
        <source>2. No, try %1</source>
        <translation>2. Нет, спроси %1</translation>
    </message>
    <message>
        <source>3. Is the key here?</source>
        <translation>3. Ключ здесь?</translation>
    </message>
    <message>
        <source>keys: %1 of %2</source>
        <translation>ключей: %1 из %2</translation>
    </message>
</context>
<context>
    <name>widgets::SuspicionMatrix</name>
    <message>
        <source>Who suspects whom</source>
        <translation>Кто кого подозревает</translation>
    </message>
    <message>
        <source>%1 does not know %2</source>
        <translation>%1 не знает %2</translation>
    </message>
    <message>
        <source>%1 sees nothing wrong with %2</source>
        <translation>%1 считает %2 исправным</translation>
    </message>
    <message>
        <source>%1 suspects %2</source>
        <translation>%1 подозревает %2</translation>
    </message>
    <message>
        <source>%1 has marked %2 failed</source>
        <translation>%1 признал %2 отказавшим</translation>
    </message>
    <message>
        <source>%1, as of its last answer</source>
        <translation>%1 (по его последнему ответу)</translation>
    </message>
    <message>
        <source>The row’s view: ? suspected, × failed</source>
        <translation>По строкам: ? подозрение, × отказ</translation>
    </message>
</context>
<context>
    <name>widgets::Timeline</name>
    <message>
        <source>The arrow keys move by a tenth of a second, and Page Up and Page Down by ten seconds.</source>
        <translation>Стрелки сдвигают на десятую долю секунды, Page Up и Page Down — на десять секунд.</translation>
    </message>
</context>
<context>
    <name>widgets::Treemap</name>
    <message>
        <source>Key patterns and hash tags, by size</source>
        <translation>Шаблоны ключей и хеш-теги по размеру</translation>
    </message>
    <message>
        <source>other patterns</source>
        <translation>прочие шаблоны</translation>
    </message>
    <message>
        <source>%1 · in slot %2</source>
        <translation>%1 · в слоте %2</translation>
    </message>
</context>
<context>
    <name>widgets::TrialView</name>
    <message>
        <source>Isolate %1</source>
        <translation>Изолировать %1</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>Убить %1</translation>
    </message>
    <message>
        <source>Freeze %1</source>
        <translation>Заморозить %1</translation>
    </message>
    <message>
        <source>Your own faults</source>
        <translation>Свои сбои</translation>
    </message>
    <message>
        <source>timeout %1</source>
        <translation>таймаут %1</translation>
    </message>
    <message>
        <source>no full coverage</source>
        <translation>без полного покрытия</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Идёт запись…</translation>
    </message>
    <message>
        <source>Reading back…</source>
        <translation>Чтение записанного…</translation>
    </message>
    <message>
        <source>None of %1 acknowledged writes was lost.</source>
        <translation>Подтверждённых записей: %1, потерь нет.</translation>
    </message>
    <message>
        <source>Lost: %1 of %2 acknowledged writes.</source>
        <translation>Потеряно подтверждённых записей: %1 из %2.</translation>
    </message>
    <message>
        <source>The fault is active…</source>
        <translation>Сбой действует…</translation>
    </message>
    <message>
        <source>The fault has ended. Waiting for the cluster to settle…</source>
        <translation>Сбой закончился. Ждём, пока кластер придёт в норму…</translation>
    </message>
</context>
<context>
    <name>widgets::ZonePicture</name>
    <message>
        <source>The nodes by zone</source>
        <translation>Узлы по зонам</translation>
    </message>
    <message>
        <source>Zone not known</source>
        <translation>Зона неизвестна</translation>
    </message>
    <message>
        <source>Primaries with slots</source>
        <translation>Мастера со слотами</translation>
    </message>
    <message>
        <source>Replicas and others</source>
        <translation>Реплики и прочие</translation>
    </message>
    <message>
        <source>✓ Safe to lose</source>
        <translation>✓ Потеря допустима</translation>
    </message>
    <message>
        <source>✗ Not safe to lose</source>
        <translation>✗ Потеря вызовет простой</translation>
    </message>
</context>
</TS>
