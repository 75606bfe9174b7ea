<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Glossary</name>
    <message>
        <source>ASK</source>
        <translation>ASK</translation>
    </message>
    <message>
        <source>A node’s answer while a slot is moving: ask the other node for this key, this one time.</source>
        <translation>槽正在搬移時節點給的回覆：這個鍵請去問另一個節點，僅此一次。</translation>
    </message>
    <message>
        <source>Cluster bus</source>
        <translation>叢集匯流排</translation>
    </message>
    <message>
        <source>The connections on which the nodes talk to each other. Clients do not use them.</source>
        <translation>節點之間互相溝通用的連線，用戶端不會用到。</translation>
    </message>
    <message>
        <source>CLUSTERDOWN</source>
        <translation>CLUSTERDOWN</translation>
    </message>
    <message>
        <source>The error of a node that refuses every key, because some slot has no working owner, or because it cannot reach most primaries.</source>
        <translation>節點拒絕存取所有鍵時回報的錯誤，原因是某個槽沒有正常運作的擁有者，或是該節點連不上多數主節點。</translation>
    </message>
    <message>
        <source>CROSSSLOT</source>
        <translation>CROSSSLOT</translation>
    </message>
    <message>
        <source>The error for a command whose keys are in different slots.</source>
        <translation>指令中的鍵分屬不同的槽時出現的錯誤。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>紀元</translation>
    </message>
    <message>
        <source>A number that rises with each change of a slot’s owner. If two nodes claim a slot, the higher epoch wins.</source>
        <translation>一個數字，槽每換一次擁有者就會增加。如果兩個節點都宣稱擁有某個槽，以紀元較高的為準。</translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>A full node deletes keys to make room for new ones.</source>
        <translation>節點滿了之後刪除一些鍵，騰出空間給新的鍵。</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FAIL</translation>
    </message>
    <message>
        <source>The state of a node once more than half of the primaries suspect it. Its replica may then be elected.</source>
        <translation>超過半數的主節點都懷疑某個節點故障時，該節點所處的狀態。這時它的複本節點就可以參選。</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>容錯移轉</translation>
    </message>
    <message>
        <source>A replica takes the place of its primary.</source>
        <translation>由複本節點接替它的主節點。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>診斷結果</translation>
    </message>
    <message>
        <source>slotlab’s statement of one thing that is wrong with a cluster, with its cause and what to do.</source>
        <translation>slotlab 指出的一項叢集問題，並附上原因和處理方式。</translation>
    </message>
    <message>
        <source>Gossip</source>
        <translation>Gossip</translation>
    </message>
    <message>
        <source>News about other nodes, which every heartbeat carries.</source>
        <translation>每次心跳都會捎帶的其他節點的消息。</translation>
    </message>
    <message>
        <source>Hash tag</source>
        <translation>雜湊標籤</translation>
    </message>
    <message>
        <source>The part of a key in braces, as in `user:{7}:cart`. Only that part decides the slot, so keys with the same tag are on the same node.</source>
        <translation>鍵名中大括號裡的部分，例如 `user:{7}:cart`。槽只由這個部分決定，所以標籤相同的鍵會在同一個節點上。</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>A small message with which one node checks that another still answers.</source>
        <translation>節點用來確認另一個節點是否仍有回應的簡短訊息。</translation>
    </message>
    <message>
        <source>Hot key</source>
        <translation>熱點鍵</translation>
    </message>
    <message>
        <source>A key that gets a large share of all requests.</source>
        <translation>在所有請求中占了很大比例的鍵。</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不平衡度</translation>
    </message>
    <message>
        <source>The load of the fullest primary, divided by the average load. 1 is even, and 2 means twice the average.</source>
        <translation>最滿的主節點的負載除以平均負載。1 表示均衡，2 表示是平均值的兩倍。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>The name under which Redis stores a value.</source>
        <translation>Redis 儲存一個值時所用的名稱。</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>實驗室</translation>
    </message>
    <message>
        <source>A real cluster that slotlab has started on this machine, for you to change and break.</source>
        <translation>slotlab 在這台機器上啟動的真實叢集，您可以隨意更動，弄壞也沒關係。</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>過半數</translation>
    </message>
    <message>
        <source>More than half of the primaries. It takes a majority to mark a node as failed, and to elect a replica.</source>
        <translation>超過一半的主節點。判定節點故障和選出複本節點，都需要過半數同意。</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>搬移</translation>
    </message>
    <message>
        <source>The move of a slot, with its keys, from one primary to another.</source>
        <translation>把一個槽連同其中的鍵，從一個主節點移到另一個主節點。</translation>
    </message>
    <message>
        <source>MOVED</source>
        <translation>MOVED</translation>
    </message>
    <message>
        <source>A node’s answer when another node owns the key’s slot. It names that node.</source>
        <translation>鍵所在的槽屬於別的節點時，節點給的回覆。回覆中會指出是哪個節點。</translation>
    </message>
    <message>
        <source>Network partition</source>
        <translation>網路分割</translation>
    </message>
    <message>
        <source>A fault of the network that leaves some nodes unable to reach the others.</source>
        <translation>使部分節點連不上其他節點的網路故障。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>One Redis server in a cluster.</source>
        <translation>叢集中的一台 Redis 伺服器。</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>節點逾時</translation>
    </message>
    <message>
        <source>How long a node may stay silent before the others suspect it.</source>
        <translation>節點最多可以多久沒有回應；超過之後，其他節點就會懷疑它故障。</translation>
    </message>
    <message>
        <source>Partitioning</source>
        <translation>資料分割</translation>
    </message>
    <message>
        <source>Dividing the keys among several servers. It is also called sharding.</source>
        <translation>把鍵分給多台伺服器存放，也稱為分片（sharding）。</translation>
    </message>
    <message>
        <source>PFAIL</source>
        <translation>PFAIL</translation>
    </message>
    <message>
        <source>“Possibly failed”: one node suspects another, which has been silent for the node timeout.</source>
        <translation>「疑似故障」：某個節點超過節點逾時仍沒有回應，因此受到另一個節點懷疑。</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>主節點</translation>
    </message>
    <message>
        <source>A node that owns slots, and takes the writes for them. Redis’s commands call it a master.</source>
        <translation>擁有槽，並接受這些槽的寫入的節點。Redis 的指令稱它為 master。</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新平衡</translation>
    </message>
    <message>
        <source>To move slots until the primaries have even shares.</source>
        <translation>搬移槽，直到各主節點分擔的量相同。</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>複本節點</translation>
    </message>
    <message>
        <source>A node that keeps a copy of one primary’s keys, and can take its place.</source>
        <translation>替某個主節點的鍵保存一份副本，並且可以接替它的節點。</translation>
    </message>
    <message>
        <source>Retag</source>
        <translation>更換標籤</translation>
    </message>
    <message>
        <source>To rename keys so that they get another hash tag.</source>
        <translation>重新命名鍵，讓它們改用另一個雜湊標籤。</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>A primary with its replicas.</source>
        <translation>一個主節點加上它的複本節點。</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>One of the 16,384 groups into which a cluster divides its keys. Each slot has one owner.</source>
        <translation>叢集把鍵分成 16,384 組，每一組就是一個槽。每個槽都有一個擁有者。</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>盤點</translation>
    </message>
    <message>
        <source>slotlab’s reading of a cluster’s key names and sizes, to find where the data is.</source>
        <translation>slotlab 讀取叢集中各鍵的名稱和大小，藉此找出資料在哪裡。</translation>
    </message>
    <message>
        <source>TRYAGAIN</source>
        <translation>TRYAGAIN</translation>
    </message>
    <message>
        <source>The error for a command on several keys, while some of them have moved and others have not.</source>
        <translation>指令涉及多個鍵，而其中有些已搬走、有些還沒搬時出現的錯誤。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用區</translation>
    </message>
    <message>
        <source>A group of machines that can fail together, such as a data centre.</source>
        <translation>可能同時故障的一群機器，例如一座資料中心。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A two-minute tour</source>
        <translation>兩分鐘導覽</translation>
    </message>
    <message>
        <source>This is a real cluster</source>
        <translation>這是真正的叢集</translation>
    </message>
    <message>
        <source>Two keys, one command</source>
        <translation>兩個鍵，一個指令</translation>
    </message>
    <message>
        <source>One tag for everything</source>
        <translation>全都用同一個標籤</translation>
    </message>
    <message>
        <source>Kill a primary</source>
        <translation>終止一個主節點</translation>
    </message>
    <message>
        <source>About 10,000</source>
        <translation>大約 10,000 個</translation>
    </message>
    <message>
        <source>Both values</source>
        <translation>兩個值</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>What does R0 answer?</source>
        <translation>R0 會回覆什麼？</translation>
    </message>
    <message>
        <source>The address of R1</source>
        <translation>R1 的位址</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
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
        <translation>第五台伺服器</translation>
    </message>
    <message>
        <source>None</source>
        <translation>完全沒有</translation>
    </message>
    <message>
        <source>From key to slot</source>
        <translation>從鍵到槽</translation>
    </message>
    <message>
        <source>The whole key</source>
        <translation>整個鍵</translation>
    </message>
    <message>
        <source>Empty braces</source>
        <translation>空的大括號</translation>
    </message>
    <message>
        <source>Build a cluster by hand</source>
        <translation>手動建立叢集</translation>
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
        <translation>分配槽</translation>
    </message>
    <message>
        <source>Ask any node</source>
        <translation>隨便問一個節點</translation>
    </message>
    <message>
        <source>What does A do?</source>
        <translation>A 會怎麼做？</translation>
    </message>
    <message>
        <source>It fetches the value from C</source>
        <translation>從 C 把值取來</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一個</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>兩個</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>三個全部</translation>
    </message>
    <message>
        <source>On one server</source>
        <translation>在單一伺服器上</translation>
    </message>
    <message>
        <source>On a cluster</source>
        <translation>在叢集上</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>結果會如何？</translation>
    </message>
    <message>
        <source>Two slots of one node</source>
        <translation>同一個節點的兩個槽</translation>
    </message>
    <message>
        <source>Make it work</source>
        <translation>讓它成功</translation>
    </message>
    <message>
        <source>Sets and transactions</source>
        <translation>集合與交易</translation>
    </message>
    <message>
        <source>A transaction over two slots</source>
        <translation>跨兩個槽的交易</translation>
    </message>
    <message>
        <source>`EXEC` looks at all the queued keys together, and runs none of the commands.</source>
        <translation>`EXEC` 會一併檢查佇列中的所有鍵，結果一個指令也不執行。</translation>
    </message>
    <message>
        <source>A transaction over two nodes</source>
        <translation>跨兩個節點的交易</translation>
    </message>
    <message>
        <source>`QUEUED`</source>
        <translation>`QUEUED`</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>找出原因</translation>
    </message>
    <message>
        <source>Move one key</source>
        <translation>搬移一個鍵</translation>
    </message>
    <message>
        <source>Add and remove a node</source>
        <translation>新增與移除節點</translation>
    </message>
    <message>
        <source>Give it its share</source>
        <translation>把它該有的一份給它</translation>
    </message>
    <message>
        <source>Take a node away</source>
        <translation>拿掉一個節點</translation>
    </message>
    <message>
        <source>The old primary returns</source>
        <translation>原本的主節點回來了</translation>
    </message>
    <message>
        <source>It becomes a replica of A2</source>
        <translation>成為 A2 的複本節點</translation>
    </message>
    <message>
        <source>Cut off, with its client</source>
        <translation>連同用戶端一起被隔離</translation>
    </message>
    <message>
        <source>Wait for the replica</source>
        <translation>等待複本節點</translation>
    </message>
    <message>
        <source>As many as before</source>
        <translation>和先前一樣多</translation>
    </message>
    <message>
        <source>Why 16,384 slots</source>
        <translation>為什麼是 16,384 個槽</translation>
    </message>
    <message>
        <source>A thousand nodes</source>
        <translation>一千個節點</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>服務中斷</translation>
    </message>
    <message>
        <source>Members and slots</source>
        <translation>成員與槽</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>複本節點</translation>
    </message>
    <message>
        <source>Memory, disks and settings</source>
        <translation>記憶體、磁碟與設定</translation>
    </message>
    <message>
        <source>A primary dies</source>
        <translation>主節點當機</translation>
    </message>
    <message>
        <source>Errors for a third of the keys, which end by themselves.</source>
        <translation>三分之一的鍵發生錯誤，隨後自行恢復。</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>事故經過</translation>
    </message>
    <message>
        <source>A is killed, and its replica is elected. Clients are served again, but that shard has no replica now.</source>
        <translation>A 被終止，它的複本節點當選。用戶端重新獲得服務，但該分片現在沒有複本節點了。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>動手修復</translation>
    </message>
    <message>
        <source>Start the dead node again.</source>
        <translation>重新啟動當機的節點。</translation>
    </message>
    <message>
        <source>It comes back as a replica. A failover is over only when the shard has a replica again.</source>
        <translation>它以複本節點的身分回來。要等分片再度有了複本節點，容錯移轉才算結束。</translation>
    </message>
    <message>
        <source>A primary dies, and its replica is barred from elections</source>
        <translation>主節點當機，複本節點被禁止參選</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` that lasts, although the dead primary has a replica.</source>
        <translation>當機的主節點明明有複本節點，`CLUSTERDOWN` 卻遲遲未解除。</translation>
    </message>
    <message>
        <source>Someone has left `cluster-replica-no-failover` on. A is killed, and no election comes.</source>
        <translation>有人開啟 `cluster-replica-no-failover` 後沒有關掉。A 被終止，卻沒有發生選舉。</translation>
    </message>
    <message>
        <source>Force the failover, and then start the dead node again.</source>
        <translation>強制執行容錯移轉，然後重新啟動當機的節點。</translation>
    </message>
    <message>
        <source>`CLUSTER FAILOVER FORCE` overrules the setting. It still needs the votes of most primaries.</source>
        <translation>`CLUSTER FAILOVER FORCE` 不受該設定限制，但仍需要多數主節點投票。</translation>
    </message>
    <message>
        <source>A primary dies, and its replica is too far behind</source>
        <translation>主節點當機，複本節點落後太多</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` that lasts, after replication had been down.</source>
        <translation>複寫先中斷，之後出現 `CLUSTERDOWN`，而且遲遲未解除。</translation>
    </message>
    <message>
        <source>A2 loses its link to A, and nobody notices. When A dies, A2 has been out of touch for too long to stand for election.</source>
        <translation>A2 與 A 的連線中斷，卻沒人發現。等到 A 當機時，A2 已失聯太久，無法參選。</translation>
    </message>
    <message>
        <source>Any write that A took after the link broke is lost. That is why the cluster waits for a person to decide.</source>
        <translation>連線中斷後 A 接受的寫入全部遺失。正因如此，叢集才要等人來決定。</translation>
    </message>
    <message>
        <source>Two of three primaries die</source>
        <translation>三個主節點中有兩個當機</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key, and no election.</source>
        <translation>所有鍵都回報 `CLUSTERDOWN`，而且沒有選舉。</translation>
    </message>
    <message>
        <source>B and C die together. Their replicas are fine, but an election needs more than half of the primaries, and only A is left.</source>
        <translation>B 和 C 同時當機。它們的複本節點都正常，但選舉需要超過半數的主節點，而現在只剩下 A。</translation>
    </message>
    <message>
        <source>Let the replicas take over, and then start the dead nodes again.</source>
        <translation>讓複本節點接手，然後重新啟動當機的節點。</translation>
    </message>
    <message>
        <source>`CLUSTER FAILOVER TAKEOVER` skips the election. It is safe only if the old primaries are really down.</source>
        <translation>`CLUSTER FAILOVER TAKEOVER` 會略過選舉。只有原主節點確實已停止運作，這麼做才安全。</translation>
    </message>
    <message>
        <source>A primary and its replica both die</source>
        <translation>主節點及其複本節點都當機</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key, and one shard has no node left.</source>
        <translation>所有鍵都回報 `CLUSTERDOWN`，有一個分片已沒有任何節點。</translation>
    </message>
    <message>
        <source>A and A2 are lost for good. While their slots have no working owner, the other shards refuse their keys too.</source>
        <translation>A 和 A2 永久故障。只要它們的槽沒有正常運作的擁有者，其他分片也會拒絕存取各自的鍵。</translation>
    </message>
    <message>
        <source>Start one of the two again. If that is impossible, let another primary serve their slots without the keys.</source>
        <translation>重新啟動其中一個。如果做不到，就放棄這些鍵，讓另一個主節點接手它們的槽。</translation>
    </message>
    <message>
        <source>The other shards serve their keys again. Those of the lost shard can only come from a backup.</source>
        <translation>其他分片的鍵恢復服務了。至於失去的那個分片，它的鍵只能從備份還原。</translation>
    </message>
    <message>
        <source>Every node restarts at a new address</source>
        <translation>所有節點都在新位址重新啟動</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` after all containers restarted. Each node suspects all others.</source>
        <translation>所有容器重新啟動後出現 `CLUSTERDOWN`。每個節點都懷疑其他所有節點已故障。</translation>
    </message>
    <message>
        <source>Each node has its files, and looks for the others where they were. None is left at an old address to pass the news on.</source>
        <translation>每個節點的檔案都還在，於是仍依原位址尋找其他節點。沒有任何節點留在舊位址，也就無法轉告新位址。</translation>
    </message>
    <message>
        <source>Introduce the nodes to each other again.</source>
        <translation>讓各節點重新互相認識。</translation>
    </message>
    <message>
        <source>A node is known by its id, so `CLUSTER MEET` only updates its address. Slots, roles and keys stay as they were.</source>
        <translation>節點是以 ID 識別的，所以 `CLUSTER MEET` 只會更新它的位址。槽、角色和鍵都維持不變。</translation>
    </message>
    <message>
        <source>A zone with two primaries is lost</source>
        <translation>兩個主節點所在的可用區故障</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key after one zone failed.</source>
        <translation>一個可用區故障後，所有鍵都回報 `CLUSTERDOWN`。</translation>
    </message>
    <message>
        <source>An earlier failover has left two of the three primaries in one zone. Now that zone goes down.</source>
        <translation>先前的一次容錯移轉使三個主節點中的兩個位於同一個可用區。現在這個可用區發生了故障。</translation>
    </message>
    <message>
        <source>Let the replicas take over, start the zone again, and spread the primaries over the zones.</source>
        <translation>讓複本節點接手，重新啟動該可用區，再把主節點分散到各可用區。</translation>
    </message>
    <message>
        <source>Every shard had a copy in another zone, and that was not enough. A majority of the primaries must survive too.</source>
        <translation>每個分片在其他可用區都有一份副本，但這還不夠。多數主節點也必須存活。</translation>
    </message>
    <message>
        <source>A primary restarts without its keys</source>
        <translation>主節點重新啟動後鍵全部遺失</translation>
    </message>
    <message>
        <source>A third of the keys are gone, with no error and no failover.</source>
        <translation>三分之一的鍵不見了，既沒有錯誤，也沒有容錯移轉。</translation>
    </message>
    <message>
        <source>A saves nothing, and is restarted before the others miss it. It keeps its slots, comes back empty, and A2 copies that.</source>
        <translation>A 完全不存檔，而且在其他節點察覺之前就重新啟動了。它保有自己的槽，資料卻是空的，A2 也跟著同步成空的。</translation>
    </message>
    <message>
        <source>Write the keys again, from a backup or from their source.</source>
        <translation>從備份或資料來源重新寫入這些鍵。</translation>
    </message>
    <message>
        <source>A replica is no backup. Let primaries save to disk, or delay their restart until a replica has taken over.</source>
        <translation>複本節點不是備份。請讓主節點把資料存到磁碟，或是等複本節點接手後再重新啟動主節點。</translation>
    </message>
    <message>
        <source>A slot loses its owner</source>
        <translation>槽失去擁有者</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN Hash slot not served`, with every node running.</source>
        <translation>所有節點都在執行，卻回報 `CLUSTERDOWN Hash slot not served`。</translation>
    </message>
    <message>
        <source>A script tells every node to drop slot 3808. Its keys are still on A, where no client can reach them.</source>
        <translation>某個指令碼要求所有節點取消槽 3808 的指派。該槽的鍵仍在 A 上，但任何用戶端都存取不到。</translation>
    </message>
    <message>
        <source>Give the slot back to the primary that has its keys.</source>
        <translation>把這個槽還給存有其鍵的主節點。</translation>
    </message>
    <message>
        <source>`CLUSTER ADDSLOTS` moves no key. On any other node, the slot would have come back empty.</source>
        <translation>`CLUSTER ADDSLOTS` 不會搬移任何鍵。如果指派給其他節點，這個槽恢復後就是空的。</translation>
    </message>
    <message>
        <source>A reshard stops in the middle of a slot</source>
        <translation>槽搬到一半，重新分片就中斷了</translation>
    </message>
    <message>
        <source>`ASK` and `TRYAGAIN` for some keys, and further reshards are refused.</source>
        <translation>部分鍵傳回 `ASK` 和 `TRYAGAIN`，之後的重新分片也遭到拒絕。</translation>
    </message>
    <message>
        <source>A tool opens slot 3808, moves one of its keys from A to B, and is interrupted.</source>
        <translation>某個工具開啟槽 3808，把其中一個鍵從 A 搬到 B，隨後被中斷。</translation>
    </message>
    <message>
        <source>Finish the move.</source>
        <translation>完成這次搬移。</translation>
    </message>
    <message>
        <source>The cluster never finishes a move by itself. Closing the slot without moving the rest would strand keys.</source>
        <translation>叢集從不會自行完成搬移。沒搬完其餘的鍵就關閉槽，那些鍵就會滯留在原節點，無法存取。</translation>
    </message>
    <message>
        <source>A node comes back under a new id</source>
        <translation>節點以新的 ID 回來</translation>
    </message>
    <message>
        <source>`CLUSTER NODES` lists a failed node with `noaddr`.</source>
        <translation>`CLUSTER NODES` 列出一個帶有 `noaddr` 旗標的故障節點。</translation>
    </message>
    <message>
        <source>A2 restarts without its files, so it is a new node. It is added again as A3, and the cluster goes on remembering A2.</source>
        <translation>A2 重新啟動時檔案已遺失，因此成了新節點。它以 A3 的名稱重新加入，而叢集仍然記得 A2。</translation>
    </message>
    <message>
        <source>Have every node forget the old one.</source>
        <translation>讓每個節點忘記舊節點。</translation>
    </message>
    <message>
        <source>All nodes must get `CLUSTER FORGET` within a minute. Otherwise gossip can bring the old node back.</source>
        <translation>所有節點必須在一分鐘內都收到 `CLUSTER FORGET`，否則 gossip 可能把舊節點的記錄帶回來。</translation>
    </message>
    <message>
        <source>Two nodes announce one address</source>
        <translation>兩個節點宣告同一個位址</translation>
    </message>
    <message>
        <source>Clients that are sent to one node reach another.</source>
        <translation>用戶端被導向某個節點，卻連到了另一個。</translation>
    </message>
    <message>
        <source>A copied configuration makes A2 announce the port of B2.</source>
        <translation>一份照抄來的設定使 A2 宣告了 B2 的連接埠。</translation>
    </message>
    <message>
        <source>Set `cluster-announce-port` to the node’s own port.</source>
        <translation>把 `cluster-announce-port` 設為該節點自己的連接埠。</translation>
    </message>
    <message>
        <source>After a failover, every client of that shard would have been sent to the wrong node.</source>
        <translation>要是發生了容錯移轉，該分片的所有用戶端都會被導向錯誤的節點。</translation>
    </message>
    <message>
        <source>A new primary gets no slots</source>
        <translation>新的主節點沒有分到槽</translation>
    </message>
    <message>
        <source>A node was added, and it stays idle.</source>
        <translation>新增了一個節點，它卻一直閒置。</translation>
    </message>
    <message>
        <source>D joins the cluster, and that is all: the cluster never moves slots by itself.</source>
        <translation>D 加入了叢集，僅此而已：叢集從不會自行搬移槽。</translation>
    </message>
    <message>
        <source>Rebalance the slots.</source>
        <translation>重新平衡槽的分配。</translation>
    </message>
    <message>
        <source>Adding a node adds no capacity until slots move to it.</source>
        <translation>在槽搬到新節點之前，新增節點並不會增加容量。</translation>
    </message>
    <message>
        <source>Two primaries end up in one zone</source>
        <translation>兩個主節點落在同一個可用區</translation>
    </message>
    <message>
        <source>Nothing, until that zone fails.</source>
        <translation>沒有症狀，直到該可用區發生故障。</translation>
    </message>
    <message>
        <source>Each of three zones has one primary, until a failover puts a second one in zone-2.</source>
        <translation>三個可用區原本各有一個主節點，直到一次容錯移轉使 zone-2 有了第二個。</translation>
    </message>
    <message>
        <source>Spread the primaries over the zones again.</source>
        <translation>把主節點重新分散到各可用區。</translation>
    </message>
    <message>
        <source>The cluster knows nothing of zones, so check them after every failover.</source>
        <translation>叢集並不知道可用區的存在，所以每次容錯移轉後都要檢查可用區。</translation>
    </message>
    <message>
        <source>A replica cannot log in to its primary</source>
        <translation>複本節點無法登入其主節點</translation>
    </message>
    <message>
        <source>`master_link_status:down`, and old data on a replica.</source>
        <translation>出現 `master_link_status:down`，複本節點上的資料是舊的。</translation>
    </message>
    <message>
        <source>A2 has a wrong `masterauth`. That does no harm until its link breaks and it must log in again.</source>
        <translation>A2 的 `masterauth` 有誤。這暫時沒有影響，直到連線中斷、它必須重新登入。</translation>
    </message>
    <message>
        <source>Correct the replica’s `masterauth`. In this lab it must be empty.</source>
        <translation>更正複本節點的 `masterauth`。在這個實驗室中，它必須是空的。</translation>
    </message>
    <message>
        <source>The cluster bus needs no password, so the other nodes saw nothing wrong.</source>
        <translation>叢集匯流排不需要密碼，所以其他節點沒有發現任何異常。</translation>
    </message>
    <message>
        <source>One shard has two replicas, and another none</source>
        <translation>一個分片有兩個複本節點，另一個卻沒有</translation>
    </message>
    <message>
        <source>Nothing, until the primary without a replica fails.</source>
        <translation>沒有症狀，直到沒有複本節點的那個主節點發生故障。</translation>
    </message>
    <message>
        <source>B2 is attached to A by mistake, and `cluster-allow-replica-migration` is off.</source>
        <translation>B2 被誤設為 A 的複本節點，而 `cluster-allow-replica-migration` 處於關閉狀態。</translation>
    </message>
    <message>
        <source>Give the spare replica to the shard that has none.</source>
        <translation>把多出的複本節點分給沒有複本節點的分片。</translation>
    </message>
    <message>
        <source>Count the replicas of each shard, and not those of the whole cluster.</source>
        <translation>要看每個分片的複本節點數，而不是整個叢集的總數。</translation>
    </message>
    <message>
        <source>A replica loses its primary for good</source>
        <translation>複本節點永久失去其主節點</translation>
    </message>
    <message>
        <source>A replica follows a node that no longer exists.</source>
        <translation>複本節點跟隨著一個已不存在的節點。</translation>
    </message>
    <message>
        <source>D is a primary with no slots, and D2 its replica. D loses its files, and nothing tells D2 where to go.</source>
        <translation>D 是沒有槽的主節點，D2 是它的複本節點。D 遺失了自己的檔案，而 D2 無從得知該改為跟隨誰。</translation>
    </message>
    <message>
        <source>Attach the replica to a shard that has slots.</source>
        <translation>把這個複本節點加入一個有槽的分片。</translation>
    </message>
    <message>
        <source>The cluster does not move such a replica by itself. It only used up a machine.</source>
        <translation>叢集不會自行搬移這樣的複本節點。修復之前，它只是白白占用一台機器。</translation>
    </message>
    <message>
        <source>A replica follows another replica</source>
        <translation>複本節點跟隨另一個複本節點</translation>
    </message>
    <message>
        <source>A shard has fewer replicas than it seems to have.</source>
        <translation>某個分片的複本節點比看起來的少。</translation>
    </message>
    <message>
        <source>D is made a replica of A while it has a replica of its own, D2.</source>
        <translation>D 被設為 A 的複本節點，而它自己還有一個複本節點 D2。</translation>
    </message>
    <message>
        <source>Attach the replica to a primary.</source>
        <translation>讓這個複本節點跟隨一個主節點。</translation>
    </message>
    <message>
        <source>Only a primary’s own replicas can replace it. Valkey mends such a chain by itself, and Redis does not.</source>
        <translation>只有主節點的直屬複本節點才能接替它。Valkey 會自行修復這種鏈式複寫，Redis 則不會。</translation>
    </message>
    <message>
        <source>A primary demands more replicas than it has</source>
        <translation>主節點要求的複本節點數多於實際數量</translation>
    </message>
    <message>
        <source>`NOREPLICAS` for every write to one shard.</source>
        <translation>對某個分片的所有寫入都回報 `NOREPLICAS`。</translation>
    </message>
    <message>
        <source>A gets `min-replicas-to-write 2`, and has one replica.</source>
        <translation>A 被設定了 `min-replicas-to-write 2`，卻只有一個複本節點。</translation>
    </message>
    <message>
        <source>Add a replica, or lower the setting.</source>
        <translation>新增一個複本節點，或調低該設定。</translation>
    </message>
    <message>
        <source>The setting limits what a failover can lose. It needs a replica to spare, or every restart stops the writes.</source>
        <translation>這項設定能限制容錯移轉時遺失的資料量，但必須多準備一個複本節點，否則每次重新啟動都會使寫入中斷。</translation>
    </message>
    <message>
        <source>A replica never finishes its sync</source>
        <translation>複本節點始終無法完成同步</translation>
    </message>
    <message>
        <source>A primary forks again and again, and its replica stays down.</source>
        <translation>主節點反覆執行 fork，它的複本節點卻一直無法使用。</translation>
    </message>
    <message>
        <source>A2 restarts while clients write. The copy is slow, the writes of that time overflow a small buffer on A, and it all starts again.</source>
        <translation>A2 在用戶端寫入期間重新啟動。複製很慢，這段時間的寫入使 A 上較小的緩衝區溢位，於是一切從頭再來。</translation>
    </message>
    <message>
        <source>On the primary, raise `client-output-buffer-limit` to `&quot;replica 256mb 64mb 60&quot;`.</source>
        <translation>在主節點上把 `client-output-buffer-limit` 調高到 `&quot;replica 256mb 64mb 60&quot;`。</translation>
    </message>
    <message>
        <source>The buffer must hold all writes that arrive while a full copy is made, sent and loaded.</source>
        <translation>緩衝區必須容納產生、傳送和載入完整副本期間收到的所有寫入。</translation>
    </message>
    <message>
        <source>A primary runs out of memory</source>
        <translation>主節點記憶體用盡</translation>
    </message>
    <message>
        <source>`OOM` for writes to one shard, while reads work.</source>
        <translation>對某個分片的寫入回報 `OOM`，讀取卻正常。</translation>
    </message>
    <message>
        <source>A holds more than its `maxmemory`, and its policy is `noeviction`.</source>
        <translation>A 的資料量超過了它的 `maxmemory`，而它的策略是 `noeviction`。</translation>
    </message>
    <message>
        <source>Raise `maxmemory` on that primary, or move slots away from it.</source>
        <translation>調高該主節點的 `maxmemory`，或把它的部分槽搬走。</translation>
    </message>
    <message>
        <source>The other nodes had room, but a key can only live on the owner of its slot.</source>
        <translation>其他節點還有空間，但鍵只能存放在其所屬槽的擁有者上。</translation>
    </message>
    <message>
        <source>One primary evicts while the others have room</source>
        <translation>一個主節點在淘汰鍵，其他主節點卻還有空間</translation>
    </message>
    <message>
        <source>Keys of one shard vanish early.</source>
        <translation>某個分片的鍵提早消失。</translation>
    </message>
    <message>
        <source>Raise `maxmemory` on that shard for now, and then change the tag.</source>
        <translation>先暫時調高該分片的 `maxmemory`，之後再更換標籤。</translation>
    </message>
    <message>
        <source>Evicted keys do not come back. More nodes would not have helped, because one tag is one slot.</source>
        <translation>被淘汰的鍵不會恢復。增加節點也沒有幫助，因為一個標籤只對應一個槽。</translation>
    </message>
    <message>
        <source>Deleted keys leave their memory behind</source>
        <translation>鍵已刪除，記憶體卻未釋放</translation>
    </message>
    <message>
        <source>A process is much larger than its `used_memory`.</source>
        <translation>處理程序占用的記憶體遠大於它的 `used_memory`。</translation>
    </message>
    <message>
        <source>A loses most of its keys at random. Each page of its memory keeps a few, so none can be given back.</source>
        <translation>A 的大部分鍵被隨機刪除。每個記憶體分頁都還留有幾個鍵，所以沒有一頁能還給系統。</translation>
    </message>
    <message>
        <source>Restart the replica, promote it, and then restart the old primary.</source>
        <translation>重新啟動複本節點，將它升為主節點，然後重新啟動原主節點。</translation>
    </message>
    <message>
        <source>A node that loads its keys afresh packs them tightly. Where the build has it, `activedefrag` does that without a restart.</source>
        <translation>節點重新載入鍵時會把它們緊密存放。如果所用的建置版本支援 `activedefrag`，不必重新啟動也能做到這一點。</translation>
    </message>
    <message>
        <source>A primary cannot save to disk</source>
        <translation>主節點無法存檔</translation>
    </message>
    <message>
        <source>`MISCONF` for every write to one shard.</source>
        <translation>對某個分片的所有寫入都回報 `MISCONF`。</translation>
    </message>
    <message>
        <source>A’s disk stops taking files. After a failed save, a node refuses writes so that somebody notices.</source>
        <translation>A 的磁碟無法再寫入檔案。存檔失敗後，節點會拒絕寫入，好讓人注意到。</translation>
    </message>
    <message>
        <source>Mend the disk, here from the node’s menu, and send `BGSAVE`.</source>
        <translation>修復磁碟（這裡可從節點的選單操作），然後傳送 `BGSAVE`。</translation>
    </message>
    <message>
        <source>Turning `stop-writes-on-bgsave-error` off would only have hidden it, until a restart lost the keys.</source>
        <translation>關閉 `stop-writes-on-bgsave-error` 只會掩蓋問題，直到某次重新啟動造成鍵遺失。</translation>
    </message>
    <message>
        <source>One primary saves nothing</source>
        <translation>某個主節點完全不存檔</translation>
    </message>
    <message>
        <source>Nothing, until that primary restarts.</source>
        <translation>沒有症狀，直到該主節點重新啟動。</translation>
    </message>
    <message>
        <source>Every node keeps an AOF, until someone turns it off on A to save time. If A now restarts quickly, it empties its replica too.</source>
        <translation>每個節點原本都寫入 AOF，直到有人為了省時間在 A 上把它關掉。如果 A 此時快速重新啟動，它的複本節點也會被清空。</translation>
    </message>
    <message>
        <source>Turn `appendonly` on again.</source>
        <translation>重新開啟 `appendonly`。</translation>
    </message>
    <message>
        <source>A replica’s files do not protect its primary: it replaces them with what the primary sends.</source>
        <translation>複本節點的檔案保護不了主節點：複本節點會用主節點傳來的內容取代這些檔案。</translation>
    </message>
    <message>
        <source>One node has a different node timeout</source>
        <translation>某個節點的節點逾時設定不同</translation>
    </message>
    <message>
        <source>Failovers take longer than they should.</source>
        <translation>容錯移轉比正常情況慢。</translation>
    </message>
    <message>
        <source>B gets a `cluster-node-timeout` of 15 seconds, and the others keep 2. Whenever B must confirm a failure, they wait for it.</source>
        <translation>B 的 `cluster-node-timeout` 被設為 15 秒，其他節點仍為 2 秒。每當需要 B 確認故障時，其他節點都得等它。</translation>
    </message>
    <message>
        <source>Give every node the same value.</source>
        <translation>為所有節點設定相同的值。</translation>
    </message>
    <message>
        <source>`CONFIG SET` changes one node until its next restart. Change the configuration files too.</source>
        <translation>`CONFIG SET` 只變更一個節點，而且只在下次重新啟動前有效。設定檔也要一併修改。</translation>
    </message>
    <message>
        <source>A function is loaded on one primary only</source>
        <translation>函式只載入到一個主節點上</translation>
    </message>
    <message>
        <source>`ERR Function not found` for some keys.</source>
        <translation>部分鍵回報 `ERR Function not found`。</translation>
    </message>
    <message>
        <source>A library is loaded on A. It reaches A’s replica, and no other shard.</source>
        <translation>一個函式庫被載入到 A 上。它會同步到 A 的複本節點，但不會傳到其他分片。</translation>
    </message>
    <message>
        <source>Copy the library to the other primaries.</source>
        <translation>把函式庫複製到其他主節點。</translation>
    </message>
    <message>
        <source>Load functions on every primary, and again on each that you add.</source>
        <translation>要在每個主節點上載入函式，之後每新增一個也要載入。</translation>
    </message>
    <message>
        <source>A replica restarts on another version</source>
        <translation>複本節點以另一個版本重新啟動</translation>
    </message>
    <message>
        <source>Nothing, or a replica that cannot load its primary’s data.</source>
        <translation>沒有症狀，或是複本節點無法載入其主節點的資料。</translation>
    </message>
    <message>
        <source>A2 is restarted on an older server, which knows only the data format of Redis 7.0.</source>
        <translation>A2 改用較舊版的伺服器重新啟動，該版本只支援 Redis 7.0 的資料格式。</translation>
    </message>
    <message>
        <source>Restart the replica on the version that the others run.</source>
        <translation>用其他節點所執行的版本重新啟動該複本節點。</translation>
    </message>
    <message>
        <source>Upgrade replicas first. A newer version loads older data, but not the other way round.</source>
        <translation>先升級複本節點。新版本能載入舊版本的資料，反過來則不行。</translation>
    </message>
    <message>
        <source>Force the failover, start the dead node again, and turn the setting off.</source>
        <translation>強制執行容錯移轉，重新啟動當機的節點，然後關閉該設定。</translation>
    </message>
    <message>
        <source>Only a replica that cannot sync still has the keys</source>
        <translation>鍵只留在無法同步的複本節點上</translation>
    </message>
    <message>
        <source>A shard is empty, and its replica has `master_link_status:down`.</source>
        <translation>某個分片沒有任何資料，它的複本節點顯示 `master_link_status:down`。</translation>
    </message>
    <message>
        <source>A restarts empty. A2 has a wrong `masterauth`, so it cannot copy that. Mending its password now would delete the last copy.</source>
        <translation>A 重新啟動後沒有任何資料。A2 的 `masterauth` 有誤，所以沒有跟著被清空。這時若更正它的密碼，僅存的一份資料就會被刪除。</translation>
    </message>
    <message>
        <source>Let the replica take over first, and only then correct its `masterauth`.</source>
        <translation>先讓複本節點接手，之後才更正它的 `masterauth`。</translation>
    </message>
    <message>
        <source>Before you mend replication, compare the keys on both sides. A sync keeps only those of the primary.</source>
        <translation>修復複寫之前，請先比較兩邊的鍵。同步之後只會留下主節點的鍵。</translation>
    </message>
    <message>
        <source>Hot keys</source>
        <translation>熱點鍵</translation>
    </message>
    <message>
        <source>Everyone reads one key</source>
        <translation>所有用戶端都讀同一個鍵</translation>
    </message>
    <message>
        <source>One primary is busy, although the keys are spread evenly.</source>
        <translation>鍵分布均勻，但有一個主節點很忙。</translation>
    </message>
    <message>
        <source>Most requests read `product:1`. A key is on one primary, so that primary serves them all. Press “Name the key” on the finding.</source>
        <translation>大多數請求都讀取 `product:1`。一個鍵只在一個主節點上，所以這些請求全由它處理。請按診斷結果上的「找出該鍵」。</translation>
    </message>
    <message>
        <source>No move of slots can help. The clients must cache the value, so start a load that no longer asks for it so often.</source>
        <translation>怎麼搬移槽都沒有用，必須由用戶端快取這個值。請改為啟動不再頻繁讀取這個鍵的負載。</translation>
    </message>
    <message>
        <source>With a cache in each client, the key is read only now and then, and the primaries share the load again.</source>
        <translation>每個用戶端都有快取後，只會偶爾讀取這個鍵，負載又由各主節點共同分擔了。</translation>
    </message>
    <message>
        <source>Everyone writes one key</source>
        <translation>所有用戶端都寫同一個鍵</translation>
    </message>
    <message>
        <source>One primary is busy with writes, which no cache can take.</source>
        <translation>一個主節點忙於寫入，而快取無法分擔寫入。</translation>
    </message>
    <message>
        <source>Most requests write `views:1`. Every write must reach the primary that owns the key. Press “Name the key” on the finding.</source>
        <translation>大多數請求都寫入 `views:1`。每次寫入都必須送到擁有該鍵的主節點。請按診斷結果上的「找出該鍵」。</translation>
    </message>
    <message>
        <source>Split the counter. Start a load that writes any of many keys in its place.</source>
        <translation>把計數器拆開。請啟動新的負載，改為從多個鍵中任選一個寫入。</translation>
    </message>
    <message>
        <source>Each client now writes one of many keys, and a reader adds them up. Those keys are in different slots, so all primaries share the writes.</source>
        <translation>現在每個用戶端只寫入多個鍵的其中一個，讀取時再加總。這些鍵位於不同的槽，所以寫入由所有主節點分擔。</translation>
    </message>
    <message>
        <source>One key tips a primary over</source>
        <translation>一個鍵使主節點過載</translation>
    </message>
    <message>
        <source>A key has over a quarter of all requests, and its primary has a full share of the rest too.</source>
        <translation>一個鍵就占了超過四分之一的請求，而其餘的請求，它的主節點也沒有少分擔。</translation>
    </message>
    <message>
        <source>Over a quarter of the requests read `product:1`. One primary could serve those, if it had little else to do. Press “Name the key” on the finding.</source>
        <translation>超過四分之一的請求都在讀取 `product:1`。只要沒有太多其他工作，一個主節點還應付得來。請按診斷結果上的「找出該鍵」。</translation>
    </message>
    <message>
        <source>Balance the primaries by requests, with the button of the finding.</source>
        <translation>用診斷結果上的按鈕，依請求數平衡各主節點。</translation>
    </message>
    <message>
        <source>The key is as hot as before. Its primary gave most of its other slots away, so each primary now serves about a third of the requests.</source>
        <translation>這個鍵仍然是熱點，但它的主節點交出了其餘大部分的槽，所以現在每個主節點各處理約三分之一的請求。</translation>
    </message>
    <message>
        <source>2 KiB</source>
        <translation>2 KiB</translation>
    </message>
    <message>
        <source>8 KiB</source>
        <translation>8 KiB</translation>
    </message>
    <message>
        <source>64 KiB</source>
        <translation>64 KiB</translation>
    </message>
    <message>
        <source>Every node is a cache of 16 MiB. A new kind of key has the tag `{shop}`, so all of them go to A.</source>
        <translation>每個節點都是 16 MiB 的快取。新增的一類鍵帶有標籤 `{shop}`，所以全都存到了 A 上。</translation>
    </message>
    <message>
        <source>The errors stopped by themselves</source>
        <translation>錯誤自己消失了</translation>
    </message>
    <message>
        <source>Some writes fail</source>
        <translation>部分寫入失敗</translation>
    </message>
    <message>
        <source>The shop’s keys behave oddly</source>
        <translation>商店的鍵不太對勁</translation>
    </message>
    <message>
        <source>Reads work, and writes do not</source>
        <translation>能讀卻不能寫</translation>
    </message>
    <message>
        <source>One node refuses new data</source>
        <translation>有個節點不收新資料</translation>
    </message>
    <message>
        <source>No complaints so far</source>
        <translation>目前還沒人抱怨</translation>
    </message>
    <message>
        <source>A report shows old figures</source>
        <translation>報表上是舊的數字</translation>
    </message>
    <message>
        <source>Every node runs, and nothing works</source>
        <translation>節點都在執行，卻什麼都不能用</translation>
    </message>
    <message>
        <source>The outage does not end</source>
        <translation>服務遲遲不恢復</translation>
    </message>
    <message>
        <source>Every request fails</source>
        <translation>所有請求都失敗</translation>
    </message>
    <message>
        <source>First look</source>
        <translation>初步認識</translation>
    </message>
    <message>
        <source>Dividing the data</source>
        <translation>分割資料</translation>
    </message>
    <message>
        <source>Slots and nodes</source>
        <translation>槽與節點</translation>
    </message>
    <message>
        <source>Commands with several keys</source>
        <translation>涉及多個鍵的指令</translation>
    </message>
    <message>
        <source>Growing and shrinking</source>
        <translation>擴充與縮減</translation>
    </message>
    <message>
        <source>Surviving failures</source>
        <translation>撐過故障</translation>
    </message>
    <message>
        <source>In production</source>
        <translation>正式環境</translation>
    </message>
    <message>
        <source>Something is wrong with this cluster, and slotlab’s findings are hidden. Look at the nodes, and ask them in the console. `CLUSTER INFO`, `CLUSTER NODES` and `INFO` are good first commands.</source>
        <translation>這個叢集出了問題，而且 slotlab 的診斷結果已隱藏。請觀察各節點，並在主控台查詢。可以先從 `CLUSTER INFO`、`CLUSTER NODES` 和 `INFO` 這幾個指令開始。</translation>
    </message>
    <message>
        <source>What has happened?</source>
        <translation>發生了什麼事？</translation>
    </message>
    <message>
        <source>If that were the cause, you would see this:</source>
        <translation>如果是這個原因，您會看到：</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>動手修復</translation>
    </message>
    <message>
        <source>Make the cluster healthy again, and lose no key. Use the console and the menu of each node.</source>
        <translation>讓叢集恢復正常，而且不能遺失任何鍵。請使用主控台和各節點的選單。</translation>
    </message>
    <message>
        <source>The lab starts broken. Find the cause, and repair it. Ask for a hint if you need one.</source>
        <translation>實驗室一啟動就是壞的。請找出原因並修復，需要時可以看提示。</translation>
    </message>
    <message>
        <source>See a refused command, an overloaded node, a move of data and a failover, on six real servers.</source>
        <translation>在六台真正的伺服器上，看看指令遭拒、節點過載、資料搬移和容錯移轉。</translation>
    </message>
    <message>
        <source>Redis stores values under names, called **keys**. Six Redis servers, called **nodes**, are running on this machine. Three are **primaries**, which divide the data among them. Each primary has a **replica**, which keeps a copy.</source>
        <translation>Redis 儲存的每個值都有名稱，稱為**鍵**。這台機器上正執行著六台 Redis 伺服器，稱為**節點**。其中三個是**主節點**，資料由它們分著存放。每個主節點各有一個**複本節點**，負責保存一份副本。</translation>
    </message>
    <message>
        <source>Each card is one primary. Its cells are its **slots**: the groups into which the keys are divided.</source>
        <translation>每張卡片代表一個主節點。上面的格子是它的**槽**：鍵會分成許多組，一組就是一個槽。</translation>
    </message>
    <message>
        <source>The node refused the whole command. The usual remedy is a **hash tag**: keys with the same text in braces share a slot.</source>
        <translation>節點拒絕了整個指令。常見的解法是**雜湊標籤**：大括號裡文字相同的鍵，會在同一個槽。</translation>
    </message>
    <message>
        <source>`MSET` writes several keys at once. In a cluster, all keys of a command must be in one slot, and these two are not.</source>
        <translation>`MSET` 可以一次寫入多個鍵。在叢集中，一個指令的所有鍵必須在同一個槽，而這兩個鍵並不是。</translation>
    </message>
    <message>
        <source>All those orders are in one slot, so A holds most of the data. On your own cluster, the Keys page finds such a tag for you.</source>
        <translation>這些訂單全在同一個槽，所以大部分資料都在 A 上。換成您自己的叢集時，「鍵」頁面會替您找出這種標籤。</translation>
    </message>
    <message>
        <source>A shop does not want to see that error again, so it gives all its orders the same tag, `{shop}`. Press **Run it** to write 30,000 of them.</source>
        <translation>有家商店不想再看到這個錯誤，就給所有訂單加上同一個標籤 `{shop}`。請按**執行**，寫入 30,000 筆訂單。</translation>
    </message>
    <message>
        <source>Move some slots</source>
        <translation>搬移一些槽</translation>
    </message>
    <message>
        <source>You can do that yourself: drag across a map to select slots, and drop them on another card.</source>
        <translation>您也可以自己動手：在槽圖上拖曳以選取槽，再把它們拖到另一張卡片上。</translation>
    </message>
    <message>
        <source>Slots can move from one node to another while the cluster runs. Here 4,000 of them go from B to C.</source>
        <translation>叢集運作期間，槽可以從一個節點搬到另一個節點。這裡有 4,000 個槽要從 B 搬到 C。</translation>
    </message>
    <message>
        <source>That was a real election, called a **failover**. The timeline below the cards rewinds to any moment of it. The Lessons page explains all of this from the start.</source>
        <translation>剛才是一場真正的選舉，這個過程稱為**容錯移轉**。卡片下方的時間軸可以倒回其中任何一刻。「課程」頁面會從頭說明這一切。</translation>
    </message>
    <message>
        <source>**Run it** kills A. The whole cluster stops for a moment, until the other primaries elect A’s replica, A2, in its place.</source>
        <translation>按**執行**會終止 A。整個叢集會暫停片刻，直到其他主節點選出 A 的複本節點 A2 來接替它。</translation>
    </message>
    <message>
        <source>Why divide the data</source>
        <translation>為什麼要分割資料</translation>
    </message>
    <message>
        <source>One server has limited memory and speed. See what several servers give you, and what they cost.</source>
        <translation>一台伺服器的記憶體和速度都有限。看看改用多台伺服器有什麼好處，又有什麼代價。</translation>
    </message>
    <message>
        <source>When one server is not enough</source>
        <translation>一台伺服器不夠用的時候</translation>
    </message>
    <message>
        <source>A program now writes 30,000 keys to this cluster. How many of them will A hold?</source>
        <translation>現在有個程式要把 30,000 個鍵寫入這個叢集。A 會存放其中多少個？</translation>
    </message>
    <message>
        <source>Each key is on exactly one of the three. Dividing the keys like this is called **partitioning**. Each node needs a third of the memory, and gets a third of the requests.</source>
        <translation>每個鍵都只在三個節點的其中一個上。像這樣把鍵分開存放，稱為**資料分割**。每個節點只需要三分之一的記憶體，也只會收到三分之一的請求。</translation>
    </message>
    <message>
        <source>Redis stores values under names, called **keys**, and keeps them all in memory. When the data outgrows one machine, you need several.</source>
        <translation>Redis 儲存的每個值都有名稱，稱為**鍵**，而且所有資料都放在記憶體裡。資料多到一台機器裝不下時，就需要好幾台。</translation>
    </message>
    <message>
        <source>A **cluster** is a group of Redis servers that work as one. Each server is a **node**. The cards show three nodes, A, B and C, which are running on this machine.</source>
        <translation>**叢集**是一群協同運作、如同一體的 Redis 伺服器，其中每台伺服器都是一個**節點**。卡片上是 A、B、C 三個節點，它們正在這台機器上執行。</translation>
    </message>
    <message>
        <source>Ask the class what else runs out on one machine. Redis runs its commands on one core, and the network card has a limit too.</source>
        <translation>問問全班：一台機器還有什麼會不夠用？Redis 只用一個核心執行指令，網路卡也有上限。</translation>
    </message>
    <message>
        <source>All 30,000</source>
        <translation>全部 30,000 個</translation>
    </message>
    <message>
        <source>Then every node would need room for everything, and three nodes could hold no more than one.</source>
        <translation>那樣的話，每個節點都得裝下全部資料，三個節點能存的就和一個節點一樣多。</translation>
    </message>
    <message>
        <source>A cluster has no node that only directs traffic. Each of these three stores data.</source>
        <translation>叢集裡沒有只負責指揮交通的節點。這三個節點都會存放資料。</translation>
    </message>
    <message>
        <source>Your first key</source>
        <translation>您的第一個鍵</translation>
    </message>
    <message>
        <source>Store the value `hello` under the key `greeting`.</source>
        <translation>把值 `hello` 存到鍵 `greeting`。</translation>
    </message>
    <message>
        <source>In the console, the letter before `&gt;` is the node that took the key. You did not choose that node: the key’s name decides it.</source>
        <translation>在主控台中，`&gt;` 前面的字母就是收下這個鍵的節點。這個節點不是您選的，而是由鍵名決定的。</translation>
    </message>
    <message>
        <source>The console at the bottom sends commands to the cluster. `SET` stores a value under a key, and `GET` reads it back. For example, `SET color red` stores `red` under the key `color`.</source>
        <translation>下方的主控台可以傳送指令給叢集。`SET` 把值存到某個鍵，`GET` 再把它讀出來。例如 `SET color red` 會把 `red` 存到鍵 `color`。</translation>
    </message>
    <message>
        <source>Click the input line at the bottom, type the command, and press Enter.</source>
        <translation>按一下最下方的輸入欄，輸入指令，再按 Enter。</translation>
    </message>
    <message>
        <source>Capital letters matter in keys and values. `(nil)` means that the key does not exist yet.</source>
        <translation>鍵和值都區分大小寫。`(nil)` 表示這個鍵還不存在。</translation>
    </message>
    <message>
        <source>Two keys in one command</source>
        <translation>一個指令用兩個鍵</translation>
    </message>
    <message>
        <source>What does this `MGET` answer?</source>
        <translation>這個 `MGET` 會得到什麼回覆？</translation>
    </message>
    <message>
        <source>This is the first cost of partitioning: keys on different nodes cannot be used in one command. The error speaks of slots, which lesson 4 explains.</source>
        <translation>這是資料分割的第一個代價：不同節點上的鍵，不能用在同一個指令裡。錯誤訊息提到的槽（slot），第 4 課會說明。</translation>
    </message>
    <message>
        <source>`MGET` reads several keys at once. The key `user:1` is on B, and `user:3` is on A.</source>
        <translation>`MGET` 可以一次讀取多個鍵。鍵 `user:1` 在 B 上，`user:3` 在 A 上。</translation>
    </message>
    <message>
        <source>A node answers only from its own memory. It never fetches a key from another node.</source>
        <translation>節點只用自己記憶體裡的資料回覆，從不向別的節點取鍵。</translation>
    </message>
    <message>
        <source>One value only</source>
        <translation>只有一個值</translation>
    </message>
    <message>
        <source>Redis runs a command completely or not at all.</source>
        <translation>Redis 的指令不是完整執行，就是完全不執行。</translation>
    </message>
    <message>
        <source>Making a backup</source>
        <translation>製作備份</translation>
    </message>
    <message>
        <source>How many such files do you need to restore this cluster?</source>
        <translation>要還原這個叢集，需要幾個這樣的檔案？</translation>
    </message>
    <message>
        <source>This is the second cost: each node has its own files, which you must back up. They are written at slightly different moments.</source>
        <translation>這是第二個代價：每個節點都有自己的檔案，全都要備份，而且各檔案寫入的時間點略有不同。</translation>
    </message>
    <message>
        <source>`SAVE` makes a server write its keys to a file on its disk.</source>
        <translation>`SAVE` 會讓伺服器把它的鍵寫到自己磁碟上的檔案。</translation>
    </message>
    <message>
        <source>The same holds for the append-only file, which logs every write. Disk alarms are per node too.</source>
        <translation>記錄每一筆寫入的 AOF 檔案也是如此。磁碟警示同樣要每個節點分別設定。</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三個</translation>
    </message>
    <message>
        <source>No node has all the keys, so no node can write them all.</source>
        <translation>沒有哪個節點擁有全部的鍵，所以也沒有哪個節點能把它們全寫進檔案。</translation>
    </message>
    <message>
        <source>A fourth node</source>
        <translation>第四個節點</translation>
    </message>
    <message>
        <source>Press **Add node**, and choose the first item, a primary. That is a node that stores its own share of the keys. Then press **Rebalance**.</source>
        <translation>按**新增節點**，選擇第一項「主節點」，也就是自己負責存放一部分鍵的節點。然後按**重新平衡**。</translation>
    </message>
    <message>
        <source>This is the third cost: growing means moving data. Redis Cluster can do it while it serves requests.</source>
        <translation>這是第三個代價：要擴充就得搬資料。Redis Cluster 可以一邊處理請求，一邊搬移。</translation>
    </message>
    <message>
        <source>The data keeps growing, so you add a node. It starts empty, and helps only once some keys have moved to it. To **rebalance** is to move keys until all nodes have equal shares.</source>
        <translation>資料不斷成長，於是您新增一個節點。它一開始是空的，要有鍵搬過去才幫得上忙。搬移鍵，直到每個節點分到的一樣多，就叫做**重新平衡**。</translation>
    </message>
    <message>
        <source>Both buttons are at the top right. Wait for the card D before you press the second.</source>
        <translation>兩個按鈕都在右上角。請等卡片 D 出現，再按第二個。</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>重點回顧</translation>
    </message>
    <message>
        <source>A cluster divides its keys among nodes, so it has more memory and speed than one server.</source>
        <translation>叢集把鍵分給多個節點，所以記憶體比一台伺服器多，速度也更快。</translation>
    </message>
    <message>
        <source>A command cannot use keys that are on different nodes.</source>
        <translation>一個指令不能同時使用不同節點上的鍵。</translation>
    </message>
    <message>
        <source>Each node needs its own backup, and a new node needs keys moved to it.</source>
        <translation>每個節點都要各自備份，新節點則需要把鍵搬過去。</translation>
    </message>
    <message>
        <source>Dividing by ranges</source>
        <translation>依範圍分割</translation>
    </message>
    <message>
        <source>Which server should get which key? Try the simplest rule, and find its faults.</source>
        <translation>哪個鍵該放在哪台伺服器？試試最簡單的規則，並找出它的缺點。</translation>
    </message>
    <message>
        <source>Which server gets which key?</source>
        <translation>哪個鍵放在哪台伺服器？</translation>
    </message>
    <message>
        <source>The 40,000 users are divided evenly. But every client needs the latest copy of the table.</source>
        <translation>這 40,000 位使用者分得很平均，但每個用戶端都得有最新的對照表。</translation>
    </message>
    <message>
        <source>A program that uses Redis is a **client**. With several servers, it needs a rule that says where each key is.</source>
        <translation>使用 Redis 的程式稱為**用戶端**。伺服器不只一台時，它需要一條規則，才知道每個鍵在哪裡。</translation>
    </message>
    <message>
        <source>The simplest rule is a table of ranges: users 1 to 10,000 are on the server R0, the next 10,000 on R1, and so on. R0 to R3 are plain servers that know nothing of each other. Look at the first card, **Ranges**: the dots are a sample of the keys, coloured by their servers. The other cards are for the next lesson.</source>
        <translation>最簡單的規則是一張範圍對照表：第 1 到 10,000 號使用者在伺服器 R0，接下來的 10,000 位在 R1，依此類推。R0 到 R3 是彼此互不相識的一般伺服器。請看第一張卡片**範圍**：上面的點是抽樣出來的鍵，顏色代表所在的伺服器。其他卡片留到下一課再看。</translation>
    </message>
    <message>
        <source>An outdated table</source>
        <translation>過時的對照表</translation>
    </message>
    <message>
        <source>The reply `(nil)` means “no such key”. The client gets a wrong answer and no error. It believes that the user does not exist.</source>
        <translation>回覆 `(nil)` 的意思是「沒有這個鍵」。用戶端得到了錯的答案，卻沒有收到錯誤訊息，於是以為這位使用者不存在。</translation>
    </message>
    <message>
        <source>One client has an old table, and asks R0 for user 15,000. That user is on R1.</source>
        <translation>有個用戶端拿著舊的對照表，向 R0 查詢第 15,000 號使用者。這位使用者其實在 R1 上。</translation>
    </message>
    <message>
        <source>The user’s value</source>
        <translation>該使用者的值</translation>
    </message>
    <message>
        <source>R0 does not know that R1 exists, so it cannot fetch anything from there.</source>
        <translation>R0 不知道有 R1，當然無法從那裡取得任何資料。</translation>
    </message>
    <message>
        <source>Only the clients have the table. R0 knows nothing about other servers.</source>
        <translation>只有用戶端才有對照表。R0 對其他伺服器一無所知。</translation>
    </message>
    <message>
        <source>That there is no such key</source>
        <translation>沒有這個鍵</translation>
    </message>
    <message>
        <source>New users sign up</source>
        <translation>新使用者來註冊</translation>
    </message>
    <message>
        <source>Which servers get them?</source>
        <translation>他們會分到哪些伺服器？</translation>
    </message>
    <message>
        <source>The last range gets every new key. New users are often the most active, so that server also does most of the work.</source>
        <translation>新的鍵全都落在最後一個範圍。新使用者往往最活躍，所以大部分的工作也落在那台伺服器上。</translation>
    </message>
    <message>
        <source>Each new user gets the next number. Now 10,000 more sign up, and the table stays as it is.</source>
        <translation>每位新使用者都會拿到下一個編號。現在又有 10,000 人註冊，而對照表維持不變。</translation>
    </message>
    <message>
        <source>The same happens with any key that grows with time, such as an order number or a date.</source>
        <translation>只要鍵會隨時間遞增，例如訂單編號或日期，都會有同樣的情形。</translation>
    </message>
    <message>
        <source>All four, evenly</source>
        <translation>四台平分</translation>
    </message>
    <message>
        <source>The table looks only at the number, and all the new numbers are above 40,000.</source>
        <translation>對照表只看編號，而新的編號全都大於 40,000。</translation>
    </message>
    <message>
        <source>Only R3</source>
        <translation>只有 R3</translation>
    </message>
    <message>
        <source>Only R0</source>
        <translation>只有 R0</translation>
    </message>
    <message>
        <source>R0 has the lowest numbers, and new users get the highest.</source>
        <translation>R0 負責最小的編號，新使用者拿到的卻是最大的。</translation>
    </message>
    <message>
        <source>Set the slider **Nodes after** to 5, and look at the card **Ranges**.</source>
        <translation>把**新節點數**滑桿調到 5，再看看**範圍**這張卡片。</translation>
    </message>
    <message>
        <source>Every boundary shifts, so half of the keys move. The new server needs only a fifth of them.</source>
        <translation>每條界線都移動了，所以有一半的鍵要搬，但新伺服器其實只需要全部的五分之一。</translation>
    </message>
    <message>
        <source>You buy another server, and cut the ranges again so that they are equal. A key that has to move to another server is drawn as a large dot.</source>
        <translation>您又買了一台伺服器，並把範圍重新切成一樣大。需要搬到別台伺服器的鍵，會畫成大的點。</translation>
    </message>
    <message>
        <source>The slider is above the cards. Click it, and press the right arrow key.</source>
        <translation>滑桿在卡片上方。按一下滑桿，再按向右鍵。</translation>
    </message>
    <message>
        <source>Would more servers help?</source>
        <translation>多幾台伺服器有用嗎？</translation>
    </message>
    <message>
        <source>Raise **Nodes after** to 10 or more, and watch that column in the row **Ranges**.</source>
        <translation>把**新節點數**調到 10 以上，並觀察**範圍**那一列在這一欄的數字。</translation>
    </message>
    <message>
        <source>It stays at 100%. However many servers you buy, one of them gets all the new keys.</source>
        <translation>一直都是 100%。不管買多少台伺服器，新的鍵總是全部落在其中一台。</translation>
    </message>
    <message>
        <source>The column **Newest keys** in the table shows how many of the latest users go to one single server.</source>
        <translation>表格中的**最新的鍵**欄，顯示最新的使用者有多少集中在同一台伺服器。</translation>
    </message>
    <message>
        <source>With ranges, every client needs an up-to-date table.</source>
        <translation>依範圍分割時，每個用戶端都需要最新的對照表。</translation>
    </message>
    <message>
        <source>Keys that grow with time all go to the last server.</source>
        <translation>隨時間遞增的鍵，全都會落在最後一台伺服器。</translation>
    </message>
    <message>
        <source>Adding a server moves far more keys than that server needs.</source>
        <translation>新增伺服器時，要搬的鍵遠多於那台伺服器所需。</translation>
    </message>
    <message>
        <source>Dividing by hashing</source>
        <translation>用雜湊分割</translation>
    </message>
    <message>
        <source>Spread the keys evenly with no table, and keep most of them in place when a server is added.</source>
        <translation>不靠對照表就把鍵平均分散，而且新增伺服器時，大部分的鍵都不必搬。</translation>
    </message>
    <message>
        <source>Arithmetic in place of a table</source>
        <translation>用計算取代對照表</translation>
    </message>
    <message>
        <source>The hash of the key `foobar` is 2666930069. Which of the four servers gets it?</source>
        <translation>鍵 `foobar` 的雜湊值是 2666930069。它會分到四台伺服器中的哪一台？</translation>
    </message>
    <message>
        <source>Every client can work this out by itself. Type any key into **Follow one key** to see its server.</source>
        <translation>每個用戶端都能自己算出來。在**追蹤一個鍵**中輸入任何鍵，就能看到它在哪台伺服器。</translation>
    </message>
    <message>
        <source>Ranges send all new keys to one server. We need a rule that scatters them.</source>
        <translation>依範圍分割，新的鍵會全擠到一台伺服器。我們需要一條能把它們打散的規則。</translation>
    </message>
    <message>
        <source>A **hash function** turns any key into a number that looks random, and is the same every time. Divide that number by the number of servers, and the remainder names the server. Taking the remainder is called **modulo**.</source>
        <translation>**雜湊函式**能把任何鍵變成一個看似隨機、但每次都相同的數字。把這個數字除以伺服器的數量，餘數就是伺服器的編號。這種運算稱為**取餘數**（modulo）。</translation>
    </message>
    <message>
        <source>That is for a remainder of 0. An odd number does not divide evenly by 4.</source>
        <translation>那是餘數為 0 的情況。奇數不可能被 4 整除。</translation>
    </message>
    <message>
        <source>That is for a remainder of 2. The last two digits decide it, and 69 is 17 × 4 + 1.</source>
        <translation>那是餘數為 2 的情況。只要看最後兩位數，而 69 是 17 × 4 + 1。</translation>
    </message>
    <message>
        <source>R3</source>
        <translation>R3</translation>
    </message>
    <message>
        <source>That is for a remainder of 3. The last two digits decide it, and 69 is 17 × 4 + 1.</source>
        <translation>那是餘數為 3 的情況。只要看最後兩位數，而 69 是 17 × 4 + 1。</translation>
    </message>
    <message>
        <source>The same 40,000 users</source>
        <translation>同樣的 40,000 位使用者</translation>
    </message>
    <message>
        <source>The colours are mixed. Neighbouring users go to different servers, so the newest keys are spread too.</source>
        <translation>顏色混在一起了。編號相鄰的使用者會分到不同的伺服器，所以最新的鍵也分散開了。</translation>
    </message>
    <message>
        <source>The client writes its users to the four servers by this rule. Look at the second card, **Hash modulo N**.</source>
        <translation>用戶端依這條規則，把使用者寫入四台伺服器。請看第二張卡片**雜湊除以 N 取餘數**。</translation>
    </message>
    <message>
        <source>How many of the 40,000 users can the client no longer find?</source>
        <translation>這 40,000 位使用者的鍵，用戶端會有多少個找不到？</translation>
    </message>
    <message>
        <source>A key keeps its server only if dividing by 4 and by 5 leave the same remainder. That is true for one key in five.</source>
        <translation>除以 4 和除以 5 的餘數相同，鍵才會對應到原來的伺服器。每五個鍵只有一個是這樣。</translation>
    </message>
    <message>
        <source>You add R4, and the client now divides by 5. Nobody has moved any key yet.</source>
        <translation>您新增了 R4，用戶端現在改成除以 5。還沒有人搬過任何鍵。</translation>
    </message>
    <message>
        <source>For a cache, this means that nearly every request goes to the database at once. For stored data, it is an outage.</source>
        <translation>如果是快取，這表示幾乎所有請求會同時湧向資料庫。如果存的是正式資料，就等於服務中斷。</translation>
    </message>
    <message>
        <source>The keys stay where they were, but the client now looks for them by another rule.</source>
        <translation>鍵還在原處，但用戶端現在改用另一條規則去找。</translation>
    </message>
    <message>
        <source>About 8,000</source>
        <translation>大約 8,000 個</translation>
    </message>
    <message>
        <source>That is only the new server’s share. Most of the other keys get a new remainder too.</source>
        <translation>那只是新伺服器該分到的量。其他的鍵，餘數大多也變了。</translation>
    </message>
    <message>
        <source>About 32,000</source>
        <translation>大約 32,000 個</translation>
    </message>
    <message>
        <source>Is there a better number?</source>
        <translation>有沒有更好的數量？</translation>
    </message>
    <message>
        <source>Leave **Nodes before** at 4. Find a larger number for **Nodes after** at which **Hash modulo N** moves only half of the keys.</source>
        <translation>讓**原節點數**維持在 4。替**新節點數**找一個更大的數字，使**雜湊除以 N 取餘數**只需搬移一半的鍵。</translation>
    </message>
    <message>
        <source>Only doubling is that cheap. But you rarely want to buy twice as many servers.</source>
        <translation>只有加倍時代價才這麼低，但您很少會想一口氣把伺服器買到兩倍。</translation>
    </message>
    <message>
        <source>How many keys move depends on the two numbers of servers.</source>
        <translation>要搬多少鍵，取決於前後的伺服器數量。</translation>
    </message>
    <message>
        <source>Try a multiple of 4.</source>
        <translation>試試 4 的倍數。</translation>
    </message>
    <message>
        <source>The hash ring</source>
        <translation>雜湊環</translation>
    </message>
    <message>
        <source>Set **Nodes after** to 5 again, and compare the last three cards with the second.</source>
        <translation>把**新節點數**調回 5，再拿最後三張卡片和第二張比較。</translation>
    </message>
    <message>
        <source>Those three move about a fifth of the keys, which is just what the new server needs. Redis Cluster uses slots.</source>
        <translation>這三種做法只搬大約五分之一的鍵，正好是新伺服器需要的量。Redis Cluster 採用的是槽。</translation>
    </message>
    <message>
        <source>A **hash ring** bends the hash numbers into a circle. Each server owns many short arcs of it, and a key belongs to the arc that it falls on. A new server takes over some arcs, and all other keys stay.</source>
        <translation>**雜湊環**把所有雜湊值繞成一個圓。每台伺服器擁有圓上的許多小段弧，鍵落在哪一段，就歸那一段。新伺服器只接手其中幾段，其他的鍵都不用動。</translation>
    </message>
    <message>
        <source>**Presharding** and **Slots** have the same idea: keys go into fixed groups, and only the owners of the groups change.</source>
        <translation>**預先分片**和**槽**的想法相同：先把鍵分到固定的組，之後只改變各組的擁有者。</translation>
    </message>
    <message>
        <source>A hash spreads keys evenly, and needs no table of ranges.</source>
        <translation>雜湊能把鍵平均分散，而且不需要範圍對照表。</translation>
    </message>
    <message>
        <source>With hash modulo N, a change in the number of servers moves most keys.</source>
        <translation>用雜湊除以 N 取餘數時，伺服器數量一變，大部分的鍵都要搬。</translation>
    </message>
    <message>
        <source>A ring or a fixed set of groups moves only the keys that the new server needs.</source>
        <translation>用雜湊環或固定的分組，就只需搬移新伺服器需要的鍵。</translation>
    </message>
    <message>
        <source>Learn why Redis Cluster puts slots between keys and nodes, and how a key’s name decides its slot.</source>
        <translation>了解 Redis Cluster 為什麼在鍵和節點之間多了一層槽，以及鍵名如何決定它的槽。</translation>
    </message>
    <message>
        <source>Why slots exist</source>
        <translation>為什麼需要槽</translation>
    </message>
    <message>
        <source>A fourth node joins, and takes its share of the data. What changes?</source>
        <translation>第四個節點加入，並分走一部分資料。什麼會改變？</translation>
    </message>
    <message>
        <source>A key never changes its slot. Only the short list of who owns which slots changes, and every node and client can keep a copy of that.</source>
        <translation>鍵永遠不會換槽。會變的只有「誰擁有哪些槽」這份簡短的清單，每個節點和用戶端都能各存一份。</translation>
    </message>
    <message>
        <source>If keys were hashed straight to nodes, every new node would change the place of most keys. A list with the node of every key would be far too long.</source>
        <translation>如果用雜湊把鍵直接對應到節點，每新增一個節點，大部分的鍵都得換位置。如果逐一列出每個鍵在哪個節點，清單又太長了。</translation>
    </message>
    <message>
        <source>So Redis Cluster hashes each key into one of 16,384 fixed groups, called **slots**. Each slot has one owner. On the cards, each cell is a slot.</source>
        <translation>所以 Redis Cluster 用雜湊把每個鍵分到 16,384 個固定的組之一，這些組稱為**槽**。每個槽都有一個擁有者。卡片上的每一格就是一個槽。</translation>
    </message>
    <message>
        <source>Compare it with postcodes: letters are sorted by postcode, and a postcode can be given to another post office.</source>
        <translation>可以用郵遞區號來比喻：信件依郵遞區號分類，而一個郵遞區號可以改由另一間郵局負責。</translation>
    </message>
    <message>
        <source>The owners of some slots</source>
        <translation>某些槽的擁有者</translation>
    </message>
    <message>
        <source>The slots of some keys</source>
        <translation>某些鍵所在的槽</translation>
    </message>
    <message>
        <source>A key’s slot depends only on its name. It is the same in every cluster, whatever its size.</source>
        <translation>鍵在哪個槽只取決於鍵名。不論叢集大小，在每個叢集裡都一樣。</translation>
    </message>
    <message>
        <source>The total number of slots</source>
        <translation>叢集中槽的總數</translation>
    </message>
    <message>
        <source>It is always 16,384. If it changed, most keys would move, as with hash modulo N.</source>
        <translation>總數永遠是 16,384。要是它變了，大部分的鍵都得搬，就像雜湊除以 N 取餘數那樣。</translation>
    </message>
    <message>
        <source>Find a key’s slot</source>
        <translation>尋找鍵所在的槽</translation>
    </message>
    <message>
        <source>In the console, ask for the slot of the key `mykey`.</source>
        <translation>在主控台查詢鍵 `mykey` 在哪個槽。</translation>
    </message>
    <message>
        <source>C owns that slot. To see its cell, type `mykey` into the search field above the cards.</source>
        <translation>這個槽屬於 C。在卡片上方的搜尋欄輸入 `mykey`，就能看到它那一格。</translation>
    </message>
    <message>
        <source>The slot is the key’s hash modulo 16,384. The hash function is called CRC-16. Any node works it out if you send `CLUSTER KEYSLOT` and then the key.</source>
        <translation>槽的編號是鍵的雜湊值除以 16,384 的餘數，所用的雜湊函式叫做 CRC-16。傳送 `CLUSTER KEYSLOT`，後面接上鍵名，任何節點都能替您算出來。</translation>
    </message>
    <message>
        <source>The command has three words. The key does not have to exist.</source>
        <translation>這個指令由三個單字組成。鍵不存在也沒關係。</translation>
    </message>
    <message>
        <source>Braces in a key</source>
        <translation>鍵名中的大括號</translation>
    </message>
    <message>
        <source>Which key is in the same slot as `cart:{ann}`?</source>
        <translation>哪個鍵和 `cart:{ann}` 在同一個槽？</translation>
    </message>
    <message>
        <source>Keys with the same hash tag share a slot, so they are always on the same node. A slot can hold any number of keys.</source>
        <translation>雜湊標籤相同的鍵會在同一個槽，所以一定在同一個節點上。一個槽可以存放任意數量的鍵。</translation>
    </message>
    <message>
        <source>If a key has a part in braces, only that part is hashed. It is called the **hash tag**.</source>
        <translation>如果鍵名有一部分在大括號裡，就只用那一部分計算雜湊。這個部分稱為**雜湊標籤**。</translation>
    </message>
    <message>
        <source>`cart:{bob}`</source>
        <translation>`cart:{bob}`</translation>
    </message>
    <message>
        <source>The text outside the braces is ignored, and `bob` hashes differently from `ann`.</source>
        <translation>大括號外的文字不列入計算，而 `bob` 和 `ann` 的雜湊值不同。</translation>
    </message>
    <message>
        <source>`cart:ann`</source>
        <translation>`cart:ann`</translation>
    </message>
    <message>
        <source>This key has no braces, so all of it is hashed.</source>
        <translation>這個鍵沒有大括號，所以會用整個鍵名計算雜湊。</translation>
    </message>
    <message>
        <source>`name:{ann}`</source>
        <translation>`name:{ann}`</translation>
    </message>
    <message>
        <source>Keep two keys together</source>
        <translation>把兩個鍵放在一起</translation>
    </message>
    <message>
        <source>Use `SET` to write two keys that have `bob` in their names, and that share a slot.</source>
        <translation>用 `SET` 寫入兩個鍵，鍵名都要含有 `bob`，而且要在同一個槽。</translation>
    </message>
    <message>
        <source>Your key names decide which keys are stored together.</source>
        <translation>哪些鍵會存放在一起，由您取的鍵名決定。</translation>
    </message>
    <message>
        <source>A shop wants to store the city and the age of the user `bob` on the same node.</source>
        <translation>有家商店想把使用者 `bob` 的城市和年齡存在同一個節點上。</translation>
    </message>
    <message>
        <source>Both keys need the same text in braces.</source>
        <translation>兩個鍵的大括號裡要有相同的文字。</translation>
    </message>
    <message>
        <source>It takes two keys, each with `bob` in small letters, and with the same hash tag.</source>
        <translation>需要兩個鍵，鍵名都含有小寫的 `bob`，而且雜湊標籤相同。</translation>
    </message>
    <message>
        <source>What is hashed in the key `foo{}{bar}`?</source>
        <translation>鍵 `foo{}{bar}` 會用哪個部分計算雜湊？</translation>
    </message>
    <message>
        <source>The two slots differ. Empty braces appear when a program puts an empty variable between them.</source>
        <translation>兩個槽不一樣。程式把空的變數放進大括號時，就會發生這種情況。</translation>
    </message>
    <message>
        <source>Only the first pair of braces counts. If it is empty, the key has no hash tag.</source>
        <translation>只有第一組大括號才算數。如果裡面是空的，這個鍵就沒有雜湊標籤。</translation>
    </message>
    <message>
        <source>The closing brace is the first one after the first opening brace. So the tag of `}a{b}` is `b`.</source>
        <translation>右大括號是指第一個左大括號之後最先出現的那一個，所以 `}a{b}` 的標籤是 `b`。</translation>
    </message>
    <message>
        <source>Only `bar`</source>
        <translation>只用 `bar`</translation>
    </message>
    <message>
        <source>That is in the second pair of braces, which Redis never looks at.</source>
        <translation>它在第二組大括號裡，Redis 根本不會去看。</translation>
    </message>
    <message>
        <source>An empty text</source>
        <translation>空字串</translation>
    </message>
    <message>
        <source>Then all such keys would share one slot. Redis treats empty braces as no tag.</source>
        <translation>那樣的話，這類鍵會全擠在同一個槽。Redis 把空的大括號視為沒有標籤。</translation>
    </message>
    <message>
        <source>Every key belongs to one of 16,384 slots, and every slot to one node.</source>
        <translation>每個鍵都屬於 16,384 個槽之一，每個槽都屬於一個節點。</translation>
    </message>
    <message>
        <source>Slots let a cluster grow without changing how keys are hashed.</source>
        <translation>有了槽，叢集擴充時就不必改變鍵的雜湊方式。</translation>
    </message>
    <message>
        <source>Keys with the same hash tag share a slot.</source>
        <translation>雜湊標籤相同的鍵會在同一個槽。</translation>
    </message>
    <message>
        <source>Turn six separate servers into one cluster, one command at a time.</source>
        <translation>一次一個指令，把六台各自獨立的伺服器組成一個叢集。</translation>
    </message>
    <message>
        <source>Six separate servers</source>
        <translation>六台各自獨立的伺服器</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` means that the cluster cannot serve keys. It needs members first, and then owners for its slots.</source>
        <translation>`CLUSTERDOWN` 表示叢集無法提供鍵的存取。它得先有成員，再讓每個槽都有擁有者。</translation>
    </message>
    <message>
        <source>Starting some servers does not make a cluster. These six are running, but none knows another, and none owns a slot. You will join them with the same commands that the usual tools send.</source>
        <translation>光是啟動幾台伺服器，還不算叢集。這六台都在執行，但彼此互不相識，也都沒有槽。您接下來要把它們組起來，用的指令和常見工具送出的一樣。</translation>
    </message>
    <message>
        <source>First we try to store a key on A.</source>
        <translation>我們先試著在 A 上存一個鍵。</translation>
    </message>
    <message>
        <source>Introduce two nodes</source>
        <translation>讓兩個節點互相認識</translation>
    </message>
    <message>
        <source>Choose A under **Send to**, beside the console’s input. Then send that command.</source>
        <translation>在主控台輸入欄旁的**傳送至**選擇 A，然後傳送這個指令。</translation>
    </message>
    <message>
        <source>A and B now send each other small messages, called **heartbeats**, several times a second.</source>
        <translation>現在 A 和 B 每秒會互傳好幾次簡短的訊息，稱為**心跳**。</translation>
    </message>
    <message>
        <source>`CLUSTER MEET` tells a node the address of another. All these nodes are at `127.0.0.1`, each on a port of its own. In this console you can write `$B.port` for the port of B:</source>
        <translation>`CLUSTER MEET` 會把另一個節點的位址告訴某個節點。這些節點都在 `127.0.0.1`，各有自己的連接埠。在這個主控台裡，可以用 `$B.port` 代表 B 的連接埠：</translation>
    </message>
    <message>
        <source>**Send to** decides which node gets your command. Do not leave out the `$`.</source>
        <translation>**傳送至**決定指令要送給哪個節點。別漏了 `$`。</translation>
    </message>
    <message>
        <source>The command must go to A.</source>
        <translation>這個指令必須送給 A。</translation>
    </message>
    <message>
        <source>The other four</source>
        <translation>其餘四個節點</translation>
    </message>
    <message>
        <source>A few seconds later, how many nodes does B know, counting itself?</source>
        <translation>幾秒鐘後，連自己在內，B 認識幾個節點？</translation>
    </message>
    <message>
        <source>Each heartbeat carries news about other nodes. This is called **gossip**. So a new node has to meet only one member.</source>
        <translation>每次心跳都會捎帶其他節點的消息，這稱為 **gossip**。所以新節點只要認識一個成員就夠了。</translation>
    </message>
    <message>
        <source>Now A meets the other four nodes. Nobody sends any command to B.</source>
        <translation>現在讓 A 認識其餘四個節點。沒有人傳送任何指令給 B。</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>六個</translation>
    </message>
    <message>
        <source>That was true at first. But A’s heartbeats tell B about the nodes that A knows.</source>
        <translation>一開始的確如此。但 A 的心跳會把 A 認識的節點告訴 B。</translation>
    </message>
    <message>
        <source>Which keys does the cluster serve after that?</source>
        <translation>之後，叢集中有哪些鍵可以存取？</translation>
    </message>
    <message>
        <source>By default, a cluster serves nothing until all 16,384 slots have an owner.</source>
        <translation>預設情況下，要等 16,384 個槽全都有擁有者，叢集才會提供服務。</translation>
    </message>
    <message>
        <source>`CLUSTER ADDSLOTSRANGE` gives a node a range of slots. Only a **primary** can own slots, and every node starts as one. A and B get a third each.</source>
        <translation>`CLUSTER ADDSLOTSRANGE` 會把一段範圍的槽分給節點。只有**主節點**能擁有槽，而每個節點一開始都是主節點。A 和 B 各分到三分之一。</translation>
    </message>
    <message>
        <source>The setting is `cluster-require-full-coverage`. Lesson 14 comes back to it.</source>
        <translation>這項設定是 `cluster-require-full-coverage`，第 14 課會再談到。</translation>
    </message>
    <message>
        <source>Those in the slots of A and B</source>
        <translation>A 和 B 的槽裡的鍵</translation>
    </message>
    <message>
        <source>That is possible with a setting. By default, Redis refuses everything while a part of the data has no owner.</source>
        <translation>改一項設定就能做到。但預設情況下，只要有一部分資料沒有擁有者，Redis 就一律拒絕。</translation>
    </message>
    <message>
        <source>A third of the slots has no owner, and no node takes them by itself.</source>
        <translation>有三分之一的槽沒有擁有者，而節點不會主動接手。</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>一個也沒有</translation>
    </message>
    <message>
        <source>The last third</source>
        <translation>最後的三分之一</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, and give it those slots.</source>
        <translation>在**傳送至**選擇 C，把這些槽分給它。</translation>
    </message>
    <message>
        <source>The cluster works now. But if one primary fails, a third of the keys is gone.</source>
        <translation>叢集可以運作了。但只要一個主節點故障，三分之一的鍵就沒了。</translation>
    </message>
    <message>
        <source>The slots from 10923 to 16383 still have no owner.</source>
        <translation>從 10923 到 16383 的槽還沒有擁有者。</translation>
    </message>
    <message>
        <source>Send `CLUSTER ADDSLOTSRANGE` with the first and the last slot.</source>
        <translation>傳送 `CLUSTER ADDSLOTSRANGE`，後面接第一個和最後一個槽的編號。</translation>
    </message>
    <message>
        <source>The slots go to the node that gets the command. If another node has got them, press **Replay**.</source>
        <translation>哪個節點收到指令，槽就歸它。如果分給了別的節點，請按**重跑**。</translation>
    </message>
    <message>
        <source>A copy of A</source>
        <translation>替 A 留一份副本</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**, and make it a replica of A.</source>
        <translation>在**傳送至**選擇 A2，讓它成為 A 的複本節點。</translation>
    </message>
    <message>
        <source>A’s card now shows A2 as its replica. From now on, A sends it every write.</source>
        <translation>A 的卡片現在顯示 A2 是它的複本節點。從現在起，A 會把每一筆寫入都傳給它。</translation>
    </message>
    <message>
        <source>A **replica** is a node that keeps a copy of one primary’s keys, and can take its place. `CLUSTER REPLICATE` makes a node a replica. It takes the primary’s id, a long random name. In this console you can write `$A` for the id of A.</source>
        <translation>**複本節點**會替某個主節點的鍵保存一份副本，並且可以接替它。`CLUSTER REPLICATE` 能讓節點成為複本節點，後面要接主節點的 ID，也就是一長串隨機的名稱。在這個主控台裡，可以用 `$A` 代表 A 的 ID。</translation>
    </message>
    <message>
        <source>The command ends with the id of the primary.</source>
        <translation>指令的最後是主節點的 ID。</translation>
    </message>
    <message>
        <source>The finished cluster</source>
        <translation>叢集完成了</translation>
    </message>
    <message>
        <source>In real work, `redis-cli --cluster create` or `slotlab create` sends these commands for you.</source>
        <translation>實務上，`redis-cli --cluster create` 或 `slotlab create` 會替您傳送這些指令。</translation>
    </message>
    <message>
        <source>B and C get their replicas in the same way. Then we try the first command again.</source>
        <translation>用同樣的方法替 B 和 C 加上複本節點，然後再試一次最初的指令。</translation>
    </message>
    <message>
        <source>`CLUSTER MEET` introduces a node, and gossip tells the others.</source>
        <translation>`CLUSTER MEET` 介紹新節點加入，gossip 再把消息傳給其他節點。</translation>
    </message>
    <message>
        <source>A cluster serves keys once every slot has an owner.</source>
        <translation>每個槽都有擁有者之後，叢集才會提供服務。</translation>
    </message>
    <message>
        <source>A primary owns slots, and a replica keeps a copy of its keys.</source>
        <translation>主節點擁有槽，複本節點則替它的鍵保存副本。</translation>
    </message>
    <message>
        <source>Finding the right node</source>
        <translation>找到正確的節點</translation>
    </message>
    <message>
        <source>A key is on one node only. See how a client gets there, also after the key has moved.</source>
        <translation>一個鍵只在一個節點上。看看用戶端如何找到它，連鍵搬走之後也找得到。</translation>
    </message>
    <message>
        <source>The reply `MOVED` gives the slot and its owner’s address. It is called a **redirect**: the client must ask again there.</source>
        <translation>回覆 `MOVED` 會指出槽的編號和擁有者的位址。這稱為**重新導向**：用戶端必須到那裡再問一次。</translation>
    </message>
    <message>
        <source>A client, the program that uses Redis, often starts with the address of just one node. The key that it wants may be on another. The key `foo` is in slot 12182, which C owns. We ask A for it.</source>
        <translation>用戶端，也就是使用 Redis 的程式，一開始往往只知道一個節點的位址，而它要的鍵可能在別的節點上。鍵 `foo` 在槽 12182，這個槽屬於 C。我們卻向 A 查詢。</translation>
    </message>
    <message>
        <source>That would double the work for most requests. Nodes never pass a command on.</source>
        <translation>那樣大部分請求的工作量都會加倍。節點從不轉送指令。</translation>
    </message>
    <message>
        <source>It names the node to ask</source>
        <translation>指出該問哪個節點</translation>
    </message>
    <message>
        <source>It says that there is no such key</source>
        <translation>回覆說沒有這個鍵</translation>
    </message>
    <message>
        <source>A plain server would. But a cluster node knows which slots are its own, and who owns the others.</source>
        <translation>一般伺服器會這樣回覆。但叢集節點知道哪些槽是自己的，也知道其他的槽屬於誰。</translation>
    </message>
    <message>
        <source>Follow a redirect</source>
        <translation>跟著重新導向走</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, beside the console’s input, and read the key `bar`.</source>
        <translation>在主控台輸入欄旁的**傳送至**選擇 C，然後讀取鍵 `bar`。</translation>
    </message>
    <message>
        <source>That took two requests. To avoid it, a cluster client loads the **slot map**, the list of who owns which slots. It then hashes each key itself, and asks the right node at once.</source>
        <translation>這樣用掉了兩次請求。為了避免多跑一趟，叢集用戶端會載入**槽對應表**，也就是誰擁有哪些槽的清單。之後它自己計算每個鍵的雜湊，直接去問正確的節點。</translation>
    </message>
    <message>
        <source>The console is a cluster client, so it follows redirects, and shows you each step. The key `bar` is on A.</source>
        <translation>主控台是叢集用戶端，所以會跟隨重新導向，並顯示每一步。鍵 `bar` 在 A 上。</translation>
    </message>
    <message>
        <source>The command that reads a key is `GET`.</source>
        <translation>讀取鍵的指令是 `GET`。</translation>
    </message>
    <message>
        <source>Choose C first. Otherwise the console goes straight to the key’s owner.</source>
        <translation>請先選擇 C，否則主控台會直接去找鍵的擁有者。</translation>
    </message>
    <message>
        <source>That key is on C, so there was no redirect. Read `bar`.</source>
        <translation>那個鍵就在 C 上，所以沒有重新導向。請讀取 `bar`。</translation>
    </message>
    <message>
        <source>Move the key’s slot</source>
        <translation>搬移鍵所在的槽</translation>
    </message>
    <message>
        <source>Drag across the dark area of C’s card to select some slots, with the marked one among them. Then drag the selection to B’s card.</source>
        <translation>在 C 卡片的深色區域上拖曳，選取一些槽，要包含有標記的那一個。再把選取的範圍拖到 B 的卡片上。</translation>
    </message>
    <message>
        <source>The slot has moved, with its keys. Nobody has told the clients.</source>
        <translation>槽已經連同其中的鍵搬走了，但沒有人通知用戶端。</translation>
    </message>
    <message>
        <source>A slot map goes out of date when slots move. The slot of `foo` is marked on C’s card.</source>
        <translation>槽一搬移，槽對應表就過時了。`foo` 所在的槽已標示在 C 的卡片上。</translation>
    </message>
    <message>
        <source>Any range will do, if it includes slot 12182.</source>
        <translation>只要包含槽 12182，任何範圍都可以。</translation>
    </message>
    <message>
        <source>A client with the old map</source>
        <translation>拿著舊對應表的用戶端</translation>
    </message>
    <message>
        <source>What does it get?</source>
        <translation>它會得到什麼？</translation>
    </message>
    <message>
        <source>The client corrects its map, and goes on. An old map costs one more request, and never gives a wrong answer.</source>
        <translation>用戶端更正對應表之後繼續執行。對應表過時只會多花一次請求，絕不會得到錯的答案。</translation>
    </message>
    <message>
        <source>One client still believes that C owns the slot, and asks C for `foo`.</source>
        <translation>有個用戶端以為這個槽還屬於 C，於是向 C 查詢 `foo`。</translation>
    </message>
    <message>
        <source>Compare this with lesson 2, where an outdated table made a user vanish without any error.</source>
        <translation>可以和第 2 課比較：當時對照表過時，使用者就憑空消失，而且沒有任何錯誤訊息。</translation>
    </message>
    <message>
        <source>The old value</source>
        <translation>原來的舊值</translation>
    </message>
    <message>
        <source>C deleted its copy when the key moved. A key is never on two primaries.</source>
        <translation>鍵搬走時，C 就刪除了自己那一份。一個鍵絕不會同時在兩個主節點上。</translation>
    </message>
    <message>
        <source>`(nil)`, for “no such key”</source>
        <translation>`(nil)`，表示「沒有這個鍵」</translation>
    </message>
    <message>
        <source>C knows that the slot is no longer its own, so it does not even look for the key.</source>
        <translation>C 知道這個槽已經不是自己的，所以根本不會去找這個鍵。</translation>
    </message>
    <message>
        <source>A redirect to B</source>
        <translation>重新導向到 B</translation>
    </message>
    <message>
        <source>Clients that know nothing of clusters</source>
        <translation>不支援叢集的用戶端</translation>
    </message>
    <message>
        <source>How many nodes does the proxy ask, to answer `MGET foo bar`?</source>
        <translation>為了回覆 `MGET foo bar`，代理伺服器要問幾個節點？</translation>
    </message>
    <message>
        <source>It sent one `MGET` to each owner, and joined the replies. That is convenient, but slower, and one more program can fail.</source>
        <translation>它向每個擁有者各送一個 `MGET`，再把回覆合併起來。這很方便，但比較慢，也多了一個可能故障的程式。</translation>
    </message>
    <message>
        <source>Some programs can talk to only one server. For them there is a **proxy**: a program that looks like one server, keeps the slot map, and passes each request on. It can also split a command into parts. Now `foo` is on B, and `bar` is on A.</source>
        <translation>有些程式只能和一台伺服器溝通，這時可以用**代理伺服器**：這種程式看起來就像一台伺服器，它保存槽對應表，並轉送每個請求，還能把一個指令拆成好幾份。現在 `foo` 在 B 上，`bar` 在 A 上。</translation>
    </message>
    <message>
        <source>No node has both keys, and nodes do not fetch keys from each other.</source>
        <translation>沒有哪個節點同時有這兩個鍵，節點之間也不會互相取鍵。</translation>
    </message>
    <message>
        <source>The proxy has the slot map, so it has no need to ask C.</source>
        <translation>代理伺服器有槽對應表，所以不必問 C。</translation>
    </message>
    <message>
        <source>A node serves only its own slots. For any other key it answers `MOVED`.</source>
        <translation>節點只處理自己的槽。對於其他的鍵，它會回覆 `MOVED`。</translation>
    </message>
    <message>
        <source>A cluster client keeps the slot map, and corrects it after a redirect.</source>
        <translation>叢集用戶端會保存槽對應表，並在收到重新導向後更正。</translation>
    </message>
    <message>
        <source>A proxy does that for clients that cannot.</source>
        <translation>用戶端做不到時，可以由代理伺服器代勞。</translation>
    </message>
    <message>
        <source>Writing several keys at once</source>
        <translation>一次寫入多個鍵</translation>
    </message>
    <message>
        <source>`MSET` works on one server and fails on a cluster. Find out why, and make it work again.</source>
        <translation>`MSET` 在單一伺服器上沒問題，到了叢集卻會失敗。找出原因，再讓它成功執行。</translation>
    </message>
    <message>
        <source>That is easy for R0, because it holds every key.</source>
        <translation>這對 R0 來說很容易，因為所有的鍵都在它那裡。</translation>
    </message>
    <message>
        <source>Some values must change together, such as the two balances of a payment. `MSET` takes pairs of a key and a value, and is **atomic**: it writes all of them or none, and no client sees it half done.</source>
        <translation>有些值必須一起變更，例如付款時雙方的餘額。`MSET` 後面接成對的鍵和值，而且具有**原子性**：不是全部寫入，就是全都不寫，任何用戶端都不會看到寫到一半的狀態。</translation>
    </message>
    <message>
        <source>R0 is a plain server, outside the cluster.</source>
        <translation>R0 是叢集之外的一般伺服器。</translation>
    </message>
    <message>
        <source>How many of the keys are written?</source>
        <translation>這些鍵有幾個會寫入成功？</translation>
    </message>
    <message>
        <source>The error `CROSSSLOT` says that the keys are in different slots. The node refuses the whole command.</source>
        <translation>錯誤 `CROSSSLOT` 表示這些鍵分屬不同的槽。節點會拒絕整個指令。</translation>
    </message>
    <message>
        <source>We send the same command to the cluster. The three keys are in slots of three different nodes.</source>
        <translation>我們把同一個指令送給叢集。這三個鍵所在的槽，分屬三個不同的節點。</translation>
    </message>
    <message>
        <source>The nodes would have to agree on every such command, which is slow. Redis Cluster does not do it.</source>
        <translation>那樣的話，每個這類指令都得由各節點先取得共識，速度會很慢。Redis Cluster 不這麼做。</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>只有一個</translation>
    </message>
    <message>
        <source>Then the command would be half done, and no longer atomic.</source>
        <translation>那樣指令就只做了一半，不再具有原子性。</translation>
    </message>
    <message>
        <source>Does A accept the two keys in one command?</source>
        <translation>A 會接受在一個指令裡使用這兩個鍵嗎？</translation>
    </message>
    <message>
        <source>The rule is one slot, and not one node. So a command that works today still works after any move of slots.</source>
        <translation>規則是同一個槽，而不是同一個節點。因此今天能用的指令，不管槽怎麼搬都還是能用。</translation>
    </message>
    <message>
        <source>The key `k2` is in slot 449, and `k3` is in slot 4576. A owns both slots.</source>
        <translation>鍵 `k2` 在槽 449，`k3` 在槽 4576。這兩個槽都屬於 A。</translation>
    </message>
    <message>
        <source>No, it refuses them</source>
        <translation>不會，它會拒絕</translation>
    </message>
    <message>
        <source>Yes, it has both</source>
        <translation>會，兩個它都有</translation>
    </message>
    <message>
        <source>It has both today. But either slot may move tomorrow, and the command would then start to fail.</source>
        <translation>今天兩個都在它那裡，但任何一個槽明天都可能搬走，到時指令就會開始失敗。</translation>
    </message>
    <message>
        <source>When the client splits the command</source>
        <translation>用戶端把指令拆開時</translation>
    </message>
    <message>
        <source>Which values do the three keys have afterwards?</source>
        <translation>之後這三個鍵的值會是什麼？</translation>
    </message>
    <message>
        <source>The last lines of the console show that `c` is still `old`. Three separate commands are not atomic. Check whether your library splits commands like this.</source>
        <translation>主控台的最後幾行顯示 `c` 仍然是 `old`。三個分開的指令不具原子性。請檢查您用的函式庫會不會這樣拆開指令。</translation>
    </message>
    <message>
        <source>Many client libraries hide the error: they send one `MSET` for each slot. The keys `a`, `b` and `c` all have the value `old`. Such a client now writes 1, 2 and 3 to them, and B, which has `c`, hangs at just that moment.</source>
        <translation>許多用戶端函式庫會掩蓋這個錯誤，改成每個槽各送一個 `MSET`。鍵 `a`、`b`、`c` 的值都是 `old`。現在有個這樣的用戶端要把它們寫成 1、2、3，而存放 `c` 的 B 偏偏在這時卡住了。</translation>
    </message>
    <message>
        <source>Ask what this would mean for a payment: one balance has changed, and the other has not.</source>
        <translation>問問大家，換成付款會怎麼樣：一方的餘額變了，另一方卻沒變。</translation>
    </message>
    <message>
        <source>Only new ones</source>
        <translation>全都是新值</translation>
    </message>
    <message>
        <source>The node that hung did not get its part.</source>
        <translation>卡住的節點沒有收到它的那一部分。</translation>
    </message>
    <message>
        <source>Some new, some old</source>
        <translation>有新也有舊</translation>
    </message>
    <message>
        <source>Only old ones</source>
        <translation>全都是舊值</translation>
    </message>
    <message>
        <source>The other two nodes have written their parts, and nothing undoes that.</source>
        <translation>另外兩個節點已經寫入各自的部分，而且不會復原。</translation>
    </message>
    <message>
        <source>Write the name, the city and the age of user 7 with one `MSET`. Give all three keys the tag `{u7}`.</source>
        <translation>用一個 `MSET` 寫入 7 號使用者的姓名、城市和年齡。三個鍵都要加上標籤 `{u7}`。</translation>
    </message>
    <message>
        <source>One slot is on one node, so the command is atomic again.</source>
        <translation>一個槽只在一個節點上，所以指令又具有原子性了。</translation>
    </message>
    <message>
        <source>Keys with the same hash tag, the text in braces, are in the same slot.</source>
        <translation>雜湊標籤（大括號裡的文字）相同的鍵，會在同一個槽。</translation>
    </message>
    <message>
        <source>After `MSET` come a key and its value, three times. One key could be `{u7}:name`.</source>
        <translation>`MSET` 後面接三組鍵和值。其中一個鍵可以是 `{u7}:name`。</translation>
    </message>
    <message>
        <source>Each key needs `{u7}` in its name.</source>
        <translation>每個鍵名都要含有 `{u7}`。</translation>
    </message>
    <message>
        <source>Write three different keys in one command.</source>
        <translation>請用一個指令寫入三個不同的鍵。</translation>
    </message>
    <message>
        <source>Each key needs the same tag, and a value after it.</source>
        <translation>每個鍵都要有相同的標籤，後面還要接一個值。</translation>
    </message>
    <message>
        <source>Read them back</source>
        <translation>把它們讀回來</translation>
    </message>
    <message>
        <source>Read at least two of your keys with one command.</source>
        <translation>用一個指令讀取您剛寫入的鍵，至少兩個。</translation>
    </message>
    <message>
        <source>With a tag for each user, the keys of one user work together, and different users still spread over all nodes.</source>
        <translation>每位使用者各用一個標籤，同一位使用者的鍵就能一起使用，而不同的使用者仍會分散到所有節點。</translation>
    </message>
    <message>
        <source>The same rule holds for every command with several keys. `MGET` takes a list of keys, and answers with their values.</source>
        <translation>所有涉及多個鍵的指令都適用同一條規則。`MGET` 後面接一串鍵，會回覆它們的值。</translation>
    </message>
    <message>
        <source>The up arrow key brings back your last command, with the names of the keys.</source>
        <translation>按向上鍵可以叫回上一個指令，裡面就有那些鍵名。</translation>
    </message>
    <message>
        <source>`(nil)` means that there is no such key. Use the names that you wrote in the last step.</source>
        <translation>`(nil)` 表示沒有這個鍵。請使用您在上一步寫入的鍵名。</translation>
    </message>
    <message>
        <source>Choose a tag yourself</source>
        <translation>自己挑選標籤</translation>
    </message>
    <message>
        <source>Put braces into these names so that only the keys of this one order share a tag. Then write both with one command.</source>
        <translation>在這些鍵名中加上大括號，讓同一個標籤只有這筆訂單的鍵在用。然後用一個指令寫入這兩個鍵。</translation>
    </message>
    <message>
        <source>The tag `{order}` would also have stopped the error. But it would put every order into one slot, as lesson 9 shows.</source>
        <translation>用標籤 `{order}` 也能消除錯誤，但所有訂單都會擠進同一個槽，第 9 課會看到後果。</translation>
    </message>
    <message>
        <source>Order 42 has two keys, `order:42:items` and `order:42:total`. They must always change together.</source>
        <translation>第 42 號訂單有兩個鍵：`order:42:items` 和 `order:42:total`。它們必須永遠一起變更。</translation>
    </message>
    <message>
        <source>Which part of the name is the same for these two keys, and different for every other order?</source>
        <translation>鍵名的哪個部分是這兩個鍵都一樣，卻和其他訂單都不同的？</translation>
    </message>
    <message>
        <source>The tag must differ from order to order, so it needs the order’s number.</source>
        <translation>每筆訂單的標籤都必須不同，所以標籤裡要有訂單編號。</translation>
    </message>
    <message>
        <source>All keys of one command must be in one slot. Otherwise the answer is `CROSSSLOT`.</source>
        <translation>一個指令的所有鍵必須在同一個槽，否則會得到 `CROSSSLOT`。</translation>
    </message>
    <message>
        <source>A client that splits the command loses its atomicity.</source>
        <translation>用戶端把指令拆開，就失去了原子性。</translation>
    </message>
    <message>
        <source>Give the same tag only to keys that must be used together.</source>
        <translation>只有必須一起使用的鍵，才給相同的標籤。</translation>
    </message>
    <message>
        <source>Combine several values, or run several commands as one, when the keys could be on different nodes.</source>
        <translation>鍵可能分散在不同節點時，如何合併多個值，或把多個指令當成一個來執行。</translation>
    </message>
    <message>
        <source>What two sets have in common</source>
        <translation>兩個集合的交集</translation>
    </message>
    <message>
        <source>Does this command work?</source>
        <translation>這個指令會成功嗎？</translation>
    </message>
    <message>
        <source>Every key of a command must be in the same slot: those that it reads, and the one that it writes.</source>
        <translation>指令中的每個鍵都必須在同一個槽，包括它讀取的鍵和寫入的鍵。</translation>
    </message>
    <message>
        <source>A value can be a **set**: a collection of items, each in it once. This has nothing to do with the command `SET`. The console shows how `SADD` has filled two sets. A shop wants to know which things user 7 both likes and owns.</source>
        <translation>值也可以是**集合**（set）：一群不重複的項目。這和 `SET` 指令無關。主控台顯示了 `SADD` 如何在兩個集合中加入項目。有家商店想知道，哪些東西是 7 號使用者既喜歡又擁有的。</translation>
    </message>
    <message>
        <source>`SINTERSTORE` finds the common items of sets, and stores them under its first key, here `common`. The two sets share the hash tag `{u7}`.</source>
        <translation>`SINTERSTORE` 會找出各集合共有的項目，存到指令的第一個鍵，這裡是 `common`。兩個集合的雜湊標籤都是 `{u7}`。</translation>
    </message>
    <message>
        <source>Yes, it stores two items</source>
        <translation>會，存入兩個項目</translation>
    </message>
    <message>
        <source>The two sets share a slot, but `common` is a key too, and it is in another slot.</source>
        <translation>兩個集合在同一個槽，但 `common` 也是鍵，而它在另一個槽。</translation>
    </message>
    <message>
        <source>No, the node refuses it</source>
        <translation>不會，節點會拒絕</translation>
    </message>
    <message>
        <source>Repair the command</source>
        <translation>修正指令</translation>
    </message>
    <message>
        <source>Type that `SINTERSTORE` yourself, with a name for the result that makes it work.</source>
        <translation>自己輸入這個 `SINTERSTORE`，並替結果取一個能讓指令成功的鍵名。</translation>
    </message>
    <message>
        <source>The reply is the number of common items. To compare the sets of two different users, the client must read both and compare them itself.</source>
        <translation>回覆的是共有項目的數量。如果要比較兩位不同使用者的集合，用戶端就得把兩個都讀出來自己比較。</translation>
    </message>
    <message>
        <source>The sets stay as they are: `{u7}:likes` and `{u7}:owns`.</source>
        <translation>兩個集合維持不變：`{u7}:likes` 和 `{u7}:owns`。</translation>
    </message>
    <message>
        <source>The result needs the same hash tag as the two sets.</source>
        <translation>結果的雜湊標籤要和兩個集合相同。</translation>
    </message>
    <message>
        <source>`SUNIONSTORE`, `ZINTERSTORE`, `ZUNIONSTORE` and `RENAME` follow the same rule.</source>
        <translation>`SUNIONSTORE`、`ZINTERSTORE`、`ZUNIONSTORE` 和 `RENAME` 也適用同一條規則。</translation>
    </message>
    <message>
        <source>After `SINTERSTORE` come the name of the result and the two sets. All three need the tag.</source>
        <translation>`SINTERSTORE` 後面接結果的鍵名和兩個集合，三者都要有標籤。</translation>
    </message>
    <message>
        <source>Which command gets an error?</source>
        <translation>哪個指令會得到錯誤？</translation>
    </message>
    <message>
        <source>A **transaction** runs several commands as one. `MULTI` begins it. The node then only queues each command, and answers `QUEUED`. `EXEC` runs them all.</source>
        <translation>**交易**會把多個指令當成一個來執行。交易以 `MULTI` 開始，之後節點只把每個指令排入佇列，並回覆 `QUEUED`，等到 `EXEC` 才全部執行。</translation>
    </message>
    <message>
        <source>The keys `k2` and `k3` are in different slots, and A owns both.</source>
        <translation>鍵 `k2` 和 `k3` 在不同的槽，而這兩個槽都屬於 A。</translation>
    </message>
    <message>
        <source>`EXEC`</source>
        <translation>`EXEC`</translation>
    </message>
    <message>
        <source>The second `SET`</source>
        <translation>第二個 `SET`</translation>
    </message>
    <message>
        <source>Each `SET` alone has one key, in a slot of A. So A queues it.</source>
        <translation>單獨來看，每個 `SET` 都只有一個鍵，而且在 A 的槽裡，所以 A 會把它排入佇列。</translation>
    </message>
    <message>
        <source>A transaction counts as one command, so all its keys must be in one slot.</source>
        <translation>一筆交易視同一個指令，所以其中所有的鍵都必須在同一個槽。</translation>
    </message>
    <message>
        <source>What does A answer to the `SET` of `foo`?</source>
        <translation>對於寫入 `foo` 的 `SET`，A 會回覆什麼？</translation>
    </message>
    <message>
        <source>The client cannot follow that redirect, because a transaction stays on one node. `EXEC` then drops the whole transaction.</source>
        <translation>用戶端無法跟隨這個重新導向，因為交易只能留在一個節點上。接著 `EXEC` 會捨棄整筆交易。</translation>
    </message>
    <message>
        <source>This time the second key is `foo`, which belongs to C. The transaction is still on A.</source>
        <translation>這次第二個鍵是 `foo`，它屬於 C。交易仍然在 A 上進行。</translation>
    </message>
    <message>
        <source>A checks the key’s slot before it queues a command, and this slot is not its own.</source>
        <translation>A 把指令排入佇列之前會先檢查鍵的槽，而這個槽不是它的。</translation>
    </message>
    <message>
        <source>Inside a transaction, nothing runs before `EXEC`.</source>
        <translation>在交易中，`EXEC` 之前什麼都不會執行。</translation>
    </message>
    <message>
        <source>A transaction that works</source>
        <translation>能成功的交易</translation>
    </message>
    <message>
        <source>Choose C under **Send to**. In one transaction, set `{u7}:coins` to `5` and `{u7}:bought` to `kite`.</source>
        <translation>在**傳送至**選擇 C。用一筆交易把 `{u7}:coins` 設為 `5`，並把 `{u7}:bought` 設為 `kite`。</translation>
    </message>
    <message>
        <source>Both writes happened at one moment. No other client could see one without the other.</source>
        <translation>兩筆寫入在同一瞬間完成，其他用戶端不可能只看到其中一筆。</translation>
    </message>
    <message>
        <source>User 7 buys a kite. Two keys must change together: `{u7}:coins` and `{u7}:bought`. The slot of that tag is on C.</source>
        <translation>7 號使用者買了一個風箏。有兩個鍵必須一起變更：`{u7}:coins` 和 `{u7}:bought`。這個標籤的槽在 C 上。</translation>
    </message>
    <message>
        <source>You need four commands: one to begin, two that write, and one to run them.</source>
        <translation>需要四個指令：一個開始交易，兩個寫入，一個執行。</translation>
    </message>
    <message>
        <source>The key that a command writes must be in the same slot as those that it reads.</source>
        <translation>指令寫入的鍵，必須和它讀取的鍵在同一個槽。</translation>
    </message>
    <message>
        <source>A transaction runs on one node, and all its keys must be in one slot.</source>
        <translation>交易只在一個節點上執行，而且所有的鍵必須在同一個槽。</translation>
    </message>
    <message>
        <source>There is no transaction across nodes.</source>
        <translation>沒有跨節點的交易。</translation>
    </message>
    <message>
        <source>One node has most of the keys</source>
        <translation>鍵大多集中在一個節點</translation>
    </message>
    <message>
        <source>One node of a shop is nearly full while the others are nearly empty. Find the cause, and fix it without losing an order.</source>
        <translation>某家商店有一個節點快滿了，其他節點卻幾乎是空的。找出原因並修復，一筆訂單都不能少。</translation>
    </message>
    <message>
        <source>An alarm at night</source>
        <translation>半夜的警報</translation>
    </message>
    <message>
        <source>What could explain that?</source>
        <translation>可能是什麼原因？</translation>
    </message>
    <message>
        <source>Equal numbers of slots give equal loads only if the keys spread over all the slots.</source>
        <translation>鍵要分散到所有的槽，槽數相同才代表負載相同。</translation>
    </message>
    <message>
        <source>A shop keeps 20,000 orders on three nodes, and B is running out of memory. All three own the same number of slots.</source>
        <translation>有家商店把 20,000 筆訂單存在三個節點上，而 B 的記憶體快用完了。三個節點擁有的槽一樣多。</translation>
    </message>
    <message>
        <source>The **imbalance** is the load of the fullest node, divided by the average. An even cluster has 1. This one has about 2.6.</source>
        <translation>**不平衡度**是最滿的節點的負載除以平均值。均衡的叢集是 1，這個叢集大約是 2.6。</translation>
    </message>
    <message>
        <source>B is the node that clients ask first</source>
        <translation>用戶端都先問 B</translation>
    </message>
    <message>
        <source>A key goes to the owner of its slot, whichever node the client asks first.</source>
        <translation>不管用戶端先問哪個節點，鍵都會存到它那個槽的擁有者上。</translation>
    </message>
    <message>
        <source>Some slots hold far more keys</source>
        <translation>有些槽的鍵特別多</translation>
    </message>
    <message>
        <source>The hash function has bad luck</source>
        <translation>雜湊函式運氣不好</translation>
    </message>
    <message>
        <source>With 20,000 different names, chance makes a difference of only a few per cent.</source>
        <translation>有 20,000 個不同的鍵名時，運氣造成的差距只有幾個百分點。</translation>
    </message>
    <message>
        <source>Find the slot that holds the most keys. Then go to the Cluster page, and ask its owner how many keys that slot has.</source>
        <translation>找出鍵最多的槽。然後到「叢集」頁面，向它的擁有者查詢這個槽有多少個鍵。</translation>
    </message>
    <message>
        <source>Someone gave four orders in five the hash tag `{eu}`, to stop a `CROSSSLOT` error. One tag is one slot, and one slot is on one node.</source>
        <translation>有人為了消除 `CROSSSLOT` 錯誤，給五分之四的訂單加上了雜湊標籤 `{eu}`。一個標籤只對應一個槽，而一個槽只在一個節點上。</translation>
    </message>
    <message>
        <source>The Keys page reads a sample of the key names, and groups them. `CLUSTER COUNTKEYSINSLOT` and a slot’s number asks a node how many keys it has in that slot.</source>
        <translation>「鍵」頁面會抽樣讀取鍵名並加以分組。`CLUSTER COUNTKEYSINSLOT` 後面接槽的編號，可以查詢節點在那個槽裡有多少個鍵。</translation>
    </message>
    <message>
        <source>Look at the first row of the table. It gives a slot and its node.</source>
        <translation>請看表格的第一列，上面有槽和它所在的節點。</translation>
    </message>
    <message>
        <source>Let the class look for a minute before you show the table. Ask what the full slot’s keys have in common.</source>
        <translation>顯示表格之前，先讓全班觀察一分鐘。問問大家，那個塞滿的槽裡的鍵有什麼共同點。</translation>
    </message>
    <message>
        <source>Choose the slot’s owner under **Send to**. Any other node answers 0.</source>
        <translation>請在**傳送至**選擇該槽的擁有者。其他節點都會回覆 0。</translation>
    </message>
    <message>
        <source>Buy another node</source>
        <translation>再買一個節點</translation>
    </message>
    <message>
        <source>What happens to the imbalance?</source>
        <translation>不平衡度會怎麼變化？</translation>
    </message>
    <message>
        <source>One node still holds the full slot. The fourth node lowered the average, so that node is now even further above it. No move of slots can fix this.</source>
        <translation>那個塞滿的槽仍然在某一個節點上。第四個節點拉低了平均值，所以該節點超出平均值更多了。槽再怎麼搬也解決不了。</translation>
    </message>
    <message>
        <source>The team adds a fourth node, and gives every node the same number of slots.</source>
        <translation>團隊新增了第四個節點，並讓每個節點擁有一樣多的槽。</translation>
    </message>
    <message>
        <source>It falls to about 1</source>
        <translation>降到 1 左右</translation>
    </message>
    <message>
        <source>Slots move whole. The 16,000 keys of that one slot stay together on some node.</source>
        <translation>槽只能整個搬移。那個槽裡的 16,000 個鍵，還是會一起待在某個節點上。</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>維持不變</translation>
    </message>
    <message>
        <source>The fullest node keeps nearly all its keys, but the average falls.</source>
        <translation>最滿的節點幾乎保有原來所有的鍵，平均值卻下降了。</translation>
    </message>
    <message>
        <source>It gets worse</source>
        <translation>變得更糟</translation>
    </message>
    <message>
        <source>Better names</source>
        <translation>更好的鍵名</translation>
    </message>
    <message>
        <source>Which name should `order:{eu}:7` get?</source>
        <translation>`order:{eu}:7` 應該改成哪個名稱？</translation>
    </message>
    <message>
        <source>Use a tag with many values, such as the order’s number. To rename keys for a new tag is to **retag** them.</source>
        <translation>標籤要選有很多種值的，例如訂單編號。為了改用新標籤而重新命名鍵，稱為**更換標籤**。</translation>
    </message>
    <message>
        <source>The keys need new names. The keys of one order must still share a slot, and different orders must spread.</source>
        <translation>這些鍵需要新名稱。同一筆訂單的鍵仍要在同一個槽，不同的訂單則要分散開來。</translation>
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
        <translation>這些訂單還是共用一個標籤，只會塞滿另一個槽。</translation>
    </message>
    <message>
        <source>`order:{eu}:{7}`</source>
        <translation>`order:{eu}:{7}`</translation>
    </message>
    <message>
        <source>Only the first pair of braces counts, so the tag is still `eu`.</source>
        <translation>只有第一組大括號才算數，所以標籤仍然是 `eu`。</translation>
    </message>
    <message>
        <source>Copy the keys</source>
        <translation>複製鍵</translation>
    </message>
    <message>
        <source>Check that the new name is `order:eu:{*}`. Press **Carry it out…**, then **Run this step**, and then **Close**.</source>
        <translation>確認新名稱是 `order:eu:{*}`。按**執行…** 之後，再依序按**執行此步驟**和**關閉**。</translation>
    </message>
    <message>
        <source>Each of those orders now exists twice. A real shop would now pause its writes, copy the latest changes, and switch its program to the new names.</source>
        <translation>現在這些訂單都各有兩份。真正的商店這時會暫停寫入，複製最新的變更，再讓程式改用新名稱。</translation>
    </message>
    <message>
        <source>The orders must not be lost, so each key is first copied to its new name. The old keys stay, and the shop goes on using them.</source>
        <translation>訂單不能遺失，所以先把每個鍵複製到新名稱。舊鍵會保留，商店也繼續使用舊鍵。</translation>
    </message>
    <message>
        <source>slotlab has filled in a new name for you, in which `*` stands for the order’s number. The cards are a preview of the result. The table below warns that one command can then no longer use two different orders.</source>
        <translation>slotlab 已替您填好新名稱，其中的 `*` 代表訂單編號。卡片顯示的是結果的預覽。下方的表格提醒您：之後一個指令就不能同時用到兩筆不同的訂單了。</translation>
    </message>
    <message>
        <source>Delete the old keys</source>
        <translation>刪除舊鍵</translation>
    </message>
    <message>
        <source>Press **Carry it out…** again, choose **3. Delete the old keys**, and run that step.</source>
        <translation>再按一次**執行…** 按鈕，選擇 **3. 刪除舊鍵**，並執行該步驟。</translation>
    </message>
    <message>
        <source>All 20,000 orders are there, and the four nodes share them evenly.</source>
        <translation>20,000 筆訂單都還在，而且平均分布在四個節點上。</translation>
    </message>
    <message>
        <source>Nobody has written anything here meanwhile, so you can skip the dialog’s second step. slotlab deletes an old key only if it has not changed since it was copied.</source>
        <translation>這段期間沒有人寫入任何資料，所以可以略過對話方塊的第二步。舊鍵在複製之後沒有變動過，slotlab 才會刪除它。</translation>
    </message>
    <message>
        <source>On the command line, this is `slotlab retag` with `--copy`, and later with `--delete-old`.</source>
        <translation>在命令列上，做法是執行 `slotlab retag` 並加上 `--copy`，之後再改用 `--delete-old`。</translation>
    </message>
    <message>
        <source>A hash tag that many keys share puts them all on one node.</source>
        <translation>許多鍵共用一個雜湊標籤，就會全部集中在一個節點上。</translation>
    </message>
    <message>
        <source>More nodes do not help, because a slot cannot be split.</source>
        <translation>增加節點沒有用，因為槽無法分割。</translation>
    </message>
    <message>
        <source>The fix is a tag with many values: copy the keys, switch the program, and delete the old keys.</source>
        <translation>解法是改用有很多種值的標籤：複製鍵、切換程式，再刪除舊鍵。</translation>
    </message>
    <message>
        <source>Moving a slot, step by step</source>
        <translation>一步步搬移一個槽</translation>
    </message>
    <message>
        <source>Move a slot to another node by hand, while clients can still read and write its keys.</source>
        <translation>手動把一個槽搬到另一個節點，過程中用戶端仍能讀寫其中的鍵。</translation>
    </message>
    <message>
        <source>Moving without stopping</source>
        <translation>搬移不停機</translation>
    </message>
    <message>
        <source>There are four steps: tell the target, tell the source, move the keys, and name the new owner.</source>
        <translation>共有四個步驟：通知目標節點、通知來源節點、搬移鍵、宣布新的擁有者。</translation>
    </message>
    <message>
        <source>A slot can hold millions of keys, so it cannot move in one instant. Clients must still find every key meanwhile. Such a move is a **migration**.</source>
        <translation>一個槽可能有好幾百萬個鍵，不可能瞬間搬完，而這段期間用戶端仍然必須找得到每個鍵。這個過程稱為**搬移**（migration）。</translation>
    </message>
    <message>
        <source>You will move slot 3808 from A, the **source**, to C, the **target**. It has two keys: `{shop}:a` and `{shop}:b`.</source>
        <translation>您要把槽 3808 從**來源節點** A 搬到**目標節點** C。槽裡有兩個鍵：`{shop}:a` 和 `{shop}:b`。</translation>
    </message>
    <message>
        <source>Tell the target</source>
        <translation>通知目標節點</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, and send that command.</source>
        <translation>在**傳送至**選擇 C，然後傳送這個指令。</translation>
    </message>
    <message>
        <source>Nothing has changed for clients. A still owns the slot.</source>
        <translation>對用戶端來說一切照舊，槽仍然屬於 A。</translation>
    </message>
    <message>
        <source>The target must be ready before any key or client arrives. `IMPORTING` tells it to accept keys of a slot that it does not own yet. In this console, `$A` stands for the id of A:</source>
        <translation>目標節點必須在任何鍵或用戶端到來之前準備好。`IMPORTING` 會要它接受某個槽的鍵，即使這個槽還不屬於它。在這個主控台裡，`$A` 代表 A 的 ID：</translation>
    </message>
    <message>
        <source>This command must go to the target. If another node has accepted it, press **Replay**.</source>
        <translation>這個指令必須送給目標節點。如果別的節點已經接受了它，請按**重跑**。</translation>
    </message>
    <message>
        <source>Tell the source</source>
        <translation>通知來源節點</translation>
    </message>
    <message>
        <source>Tell A that slot 3808 is migrating to C.</source>
        <translation>告訴 A，槽 3808 正要搬到 C。</translation>
    </message>
    <message>
        <source>The slot is now **open**. A still serves the keys that it has.</source>
        <translation>這個槽現在處於**開啟**狀態。還在 A 上的鍵，仍由 A 處理。</translation>
    </message>
    <message>
        <source>`MIGRATING` tells the source that the slot’s keys are leaving, and for which node. The command has the same form as the last one, which was `CLUSTER SETSLOT 3808 IMPORTING $A`.</source>
        <translation>`MIGRATING` 會告訴來源節點，這個槽的鍵即將搬走，以及要搬到哪個節點。指令的格式和上一個相同，上一個是 `CLUSTER SETSLOT 3808 IMPORTING $A`。</translation>
    </message>
    <message>
        <source>Choose A under **Send to**. Change the word `IMPORTING`, and name the other node.</source>
        <translation>在**傳送至**選擇 A。換掉 `IMPORTING` 這個字，並改填另一個節點。</translation>
    </message>
    <message>
        <source>This command must go to the source.</source>
        <translation>這個指令必須送給來源節點。</translation>
    </message>
    <message>
        <source>The command must end with the id of the target, `$C`.</source>
        <translation>指令的最後必須是目標節點的 ID，也就是 `$C`。</translation>
    </message>
    <message>
        <source>What does A answer?</source>
        <translation>A 會回覆什麼？</translation>
    </message>
    <message>
        <source>That redirect is `ASK`. The client says `ASKING` to C, to show that it was sent there, and repeats its command. It does not change its slot map.</source>
        <translation>這種重新導向是 `ASK`。用戶端會先對 C 傳送 `ASKING`，表明自己是被轉介過來的，再重送一次指令。它不會修改自己的槽對應表。</translation>
    </message>
    <message>
        <source>`MIGRATE` copies a key to the target and deletes it at the source, as one step. We move `{shop}:a`, and then ask A for it.</source>
        <translation>`MIGRATE` 會把鍵複製到目標節點，並從來源節點刪除，兩件事一氣呵成。我們先搬移 `{shop}:a`，再向 A 查詢它。</translation>
    </message>
    <message>
        <source>`ASKING` holds for one command. Without it, C answers `MOVED` and sends the client back to A.</source>
        <translation>`ASKING` 只對一個指令有效。少了它，C 會回覆 `MOVED`，要用戶端回去找 A。</translation>
    </message>
    <message>
        <source>The key exists, on C. If A denied that, a client could write a second, different copy.</source>
        <translation>這個鍵是存在的，就在 C 上。如果 A 說沒有，用戶端就可能再寫入一份內容不同的。</translation>
    </message>
    <message>
        <source>Ask C, but only this once</source>
        <translation>去問 C，但僅此一次</translation>
    </message>
    <message>
        <source>Ask C for this slot from now on</source>
        <translation>這個槽以後都去問 C</translation>
    </message>
    <message>
        <source>That is what `MOVED` means. It would be wrong, because `{shop}:b` is still on A.</source>
        <translation>那是 `MOVED` 的意思。這樣回覆不對，因為 `{shop}:b` 還在 A 上。</translation>
    </message>
    <message>
        <source>Both keys in one command</source>
        <translation>一個指令同時用這兩個鍵</translation>
    </message>
    <message>
        <source>What does an `MGET` of both get?</source>
        <translation>用 `MGET` 讀取這兩個鍵，會得到什麼？</translation>
    </message>
    <message>
        <source>`TRYAGAIN` asks the client to wait a moment. The command works again once both keys are on one node.</source>
        <translation>`TRYAGAIN` 是請用戶端稍等一下。等兩個鍵都在同一個節點上，指令就又能用了。</translation>
    </message>
    <message>
        <source>The two keys share a slot, but just now one is on A and the other on C.</source>
        <translation>這兩個鍵在同一個槽，但此刻一個在 A 上，另一個在 C 上。</translation>
    </message>
    <message>
        <source>A has only one of them, and nodes do not fetch keys from each other.</source>
        <translation>A 只有其中一個，節點之間也不會互相取鍵。</translation>
    </message>
    <message>
        <source>The error `CROSSSLOT`</source>
        <translation>`CROSSSLOT` 錯誤</translation>
    </message>
    <message>
        <source>That is for keys in different slots. These two are in the same slot.</source>
        <translation>那是鍵分屬不同槽時的錯誤，這兩個鍵在同一個槽。</translation>
    </message>
    <message>
        <source>An error that says to retry</source>
        <translation>要求重試的錯誤</translation>
    </message>
    <message>
        <source>Move the other key</source>
        <translation>搬移另一個鍵</translation>
    </message>
    <message>
        <source>Choose A under **Send to**, and move `{shop}:b` to C.</source>
        <translation>在**傳送至**選擇 A，把 `{shop}:b` 搬到 C。</translation>
    </message>
    <message>
        <source>A has no key of this slot left, although it is still the owner.</source>
        <translation>A 上已經沒有這個槽的鍵，不過它仍是擁有者。</translation>
    </message>
    <message>
        <source>This command moved the first key:</source>
        <translation>第一個鍵是用這個指令搬的：</translation>
    </message>
    <message>
        <source>Its words are the target’s address and port, the key, the database, which is always 0, and a time limit in milliseconds.</source>
        <translation>後面依序是目標節點的位址和連接埠、鍵名、資料庫（一律是 0），以及以毫秒為單位的時間上限。</translation>
    </message>
    <message>
        <source>Name the new owner</source>
        <translation>宣布新的擁有者</translation>
    </message>
    <message>
        <source>Only now does A answer `MOVED`, and clients change their slot maps. The migration is over.</source>
        <translation>到了這時，A 才會回覆 `MOVED`，用戶端也才會修改槽對應表。搬移完成了。</translation>
    </message>
    <message>
        <source>`NODE` closes the slot, and names its new owner. It goes to the target first, then to the source, and then to the others.</source>
        <translation>`NODE` 會關閉槽，並指定新的擁有者。這個指令先送給目標節點，再送給來源節點，最後送給其他節點。</translation>
    </message>
    <message>
        <source>What if the order is wrong?</source>
        <translation>順序弄錯會怎樣？</translation>
    </message>
    <message>
        <source>What happens to that client?</source>
        <translation>這個用戶端會遇到什麼情況？</translation>
    </message>
    <message>
        <source>A sends it to C, and C sends it back to A. That is why the target is told first. `STABLE` has cancelled the mistake.</source>
        <translation>A 要它去找 C，C 又要它回去找 A。這就是要先通知目標節點的原因。`STABLE` 已經取消了這個錯誤的操作。</translation>
    </message>
    <message>
        <source>Someone starts to move the slot of the key `bar` from A to C, but tells the source first. C has not been told anything. A client asks A for `bar`, which does not exist yet.</source>
        <translation>有人要把鍵 `bar` 所在的槽從 A 搬到 C，卻先通知了來源節點，C 還毫不知情。這時有個用戶端向 A 查詢 `bar`，而這個鍵還不存在。</translation>
    </message>
    <message>
        <source>It is sent back and forth</source>
        <translation>被來回轉介</translation>
    </message>
    <message>
        <source>A serves it as usual</source>
        <translation>由 A 照常處理</translation>
    </message>
    <message>
        <source>A migrating source serves only the keys that it still has. For any other it answers `ASK`.</source>
        <translation>搬移中的來源節點只處理還在自己這裡的鍵，其他的一律回覆 `ASK`。</translation>
    </message>
    <message>
        <source>C serves it as usual</source>
        <translation>由 C 照常處理</translation>
    </message>
    <message>
        <source>C is not importing the slot, so it takes the request for a mistake.</source>
        <translation>C 並沒有在匯入這個槽，所以會認為這個請求送錯了地方。</translation>
    </message>
    <message>
        <source>The order is `IMPORTING` on the target, `MIGRATING` on the source, `MIGRATE` for the keys, and then `NODE`.</source>
        <translation>順序是：對目標節點送 `IMPORTING`，對來源節點送 `MIGRATING`，用 `MIGRATE` 搬移鍵，最後送 `NODE`。</translation>
    </message>
    <message>
        <source>`ASK` redirects one command. `MOVED` redirects the slot for good.</source>
        <translation>`ASK` 只重新導向一個指令，`MOVED` 則是永久重新導向整個槽。</translation>
    </message>
    <message>
        <source>At every moment, each key is on exactly one of the two nodes.</source>
        <translation>不論何時，每個鍵都恰好在這兩個節點的其中一個上。</translation>
    </message>
    <message>
        <source>Grow and shrink a cluster while a client keeps writing to it.</source>
        <translation>在用戶端持續寫入的同時，擴充並縮減叢集。</translation>
    </message>
    <message>
        <source>A new node joins</source>
        <translation>新節點加入</translation>
    </message>
    <message>
        <source>How many of the 16,384 slots does D own a few seconds later?</source>
        <translation>幾秒鐘後，16,384 個槽中有幾個屬於 D？</translation>
    </message>
    <message>
        <source>A cluster never moves slots by itself. Until you move some, the new node does no work.</source>
        <translation>叢集從不會自行搬移槽。在您把槽搬過去之前，新節點什麼事也不做。</translation>
    </message>
    <message>
        <source>A busy service cannot stop while you change its cluster. Here a client writes 2,000 new keys a second, and goes on for the whole lesson. In this step a fourth primary, D, joins.</source>
        <translation>忙碌的服務不能為了調整叢集而停下來。這裡有個用戶端每秒寫入 2,000 個新鍵，整堂課都不會停。在這一步，第四個主節點 D 會加入。</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>4,096</source>
        <translation>4,096</translation>
    </message>
    <message>
        <source>That would be its fair share. But moving data costs time and memory, so Redis leaves that decision to you.</source>
        <translation>那是它應分擔的量。但搬移資料要花時間和記憶體，所以 Redis 把決定權留給您。</translation>
    </message>
    <message>
        <source>16,384</source>
        <translation>16,384</translation>
    </message>
    <message>
        <source>A new node takes nothing from the others by itself.</source>
        <translation>新節點不會主動從其他節點拿走任何東西。</translation>
    </message>
    <message>
        <source>Press **Rebalance**, at the top right, and watch the slots move.</source>
        <translation>按右上角的**重新平衡**，觀察槽的搬移。</translation>
    </message>
    <message>
        <source>Each of the three gave a quarter of its slots to D. All other keys stayed where they were.</source>
        <translation>三個節點各把四分之一的槽交給了 D，其他的鍵都留在原處。</translation>
    </message>
    <message>
        <source>To **rebalance** is to move slots until all primaries have equal shares. Redis has no single command for that. A tool migrates the slots one by one, as you did in lesson 10.</source>
        <translation>**重新平衡**就是搬移槽，直到每個主節點分到的一樣多。Redis 沒有哪個指令能一次做完這件事，而是由工具逐一搬移槽，就像您在第 10 課做的那樣。</translation>
    </message>
    <message>
        <source>With Redis’s own tools, this is `redis-cli --cluster rebalance`. Open **Commands sent** to show the class the commands.</source>
        <translation>用 Redis 自己的工具時，指令是 `redis-cli --cluster rebalance`。開啟**已送出的指令**，可以讓全班看到這些指令。</translation>
    </message>
    <message>
        <source>What the client noticed</source>
        <translation>用戶端察覺到什麼</translation>
    </message>
    <message>
        <source>What did it get for the keys of those slots?</source>
        <translation>寫入這些槽的鍵時，它得到了什麼？</translation>
    </message>
    <message>
        <source>No write failed. Whenever the client asked the wrong node, `ASK` or `MOVED` sent it to the right one.</source>
        <translation>沒有任何寫入失敗。每當用戶端問錯節點，`ASK` 或 `MOVED` 就會把它導向正確的節點。</translation>
    </message>
    <message>
        <source>The client kept sending writes while 4,096 slots changed their owner.</source>
        <translation>在 4,096 個槽更換擁有者的期間，用戶端一直在寫入。</translation>
    </message>
    <message>
        <source>Errors, until the move ended</source>
        <translation>錯誤，直到搬移結束</translation>
    </message>
    <message>
        <source>Even in the middle of a move, one of the two nodes serves each key.</source>
        <translation>即使搬到一半，每個鍵仍會由兩個節點的其中一個處理。</translation>
    </message>
    <message>
        <source>Redirects, which it followed</source>
        <translation>重新導向，它也照做</translation>
    </message>
    <message>
        <source>No replies, until the move ended</source>
        <translation>沒有回覆，直到搬移結束</translation>
    </message>
    <message>
        <source>A node pauses only for the few keys that it is sending at that moment.</source>
        <translation>節點只會為了當下正在傳送的少數幾個鍵暫停一下。</translation>
    </message>
    <message>
        <source>Open the menu on B’s card, and remove the node.</source>
        <translation>開啟 B 卡片上的選單，移除這個節點。</translation>
    </message>
    <message>
        <source>That was the same kind of migration, away from B.</source>
        <translation>這同樣是搬移，只是這次是從 B 搬出去。</translation>
    </message>
    <message>
        <source>The busy season is over, and three nodes are enough. A node must give all its slots away before it leaves. Then the others are told to forget it.</source>
        <translation>旺季過了，三個節點就夠用。節點離開之前，必須先交出所有的槽，然後再通知其他節點忘記它。</translation>
    </message>
    <message>
        <source>The menu is the button with three dots, in the corner of the card.</source>
        <translation>選單是卡片角落那個有三個點的按鈕。</translation>
    </message>
    <message>
        <source>Count the keys</source>
        <translation>清點鍵數</translation>
    </message>
    <message>
        <source>The cluster grew and shrank, and never stopped serving.</source>
        <translation>叢集擴充又縮減，服務從未中斷。</translation>
    </message>
    <message>
        <source>The client stops. The cluster should have all that it wrote, and the 20,000 keys from before.</source>
        <translation>用戶端停止寫入。叢集裡應該有它寫入的所有鍵，再加上原有的 20,000 個。</translation>
    </message>
    <message>
        <source>A new node is empty until you move slots to it.</source>
        <translation>在您把槽搬過去之前，新節點是空的。</translation>
    </message>
    <message>
        <source>A node must be empty before you remove it.</source>
        <translation>節點必須先清空才能移除。</translation>
    </message>
    <message>
        <source>Clients follow redirects meanwhile, so no downtime is needed.</source>
        <translation>過程中用戶端會跟隨重新導向，所以不必停機。</translation>
    </message>
    <message>
        <source>When a primary dies</source>
        <translation>主節點當機時</translation>
    </message>
    <message>
        <source>A machine fails at night. See how the other nodes notice, agree, and elect a replica to take its place.</source>
        <translation>半夜有台機器故障了。看看其他節點如何察覺、取得共識，再選出複本節點來接替它。</translation>
    </message>
    <message>
        <source>Who is watching?</source>
        <translation>誰在監看？</translation>
    </message>
    <message>
        <source>The **node timeout** is how long a node may stay silent before the others suspect it. In this lab it is 2 seconds. The usual value is 15.</source>
        <translation>**節點逾時**是節點最多可以多久沒有回應，超過之後其他節點就會懷疑它故障。這個實驗室設為 2 秒，一般是 15 秒。</translation>
    </message>
    <message>
        <source>Machines fail, and nobody wants to be woken for it. Here each primary has a replica, which keeps a copy of its keys. When a replica takes its primary’s place, that is a **failover**.</source>
        <translation>機器難免故障，但沒有人想為此半夜被叫醒。這裡每個主節點都有一個複本節點，替它的鍵保存副本。由複本節點接替主節點，就是**容錯移轉**。</translation>
    </message>
    <message>
        <source>No separate program watches the cluster. The nodes send each other small messages, called **heartbeats** or pings, and expect an answer. They are the dots in this view.</source>
        <translation>並沒有另外的程式在監看叢集。節點會互傳簡短的訊息並等待回應，這種訊息稱為**心跳**或 ping，也就是畫面中的那些點。</translation>
    </message>
    <message>
        <source>One node hears nothing</source>
        <translation>有個節點收不到回應</translation>
    </message>
    <message>
        <source>What does B know for certain?</source>
        <translation>B 能確定什麼？</translation>
    </message>
    <message>
        <source>So B only marks A as `PFAIL`, “possibly failed”, and tells the others. Once more than half of the primaries suspect A, it is marked `FAIL`. More than half is called a **majority**.</source>
        <translation>所以 B 只會把 A 標記為 `PFAIL`（疑似故障），並告訴其他節點。等到超過一半的主節點都懷疑 A，它才會被標記為 `FAIL`（判定故障）。超過一半就稱為**過半數**。</translation>
    </message>
    <message>
        <source>Suppose that B has had no answer from A for the whole node timeout.</source>
        <translation>假設整段節點逾時的時間裡，B 都沒有收到 A 的回應。</translation>
    </message>
    <message>
        <source>This is the central problem of distributed systems: a dead node and a broken network look the same from outside.</source>
        <translation>這是分散式系統的核心難題：從外面看，節點當機和網路中斷沒有兩樣。</translation>
    </message>
    <message>
        <source>That A has crashed</source>
        <translation>A 已經當機了</translation>
    </message>
    <message>
        <source>A may be running, with only the cable between the two broken.</source>
        <translation>A 可能還在執行，只是兩者之間的網路線斷了。</translation>
    </message>
    <message>
        <source>That no node can reach A</source>
        <translation>所有節點都連不上 A</translation>
    </message>
    <message>
        <source>B knows only about its own connection. The others may reach A well.</source>
        <translation>B 只知道自己的連線狀況，其他節點也許都連得上 A。</translation>
    </message>
    <message>
        <source>That B itself cannot reach A</source>
        <translation>B 自己連不上 A</translation>
    </message>
    <message>
        <source>Kill A, and watch its card for a few seconds.</source>
        <translation>終止 A，並觀察它的卡片幾秒鐘。</translation>
    </message>
    <message>
        <source>A2 is the primary of those slots now. They had no working owner for a little more than the node timeout.</source>
        <translation>現在 A2 是這些槽的主節點了。這些槽沒有正常擁有者的時間，只比節點逾時稍長一點。</translation>
    </message>
    <message>
        <source>When a primary is marked `FAIL`, its replica asks for votes. If it gets enough, it takes over the slots.</source>
        <translation>主節點被標記為 `FAIL` 後，它的複本節點會請大家投票。票數足夠，就能接手那些槽。</translation>
    </message>
    <message>
        <source>Open the menu on A’s card, and choose **Kill**.</source>
        <translation>開啟 A 卡片上的選單，選擇**終止**。</translation>
    </message>
    <message>
        <source>The election</source>
        <translation>選舉</translation>
    </message>
    <message>
        <source>How many votes did A2 get?</source>
        <translation>有幾個節點投票給 A2？</translation>
    </message>
    <message>
        <source>B and C voted, and two of three primaries are a majority. Each primary votes only once in an election, so there cannot be two winners.</source>
        <translation>B 和 C 投了票，三個主節點中有兩個，就是過半數。每個主節點在一次選舉中只能投一票，所以不可能有兩個當選者。</translation>
    </message>
    <message>
        <source>Five nodes were still running: the primaries B and C, and three replicas.</source>
        <translation>當時還有五個節點在執行：主節點 B 和 C，以及三個複本節點。</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>四個</translation>
    </message>
    <message>
        <source>Replicas do not vote. Only primaries that own slots do.</source>
        <translation>複本節點不能投票，只有擁有槽的主節點才能。</translation>
    </message>
    <message>
        <source>Without votes, two replicas could both take over, and both accept writes for the same keys.</source>
        <translation>如果不用投票，可能會有兩個複本節點同時接手，並且都接受同一批鍵的寫入。</translation>
    </message>
    <message>
        <source>Is the data still there?</source>
        <translation>資料還在嗎？</translation>
    </message>
    <message>
        <source>Read the key `price`, and see which node answers.</source>
        <translation>讀取鍵 `price`，看看是哪個節點回覆。</translation>
    </message>
    <message>
        <source>A2 answered, from its copy. Clients find the new primary as they find any slot that has moved.</source>
        <translation>是 A2 用它的副本回覆的。用戶端找到新主節點的方式，和尋找搬走的槽完全一樣。</translation>
    </message>
    <message>
        <source>This view shows the steps of the failover that you caused. The key `price` was on A.</source>
        <translation>這個畫面顯示您剛才引發的容錯移轉的各個步驟。鍵 `price` 原本在 A 上。</translation>
    </message>
    <message>
        <source>Use `GET`. The console finds the key’s owner by itself.</source>
        <translation>請用 `GET`。主控台會自己找到鍵的擁有者。</translation>
    </message>
    <message>
        <source>Drag the timeline back, and play the failover again slowly. Alt+S stops at each step.</source>
        <translation>把時間軸往回拖，再慢速播放一次容錯移轉。按 Alt+S 可以在每一步停下來。</translation>
    </message>
    <message>
        <source>What becomes of A?</source>
        <translation>A 會怎麼樣？</translation>
    </message>
    <message>
        <source>A hears of a higher epoch for its slots, gives them up, and copies the data from A2.</source>
        <translation>A 得知它的槽有了更高的紀元，於是放棄這些槽，並從 A2 複製資料。</translation>
    </message>
    <message>
        <source>Each claim to slots carries a number, the **epoch**. Every election raises it, and the higher epoch wins.</source>
        <translation>節點宣稱擁有槽時，都會附上一個數字，稱為**紀元**。每選舉一次它就會增加，而且以紀元較高的為準。</translation>
    </message>
    <message>
        <source>A starts again. Its files say that it still owns its slots.</source>
        <translation>A 重新啟動了。依它的檔案記載，那些槽仍然屬於它。</translation>
    </message>
    <message>
        <source>It takes its slots back from A2</source>
        <translation>從 A2 手上拿回它的槽</translation>
    </message>
    <message>
        <source>A’s claim has the old epoch. A2 also has newer data, which would be lost.</source>
        <translation>A 附上的是舊的紀元。而且 A2 的資料比較新，那樣做會遺失這些資料。</translation>
    </message>
    <message>
        <source>It stays out of the cluster</source>
        <translation>一直被排除在叢集之外</translation>
    </message>
    <message>
        <source>The others still know A, and accept it as soon as it answers.</source>
        <translation>其他節點還認得 A，它一有回應就會接納它。</translation>
    </message>
    <message>
        <source>A planned failover</source>
        <translation>計畫性的容錯移轉</translation>
    </message>
    <message>
        <source>Make A the primary again.</source>
        <translation>讓 A 重新成為主節點。</translation>
    </message>
    <message>
        <source>This is how you free a machine for maintenance.</source>
        <translation>要把機器空出來維護時，就是這麼做。</translation>
    </message>
    <message>
        <source>You can also ask for a failover, by sending `CLUSTER FAILOVER` to a replica. Its primary then holds all writes until the replica has caught up, so nothing is lost.</source>
        <translation>您也可以主動要求容錯移轉，只要對複本節點傳送 `CLUSTER FAILOVER`。它的主節點會暫停所有寫入，等複本節點追上進度，所以不會遺失任何資料。</translation>
    </message>
    <message>
        <source>Choose the replica under **Send to**.</source>
        <translation>請在**傳送至**選擇複本節點。</translation>
    </message>
    <message>
        <source>A silent node is first suspected (`PFAIL`), and then marked as failed (`FAIL`) by a majority of the primaries.</source>
        <translation>沒有回應的節點會先被列為疑似故障（`PFAIL`），再由過半數的主節點判定故障（`FAIL`）。</translation>
    </message>
    <message>
        <source>Its replica needs the votes of a majority to take over.</source>
        <translation>它的複本節點要取得過半數的票才能接手。</translation>
    </message>
    <message>
        <source>The higher epoch wins, so an old primary comes back as a replica.</source>
        <translation>因為以紀元較高的為準，原本的主節點回來後會成為複本節點。</translation>
    </message>
    <message>
        <source>How many nodes are enough?</source>
        <translation>幾個節點才夠？</translation>
    </message>
    <message>
        <source>Servers cost money. Find the smallest cluster that survives the loss of any one node.</source>
        <translation>伺服器是要花錢的。找出任一節點故障都撐得住的最小叢集。</translation>
    </message>
    <message>
        <source>A small cluster</source>
        <translation>一個小叢集</translation>
    </message>
    <message>
        <source>Does it accept a write?</source>
        <translation>它會接受寫入嗎？</translation>
    </message>
    <message>
        <source>It works as long as nothing fails.</source>
        <translation>只要沒有故障，它就能運作。</translation>
    </message>
    <message>
        <source>Every server costs money, so you want as few as possible. This cluster has only two primaries, each with a replica.</source>
        <translation>每台伺服器都要花錢，當然越少越好。這個叢集只有兩個主節點，各有一個複本節點。</translation>
    </message>
    <message>
        <source>Yes, it does</source>
        <translation>會，它會接受</translation>
    </message>
    <message>
        <source>No, it is too small</source>
        <translation>不會，它太小了</translation>
    </message>
    <message>
        <source>The usual tools ask for more primaries, but the servers do not. It is enough that every slot has an owner.</source>
        <translation>常見的工具會要求更多主節點，但伺服器本身不會。只要每個槽都有擁有者就夠了。</translation>
    </message>
    <message>
        <source>One of the two dies</source>
        <translation>其中一個當機</translation>
    </message>
    <message>
        <source>What has happened by then?</source>
        <translation>到時會是什麼情況？</translation>
    </message>
    <message>
        <source>B suspects A, but no other primary can confirm it, and replicas do not count. So there is no election, although A2 runs and has a copy of A’s keys.</source>
        <translation>B 懷疑 A 故障，但沒有其他主節點能證實，複本節點又不算數。所以雖然 A2 還在執行，也有 A 的鍵的副本，卻不會有選舉。</translation>
    </message>
    <message>
        <source>A failover needs a **majority**: more than half of all the primaries, counting the dead one. This step kills A, and then waits for seven seconds.</source>
        <translation>容錯移轉需要**過半數**：超過所有主節點的一半，當機的那個也要算在總數內。這一步會終止 A，然後等待七秒。</translation>
    </message>
    <message>
        <source>A2 has taken over</source>
        <translation>A2 已經接手了</translation>
    </message>
    <message>
        <source>B is one of two primaries. That is exactly half, and not more than half.</source>
        <translation>B 是兩個主節點中的一個，剛好一半，並沒有超過一半。</translation>
    </message>
    <message>
        <source>Only A’s keys are out of reach</source>
        <translation>只有 A 的鍵無法存取</translation>
    </message>
    <message>
        <source>B cannot reach a majority, so it must assume that it is the one that is cut off. It stops too.</source>
        <translation>B 連不上過半數的主節點，只能假設失聯的是自己，所以也會停止服務。</translation>
    </message>
    <message>
        <source>The whole cluster is down</source>
        <translation>整個叢集停止服務</translation>
    </message>
    <message>
        <source>A third primary</source>
        <translation>第三個主節點</translation>
    </message>
    <message>
        <source>Revive A from the menu on its card. Then add a primary with **Add node**, and press **Rebalance**.</source>
        <translation>用 A 卡片上的選單恢復 A。接著用**新增節點**加入一個主節點，再按**重新平衡**。</translation>
    </message>
    <message>
        <source>There are five nodes now. A and B have replicas, and C has none.</source>
        <translation>現在有五個節點。A 和 B 有複本節點，C 沒有。</translation>
    </message>
    <message>
        <source>With three primaries, the two that are left are a majority.</source>
        <translation>有三個主節點時，剩下的兩個仍然過半數。</translation>
    </message>
    <message>
        <source>Wait until the cluster is ok again before you add the node.</source>
        <translation>請等叢集恢復正常，再新增節點。</translation>
    </message>
    <message>
        <source>The new primary dies</source>
        <translation>新的主節點當機</translation>
    </message>
    <message>
        <source>What happens to its slots?</source>
        <translation>它的槽會怎麼樣？</translation>
    </message>
    <message>
        <source>This time a majority agrees that C has failed. But there is no replica to elect. While some slots have no working owner, A and B refuse their own keys too.</source>
        <translation>這次有過半數同意 C 已經故障，卻沒有複本節點可選。只要有槽沒有正常運作的擁有者，A 和 B 就連自己的鍵也會拒絕存取。</translation>
    </message>
    <message>
        <source>This step kills C.</source>
        <translation>這一步會終止 C。</translation>
    </message>
    <message>
        <source>A and B divide them</source>
        <translation>由 A 和 B 平分</translation>
    </message>
    <message>
        <source>They have none of C’s keys, and a cluster never moves slots by itself.</source>
        <translation>它們沒有 C 的任何鍵，而且叢集從不會自行搬移槽。</translation>
    </message>
    <message>
        <source>Nobody serves them</source>
        <translation>沒有節點負責</translation>
    </message>
    <message>
        <source>A2 takes them over</source>
        <translation>改由 A2 接手</translation>
    </message>
    <message>
        <source>A2 has a copy of A’s keys only. A replica can replace only its own primary.</source>
        <translation>A2 只有 A 的鍵的副本。複本節點只能接替自己的主節點。</translation>
    </message>
    <message>
        <source>What is still missing</source>
        <translation>還缺什麼</translation>
    </message>
    <message>
        <source>Revive C. Then give it a replica with **Add node**.</source>
        <translation>恢復 C，再用**新增節點**替它加上一個複本節點。</translation>
    </message>
    <message>
        <source>Now each of the three primaries has a replica.</source>
        <translation>現在三個主節點都各有一個複本節點了。</translation>
    </message>
    <message>
        <source>C needs what A and B have.</source>
        <translation>A 和 B 有的，C 也要有。</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>實際測試</translation>
    </message>
    <message>
        <source>Kill C again, and wait for the cluster to recover.</source>
        <translation>再次終止 C，並等待叢集恢復。</translation>
    </message>
    <message>
        <source>Three primaries and three replicas survive the loss of any one node, if they are on different machines.</source>
        <translation>三個主節點加三個複本節點，只要分別在不同的機器上，任一節點故障都撐得住。</translation>
    </message>
    <message>
        <source>A design is safe only once you have tested it.</source>
        <translation>設計要經過測試，才算安全。</translation>
    </message>
    <message>
        <source>Ask whether four primaries survive two losses at once. They do not: two of four are no majority. That takes five.</source>
        <translation>問問大家，四個主節點撐得住兩個同時故障嗎？答案是不行：四個剩兩個，沒有過半數。要五個才行。</translation>
    </message>
    <message>
        <source>With two primaries, the one that is left is never a majority.</source>
        <translation>只有兩個主節點時，剩下的那一個永遠無法過半數。</translation>
    </message>
    <message>
        <source>A primary with no replica cannot be replaced.</source>
        <translation>沒有複本節點的主節點，無人可以接替。</translation>
    </message>
    <message>
        <source>So the smallest safe cluster has three primaries and three replicas.</source>
        <translation>所以最小的安全叢集，要有三個主節點和三個複本節點。</translation>
    </message>
    <message>
        <source>When the network splits</source>
        <translation>網路斷成兩半時</translation>
    </message>
    <message>
        <source>A primary is cut off from the others, but not from its client. See what happens to that client’s writes.</source>
        <translation>有個主節點和其他節點失聯，卻仍連得上它的用戶端。看看這個用戶端的寫入會怎麼樣。</translation>
    </message>
    <message>
        <source>How many of the writes that got the answer `OK` are still there?</source>
        <translation>得到 `OK` 回覆的寫入，還有多少留著？</translation>
    </message>
    <message>
        <source>A went on answering `OK` until the node timeout had passed. The others elected A2, which never got those writes. When A came back as a replica, it dropped them.</source>
        <translation>在節點逾時之前，A 一直回覆 `OK`。其他節點選出了 A2，而 A2 從未收到這些寫入。A 回來成為複本節點時，就把它們捨棄了。</translation>
    </message>
    <message>
        <source>Sometimes every node runs, but the network between them breaks. That is a **network partition**.</source>
        <translation>有時每個節點都在執行，彼此之間的網路卻斷了。這就是**網路分割**。</translation>
    </message>
    <message>
        <source>In this test, a client writes numbered keys to each primary. A is cut off from the other nodes, but not from its client. Later the network is repaired, and we read every key back. It takes about ten seconds. Each bar is one client: green for writes that got `OK`, and orange for errors.</source>
        <translation>在這項測試中，每個主節點都有一個用戶端在寫入帶編號的鍵。A 會和其他節點失聯，但仍連得上它的用戶端。之後網路修復，我們再把每個鍵讀回來。全程大約十秒。每一條橫條代表一個用戶端：綠色是得到 `OK` 的寫入，橘色是錯誤。</translation>
    </message>
    <message>
        <source>Replication is asynchronous, which is what makes Redis fast. The node timeout limits how long a primary that is cut off goes on accepting writes.</source>
        <translation>複寫是非同步的，Redis 因此才這麼快。失聯的主節點還會繼續接受寫入多久，由節點逾時來限制。</translation>
    </message>
    <message>
        <source>A primary answers `OK` first, and tells its replica afterwards. A could no longer tell A2.</source>
        <translation>主節點會先回覆 `OK`，之後才告訴複本節點。而 A 已經聯絡不上 A2 了。</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>大部分</translation>
    </message>
    <message>
        <source>The writes from before the cut had reached A2, and those to B and C were never in danger.</source>
        <translation>斷線之前的寫入已經傳到 A2，寫到 B 和 C 的則從來不受影響。</translation>
    </message>
    <message>
        <source>The other two clients</source>
        <translation>另外兩個用戶端</translation>
    </message>
    <message>
        <source>Why do B and C refuse their own keys?</source>
        <translation>為什麼 B 和 C 連自己的鍵也拒絕存取？</translation>
    </message>
    <message>
        <source>From A’s `FAIL` until the election, a third of the slots has no working owner. By default every node then refuses all keys, so that no program works with a part of its data. The setting `cluster-require-full-coverage no` lets B and C go on.</source>
        <translation>從 A 被標記為 `FAIL` 到選舉結束，有三分之一的槽沒有正常運作的擁有者。預設情況下，這時每個節點都會拒絕存取所有的鍵，以免程式拿不完整的資料來運作。設定 `cluster-require-full-coverage no`，B 和 C 就能繼續服務。</translation>
    </message>
    <message>
        <source>Look at the rows of B and C. Those nodes were healthy all the time, and still their clients can get `CLUSTERDOWN` for a moment, just before A2 is elected.</source>
        <translation>請看 B 和 C 那兩列。這兩個節點一直都很正常，但在 A2 當選前的片刻，它們的用戶端仍可能收到 `CLUSTERDOWN`。</translation>
    </message>
    <message>
        <source>Some slots had no working owner</source>
        <translation>有些槽沒有正常的擁有者</translation>
    </message>
    <message>
        <source>They were too busy with the election</source>
        <translation>它們忙著選舉，分身乏術</translation>
    </message>
    <message>
        <source>A vote is one small message. It does not keep a node from serving.</source>
        <translation>投票只是一則簡短的訊息，不會妨礙節點提供服務。</translation>
    </message>
    <message>
        <source>They had lost their majority</source>
        <translation>它們這一邊已經不過半數</translation>
    </message>
    <message>
        <source>B and C could reach each other, and two of three primaries are a majority.</source>
        <translation>B 和 C 彼此連得上，而三個主節點中有兩個，就是過半數。</translation>
    </message>
    <message>
        <source>Cut a node off yourself</source>
        <translation>親手隔離一個節點</translation>
    </message>
    <message>
        <source>Right-click B, and choose **Isolate from the other nodes**. Wait until its replica has been elected.</source>
        <translation>在 B 上按右鍵，選擇**與其他節點隔離**，然後等它的複本節點當選。</translation>
    </message>
    <message>
        <source>There are two sides now. B is alone on one, and has not heard that it was replaced. The majority is on the other.</source>
        <translation>現在分成了兩邊。B 獨自在一邊，還不知道自己已被接替；過半數的主節點在另一邊。</translation>
    </message>
    <message>
        <source>Now look at a partition while it lasts.</source>
        <translation>現在來看看網路分割期間的情況。</translation>
    </message>
    <message>
        <source>Ask the smaller side</source>
        <translation>問問少數的那一邊</translation>
    </message>
    <message>
        <source>Choose B under **Send to**, and read the key `user:1`.</source>
        <translation>在**傳送至**選擇 B，然後讀取鍵 `user:1`。</translation>
    </message>
    <message>
        <source>B refuses, because its copy may be out of date. The **CAP theorem** says that a system cannot have both **consistency**, the same answer everywhere, and **availability**, an answer from every node, during a **partition**. Redis Cluster has neither in full: the smaller side answers for one node timeout, and then stops.</source>
        <translation>B 拒絕了，因為它的副本可能已經過時。**CAP 定理**指出，發生**網路分割**時，系統無法兼顧**一致性**（到哪裡問，答案都一樣）和**可用性**（每個節點都會回答）。Redis Cluster 兩者都沒有完全做到：少數的那一邊會繼續回答，過了節點逾時就停止。</translation>
    </message>
    <message>
        <source>B is running, and you can still reach it. It has a copy of the key `user:1`.</source>
        <translation>B 還在執行，您也仍然連得上它。它有鍵 `user:1` 的副本。</translation>
    </message>
    <message>
        <source>The lost writes of the first step are the loss of consistency. This error is the loss of availability.</source>
        <translation>第一步遺失的寫入，是失去一致性；這個錯誤，則是失去可用性。</translation>
    </message>
    <message>
        <source>Repair the network</source>
        <translation>修復網路</translation>
    </message>
    <message>
        <source>Right-click B, and choose **Heal the network**.</source>
        <translation>在 B 上按右鍵，選擇**修復網路**。</translation>
    </message>
    <message>
        <source>B has become a replica of B2, and has copied its data.</source>
        <translation>B 成了 B2 的複本節點，並複製了 B2 的資料。</translation>
    </message>
    <message>
        <source>Once the two sides hear each other again, the higher epoch decides who owns the slots.</source>
        <translation>兩邊恢復聯繫後，槽歸紀元較高的一方所有。</translation>
    </message>
    <message>
        <source>How many of the writes that it counts as done are lost?</source>
        <translation>它視為已完成的寫入，會遺失多少？</translation>
    </message>
    <message>
        <source>The client learnt at once that something was wrong. `WAIT` makes each write slower, and it is no full guarantee: with two replicas, the one without the write may be elected.</source>
        <translation>用戶端立刻就知道出了問題。`WAIT` 會讓每筆寫入變慢，而且並非萬無一失：有兩個複本節點時，當選的可能是沒收到寫入的那一個。</translation>
    </message>
    <message>
        <source>After a write, a client can send `WAIT 1 200`. The primary then waits up to 200 milliseconds, and says whether one replica has received the write. We repeat the first test, and this client counts a write as done only if a replica has it.</source>
        <translation>寫入之後，用戶端可以傳送 `WAIT 1 200`。主節點會等待最多 200 毫秒，再回報是否已有一個複本節點收到這筆寫入。我們重做第一項測試，這次用戶端要等複本節點收到，才把寫入視為完成。</translation>
    </message>
    <message>
        <source>While the primary is cut off, no replica confirms anything. The client counts those writes as failed.</source>
        <translation>主節點失聯期間，沒有任何複本節點會確認收到。用戶端會把這些寫入視為失敗。</translation>
    </message>
    <message>
        <source>About half as many</source>
        <translation>大約是先前的一半</translation>
    </message>
    <message>
        <source>Each write that it counts is on the replica, and that replica becomes the new primary.</source>
        <translation>它視為完成的每筆寫入都已在複本節點上，而這個複本節點會成為新的主節點。</translation>
    </message>
    <message>
        <source>None in this test</source>
        <translation>這次完全沒有</translation>
    </message>
    <message>
        <source>A primary that is cut off accepts writes for one node timeout, and those writes are lost.</source>
        <translation>失聯的主節點在節點逾時之前仍會接受寫入，而這些寫入會遺失。</translation>
    </message>
    <message>
        <source>Only the side with a majority of the primaries goes on.</source>
        <translation>只有主節點過半數的那一邊能繼續運作。</translation>
    </message>
    <message>
        <source>`WAIT` tells a client whether a replica has its write.</source>
        <translation>`WAIT` 能告訴用戶端，複本節點是否已收到它的寫入。</translation>
    </message>
    <message>
        <source>More slots would divide the data more finely. Find out what they would cost, and why a cluster has a size limit.</source>
        <translation>槽越多，資料就能分得越細。看看這要付出什麼代價，以及叢集的規模為什麼有上限。</translation>
    </message>
    <message>
        <source>What a heartbeat carries</source>
        <translation>心跳裡帶了什麼</translation>
    </message>
    <message>
        <source>How large would the bitmap be with 65,536 slots?</source>
        <translation>如果有 65,536 個槽，位元圖會有多大？</translation>
    </message>
    <message>
        <source>In a small cluster, the bitmap is most of the message. Every heartbeat would be over three times as large.</source>
        <translation>在小型叢集中，位元圖占了訊息的大部分。每次心跳都會變成原來的三倍多。</translation>
    </message>
    <message>
        <source>The hash of a key can have 65,536 values, so why are there only 16,384 slots?</source>
        <translation>鍵的雜湊值有 65,536 種可能，為什麼槽只有 16,384 個？</translation>
    </message>
    <message>
        <source>Nodes keep sending each other heartbeats. Each one says which slots its sender owns, with one bit for every slot in the cluster. Such a list of bits is a **bitmap**. A byte has 8 bits, and a KiB has 1,024 bytes.</source>
        <translation>節點之間會不斷互傳心跳。每次心跳都會說明傳送者擁有哪些槽，叢集中的每個槽各用一個位元表示。這樣的一串位元稱為**位元圖**。一個位元組有 8 個位元，1 KiB 有 1,024 個位元組。</translation>
    </message>
    <message>
        <source>That is the size for 16,384 slots. Four times as many slots need four times as many bits.</source>
        <translation>那是 16,384 個槽的大小。槽變成四倍，位元也要四倍。</translation>
    </message>
    <message>
        <source>That would be one byte for each slot. One bit is enough.</source>
        <translation>那是每個槽用一個位元組的大小，其實一個位元就夠了。</translation>
    </message>
    <message>
        <source>Can we trust the curve?</source>
        <translation>曲線可信嗎？</translation>
    </message>
    <message>
        <source>The two agree. So we can use the calculation for clusters that are too large for this machine.</source>
        <translation>兩者相符。所以遇到這台機器跑不動的大型叢集，我們可以用計算的。</translation>
    </message>
    <message>
        <source>The curves are calculated: they show the traffic of all heartbeats together, for each number of nodes. The dot is measured: it is what the six nodes of this lab really send.</source>
        <translation>曲線是算出來的，顯示各種節點數之下，所有心跳加起來的流量。圓點是量出來的，是這個實驗室的六個節點實際傳送的量。</translation>
    </message>
    <message>
        <source>Drag the slider **Nodes** to 1,000, and read the traffic in the table.</source>
        <translation>把**節點數**滑桿拖到 1,000，再看表格中的流量。</translation>
    </message>
    <message>
        <source>All of that is sent before any client has asked for a key. Part of the reason is this lab’s short node timeout.</source>
        <translation>用戶端連一個鍵都還沒查，就已經有這麼多流量。部分原因是這個實驗室的節點逾時很短。</translation>
    </message>
    <message>
        <source>Every node sends heartbeats to every other. So twice the nodes send about four times as many messages. Each message also grows, because it carries news of one node in ten.</source>
        <translation>每個節點都會傳送心跳給其他所有節點，所以節點加倍，訊息數量大約會變成四倍。每則訊息也會變大，因為它要捎帶十分之一節點的消息。</translation>
    </message>
    <message>
        <source>Fewer heartbeats</source>
        <translation>減少心跳</translation>
    </message>
    <message>
        <source>Keep 1,000 nodes. Change **Node timeout** until the traffic with 16,384 slots is below 300 MiB a second.</source>
        <translation>維持 1,000 個節點。調整**節點逾時**，直到 16,384 個槽的流量低於每秒 300 MiB。</translation>
    </message>
    <message>
        <source>That is still a lot, and it has a price: a dead primary is noticed only after the node timeout. So a cluster should stay below about 1,000 nodes.</source>
        <translation>這仍然很多，而且有代價：主節點當機後，要過了節點逾時才會被發現。所以叢集最好不要超過 1,000 個節點左右。</translation>
    </message>
    <message>
        <source>A node sends a heartbeat to any other of which it has had no news for half the node timeout.</source>
        <translation>只要過了節點逾時的一半，還沒有某個節點的消息，節點就會傳送心跳給它。</translation>
    </message>
    <message>
        <source>A longer timeout means fewer heartbeats.</source>
        <translation>逾時越長，心跳就越少。</translation>
    </message>
    <message>
        <source>Why not fewer slots?</source>
        <translation>為什麼不用更少的槽？</translation>
    </message>
    <message>
        <source>What would go wrong there?</source>
        <translation>這樣會出什麼問題？</translation>
    </message>
    <message>
        <source>Most primaries would get one slot, and some two, which is twice the load. With 16,384 slots each gets 16 or 17.</source>
        <translation>大部分主節點會分到一個槽，有些則分到兩個，負載就是兩倍。有 16,384 個槽的話，每個主節點會分到 16 或 17 個。</translation>
    </message>
    <message>
        <source>With only 1,024 slots, the bitmap would be tiny. Think of a cluster with 1,000 primaries.</source>
        <translation>如果只有 1,024 個槽，位元圖會非常小。想像一個有 1,000 個主節點的叢集。</translation>
    </message>
    <message>
        <source>The number is a compromise: enough slots for 1,000 primaries, and a bitmap that is still small.</source>
        <translation>這個數字是折衷的結果：槽夠 1,000 個主節點分，位元圖也還算小。</translation>
    </message>
    <message>
        <source>Different keys would overwrite each other</source>
        <translation>不同的鍵會互相覆寫</translation>
    </message>
    <message>
        <source>A slot holds any number of keys. Sharing a slot does them no harm.</source>
        <translation>一個槽可以存放任意數量的鍵，共用一個槽對它們沒有壞處。</translation>
    </message>
    <message>
        <source>Keys would take much longer to find</source>
        <translation>找鍵的時間會大幅增加</translation>
    </message>
    <message>
        <source>A node looks a key up by its name, however many keys its slot has.</source>
        <translation>不管槽裡有多少鍵，節點都是直接用鍵名查詢。</translation>
    </message>
    <message>
        <source>The data could not be divided evenly</source>
        <translation>資料無法平均分配</translation>
    </message>
    <message>
        <source>Every heartbeat carries one bit for each slot.</source>
        <translation>每次心跳都會為每個槽帶上一個位元。</translation>
    </message>
    <message>
        <source>Heartbeat traffic grows much faster than the number of nodes, which limits a cluster to about 1,000.</source>
        <translation>心跳流量成長得比節點數快得多，所以叢集的上限大約是 1,000 個節點。</translation>
    </message>
    <message>
        <source>16,384 slots are enough for that many nodes. More would only cost traffic.</source>
        <translation>16,384 個槽已足夠這麼多節點使用，再多只會增加流量。</translation>
    </message>
    <message>
        <source>A hot key</source>
        <translation>熱點鍵</translation>
    </message>
    <message>
        <source>One node is overloaded, although the keys are spread evenly. Find out why, and what helps.</source>
        <translation>鍵分布得很平均，卻有一個節點過載。找出原因，看看什麼方法有效。</translation>
    </message>
    <message>
        <source>Even keys, uneven work</source>
        <translation>鍵很平均，工作卻不平均</translation>
    </message>
    <message>
        <source>The keys are even, but B gets most of the requests. A key that gets a large share of all requests is a **hot key**.</source>
        <translation>鍵很平均，大部分的請求卻都送到了 B。在所有請求中占了很大比例的鍵，稱為**熱點鍵**。</translation>
    </message>
    <message>
        <source>A video site has 6,000 keys, a third on each node. Its users complain that it is slow. We start their requests now: 3,000 a second.</source>
        <translation>有個影片網站有 6,000 個鍵，每個節點各存三分之一。使用者抱怨網站很慢。我們現在開始送出他們的請求，每秒 3,000 個。</translation>
    </message>
    <message>
        <source>Find the key</source>
        <translation>找出那個鍵</translation>
    </message>
    <message>
        <source>Press **Listen**. Then go to the Cluster page, and read the busiest key with `GET`.</source>
        <translation>按**監聽**。然後到「叢集」頁面，用 `GET` 讀取請求最多的鍵。</translation>
    </message>
    <message>
        <source>Its value is only filler, but this one popular video gets more than half of all requests.</source>
        <translation>它的值只是隨便填的內容，但光是這部熱門影片，就占了超過一半的請求。</translation>
    </message>
    <message>
        <source>Counting keys cannot show which one is hot. You have to listen to the requests. The Traffic tab does that for a few seconds, and ranks the keys.</source>
        <translation>光數鍵的數量，看不出哪個是熱點，必須監聽請求才行。「流量」分頁會監聽幾秒鐘，再替鍵排名。</translation>
    </message>
    <message>
        <source>The first row of the table is the key with the most requests.</source>
        <translation>表格的第一列就是請求最多的鍵。</translation>
    </message>
    <message>
        <source>Listening uses `MONITOR`, which slows a busy node down. On a production cluster, slotlab asks first.</source>
        <translation>監聽用的是 `MONITOR`，會拖慢忙碌的節點。在正式環境的叢集上，slotlab 會先徵求同意。</translation>
    </message>
    <message>
        <source>Move its slot</source>
        <translation>搬移它的槽</translation>
    </message>
    <message>
        <source>What happens to the load?</source>
        <translation>負載會怎麼變化？</translation>
    </message>
    <message>
        <source>The problem has only moved. More nodes would not help either, because one key cannot be divided among them.</source>
        <translation>問題只是換了個地方。增加節點也沒有用，因為一個鍵無法分給多個節點。</translation>
    </message>
    <message>
        <source>B is overloaded, and A has little to do. We move the slot of the hot key from B to A.</source>
        <translation>B 過載了，A 卻很閒。我們把熱點鍵所在的槽從 B 搬到 A。</translation>
    </message>
    <message>
        <source>It spreads over all three nodes</source>
        <translation>分散到三個節點</translation>
    </message>
    <message>
        <source>A key is on one primary, so all requests for it go to that one.</source>
        <translation>一個鍵只在一個主節點上，所以對它的請求全都會送到那裡。</translation>
    </message>
    <message>
        <source>A is overloaded in place of B</source>
        <translation>換成 A 過載</translation>
    </message>
    <message>
        <source>It stays on B</source>
        <translation>仍然集中在 B</translation>
    </message>
    <message>
        <source>The requests follow the key. Clients are redirected to its new owner.</source>
        <translation>請求會跟著鍵走。用戶端會被重新導向到它的新擁有者。</translation>
    </message>
    <message>
        <source>Make copies</source>
        <translation>製作副本</translation>
    </message>
    <message>
        <source>Use `SET` to write copies named `video:142:a`, `video:142:b` and so on, each with the value `film`, until every primary has one.</source>
        <translation>用 `SET` 寫入名為 `video:142:a`、`video:142:b` 等等的副本，值都設為 `film`，直到每個主節點上都有一份。</translation>
    </message>
    <message>
        <source>Clients that read these copies share their requests among all three nodes.</source>
        <translation>用戶端改讀這些副本，請求就會分散到三個節點。</translation>
    </message>
    <message>
        <source>A value that is mostly read can be stored several times, under different names. Each client then reads one of the copies at random. The console shows which node takes each key.</source>
        <translation>以讀取為主的值，可以用不同的鍵名存好幾份，讓每個用戶端隨機讀取其中一份。主控台會顯示每個鍵由哪個節點收下。</translation>
    </message>
    <message>
        <source>You cannot choose the node. Try more letters until A, B and C have each answered.</source>
        <translation>您無法指定節點。請多試幾個字母，直到 A、B、C 都回覆過。</translation>
    </message>
    <message>
        <source>The price of copies</source>
        <translation>副本的代價</translation>
    </message>
    <message>
        <source>Can one `MSET` change copies on three nodes at the same moment?</source>
        <translation>一個 `MSET` 能同時修改三個節點上的副本嗎？</translation>
    </message>
    <message>
        <source>So the site must send one `SET` for each copy. For a moment, some users see the old title and some the new. The other usual remedy has the same price: each client keeps the value in its own memory for a second.</source>
        <translation>所以網站必須為每份副本各送一個 `SET`。會有一小段時間，有些使用者看到舊標題，有些看到新標題。另一種常見的解法是讓每個用戶端把值在自己的記憶體裡留一秒，代價也一樣。</translation>
    </message>
    <message>
        <source>The video’s title changes, so the site must write the new value to every copy.</source>
        <translation>影片的標題改了，網站必須把新的值寫入每一份副本。</translation>
    </message>
    <message>
        <source>No, they are in different slots</source>
        <translation>不能，它們在不同的槽</translation>
    </message>
    <message>
        <source>Yes, their names begin alike</source>
        <translation>能，它們的鍵名開頭相同</translation>
    </message>
    <message>
        <source>Only a hash tag puts keys into one slot. With a shared tag, the copies would all be on one node again.</source>
        <translation>只有雜湊標籤能把鍵放進同一個槽。但共用標籤的話，副本又會全部回到同一個節點上。</translation>
    </message>
    <message>
        <source>Evenly spread keys do not mean evenly spread requests.</source>
        <translation>鍵分布平均，不代表請求也分布平均。</translation>
    </message>
    <message>
        <source>Moving slots or adding nodes does not help with one hot key.</source>
        <translation>面對單一熱點鍵，搬移槽或增加節點都沒有用。</translation>
    </message>
    <message>
        <source>Copy the key or cache it in the clients, and accept that a reader may briefly see an old value.</source>
        <translation>可以複製這個鍵，或在用戶端快取，但要接受讀取端可能短暫看到舊值。</translation>
    </message>
    <message>
        <source>Losing a zone</source>
        <translation>可用區停擺</translation>
    </message>
    <message>
        <source>A power cut takes several machines at once. Place the nodes so that the cluster survives it.</source>
        <translation>一次停電會讓好幾台機器同時停擺。妥善安排節點的位置，讓叢集撐過去。</translation>
    </message>
    <message>
        <source>Machines that fail together</source>
        <translation>會同時故障的機器</translation>
    </message>
    <message>
        <source>Where should the replica of a primary be?</source>
        <translation>主節點的複本節點應該放在哪裡？</translation>
    </message>
    <message>
        <source>If either zone fails, the other still has the keys.</source>
        <translation>不論哪個可用區故障，另一個都還有這些鍵。</translation>
    </message>
    <message>
        <source>Machines in one building share their power and their network, so they can all fail at once. Such a group is a **zone**. This cluster has three primaries and three replicas, in three zones.</source>
        <translation>同一棟建築裡的機器共用電力和網路，所以可能同時故障。這樣的一群機器稱為**可用區**。這個叢集有三個主節點和三個複本節點，分布在三個可用區。</translation>
    </message>
    <message>
        <source>In the same zone, where copying is fastest</source>
        <translation>同一個可用區，複製最快</translation>
    </message>
    <message>
        <source>Then one power cut would take both copies of those keys.</source>
        <translation>那樣只要停電一次，這些鍵的兩份資料就都沒了。</translation>
    </message>
    <message>
        <source>In another zone than its primary</source>
        <translation>和主節點不同的可用區</translation>
    </message>
    <message>
        <source>Anywhere, because the cluster moves it</source>
        <translation>哪裡都行，叢集會自行調動</translation>
    </message>
    <message>
        <source>Redis Cluster does not place nodes by zone. You have to do that.</source>
        <translation>Redis Cluster 不會依可用區安排節點，這得由您自己來。</translation>
    </message>
    <message>
        <source>Three zones</source>
        <translation>三個可用區</translation>
    </message>
    <message>
        <source>Each zone has one primary, and the replica of another.</source>
        <translation>每個可用區都有一個主節點，以及另一個主節點的複本節點。</translation>
    </message>
    <message>
        <source>This view shows the nodes of each zone, and what its loss would do.</source>
        <translation>這個畫面顯示各可用區有哪些節點，以及它停擺會有什麼後果。</translation>
    </message>
    <message>
        <source>The first power cut</source>
        <translation>第一次停電</translation>
    </message>
    <message>
        <source>In the menu **Break**, choose **Lose a zone**, and then zone-1. Wait until the cluster is ok again.</source>
        <translation>在**製造故障**選單中選擇**讓可用區停擺**，再選 zone-1。然後等叢集恢復正常。</translation>
    </message>
    <message>
        <source>B and C were a majority of the primaries, and elected A2. The cluster survived.</source>
        <translation>B 和 C 在主節點中過半數，選出了 A2。叢集撐過來了。</translation>
    </message>
    <message>
        <source>The loss of zone-1 takes the primary A, and the replica C2.</source>
        <translation>zone-1 停擺時，主節點 A 和複本節點 C2 都會跟著停擺。</translation>
    </message>
    <message>
        <source>The power is back</source>
        <translation>電來了</translation>
    </message>
    <message>
        <source>In the menu **Break**, choose **Revive every node**.</source>
        <translation>在**製造故障**選單中選擇**恢復所有節點**。</translation>
    </message>
    <message>
        <source>All six nodes run again. A has come back as a replica, and A2 stays the primary.</source>
        <translation>六個節點又都在執行了。A 回來後成為複本節點，A2 繼續擔任主節點。</translation>
    </message>
    <message>
        <source>The machines of zone-1 start again.</source>
        <translation>zone-1 的機器重新啟動了。</translation>
    </message>
    <message>
        <source>The second power cut</source>
        <translation>第二次停電</translation>
    </message>
    <message>
        <source>What happens this time?</source>
        <translation>這次會怎麼樣？</translation>
    </message>
    <message>
        <source>The first failover had left two primaries in one zone. With them, the cluster lost its majority.</source>
        <translation>第一次容錯移轉之後，有兩個主節點在同一個可用區。少了這兩個，叢集就湊不到過半數了。</translation>
    </message>
    <message>
        <source>A month later, zone-2 fails. It holds A2 and B. Their replicas are in the other zones, and have all the keys.</source>
        <translation>一個月後，zone-2 故障了，A2 和 B 都在那裡。它們的複本節點在其他可用區，而且保有所有的鍵。</translation>
    </message>
    <message>
        <source>Nothing looked wrong during that month. This is why the placement must be checked after every failover.</source>
        <translation>那一個月裡，看起來一切正常。所以每次容錯移轉之後，都必須檢查節點的位置。</translation>
    </message>
    <message>
        <source>Both replicas are elected</source>
        <translation>兩個複本節點都當選</translation>
    </message>
    <message>
        <source>An election needs two of the three primaries, and only C is left.</source>
        <translation>選舉需要三個主節點中的兩個，而現在只剩下 C。</translation>
    </message>
    <message>
        <source>One replica is elected</source>
        <translation>一個複本節點當選</translation>
    </message>
    <message>
        <source>Even one election needs two of the three primaries, and only C is left.</source>
        <translation>即使只選一個，也需要三個主節點中的兩個，而現在只剩下 C。</translation>
    </message>
    <message>
        <source>No replica is elected</source>
        <translation>沒有複本節點當選</translation>
    </message>
    <message>
        <source>Bring the zone back</source>
        <translation>恢復可用區</translation>
    </message>
    <message>
        <source>Revive every node.</source>
        <translation>恢復所有節點。</translation>
    </message>
    <message>
        <source>The cluster works again, and still has the same weakness.</source>
        <translation>叢集又能運作了，但同樣的弱點還在。</translation>
    </message>
    <message>
        <source>The cluster stays down until the zone returns, or until someone forces the replicas to take over.</source>
        <translation>除非可用區恢復，或有人強制複本節點接手，否則叢集會一直停止服務。</translation>
    </message>
    <message>
        <source>Remove the weakness</source>
        <translation>消除弱點</translation>
    </message>
    <message>
        <source>Make every zone hold one primary again.</source>
        <translation>讓每個可用區重新各有一個主節點。</translation>
    </message>
    <message>
        <source>The cluster can lose any one zone again.</source>
        <translation>叢集又能承受任一可用區故障了。</translation>
    </message>
    <message>
        <source>No zone may hold a majority of the primaries. A planned failover swaps a primary with its replica, and loses nothing.</source>
        <translation>任何可用區都不能有過半數的主節點。計畫性的容錯移轉會讓主節點和它的複本節點互換角色，不會遺失任何資料。</translation>
    </message>
    <message>
        <source>Use the button above the zones, or send `CLUSTER FAILOVER` to A, whose primary A2 shares a zone with B.</source>
        <translation>請使用可用區上方的按鈕，或對 A 傳送 `CLUSTER FAILOVER`，因為它的主節點 A2 和 B 在同一個可用區。</translation>
    </message>
    <message>
        <source>Keep each replica in another zone than its primary.</source>
        <translation>每個複本節點都要和它的主節點放在不同的可用區。</translation>
    </message>
    <message>
        <source>A majority of the primaries must survive too, which takes at least three zones.</source>
        <translation>過半數的主節點也必須存活，所以至少需要三個可用區。</translation>
    </message>
    <message>
        <source>A failover changes where the primaries are, so check again after each one.</source>
        <translation>容錯移轉會改變主節點的位置，所以每次之後都要重新檢查。</translation>
    </message>
    <message>
        <source>A lock across a failover</source>
        <translation>鎖遇上容錯移轉</translation>
    </message>
    <message>
        <source>Two programs must never use one printer at the same time. See whether a lock in Redis can promise that.</source>
        <translation>兩個程式絕不能同時使用一台印表機。看看 Redis 的鎖能不能保證這一點。</translation>
    </message>
    <message>
        <source>Take a lock</source>
        <translation>取得鎖</translation>
    </message>
    <message>
        <source>Take the lock for Ann: set `lock:printer` to `ann`, only if it does not exist.</source>
        <translation>替 Ann 取得鎖：只在 `lock:printer` 不存在時，把它設為 `ann`。</translation>
    </message>
    <message>
        <source>The answer `OK` tells Ann’s program that it holds the lock.</source>
        <translation>Ann 的程式收到 `OK`，就知道自己拿到鎖了。</translation>
    </message>
    <message>
        <source>Ann’s and Bob’s programs share a printer, and only one may use it at a time. They agree on a **lock**: whoever creates the key `lock:printer` may print, and deletes the key afterwards.</source>
        <translation>Ann 和 Bob 的程式共用一台印表機，一次只能有一個程式使用。雙方約好用一把**鎖**：誰建立了鍵 `lock:printer`，誰就可以列印，印完再刪除這個鍵。</translation>
    </message>
    <message>
        <source>With `NX` at its end, `SET` writes a key only if it does not exist yet.</source>
        <translation>在 `SET` 的最後加上 `NX`，就只有在鍵還不存在時才會寫入。</translation>
    </message>
    <message>
        <source>Write an ordinary `SET` with its key and its value, and add one more word.</source>
        <translation>照常寫出 `SET`、鍵和值，後面再多加一個單字。</translation>
    </message>
    <message>
        <source>A real lock also has an expiry, as in `PX 30000`, so that a program that crashes does not hold it for ever.</source>
        <translation>真正的鎖還會設定過期時間，例如 `PX 30000`，以免程式當掉後永遠占著鎖。</translation>
    </message>
    <message>
        <source>Without `NX`, `SET` would overwrite somebody else’s lock. Send `DEL lock:printer`, and try again.</source>
        <translation>沒有 `NX`，`SET` 就會覆寫別人的鎖。請傳送 `DEL lock:printer`，再試一次。</translation>
    </message>
    <message>
        <source>The key exists already. Send `DEL lock:printer`, and try again.</source>
        <translation>這個鍵已經存在。請傳送 `DEL lock:printer`，再試一次。</translation>
    </message>
    <message>
        <source>Bob wants to print</source>
        <translation>Bob 想要列印</translation>
    </message>
    <message>
        <source>What is the value of the key afterwards?</source>
        <translation>之後這個鍵的值是什麼？</translation>
    </message>
    <message>
        <source>Bob got `(nil)` in place of `OK`, so his program waits. The lock works.</source>
        <translation>Bob 得到的是 `(nil)` 而不是 `OK`，所以他的程式會等待。鎖發揮作用了。</translation>
    </message>
    <message>
        <source>Bob’s program sends the same command, with his name.</source>
        <translation>Bob 的程式傳送同樣的指令，只是換成他的名字。</translation>
    </message>
    <message>
        <source>`bob`</source>
        <translation>`bob`</translation>
    </message>
    <message>
        <source>A plain `SET` would overwrite it. With `NX`, an existing key stays as it is.</source>
        <translation>一般的 `SET` 會覆寫它。加上 `NX`，已存在的鍵就會維持原樣。</translation>
    </message>
    <message>
        <source>`ann`</source>
        <translation>`ann`</translation>
    </message>
    <message>
        <source>Release it</source>
        <translation>釋放鎖</translation>
    </message>
    <message>
        <source>Release the lock.</source>
        <translation>請釋放這把鎖。</translation>
    </message>
    <message>
        <source>The printer is free again.</source>
        <translation>印表機又空出來了。</translation>
    </message>
    <message>
        <source>Ann has finished printing. `DEL` deletes a key.</source>
        <translation>Ann 印完了。`DEL` 可以刪除鍵。</translation>
    </message>
    <message>
        <source>A bad moment</source>
        <translation>時機不巧</translation>
    </message>
    <message>
        <source>C answered `OK` without waiting for its replica, as it always does. Ann starts a long print job.</source>
        <translation>C 和平常一樣，沒等複本節點就回覆了 `OK`。Ann 開始列印一份很長的文件。</translation>
    </message>
    <message>
        <source>The lock’s slot is on C. Now the link between C and its replica C2 breaks. Just then, Ann takes the lock again.</source>
        <translation>鎖所在的槽在 C 上。現在 C 和它的複本節點 C2 之間的連線斷了。就在這時，Ann 再次取得鎖。</translation>
    </message>
    <message>
        <source>The primary dies</source>
        <translation>主節點當機</translation>
    </message>
    <message>
        <source>Kill C, and wait until its replica has taken over.</source>
        <translation>終止 C，並等待它的複本節點接手。</translation>
    </message>
    <message>
        <source>The cluster is healthy again, and Ann is still printing.</source>
        <translation>叢集恢復正常了，而 Ann 還在列印。</translation>
    </message>
    <message>
        <source>Ann’s program is busy printing, and does not talk to Redis meanwhile.</source>
        <translation>Ann 的程式正忙著列印，這段期間不會和 Redis 聯絡。</translation>
    </message>
    <message>
        <source>Bob tries again</source>
        <translation>Bob 再試一次</translation>
    </message>
    <message>
        <source>The link was broken, so C2 never got Ann’s key. Ann and Bob both hold the lock now. A failover can lose the latest writes, and a lock is just a write.</source>
        <translation>連線斷了，所以 C2 從未收到 Ann 的鍵。現在 Ann 和 Bob 都持有鎖。容錯移轉可能遺失最近的寫入，而鎖也不過是一筆寫入。</translation>
    </message>
    <message>
        <source>Bob’s program asks for the lock once more.</source>
        <translation>Bob 的程式再次要求取得鎖。</translation>
    </message>
    <message>
        <source>`(nil)`, so it waits</source>
        <translation>`(nil)`，所以繼續等待</translation>
    </message>
    <message>
        <source>That needs the key to exist. It was only on C, and never reached C2.</source>
        <translation>那得要鍵存在才行。但這個鍵只在 C 上，從未傳到 C2。</translation>
    </message>
    <message>
        <source>An error about the failover</source>
        <translation>關於容錯移轉的錯誤</translation>
    </message>
    <message>
        <source>C2 does not know that it missed a write, so it sees nothing wrong.</source>
        <translation>C2 不知道自己漏了一筆寫入，所以不覺得有任何問題。</translation>
    </message>
    <message>
        <source>`OK`, so it prints</source>
        <translation>`OK`，所以開始列印</translation>
    </message>
    <message>
        <source>What would protect the printer?</source>
        <translation>怎樣才能保護印表機？</translation>
    </message>
    <message>
        <source>Which change makes sure of that?</source>
        <translation>哪一項改變能確保這一點？</translation>
    </message>
    <message>
        <source>Once the printer has seen Bob’s number, it refuses Ann’s lower one. Such a number is a **fencing token**. It must come from a system that never loses a write.</source>
        <translation>印表機一旦看過 Bob 的號碼，就會拒絕 Ann 較小的號碼。這種號碼稱為**防護權杖**（fencing token），必須由絕不會遺失寫入的系統來發。</translation>
    </message>
    <message>
        <source>Suppose that two jobs at once must really never happen. You could change the cluster. Or you could give each holder of the lock a rising number, which it sends with its job.</source>
        <translation>假設真的絕不允許兩份工作同時列印。您可以調整叢集，也可以發給每個持有鎖的程式一個遞增的號碼，讓它隨列印工作一起送出。</translation>
    </message>
    <message>
        <source>`WAIT` after the `SET` makes the loss much less likely, but does not rule it out. ZooKeeper and etcd can give such numbers.</source>
        <translation>在 `SET` 之後加上 `WAIT`，能大幅降低遺失的機率，但無法完全排除。ZooKeeper 和 etcd 可以提供這種號碼。</translation>
    </message>
    <message>
        <source>The printer refuses an outdated number</source>
        <translation>讓印表機拒絕過時的號碼</translation>
    </message>
    <message>
        <source>Every primary gets a second replica</source>
        <translation>每個主節點再加一個複本節點</translation>
    </message>
    <message>
        <source>The primary still answers before any replica has the write.</source>
        <translation>主節點仍然會在任何複本節點收到寫入之前就先回覆。</translation>
    </message>
    <message>
        <source>The node timeout is made much shorter</source>
        <translation>把節點逾時設得短很多</translation>
    </message>
    <message>
        <source>The failover would come sooner, and would lose the lock all the same.</source>
        <translation>容錯移轉會提早發生，但鎖照樣會遺失。</translation>
    </message>
    <message>
        <source>`SET` with `NX` makes a lock that works while nothing fails.</source>
        <translation>用 `SET` 加上 `NX` 做成的鎖，在沒有故障時是有效的。</translation>
    </message>
    <message>
        <source>A failover can lose the lock, and then two clients hold it.</source>
        <translation>容錯移轉可能使鎖遺失，結果兩個用戶端同時持有鎖。</translation>
    </message>
    <message>
        <source>Use such a lock to avoid double work. Where two holders would do harm, the resource itself must check.</source>
        <translation>這種鎖適合用來避免重複工作。如果同時有兩個持有者會造成損害，就必須由資源本身把關。</translation>
    </message>
    <message>
        <source>Reading from a replica</source>
        <translation>從複本節點讀取</translation>
    </message>
    <message>
        <source>Replicas could take some of the reads off their primaries. See how to use them, and what you give up.</source>
        <translation>複本節點可以替主節點分擔一部分讀取。看看該怎麼用，又得犧牲什麼。</translation>
    </message>
    <message>
        <source>An idle copy</source>
        <translation>閒置的副本</translation>
    </message>
    <message>
        <source>What does A2 answer if a client asks it for the price?</source>
        <translation>如果用戶端向 A2 查詢價格，A2 會回覆什麼？</translation>
    </message>
    <message>
        <source>By default, all requests go to the primaries. Replicas only wait for a failover.</source>
        <translation>預設情況下，所有請求都送到主節點，複本節點只是等著容錯移轉。</translation>
    </message>
    <message>
        <source>A shop reads its prices far more often than it changes them. The key `price` is 100, and it is on the primary A. The replica A2 has a copy, and nothing to do.</source>
        <translation>有家商店讀取價格的次數遠多於修改。鍵 `price` 的值是 100，存在主節點 A 上。複本節點 A2 有一份副本，卻無事可做。</translation>
    </message>
    <message>
        <source>The value 100</source>
        <translation>它的值 100</translation>
    </message>
    <message>
        <source>A replica serves reads only to a client that has asked for that.</source>
        <translation>用戶端必須先提出要求，複本節點才會讓它讀取。</translation>
    </message>
    <message>
        <source>A redirect to A</source>
        <translation>重新導向到 A</translation>
    </message>
    <message>
        <source>A2 has the key, and it knows that the slot belongs to A.</source>
        <translation>A2 有這個鍵，也知道這個槽屬於 A。</translation>
    </message>
    <message>
        <source>Ask for it</source>
        <translation>提出要求</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**, and get the price from it with no redirect.</source>
        <translation>在**傳送至**選擇 A2，直接從它那裡取得價格，不能被重新導向。</translation>
    </message>
    <message>
        <source>A2 answered by itself. In this way, each replica adds to the reads that a cluster can serve.</source>
        <translation>A2 自己回覆了。這樣一來，每多一個複本節點，叢集就能處理更多讀取。</translation>
    </message>
    <message>
        <source>With `READONLY`, a client tells a replica that it accepts answers from the copy. That holds until the connection closes.</source>
        <translation>用戶端可以用 `READONLY` 告訴複本節點，自己願意接受來自副本的回覆。這在連線關閉之前都有效。</translation>
    </message>
    <message>
        <source>You need two commands. `READONLY` comes first, by itself.</source>
        <translation>需要兩個指令。先單獨傳送 `READONLY`。</translation>
    </message>
    <message>
        <source>The price changes</source>
        <translation>價格變了</translation>
    </message>
    <message>
        <source>What does that client get?</source>
        <translation>這個用戶端會得到什麼？</translation>
    </message>
    <message>
        <source>That is a **stale read**: an old value, with no sign that it is old. Even on a good link, a replica is always a little behind.</source>
        <translation>這就是**過時讀取**：讀到了舊值，卻完全看不出它是舊的。即使連線良好，複本節點也總會落後一點。</translation>
    </message>
    <message>
        <source>The link between A and A2 breaks. Then the shop raises the price to 120, and a client reads it from A2.</source>
        <translation>A 和 A2 之間的連線斷了。接著商店把價格調高到 120，然後有個用戶端從 A2 讀取價格。</translation>
    </message>
    <message>
        <source>Ask for examples. A user who saves a form and then sees the old text is the most common one.</source>
        <translation>請大家舉例。最常見的是使用者儲存表單後，看到的卻還是舊內容。</translation>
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
        <translation>這筆寫入送到了 A，而 A 已經無法把它傳過去。</translation>
    </message>
    <message>
        <source>By default, a replica goes on answering from its copy while its link is down.</source>
        <translation>預設情況下，連線中斷期間，複本節點仍會繼續用自己的副本回覆。</translation>
    </message>
    <message>
        <source>Can the writer tell?</source>
        <translation>寫入端能察覺嗎？</translation>
    </message>
    <message>
        <source>The writer now knows that the replica is behind. The readers of A2 still do not.</source>
        <translation>現在寫入端知道複本節點落後了，但從 A2 讀取的用戶端仍然不知道。</translation>
    </message>
    <message>
        <source>`WAIT 1 500` waits up to 500 milliseconds for one replica to receive this client’s writes. It answers with the number of replicas that have them. The link is still broken, and the shop sets the price to 130.</source>
        <translation>`WAIT 1 500` 會等待最多 500 毫秒，讓一個複本節點收到這個用戶端的寫入，再回覆有幾個複本節點已收到。連線仍然中斷，而商店把價格設為 130。</translation>
    </message>
    <message>
        <source>The `SET` is refused</source>
        <translation>`SET` 遭到拒絕</translation>
    </message>
    <message>
        <source>By default, a primary takes writes whether or not it can reach its replicas.</source>
        <translation>預設情況下，不管連不連得上複本節點，主節點都會接受寫入。</translation>
    </message>
    <message>
        <source>`WAIT` answers 0, and undoes the write</source>
        <translation>`WAIT` 回覆 0，並撤銷寫入</translation>
    </message>
    <message>
        <source>`WAIT` only reports. The write has already happened on A.</source>
        <translation>`WAIT` 只負責回報。寫入已經在 A 上完成了。</translation>
    </message>
    <message>
        <source>`WAIT` answers 0, and the write stays</source>
        <translation>`WAIT` 回覆 0，寫入仍保留</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>追上進度</translation>
    </message>
    <message>
        <source>Right-click A2, and choose **Heal the network**. Then read the price from A2 until it is right.</source>
        <translation>在 A2 上按右鍵，選擇**修復網路**。然後從 A2 讀取價格，直到讀到正確的值。</translation>
    </message>
    <message>
        <source>Once the writes stop, every copy ends up with the same value. This is called **eventual consistency**.</source>
        <translation>只要不再寫入，每份副本最後都會是相同的值。這稱為**最終一致性**。</translation>
    </message>
    <message>
        <source>When the link is back, A sends A2 the writes that it has missed.</source>
        <translation>連線恢復後，A 會把 A2 漏掉的寫入補傳給它。</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**. If you get a redirect, send `READONLY` again.</source>
        <translation>請在**傳送至**選擇 A2。如果收到重新導向，就再傳送一次 `READONLY`。</translation>
    </message>
    <message>
        <source>A replica serves reads only after `READONLY`.</source>
        <translation>要先傳送 `READONLY`，複本節點才會提供讀取。</translation>
    </message>
    <message>
        <source>Its values can be old, and the reader is not told.</source>
        <translation>它的值可能是舊的，而且不會告知讀取端。</translation>
    </message>
    <message>
        <source>Read from the primary when the value must be current, such as a price at the checkout.</source>
        <translation>值必須是最新的時候，例如結帳時的價格，請從主節點讀取。</translation>
    </message>
    <message>
        <source>Count the running nodes on each card.</source>
        <translation>數數看每張卡片上有幾個節點在執行。</translation>
    </message>
    <message>
        <source>Open the menu of the dead node, and choose **Revive**.</source>
        <translation>開啟當機節點的選單，選擇**恢復**。</translation>
    </message>
    <message>
        <source>Count the primaries that still run. Are they a majority?</source>
        <translation>數數看還在執行的主節點。它們有過半數嗎？</translation>
    </message>
    <message>
        <source>In `CLUSTER NODES`, read the flags of the dead primary’s replica.</source>
        <translation>在 `CLUSTER NODES` 中，找到當機主節點的複本節點，看看它的旗標。</translation>
    </message>
    <message>
        <source>Send `CLUSTER FAILOVER FORCE` to the replica, and later `CONFIG SET cluster-replica-no-failover no`.</source>
        <translation>對複本節點傳送 `CLUSTER FAILOVER FORCE`，之後再傳送 `CONFIG SET cluster-replica-no-failover no`。</translation>
    </message>
    <message>
        <source>Send `CLUSTER FAILOVER TAKEOVER` to the replica of each dead primary. A primary that restarts before that has only the keys that it had saved.</source>
        <translation>對每個當機主節點的複本節點傳送 `CLUSTER FAILOVER TAKEOVER`。主節點若在這之前重新啟動，就只剩下已存檔的鍵。</translation>
    </message>
    <message>
        <source>`CLUSTER INFO` counts the slots that have an owner. There should be 16,384.</source>
        <translation>`CLUSTER INFO` 會統計有擁有者的槽，應該要有 16,384 個。</translation>
    </message>
    <message>
        <source>`CLUSTER NODES` shows the gap in a primary’s ranges. `CLUSTER ADDSLOTS` gives a slot to the node that gets the command.</source>
        <translation>`CLUSTER NODES` 能看出某個主節點的槽範圍有缺口。`CLUSTER ADDSLOTS` 會把槽分給收到指令的節點。</translation>
    </message>
    <message>
        <source>Read `{shop}:1` and `{shop}:2`, one by one and with one `MGET`.</source>
        <translation>讀取 `{shop}:1` 和 `{shop}:2`：先逐一讀取，再用一個 `MGET` 讀取。</translation>
    </message>
    <message>
        <source>Send `CLUSTER NODES` to A, and look at the end of its own line.</source>
        <translation>對 A 傳送 `CLUSTER NODES`，看看它自己那一行的結尾。</translation>
    </message>
    <message>
        <source>First send `MIGRATE 127.0.0.1 $B.port {shop}:2 0 5000` to A. The console puts B’s port in place of `$B.port`.</source>
        <translation>先對 A 傳送 `MIGRATE 127.0.0.1 $B.port {shop}:2 0 5000`。主控台會把 `$B.port` 換成 B 的連接埠。</translation>
    </message>
    <message>
        <source>Then send `CLUSTER SETSLOT 3808 NODE $B` to B, and after that to A.</source>
        <translation>接著把 `CLUSTER SETSLOT 3808 NODE $B` 先送給 B，再送給 A。</translation>
    </message>
    <message>
        <source>Send `INFO replication` to each replica, and compare the answers.</source>
        <translation>對每個複本節點傳送 `INFO replication`，比較它們的回覆。</translation>
    </message>
    <message>
        <source>The menu of a node can show its log.</source>
        <translation>從節點的選單可以查看它的日誌。</translation>
    </message>
    <message>
        <source>Send `CONFIG SET masterauth &quot;&quot;` to that replica.</source>
        <translation>對那個複本節點傳送 `CONFIG SET masterauth &quot;&quot;`。</translation>
    </message>
    <message>
        <source>For each primary, ask what would happen if it died now.</source>
        <translation>逐一想想：如果這個主節點現在當機，會怎麼樣？</translation>
    </message>
    <message>
        <source>Send `CLUSTER REPLICATE $B` to a replica that another primary can spare.</source>
        <translation>找一個其他主節點多出來的複本節點，對它傳送 `CLUSTER REPLICATE $B`。</translation>
    </message>
    <message>
        <source>Write a few keys, such as `k2`, `foo` and `name`, and read the error.</source>
        <translation>寫入幾個鍵，例如 `k2`、`foo` 和 `name`，再看看錯誤訊息。</translation>
    </message>
    <message>
        <source>Compare `CONFIG GET min-replicas-to-write` on the three primaries.</source>
        <translation>比較三個主節點上 `CONFIG GET min-replicas-to-write` 的結果。</translation>
    </message>
    <message>
        <source>**Add node** can give a primary another replica.</source>
        <translation>用**新增節點**可以替主節點再加一個複本節點。</translation>
    </message>
    <message>
        <source>`INFO memory` shows a node’s `used_memory` and its limit, `maxmemory`.</source>
        <translation>`INFO memory` 會顯示節點的 `used_memory` 和它的上限 `maxmemory`。</translation>
    </message>
    <message>
        <source>Send `CONFIG SET maxmemory 100mb` to the node that refuses writes.</source>
        <translation>對拒絕寫入的節點傳送 `CONFIG SET maxmemory 100mb`。</translation>
    </message>
    <message>
        <source>`INFO persistence` shows how a node’s last save to disk went.</source>
        <translation>`INFO persistence` 會顯示節點上次存檔是否成功。</translation>
    </message>
    <message>
        <source>The node accepts writes again only after a save has succeeded.</source>
        <translation>要等存檔成功之後，節點才會再接受寫入。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Enter pauses and resumes. Ctrl-C finishes the open slots, and stops.</source>
        <translation>按 Enter 可暫停或繼續。按 Ctrl-C 會搬完開啟中的槽，然後停止。</translation>
    </message>
    <message>
        <source>%1: this plan names no cluster, because its source had no topology.</source>
        <translation>%1：這份計畫未指明叢集，因為它的來源沒有拓撲。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1: this is one of the sources, and would be replaced. Name another output.</source>
        <translation>%1：這是來源之一，會被覆寫。請指定其他輸出檔。</translation>
    </message>
    <message>
        <source>To go through another node, give --on HOST:PORT.</source>
        <translation>若要經由其他節點連線，請加上 --on HOST:PORT。</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>要套用到 %1 嗎？</translation>
    </message>
    <message>
        <source>Do this on %1?</source>
        <translation>要在 %1 上執行嗎？</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不可為空</translation>
    </message>
    <message>
        <source>The ACL user</source>
        <translation>ACL 使用者</translation>
    </message>
    <message>
        <source>Ask for the password, in place of reading REDISCLI_AUTH</source>
        <translation>詢問密碼，而不讀取 REDISCLI_AUTH</translation>
    </message>
    <message>
        <source>Connect with TLS</source>
        <translation>以 TLS 連線</translation>
    </message>
    <message>
        <source>The client certificate</source>
        <translation>用戶端憑證</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>該憑證的私密金鑰</translation>
    </message>
    <message>
        <source>The server name for TLS</source>
        <translation>TLS 的伺服器名稱</translation>
    </message>
    <message>
        <source>Go through this jump host</source>
        <translation>經由這台跳板主機連線</translation>
    </message>
    <message>
        <source>How much of a live cluster to read</source>
        <translation>讀取線上叢集的深度</translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation>每秒最多從每個節點讀取的鍵數</translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation>遮蔽鍵名，以便分享</translation>
    </message>
    <message>
        <source>Show what has grown since this snapshot</source>
        <translation>列出這份快照之後成長的項目</translation>
    </message>
    <message>
        <source>Run redis-server or valkey-server in place of lab-node</source>
        <translation>執行 redis-server 或 valkey-server，取代 lab-node</translation>
    </message>
    <message>
        <source>The first port; those in use are skipped</source>
        <translation>起始連接埠；已被使用的會略過</translation>
    </message>
    <message>
        <source>How many primaries</source>
        <translation>主節點的數量</translation>
    </message>
    <message>
        <source>Replicas for each primary</source>
        <translation>每個主節點的複本節點數</translation>
    </message>
    <message>
        <source>Milliseconds of silence before a node is suspected</source>
        <translation>節點多少毫秒沒有回應，就視為疑似故障</translation>
    </message>
    <message>
        <source>Keep the lab in this folder, or reopen it</source>
        <translation>將實驗室保存在這個資料夾，或從中重新開啟</translation>
    </message>
    <message>
        <source>HOST:PORT, a redis:// or rediss:// URL, a snapshot, a recording, CLUSTER NODES text, RDB files, or lists of keys</source>
        <translation>HOST:PORT、redis:// 或 rediss:// URL、快照、錄製檔、CLUSTER NODES 文字、RDB 檔案或鍵清單</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>輸出一個 JSON 物件</translation>
    </message>
    <message>
        <source>What to balance</source>
        <translation>平衡的依據</translation>
    </message>
    <message>
        <source>Work out the moves that balance a cluster</source>
        <translation>算出讓叢集平衡所需的搬移</translation>
    </message>
    <message>
        <source>How far from the best possible balance a primary may stay</source>
        <translation>主節點可偏離最佳平衡的程度</translation>
    </message>
    <message>
        <source>Take all slots off this primary; may be repeated</source>
        <translation>移走這個主節點的所有槽；可重複指定</translation>
    </message>
    <message>
        <source>Plan for this many more primaries</source>
        <translation>規劃時要增加的主節點數</translation>
    </message>
    <message>
        <source>Save the plan, for apply</source>
        <translation>儲存計畫，供 apply 使用</translation>
    </message>
    <message>
        <source>Consider a change to this many primaries</source>
        <translation>要試算的主節點數</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>儲存情境</translation>
    </message>
    <message>
        <source>The report’s file, whose extension chooses the format</source>
        <translation>報告檔，格式由副檔名決定</translation>
    </message>
    <message>
        <source>The source may also be a scenario, or several to compare.</source>
        <translation>來源也可以是一個情境，或多個要比較的情境。</translation>
    </message>
    <message>
        <source>Apply a plan, or continue an interrupted one</source>
        <translation>執行計畫，或接續執行</translation>
    </message>
    <message>
        <source>A file that plan -o wrote</source>
        <translation>plan -o 寫出的檔案</translation>
    </message>
    <message>
        <source>Check, print the commands, and change nothing</source>
        <translation>只檢查並列出指令，不做任何變更</translation>
    </message>
    <message>
        <source>Atomic migration, key by key, or whichever the engine has</source>
        <translation>原子遷移、逐鍵搬移，或依引擎的支援情況選擇</translation>
    </message>
    <message>
        <source>Save the plan that undoes this one</source>
        <translation>儲存用來復原這份計畫的反向計畫</translation>
    </message>
    <message>
        <source>Reach the plan’s cluster through this node</source>
        <translation>經由這個節點連到計畫的叢集</translation>
    </message>
    <message>
        <source>Keep the journal here, in place of PLAN.journal</source>
        <translation>將作業日誌存在這裡，取代 PLAN.journal</translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation>不先詢問</translation>
    </message>
    <message>
        <source>Play a lesson, and check each step against its lab</source>
        <translation>播放一課，並以其實驗室驗證每個步驟</translation>
    </message>
    <message>
        <source>A lesson’s name or number, or a file</source>
        <translation>課程的名稱、編號或檔案</translation>
    </message>
    <message>
        <source>Save a picture of the window after each step</source>
        <translation>每個步驟後儲存一張視窗圖片</translation>
    </message>
    <message>
        <source>Run a lab with no window</source>
        <translation>執行實驗室，不開啟視窗</translation>
    </message>
    <message>
        <source>Show each key’s hashed part and slot</source>
        <translation>顯示每個鍵用來計算雜湊的部分，以及所屬的槽</translation>
    </message>
    <message>
        <source>Give one or more keys. Put -- before any that start with a dash.</source>
        <translation>請提供一或多個鍵。以連字號開頭的鍵，前面請先加上 --。</translation>
    </message>
    <message>
        <source>Check a cluster’s topology and health</source>
        <translation>檢查叢集的拓撲與健康狀態</translation>
    </message>
    <message>
        <source>Find where the data is, and why</source>
        <translation>找出資料在哪裡，以及原因</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>儲存快照</translation>
    </message>
    <message>
        <source>Write a survey as HTML, PDF or CSV</source>
        <translation>將盤點結果寫成 HTML、PDF 或 CSV</translation>
    </message>
    <message>
        <source>Makes Redis Cluster visible. With no subcommand, opens a window on the source, or on a new lab.</source>
        <translation>讓 Redis Cluster 一目了然。未指定子指令時，會開啟視窗顯示來源，或顯示新的實驗室。</translation>
    </message>
    <message>
        <source>Other users can read a password on the command line. Use --askpass or REDISCLI_AUTH.</source>
        <translation>命令列上的密碼可能被其他使用者看到。請改用 --askpass 或 REDISCLI_AUTH。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>主節點</translation>
    </message>
    <message>
        <source>replica of %1</source>
        <translation>%1 的複本節點</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>%1: there is no topology to check here. Give an address, or the text of CLUSTER NODES.</source>
        <translation>%1：這裡沒有可檢查的拓撲。請提供位址，或 CLUSTER NODES 的文字。</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation>這一行超過 %1 個位元組。</translation>
    </message>
    <message>
        <source>%1: no such action. %2</source>
        <translation>%1：沒有這個動作。%2</translation>
    </message>
    <message>
        <source>The actions, one a line on standard input: %1.</source>
        <translation>可用的動作（由標準輸入讀取，每行一個）：%1。</translation>
    </message>
    <message>
        <source>Reopened the lab in %1 as it was left, with %2.</source>
        <translation>已依先前的狀態重新開啟 %1 中的實驗室，共 %2。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>%1: its folder does not exist, or cannot be written to.</source>
        <translation>%1：所在的資料夾不存在，或無法寫入。</translation>
    </message>
    <message>
        <source>%1: give the name the extension .html or .pdf.</source>
        <translation>%1：副檔名請用 .html 或 .pdf。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>尚未結束就停止了。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>一切正常。</translation>
    </message>
    <message>
        <source>%1: no such primary. Give a short name, an id or HOST:PORT.</source>
        <translation>%1：沒有這個主節點。請提供簡稱、ID 或 HOST:PORT。</translation>
    </message>
    <message>
        <source>%1: write a weight from 0 to 100 as NODE=WEIGHT, such as A=2.</source>
        <translation>%1：權重介於 0 到 100，請寫成 NODE=WEIGHT，例如 A=2。</translation>
    </message>
    <message>
        <source>slot needs at least one key, as in: slotlab slot user:1 &apos;{user:1}:cart&apos;</source>
        <translation>slot 至少需要一個鍵，例如：slotlab slot user:1 &apos;{user:1}:cart&apos;</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>hashed part</source>
        <translation>雜湊部分</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Give one address, with no other source: any node leads to the rest of its cluster.</source>
        <translation>請只提供一個位址，不要加上其他來源：從任一節點都能找到叢集的其餘節點。</translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>密碼： </translation>
    </message>
    <message>
        <source>Surveying: %1%</source>
        <translation>盤點中：%1%</translation>
    </message>
    <message>
        <source>%1 [yes/no] </source>
        <translation>%1 [yes/no] </translation>
    </message>
    <message>
        <source>Nothing was changed. Answer yes, or give --yes.</source>
        <translation>未做任何變更。請回答 yes，或加上 --yes。</translation>
    </message>
    <message>
        <source>%1: no such file or subcommand. An address needs its port: HOST:PORT.</source>
        <translation>%1：沒有這個檔案或子指令。位址必須包含連接埠：HOST:PORT。</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>%1內沒有回應</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>連線已關閉</translation>
    </message>
    <message>
        <source>it closed the connection at once, as a server that expects TLS does</source>
        <translation>對方立即關閉了連線，要求 TLS 的伺服器就會這樣</translation>
    </message>
    <message>
        <source>the SSH tunnel is down</source>
        <translation>SSH 通道已中斷</translation>
    </message>
    <message>
        <source>the answer is not in Redis’s protocol: %1</source>
        <translation>回應不符合 Redis 通訊協定：%1</translation>
    </message>
    <message>
        <source>it does not know AUTH</source>
        <translation>對方不支援 AUTH</translation>
    </message>
    <message>
        <source>Not sent: this connection is read-only, and %1 is not on its allow-list.</source>
        <translation>未送出：這是唯讀連線，而 %1 不在允許清單中。</translation>
    </message>
    <message>
        <source>%1: holds no certificate in PEM form.</source>
        <translation>%1：不含 PEM 格式的憑證。</translation>
    </message>
    <message>
        <source>%1: holds no RSA or EC private key in PEM form without a passphrase.</source>
        <translation>%1：找不到 PEM 格式、未以密碼保護的 RSA 或 EC 私密金鑰。</translation>
    </message>
    <message>
        <source>The URL must start with redis:// or rediss://.</source>
        <translation>URL 必須以 redis:// 或 rediss:// 開頭。</translation>
    </message>
    <message>
        <source>The address is not HOST:PORT, [IPv6]:PORT or a redis:// URL.</source>
        <translation>位址不是 HOST:PORT、[IPv6]:PORT 或 redis:// URL。</translation>
    </message>
    <message>
        <source>A client key needs its certificate too.</source>
        <translation>用戶端金鑰必須搭配其憑證。</translation>
    </message>
    <message>
        <source>%1: write a mapping as ANNOUNCED=REACHABLE, such as 10.0.0.5:6379=localhost:7001.</source>
        <translation>%1：位址對應請寫成「宣告位址=可連位址」，例如 10.0.0.5:6379=localhost:7001。</translation>
    </message>
    <message>
        <source>SSH to %1 failed: %2</source>
        <translation>以 SSH 連到 %1 失敗：%2</translation>
    </message>
    <message>
        <source>Log in once with ssh, and check the host’s key.</source>
        <translation>請先用 ssh 登入一次，並核對主機金鑰。</translation>
    </message>
    <message>
        <source>There is no folder for the tunnel’s sockets: %1</source>
        <translation>沒有可存放通道 socket 的資料夾：%1</translation>
    </message>
    <message>
        <source>SSH to %1 did not log in.</source>
        <translation>未能以 SSH 登入 %1。</translation>
    </message>
    <message>
        <source>the tunnel through %1 is not up</source>
        <translation>經由 %1 的通道尚未建立</translation>
    </message>
    <message>
        <source>a quote that opened above is never closed.</source>
        <translation>前面的引號缺少對應的結尾引號。</translation>
    </message>
    <message>
        <source>it has more cells than there are columns. Put quotes around a cell with “%1” in it.</source>
        <translation>儲存格比欄位還多。含有「%1」的儲存格請加上引號。</translation>
    </message>
    <message>
        <source>the key is missing.</source>
        <translation>缺少鍵。</translation>
    </message>
    <message>
        <source>the file ends inside a quoted cell. Was it cut short?</source>
        <translation>檔案在加了引號的儲存格中途結束。是否被截斷了？</translation>
    </message>
    <message>
        <source>what follows “%1” could be a size or part of the key. For sizes, add the header key%1bytes. Otherwise put each key in double quotes.</source>
        <translation>「%1」後面的內容可能是大小，也可能是鍵的一部分。若是大小，請加上標題列 key%1bytes；否則請用雙引號括住每個鍵。</translation>
    </message>
    <message>
        <source>no column is called key. Add a header such as key,bytes.</source>
        <translation>沒有名為 key 的欄位。請加上標題列，例如 key,bytes。</translation>
    </message>
    <message>
        <source>this reads like a log or a report, and not like one key a line. If they are keys, put each in double quotes.</source>
        <translation>這看起來像日誌或報告，而不是每行一個鍵。如果確實是鍵，請用雙引號括住每一個。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>the size “%1” could have three decimals or be in thousands. Give it in plain bytes.</source>
        <translation>大小「%1」可能帶三位小數，也可能帶千分位。請直接寫出位元組數。</translation>
    </message>
    <message>
        <source>“%1” is not the size of a key.</source>
        <translation>「%1」不是有效的鍵大小。</translation>
    </message>
    <message>
        <source>This is the last moment of a recording that was cut short.</source>
        <translation>這是錄製檔的最後一刻，而該檔案已被截斷。</translation>
    </message>
    <message>
        <source>This is the recording’s last moment.</source>
        <translation>這是錄製檔的最後一刻。</translation>
    </message>
    <message>
        <source>%1 and %2 are of one shard, so their keys would count twice. Give one file for each shard.</source>
        <translation>%1 和 %2 屬於同一個分片，鍵會被重複計算。每個分片請只提供一個檔案。</translation>
    </message>
    <message>
        <source>%1: there is no key in it.</source>
        <translation>%1：裡面沒有任何鍵。</translation>
    </message>
    <message>
        <source>Some of the keys have no size, so bytes are unavailable.</source>
        <translation>部分鍵沒有大小資訊，因此無法取得資料量。</translation>
    </message>
    <message>
        <source>The totals leave out %1 in slots that have no owner.</source>
        <translation>有 %1位於沒有擁有者的槽，未計入總數。</translation>
    </message>
    <message>
        <source>Whole ranges of slots got no keys. If these files are from a cluster, give one for every shard.</source>
        <translation>有整段的槽沒有任何鍵。如果這些檔案來自叢集，請為每個分片各提供一個。</translation>
    </message>
    <message>
        <source>%1: a scenario has no keys to survey. Give it to slotlab forecast.</source>
        <translation>%1：情境沒有可盤點的鍵。請改交給 slotlab forecast。</translation>
    </message>
    <message>
        <source>%1: a snapshot or a recording is a whole cluster, and cannot be added to other files.</source>
        <translation>%1：快照或錄製檔已是完整的叢集，不能與其他檔案合併。</translation>
    </message>
    <message>
        <source>%1. Was it cut short or wrapped?</source>
        <translation>%1。是否被截斷或自動換行了？</translation>
    </message>
    <message>
        <source>%1: no line starts with a node’s id.</source>
        <translation>%1：沒有任何一行以節點 ID 開頭。</translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation>已搬移 %1，共 %2。</translation>
    </message>
    <message>
        <source>Left to move: %1 (%2). Apply the plan again to go on.</source>
        <translation>尚待搬移：%1（%2）。再次套用計畫即可繼續。</translation>
    </message>
    <message>
        <source>an atomic migration that is under way</source>
        <translation>進行中的原子遷移</translation>
    </message>
    <message>
        <source>%1 is no longer a working primary</source>
        <translation>%1 已不是正常運作的主節點</translation>
    </message>
    <message>
        <source>%1 has lost track of an atomic migration.</source>
        <translation>%1 遺失了某次原子遷移的狀態。</translation>
    </message>
    <message>
        <source>The atomic migration from %1 to %2 failed, and changed nothing: %3</source>
        <translation>從 %1 到 %2 的原子遷移失敗，未造成任何變更：%3</translation>
    </message>
    <message>
        <source>It needs a password.</source>
        <translation>需要密碼。</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>請檢查使用者名稱與密碼。</translation>
    </message>
    <message>
        <source>The account needs at least +cluster|nodes.</source>
        <translation>此帳號至少需要 +cluster|nodes 權限。</translation>
    </message>
    <message>
        <source>%1 does not answer as a cluster node does.</source>
        <translation>%1 的回應不像叢集節點。</translation>
    </message>
    <message>
        <source>The cluster has more than %1.</source>
        <translation>這個叢集超過 %1。</translation>
    </message>
    <message>
        <source>%1 owns slots or knows other nodes, and meeting it would merge two clusters. Add only a new, empty node.</source>
        <translation>%1 已擁有槽或認識其他節點，加入它會合併兩個叢集。請只加入全新的空節點。</translation>
    </message>
    <message>
        <source>that node is misconfigured: it is set to announce a host name, and has none</source>
        <translation>該節點設定有誤：它被設為宣告主機名稱，卻沒有主機名稱</translation>
    </message>
    <message>
        <source>not the address of a member of this cluster, so nothing was sent</source>
        <translation>這不是本叢集成員的位址，因此未送出任何內容</translation>
    </message>
    <message>
        <source>another node answers there</source>
        <translation>該位址回應的是另一個節點</translation>
    </message>
    <message>
        <source>Someone else has moved slots %1 meanwhile. Make a new plan.</source>
        <translation>這段期間有其他人搬移了槽 %1。請重新建立計畫。</translation>
    </message>
    <message>
        <source>Another slotlab on this machine is already changing this cluster. Wait until it ends.</source>
        <translation>這台機器上已有另一個 slotlab 正在變更此叢集。請等它結束。</translation>
    </message>
    <message>
        <source>Not sent: this needs a connection of its own. Use redis-cli.</source>
        <translation>未送出：這個指令需要專用的連線。請使用 redis-cli。</translation>
    </message>
    <message>
        <source>Not sent: %1 is not a node of this cluster.</source>
        <translation>未送出：%1 不是這個叢集的節點。</translation>
    </message>
    <message>
        <source>Not sent: there is no node to send it to.</source>
        <translation>未送出：沒有可接收的節點。</translation>
    </message>
    <message>
        <source>No node answers.</source>
        <translation>沒有任何節點回應。</translation>
    </message>
    <message>
        <source>Slots move only between working primaries, and %1 is not one now.</source>
        <translation>槽只能在正常運作的主節點之間搬移，而 %1 目前不是。</translation>
    </message>
    <message>
        <source>a removed node</source>
        <translation>已移除的節點</translation>
    </message>
    <message>
        <source>Nothing was moved from %1 to %2: the cluster is down, so they refuse keys.</source>
        <translation>未從 %1 搬移任何資料到 %2：叢集已停止服務，它們拒絕存取鍵。</translation>
    </message>
    <message>
        <source>you to resume; no slot is open</source>
        <translation>您指示繼續；目前沒有開啟中的槽</translation>
    </message>
    <message>
        <source>%1 lacks room: it would need ≈ %2 more memory, and has %3 left under its maxmemory. Raise that, or plan for another target.</source>
        <translation>%1 空間不足：還需要 ≈ %2 記憶體，但距離 maxmemory 只剩 %3。請調高上限，或改以其他節點為目標。</translation>
    </message>
    <message>
        <source>%1 has evicted %2 since the move began, so no more were sent. Raise its maxmemory.</source>
        <translation>搬移開始後，%1 已淘汰 %2，因此不再傳送。請調高它的 maxmemory。</translation>
    </message>
    <message>
        <source>the replica %1 to catch up</source>
        <translation>複本節點 %1 追上進度</translation>
    </message>
    <message>
        <source>No replica of %1 has caught up in %2, so no more keys were sent.</source>
        <translation>%1 的複本節點在 %2內都沒有追上進度，因此不再傳送鍵。</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：無法寫入：%2</translation>
    </message>
    <message>
        <source>%1: not a journal of this slotlab. Name another with --journal.</source>
        <translation>%1：不是這個 slotlab 的作業日誌。請用 --journal 指定其他檔案。</translation>
    </message>
    <message>
        <source>The key %1 was not sent.</source>
        <translation>鍵 %1 未送出。</translation>
    </message>
    <message>
        <source>BUSYKEY: both %1 and %2 hold %3 (%4), and nothing tells which value is right. Both copies are kept, and clients see the one on %5. Delete the wrong one, with ASKING and then DEL on its node.</source>
        <translation>BUSYKEY：%1 和 %2 都有這 %3（%4），無從判斷哪個值才正確。兩份都已保留，用戶端看到的是 %5 上的那一份。請在錯誤那份所在的節點上先送 ASKING，再用 DEL 刪除。</translation>
    </message>
    <message>
        <source>That node has been removed.</source>
        <translation>該節點已被移除。</translation>
    </message>
    <message>
        <source>%1 holds keys.</source>
        <translation>%1 上存有鍵。</translation>
    </message>
    <message>
        <source>No node of the cluster answers.</source>
        <translation>叢集中沒有任何節點回應。</translation>
    </message>
    <message>
        <source>%1 does not answer, and every node must be told to forget a removed one.</source>
        <translation>%1 沒有回應，而移除節點時必須通知每個節點忘記它。</translation>
    </message>
    <message>
        <source>their owner %1 does not answer</source>
        <translation>其擁有者 %1 沒有回應</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>已關閉 %1。</translation>
    </message>
    <message>
        <source>No slot is open.</source>
        <translation>沒有開啟中的槽。</translation>
    </message>
    <message>
        <source>A node failed or was replaced in mid-move (%1). At risk: %2 (%3), whose last writes may not have reached a replica.</source>
        <translation>有節點在搬移途中故障或被取代（%1）。%2（%3）有風險，其最後的寫入可能尚未傳到複本節點。</translation>
    </message>
    <message>
        <source>%1 → %2 · %3 of %4 · %5</source>
        <translation>%1 → %2 · %3 / %4 · %5</translation>
    </message>
    <message>
        <source>%1 · waiting for %2</source>
        <translation>%1 · 等待%2</translation>
    </message>
    <message>
        <source>%1 · ≈ %2 left</source>
        <translation>%1 · 還需 ≈ %2</translation>
    </message>
    <message>
        <source>SETSLOT %1 IMPORTING on %2, so that it will take this slot’s keys</source>
        <translation>在 %2 執行 SETSLOT %1 IMPORTING，讓它接收這個槽的鍵</translation>
    </message>
    <message>
        <source>SETSLOT %1 MIGRATING on %2, so that it answers ASK for keys it lacks</source>
        <translation>在 %2 執行 SETSLOT %1 MIGRATING，讓它對沒有的鍵回覆 ASK</translation>
    </message>
    <message>
        <source>MIGRATE keys of slot %1 from %2 to %3</source>
        <translation>以 MIGRATE 將槽 %1 的鍵從 %2 搬到 %3</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which becomes the owner</source>
        <translation>在 %2 執行 SETSLOT %1 NODE，它將成為擁有者</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which answers MOVED from then on</source>
        <translation>在 %2 執行 SETSLOT %1 NODE，此後它會回覆 MOVED</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on the other primaries</source>
        <translation>在其他主節點執行 SETSLOT %1 NODE</translation>
    </message>
    <message>
        <source>%1 answers MEMORY USAGE with %2, so bytes are unavailable.</source>
        <translation>%1 對 MEMORY USAGE 回覆 %2，因此無法取得資料量。</translation>
    </message>
    <message>
        <source>%1 stopped answering: %2.</source>
        <translation>%1 不再回應：%2。</translation>
    </message>
    <message>
        <source>%1 answers %2 with %3.</source>
        <translation>%1 對 %2 回覆 %3。</translation>
    </message>
    <message>
        <source>%1 did not answer %2: %3</source>
        <translation>%1 沒有回應 %2：%3</translation>
    </message>
    <message>
        <source>%1 refused %2: %3</source>
        <translation>%1 拒絕了 %2：%3</translation>
    </message>
    <message>
        <source>expected HOST:PORT</source>
        <translation>應為 HOST:PORT</translation>
    </message>
    <message>
        <source>expected a node id of 40 hexadecimal digits</source>
        <translation>應為 40 位十六進位數字的節點 ID</translation>
    </message>
    <message>
        <source>expected a short name such as A or B2</source>
        <translation>應為簡稱，例如 A 或 B2</translation>
    </message>
    <message>
        <source>its two ends must be two of the plan’s primaries</source>
        <translation>其兩端必須是計畫中的兩個主節點</translation>
    </message>
    <message>
        <source>its slots must be its source’s, and in no other move</source>
        <translation>其槽必須屬於它的來源節點，且不能出現在其他搬移中</translation>
    </message>
    <message>
        <source>The account lacks the right to %1 on %2, or the command is disabled there: %3</source>
        <translation>此帳號在 %2 上沒有 %1 的權限，或該指令在那裡已停用：%3</translation>
    </message>
    <message>
        <source>%1, on %2, cannot restore the DUMP version %3 of %4, on %5. Give the target the same engine and version.</source>
        <translation>%1（%2）無法還原 %4（%5）的第 %3 版 DUMP 資料。請讓目標節點使用相同的引擎與版本。</translation>
    </message>
    <message>
        <source>The nodes do not tell their DUMP versions. If those differ, the first MIGRATE fails.</source>
        <translation>節點未提供 DUMP 版本。如果版本不同，第一次 MIGRATE 就會失敗。</translation>
    </message>
    <message>
        <source>%1 has keys in database %2, which %3 lacks. Raise its cluster-databases.</source>
        <translation>%1 的資料庫 %2 中有鍵，但 %3 沒有這個資料庫。請調高它的 cluster-databases。</translation>
    </message>
    <message>
        <source>No memory limit is known for %1, so nothing checks that the keys fit there.</source>
        <translation>不知道 %1 的記憶體上限，因此無法檢查鍵是否放得下。</translation>
    </message>
    <message>
        <source>%1 is failing: %2. Bring it back, or have every node forget it.</source>
        <translation>%1 發生故障：%2。請讓它恢復，或讓每個節點忘記它。</translation>
    </message>
    <message>
        <source>other nodes cannot reach it</source>
        <translation>其他節點連不到它</translation>
    </message>
    <message>
        <source>Slots are uncovered: no primary owns %1.</source>
        <translation>有槽未被涵蓋：沒有主節點擁有槽 %1。</translation>
    </message>
    <message>
        <source>%1 reports that the cluster is down.</source>
        <translation>%1 回報叢集已停止服務。</translation>
    </message>
    <message>
        <source>Someone else is moving slots %1, with an atomic migration.</source>
        <translation>有其他人正以原子遷移搬移槽 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 have no atomic migration in common, or the account may not use it. It needs Redis 8.4 or Valkey 9.</source>
        <translation>%1 和 %2 沒有共同支援的原子遷移，或此帳號無權使用。這項功能需要 Redis 8.4 或 Valkey 9。</translation>
    </message>
    <message>
        <source>No replica for %1: if such a primary fails, nothing takes over its slots.</source>
        <translation>%1 沒有複本節點：這樣的主節點一旦故障，就沒有節點能接手它的槽。</translation>
    </message>
    <message>
        <source>Nothing is left to move.</source>
        <translation>已沒有需要搬移的項目。</translation>
    </message>
    <message>
        <source>To move: %1, with %2.</source>
        <translation>待搬移：%1，共 %2。</translation>
    </message>
    <message>
        <source>%1 → %2: %3 (%4), %5</source>
        <translation>%1 → %2：%3（%4），%5</translation>
    </message>
    <message>
        <source>atomically</source>
        <translation>原子遷移</translation>
    </message>
    <message>
        <source>key by key</source>
        <translation>逐鍵搬移</translation>
    </message>
    <message>
        <source>%1 does not answer, and its keys are left out.</source>
        <translation>%1 沒有回應，它的鍵未計入。</translation>
    </message>
    <message>
        <source>No primary with slots answers.</source>
        <translation>擁有槽的主節點都沒有回應。</translation>
    </message>
    <message>
        <source>No primary answers: %1. If the nodes announce addresses that this machine cannot reach, map them.</source>
        <translation>沒有任何主節點回應：%1。如果這台機器連不到節點宣告的位址，請設定位址對應。</translation>
    </message>
    <message>
        <source>A full survey needs every key, and the right to SCAN.</source>
        <translation>完整盤點需要存取所有鍵，以及 SCAN 的權限。</translation>
    </message>
    <message>
        <source>Slots moved meanwhile, so some of their keys may be missed or counted twice.</source>
        <translation>期間有槽被搬移，其中部分鍵可能漏算或重複計算。</translation>
    </message>
    <message>
        <source>Only database 0 is surveyed, and others hold keys too.</source>
        <translation>只盤點了資料庫 0，但其他資料庫也有鍵。</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>終止</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Revive</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>Isolate from the other nodes</source>
        <translation>與其他節點隔離</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>分隔</translation>
    </message>
    <message>
        <source>Cut the link</source>
        <translation>切斷連線</translation>
    </message>
    <message>
        <source>Cut the link one way</source>
        <translation>單向切斷連線</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Heal the network</source>
        <translation>修復網路</translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER</source>
        <translation>以 CLUSTER FAILOVER 升為主節點</translation>
    </message>
    <message>
        <source>Add a primary</source>
        <translation>新增主節點</translation>
    </message>
    <message>
        <source>Add a replica</source>
        <translation>新增複本節點</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新平衡</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>完成搬移</translation>
    </message>
    <message>
        <source>Drain its slots</source>
        <translation>移走它的所有槽</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>應為：%1</translation>
    </message>
    <message>
        <source>%1: not a whole number of milliseconds.</source>
        <translation>%1：不是整數的毫秒數。</translation>
    </message>
    <message>
        <source>%1: no such node in this lab. Give a short name, an id or HOST:PORT.</source>
        <translation>%1：這個實驗室沒有此節點。請提供簡稱、ID 或 HOST:PORT。</translation>
    </message>
    <message>
        <source>no line is marked myself</source>
        <translation>沒有任何一行標有 myself</translation>
    </message>
    <message>
        <source>%1: no such program. Give the engine as the path of lab-node, redis-server or valkey-server.</source>
        <translation>%1：沒有這個程式。引擎請指定為 lab-node、redis-server 或 valkey-server 的路徑。</translation>
    </message>
    <message>
        <source>MSET across slots</source>
        <translation>跨槽的 MSET</translation>
    </message>
    <message>
        <source>One command, keys in several slots. Will any of it be written?</source>
        <translation>一個指令，鍵卻分屬多個槽。會有任何一部分被寫入嗎？</translation>
    </message>
    <message>
        <source>MSET: two slots, one node</source>
        <translation>MSET：兩個槽，同一節點</translation>
    </message>
    <message>
        <source>These slots are neighbours. Is it enough that one node has both?</source>
        <translation>這兩個槽彼此相鄰。只要在同一個節點上就行了嗎？</translation>
    </message>
    <message>
        <source>MGET across slots</source>
        <translation>跨槽的 MGET</translation>
    </message>
    <message>
        <source>Each key can be written alone. Can they be read together?</source>
        <translation>每個鍵都能單獨寫入。那能一起讀取嗎？</translation>
    </message>
    <message>
        <source>Split MSET, one node down</source>
        <translation>拆開的 MSET，一個節點停擺</translation>
    </message>
    <message>
        <source>A client library splits this by slot while the last key’s node is frozen. What is left?</source>
        <translation>用戶端程式庫依槽拆開這個指令，此時最後一個鍵的節點被凍結。最後會留下什麼？</translation>
    </message>
    <message>
        <source>SINTERSTORE</source>
        <translation>SINTERSTORE</translation>
    </message>
    <message>
        <source>The sources and the destination all count as keys.</source>
        <translation>來源和目的地都算是鍵。</translation>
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
        <translation>有序集合也遵循同樣的規則。其中的 2 是數量，不是鍵。</translation>
    </message>
    <message>
        <source>ZUNIONSTORE</source>
        <translation>ZUNIONSTORE</translation>
    </message>
    <message>
        <source>MULTI on one node</source>
        <translation>單一節點上的 MULTI</translation>
    </message>
    <message>
        <source>Both commands will be queued. What does EXEC say?</source>
        <translation>兩個指令都會排入佇列。EXEC 會怎麼回覆？</translation>
    </message>
    <message>
        <source>MULTI across nodes</source>
        <translation>跨節點的 MULTI</translation>
    </message>
    <message>
        <source>A transaction runs on one node. What becomes of the other node’s key?</source>
        <translation>交易只在一個節點上執行。屬於另一個節點的鍵會怎麼樣？</translation>
    </message>
    <message>
        <source>Tag edge cases</source>
        <translation>標籤的特殊情況</translation>
    </message>
    <message>
        <source>Empty, nested, unclosed, several: which part of each key is hashed?</source>
        <translation>空的、巢狀的、缺右括號的、不只一組的：各鍵的哪個部分會用來計算雜湊？</translation>
    </message>
    <message>
        <source>Each command kept to one slot, and went to its owner. Together they were not atomic.</source>
        <translation>每個指令都只涉及一個槽，並送往該槽的擁有者。但它們合起來不具原子性。</translation>
    </message>
    <message>
        <source>Type a command first.</source>
        <translation>請先輸入指令。</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 未在執行。</translation>
    </message>
    <message>
        <source>%1 is running already.</source>
        <translation>%1 已在執行。</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1 未在執行</translation>
    </message>
    <message>
        <source>a server that this lab did not start answers there, so nothing was sent</source>
        <translation>該位址回應的伺服器不是這個實驗室啟動的，因此未送出任何內容</translation>
    </message>
    <message>
        <source>not a node of this lab, so nothing was sent</source>
        <translation>這不是本實驗室的節點，因此未送出任何內容</translation>
    </message>
    <message>
        <source>That is not a node of this lab.</source>
        <translation>那不是這個實驗室的節點。</translation>
    </message>
    <message>
        <source>%1 could not start. %2</source>
        <translation>%1 無法啟動。%2</translation>
    </message>
    <message>
        <source>%1: not written by slotlab. Choose another folder.</source>
        <translation>%1：不是由 slotlab 寫入的。請選擇其他資料夾。</translation>
    </message>
    <message>
        <source>%1: written by a newer slotlab. Upgrade to open it.</source>
        <translation>%1：由較新版的 slotlab 寫入。請升級後再開啟。</translation>
    </message>
    <message>
        <source>%1: cannot hold a temporary folder: %2</source>
        <translation>%1：無法在此建立暫存資料夾：%2</translation>
    </message>
    <message>
        <source>%1: cannot be made into a folder. Check the path and its permissions.</source>
        <translation>%1：無法建立為資料夾。請檢查路徑與權限。</translation>
    </message>
    <message>
        <source>%1: holds files that are not a lab. Choose a new or empty folder.</source>
        <translation>%1：含有不屬於實驗室的檔案。請選擇新的或空的資料夾。</translation>
    </message>
    <message>
        <source>%1: this lab is running already. Close it first.</source>
        <translation>%1：這個實驗室已在執行。請先將它關閉。</translation>
    </message>
    <message>
        <source>%1: cannot be written. Check its permissions and the free space.</source>
        <translation>%1：無法寫入。請檢查權限與可用空間。</translation>
    </message>
    <message>
        <source>the nodes to meet</source>
        <translation>節點互相認識</translation>
    </message>
    <message>
        <source>the replicas to be in sync</source>
        <translation>複本節點完成同步</translation>
    </message>
    <message>
        <source>A new node needs a running node to meet. Revive one first.</source>
        <translation>新節點需要透過執行中的節點加入。請先恢復一個節點。</translation>
    </message>
    <message>
        <source>A lab has at most %1 primaries.</source>
        <translation>實驗室最多只能有 %1 個主節點。</translation>
    </message>
    <message>
        <source>Only a working primary can be given a replica.</source>
        <translation>只能為正常運作的主節點新增複本節點。</translation>
    </message>
    <message>
        <source>%1 has %2 replicas, which is the most that a lab gives a primary.</source>
        <translation>%1 已有 %2 個複本節點，達到實驗室中每個主節點的上限。</translation>
    </message>
    <message>
        <source>Only a primary has slots to drain.</source>
        <translation>只有主節點才有槽可以移走。</translation>
    </message>
    <message>
        <source>Revive %1 first: every node must be told to forget a removed one.</source>
        <translation>請先恢復 %1：移除節點時必須通知每個節點忘記它。</translation>
    </message>
    <message>
        <source>%1 has a half-moved slot. Finish that move first.</source>
        <translation>%1 有搬到一半的槽。請先完成該次搬移。</translation>
    </message>
    <message>
        <source>%1 died. %2</source>
        <translation>%1 異常結束。%2</translation>
    </message>
    <message>
        <source>A lab has 1 to %1 primaries, with 0 to %2 replicas each.</source>
        <translation>實驗室可有 1 到 %1 個主節點，每個主節點可有 0 到 %2 個複本節點。</translation>
    </message>
    <message>
        <source>an answer</source>
        <translation>回應</translation>
    </message>
    <message>
        <source>every node to report ok and every replica to be in sync</source>
        <translation>所有節點回報正常且所有複本節點完成同步</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 被指定了兩次。</translation>
    </message>
    <message>
        <source>A split needs nodes on both sides. Name those of one side only.</source>
        <translation>分隔後兩邊都必須有節點。請只指定其中一邊的節點。</translation>
    </message>
    <message>
        <source>A delay is from 0 to %1 ms.</source>
        <translation>延遲必須介於 0 到 %1 毫秒。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>It was ended by signal %1 (%2).</source>
        <translation>它被訊號 %1（%2）終止。</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>它已結束，狀態碼為 %1。</translation>
    </message>
    <message>
        <source>%1 Its log ends: “%2”</source>
        <translation>%1日誌的結尾是：「%2」</translation>
    </message>
    <message>
        <source>No port from %1 up is free. Choose a lower one with --port.</source>
        <translation>從 %1 起沒有可用的連接埠。請用 --port 指定較小的號碼。</translation>
    </message>
    <message>
        <source>The proxy could not listen on port %1.</source>
        <translation>代理伺服器無法監聽連接埠 %1。</translation>
    </message>
    <message>
        <source>A rehearsal has at most %1.</source>
        <translation>預演最多只能有 %1。</translation>
    </message>
    <message>
        <source>The single instance could not start. %1</source>
        <translation>單一執行個體無法啟動。%1</translation>
    </message>
    <message>
        <source>With %1 frozen, %2 of %3 got the new value. A single instance writes all of them or none.</source>
        <translation>%1 凍結時，%3中有 %2 個得到新值。單一執行個體則是全部寫入，或完全不寫。</translation>
    </message>
    <message>
        <source>This experiment takes one MSET, with a value for each key.</source>
        <translation>這項實驗需要一個 MSET，且每個鍵都要有值。</translation>
    </message>
    <message>
        <source>This experiment needs every slot to have an owner.</source>
        <translation>這項實驗需要每個槽都有擁有者。</translation>
    </message>
    <message>
        <source>A trial starts from a healthy cluster. Revive its nodes and heal the network first.</source>
        <translation>試驗必須從健康的叢集開始。請先恢復節點並修復網路。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>沒有回應</translation>
    </message>
    <message>
        <source>WAIT timed out</source>
        <translation>WAIT 逾時</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 沒有回應</translation>
    </message>
    <message>
        <source>a slot has no owner</source>
        <translation>有槽沒有擁有者</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均勻分布</translation>
    </message>
    <message>
        <source>Zipf tenants</source>
        <translation>Zipf 分布的租戶</translation>
    </message>
    <message>
        <source>One big key</source>
        <translation>單一大型鍵</translation>
    </message>
    <message>
        <source>The key needs a name.</source>
        <translation>鍵必須有名稱。</translation>
    </message>
    <message>
        <source>The pattern needs &lt;n&gt;, or every key would be the same.</source>
        <translation>樣式必須包含 &lt;n&gt;，否則每個鍵都會相同。</translation>
    </message>
    <message>
        <source>The pattern needs a hash tag, such as {shop}.</source>
        <translation>樣式必須包含雜湊標籤，例如 {shop}。</translation>
    </message>
    <message>
        <source>The pattern needs &lt;tenant&gt;, usually inside the hash tag.</source>
        <translation>樣式必須包含 &lt;tenant&gt;，通常放在雜湊標籤內。</translation>
    </message>
    <message>
        <source>That is %1 of data, and a workload may write %2. Lower the count or the size.</source>
        <translation>這樣會有 %1 的資料，而工作負載最多只能寫入 %2。請降低數量或大小。</translation>
    </message>
    <message>
        <source>%1: no such node in this lab.</source>
        <translation>%1：這個實驗室沒有此節點。</translation>
    </message>
    <message>
        <source>%1: neither a lesson’s name nor a file that can be read. slotlab lesson list gives the names.</source>
        <translation>%1：既不是課程名稱，也不是可讀取的檔案。用 slotlab lesson list 可列出名稱。</translation>
    </message>
    <message>
        <source>the lesson needs a title, as in “title: Hash tags”</source>
        <translation>課程必須有標題，例如「title: 雜湊標籤」</translation>
    </message>
    <message>
        <source>%1: line %2: %3.</source>
        <translation>%1：第 %2 行：%3。</translation>
    </message>
    <message>
        <source>this version is from a newer slotlab</source>
        <translation>這個版本來自較新版的 slotlab</translation>
    </message>
    <message>
        <source>text belongs in a step, which begins with # and its title</source>
        <translation>文字必須放在步驟中，步驟以 # 和標題開頭</translation>
    </message>
    <message>
        <source>only one answer may be marked right, with *</source>
        <translation>只能用 * 標記一個正確答案</translation>
    </message>
    <message>
        <source>a lesson may have up to %1 steps</source>
        <translation>課程最多只能有 %1 個步驟</translation>
    </message>
    <message>
        <source>this step’s question needs two or more answers, each after - and the right one after *</source>
        <translation>這個步驟的問題需要至少兩個答案，各以 - 開頭，正確答案則以 * 開頭</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>應為下列之一：%1</translation>
    </message>
    <message>
        <source>a step has only one “%1”</source>
        <translation>每個步驟只能有一個「%1」</translation>
    </message>
    <message>
        <source>“%1” belongs before the first step</source>
        <translation>「%1」必須放在第一個步驟之前</translation>
    </message>
    <message>
        <source>No “%1” has come before this.</source>
        <translation>在這之前沒有出現過「%1」。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>down</source>
        <translation>停止服務</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>有槽停擺</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>回覆</translation>
    </message>
    <message>
        <source>The replies</source>
        <translation>各項回覆</translation>
    </message>
    <message>
        <source>Keys on %1</source>
        <translation>%1 上的鍵數</translation>
    </message>
    <message>
        <source>Keys in the cluster</source>
        <translation>叢集中的鍵數</translation>
    </message>
    <message>
        <source>Keys on %1 in slot %2</source>
        <translation>%1 上槽 %2 的鍵數</translation>
    </message>
    <message>
        <source>Share of the keys on %1</source>
        <translation>%1 上的鍵數占比</translation>
    </message>
    <message>
        <source>Imbalance by keys</source>
        <translation>鍵數的不平衡度</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>%1 的槽</translation>
    </message>
    <message>
        <source>The owner of slot %1</source>
        <translation>槽 %1 的擁有者</translation>
    </message>
    <message>
        <source>Open slots</source>
        <translation>開啟中的槽</translation>
    </message>
    <message>
        <source>Memory of %1</source>
        <translation>%1 的記憶體</translation>
    </message>
    <message>
        <source>The AOF of %1</source>
        <translation>%1 的 AOF</translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation>%1 上的 %2</translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation>叢集</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation>%1 的角色</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>複本節點</translation>
    </message>
    <message>
        <source>What the others think of %1</source>
        <translation>其他節點對 %1 的看法</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>suspected</source>
        <translation>疑似故障</translation>
    </message>
    <message>
        <source>Keys that the client has written</source>
        <translation>用戶端已寫入的鍵數</translation>
    </message>
    <message>
        <source>The client’s errors</source>
        <translation>用戶端遇到的錯誤</translation>
    </message>
    <message>
        <source>Redirects that the client followed</source>
        <translation>用戶端跟隨的重新導向</translation>
    </message>
    <message>
        <source>Acknowledged writes that were lost</source>
        <translation>已確認卻遺失的寫入</translation>
    </message>
    <message>
        <source>CRC-32 of %1</source>
        <translation>%1 的 CRC-32</translation>
    </message>
    <message>
        <source>The server for %1, of %2</source>
        <translation>共 %2 台伺服器時，負責 %1 的伺服器</translation>
    </message>
    <message>
        <source>%1: keys that move</source>
        <translation>%1：需搬移的鍵</translation>
    </message>
    <message>
        <source>%1: the newest keys on one node</source>
        <translation>%1：集中在單一節點的最新鍵</translation>
    </message>
    <message>
        <source>Bytes in a bitmap of %1 slots</source>
        <translation>%1 個槽的位元圖大小（位元組）</translation>
    </message>
    <message>
        <source>Bytes in a ping, with %1 slots</source>
        <translation>%1 個槽時，一則 ping 的大小（位元組）</translation>
    </message>
    <message>
        <source>Heartbeats by the model, with %1 slots</source>
        <translation>%1 個槽時模型估算的心跳流量</translation>
    </message>
    <message>
        <source>Heartbeats counted in this lab</source>
        <translation>這個實驗室實測的心跳流量</translation>
    </message>
    <message>
        <source>expected a measure, then one of %1, and then a value</source>
        <translation>應先寫量測項目，接著是 %1 之一，最後是值</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (wanted: %2)</source>
        <translation>%1（預期：%2）</translation>
    </message>
    <message>
        <source>there are too many words</source>
        <translation>參數太多</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>應為 %1</translation>
    </message>
    <message>
        <source>expected one command, with its quotes closed</source>
        <translation>應為一個指令，且引號必須成對</translation>
    </message>
    <message>
        <source>a lesson may not send %1</source>
        <translation>課程不可送出 %1</translation>
    </message>
    <message>
        <source>a lesson reaches only its own nodes, so write the address as in 127.0.0.1 $B.port</source>
        <translation>課程只能連到自己的節點，因此位址請寫成 127.0.0.1 $B.port 這種形式</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>%1 of all keys</source>
        <translation>總鍵數的 %1</translation>
    </message>
    <message>
        <source>%1 of all data</source>
        <translation>總資料量的 %1</translation>
    </message>
    <message>
        <source>%1 of all traffic</source>
        <translation>總流量的 %1</translation>
    </message>
    <message>
        <source>A slot cannot be split, so no rebalance gets below %1× the mean.</source>
        <translation>槽無法分割，因此再怎麼重新平衡，也無法低於平均值的 %1 倍。</translation>
    </message>
    <message>
        <source>One slot has %1</source>
        <translation>單一槽占了%1</translation>
    </message>
    <message>
        <source>Slot %1 on %2 carries %3.</source>
        <translation>%2 上的槽 %1 承載了 %3。</translation>
    </message>
    <message>
        <source>A deeper survey can name what fills it.</source>
        <translation>更深入的盤點可以找出是什麼占滿了它。</translation>
    </message>
    <message>
        <source>One busy slot has %1</source>
        <translation>單一忙碌的槽占了%1</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>其中存有 %1。</translation>
    </message>
    <message>
        <source>Cache its keys in the clients, read them from replicas, or spread them over more keys.</source>
        <translation>請在用戶端快取它的鍵、改從複本節點讀取，或把資料分散到更多鍵。</translation>
    </message>
    <message>
        <source>One hash tag has %1</source>
        <translation>單一雜湊標籤占了%1</translation>
    </message>
    <message>
        <source>One key has %1</source>
        <translation>單一鍵占了%1</translation>
    </message>
    <message>
        <source>%1 puts %2 in slot %3 on %4.</source>
        <translation>%1 讓 %4 上的槽 %3 承載了 %2。</translation>
    </message>
    <message>
        <source>Break the key into parts.</source>
        <translation>請把這個鍵拆成幾份。</translation>
    </message>
    <message>
        <source>No one tag or key fills it.</source>
        <translation>它不是被單一標籤或鍵占滿的。</translation>
    </message>
    <message>
        <source>Slots are shared unevenly</source>
        <translation>槽的分配不平均</translation>
    </message>
    <message>
        <source>%1 has %2, and %3 has %4. The cluster never moves slots by itself.</source>
        <translation>%1 有 %2，而 %3 有 %4。叢集絕不會自行搬移槽。</translation>
    </message>
    <message>
        <source>%1 has %2× the mean load</source>
        <translation>%1 的負載是平均值的 %2 倍</translation>
    </message>
    <message>
        <source>It holds %1, though the slot counts are even and no one slot is to blame. Moving some of its heavier slots would help; a rebalance by slot count will not.</source>
        <translation>雖然槽數平均，也不是某一個槽造成的，它的負載卻達到 %1。搬走一些負載較重的槽會有幫助；依槽數重新平衡則沒有幫助。</translation>
    </message>
    <message>
        <source>Braces make a tag by accident in %1</source>
        <translation>%1的大括號意外形成了標籤</translation>
    </message>
    <message>
        <source>In %1, what looks like data or a placeholder is the hash tag, so all keys with the same text there share slot %2. Moving slots cannot part them: encode that part of the key.</source>
        <translation>在 %1 中，看似資料或預留位置的部分成了雜湊標籤，因此該處文字相同的鍵全都落在槽 %2。搬移槽無法把它們分開：請將鍵的這個部分編碼。</translation>
    </message>
    <message>
        <source>The braces make no tag in %1</source>
        <translation>%1的大括號沒有形成標籤</translation>
    </message>
    <message>
        <source>The sample misses %1 on %2</source>
        <translation>抽樣漏掉了 %2 上 %1 的資料</translation>
    </message>
    <message>
        <source>expected fields in braces</source>
        <translation>應為以大括號括住的欄位</translation>
    </message>
    <message>
        <source>expected a list in square brackets, of up to %1 items</source>
        <translation>應為以方括號括住的清單，最多 %1 個項目</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>應為以引號括住的文字</translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation>缺少此項</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>應為 true 或 false</translation>
    </message>
    <message>
        <source>expected the first and the last slot</source>
        <translation>應為第一個槽與最後一個槽</translation>
    </message>
    <message>
        <source>no such field here; there are %1</source>
        <translation>這裡沒有此欄位；可用的有 %1</translation>
    </message>
    <message>
        <source>%1: line %2: not JSON of the format “%3”: %4.</source>
        <translation>%1：第 %2 行：不是「%3」格式的 JSON：%4。</translation>
    </message>
    <message>
        <source>%1: its field “format” does not say “%2”.</source>
        <translation>%1：其「format」欄位不是「%2」。</translation>
    </message>
    <message>
        <source>%1: version %2 of this format is from a newer slotlab. Upgrade to open it.</source>
        <translation>%1：此格式的第 %2 版來自較新版的 slotlab。請升級後再開啟。</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>應為 %1 到 %2 之間的數字</translation>
    </message>
    <message>
        <source>“%1” could have three decimals or be in thousands</source>
        <translation>「%1」可能帶三位小數，也可能帶千分位</translation>
    </message>
    <message>
        <source>Flagged fail? by %1</source>
        <translation>被 %1 標記為 fail?</translation>
    </message>
    <message>
        <source>Flagged fail by %1</source>
        <translation>被 %1 標記為 fail</translation>
    </message>
    <message>
        <source>Config epoch %1</source>
        <translation>設定紀元 %1</translation>
    </message>
    <message>
        <source>lab ready</source>
        <translation>實驗室就緒</translation>
    </message>
    <message>
        <source>lab reopened</source>
        <translation>實驗室重新開啟</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 已移除</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 被終止</translation>
    </message>
    <message>
        <source>%1 frozen</source>
        <translation>%1 被凍結</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 異常結束</translation>
    </message>
    <message>
        <source>%1 revived</source>
        <translation>%1 已恢復</translation>
    </message>
    <message>
        <source>%1 isolated</source>
        <translation>%1 被隔離</translation>
    </message>
    <message>
        <source>network healed</source>
        <translation>網路已修復</translation>
    </message>
    <message>
        <source>%1 split off</source>
        <translation>%1 被分隔</translation>
    </message>
    <message>
        <source>%1 ↔ %2 cut</source>
        <translation>%1 ↔ %2 切斷</translation>
    </message>
    <message>
        <source>%1 → %2 cut</source>
        <translation>%1 → %2 切斷</translation>
    </message>
    <message>
        <source>%1 delayed by %2</source>
        <translation>%1 延遲 %2</translation>
    </message>
    <message>
        <source>%1 suspected</source>
        <translation>%1 疑似故障</translation>
    </message>
    <message>
        <source>%1 marked failed</source>
        <translation>%1 被判定故障</translation>
    </message>
    <message>
        <source>%1 replaces %2</source>
        <translation>%1 取代 %2</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translation>%1 跟隨 %2</translation>
    </message>
    <message>
        <source>%1 is back without %2</source>
        <translation>%1 已恢復，少了 %2</translation>
    </message>
    <message>
        <source>moving %1 → %2</source>
        <translation>搬移中 %1 → %2</translation>
    </message>
    <message>
        <source>moved %1 → %2</source>
        <translation>已搬移 %1 → %2</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1’s shard lost %2</source>
        <translation>%1 的分片遺失 %2</translation>
    </message>
    <message>
        <source>recording stopped</source>
        <translation>錄製已停止</translation>
    </message>
    <message>
        <source>Another node owns that slot, and nodes do not forward commands.</source>
        <translation>該槽屬於另一個節點，而節點不會轉送指令。</translation>
    </message>
    <message>
        <source>The slot is moving and this key is not on the source, so ask the target, once.</source>
        <translation>這個槽正在搬移，而此鍵不在來源節點上，所以這一次請改問目標節點。</translation>
    </message>
    <message>
        <source>The slot is moving, and only some of these keys have gone. Try again soon.</source>
        <translation>這個槽正在搬移，這些鍵只搬走了一部分。請稍後再試。</translation>
    </message>
    <message>
        <source>No primary owns this key’s slot.</source>
        <translation>沒有主節點擁有這個鍵的槽。</translation>
    </message>
    <message>
        <source>Some slots have no working primary, or this node cannot reach most primaries, so it refuses every key.</source>
        <translation>部分槽沒有正常運作的主節點，或這個節點連不到多數主節點，因此它拒絕存取任何鍵。</translation>
    </message>
    <message>
        <source>A command was refused while queueing, so none of the transaction ran.</source>
        <translation>有指令在排入佇列時遭拒，因此整筆交易都沒有執行。</translation>
    </message>
    <message>
        <source>The key already holds another type of value. Delete it, or pick another.</source>
        <translation>這個鍵已存有其他型別的值。請將它刪除，或改用別的鍵。</translation>
    </message>
    <message>
        <source>This node has reached its maxmemory, however much room the others have.</source>
        <translation>這個節點已達到 maxmemory，其他節點還有多少空間都無濟於事。</translation>
    </message>
    <message>
        <source>This account’s ACL does not allow it.</source>
        <translation>此帳號的 ACL 不允許這項操作。</translation>
    </message>
    <message>
        <source>A replica takes writes only from its primary.</source>
        <translation>複本節點只接受來自其主節點的寫入。</translation>
    </message>
    <message>
        <source>All the keys of one command or transaction must be in one slot.</source>
        <translation>同一個指令或交易的所有鍵，必須位於同一個槽。</translation>
    </message>
    <message>
        <source>braces do not nest</source>
        <translation>大括號不能巢狀使用</translation>
    </message>
    <message>
        <source>the tag</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>the first tag only</source>
        <translation>只取第一個標籤</translation>
    </message>
    <message>
        <source>no tag</source>
        <translation>沒有標籤</translation>
    </message>
    <message>
        <source>empty braces</source>
        <translation>空的大括號</translation>
    </message>
    <message>
        <source>no closing brace</source>
        <translation>缺少右大括號</translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation>%1 已被終止</translation>
    </message>
    <message>
        <source>%1 is frozen</source>
        <translation>%1 已被凍結</translation>
    </message>
    <message>
        <source>%1 is marked failed</source>
        <translation>%1 已被判定故障</translation>
    </message>
    <message>
        <source>%1 is suspected</source>
        <translation>%1 疑似故障</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 已失聯</translation>
    </message>
    <message>
        <source>It owns no slots, so clients do not miss it.</source>
        <translation>它沒有任何槽，因此不影響用戶端。</translation>
    </message>
    <message>
        <source>No other node suspects it yet. If only this machine cannot reach it, map its address.</source>
        <translation>目前還沒有其他節點懷疑它。如果只有這台機器連不到它，請設定位址對應。</translation>
    </message>
    <message>
        <source>%1 gets none of %2’s writes.</source>
        <translation>%1 收不到 %2 的任何寫入。</translation>
    </message>
    <message>
        <source>%1’s traffic with the other nodes is %2 ms late.</source>
        <translation>%1 與其他節點之間的通訊延遲 %2 毫秒。</translation>
    </message>
    <message>
        <source>Cut off from the majority: %1.</source>
        <translation>與多數節點失聯：%1。</translation>
    </message>
    <message>
        <source>Nodes that cannot hear each other grow suspicious, but only a majority of the primaries can declare a failure.</source>
        <translation>收不到彼此訊息的節點會互相懷疑，但只有過半數的主節點才能判定故障。</translation>
    </message>
    <message>
        <source>The network is cut</source>
        <translation>網路被切斷</translation>
    </message>
    <message>
        <source>The network is slow</source>
        <translation>網路緩慢</translation>
    </message>
    <message>
        <source>No owner for %1</source>
        <translation>%1沒有擁有者</translation>
    </message>
    <message>
        <source>%1 left half-moved</source>
        <translation>%1只搬到一半</translation>
    </message>
    <message>
        <source>The keys of slots %1 may lie on two nodes until the move is finished.</source>
        <translation>搬移完成前，槽 %1 的鍵可能分處兩個節點。</translation>
    </message>
    <message>
        <source>Too few primaries to fail over</source>
        <translation>主節點太少，無法容錯移轉</translation>
    </message>
    <message>
        <source>No address for %1</source>
        <translation>%1沒有位址</translation>
    </message>
    <message>
        <source>The nodes’ views differ</source>
        <translation>各節點的視圖不一致</translation>
    </message>
    <message>
        <source>No replica for %1</source>
        <translation>%1 沒有複本節點</translation>
    </message>
    <message>
        <source>If such a primary fails, nothing takes over its slots. Add a replica on another host.</source>
        <translation>這樣的主節點一旦故障，就沒有節點能接手它的槽。請在另一台主機上新增複本節點。</translation>
    </message>
    <message>
        <source>The whole cluster is on one host</source>
        <translation>整個叢集都在同一台主機上</translation>
    </message>
    <message>
        <source>Its replicas cover a failed process, but not a failed machine.</source>
        <translation>複本節點能因應處理程序故障，卻無法因應整台機器故障。</translation>
    </message>
    <message>
        <source>A replica shares its primary’s host</source>
        <translation>複本節點與其主節點在同一台主機上</translation>
    </message>
    <message>
        <source>Replication is down on %1</source>
        <translation>%1 的複寫已中斷</translation>
    </message>
    <message>
        <source>Until it has synced, such a replica lacks its primary’s latest writes, and may not stand for election. If that lasts, its log says why.</source>
        <translation>完成同步之前，這樣的複本節點缺少主節點最新的寫入，也可能無法參選。如果持續如此，它的日誌會說明原因。</translation>
    </message>
    <message>
        <source>no node fills within ten years</source>
        <translation>十年內沒有節點會滿</translation>
    </message>
    <message>
        <source>%1 is full already</source>
        <translation>%1 已經滿了</translation>
    </message>
    <message>
        <source>%1 fills first, in %2</source>
        <translation>%1 最先用滿，時間在 %2</translation>
    </message>
    <message>
        <source>More nodes will not help</source>
        <translation>增加節點也沒有幫助</translation>
    </message>
    <message>
        <source>No cluster is large enough</source>
        <translation>再大的叢集也不夠</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>到 %2時需要 %1</translation>
    </message>
    <message>
        <source>After the change, %1.</source>
        <translation>變更之後，%1。</translation>
    </message>
    <message>
        <source>Without %1: %2</source>
        <translation>失去 %1 時：%2</translation>
    </message>
    <message>
        <source>The change moves ≈ %1, in ≈ %2</source>
        <translation>這項變更需搬移 ≈ %1，耗時 ≈ %2</translation>
    </message>
    <message>
        <source>Heartbeats cost %1</source>
        <translation>心跳流量為 %1</translation>
    </message>
    <message>
        <source>That is for %1 in all, at %2 bytes a message and a node timeout of %3.</source>
        <translation>這是全部 %1的總和，以每則訊息 %2 個位元組、節點逾時 %3計算。</translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation>依盤點結果</translation>
    </message>
    <message>
        <source>one</source>
        <translation>一個</translation>
    </message>
    <message>
        <source>%1, Zipf</source>
        <translation>%1 個，Zipf</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1 個，均勻</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Key families</source>
        <translation>鍵群組</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>樣式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵數</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型別</translation>
    </message>
    <message>
        <source>Bytes each</source>
        <translation>每鍵位元組</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>請求/秒</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成長</translation>
    </message>
    <message>
        <source>There are no keys. Add a family to describe some.</source>
        <translation>沒有任何鍵。請新增鍵群組來描述。</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>主節點</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Slots after</source>
        <translation>變更後槽數</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不變更</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>變更後</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>The fullest primary, month by month</source>
        <translation>最滿的主節點，逐月變化</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>每節點記憶體</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>預留空間</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>First node full</source>
        <translation>節點最早用滿的時間</translation>
    </message>
    <message>
        <source>not in ten years</source>
        <translation>十年內不會</translation>
    </message>
    <message>
        <source>Data to move</source>
        <translation>需搬移的資料</translation>
    </message>
    <message>
        <source>Survives any node</source>
        <translation>可承受任一節點故障</translation>
    </message>
    <message>
        <source>Survives any host</source>
        <translation>可承受任一主機故障</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>no slots, at config epoch %1</source>
        <translation>零個槽，設定紀元為 %1</translation>
    </message>
    <message>
        <source>slots %1, at config epoch %2</source>
        <translation>槽 %1，設定紀元為 %2</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1（故障）</translation>
    </message>
    <message>
        <source>%1 (suspected)</source>
        <translation>%1（疑似故障）</translation>
    </message>
    <message>
        <source>Are you there? Here is what I know.</source>
        <translation>你在嗎？這是我知道的情況。</translation>
    </message>
    <message>
        <source>I am here, and this is what I know.</source>
        <translation>我在，這是我知道的情況。</translation>
    </message>
    <message>
        <source>Take me into your cluster.</source>
        <translation>讓我加入你的叢集。</translation>
    </message>
    <message>
        <source>A majority says that %1 has failed.</source>
        <translation>多數節點認定 %1 已故障。</translation>
    </message>
    <message>
        <source>Elect me in epoch %1, although my primary is up.</source>
        <translation>雖然我的主節點仍在運作，請在紀元 %1 投我一票。</translation>
    </message>
    <message>
        <source>Elect me in epoch %1.</source>
        <translation>請在紀元 %1 投我一票。</translation>
    </message>
    <message>
        <source>You have my vote in epoch %1.</source>
        <translation>紀元 %1 這一票我投給你。</translation>
    </message>
    <message>
        <source>You are out of date: %1 has %2.</source>
        <translation>你的資訊過時了：%1 擁有%2。</translation>
    </message>
    <message>
        <source>Pause your writes, so that I can take over.</source>
        <translation>請暫停寫入，好讓我接手。</translation>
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
        <translation>請求投票</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>update</source>
        <translation>update</translation>
    </message>
    <message>
        <source>manual failover</source>
        <translation>手動容錯移轉</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>類型 %1</translation>
    </message>
    <message>
        <source>%1 bytes, delayed by %2 ms</source>
        <translation>%1 個位元組，延遲 %2 毫秒</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 個位元組</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>未解碼</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>含義</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>傳送者</translation>
    </message>
    <message>
        <source>%1, a replica of %2</source>
        <translation>%1，%2 的複本節點</translation>
    </message>
    <message>
        <source>%1, a primary</source>
        <translation>%1，主節點</translation>
    </message>
    <message>
        <source>Current epoch</source>
        <translation>目前紀元</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>位移量</translation>
    </message>
    <message>
        <source>Cluster state</source>
        <translation>叢集狀態</translation>
    </message>
    <message>
        <source>Gossip about</source>
        <translation>Gossip 提及</translation>
    </message>
    <message>
        <source>%1, now gone</source>
        <translation>%1（已不存在）</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>先前鍵數</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>之後鍵數</translation>
    </message>
    <message>
        <source>Change in keys</source>
        <translation>鍵數變化</translation>
    </message>
    <message>
        <source>Change in bytes</source>
        <translation>資料量變化</translation>
    </message>
    <message>
        <source>Nothing has changed by more than the error margins.</source>
        <translation>沒有任何變化超出誤差範圍。</translation>
    </message>
    <message>
        <source>A topology has no keys to compare.</source>
        <translation>拓撲沒有可比較的鍵。</translation>
    </message>
    <message>
        <source>shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>樣式</translation>
    </message>
    <message>
        <source>The plan was made for another cluster: none of its nodes is in this one.</source>
        <translation>這份計畫是為另一個叢集建立的：它的節點都不在這個叢集中。</translation>
    </message>
    <message>
        <source>%1 is to take slots, but is no longer a primary of this cluster. Make a new plan.</source>
        <translation>%1 應該接收槽，但它已不是這個叢集的主節點。請重新建立計畫。</translation>
    </message>
    <message>
        <source>The plan is stale: someone else has moved %1 since it was made (%2). Make a new plan.</source>
        <translation>計畫已過時：建立之後有其他人搬移了 %1（%2）。請重新建立計畫。</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>是否回應</translation>
    </message>
    <message>
        <source>Suspected by</source>
        <translation>懷疑它的節點</translation>
    </message>
    <message>
        <source>Marked failed by</source>
        <translation>判定故障的節點</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>最近一分鐘</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不平衡度</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>尚未錄製任何內容。</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>無法取得</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>%1 of %2 primaries are left</source>
        <translation>%2 個主節點剩下 %1 個</translation>
    </message>
    <message>
        <source>Every slot stays covered.</source>
        <translation>所有槽都能持續服務。</translation>
    </message>
    <message>
        <source>new host %1</source>
        <translation>新主機 %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>故障對象</translation>
    </message>
    <message>
        <source>Its nodes</source>
        <translation>其節點</translation>
    </message>
    <message>
        <source>Primaries left</source>
        <translation>剩餘主節點</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>過半數</translation>
    </message>
    <message>
        <source>Failovers</source>
        <translation>容錯移轉</translation>
    </message>
    <message>
        <source>No replica can take over: that takes the votes of more than half of the primaries, and only %1 of %2 can vote for %3.</source>
        <translation>沒有複本節點能接手：這需要超過半數主節點的選票，而 %2 個之中只有 %1 個能投給 %3。</translation>
    </message>
    <message>
        <source>%1 will not stand for election: it has cluster-replica-no-failover set.</source>
        <translation>%1 不會參選：它設定了 cluster-replica-no-failover。</translation>
    </message>
    <message>
        <source>it last heard from %1 %2 s ago, and its settings allow %3 s</source>
        <translation>它上次收到 %1 的訊息是 %2 秒前，而它的設定只容許 %3 秒</translation>
    </message>
    <message>
        <source>it has never been in sync with %1</source>
        <translation>它從未與 %1 完成同步</translation>
    </message>
    <message>
        <source>%1 is too far behind to stand for election: %2. CLUSTER FAILOVER FORCE overrules that.</source>
        <translation>%1 落後太多，無法參選：%2。CLUSTER FAILOVER FORCE 可略過這項限制。</translation>
    </message>
    <message>
        <source>Once most primaries agree that it has failed, they can elect its replica.</source>
        <translation>一旦多數主節點同意它已故障，就能選出它的複本節點接手。</translation>
    </message>
    <message>
        <source>It has no working replica, so nobody can take over its %1.</source>
        <translation>它沒有正常運作的複本節點，因此沒有節點能接手它的 %1。</translation>
    </message>
    <message>
        <source>%1 did not answer, so its load is unknown. Plan when it is back, or by slots.</source>
        <translation>%1 沒有回應，因此無從得知它的負載。請等它恢復後再規劃，或改依槽數規劃。</translation>
    </message>
    <message>
        <source>Slot %1 has %2 of the load.</source>
        <translation>槽 %1 占了 %2 的負載。</translation>
    </message>
    <message>
        <source>One slot keeps the cluster uneven</source>
        <translation>單一槽使叢集無法平衡</translation>
    </message>
    <message>
        <source>A slot cannot be split, so no plan gets below %1× the mean, and more nodes will not help.</source>
        <translation>槽無法分割，因此任何計畫都無法低於平均值的 %1 倍，增加節點也沒有幫助。</translation>
    </message>
    <message>
        <source>The memory limits hold the plan back</source>
        <translation>計畫受限於記憶體上限</translation>
    </message>
    <message>
        <source>It leaves slots where they are, because no target has room for them under its maxmemory. Raise the limits, or add a primary.</source>
        <translation>有些槽只能留在原處，因為沒有目標節點能在 maxmemory 之內容納它們。請調高上限，或新增主節點。</translation>
    </message>
    <message>
        <source>The plan misses its aim</source>
        <translation>計畫未達目標</translation>
    </message>
    <message>
        <source>by keys</source>
        <translation>依鍵數</translation>
    </message>
    <message>
        <source>by bytes</source>
        <translation>依資料量</translation>
    </message>
    <message>
        <source>by traffic</source>
        <translation>依流量</translation>
    </message>
    <message>
        <source>by slots</source>
        <translation>依槽數</translation>
    </message>
    <message>
        <source>A plan may have up to %1.</source>
        <translation>一份計畫最多只能有 %1。</translation>
    </message>
    <message>
        <source>There is no other primary to take the slots. Add one first.</source>
        <translation>沒有其他主節點可以接收這些槽。請先新增一個。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>搬移項目</translation>
    </message>
    <message>
        <source>From</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation>不需要搬移。</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>資料量</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1（新）</translation>
    </message>
    <message>
        <source>%1: not a slotlab recording.</source>
        <translation>%1：不是 slotlab 錄製檔。</translation>
    </message>
    <message>
        <source>%1: a recording of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation>%1：第 %2 版的錄製檔，來自較新版的 slotlab。請升級後再開啟。</translation>
    </message>
    <message>
        <source>%1: exists already. Record to a new file.</source>
        <translation>%1：已經存在。請錄製到新檔案。</translation>
    </message>
    <message>
        <source>%1: nothing more is recorded: %2</source>
        <translation>%1：不再繼續錄製：%2</translation>
    </message>
    <message>
        <source>%1: the recording ends before anything was recorded.</source>
        <translation>%1：錄製檔還沒錄到任何內容就結束了。</translation>
    </message>
    <message>
        <source>%1: damaged at byte %2. Copy the file again.</source>
        <translation>%1：在位元組 %2 處損毀。請重新複製檔案。</translation>
    </message>
    <message>
        <source>they have no owner</source>
        <translation>它們沒有擁有者</translation>
    </message>
    <message>
        <source>some of their keys may be with %1, which does not answer and has not been replaced; revive it, or promote its replica</source>
        <translation>其中部分鍵可能在 %1 上，而它沒有回應，也尚未被取代；請讓它恢復，或將它的複本節點升為主節點</translation>
    </message>
    <message>
        <source>their keys are still moving</source>
        <translation>其中的鍵仍在搬移</translation>
    </message>
    <message>
        <source>Slots %1: finish the move from %2 to %3.</source>
        <translation>槽 %1：完成從 %2 到 %3 的搬移。</translation>
    </message>
    <message>
        <source>Slots %1: move the keys stranded on %2 to their owner %3.</source>
        <translation>槽 %1：把滯留在 %2 的鍵搬到擁有者 %3。</translation>
    </message>
    <message>
        <source>Slots %1: clear the marker on %2. They stay with %3.</source>
        <translation>槽 %1：清除 %2 上的標記。這些槽仍屬於 %3。</translation>
    </message>
    <message>
        <source>Slots %1 are left alone: %2.</source>
        <translation>槽 %1 維持原狀：%2。</translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation>…共 %1</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>…還有 %1 項</translation>
    </message>
    <message>
        <source>Keep as many stars as the present pattern has (%1): each stands for the same part of the key.</source>
        <translation>星號的數量請與目前的樣式相同（%1 個）：新舊樣式的星號一一對應到鍵的同一部分。</translation>
    </message>
    <message>
        <source>the saved view</source>
        <translation>儲存的視圖</translation>
    </message>
    <message>
        <source>expected a date with the year first, such as 2027-12 or 2027-12-31</source>
        <translation>應為年份在前的日期，例如 2027-12 或 2027-12-31</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已損毀</translation>
    </message>
    <message>
        <source>many tags need a star in the braces, as in cart:{tenant*}:*</source>
        <translation>要有多個標籤，大括號內必須有星號，例如 cart:{tenant*}:*</translation>
    </message>
    <message>
        <source>expected the text of CLUSTER NODES</source>
        <translation>應為 CLUSTER NODES 的文字</translation>
    </message>
    <message>
        <source>no such node</source>
        <translation>沒有這個節點</translation>
    </message>
    <message>
        <source>Each family’s growth is that of the %1 days between two surveys.</source>
        <translation>各鍵群組的成長率，取自兩次盤點之間的 %1 天。</translation>
    </message>
    <message>
        <source>The survey has no sizes, so values are taken to have 100 bytes.</source>
        <translation>盤點結果沒有大小資訊，因此假設每個值為 100 個位元組。</translation>
    </message>
    <message>
        <source>Hash modulo N</source>
        <translation>雜湊除以 N 取餘數</translation>
    </message>
    <message>
        <source>Presharding</source>
        <translation>預先分片</translation>
    </message>
    <message>
        <source>Hash ring</source>
        <translation>雜湊環</translation>
    </message>
    <message>
        <source>Sorted keys, cut into equal ranges</source>
        <translation>鍵排序後切成等量的範圍</translation>
    </message>
    <message>
        <source>CRC-32 modulo the number of nodes</source>
        <translation>CRC-32 除以節點數取餘數</translation>
    </message>
    <message>
        <source>64 instances, which move whole</source>
        <translation>64 個執行個體，以執行個體為單位搬移</translation>
    </message>
    <message>
        <source>100 points on a circle for each node</source>
        <translation>每個節點在圓上有 100 個點</translation>
    </message>
    <message>
        <source>CRC-16 of the tag, modulo 16,384</source>
        <translation>標籤的 CRC-16 除以 16,384 取餘數</translation>
    </message>
    <message>
        <source>by the table</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>instance %1</source>
        <translation>執行個體 %1</translation>
    </message>
    <message>
        <source>the next point</source>
        <translation>下一個點</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation>分割方式</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>搬移比例</translation>
    </message>
    <message>
        <source>Newest keys</source>
        <translation>最新的鍵</translation>
    </message>
    <message>
        <source>Its range ends at</source>
        <translation>範圍終點</translation>
    </message>
    <message>
        <source>A topology, with no keys.</source>
        <translation>只有拓撲，沒有鍵。</translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot.</source>
        <translation>每個槽的鍵數都是精確計算的。</translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot. Tags and patterns come from a random sample of %1.</source>
        <translation>每個槽的鍵數都是精確計算的。標籤與樣式來自隨機抽樣的 %1。</translation>
    </message>
    <message>
        <source>Every key was read.</source>
        <translation>已讀取每一個鍵。</translation>
    </message>
    <message>
        <source>%1 were read one by one.</source>
        <translation>已逐一讀取 %1。</translation>
    </message>
    <message>
        <source>Bytes come from it too, and their total is within %1, 19 times in 20, but for any rare huge keys.</source>
        <translation>資料量也來自抽樣；若不計罕見的巨大鍵，在 95% 信賴水準下，總量的誤差在 %1 以內。</translation>
    </message>
    <message>
        <source>Memory is an estimate, worked out from the RDB.</source>
        <translation>記憶體是根據 RDB 推算的估計值。</translation>
    </message>
    <message>
        <source>Key names are masked.</source>
        <translation>鍵名已遮蔽。</translation>
    </message>
    <message>
        <source>%1: cut short at byte %2. Copy the file again.</source>
        <translation>%1：在位元組 %2 處被截斷。請重新複製檔案。</translation>
    </message>
    <message>
        <source>%1: a snapshot of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation>%1：第 %2 版的快照，來自較新版的 slotlab。請升級後再開啟。</translation>
    </message>
    <message>
        <source>Share of keys</source>
        <translation>鍵數占比</translation>
    </message>
    <message>
        <source>Share of bytes</source>
        <translation>資料量占比</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey.</source>
        <translation>這需要抽樣或完整盤點。</translation>
    </message>
    <message>
        <source>A topology has no keys.</source>
        <translation>拓撲不含鍵。</translation>
    </message>
    <message>
        <source>There are no keys.</source>
        <translation>沒有任何鍵。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>No key has a hash tag.</source>
        <translation>沒有任何鍵帶有雜湊標籤。</translation>
    </message>
    <message>
        <source>No hash tag stands out in the sample.</source>
        <translation>樣本中沒有特別突出的雜湊標籤。</translation>
    </message>
    <message>
        <source>Key patterns</source>
        <translation>鍵樣式</translation>
    </message>
    <message>
        <source>Biggest keys seen</source>
        <translation>目前發現最大的鍵</translation>
    </message>
    <message>
        <source>Biggest keys</source>
        <translation>最大的鍵</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>No key’s size is known.</source>
        <translation>所有鍵的大小都未知。</translation>
    </message>
    <message>
        <source>imbalance %1 by keys</source>
        <translation>鍵數不平衡度 %1</translation>
    </message>
    <message>
        <source>%1 by bytes</source>
        <translation>資料量不平衡度 %1</translation>
    </message>
    <message>
        <source>%1G</source>
        <translation>%1G</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小時</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <translation>
            <numerusform>%1 個鍵</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slots</source>
        <translation>
            <numerusform>%1 個槽</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation>
            <numerusform>%1 個節點</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 primaries</source>
        <translation>
            <numerusform>%1 個主節點</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 writes</source>
        <translation>
            <numerusform>%1 筆寫入</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 個</translation>
    </message>
    <message>
        <source>an array has an unknown kind of element</source>
        <translation>陣列含有未知種類的元素</translation>
    </message>
    <message>
        <source>a length is malformed</source>
        <translation>長度的格式有誤</translation>
    </message>
    <message>
        <source>a compressed string does not have the size that it claims</source>
        <translation>壓縮字串的大小與宣告不符</translation>
    </message>
    <message>
        <source>damaged at byte %1: %2. Copy the file again.</source>
        <translation>在位元組 %1 處損毀：%2。請重新複製檔案。</translation>
    </message>
    <message>
        <source>ends inside a value at byte %1. Copy the file again.</source>
        <translation>在位元組 %1 處，值還沒讀完檔案就結束了。請重新複製檔案。</translation>
    </message>
    <message>
        <source>reading was stopped at byte %1.</source>
        <translation>已在位元組 %1 處停止讀取。</translation>
    </message>
    <message>
        <source>a module&apos;s data has an unknown kind of item</source>
        <translation>模組的資料含有未知種類的項目</translation>
    </message>
    <message>
        <source>has an entry of unknown type %1 at byte %2. Copy the file again, or upgrade slotlab if the server is newer.</source>
        <translation>位元組 %2 處有未知型別 %1 的項目。請重新複製檔案；如果伺服器版本較新，請升級 slotlab。</translation>
    </message>
    <message>
        <source>has a wrong checksum, so it is damaged somewhere before byte %1. Copy the file again.</source>
        <translation>總和檢查碼不符，表示位元組 %1 之前的某處已損毀。請重新複製檔案。</translation>
    </message>
    <message>
        <source>its header gives RDB version %1, and %2 is the newest known. Upgrade slotlab, or survey the running cluster.</source>
        <translation>檔頭標示的 RDB 版本為 %1，而已知的最新版本是 %2。請升級 slotlab，或改為盤點執行中的叢集。</translation>
    </message>
    <message>
        <source>there is no RDB version 0</source>
        <translation>RDB 沒有第 0 版</translation>
    </message>
    <message>
        <source>more data follows the end of the snapshot</source>
        <translation>快照結尾之後還有其他資料</translation>
    </message>
    <message>
        <source>an append-only file (AOF) or a part of one, not an RDB snapshot. Make a snapshot with BGSAVE or redis-cli --rdb.</source>
        <translation>這是僅附加檔案（AOF）或其中一部分，不是 RDB 快照。請用 BGSAVE 或 redis-cli --rdb 產生快照。</translation>
    </message>
    <message>
        <source>a stream has a malformed id</source>
        <translation>串流含有格式錯誤的 ID</translation>
    </message>
    <message>
        <source>a list has an unknown kind of node</source>
        <translation>串列含有未知種類的節點</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>擷取時間</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代碼</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>嚴重性</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>診斷結果</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>診斷結果</translation>
    </message>
    <message>
        <source>The %1 fullest of %2 primaries.</source>
        <translation>%2 個主節點中最滿的 %1 個。</translation>
    </message>
    <message>
        <source>Slots by owner</source>
        <translation>各槽的擁有者</translation>
    </message>
    <message>
        <source>Keys by slot</source>
        <translation>各槽的鍵數</translation>
    </message>
    <message>
        <source>Bytes by slot</source>
        <translation>各槽的資料量</translation>
    </message>
    <message>
        <source>Traffic by slot</source>
        <translation>各槽的流量</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前後對照</translation>
    </message>
    <message>
        <source>Where the data is: %1</source>
        <translation>資料在哪裡：%1</translation>
    </message>
    <message>
        <source>Capacity plan: %1</source>
        <translation>容量規劃：%1</translation>
    </message>
    <message>
        <source>%1: give the name the extension .html, .pdf or .csv.</source>
        <translation>%1：副檔名請用 .html、.pdf 或 .csv。</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>儲存報告</translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation>網頁 (*.html)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>What becomes of the commands</source>
        <translation>對指令的影響</translation>
    </message>
    <message>
        <source>With the new names</source>
        <translation>改用新名稱後</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Type the multi-key commands that your application sends.</source>
        <translation>請輸入您的應用程式會送出的多鍵指令。</translation>
    </message>
    <message>
        <source>✗ stops working: CROSSSLOT</source>
        <translation>✗ 不再可用：CROSSSLOT</translation>
    </message>
    <message>
        <source>✗ fails, as it does now</source>
        <translation>✗ 和現在一樣會失敗</translation>
    </message>
    <message>
        <source>✓ still works</source>
        <translation>✓ 仍然可用</translation>
    </message>
    <message>
        <source>✓ starts to work</source>
        <translation>✓ 變為可用</translation>
    </message>
    <message>
        <source>%1: give the name the extension .png or .svg.</source>
        <translation>%1：副檔名請用 .png 或 .svg。</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已終止</translation>
    </message>
    <message>
        <source>died</source>
        <translation>異常結束</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已凍結</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>已隔離</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>失聯</translation>
    </message>
    <message>
        <source>%1 lost: never saved</source>
        <translation>遺失 %1：從未存檔</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2：%1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>沒有回應</translation>
    </message>
    <message>
        <source>No answer for %1</source>
        <translation>已 %1沒有回應</translation>
    </message>
    <message>
        <source>it refuses every key</source>
        <translation>它拒絕存取任何鍵</translation>
    </message>
    <message>
        <source>Back after %1</source>
        <translation>%1後恢復</translation>
    </message>
    <message>
        <source>No slots</source>
        <translation>沒有槽</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>讀取中…</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>無法取得</translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation>%1，占全部的 %2</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>連線中</translation>
    </message>
    <message>
        <source>replica · in sync</source>
        <translation>複本 · 已同步</translation>
    </message>
    <message>
        <source>replica · out of sync</source>
        <translation>複本 · 未同步</translation>
    </message>
    <message>
        <source>Replica of %1</source>
        <translation>%1 的複本節點</translation>
    </message>
    <message>
        <source>Slots %1, at config epoch %2</source>
        <translation>槽 %1，設定紀元為 %2</translation>
    </message>
    <message>
        <source>Keys: %1 · memory: %2 · requests a second: %3</source>
        <translation>鍵數：%1 · 記憶體：%2 · 每秒請求：%3</translation>
    </message>
    <message>
        <source>Those figures are %1 old</source>
        <translation>這些是 %1前的數據</translation>
    </message>
    <message>
        <source>Its view of the cluster differs from the one shown</source>
        <translation>它的叢集視圖與目前顯示的不同</translation>
    </message>
    <message>
        <source>Suspected by %1</source>
        <translation>被 %1 懷疑故障</translation>
    </message>
    <message>
        <source>Marked failed by %1</source>
        <translation>被 %1 判定故障</translation>
    </message>
    <message>
        <source>Slot %1 has no owner</source>
        <translation>槽 %1 沒有擁有者</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>資料量：%1</translation>
    </message>
    <message>
        <source>Traffic: %1</source>
        <translation>流量：%1</translation>
    </message>
    <message>
        <source>Moving to %1, which has %2 of it</source>
        <translation>正搬往 %1，已搬過去：%2</translation>
    </message>
    <message>
        <source>Slot %1 on %2</source>
        <translation>%2 上的槽 %1</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>鍵數</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>資料量</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Slots %1 have been opened since you were asked, so nothing was changed. Try again.</source>
        <translation>在您確認的期間，槽 %1 又被開啟了，因此未做任何變更。請再試一次。</translation>
    </message>
    <message>
        <source>expected text with no control characters</source>
        <translation>應為不含控制字元的文字</translation>
    </message>
    <message>
        <source>%1: the latest keys of %2 could not be saved. Check the free space there.</source>
        <translation>%1：無法儲存 %2 最新的鍵。請檢查剩餘空間。</translation>
    </message>
    <message>
        <source>this is not UTF-8. Save the file in that encoding</source>
        <translation>這不是 UTF-8。請以該編碼儲存檔案</translation>
    </message>
    <message>
        <source>expected a word and a colon, as in “send: GET a”. A step’s text comes before its acts</source>
        <translation>應為一個單字加冒號，例如「send: GET a」。步驟的內文要寫在動作之前</translation>
    </message>
    <message>
        <source>a step may have a question or a task, but not both</source>
        <translation>每個步驟只能有問題或任務其中一種</translation>
    </message>
    <message>
        <source>%1 is not in sync yet, or the primaries do not know it as a replica, so nothing was sent. Try again in a moment.</source>
        <translation>%1 尚未完成同步，或主節點還不知道它是複本節點，因此未送出任何指令。請稍後再試。</translation>
    </message>
    <message>
        <source>Return half-moved slots to their source</source>
        <translation>將搬移到一半的槽退回來源節點</translation>
    </message>
    <message>
        <source>Move even a key so large that its nodes may be failed over</source>
        <translation>即使鍵大到可能引發容錯移轉也照樣搬移</translation>
    </message>
    <message>
        <source>The cluster-node-timeout, if CONFIG GET is not allowed</source>
        <translation>不允許 CONFIG GET 時，提供 cluster-node-timeout 的值</translation>
    </message>
    <message>
        <source>Standard output could not be written: %1.</source>
        <translation>無法寫入標準輸出：%1。</translation>
    </message>
    <message>
        <source>the answer is too slow: %1 in %2</source>
        <translation>回應太慢：%2內只收到 %1</translation>
    </message>
    <message>
        <source>The lock that keeps two runs from changing this cluster at once cannot be taken: %1</source>
        <translation>無法取得用來防止兩次執行同時變更此叢集的鎖：%1</translation>
    </message>
    <message>
        <source>the sizes of the keys</source>
        <translation>測量鍵的大小</translation>
    </message>
    <message>
        <source>%1 already holds %2 of slots %3, which clients cannot see. If they are old, delete them, with ASKING and then DEL. Running this again makes them visible.</source>
        <translation>%1 上已有槽 %3 的 %2，用戶端看不到它們。如果是舊資料，請先送 ASKING，再用 DEL 刪除。再次執行會讓它們變為可見。</translation>
    </message>
    <message>
        <source>%1 no longer marks the open slots as migrating</source>
        <translation>%1 不再將開啟的槽標記為遷出中</translation>
    </message>
    <message>
        <source>%1 has not heard the latest epoch of %2</source>
        <translation>%1 尚未得知 %2 的最新紀元</translation>
    </message>
    <message>
        <source>It has not come back, and no replica has taken over.</source>
        <translation>它沒有恢復，也沒有複本節點接手。</translation>
    </message>
    <message>
        <source>a node to come back, or for its failover</source>
        <translation>節點恢復或完成容錯移轉</translation>
    </message>
    <message>
        <source>Clients can use the slots, but they must stay open until %1 is back as a replica, or is forgotten. If they were closed now, it could take its shard back with old data.</source>
        <translation>用戶端可以使用這些槽，但在 %1 以複本節點身分回來或被所有節點忘記之前，它們必須保持開啟。如果現在關閉，它可能帶著舊資料奪回自己的分片。</translation>
    </message>
    <message>
        <source>The source has given some of them up already, so delete the [SLOT-&lt;-ID] marks from the nodes.conf of %1 before it starts again.</source>
        <translation>來源節點已交出其中一部分，因此在 %1 再次啟動之前，請刪除其 nodes.conf 中的 [SLOT-&lt;-ID] 標記。</translation>
    </message>
    <message>
        <source>Slots %1 are still open: slotlab fix finishes their move, and slotlab fix --roll-back returns them to their source.</source>
        <translation>槽 %1 仍處於開啟狀態：slotlab fix 會完成搬移，slotlab fix --roll-back 會將它們退回來源節點。</translation>
    </message>
    <message>
        <source>Too large to move key by key: %1. MIGRATE could block both nodes for %2, and the cluster replaces a node that is silent for %3.</source>
        <translation>太大，無法逐鍵搬移：%1。MIGRATE 可能讓兩端的節點阻塞 %2，而節點只要 %3沒有回應就會被取代。</translation>
    </message>
    <message>
        <source>You have allowed that, so expect a stall or a failover.</source>
        <translation>您已允許這麼做，因此可能出現停頓或容錯移轉。</translation>
    </message>
    <message>
        <source>Slots %1 stay where they are. To move them, use the atomic migration of Redis 8.4 or Valkey 9, split those keys, or accept the stall with --allow-stall.</source>
        <translation>槽 %1 留在原處。若要搬移，請使用 Redis 8.4 或 Valkey 9 的原子遷移、拆開這些鍵，或用 --allow-stall 接受停頓。</translation>
    </message>
    <message>
        <source>%1 refuses writes, so no keys can move to or from it: %2</source>
        <translation>%1 拒絕寫入，因此鍵既不能搬入也不能搬出：%2</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 at %3: %4. MIGRATE dials the target’s client port, so check that no firewall closes it to the other nodes.</source>
        <translation>%1 無法透過 %3 連上 %2：%4。MIGRATE 連線的是目標節點的用戶端連接埠，請檢查防火牆是否對其他節點關閉了該連接埠。</translation>
    </message>
    <message>
        <source>a replica of %1 to answer</source>
        <translation>複本節點回應（主節點為 %1）</translation>
    </message>
    <message>
        <source>Clients saw two different histories of %1 (%2), and slotlab cannot tell which is right. Writes to these keys may be missing from the cluster.</source>
        <translation>用戶端看到的 %1（%2）有兩套不同的變更歷程，slotlab 無從判斷哪一套正確。對這些鍵的部分寫入可能已經遺失。</translation>
    </message>
    <message>
        <source>The target failed before its replica had %1 (%2). These keys were written again from a backup taken just before they moved, so their last changes may be lost.</source>
        <translation>目標節點在其複本節點收到 %1（%2）之前故障。這些鍵已依搬移前一刻的備份重新寫入，因此最後的變更可能已遺失。</translation>
    </message>
    <message>
        <source>An interrupted MIGRATE may have brought back old copies of %1 (%2). Check that none of these keys was meant to be gone.</source>
        <translation>中斷的 MIGRATE 可能帶回了 %1（%2）的舊副本。請檢查其中是否有本應已刪除的鍵。</translation>
    </message>
    <message>
        <source>A MIGRATE that timed out left late copies of %1 that had been deleted or had expired (%2). The copies are removed, but clients may have read them.</source>
        <translation>有 %1（%2）已刪除或已過期，逾時的 MIGRATE 卻在事後留下它們的副本。這些副本已清除，但用戶端可能讀取過。</translation>
    </message>
    <message>
        <source>The values that were taken out are in %1, as RESTORE commands.</source>
        <translation>被取出的值以 RESTORE 指令的形式存放在 %1。</translation>
    </message>
    <message>
        <source>All of these keys are listed in %1.</source>
        <translation>所有這些鍵都列在 %1。</translation>
    </message>
    <message>
        <source>if they were closed now, %1 could take its shard back with old data when it returns; start it and let it become a replica, or have every node forget it</source>
        <translation>如果現在關閉，%1 回來時可能帶著舊資料奪回自己的分片；請啟動它並讓它成為複本節點，或讓所有節點忘記它</translation>
    </message>
    <message>
        <source>A MIGRATE has timed out on %1, which can leave copies of deleted keys on the target. If slotlab opened these slots, apply its plan again, or give its journal to slotlab fix --journal.</source>
        <translation>%1 上有 MIGRATE 逾時，這可能在目標節點留下已刪除鍵的副本。如果這些槽是 slotlab 開啟的，請再次套用該計畫，或將其作業日誌交給 slotlab fix --journal。</translation>
    </message>
    <message>
        <source>To return them to their source, use slotlab fix --roll-back.</source>
        <translation>若要將它們退回來源節點，請使用 slotlab fix --roll-back。</translation>
    </message>
    <message>
        <source>Slots %1 were moved, but are not with their target now. A node may have failed just then.</source>
        <translation>槽 %1 已搬移，但現在不在目標節點上。可能剛好有節點在那時故障。</translation>
    </message>
    <message>
        <source>The account lacks the right to CONFIG GET on %1, or the command is disabled there. Without cluster-node-timeout, slotlab cannot tell how long a command may block a node. Grant the right, or give the figure with --node-timeout.</source>
        <translation>此帳號在 %1 上沒有 CONFIG GET 的權限，或該指令在那裡已停用。沒有 cluster-node-timeout，slotlab 無從判斷一個指令可以阻塞節點多久。請授予該權限，或用 --node-timeout 提供數值。</translation>
    </message>
    <message>
        <source>Each atomic job forks %1. That pauses it for ≈ %2 ms, and takes more memory as its clients write, up to ≈ %3.</source>
        <translation>每個原子遷移工作都會讓 %1 執行 fork。這會使它暫停 ≈ %2 毫秒，並隨用戶端寫入占用更多記憶體，最多 ≈ %3。</translation>
    </message>
    <message>
        <source>Slots %1 are open for a move outside this plan. Close them first: slotlab fix finishes their move, and slotlab fix --roll-back returns them to their source.</source>
        <translation>槽 %1 正因本計畫以外的搬移而處於開啟狀態。請先關閉它們：slotlab fix 會完成搬移，slotlab fix --roll-back 會將它們退回來源節點。</translation>
    </message>
    <message>
        <source>%1 lacks the function library %2, which is copied there first.</source>
        <translation>%1 缺少函式庫 %2，會先將它複製過去。</translation>
    </message>
    <message>
        <source>A node failed or was replaced while no slot was open (%1).</source>
        <translation>有節點故障或被取代，當時沒有開啟的槽（%1）。</translation>
    </message>
    <message>
        <source>The keys that were drawn from %1 had all expired or moved, so it has no sample.</source>
        <translation>從 %1 抽到的鍵都已過期或已搬走，因此它沒有樣本。</translation>
    </message>
    <message>
        <source>To sample these keys safely, the account needs +scan. RANDOMKEY can hang a node whose keys have expired.</source>
        <translation>若要安全地抽樣這些鍵，帳號需要 +scan 權限。節點上的鍵若已過期，RANDOMKEY 可能讓該節點卡住。</translation>
    </message>
    <message>
        <source>Slots %1: undo the move from %2 to %3, and bring their keys back.</source>
        <translation>槽 %1：復原從 %2 到 %3 的搬移，並將鍵搬回。</translation>
    </message>
    <message>
        <source>%1 has restarted. Any key that had moved to it, and that it had not saved to disk, is lost.</source>
        <translation>%1 已重新啟動。已搬入該節點但尚未存到磁碟的鍵都已遺失。</translation>
    </message>
    <message>
        <source>To go on after an interruption: slotlab apply %1</source>
        <translation>中斷後若要繼續：slotlab apply %1</translation>
    </message>
    <message>
        <source>Apply the plan to %1</source>
        <translation>將計畫套用到 %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Atomic where possible</source>
        <translation>優先使用原子遷移</translation>
    </message>
    <message>
        <source>Key by key</source>
        <translation>逐鍵搬移</translation>
    </message>
    <message>
        <source>Atomic only</source>
        <translation>僅限原子遷移</translation>
    </message>
    <message>
        <source>This closes the open slots, and drops no key.</source>
        <translation>這會關閉開啟中的槽，不會丟棄任何鍵。</translation>
    </message>
    <message>
        <source>There is nothing to close now.</source>
        <translation>目前沒有需要關閉的槽。</translation>
    </message>
    <message>
        <source>Close the open slots of %1</source>
        <translation>關閉 %1 中開啟的槽</translation>
    </message>
    <message>
        <source>Close them</source>
        <translation>關閉這些槽</translation>
    </message>
    <message>
        <source>Half-moved slots</source>
        <translation>搬移到一半的槽</translation>
    </message>
    <message>
        <source>Finish their move</source>
        <translation>完成搬移</translation>
    </message>
    <message>
        <source>Return them to their source</source>
        <translation>退回來源節點</translation>
    </message>
    <message>
        <source>The incident</source>
        <translation>事故</translation>
    </message>
    <message>
        <source>Starter data</source>
        <translation>初始資料</translation>
    </message>
    <message>
        <source>%1 is cut off from %2</source>
        <translation>%1 與 %2 失聯</translation>
    </message>
    <message>
        <source>Both %1 and %2 claim slots %3. When they reach each other again, one of them drops its keys of these slots, with the writes that it took meanwhile. Restore the link between them, and then check these keys.</source>
        <translation>%1 和 %2 都宣稱擁有槽 %3。兩者恢復聯繫後，其中一個會丟棄這些槽的鍵，以及其間接受的寫入。請恢復它們之間的連線，然後檢查這些鍵。</translation>
    </message>
    <message>
        <source>The target failed just after %1 had moved (%2). These keys have the values that they moved with, but a client may have found one missing, and written it anew.</source>
        <translation>目標節點在 %1剛搬移完時發生故障（%2）。這些鍵的值與搬移時相同，但用戶端可能曾發現某個鍵不存在，並重新寫入了它。</translation>
    </message>
    <message>
        <source>MSET: one user’s keys</source>
        <translation>MSET：同一使用者的鍵</translation>
    </message>
    <message>
        <source>These keys belong together. Which part of their names would make a good hash tag?</source>
        <translation>這些鍵屬於同一位使用者。鍵名的哪一部分適合當雜湊標籤？</translation>
    </message>
    <message>
        <source>%1 is a good tag: these keys share a slot, and those of other ids still spread out.</source>
        <translation>%1 是個好標籤：這些鍵共用一個槽，而其他 ID 的鍵仍然分散。</translation>
    </message>
    <message>
        <source>If it restarts before a replica replaces it, it has only the keys that it had saved to disk.</source>
        <translation>如果它在被複本節點取代之前重新啟動，就只剩下已儲存到磁碟的鍵。</translation>
    </message>
    <message>
        <source>Use a tag with many values, such as an id.</source>
        <translation>請改用值的種類夠多的標籤，例如 ID。</translation>
    </message>
    <message>
        <source>outage of %1</source>
        <translation>%1 服務中斷</translation>
    </message>
    <message>
        <source>%1 tells %2 that it suspects %3</source>
        <translation>%1 告訴 %2，它懷疑 %3 已故障</translation>
    </message>
    <message>
        <source>move %1 → %2 stopped</source>
        <translation>搬移 %1 → %2 已停止</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>%1 is cut off from the other primaries, so its slots have an outage.</source>
        <translation>%1 與其他主節點失聯，因此它的槽服務中斷。</translation>
    </message>
    <message>
        <source>%1 does not answer, so its slots have an outage.</source>
        <translation>%1 沒有回應，因此它的槽服務中斷。</translation>
    </message>
    <message>
        <source>%1 serves the slots now. The outage took %2.</source>
        <translation>現在由 %1 負責這些槽。服務中斷了 %2。</translation>
    </message>
    <message>
        <source>The cluster does not serve all of its slots.</source>
        <translation>叢集有部分槽無法提供服務。</translation>
    </message>
    <message>
        <source>Slots are moving from %1 to %2, with their keys.</source>
        <translation>槽正連同其中的鍵從 %1 搬往 %2。</translation>
    </message>
    <message>
        <source>Each primary owns some of the 16,384 slots.</source>
        <translation>每個主節點擁有 16,384 個槽中的一部分。</translation>
    </message>
    <message>
        <source>The keys are spread evenly over the primaries.</source>
        <translation>鍵平均分布在各主節點上。</translation>
    </message>
    <message>
        <source>The data is spread evenly over the primaries.</source>
        <translation>資料平均分布在各主節點上。</translation>
    </message>
    <message>
        <source>The traffic is spread evenly over the primaries.</source>
        <translation>流量平均分布在各主節點上。</translation>
    </message>
    <message>
        <source>%1 holds %2 of all keys.</source>
        <translation>%1 存有全部鍵的 %2。</translation>
    </message>
    <message>
        <source>%1 holds %2 of all data.</source>
        <translation>%1 存有全部資料的 %2。</translation>
    </message>
    <message>
        <source>%1 gets %2 of all traffic.</source>
        <translation>%1 承擔全部流量的 %2。</translation>
    </message>
    <message>
        <source>%1 alone has %2, in one slot.</source>
        <translation>光是 %1 就占 %2，全在一個槽裡。</translation>
    </message>
    <message>
        <source>%1 asks %2 to pause its writes, so that it can take over.</source>
        <translation>%1 請 %2 暫停寫入，以便接手。</translation>
    </message>
    <message>
        <source>%1 is cut off. The other nodes wait for the node timeout.</source>
        <translation>%1 失聯。其他節點會等到節點逾時的時間過去。</translation>
    </message>
    <message>
        <source>%1 has stopped answering. The other nodes wait for the node timeout.</source>
        <translation>%1 不再回應。其他節點會等到節點逾時的時間過去。</translation>
    </message>
    <message>
        <source>No side has a majority of the primaries, so no node can be replaced.</source>
        <translation>任何一邊的主節點都未過半數，因此無法取代任何節點。</translation>
    </message>
    <message>
        <source>Cut off: %1. The other side has the majority, so only it can elect a primary.</source>
        <translation>失聯：%1。另一邊過半數，只有那一邊能選出主節點。</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 沒有回應。</translation>
    </message>
    <message>
        <source>Some links are cut or slow, but the nodes still hear of each other.</source>
        <translation>部分連線已中斷或變慢，但節點之間仍能互通消息。</translation>
    </message>
    <message>
        <source>The nodes ping each other, to notice when one fails.</source>
        <translation>節點互相 ping，以便發現故障。</translation>
    </message>
    <message>
        <source>No primary has failed. When one does, the steps of its failover are drawn here.</source>
        <translation>還沒有主節點故障。一旦故障，這裡會畫出容錯移轉的各個步驟。</translation>
    </message>
    <message>
        <source>The other primaries suspect %1, and tell each other so.</source>
        <translation>其他主節點懷疑 %1 已故障，並互相通報。</translation>
    </message>
    <message>
        <source>A majority suspects %1, so every node is told that it has failed.</source>
        <translation>多數主節點都懷疑 %1，於是所有節點都被告知它已故障。</translation>
    </message>
    <message>
        <source>The replica %1 asks the primaries for their votes.</source>
        <translation>複本節點 %1 請求主節點投票。</translation>
    </message>
    <message>
        <source>The primaries vote for %1, which needs %2 of %3.</source>
        <translation>各主節點投票給 %1，它需要 %3 票中的 %2 票。</translation>
    </message>
    <message>
        <source>%1 has won the election, and replaces %2 as primary.</source>
        <translation>%1 贏得選舉，取代 %2 成為主節點。</translation>
    </message>
    <message>
        <source>%1 replaces %2 as primary.</source>
        <translation>%1 取代 %2 成為主節點。</translation>
    </message>
    <message>
        <source>%1 is back, and was not replaced.</source>
        <translation>%1 已恢復，沒有被取代。</translation>
    </message>
    <message>
        <source>No slots and no moment stand out.</source>
        <translation>沒有特別突出的槽或時段。</translation>
    </message>
    <message>
        <source>No figures by slot were recorded for this time.</source>
        <translation>這段時間沒有記錄各槽的資料。</translation>
    </message>
    <message>
        <source>For a moment, all slots were far busier than usual.</source>
        <translation>有一段時間，所有槽都比平常忙得多。</translation>
    </message>
    <message>
        <source>Slots have moved from %1 to %2.</source>
        <translation>槽已從 %1 搬到 %2。</translation>
    </message>
    <message>
        <source>A few slots of %1 were far busier than the rest.</source>
        <translation>%1 的少數幾個槽比其他槽忙得多。</translation>
    </message>
    <message>
        <source>%1 owns slot %2, so %3 answers MOVED: go to %1 from now on.</source>
        <translation>槽 %2 屬於 %1，所以 %3 回答 MOVED：今後請找 %1。</translation>
    </message>
    <message>
        <source>%1 no longer has %2, so it answers ASK: try %3, this once.</source>
        <translation>%1 已沒有 %2，所以回答 ASK：這一次請找 %3。</translation>
    </message>
    <message>
        <source>%1 has marked slot %2 as MIGRATING, so its keys can leave.</source>
        <translation>%1 已把槽 %2 標記為 MIGRATING，鍵可以搬出了。</translation>
    </message>
    <message>
        <source>%1 has marked slot %2 as IMPORTING, so it will take the keys.</source>
        <translation>%1 已把槽 %2 標記為 IMPORTING，準備接收鍵。</translation>
    </message>
    <message>
        <source>Slot %1 is about to move from %2 to %3.</source>
        <translation>槽 %1 即將從 %2 搬往 %3。</translation>
    </message>
    <message>
        <source>%1 → %2 · %3 of %4</source>
        <translation>%1 → %2 · %3 / %4</translation>
    </message>
    <message>
        <source>%1 → %2 · open: %3</source>
        <translation>%1 → %2 · 搬移中：%3</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>突增</translation>
    </message>
    <message>
        <source>hot spot on %1</source>
        <translation>%1 上的熱點</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>無法編碼動畫。</translation>
    </message>
    <message>
        <source>Outage: %1</source>
        <translation>中斷：%1</translation>
    </message>
    <message>
        <source>memory: %1</source>
        <translation>記憶體：%1</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 個請求/秒</translation>
    </message>
    <message>
        <source>%1 has the votes of a majority of the primaries.</source>
        <translation>%1 獲得了多數主節點的選票。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>the others have not noticed yet</source>
        <translation>其他節點尚未察覺</translation>
    </message>
    <message>
        <source>This source has no such figure by slot.</source>
        <translation>此來源沒有各槽的這項資料。</translation>
    </message>
    <message>
        <source>Without --finding, fix only closes open slots. These findings have remedies of their own:</source>
        <translation>不加 --finding 時，fix 只會關閉開啟中的槽。下列診斷結果各有專屬的修復措施：</translation>
    </message>
    <message>
        <source>Put a node, a host or a subnet in a zone; may be repeated</source>
        <translation>將節點、主機或子網路歸入某個可用區；可重複指定</translation>
    </message>
    <message>
        <source>Spread the nodes over this many zones</source>
        <translation>要將節點分散到幾個可用區</translation>
    </message>
    <message>
        <source>Record to this new file</source>
        <translation>錄製到這個新檔案</translation>
    </message>
    <message>
        <source>Run the remedy of this finding</source>
        <translation>執行此診斷結果的修復措施</translation>
    </message>
    <message>
        <source>Where a moved node is now; may be repeated</source>
        <translation>節點變更後的新位址；可重複指定</translation>
    </message>
    <message>
        <source>Run a remedy that can lose writes or keys</source>
        <translation>執行可能遺失寫入或鍵的修復措施</translation>
    </message>
    <message>
        <source>Form a cluster from empty nodes</source>
        <translation>用空節點建立叢集</translation>
    </message>
    <message>
        <source>Running, empty nodes</source>
        <translation>執行中的空節點</translation>
    </message>
    <message>
        <source>Add, promote, retire or restart nodes</source>
        <translation>新增節點、升為主節點、除役或重新啟動</translation>
    </message>
    <message>
        <source>Any node of the cluster</source>
        <translation>叢集中的任一節點</translation>
    </message>
    <message>
        <source>A short name, an id or HOST:PORT</source>
        <translation>簡稱、ID 或 HOST:PORT</translation>
    </message>
    <message>
        <source>Add a shard, whose primary is the first node, or add replicas</source>
        <translation>新增一個分片（第一個節點為其主節點），或新增複本節點</translation>
    </message>
    <message>
        <source>Make them all replicas of this primary</source>
        <translation>將它們全部設為這個主節點的複本節點</translation>
    </message>
    <message>
        <source>Make a member the replica of a primary</source>
        <translation>將一個成員設為某個主節點的複本節點</translation>
    </message>
    <message>
        <source>Its new primary</source>
        <translation>它的新主節點</translation>
    </message>
    <message>
        <source>Let a replica take over, without losing a write</source>
        <translation>讓複本節點接手，不遺失任何寫入</translation>
    </message>
    <message>
        <source>Remove a replica, or drain a primary and remove its shard</source>
        <translation>移除複本節點，或移走主節點的所有槽並移除其分片</translation>
    </message>
    <message>
        <source>Make a node safe to restart, or say why it is not</source>
        <translation>讓節點可以安全地重新啟動，或說明為何不行</translation>
    </message>
    <message>
        <source>Print a cluster’s events and findings as they happen</source>
        <translation>即時輸出叢集的事件與診斷結果</translation>
    </message>
    <message>
        <source>Keep about this much of the latest recording</source>
        <translation>保留最新錄製內容的大約上限</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>每行輸出一個 JSON 物件</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用區</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>If %1 is lost: %2</source>
        <translation>如果失去 %1：%2</translation>
    </message>
    <message>
        <source>%1: no such incident. slotlab lesson list gives the names.</source>
        <translation>%1：沒有這個事故案例。可用 slotlab lesson list 查看名稱。</translation>
    </message>
    <message>
        <source>An incident needs a new lab, of three primaries with one replica each.</source>
        <translation>重現事故需要新的實驗室，其中有三個主節點，各有一個複本節點。</translation>
    </message>
    <message>
        <source>%1 is now at %2</source>
        <translation>%1 現在的位址是 %2</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>事故</translation>
    </message>
    <message>
        <source>Because of this: %1 [%2]</source>
        <translation>連帶造成：%1 [%2]</translation>
    </message>
    <message>
        <source>Nothing was changed, because this can lose data. To do it anyway, add --accept-loss.</source>
        <translation>這項操作可能遺失資料，因此未做任何變更。若仍要執行，請加上 --accept-loss。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準輸入</translation>
    </message>
    <message>
        <source>This needs a running cluster. Give HOST:PORT or a redis:// URL.</source>
        <translation>這需要執行中的叢集。請提供 HOST:PORT 或 redis:// URL。</translation>
    </message>
    <message>
        <source>Watching %1. Ctrl-C stops.</source>
        <translation>正在監看 %1。按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>Resolved: %1 [%2]</source>
        <translation>已解除：%1 [%2]</translation>
    </message>
    <message>
        <source>There is no display to open the window on (%1). These subcommands need none:
  slotlab lab          runs a lab with no window
  slotlab slot KEY...  shows each key’s hashed part and slot
  slotlab check SOURCE, survey SOURCE, report SOURCE -o FILE
  slotlab forecast SOURCE, plan SOURCE, apply PLAN, fix SOURCE, lesson run NAME
  slotlab watch SOURCE, create HOST:PORT..., node VERB SOURCE NODE</source>
        <translation>沒有可用來開啟視窗的顯示器（%1）。下列子指令不需要顯示器：
  slotlab lab          執行實驗室，不開啟視窗
  slotlab slot KEY...  顯示每個鍵用來計算雜湊的部分與所屬的槽
  slotlab check SOURCE, survey SOURCE, report SOURCE -o FILE
  slotlab forecast SOURCE, plan SOURCE, apply PLAN, fix SOURCE, lesson run NAME
  slotlab watch SOURCE, create HOST:PORT..., node VERB SOURCE NODE</translation>
    </message>
    <message>
        <source>%1: write a zone as WHERE=NAME, where WHERE is a node, a host or a subnet, as in 10.0.1.0/24=east.</source>
        <translation>%1：可用區請寫成 WHERE=NAME，其中 WHERE 是節點、主機或子網路，例如 10.0.1.0/24=east。</translation>
    </message>
    <message>
        <source>%1: no node has this name, id, address or host, so it cannot be put in a zone.</source>
        <translation>%1：沒有節點使用這個名稱、ID、位址或主機，因此無法將它歸入可用區。</translation>
    </message>
    <message>
        <source>not as redis-cli prints it. Was it cut short or wrapped?</source>
        <translation>與 redis-cli 的輸出格式不符。是否被截斷或自動換行了？</translation>
    </message>
    <message>
        <source>%1: this is only a part of the output of redis-cli --cluster check. Give all of it, down to the line on the coverage of the slots.</source>
        <translation>%1：這只是 redis-cli --cluster check 輸出的一部分。請提供完整輸出，直到關於槽涵蓋情況的那一行。</translation>
    </message>
    <message>
        <source>A node is listed twice, or one of several views has no line flagged myself. Give each view whole.</source>
        <translation>有節點被列出兩次，或是某個視圖中沒有帶 myself 旗標的行。請完整提供每個視圖。</translation>
    </message>
    <message>
        <source>Two views are from the same node, %1. Give only the later one.</source>
        <translation>有兩個視圖來自同一個節點 %1。請只提供較新的那個。</translation>
    </message>
    <message>
        <source>One of the views has no node in common with the others. Give the views of one cluster.</source>
        <translation>有一個視圖與其他視圖沒有任何共同節點。請提供同一個叢集的視圖。</translation>
    </message>
    <message>
        <source>%1: the output of redis-cli --cluster check cannot be combined with another topology.</source>
        <translation>%1：redis-cli --cluster check 的輸出不能與其他拓撲合併。</translation>
    </message>
    <message>
        <source>one of this node’s slots is listed twice in one view.</source>
        <translation>這個節點的某個槽在同一個視圖中被列出兩次。</translation>
    </message>
    <message>
        <source>%1: this name has no address here. Nodes meet by IP address, so give that.</source>
        <translation>%1：這個名稱在本機無法解析為位址。節點透過 IP 位址互相認識，請提供 IP 位址。</translation>
    </message>
    <message>
        <source>%1 has the id %2, which is not that of a member, so nothing was sent. It belongs to another cluster, or has lost its nodes.conf.</source>
        <translation>%1 的 ID 是 %2，不是任何成員的 ID，因此未送出任何指令。它屬於另一個叢集，或是遺失了 nodes.conf。</translation>
    </message>
    <message>
        <source>%1 is a loopback address, at which the other nodes cannot reach %2. Give its address on their network.</source>
        <translation>%1 是回送位址，其他節點無法透過它連到 %2。請提供該節點在它們所在網路中的位址。</translation>
    </message>
    <message>
        <source>It has not taken effect within %1. The nodes’ logs may say why.</source>
        <translation>過了 %1仍未生效。節點的日誌可能會說明原因。</translation>
    </message>
    <message>
        <source>The plan and its journal are kept as %1</source>
        <translation>計畫及其作業日誌已儲存為 %1</translation>
    </message>
    <message>
        <source>The cluster has changed since the steps were shown, so nothing was sent. Start again.</source>
        <translation>顯示這些步驟之後叢集已有變動，因此未送出任何指令。請重新開始。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>Step %1 of %2 is not done.</source>
        <translation>第 %1 步（共 %2 步）未完成。</translation>
    </message>
    <message>
        <source>It is safe to run this again: it starts from the cluster as it is then.</source>
        <translation>可以放心再執行一次：它會從叢集屆時的狀態開始。</translation>
    </message>
    <message>
        <source>Introduce %1 to the other nodes.</source>
        <translation>將 %1 介紹給其他節點。</translation>
    </message>
    <message>
        <source>Give slots %1 to %2.</source>
        <translation>將槽 %1 指派給 %2。</translation>
    </message>
    <message>
        <source>A cluster needs three primaries. With --replicas %1, that takes %2.</source>
        <translation>叢集需要三個主節點。指定 --replicas %1 時，共需 %2。</translation>
    </message>
    <message>
        <source>This forms a cluster of %1, in %2 shards.</source>
        <translation>這會建立一個包含 %1的叢集，分為 %2 個分片。</translation>
    </message>
    <message>
        <source>The cluster is ready.</source>
        <translation>叢集已就緒。</translation>
    </message>
    <message>
        <source>Some replicas share a host or a zone with their primary, so one failure can take both.</source>
        <translation>有些複本節點與其主節點位於同一主機或可用區，一次故障就可能讓兩者同時停止運作。</translation>
    </message>
    <message>
        <source>%1 joins as a primary with no slots.</source>
        <translation>%1 會以沒有槽的主節點身分加入。</translation>
    </message>
    <message>
        <source>%1 gets a new replica, and forks to send it a full copy.</source>
        <translation>%1 會得到新的複本節點，並執行 fork 以傳送完整副本給它。</translation>
    </message>
    <message>
        <source>The shard has joined. It has no slots until you plan a rebalance and apply it.</source>
        <translation>分片已加入。在您規劃並套用重新平衡之前，它沒有槽。</translation>
    </message>
    <message>
        <source>The replicas are in sync.</source>
        <translation>複本節點已同步。</translation>
    </message>
    <message>
        <source>A replica that changes its primary drops its keys and takes a full copy, for which that primary forks.</source>
        <translation>更換主節點的複本節點會丟棄自己的鍵並接收完整副本，新的主節點為此要執行 fork。</translation>
    </message>
    <message>
        <source>%2 cannot be forgotten while it has replicas. Attach %1 to a shard first.</source>
        <translation>%2 仍有複本節點，無法忘記它。請先將 %1 加入某個分片。</translation>
    </message>
    <message>
        <source>%1 owns no slots and does not answer.</source>
        <translation>%1 沒有槽，也沒有回應。</translation>
    </message>
    <message>
        <source>Every node has forgotten %1.</source>
        <translation>每個節點都已忘記 %1。</translation>
    </message>
    <message>
        <source>A forgotten node that starts again does not rejoin by itself. Reset it, and add it as a new node.</source>
        <translation>被忘記的節點再次啟動後不會自行重新加入。請將它重設，再當作新節點加入。</translation>
    </message>
    <message>
        <source>Each replica goes to the shard that has the fewest.</source>
        <translation>每個複本節點都會分給複本節點最少的分片。</translation>
    </message>
    <message>
        <source>%1 has %2 that might be on no other node. They are deleted.</source>
        <translation>%1 上有 %2，其他節點上可能沒有。這些鍵會被刪除。</translation>
    </message>
    <message>
        <source>Shards that have more than one replica give one to those that have none.</source>
        <translation>有多個複本節點的分片會讓出一個，給沒有複本節點的分片。</translation>
    </message>
    <message>
        <source>No better placement was found.</source>
        <translation>找不到更好的配置。</translation>
    </message>
    <message>
        <source>The cluster now survives the loss of any one zone.</source>
        <translation>叢集現在可承受任一可用區故障。</translation>
    </message>
    <message>
        <source>Every shard is now on at least two hosts.</source>
        <translation>現在每個分片都分布在至少兩台主機上。</translation>
    </message>
    <message>
        <source>A failover holds its shard’s writes for a moment, and loses none.</source>
        <translation>容錯移轉會短暫暫停該分片的寫入，但不會遺失任何寫入。</translation>
    </message>
    <message>
        <source>While two shards exchange replicas, neither has one that is in sync.</source>
        <translation>兩個分片交換複本節點期間，雙方都沒有已同步的複本節點。</translation>
    </message>
    <message>
        <source>Each library is loaded on the primaries that lack it. None is replaced.</source>
        <translation>每個函式庫都會載入到缺少它的主節點上，不會取代任何現有的函式庫。</translation>
    </message>
    <message>
        <source>Every primary has the same functions.</source>
        <translation>每個主節點都有相同的函式。</translation>
    </message>
    <message>
        <source>Load %1 on %2.</source>
        <translation>在 %2 上載入 %1。</translation>
    </message>
    <message>
        <source>Reconnect any replica that still uses its primary’s old address.</source>
        <translation>讓仍在使用舊位址的複本節點重新指向其主節點。</translation>
    </message>
    <message>
        <source>%1 has %2 and its primary only %3, so the sync would delete the rest. To keep them, stop %4 first, and let the replica take over.</source>
        <translation>%1 有 %2，而其主節點只有 %3，同步會刪除其餘的鍵。若要保留它們，請先停止 %4，讓複本節點接手。</translation>
    </message>
    <message>
        <source>Introduce the nodes at their present addresses.</source>
        <translation>依目前的位址讓各節點互相認識。</translation>
    </message>
    <message>
        <source>Let %1 take over from %2.</source>
        <translation>讓 %1 接替 %2。</translation>
    </message>
    <message>
        <source>Writes to %1 that had not reached %2 are lost. %2 has %3.</source>
        <translation>寫入 %1 但尚未傳到 %2 的資料會遺失。%2 有 %3。</translation>
    </message>
    <message>
        <source>The new addresses of %1 are not known. Give them; on the command line, each after --node.</source>
        <translation>不知道 %1 的新位址。請提供這些位址；在命令列中，每個位址前加上 --node。</translation>
    </message>
    <message>
        <source>The nodes know each other’s addresses again, and the replicas are in sync.</source>
        <translation>各節點已重新得知彼此的位址，複本節點也已同步。</translation>
    </message>
    <message>
        <source>Not found: %1. A primary among them may be replaced by its replica.</source>
        <translation>找不到：%1。其中的主節點可能會被其複本節點取代。</translation>
    </message>
    <message>
        <source>Some replicas connect to an address that their primary no longer has.</source>
        <translation>有些複本節點仍在連往其主節點的舊位址。</translation>
    </message>
    <message>
        <source>The most current replica of each dead primary takes over, without an election.</source>
        <translation>每個當機的主節點，都由資料最新的複本節點直接接手，不經選舉。</translation>
    </message>
    <message>
        <source>The old primaries must be down, and must stay down until this is done: %1. If they are merely unreachable from here, both sides will take writes, and one side’s will be lost.</source>
        <translation>原主節點（%1）必須確實已停止，且在這項操作完成前保持停止。如果只是從這裡連不到，兩邊都會接受寫入，其中一邊的寫入將會遺失。</translation>
    </message>
    <message>
        <source>The replicas have taken over. The old primaries (%1) become replicas when they start again within reach of the others.</source>
        <translation>複本節點已接手。原主節點（%1）再次啟動並能與其他節點通訊時，會成為複本節點。</translation>
    </message>
    <message>
        <source>%1 has no replica that answers.</source>
        <translation>%1 沒有能回應的複本節點。</translation>
    </message>
    <message>
        <source>%1 stands for election, although its settings forbid that.</source>
        <translation>%1 將參選，儘管其設定禁止這麼做。</translation>
    </message>
    <message>
        <source>%1 serves the slots now.</source>
        <translation>這些槽現在由 %1 提供服務。</translation>
    </message>
    <message>
        <source>There is nothing to do: the cluster has no finding %1 now.</source>
        <translation>不需任何操作：叢集目前沒有診斷結果 %1。</translation>
    </message>
    <message>
        <source>%1 is down or suspected. Wait until it is back, or retire it.</source>
        <translation>%1 已停止運作或疑似故障。請等它恢復，或將它除役。</translation>
    </message>
    <message>
        <source>Slots are being moved, or were left half-moved. Finish that first.</source>
        <translation>有槽正在搬移，或只搬移了一半。請先完成搬移。</translation>
    </message>
    <message>
        <source>%1 has no replica in sync, so a restart would take its slots down. Add one, or wait for its sync.</source>
        <translation>%1 沒有已同步的複本節點，重新啟動會讓它的槽無法使用。請新增一個複本節點，或等它完成同步。</translation>
    </message>
    <message>
        <source>The roles have changed meanwhile, and the node is not safe to restart.</source>
        <translation>角色在這段期間已有變動，該節點現在無法安全地重新啟動。</translation>
    </message>
    <message>
        <source>%1 owns no slots, and is safe to restart.</source>
        <translation>%1 沒有槽，可以安全地重新啟動。</translation>
    </message>
    <message>
        <source>%1 hands its slots to %2 first. No write is lost.</source>
        <translation>%1 會先把它的槽交給 %2。不會遺失任何寫入。</translation>
    </message>
    <message>
        <source>Check that %1 is safe to restart.</source>
        <translation>檢查 %1 是否可以安全地重新啟動。</translation>
    </message>
    <message>
        <source>Restart %1 yourself now. slotlab waits until it is back and in sync.</source>
        <translation>現在請自行重新啟動 %1。slotlab 會等它恢復並完成同步。</translation>
    </message>
    <message>
        <source>slotlab makes each node safe to restart, replicas first, and tells you when to restart it. Each primary gets its slots back afterwards.</source>
        <translation>slotlab 會從複本節點開始，逐一讓節點可以安全地重新啟動，並告訴您何時重新啟動。之後每個主節點都會取回自己的槽。</translation>
    </message>
    <message>
        <source>Restarted: %1.</source>
        <translation>已重新啟動：%1。</translation>
    </message>
    <message>
        <source>%1 does not allow INFO, so slotlab cannot see it restart.</source>
        <translation>%1 不允許執行 INFO，因此 slotlab 無法得知它是否已重新啟動。</translation>
    </message>
    <message>
        <source>%1 does not answer, so its replica may have the only copy of its keys.</source>
        <translation>%1 沒有回應，因此它的鍵可能只在其複本節點上還有一份。</translation>
    </message>
    <message>
        <source>%1 is the only replica of %2. If %2 fails meanwhile, nothing takes over its slots.</source>
        <translation>%1 是 %2 唯一的複本節點。如果 %2 在這段期間故障，將沒有節點接手它的槽。</translation>
    </message>
    <message>
        <source>%1 has slots or replicas of its own. Move those away first.</source>
        <translation>%1 有自己的槽或複本節點。請先將它們移走。</translation>
    </message>
    <message>
        <source>%1 is a primary already.</source>
        <translation>%1 已經是主節點。</translation>
    </message>
    <message>
        <source>The primary of %1 is down, so it cannot hand over. The findings say whether an election will come, and offer a remedy if not.</source>
        <translation>%1 的主節點已停止運作，無法交接。診斷結果會說明是否會進行選舉；如果不會，也會提供修復措施。</translation>
    </message>
    <message>
        <source>%1 has no slots to hand over.</source>
        <translation>%1 沒有可交接的槽。</translation>
    </message>
    <message>
        <source>Its primary holds its clients’ writes until the replica has caught up, and then becomes a replica.</source>
        <translation>其主節點會暫停用戶端的寫入，直到複本節點追上進度，然後自己成為複本節點。</translation>
    </message>
    <message>
        <source>No primary answers that could take the slots.</source>
        <translation>能接收這些槽的主節點都沒有回應。</translation>
    </message>
    <message>
        <source>Move the %1 of %2, with their keys, to %3.</source>
        <translation>將 %2 的 %1連同其中的鍵搬移到 %3。</translation>
    </message>
    <message>
        <source>Only a node without slots can be removed, and only while no slot is open.</source>
        <translation>只能移除沒有槽的節點，而且當下不能有開啟中的槽。</translation>
    </message>
    <message>
        <source>Reset %1, which then runs alone and empty.</source>
        <translation>重設 %1，之後它會獨立執行，且沒有資料。</translation>
    </message>
    <message>
        <source>This takes %1 out of the cluster.</source>
        <translation>這會將 %1 移出叢集。</translation>
    </message>
    <message>
        <source>No longer in the cluster, and safe to stop: %1.</source>
        <translation>%1 已離開叢集，可以停止了。</translation>
    </message>
    <message>
        <source>The slots are shared out by count. To share them by load, first apply a plan that drains %1.</source>
        <translation>槽會依數量分配。若要依負載分配，請先套用一個移走 %1 所有槽的計畫。</translation>
    </message>
    <message>
        <source>Fewer than three primaries stay, so the cluster can no longer fail over.</source>
        <translation>剩下的主節點將少於三個，叢集將無法再進行容錯移轉。</translation>
    </message>
    <message>
        <source>%1 cannot be reset, because it does not answer here. The other nodes still reach it.</source>
        <translation>從這裡連線 %1 沒有回應，因此無法重設它，但其他節點仍連得到它。</translation>
    </message>
    <message>
        <source>%1: no such node. Give a short name, an id, or HOST:PORT as the cluster lists it.</source>
        <translation>%1：沒有這個節點。請提供簡稱、ID，或叢集所列出的 HOST:PORT。</translation>
    </message>
    <message>
        <source>Several nodes have the address %1</source>
        <translation>多個節點的位址都是 %1</translation>
    </message>
    <message>
        <source>%1 has min-replicas-to-write %2, and would refuse writes with one replica fewer. Add a replica first.</source>
        <translation>%1 設定了 min-replicas-to-write %2，少一個複本節點就會拒絕寫入。請先新增一個複本節點。</translation>
    </message>
    <message>
        <source>Other primaries take the lost slots, empty, and the dead nodes are forgotten.</source>
        <translation>其他主節點會接收遺失的槽（不含資料），已停止運作的節點會被忘記。</translation>
    </message>
    <message>
        <source>The slots are served again, without their keys. Add a shard and rebalance to even them out.</source>
        <translation>這些槽已恢復服務，但原有的鍵已不在。請新增一個分片並重新平衡，讓槽分布均勻。</translation>
    </message>
    <message>
        <source>A node of the shard (%1) is back, so its keys may still be there.</source>
        <translation>該分片（%1）已有節點恢復，因此鍵可能還在。</translation>
    </message>
    <message>
        <source>Every key of slots %1 is given up. A node of that shard (%2) deletes its keys if it starts again, so copy its files first.</source>
        <translation>槽 %1 中的所有鍵都會被放棄。該分片的節點（%2）如果再次啟動，會刪除自己的鍵，因此請先複製其檔案。</translation>
    </message>
    <message>
        <source>Both %1 and %2 hold keys of slot %3, and only one of them can own it. Choose one by hand, with CLUSTER ADDSLOTS.</source>
        <translation>%1 和 %2 都存有槽 %3 的鍵，但只有一個能擁有該槽。請用 CLUSTER ADDSLOTS 手動選定一個。</translation>
    </message>
    <message>
        <source>Each slot goes to the primary that still has its keys, if any has.</source>
        <translation>每個槽都會分給仍存有其鍵的主節點（如果有的話）。</translation>
    </message>
    <message>
        <source>Every slot has an owner again.</source>
        <translation>每個槽都重新有了擁有者。</translation>
    </message>
    <message>
        <source>Keys of these slots that are on any other node, such as a former owner that is down, are given up.</source>
        <translation>這些槽在其他任何節點（例如已停止運作的原擁有者）上的鍵都會被放棄。</translation>
    </message>
    <message>
        <source>%1 does not see %2 as a working primary.</source>
        <translation>%1 不認為 %2 是正常運作的主節點。</translation>
    </message>
    <message>
        <source>Make %1 a replica of %2.</source>
        <translation>將 %1 設為 %2 的複本節點。</translation>
    </message>
    <message>
        <source>Wait for the sync of %1.</source>
        <translation>等待 %1 完成同步。</translation>
    </message>
    <message>
        <source>Have every node forget %1.</source>
        <translation>讓每個節點忘記 %1。</translation>
    </message>
    <message>
        <source>Wait until every node reports that the cluster is ok.</source>
        <translation>等待所有節點回報叢集正常。</translation>
    </message>
    <message>
        <source>Only a replica can be restarted on another engine.</source>
        <translation>只有複本節點才能改用其他引擎重新啟動。</translation>
    </message>
    <message>
        <source>Kill and restart</source>
        <translation>終止並重新啟動</translation>
    </message>
    <message>
        <source>Restart on lab-node</source>
        <translation>以 lab-node 重新啟動</translation>
    </message>
    <message>
        <source>Restart with an empty disk</source>
        <translation>清空磁碟後重新啟動</translation>
    </message>
    <message>
        <source>Restart all at new addresses</source>
        <translation>全部以新位址重新啟動</translation>
    </message>
    <message>
        <source>Revive all</source>
        <translation>全部恢復</translation>
    </message>
    <message>
        <source>Spread over zones</source>
        <translation>分散到各可用區</translation>
    </message>
    <message>
        <source>Kill its whole zone</source>
        <translation>終止其整個可用區</translation>
    </message>
    <message>
        <source>Cut its zone off</source>
        <translation>隔離其可用區</translation>
    </message>
    <message>
        <source>Make its saves fail</source>
        <translation>讓它存檔失敗</translation>
    </message>
    <message>
        <source>Load a function</source>
        <translation>載入函式</translation>
    </message>
    <message>
        <source>This lab has no zones.</source>
        <translation>這個實驗室沒有可用區。</translation>
    </message>
    <message>
        <source>A lab has up to %1 zones.</source>
        <translation>一個實驗室最多有 %1 個可用區。</translation>
    </message>
    <message>
        <source>needs Redis or Valkey</source>
        <translation>需要 Redis 或 Valkey</translation>
    </message>
    <message>
        <source>needs Redis</source>
        <translation>需要 Redis</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The first finding</source>
        <translation>第一項診斷結果</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>錯誤與警告</translation>
    </message>
    <message>
        <source>Keys on the replicas</source>
        <translation>複本節點上的鍵數</translation>
    </message>
    <message>
        <source>expected the code of a finding, such as majority-lost</source>
        <translation>應為診斷結果的代碼，例如 majority-lost</translation>
    </message>
    <message>
        <source>the password command exited with status %1</source>
        <translation>取得密碼的指令以狀態碼 %1 結束</translation>
    </message>
    <message>
        <source>the password command printed no password</source>
        <translation>取得密碼的指令沒有輸出密碼</translation>
    </message>
    <message>
        <source>They do not agree on who owns slot %1.</source>
        <translation>它們對槽 %1 由誰擁有看法不一。</translation>
    </message>
    <message>
        <source>Members, roles or slots are not the same for %1 as for the rest.</source>
        <translation>%1 看到的成員、角色或槽與其餘節點不同。</translation>
    </message>
    <message>
        <source>That passes within seconds of a change. If it stays, check the links between the nodes’ bus ports.</source>
        <translation>這種情況會在變更後幾秒內消失。如果持續存在，請檢查各節點匯流排連接埠之間的連線。</translation>
    </message>
    <message>
        <source>%1 share it, and only one node can answer there.</source>
        <translation>這是 %1 的位址，但只有一個節點能在該位址回應。</translation>
    </message>
    <message>
        <source>The one that has failed owns no slots, and can be forgotten.</source>
        <translation>發生故障的那個節點沒有槽，可以將它忘記。</translation>
    </message>
    <message>
        <source>Check their cluster-announce-ip and cluster-announce-port. If one has replaced the other, retire the old one.</source>
        <translation>請檢查它們的 cluster-announce-ip 與 cluster-announce-port。如果其中一個已取代另一個，請將舊節點除役。</translation>
    </message>
    <message>
        <source>A loopback address for %1</source>
        <translation>%1 使用回送位址</translation>
    </message>
    <message>
        <source>The other nodes are on the network, so a client that is sent to this address connects to its own machine. Set cluster-announce-ip to the address at which clients reach the node.</source>
        <translation>其他節點都在網路上，因此被導向此位址的用戶端會連到自己所在的機器。請將 cluster-announce-ip 設為用戶端連到該節點所用的位址。</translation>
    </message>
    <message>
        <source>No slots on %1</source>
        <translation>%1 上沒有槽</translation>
    </message>
    <message>
        <source>A primary without slots holds no keys, and the cluster never gives it any by itself. Move slots to it, make it a replica, or retire it.</source>
        <translation>沒有槽的主節點不存放任何鍵，叢集也不會自動指派槽給它。請把槽搬給它、將它設為複本節點，或將它除役。</translation>
    </message>
    <message>
        <source>If such a primary fails, nothing takes over its slots. Other shards can spare %1.</source>
        <translation>這樣的主節點一旦故障，就沒有節點接手它的槽。其他分片可以讓出 %1。</translation>
    </message>
    <message>
        <source>Replica of a replica: %1</source>
        <translation>%1 跟隨的是另一個複本節點</translation>
    </message>
    <message>
        <source>Only a primary’s own replicas can replace it, so such a node protects nothing. Attach it to a primary.</source>
        <translation>只有直屬於主節點的複本節點才能取代它，因此這樣的節點沒有保護作用。請讓它改為跟隨主節點。</translation>
    </message>
    <message>
        <source>No primary for the replica %1</source>
        <translation>複本節點 %1 沒有主節點</translation>
    </message>
    <message>
        <source>It may have the only copy of the slots that have no owner. Save its keys before you attach it elsewhere, which deletes them.</source>
        <translation>那些沒有擁有者的槽，資料可能只剩它這一份。讓它改為跟隨其他節點會刪除這些鍵，請先備份。</translation>
    </message>
    <message>
        <source>Its primary is unknown, or is gone and has no slots, so it protects nothing. Attach it to a shard.</source>
        <translation>它的主節點不明，或已消失且沒有槽，因此它沒有保護作用。請將它加入某個分片。</translation>
    </message>
    <message>
        <source>The sync never finishes on %1</source>
        <translation>%1 始終無法完成同步</translation>
    </message>
    <message>
        <source>The primary %1 has begun %2 full copies, and replication is still down. Usually the writes that arrive during a copy overflow its buffer. If its log says so, and it has the memory, raise client-output-buffer-limit for replicas.</source>
        <translation>%1 已進行 %2 次完整同步，但複寫仍然中斷。通常是同步期間收到的寫入使其緩衝區溢位。如果它的日誌證實了這一點，且記憶體足夠，請調高複本節點類別的 client-output-buffer-limit。</translation>
    </message>
    <message>
        <source>%1 refuses writes for lack of replicas</source>
        <translation>%1 因複本節點不足而拒絕寫入</translation>
    </message>
    <message>
        <source>Clients get NOREPLICAS: min-replicas-to-write is %1, and the number in sync is %2. Bring a replica back. A lower setting also ends it, but a failover can then lose more writes.</source>
        <translation>用戶端收到 NOREPLICAS：min-replicas-to-write 為 %1，而已同步的複本節點數為 %2。請恢復一個複本節點。調低該設定也能排除此錯誤，但容錯移轉時可能遺失更多寫入。</translation>
    </message>
    <message>
        <source>The cluster would not survive the loss of %1</source>
        <translation>叢集無法承受失去 %1</translation>
    </message>
    <message>
        <source>Moving replicas or failing over can prevent that, with no new node.</source>
        <translation>調動複本節點或執行容錯移轉即可避免，不必新增節點。</translation>
    </message>
    <message>
        <source>It owns no slots, but %1 has no replica now.</source>
        <translation>它沒有槽，但 %1 現在沒有複本節點了。</translation>
    </message>
    <message>
        <source>No node answers</source>
        <translation>沒有節點回應</translation>
    </message>
    <message>
        <source>Check this machine’s network and the password first. If the nodes have restarted at new addresses, give those.</source>
        <translation>請先檢查本機的網路與密碼。如果節點重新啟動後換了位址，請提供新位址。</translation>
    </message>
    <message>
        <source>The nodes’ addresses have probably changed</source>
        <translation>節點的位址可能已變更</translation>
    </message>
    <message>
        <source>Since its restart, %1 has found no other node at the address that it remembers. If the others (%2) run at new addresses, give those, and the nodes can be introduced again. If they are only stopped, start them.</source>
        <translation>自重新啟動以來，%1 在它記得的位址上找不到任何其他節點。如果 %2 在新位址上執行，請提供這些位址，即可讓節點重新互相認識。如果它們只是停止了，請啟動它們。</translation>
    </message>
    <message>
        <source>New addresses for %1</source>
        <translation>%1有了新位址</translation>
    </message>
    <message>
        <source>The nodes look for %1 at the old addresses, and cannot learn the new ones by themselves. Their ids and slots are unchanged. Introduce them again, and do not reset or forget any.</source>
        <translation>各節點仍在舊位址尋找 %1，無法自行得知新位址。它們的 ID 與槽都沒有變。請讓它們重新互相認識，不要重設或忘記任何節點。</translation>
    </message>
    <message>
        <source>This is only the view of %1, which suspects every other node. Either it is cut off, or the addresses have changed. Check another node before you change anything.</source>
        <translation>這只是 %1 的視圖，它懷疑其他所有節點都故障了。不是它已失聯，就是位址變了。進行任何變更之前，請先檢查另一個節點。</translation>
    </message>
    <message>
        <source>Only %1 of %2 primaries can vote</source>
        <translation>%2 個主節點中只有 %1 個能投票</translation>
    </message>
    <message>
        <source>Without a majority the cluster serves no key, and no replica can be elected.</source>
        <translation>未過半數時，叢集不為任何鍵提供服務，也沒有複本節點能夠當選。</translation>
    </message>
    <message>
        <source>The cluster is down</source>
        <translation>叢集已停止服務</translation>
    </message>
    <message>
        <source>Clients get CLUSTERDOWN from %1. A node says so while it sees a slot without a working owner, while it cannot reach most primaries, and for a few seconds after it starts.</source>
        <translation>用戶端從 %1 收到 CLUSTERDOWN。節點在下列情況會這樣回覆：發現某個槽沒有正常運作的擁有者、連不上過半數的主節點，以及剛啟動後的幾秒內。</translation>
    </message>
    <message>
        <source>%1 of %2 primaries can vote, which is enough.</source>
        <translation>%2 個主節點中有 %1 個能投票，這已足夠。</translation>
    </message>
    <message>
        <source>Start it again. Forget it only if it is gone for good.</source>
        <translation>請再次啟動它。除非確定它不會再回來，否則不要讓叢集忘記它。</translation>
    </message>
    <message>
        <source>redis-cli could not connect, and left out such a node with its slots. The output of CLUSTER NODES says more: check that, or the running cluster.</source>
        <translation>redis-cli 無法連線，因此略過了這樣的節點及其槽。CLUSTER NODES 的輸出有更多資訊：請檢查該輸出，或檢查執行中的叢集。</translation>
    </message>
    <message>
        <source>Slots %1 may belong to a node that was not reached. Do not assign them yet.</source>
        <translation>槽 %1 可能屬於某個未能連上的節點。請先不要指派它們。</translation>
    </message>
    <message>
        <source>No primary claims slots %1. If their owner can come back, start it. Otherwise assign them to a primary.</source>
        <translation>沒有主節點宣告擁有槽 %1。如果它們的擁有者還能恢復，請啟動它。否則請將它們指派給某個主節點。</translation>
    </message>
    <message>
        <source>Slots are being moved</source>
        <translation>正在搬移槽</translation>
    </message>
    <message>
        <source>Slots %1 are open, and the move is making progress. Leave it to the tool that began it.</source>
        <translation>槽 %1 處於開啟狀態，搬移持續進行中。請交給原本執行搬移的工具來完成。</translation>
    </message>
    <message>
        <source>Show its keys</source>
        <translation>顯示它的鍵</translation>
    </message>
    <message>
        <source>Revive it</source>
        <translation>將它恢復</translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation>試用其他標籤</translation>
    </message>
    <message>
        <source>Run a full survey</source>
        <translation>執行完整盤點</translation>
    </message>
    <message>
        <source>Introduce the nodes</source>
        <translation>讓節點互相認識</translation>
    </message>
    <message>
        <source>Let replicas take over</source>
        <translation>讓複本節點接手</translation>
    </message>
    <message>
        <source>Force the failover</source>
        <translation>強制容錯移轉</translation>
    </message>
    <message>
        <source>Give up the keys</source>
        <translation>放棄這些鍵</translation>
    </message>
    <message>
        <source>Forget it everywhere</source>
        <translation>讓所有節點忘記它</translation>
    </message>
    <message>
        <source>Attach the replicas</source>
        <translation>指派複本節點</translation>
    </message>
    <message>
        <source>Use the spare nodes</source>
        <translation>使用閒置的節點</translation>
    </message>
    <message>
        <source>Spread over the hosts</source>
        <translation>分散到各主機</translation>
    </message>
    <message>
        <source>Spread over the zones</source>
        <translation>分散到各可用區</translation>
    </message>
    <message>
        <source>Reconnect the replicas</source>
        <translation>重新連線複本節點</translation>
    </message>
    <message>
        <source>Copy the functions</source>
        <translation>複製函式</translation>
    </message>
    <message>
        <source>Memory, saving, replication and settings</source>
        <translation>記憶體、存檔、複寫與設定</translation>
    </message>
    <message>
        <source>a saved view does not show them. Check the running cluster.</source>
        <translation>儲存的視圖不含這些資訊。請檢查執行中的叢集。</translation>
    </message>
    <message>
        <source>no answer from %1.</source>
        <translation>%1 沒有回應。</translation>
    </message>
    <message>
        <source>Memory, saving and replication</source>
        <translation>記憶體、存檔與複寫</translation>
    </message>
    <message>
        <source>INFO is not allowed on %1.</source>
        <translation>%1 上不允許執行 INFO。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>CONFIG GET is not allowed on %1.</source>
        <translation>%1 上不允許執行 CONFIG GET。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函式</translation>
    </message>
    <message>
        <source>FUNCTION LIST is not allowed on %1.</source>
        <translation>%1 上不允許執行 FUNCTION LIST。</translation>
    </message>
    <message>
        <source>The loss of a zone</source>
        <translation>可用區故障的影響</translation>
    </message>
    <message>
        <source>no zone is known for %1.</source>
        <translation>%1 所在的可用區不明。</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>未檢查：</translation>
    </message>
    <message>
        <source>Its maxmemory is %1, and its policy, %2, finds no key with an expiry to evict.</source>
        <translation>它的 maxmemory 為 %1，而它的策略 %2 找不到設有過期時間的鍵可供淘汰。</translation>
    </message>
    <message>
        <source>Its maxmemory is %1, and its policy, %2, evicts nothing.</source>
        <translation>它的 maxmemory 為 %1，而它的策略 %2 不淘汰任何鍵。</translation>
    </message>
    <message>
        <source>%1 is out of memory</source>
        <translation>%1 記憶體已用盡</translation>
    </message>
    <message>
        <source>%1 is %2 full</source>
        <translation>%1 的記憶體已用 %2</translation>
    </message>
    <message>
        <source>Clients get OOM for every write that adds data.</source>
        <translation>凡是會增加資料的寫入，用戶端都會收到 OOM。</translation>
    </message>
    <message>
        <source>At the limit it will refuse writes.</source>
        <translation>達到上限後，它將拒絕寫入。</translation>
    </message>
    <message>
        <source>Raise maxmemory if the machine has room, or move slots to a primary that has.</source>
        <translation>如果機器還有可用記憶體，請調高 maxmemory；或將槽搬到有可用記憶體的主節點。</translation>
    </message>
    <message>
        <source>The cluster evicts keys</source>
        <translation>叢集正在淘汰鍵</translation>
    </message>
    <message>
        <source>All primaries are about full. Evicted so far: %1. For a cache that is normal.</source>
        <translation>所有主節點的記憶體都接近用滿，自啟動以來已淘汰 %1。對快取來說這是正常的。</translation>
    </message>
    <message>
        <source>Eviction on %1, while others have room</source>
        <translation>%1 正在淘汰鍵，而其他節點仍有空間</translation>
    </message>
    <message>
        <source>Evicted so far: %1. There is room on %2, but a key can only live on the owner of its slot. Survey the keys for a large tag, compare the limits, or move slots.</source>
        <translation>目前已淘汰：%1。%2 上仍有空間，但鍵只能存放在其所屬槽的擁有者上。請盤點鍵以找出過大的標籤、比較各節點的上限，或搬移槽。</translation>
    </message>
    <message>
        <source>Fragmented memory on %1</source>
        <translation>%1 上有記憶體碎片</translation>
    </message>
    <message>
        <source>Deleted keys have left gaps of %1, which maxmemory does not count. New keys will fill them. To free them now, turn activedefrag on, or restart the nodes in turn.</source>
        <translation>已刪除的鍵留下了共 %1 的空隙，maxmemory 不計入這部分記憶體。新的鍵會填補這些空隙。若要立即釋放，請開啟 activedefrag，或依序重新啟動節點。</translation>
    </message>
    <message>
        <source>A restart would lose the keys written since the last save.</source>
        <translation>重新啟動會遺失上次存檔之後寫入的鍵。</translation>
    </message>
    <message>
        <source>Clients get MISCONF for every write to %1.</source>
        <translation>用戶端每次寫入 %1 都會收到 MISCONF。</translation>
    </message>
    <message>
        <source>Saving to disk fails on %1</source>
        <translation>%1 存檔失敗</translation>
    </message>
    <message>
        <source>A quick restart would empty %1</source>
        <translation>快速重新啟動會清空 %1</translation>
    </message>
    <message>
        <source>Such a primary saves nothing. If it restarts before a replica replaces it, it comes back empty, and its replicas copy that.</source>
        <translation>這樣的主節點完全不存檔。如果它在被複本節點取代之前重新啟動，恢復後就是空的，它的複本節點也會跟著同步成空的。</translation>
    </message>
    <message>
        <source>Other nodes do save. Turn on appendonly here too, with CONFIG SET and in its configuration file.</source>
        <translation>其他節點都有存檔。請在這個節點也開啟 appendonly：除了用 CONFIG SET 設定，也要寫入它的設定檔。</translation>
    </message>
    <message>
        <source>For a cache that may be fine. Fail over before a planned restart.</source>
        <translation>對快取來說這或許可以接受。在計畫性重新啟動之前，請先執行容錯移轉。</translation>
    </message>
    <message>
        <source>%1 restarted without its keys</source>
        <translation>%1 重新啟動後遺失了鍵</translation>
    </message>
    <message>
        <source>It started %1 ago with nothing from disk, and kept its slots. It has %2, far fewer than the other shards, and a replica that reconnects copies that. Only a backup can bring the keys back.</source>
        <translation>它在 %1前啟動，沒有從磁碟載入任何資料，但保留了自己的槽。它現有 %2，遠少於其他分片，重新連線的複本節點也會同步成這樣。只有備份才能找回這些鍵。</translation>
    </message>
    <message>
        <source>The code of %1 is not the same on every primary, so FCALL depends on the key’s slot. Load the right version on each.</source>
        <translation>%1 的程式碼在各主節點上不一致，因此 FCALL 的結果取決於鍵所在的槽。請在每個主節點上載入正確的版本。</translation>
    </message>
    <message>
        <source>%1 is missing on %2, so FCALL fails for the keys there. Functions do not spread between primaries.</source>
        <translation>%2 上缺少 %1，因此對那裡的鍵執行 FCALL 會失敗。函式不會在主節點之間傳播。</translation>
    </message>
    <message>
        <source>The primaries have different functions</source>
        <translation>各主節點的函式不一致</translation>
    </message>
    <message>
        <source>%1 differs between the nodes</source>
        <translation>各節點的 %1 不一致</translation>
    </message>
    <message>
        <source>Its values are %1. The cluster then behaves differently by shard, and after a failover. Give every node the same, with CONFIG SET and in its configuration file.</source>
        <translation>它的值有 %1。叢集的行為會因分片而異，容錯移轉後也會改變。請讓每個節點使用相同的值：除了用 CONFIG SET 設定，也要寫入設定檔。</translation>
    </message>
    <message>
        <source>maxmemory is lower on %1 than on its primary</source>
        <translation>%1 的 maxmemory 低於其主節點</translation>
    </message>
    <message>
        <source>A replica ignores its limit until it takes over, and then evicts keys or refuses writes. Give it the limit of its primary.</source>
        <translation>複本節點在接手之前會忽略自己的上限，接手之後則會淘汰鍵或拒絕寫入。請將它的上限設為與主節點相同。</translation>
    </message>
    <message>
        <source>That is normal during an upgrade. Upgrade replicas before their primaries.</source>
        <translation>升級期間這是正常的。請先升級複本節點，再升級其主節點。</translation>
    </message>
    <message>
        <source>Replication is down on %1. A replica may be unable to load the data of a newer primary, so give it the same version.</source>
        <translation>%1 上的複寫已中斷。複本節點可能無法載入較新版本主節點的資料，因此請讓它使用相同的版本。</translation>
    </message>
    <message>
        <source>The nodes run different versions</source>
        <translation>各節點執行的版本不同</translation>
    </message>
    <message>
        <source>%1 restarted</source>
        <translation>%1 已重新啟動</translation>
    </message>
    <message>
        <source>%1 lost %2 at once</source>
        <translation>%1 一次遺失了 %2</translation>
    </message>
    <message>
        <source>%1 evicts keys</source>
        <translation>%1 正在淘汰鍵</translation>
    </message>
    <message>
        <source>%1 has stopped evicting</source>
        <translation>%1 已停止淘汰鍵</translation>
    </message>
    <message>
        <source>slots start to move %1 → %2</source>
        <translation>開始搬移槽 %1 → %2</translation>
    </message>
    <message>
        <source>moved %2 → %3: %1</source>
        <translation>已搬移 %2 → %3：%1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>無上限</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: there are fewer replicas than shards. Add replicas.</source>
        <translation>無論如何安排這些節點都無法避免：複本節點數少於分片數。請新增複本節點。</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: there are fewer nodes outside %1 than shards. Add nodes elsewhere.</source>
        <translation>無論如何安排這些節點都無法避免：%1 之外的節點數少於分片數。請在別處新增節點。</translation>
    </message>
    <message>
        <source>The cluster carries on: no primary is there.</source>
        <translation>叢集繼續運作：那裡沒有主節點。</translation>
    </message>
    <message>
        <source>The cluster carries on, after replicas in other zones take over.</source>
        <translation>其他可用區的複本節點接手後，叢集繼續運作。</translation>
    </message>
    <message>
        <source>The cluster stops: only %1 of %2 primaries would be left, too few to elect a replica.</source>
        <translation>叢集停止服務：%2 個主節點將只剩 %1 個，不足以選出複本節點來接手。</translation>
    </message>
    <message>
        <source>Every copy of the keys of %1 is lost.</source>
        <translation>%1 的鍵會全部遺失，一份也不剩。</translation>
    </message>
    <message>
        <source>Enter the addresses, and check them. This connection’s user and password are used for them.</source>
        <translation>請輸入位址並檢查。連到這些位址時，會沿用目前連線的使用者名稱與密碼。</translation>
    </message>
    <message>
        <source>Run these steps</source>
        <translation>執行這些步驟</translation>
    </message>
    <message>
        <source>Check that the nodes reach each other’s bus ports.</source>
        <translation>請檢查各節點能否連到彼此的匯流排連接埠。</translation>
    </message>
    <message>
        <source>Check the replica’s masterauth, and that it reaches its primary’s client port.</source>
        <translation>請檢查複本節點的 masterauth，以及它能否連到主節點的用戶端連接埠。</translation>
    </message>
    <message>
        <source>It holds %1, though the slot counts are even. A survey of the running cluster tells whether one tag or key is to blame.</source>
        <translation>雖然槽數平均，它的負載卻達到 %1。盤點執行中的叢集可以查明是否由某個標籤或鍵造成。</translation>
    </message>
    <message>
        <source>%1 has the only copy of the keys, and takes over.</source>
        <translation>這些鍵只剩 %1 上的一份，因此由它接手。</translation>
    </message>
    <message>
        <source>%1 has synced meanwhile. Only a backup can bring the keys back.</source>
        <translation>%1 在此期間已完成同步。只有備份才能找回這些鍵。</translation>
    </message>
    <message>
        <source>Several nodes are down. Name the one that is gone for good to “slotlab node retire”.</source>
        <translation>有多個節點已停止運作。請用「slotlab node retire」指明不會再回來的那一個。</translation>
    </message>
    <message>
        <source>As a primary, %1 would evict keys or refuse writes: the shard does not fit its maxmemory. Raise that first.</source>
        <translation>%1 成為主節點後會淘汰鍵或拒絕寫入：該分片超出了它的 maxmemory。請先調高該值。</translation>
    </message>
    <message>
        <source>Every replica of such a primary has cluster-replica-no-failover set, so no election follows its failure. Turn that off on one of them.</source>
        <translation>這類主節點的每個複本節點都開啟了 cluster-replica-no-failover，因此它故障後不會有選舉。請在其中一個複本節點上關閉該設定。</translation>
    </message>
    <message>
        <source>It is running, and the error says why it refuses. Do not restart or replace it for that.</source>
        <translation>它仍在執行，錯誤訊息說明了拒絕的原因。不要因此重新啟動或更換它。</translation>
    </message>
    <message>
        <source>Look at their former addresses first: a node that has lost its nodes.conf runs under a new id, and may still have the keys.</source>
        <translation>請先查看它們原來的位址：遺失 nodes.conf 的節點會以新的 ID 執行，鍵可能仍在它上面。</translation>
    </message>
    <message>
        <source>No working copy of %1</source>
        <translation>%1沒有可用的副本</translation>
    </message>
    <message>
        <source>Assign the slots</source>
        <translation>指派這些槽</translation>
    </message>
    <message>
        <source>What to rank by</source>
        <translation>排序依據</translation>
    </message>
    <message>
        <source>The source may also be a server that is not in a cluster, or saved output of MONITOR.</source>
        <translation>來源也可以是不在叢集中的伺服器，或儲存下來的 MONITOR 輸出。</translation>
    </message>
    <message>
        <source>Try new key names, and move the keys to them</source>
        <translation>試用新的鍵名，並將鍵改為新名稱</translation>
    </message>
    <message>
        <source>The current names, with * for what varies; may be repeated</source>
        <translation>目前的名稱，會變動的部分以 * 表示；可重複指定</translation>
    </message>
    <message>
        <source>The new names, with the same stars</source>
        <translation>新名稱，星號須與原名稱一一對應</translation>
    </message>
    <message>
        <source>Write the keys under their new names</source>
        <translation>以新名稱寫入這些鍵</translation>
    </message>
    <message>
        <source>Also delete each unchanged copy whose old key is gone</source>
        <translation>舊鍵已不存在時，一併刪除其未曾變動的副本</translation>
    </message>
    <message>
        <source>Delete each old key that is unchanged since it was copied</source>
        <translation>刪除複製後未曾變動的舊鍵</translation>
    </message>
    <message>
        <source>Read every key of this node, and sample the others; may be repeated</source>
        <translation>讀取此節點的全部鍵，其他節點仍抽樣；可重複指定</translation>
    </message>
    <message>
        <source>How long to listen</source>
        <translation>監聽的時間長度</translation>
    </message>
    <message>
        <source>Allow short bursts of MONITOR, which slow a node a little</source>
        <translation>允許短時間執行 MONITOR，這會使節點稍微變慢</translation>
    </message>
    <message>
        <source>Allow a HOTKEYS session, on Redis 8.6 or later</source>
        <translation>允許 HOTKEYS 工作階段，需要 Redis 8.6 或更新版本</translation>
    </message>
    <message>
        <source>Only MONITOR counts requests by slot. To allow it for this run, add --monitor.</source>
        <translation>只有 MONITOR 能依槽統計請求。若要在本次執行中允許它，請加上 --monitor。</translation>
    </message>
    <message>
        <source>Give one --to for each --from.</source>
        <translation>每個 --from 都要搭配一個 --to。</translation>
    </message>
    <message>
        <source>The new pattern is the same as the old one.</source>
        <translation>新的樣式與目前的樣式相同。</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey, with key names that are not masked.</source>
        <translation>這需要抽樣或完整盤點，且鍵名未經遮蔽。</translation>
    </message>
    <message>
        <source>Nothing was changed. To write the keys under their new names, add --copy.</source>
        <translation>未做任何變更。若要以新名稱寫入這些鍵，請加上 --copy。</translation>
    </message>
    <message>
        <source>Reading: %1%</source>
        <translation>正在讀取：%1%</translation>
    </message>
    <message>
        <source>Listening: %1%</source>
        <translation>正在監聽：%1%</translation>
    </message>
    <message>
        <source>%1: not the output of MONITOR. Save that with: redis-cli monitor &gt; FILE</source>
        <translation>%1：不是 MONITOR 的輸出。儲存方式：redis-cli monitor &gt; FILE</translation>
    </message>
    <message>
        <source>%1: this is the output of MONITOR. Give it to slotlab traffic.</source>
        <translation>%1：這是 MONITOR 的輸出。請把它交給 slotlab traffic。</translation>
    </message>
    <message>
        <source>Keys that would get new names: ≈ %1.</source>
        <translation>將改名的鍵：≈ %1。</translation>
    </message>
    <message>
        <source>Its keys: %1</source>
        <translation>它的鍵：%1</translation>
    </message>
    <message>
        <source>No node, key or command stands out.</source>
        <translation>沒有特別突出的節點、鍵或指令。</translation>
    </message>
    <message>
        <source>the size is missing. Write n/a for one that is unknown.</source>
        <translation>缺少大小。大小不明時請填寫 n/a。</translation>
    </message>
    <message>
        <source>not an RDB file: it starts with &quot;%1&quot;. Make one with BGSAVE or redis-cli --rdb.</source>
        <translation>不是 RDB 檔案：它的開頭是「%1」。請用 BGSAVE 或 redis-cli --rdb 產生一份。</translation>
    </message>
    <message>
        <source>%1: there is no client’s request in it. Save some with: redis-cli monitor &gt; FILE</source>
        <translation>%1：其中沒有用戶端請求。儲存方式：redis-cli monitor &gt; FILE</translation>
    </message>
    <message>
        <source>%1 has cluster support disabled, and this needs a cluster. To see how its keys would spread over one, survey it.</source>
        <translation>%1 未啟用叢集支援，而此操作需要叢集。若想知道它的鍵在叢集中會如何分布，請盤點它。</translation>
    </message>
    <message>
        <source>The journal %1 cannot be written: %2</source>
        <translation>無法寫入作業日誌 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not the journal of a retag, or is from a newer slotlab.</source>
        <translation>%1 不是 retag 的作業日誌，或是來自較新版的 slotlab。</translation>
    </message>
    <message>
        <source>slotlab has begun to delete the old keys, so a missing old key no longer means that its copy should go. Copy without the deletions.</source>
        <translation>slotlab 已開始刪除舊鍵，因此舊鍵不存在，已不代表它的副本也該刪除。請只複製，不要同步刪除。</translation>
    </message>
    <message>
        <source>Copying key %1 of %2</source>
        <translation>正在複製第 %1 個鍵，共 %2 個</translation>
    </message>
    <message>
        <source>Deleting key %1 of %2</source>
        <translation>正在刪除第 %1 個鍵，共 %2 個</translation>
    </message>
    <message>
        <source>A replica of %1 has not caught up, so a failover could lose copies.</source>
        <translation>%1 有複本節點尚未追上進度，若發生容錯移轉，已複製的鍵可能遺失。</translation>
    </message>
    <message>
        <source>%1 would become %2, which the rules would rename again.</source>
        <translation>%1 會變成 %2，而這個名稱又會被規則再改名一次。</translation>
    </message>
    <message>
        <source>%1 has no room for all of its copies until old keys have been deleted there. Those that do not fit are skipped, and a later run copies them.</source>
        <translation>在刪除 %1 上的舊鍵之前，它放不下所有副本。放不下的會先略過，下次執行時再複製。</translation>
    </message>
    <message>
        <source>No key has an old name, so there is nothing to do.</source>
        <translation>沒有任何鍵使用舊名稱，不需要處理。</translation>
    </message>
    <message>
        <source>This copies %1 (%2) to new names, with their expiries. It overwrites no client’s value.</source>
        <translation>這會將 %1（%2）連同過期時間複製到新名稱。不會覆寫任何用戶端寫入的值。</translation>
    </message>
    <message>
        <source>This deletes up to %1 (%2): each one that has a copy, and has not changed since.</source>
        <translation>這最多會刪除 %1（%2）：只刪除已有副本，且複製後未曾變動的鍵。</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Slots %1 are half moved. Close them first, with slotlab fix.</source>
        <translation>槽 %1 只搬到一半。請先用 slotlab fix 關閉它們。</translation>
    </message>
    <message>
        <source>%1 may block a node for long enough to have it failed over. You have allowed that.</source>
        <translation>%1 可能長時間阻塞節點，以致發生容錯移轉。您已允許這麼做。</translation>
    </message>
    <message>
        <source>%1 could block a node for long enough to have it failed over, and will be skipped. To accept that, add --allow-stall.</source>
        <translation>%1 可能長時間阻塞節點，以致發生容錯移轉，因此將被略過。若要接受這一點，請加上 --allow-stall。</translation>
    </message>
    <message>
        <source>Each unchanged copy whose old key is gone will be deleted. Do this only before the application switches to the new names.</source>
        <translation>舊鍵已不存在、本身又未曾變動的副本都會被刪除。請只在應用程式改用新名稱之前這麼做。</translation>
    </message>
    <message>
        <source>The application must already use the new names. One that still reads the old names will find them gone.</source>
        <translation>應用程式必須已經在使用新名稱。仍讀取舊名稱的應用程式將找不到這些鍵。</translation>
    </message>
    <message>
        <source>No key is lost. Run the same step again to go on.</source>
        <translation>沒有遺失任何鍵。再次執行同一步驟即可繼續。</translation>
    </message>
    <message>
        <source>Do not switch to the new names alone yet. Either raise maxmemory and copy again, or have the application write the new names and fall back to the old ones when it reads. Then delete the old keys to make room, and copy the rest.</source>
        <translation>先不要完全改用新名稱。可以調高 maxmemory 後再複製一次，或讓應用程式寫入新名稱、讀不到時再改讀舊名稱。然後刪除舊鍵騰出空間，再複製其餘的鍵。</translation>
    </message>
    <message>
        <source>No old key is left. The application must use the new names.</source>
        <translation>舊鍵已全部刪除。應用程式必須使用新名稱。</translation>
    </message>
    <message>
        <source>The skipped keys are still there under their old names.</source>
        <translation>被略過的鍵仍以舊名稱保留。</translation>
    </message>
    <message>
        <source>If the application wrote nothing meanwhile, the copies are complete. Start it with the new names now. Only then delete the old keys.</source>
        <translation>如果應用程式在此期間沒有寫入，複製就已完整。現在請用新名稱啟動應用程式，之後才能刪除舊鍵。</translation>
    </message>
    <message>
        <source>The new name already holds a different value.</source>
        <translation>新名稱下已有不同的值。</translation>
    </message>
    <message>
        <source>The node of the new name has no room under its maxmemory.</source>
        <translation>新名稱所在的節點已達 maxmemory，沒有空間。</translation>
    </message>
    <message>
        <source>Reading so large a key could block its node until it is failed over.</source>
        <translation>讀取這麼大的鍵可能阻塞節點，甚至引發容錯移轉。</translation>
    </message>
    <message>
        <source>The key changed while it was copied, so the copy could not be verified.</source>
        <translation>鍵在複製期間有變動，因此無法驗證複製結果。</translation>
    </message>
    <message>
        <source>There is no copy under the new name.</source>
        <translation>新名稱下沒有副本。</translation>
    </message>
    <message>
        <source>The old key has changed since it was copied, so a client may still be using it.</source>
        <translation>舊鍵在複製後又有變動，可能仍有用戶端在使用它。</translation>
    </message>
    <message>
        <source>Keys copied and verified: %1. Keys whose copies were up to date: %2.</source>
        <translation>已複製並驗證的鍵：%1。副本已是最新的鍵：%2。</translation>
    </message>
    <message>
        <source>Old keys deleted: %1.</source>
        <translation>已刪除的舊鍵：%1。</translation>
    </message>
    <message>
        <source>Skipped: %1, such as %2. %3</source>
        <translation>已略過：%1，例如 %2。%3</translation>
    </message>
    <message>
        <source>Old keys that were deleted or evicted after they were copied: %1. Their copies are still there.</source>
        <translation>複製後被刪除或淘汰的舊鍵：%1。它們的副本仍然存在。</translation>
    </message>
    <message>
        <source>The survey of a standalone server needs the right to SCAN.</source>
        <translation>盤點單機伺服器需要 SCAN 權限。</translation>
    </message>
    <message>
        <source>%1 tells nothing about its requests. The account needs +info, or +monitor. %2</source>
        <translation>%1 沒有提供任何請求資訊。該帳號需要 +info 或 +monitor。%2</translation>
    </message>
    <message>
        <source>One hot key</source>
        <translation>單一熱點鍵</translation>
    </message>
    <message>
        <source>Warnings on the traffic</source>
        <translation>流量警告</translation>
    </message>
    <message>
        <source>holds several files, such as %1 and %2. Unpack it, and name one of them.</source>
        <translation>包含多個檔案，例如 %1 和 %2。請先解壓縮，再指定其中一個。</translation>
    </message>
    <message>
        <source>The total of keys is exact. Slots, tags and patterns come from a random sample of %1.</source>
        <translation>鍵的總數是精確的。槽、標籤和樣式來自隨機抽樣的 %1。</translation>
    </message>
    <message>
        <source>Every key of %1 was read.</source>
        <translation>已讀取 %1 的全部鍵。</translation>
    </message>
    <message>
        <source>This server is not in a cluster. Its keys are shown as they would lie on %1 with even ranges.</source>
        <translation>這台伺服器不屬於叢集。這裡假設有 %1均分槽範圍，顯示它的鍵會如何分布。</translation>
    </message>
    <message>
        <source>The sample misses about %1 on %2, which may be a few huge keys.</source>
        <translation>抽樣漏掉了 %2 上約 %1 的資料，可能是少數幾個巨大的鍵。</translation>
    </message>
    <message>
        <source>Only database 0 is surveyed. To find the others, the account needs +info and +select.</source>
        <translation>只盤點了資料庫 0。若要找到其他資料庫，帳號需要 +info 和 +select 權限。</translation>
    </message>
    <message>
        <source>The bytes leave out %1 of unknown size.</source>
        <translation>資料量未計入大小不明的 %1。</translation>
    </message>
    <message>
        <source>cannot be unpacked: its checksum is wrong. Copy the file again.</source>
        <translation>無法解壓縮：總和檢查碼不正確。請重新複製檔案。</translation>
    </message>
    <message>
        <source>unpacks to more than %1 times its size. If you trust it, unpack it yourself.</source>
        <translation>解壓縮後超過原大小的 %1 倍。如果您信任這個檔案，請自行解壓縮。</translation>
    </message>
    <message>
        <source>holds more than the %1 files that an archive may have.</source>
        <translation>所含檔案超過壓縮檔的上限 %1 個。</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1. Copy the file again, or unpack it yourself.</source>
        <translation>無法解壓縮：%1。請重新複製檔案，或自行解壓縮。</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>檔案已損毀</translation>
    </message>
    <message>
        <source>It has %1 of all keys.</source>
        <translation>它占全部鍵的 %1。</translation>
    </message>
    <message>
        <source>It has %1 of all data.</source>
        <translation>它占全部資料的 %1。</translation>
    </message>
    <message>
        <source>The node holds %1 of data, and the sample accounts for %2.</source>
        <translation>該節點有 %1 的資料，但從樣本只推估得出 %2。</translation>
    </message>
    <message>
        <source>A few huge keys can do that, and a full survey will find them.</source>
        <translation>幾個巨大的鍵就會造成這種情況，完整盤點可以找到它們。</translation>
    </message>
    <message>
        <source>A few huge keys can do that. To find them, scan this node alone, as --scan %1 does.</source>
        <translation>幾個巨大的鍵就會造成這種情況。若要找到它們，請單獨掃描此節點，例如使用 --scan %1。</translation>
    </message>
    <message>
        <source>%1 has %2 with no expiry.</source>
        <translation>%1 中有 %2 永不過期。</translation>
    </message>
    <message>
        <source>That is %1 more than in the earlier survey.</source>
        <translation>這比上一次盤點多了 %1。</translation>
    </message>
    <message>
        <source>Its other keys do expire, so look for a write that sets no expiry, or a plain SET that removes it.</source>
        <translation>其餘的鍵都會過期，因此請尋找沒有設定過期時間的寫入，或清除了過期時間的一般 SET。</translation>
    </message>
    <message>
        <source>If these keys are not meant to last, give them an expiry when they are written.</source>
        <translation>如果這些鍵不需要永久保存，請在寫入時設定過期時間。</translation>
    </message>
    <message>
        <source>%1 grows and never expires</source>
        <translation>%1 持續成長，而且永不過期</translation>
    </message>
    <message>
        <source>%1 of %2 never expires</source>
        <translation>%2 中有 %1 永不過期</translation>
    </message>
    <message>
        <source>%1 of the data can never be evicted</source>
        <translation>%1 的資料永遠無法淘汰</translation>
    </message>
    <message>
        <source>The policy %1 evicts only keys that have an expiry. Those with none take %2 of the %3 that maxmemory allows, and %4 takes the most. Once they fill it, writes are refused. Give them an expiry, or choose an allkeys policy if all keys may be lost.</source>
        <translation>策略 %1 只淘汰設有過期時間的鍵。沒有過期時間的鍵占用了 %2，而 maxmemory 允許 %3，其中 %4 占用最多。一旦它們占滿記憶體，寫入就會被拒絕。請為它們設定過期時間；如果所有鍵都可以遺失，也可以改用 allkeys 策略。</translation>
    </message>
    <message>
        <source>Keys are stored outside database 0</source>
        <translation>有鍵存放在資料庫 0 之外</translation>
    </message>
    <message>
        <source>The databases in use are %1. Redis Cluster has only database 0, and Valkey has more from version 9, with cluster-databases. To merge databases, give the keys of each a prefix, because their names may collide.</source>
        <translation>正在使用的資料庫有 %1。Redis Cluster 只有資料庫 0，Valkey 從版本 9 起可透過 cluster-databases 使用更多資料庫。若要合併資料庫，請為各資料庫的鍵加上前綴，因為鍵名可能衝突。</translation>
    </message>
    <message>
        <source>It leaves slots where they are, because a target would get more than %1× the mean bytes, or pass its maxmemory.</source>
        <translation>有些槽只能留在原處，否則目標節點的資料量會超過平均值的 %1 倍，或超過它的 maxmemory。</translation>
    </message>
    <message>
        <source>Name the key</source>
        <translation>找出該鍵</translation>
    </message>
    <message>
        <source>Balance the requests</source>
        <translation>依請求數平衡</translation>
    </message>
    <message>
        <source>Scan this node</source>
        <translation>掃描此節點</translation>
    </message>
    <message>
        <source>If clients mostly read it, cache it in them. If they write it, split it into several keys.</source>
        <translation>如果以讀取為主，請在用戶端快取這個鍵；如果以寫入為主，請把它拆成多個鍵。</translation>
    </message>
    <message>
        <source>Clients mostly read it, so cache it in them, or read it from replicas.</source>
        <translation>用戶端以讀取為主，請在用戶端快取這個鍵，或改從複本節點讀取。</translation>
    </message>
    <message>
        <source>Clients often write it, so a cache will not help: split it into several keys.</source>
        <translation>用戶端經常寫入它，快取沒有用：請把它拆成多個鍵。</translation>
    </message>
    <message>
        <source>%1 serves nearly all requests</source>
        <translation>幾乎所有請求都由 %1 處理</translation>
    </message>
    <message>
        <source>%1 serves %2× the requests of the other primaries</source>
        <translation>%1 的請求數是其他主節點的 %2 倍</translation>
    </message>
    <message>
        <source>It serves %1, and its share of the keys does not explain that. One hot key is the usual cause. To name it, listen to the traffic with MONITOR.</source>
        <translation>它處理 %1，與它的鍵數占比不相稱。常見原因是單一熱點鍵。若要找出該鍵，請用 MONITOR 監聽流量。</translation>
    </message>
    <message>
        <source>It serves %1, spread over many slots. Moving some of them will help.</source>
        <translation>它處理 %1，這些請求分散在許多槽。搬走其中一些槽會有幫助。</translation>
    </message>
    <message>
        <source>%1 gets %2 of the requests</source>
        <translation>%1 占了 %2 的請求</translation>
    </message>
    <message>
        <source>A cluster would send all of these to one node.</source>
        <translation>叢集會把這些請求全部送到一個節點。</translation>
    </message>
    <message>
        <source>%1 takes %2 of the CPU time of %3</source>
        <translation>%1 占用了 %3 上 %2 的 CPU 時間</translation>
    </message>
    <message>
        <source>%1 gets %2 of the requests of %3</source>
        <translation>%1 占了 %3 上 %2 的請求</translation>
    </message>
    <message>
        <source>Moving slots will not help: any node that holds it would be overloaded.</source>
        <translation>搬移槽沒有幫助：不論放在哪個節點，該節點都會過載。</translation>
    </message>
    <message>
        <source>Moving slots helps: the other slots of %1 can go to nodes that are less busy.</source>
        <translation>搬移槽有幫助：%1 的其他槽可以交給較不忙碌的節點。</translation>
    </message>
    <message>
        <source>The nodes are evenly loaded for now, but one node will always serve it.</source>
        <translation>目前各節點負載均勻，但它始終只能由一個節點處理。</translation>
    </message>
    <message>
        <source>It took up to %1. Entries in the slow log of the last five minutes: %2.</source>
        <translation>最長耗時 %1。最近五分鐘慢查詢日誌中的項目數：%2。</translation>
    </message>
    <message>
        <source>It takes %1 on average.</source>
        <translation>平均耗時 %1。</translation>
    </message>
    <message>
        <source>%1 is slow on %2</source>
        <translation>%1 在 %2 上很慢</translation>
    </message>
    <message>
        <source>A node runs one command at a time, so its other clients wait meanwhile. Moving slots only moves the wait: ask for less at once, or split the key.</source>
        <translation>節點一次只執行一個指令，其他用戶端只能等待。搬移槽只是換個節點等：請減少每次存取的資料量，或把鍵拆開。</translation>
    </message>
    <message>
        <source>A cluster would refuse %1 with CROSSSLOT</source>
        <translation>叢集會以 CROSSSLOT 拒絕 %1</translation>
    </message>
    <message>
        <source>%1 of the requests use keys of several slots, as in %2. Give such keys the same hash tag, or send one command for each key.</source>
        <translation>有 %1 的請求用到分屬多個槽的鍵，例如 %2。請為這些鍵加上相同的雜湊標籤，或每個鍵各送一個指令。</translation>
    </message>
    <message>
        <source>Requests went to databases %1. Redis Cluster has only database 0, so give the keys of each database a prefix, and stop sending SELECT.</source>
        <translation>請求送往了資料庫 %1。Redis Cluster 只有資料庫 0，所以請替每個資料庫的鍵加上前綴，並且不再送出 SELECT。</translation>
    </message>
    <message>
        <source>First check that no command needs several of these keys at once.</source>
        <translation>請先確認沒有指令需要同時使用多個這樣的鍵。</translation>
    </message>
    <message>
        <source>Give the keys new names, in the application and in the data: %1.</source>
        <translation>在應用程式和資料中都替這些鍵改用新名稱：%1。</translation>
    </message>
    <message>
        <source>Move slots between the nodes. That needs no change to the application.</source>
        <translation>在節點之間搬移槽。這不需要修改應用程式。</translation>
    </message>
    <message>
        <source>Nothing that was checked is at risk.</source>
        <translation>已檢查的各項都沒有風險。</translation>
    </message>
    <message>
        <source>Nothing needs to change now.</source>
        <translation>目前不需要做任何變更。</translation>
    </message>
    <message>
        <source>This source has no such figures by slot. Listen to its traffic with MONITOR (--monitor), or plan by bytes or keys. Valkey 8 and Redis 8.2 count traffic and CPU time by slot, with cluster-slot-stats-enabled yes.</source>
        <translation>這個來源沒有各槽的這類數據。請用 MONITOR 監聽它的流量（--monitor），或改依資料量或鍵數規劃。設定 cluster-slot-stats-enabled yes 後，Valkey 8 和 Redis 8.2 會依槽統計流量和 CPU 時間。</translation>
    </message>
    <message>
        <source>Keep every star of the present pattern (%1). Without one, several keys would get the same name.</source>
        <translation>請保留目前樣式中的每個星號（%1 個）。少了任何一個，就會有多個鍵得到相同的名稱。</translation>
    </message>
    <message>
        <source>There are two rules for %1.</source>
        <translation>%1 有兩條規則。</translation>
    </message>
    <message>
        <source>The fullest primary would have %1 of the keys, in place of %2.</source>
        <translation>最滿的主節點所占的鍵數比例，會從 %2 變為 %1。</translation>
    </message>
    <message>
        <source>The busiest would get %1 of the requests, in place of %2.</source>
        <translation>最忙的主節點所占的請求比例，會從 %2 變為 %1。</translation>
    </message>
    <message>
        <source>The fullest primary’s share of</source>
        <translation>最滿主節點的占比</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>變更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>變更後</translation>
    </message>
    <message>
        <source>If even</source>
        <translation>均勻時</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>請求</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>These are the finest tags that keep together all keys that were used together.</source>
        <translation>在一起使用的鍵仍位於同一個槽的前提下，這些是分得最細的標籤。</translation>
    </message>
    <message>
        <source>If the application sends %1 key by key, the keys need no new names.</source>
        <translation>如果應用程式改為逐鍵送出 %1，這些鍵就不需要改名。</translation>
    </message>
    <message>
        <source>If the application sends %1 key by key, these finer tags are enough.</source>
        <translation>如果應用程式改為逐鍵送出 %1，用這些分得更細的標籤就夠了。</translation>
    </message>
    <message>
        <source>All keys of %1 would share one slot, because their groups have no id in common.</source>
        <translation>%1 的所有鍵都會落在一個槽中，因為同組的鍵沒有共同的 ID。</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>過期時間</translation>
    </message>
    <message>
        <source>No expiry</source>
        <translation>永不過期</translation>
    </message>
    <message>
        <source>Bytes with no expiry</source>
        <translation>永不過期的資料量</translation>
    </message>
    <message>
        <source>≤ 1 hour</source>
        <translation>≤ 1 小時</translation>
    </message>
    <message>
        <source>≤ 1 day</source>
        <translation>≤ 1 天</translation>
    </message>
    <message>
        <source>≤ 7 days</source>
        <translation>≤ 7 天</translation>
    </message>
    <message>
        <source>≤ 30 days</source>
        <translation>≤ 30 天</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>更久</translation>
    </message>
    <message>
        <source>Idle over a day</source>
        <translation>閒置超過一天</translation>
    </message>
    <message>
        <source>Expiry is unavailable. It needs an RDB file, or a server whose account has +pttl.</source>
        <translation>無法取得過期資訊。需要 RDB 檔案，或帳號有 +pttl 權限的伺服器。</translation>
    </message>
    <message>
        <source>as if on %1</source>
        <translation>假設分布在 %1上</translation>
    </message>
    <message>
        <source>by requests</source>
        <translation>依請求數</translation>
    </message>
    <message>
        <source>by CPU</source>
        <translation>依 CPU</translation>
    </message>
    <message>
        <source>%1 µs/s</source>
        <translation>%1 微秒/秒</translation>
    </message>
    <message>
        <source>%1 of a core</source>
        <translation>單一核心的 %1</translation>
    </message>
    <message>
        <source>Share of its node</source>
        <translation>節點內占比</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Slow log</source>
        <translation>慢查詢日誌</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>The slow logs have no client’s command.</source>
        <translation>慢查詢日誌中沒有用戶端的指令。</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Commands across slots</source>
        <translation>跨槽的指令</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>No request that was seen uses keys of several slots.</source>
        <translation>看到的請求都沒有使用多個槽的鍵。</translation>
    </message>
    <message>
        <source>Requests by node</source>
        <translation>各節點的請求</translation>
    </message>
    <message>
        <source>On %1, CPU time and bytes were counted by slot. A key is named only if it alone was in use in its slot, and its share is of CPU time.</source>
        <translation>在 %1 上依槽統計了 CPU 時間和位元組數。只有當某個鍵是槽內唯一被存取的鍵，才會列出鍵名；占比以 CPU 時間計算。</translation>
    </message>
    <message>
        <source>On %1, the LFU counters of %2 keys were read. They show how often a key has been used, and not when, so the shares are rough.</source>
        <translation>在 %1 上讀取了 %2 個鍵的 LFU 計數器。它們只反映鍵被使用的頻率，看不出何時使用，所以占比只是概估。</translation>
    </message>
    <message>
        <source>On %1, HOTKEYS measured each key’s CPU time and bytes. The shares are of CPU time.</source>
        <translation>在 %1 上，HOTKEYS 測量了每個鍵的 CPU 時間和位元組數。占比以 CPU 時間計算。</translation>
    </message>
    <message>
        <source>On %1, short bursts of MONITOR sampled %2 requests. ± is the 95% margin. A key’s CPU time is the mean of its commands, and its traffic is only what clients sent.</source>
        <translation>在 %1 上，短時間執行的 MONITOR 抽樣了 %2 個請求。± 是 95% 誤差範圍。鍵的 CPU 時間取其指令的平均值，流量只包含用戶端送出的部分。</translation>
    </message>
    <message>
        <source>The saved output of MONITOR has %1 requests. It has no CPU time, and no replies.</source>
        <translation>儲存的 MONITOR 輸出中有 %1 個請求。其中沒有 CPU 時間，也沒有回覆。</translation>
    </message>
    <message>
        <source>On %1, only the counters were read, and they name no keys. MONITOR can name them.</source>
        <translation>在 %1 上只讀取了計數器，無法從中得知鍵名。MONITOR 可以找出這些鍵。</translation>
    </message>
    <message>
        <source>None stands out among the requests.</source>
        <translation>這些請求中沒有特別突出的項目。</translation>
    </message>
    <message>
        <source>Busiest keys</source>
        <translation>請求最多的鍵</translation>
    </message>
    <message>
        <source>Busiest tags</source>
        <translation>請求最多的標籤</translation>
    </message>
    <message>
        <source>Busiest patterns</source>
        <translation>請求最多的樣式</translation>
    </message>
    <message>
        <source>Busiest commands</source>
        <translation>最常用的指令</translation>
    </message>
    <message>
        <source>Busiest clients</source>
        <translation>請求最多的用戶端</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>用戶端</translation>
    </message>
    <message>
        <source>measured over %1</source>
        <translation>測量時間 %1</translation>
    </message>
    <message>
        <source>%1 has someone else’s HOTKEYS session or its result, which was left alone.</source>
        <translation>%1 上有別人的 HOTKEYS 工作階段或其結果，因此未予更動。</translation>
    </message>
    <message>
        <source>The risk</source>
        <translation>風險</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>建議</translation>
    </message>
    <message>
        <source>Requests by slot</source>
        <translation>各槽的請求</translation>
    </message>
    <message>
        <source>The slots, before and after</source>
        <translation>槽的前後對照</translation>
    </message>
    <message>
        <source>Give the keys their new names</source>
        <translation>將鍵改為新名稱</translation>
    </message>
    <message>
        <source>Run this step</source>
        <translation>執行此步驟</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>1. Copy to the new names</source>
        <translation>1. 複製到新名稱</translation>
    </message>
    <message>
        <source>2. Catch up, with writes stopped</source>
        <translation>2. 停止寫入，補上差異</translation>
    </message>
    <message>
        <source>3. Delete the old keys</source>
        <translation>3. 刪除舊鍵</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU：%1</translation>
    </message>
    <message>
        <source>%1: an archive with no file in it, or a file that starts with zeros.</source>
        <translation>%1：這是不含任何檔案的壓縮檔，或以零位元組開頭的檔案。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>%1. Check the path and its permissions.</source>
        <translation>%1。請檢查路徑及其權限。</translation>
    </message>
    <message>
        <source>No sampled key has an old name. To see the patterns, run slotlab survey.</source>
        <translation>抽樣到的鍵都沒有使用舊名稱。若要查看有哪些樣式，請執行 slotlab survey。</translation>
    </message>
    <message>
        <source>These commands are made up from sampled keys. To check those of your application, add --monitor.</source>
        <translation>這些指令是用抽樣的鍵模擬出來的。若要檢查您的應用程式實際送出的指令，請加上 --monitor。</translation>
    </message>
    <message>
        <source>Copies whose old keys have been deleted since: %1. If the application has not switched yet, catch up first (--copy --copy-deletions), or those keys come back.</source>
        <translation>舊鍵後來已被刪除的副本：%1。如果應用程式還沒有切換，請先補上差異（--copy --copy-deletions），否則這些鍵會重新出現。</translation>
    </message>
    <message>
        <source>Now delete the old keys that are left.</source>
        <translation>現在請刪除剩下的舊鍵。</translation>
    </message>
    <message>
        <source>Its copy has been deleted or evicted since. If the application deleted it, delete the old key too.</source>
        <translation>它的副本後來被刪除或淘汰了。如果是應用程式刪除的，請把舊鍵也刪除。</translation>
    </message>
    <message>
        <source>It uses %1. Slow commands, scripts or large values are the usual cause.</source>
        <translation>它的 CPU 用量為%1。常見原因是耗時的指令、指令碼或過大的值。</translation>
    </message>
    <message>
        <source>Its traffic is %1. Large values are the usual cause: compare its busiest keys with its biggest.</source>
        <translation>它的流量是 %1。常見原因是過大的值：請比對它請求最多的鍵和最大的鍵。</translation>
    </message>
    <message>
        <source>That load is spread over many slots, so moving some will help.</source>
        <translation>這些負載分散在許多槽中，搬走一些槽會有幫助。</translation>
    </message>
    <message>
        <source>One slot has too much of that load for any move to help.</source>
        <translation>這些負載太集中在單一槽，怎麼搬移都沒有幫助。</translation>
    </message>
    <message>
        <source>%1 uses far more CPU time than the other primaries</source>
        <translation>%1 占用的 CPU 時間遠多於其他主節點</translation>
    </message>
    <message>
        <source>%1 has far more traffic than the other primaries</source>
        <translation>%1 的流量遠多於其他主節點</translation>
    </message>
    <message>
        <source>%1 makes %2 of the load</source>
        <translation>%1 產生了 %2 的負載</translation>
    </message>
    <message>
        <source>%1 makes %2 of the traffic of %3</source>
        <translation>%1 產生了 %3 上 %2 的流量</translation>
    </message>
    <message>
        <source>%1 has more than its share of traffic or CPU time. If this key’s value is large, that is why.</source>
        <translation>%1 的流量或 CPU 時間高於應分擔的量。如果這個鍵的值很大，原因就在這裡。</translation>
    </message>
    <message>
        <source>A node runs nothing else during a script. Moving slots only moves the wait: make the script do less at once.</source>
        <translation>指令碼執行期間，節點不會執行其他指令。搬移槽只是換個節點等：請減少指令碼每次處理的量。</translation>
    </message>
    <message>
        <source>A script uses keys that were not passed to it, so the script itself must be changed too.</source>
        <translation>有指令碼使用了未傳給它的鍵，所以指令碼本身也必須修改。</translation>
    </message>
    <message>
        <source>The braces in %1 are empty or never closed, so they make no hash tag.</source>
        <translation>%1 中的大括號是空的或缺少右括號，因此不構成雜湊標籤。</translation>
    </message>
    <message>
        <source>Suggested tags</source>
        <translation>建議的標籤</translation>
    </message>
    <message>
        <source>The current pattern</source>
        <translation>目前的樣式</translation>
    </message>
    <message>
        <source>The new pattern</source>
        <translation>新的樣式</translation>
    </message>
    <message>
        <source>If sent key by key</source>
        <translation>若逐鍵送出</translation>
    </message>
    <message>
        <source>Choose MONITOR beside Listen, and listen while clients send requests.</source>
        <translation>請在「監聽」旁邊選擇 MONITOR，並在用戶端送出請求時監聽。</translation>
    </message>
    <message>
        <source>Find the cheapest cluster that fits, and when it is needed</source>
        <translation>找出夠用且最便宜的叢集，以及何時需要它</translation>
    </message>
    <message>
        <source>Past figures: CSV, Prometheus JSON, snapshots or a recording; may be repeated</source>
        <translation>歷史資料：CSV、Prometheus JSON、快照或錄製檔；可重複指定</translation>
    </message>
    <message>
        <source>The history’s nodes include the replicas</source>
        <translation>歷史資料中的節點包含複本節點</translation>
    </message>
    <message>
        <source>A CSV of machines, with their RAM and prices</source>
        <translation>列出機型及其記憶體和價格的 CSV</translation>
    </message>
    <message>
        <source>A busy month of each year: Nov=3 is three times the requests in November</source>
        <translation>每年的尖峰月份：Nov=3 表示 11 月的請求數是平時的三倍</translation>
    </message>
    <message>
        <source>Plan a cluster that does not exist yet, for these keys</source>
        <translation>為這些鍵規劃一個尚不存在的叢集</translation>
    </message>
    <message>
        <source>Plan for another engine</source>
        <translation>依另一種引擎規劃</translation>
    </message>
    <message>
        <source>The date to plan for, such as 2028-06</source>
        <translation>規劃的目標日期，例如 2028-06</translation>
    </message>
    <message>
        <source>--mask and --compare work on a survey, and not on a scenario or a history.</source>
        <translation>--mask 和 --compare 只適用於盤點結果，不適用於情境或歷史資料。</translation>
    </message>
    <message>
        <source>Give a cluster, a snapshot, a scenario, or --history.</source>
        <translation>請指定叢集、快照、情境或 --history。</translation>
    </message>
    <message>
        <source>%1: give a size from 1 MiB to 1 GiB.</source>
        <translation>%1：請指定 1 MiB 到 1 GiB 之間的大小。</translation>
    </message>
    <message>
        <source>a topology may have %1 and 16 MiB at most.</source>
        <translation>拓撲最多只能有 %1，且不超過 16 MiB。</translation>
    </message>
    <message>
        <source>%1: not a history. Give a CSV file with a column of dates and columns of figures, the JSON of a Prometheus range query, snapshots or a recording.</source>
        <translation>%1：不是歷史資料。請提供含日期欄和數值欄的 CSV 檔、Prometheus 範圍查詢的 JSON、快照或錄製檔。</translation>
    </message>
    <message>
        <source>%1: larger than the 4 GiB that a history may have. Export it with a longer step.</source>
        <translation>%1：超過歷史資料 4 GiB 的上限。請用更大的間隔匯出。</translation>
    </message>
    <message>
        <source>the date “%1” could have the day or the month first, and no row settles which. Write the dates as 2026-03-31.</source>
        <translation>日期「%1」可能日在前，也可能月在前，沒有任何一列能確定。請把日期寫成 2026-03-31 的形式。</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the day and the month in different orders. Write the dates as 2026-03-31.</source>
        <translation>「%1」和「%2」中日和月的順序不同。請把日期寫成 2026-03-31 的形式。</translation>
    </message>
    <message>
        <source>“%1” is not a date or a time.</source>
        <translation>「%1」不是日期或時間。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 欄</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a figure such as 1500, 1.5 GiB or 12K ops/s.</source>
        <translation>「%2」下的「%1」不是 1500、1.5 GiB 或 12K ops/s 這樣的數值。</translation>
    </message>
    <message>
        <source>“%1” could have three decimals or be in thousands. Save the figures without marks for thousands, and with another number of decimals.</source>
        <translation>「%1」可能帶三位小數，也可能帶千分位符號。儲存時請去掉千分位符號，並避免剛好使用三位小數。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」不是數字。</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short at byte %1.</source>
        <translation>JSON 在位元組 %1 處損毀或被截斷。</translation>
    </message>
    <message>
        <source>Prometheus refused the query: %1</source>
        <translation>Prometheus 拒絕了查詢：%1</translation>
    </message>
    <message>
        <source>the result of an instant query, which has no history. Use /api/v1/query_range.</source>
        <translation>這是即時查詢的結果，不含歷史。請使用 /api/v1/query_range。</translation>
    </message>
    <message>
        <source>the query found no series. Check its metric’s name and its times.</source>
        <translation>查詢沒有找到任何序列。請檢查指標名稱和時間範圍。</translation>
    </message>
    <message>
        <source>%1: this snapshot lacks a part of the cluster, so it would look like a fall in the history. Leave it out.</source>
        <translation>%1：此快照缺少叢集的一部分，在歷史資料中看起來會像用量驟降。請將它排除。</translation>
    </message>
    <message>
        <source>more than the %1 series that a history may have.</source>
        <translation>超過歷史資料最多 %1 個序列的上限。</translation>
    </message>
    <message>
        <source>more than the %1 figures that a history may have. Export it with a longer step.</source>
        <translation>超過歷史資料最多 %1 個數值的上限。請用更大的間隔匯出。</translation>
    </message>
    <message>
        <source>%1: the figures of “%2” are too small to be bytes of memory. Put their unit in the title, as in “memory (GiB)”.</source>
        <translation>%1：「%2」的數值太小，不像是記憶體的位元組數。請在標題中寫明單位，例如「memory (GiB)」。</translation>
    </message>
    <message>
        <source>%1: nothing says what the figures of “%2” measure. Put “memory (GiB)”, “keys” or “requests” in their title, or in the file’s name.</source>
        <translation>%1：無法得知「%2」的數值代表什麼。請在其標題或檔名中寫上「memory (GiB)」、「keys」或「requests」。</translation>
    </message>
    <message>
        <source>%1: “%2” has different figures for the same time. Add a column “node”, or save the times with all their digits.</source>
        <translation>%1：「%2」在同一時間有不同的數值。請加一欄「node」，或儲存完整的時間。</translation>
    </message>
    <message>
        <source>%1: no figures of a primary’s memory, keys, requests or network.</source>
        <translation>%1：沒有主節點的記憶體、鍵、請求或網路資料。</translation>
    </message>
    <message>
        <source>%1: no figures of memory, keys, requests a second or bytes a second, but only %2.</source>
        <translation>%1：沒有記憶體、鍵、每秒請求數或每秒位元組數的資料，只有 %2。</translation>
    </message>
    <message>
        <source>longer than the 1 MiB that a line may have.</source>
        <translation>超過每行 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>the machine’s RAM is missing.</source>
        <translation>缺少機型的記憶體。</translation>
    </message>
    <message>
        <source>the machine’s name is missing.</source>
        <translation>缺少機型的名稱。</translation>
    </message>
    <message>
        <source>“%1” is not a figure above zero, such as 16 GiB, 10 Gbit/s or 80,000.</source>
        <translation>「%1」不是 16 GiB、10 Gbit/s 或 80,000 這樣大於零的數值。</translation>
    </message>
    <message>
        <source>the RAM “%1” needs the right unit. Write it as 16 GiB, or call the column “RAM (GiB)” or “RAM (MiB)”.</source>
        <translation>記憶體「%1」需要正確的單位。請寫成 16 GiB，或把該欄命名為「RAM (GiB)」或「RAM (MiB)」。</translation>
    </message>
    <message>
        <source>“%1” is not a price such as $120 or 0.25 EUR/hour.</source>
        <translation>「%1」不是 $120 或 0.25 EUR/hour 這樣的價格。</translation>
    </message>
    <message>
        <source>the price “%1” is too low for a month. Call the column “price per hour” or “price per month”.</source>
        <translation>價格「%1」作為月費太低。請把該欄命名為「price per hour」或「price per month」。</translation>
    </message>
    <message>
        <source>the network speed “%1” needs a unit, such as Gbit/s.</source>
        <translation>網路速率「%1」需要單位，例如 Gbit/s。</translation>
    </message>
    <message>
        <source>prices are in both %1 and %2. Give them all in one currency.</source>
        <translation>價格同時使用了 %1 和 %2。請統一使用一種貨幣。</translation>
    </message>
    <message>
        <source>“%1” is listed twice, with different figures. Give each row a name of its own.</source>
        <translation>「%1」出現了兩次，且數值不同。請為每一列取不同的名稱。</translation>
    </message>
    <message>
        <source>more than the %1 machines that a list may have.</source>
        <translation>超過清單最多 %1 種機型的上限。</translation>
    </message>
    <message>
        <source>%1: not a list of machines. Give a header such as name,RAM (GiB),price per month and then a row for each machine.</source>
        <translation>%1：不是機型清單。請先寫 name,RAM (GiB),price per month 這樣的標題列，再每種機型寫一列。</translation>
    </message>
    <message>
        <source>The list of machines</source>
        <translation>機型清單</translation>
    </message>
    <message>
        <source>has a name of more than 8 MiB at byte %1. Copy the file again, or rename the key if it is real.</source>
        <translation>位元組 %1 處有超過 8 MiB 的名稱。請重新複製檔案；如果真有這個鍵，請將它重新命名。</translation>
    </message>
    <message>
        <source>%1: a history of times and figures, and not a list of keys. Give it to slotlab forecast --history. If they are keys, add the header key,bytes.</source>
        <translation>%1：這是由時間和數值組成的歷史資料，不是鍵的清單。請把它交給 slotlab forecast --history。如果確實是鍵，請加上標題列 key,bytes。</translation>
    </message>
    <message>
        <source>%1: larger than the 1 MiB that a lesson may have.</source>
        <translation>%1：超過課程 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>a lesson begins with the line “slotlab lesson 2”</source>
        <translation>課程的第一行必須是「slotlab lesson 2」</translation>
    </message>
    <message>
        <source>%1: larger than the 16 MiB that a file of the format “%2” may have.</source>
        <translation>%1：超過「%2」格式檔案 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1500, 1.5M, 5% or 16 GiB</source>
        <translation>「%1」不是 1500、1.5M、5% 或 16 GiB 這類數字</translation>
    </message>
    <message>
        <source>the password command did not end within 30 s, or printed more than 64 KiB</source>
        <translation>取得密碼的指令未在 30 秒內結束，或輸出超過 64 KiB</translation>
    </message>
    <message>
        <source>it has reached the limit of 1 GiB</source>
        <translation>已達 1 GiB 的上限</translation>
    </message>
    <message>
        <source>These are added up as the history’s nodes: %1.</source>
        <translation>下列各項視為歷史資料中的節點，並予以加總：%1。</translation>
    </message>
    <message>
        <source>Replicas are left out of the history’s sums: %1.</source>
        <translation>歷史資料的總和不含這些複本節點：%1。</translation>
    </message>
    <message>
        <source>These figures of the history are not used: %1.</source>
        <translation>歷史資料中的這些數值未被使用：%1。</translation>
    </message>
    <message>
        <source>Times at which some nodes have no figure are left out of the history: %1.</source>
        <translation>部分節點沒有數值的時間點已從歷史資料中排除：%1。</translation>
    </message>
    <message>
        <source>The figures in %1 have no name or unit, so they are read as bytes of memory.</source>
        <translation>%1 中的數值沒有名稱或單位，因此視為記憶體的位元組數。</translation>
    </message>
    <message>
        <source>The history’s figures have no name, so what they measure is taken from “%1”.</source>
        <translation>歷史資料的數值沒有名稱，因此其含義取自「%1」。</translation>
    </message>
    <message>
        <source>%1 and %2 give different figures for the same times, so they are added up as different nodes.</source>
        <translation>%1 和 %2 在相同時間有不同的數值，因此視為不同的節點加總。</translation>
    </message>
    <message>
        <source>The snapshots do not have the nodes’ memory, so the history is of the sizes of their keys.</source>
        <translation>快照中沒有節點的記憶體，因此歷史資料用的是鍵的大小。</translation>
    </message>
    <message>
        <source>Too short a span to give a trend: the two surveys are %1 days apart. Compare surveys that are a week or more apart, so that daily and weekly waves are not read as growth.</source>
        <translation>期間太短，無法得出趨勢：兩次盤點只相隔 %1 天。請比較相隔一週以上的盤點，以免把每日和每週的波動當成成長。</translation>
    </message>
    <message>
        <source>Some families changed too fast to project, and are taken to double or halve each month: %1. Enter the growth that you expect for them.</source>
        <translation>有些鍵群組變化太快，無法推估，因此以每月加倍或減半計算：%1。請輸入您預期的成長率。</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 TiB</source>
        <translation>%1 TiB</translation>
    </message>
    <message>
        <source>an expiry must be above zero, and at most 100 years</source>
        <translation>過期時間必須大於零，且不超過 100 年</translation>
    </message>
    <message>
        <source>“%1” is not an expiry such as 90s, 15m, 12h or 30d</source>
        <translation>「%1」不是 90s、15m、12h 或 30d 這樣的過期時間</translation>
    </message>
    <message>
        <source>expected true, false, or a share of the keys such as &quot;80%&quot;</source>
        <translation>應為 true、false，或 &quot;80%&quot; 這類鍵數占比</translation>
    </message>
    <message>
        <source>%1, planned</source>
        <extracomment>%1 is an expiry such as 30d, which the keys do not have yet.</extracomment>
        <translation>%1（預計）</translation>
    </message>
    <message>
        <source>%1 of keys</source>
        <translation>%1 的鍵</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>%1: its requests a second (%2) are fewer than its new keys a second (%3).</source>
        <translation>%1：每秒請求數（%2）少於每秒新增的鍵數（%3）。</translation>
    </message>
    <message>
        <source>%1 has a write rate but no keys, so it is left out. Enter today’s key count.</source>
        <translation>%1 有寫入速率但沒有鍵，因此未計入。請輸入目前的鍵數。</translation>
    </message>
    <message>
        <source>%1: its longest element (%2) is shorter than the mean of its elements (%3).</source>
        <translation>%1：最長元素（%2）比元素的平均長度（%3）還短。</translation>
    </message>
    <message>
        <source>%1: its longest element (%2) is longer than all its elements together (%3).</source>
        <translation>%1：最長元素（%2）比所有元素的總和（%3）還長。</translation>
    </message>
    <message>
        <source>%1: a number of more than 19 digits is stored as text, and not as an integer.</source>
        <translation>%1：超過 19 位的數字以文字而不是整數儲存。</translation>
    </message>
    <message>
        <source>%1: its key length (%2) is shorter than its pattern.</source>
        <translation>%1：鍵名長度（%2）比其樣式還短。</translation>
    </message>
    <message>
        <source>%1: it has more tags (%2) than keys (%3).</source>
        <translation>%1：標籤數（%2）多於鍵數（%3）。</translation>
    </message>
    <message>
        <source>%1: its growth is taken as its write rate. Without growth, no saving is counted.</source>
        <translation>%1：以它的成長量作為寫入速率。若沒有成長，就不計入節省的空間。</translation>
    </message>
    <message>
        <source>%1: new keys without an expiry are never deleted.</source>
        <translation>%1：沒有過期時間的新鍵永遠不會被刪除。</translation>
    </message>
    <message>
        <source>%1: its keys are spread by this pattern, and not as they were surveyed.</source>
        <translation>%1：鍵依此樣式分布，而不是依盤點時的分布。</translation>
    </message>
    <message>
        <source>%1: the sizes that you entered replace the measured size.</source>
        <translation>%1：您輸入的大小取代了實測大小。</translation>
    </message>
    <message>
        <source>%1: its size was measured on %2, and is scaled to %3 by the memory model.</source>
        <translation>%1：大小是在 %2 上測得的，已依記憶體模型換算到 %3。</translation>
    </message>
    <message>
        <source>After a rebalance, %1.</source>
        <translation>重新平衡後，%1。</translation>
    </message>
    <message>
        <source>In %1, %2 is past another limit: %3.</source>
        <translation>到了 %1，%2 會超出另一項限制：%3。</translation>
    </message>
    <message>
        <source>A rebalance today moves ≈ %1, in ≈ %2</source>
        <translation>今天重新平衡需搬移 ≈ %1，耗時 ≈ %2</translation>
    </message>
    <message>
        <source>Nothing needs to move today</source>
        <translation>今天不需搬移</translation>
    </message>
    <message>
        <source>Two figures contradict each other</source>
        <translation>兩個數值互相矛盾</translation>
    </message>
    <message>
        <source>One lost node can stop a cluster of %1</source>
        <translation>失去一個節點，%1的叢集就可能停擺</translation>
    </message>
    <message>
        <source>One lost host can stop a cluster of %1</source>
        <translation>失去一台主機，%1的叢集就可能停擺</translation>
    </message>
    <message>
        <source>One lost zone can stop a cluster of %1</source>
        <translation>失去一個可用區，%1的叢集就可能停擺</translation>
    </message>
    <message>
        <source>The low and the high case have half and one and a half times the growth.</source>
        <translation>低成長以成長率的 0.5 倍計算，高成長以 1.5 倍計算。</translation>
    </message>
    <message>
        <source>Requests grow as the keys do.</source>
        <translation>請求數與鍵同步成長。</translation>
    </message>
    <message>
        <source>A history says nothing of slots, so the load is taken to be even.</source>
        <translation>歷史資料不含槽的資訊，因此假設負載均勻。</translation>
    </message>
    <message>
        <source>The history is taken to have only primaries. If it has replicas too, the answer is too large.</source>
        <translation>假設歷史資料只含主節點。如果也含複本節點，結果會偏大。</translation>
    </message>
    <message>
        <source>No month of the year has a peak.</source>
        <translation>一年中沒有尖峰月份。</translation>
    </message>
    <message>
        <source>Each year, peaks multiply the load: %1.</source>
        <translation>每年尖峰期間的負載倍數：%1。</translation>
    </message>
    <message>
        <source>This is a model of %1, from %2 on, with the slots rebalanced as the keys grow.</source>
        <translation>這是 %1 的模型，從 %2 開始，並假設槽隨鍵的成長而重新平衡。</translation>
    </message>
    <message>
        <source>The requests are those of the moment of the survey.</source>
        <translation>請求數取自盤點的那一刻。</translation>
    </message>
    <message>
        <source>Today’s primaries have no replicas. Each gets one, so that the cluster survives a failure.</source>
        <translation>目前的主節點沒有複本節點。為了讓叢集能承受故障，已為每個主節點各加一個。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a setting and its value</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Whole ranges of slots have no keys, so a shard is missing and the answer would be too small. Give a file for every shard.</source>
        <translation>整段的槽都沒有鍵，表示缺少分片，結果會偏小。請為每個分片提供一個檔案。</translation>
    </message>
    <message>
        <source>The keys of some primaries were not read, so the answer would be too small. Survey every shard.</source>
        <translation>有些主節點的鍵沒有讀取，結果會偏小。請盤點每個分片。</translation>
    </message>
    <message>
        <source>There are no keys to forecast from. Survey a cluster that has keys, give a history, or describe the keys.</source>
        <translation>沒有可用於預測的鍵。請盤點一個有鍵的叢集、提供歷史資料，或描述這些鍵。</translation>
    </message>
    <message>
        <source>What to have in each quarter</source>
        <translation>每一季需要的規模</translation>
    </message>
    <message>
        <source>Nodes, low case</source>
        <translation>節點（低成長）</translation>
    </message>
    <message>
        <source>Nodes, high case</source>
        <translation>節點（高成長）</translation>
    </message>
    <message>
        <source>Cost of the quarter</source>
        <translation>當季費用</translation>
    </message>
    <message>
        <source>Cost, low case</source>
        <translation>費用（低成長）</translation>
    </message>
    <message>
        <source>Cost, high case</source>
        <translation>費用（高成長）</translation>
    </message>
    <message>
        <source>The machines, cheapest cluster first</source>
        <translation>機型（依叢集費用由低到高）</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>機型</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>實體記憶體</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>決定因素</translation>
    </message>
    <message>
        <source>Cost a month</source>
        <translation>每月費用</translation>
    </message>
    <message>
        <source>The RAM of one machine</source>
        <translation>一台機器的實體記憶體</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依據</translation>
    </message>
    <message>
        <source>Keys and the server</source>
        <translation>鍵和伺服器</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>fork 用量</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>記憶體碎片</translation>
    </message>
    <message>
        <source>Replication buffers</source>
        <translation>複寫緩衝區</translation>
    </message>
    <message>
        <source>The system</source>
        <translation>作業系統</translation>
    </message>
    <message>
        <source>The whole machine</source>
        <translation>整台機器</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>各項數值</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Nodes needed</source>
        <translation>所需節點數</translation>
    </message>
    <message>
        <source>Primaries needed</source>
        <translation>所需主節點數</translation>
    </message>
    <message>
        <source>RAM per node</source>
        <translation>每節點實體記憶體</translation>
    </message>
    <message>
        <source>Cost until then</source>
        <translation>截至該日的費用</translation>
    </message>
    <message>
        <source>Survives any zone</source>
        <translation>可承受任一可用區故障</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>可用區 %1</translation>
    </message>
    <message>
        <source>The worst losses</source>
        <translation>最嚴重的故障情況</translation>
    </message>
    <message>
        <source>That is %1 and their replicas.</source>
        <translation>即 %1及其複本節點。</translation>
    </message>
    <message>
        <source>That is %1 without replicas.</source>
        <translation>即 %1，不含複本節點。</translation>
    </message>
    <message>
        <source>Each node has a maxmemory of %1, which takes %2 of RAM.</source>
        <translation>每個節點的 maxmemory 為 %1，需要 %2 實體記憶體。</translation>
    </message>
    <message>
        <source>Each node gets a machine “%1”, with %2 of RAM and a maxmemory of %3.</source>
        <translation>每個節點使用一台「%1」，實體記憶體 %2，maxmemory 為 %3。</translation>
    </message>
    <message>
        <source>In the high case, no number of these machines is enough.</source>
        <translation>在高成長的情況下，這種機器再多也不夠。</translation>
    </message>
    <message>
        <source>A cluster of %1 is needed from the start.</source>
        <translation>一開始就需要 %1的叢集。</translation>
    </message>
    <message>
        <source>Start with a cluster of %1, and add the next nodes in %2.</source>
        <translation>先從 %1的叢集開始，到 %2再增加節點。</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 lasts until then as it is.</source>
        <translation>目前的叢集（%1）不做變更也能用到那時。</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 is past a limit already: %2 on %3.</source>
        <translation>目前的叢集（%1）已經超出限制：%3 的%2。</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 lasts until %2, when it reaches a limit: %3 on %4.</source>
        <translation>目前的叢集（%1）能用到 %2，屆時達到限制：%4 的%3。</translation>
    </message>
    <message>
        <source>%1, in slot %2, takes ≈ %3 in %4.</source>
        <translation>槽 %2 中的 %1 到 %4時約需 %3。</translation>
    </message>
    <message>
        <source>Slot %1 takes ≈ %2 in %3.</source>
        <translation>槽 %1 到 %3時約需 %2。</translation>
    </message>
    <message>
        <source>Use a tag with more values, split the key, or give that node a maxmemory of ≈ %1.</source>
        <translation>請改用值的種類更多的標籤、拆開該鍵，或把該節點的 maxmemory 設為 ≈ %1。</translation>
    </message>
    <message>
        <source>Use a tag with more values, cache the key in the clients, or read it from replicas.</source>
        <translation>請改用值的種類更多的標籤、在用戶端快取該鍵，或從複本節點讀取它。</translation>
    </message>
    <message>
        <source>The nodes are too small: even %1 would pass their limit of %2.</source>
        <translation>節點太小：即使有 %1，也會超出各自 %2 的限制。</translation>
    </message>
    <message>
        <source>≈ %1 in %2 would take ≈ %3 of %4 each, and a cluster can have about %5. Use larger nodes, or several clusters.</source>
        <translation>%2時約為 %1，需要約 %3（每個 %4），而一個叢集最多約有 %5 個。請使用更大的節點，或多個叢集。</translation>
    </message>
    <message>
        <source>Without replicas, no size survives the loss of a node.</source>
        <translation>沒有複本節點時，任何規模都無法承受節點故障。</translation>
    </message>
    <message>
        <source>With fewer than three zones, no size survives the loss of one.</source>
        <translation>可用區少於三個時，任何規模都無法承受其中一個故障。</translation>
    </message>
    <message>
        <source>With fewer than three hosts, no size survives the loss of one.</source>
        <translation>主機少於三台時，任何規模都無法承受其中一台故障。</translation>
    </message>
    <message>
        <source>The memory per node is a guess. Give yours, or list your machines.</source>
        <translation>每節點記憶體只是猜測。請提供實際值，或列出您的機型。</translation>
    </message>
    <message>
        <source>The machines and their prices are an invented example.</source>
        <translation>這些機型和價格是虛構的範例。</translation>
    </message>
    <message>
        <source>%1 by %2, for %3 a month</source>
        <translation>到 %2時需要 %1，每月 %3</translation>
    </message>
    <message>
        <source>memory</source>
        <comment>a limit</comment>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>requests</source>
        <comment>a limit</comment>
        <translation>請求</translation>
    </message>
    <message>
        <source>network</source>
        <comment>a limit</comment>
        <translation>網路</translation>
    </message>
    <message>
        <source>failures</source>
        <comment>a limit</comment>
        <translation>容錯</translation>
    </message>
    <message>
        <source>The survey counted no keys. It needs a running cluster or its RDB files.</source>
        <translation>盤點沒有統計到鍵。這需要執行中的叢集或它的 RDB 檔案。</translation>
    </message>
    <message>
        <source>The survey measured no keys. It needs a running cluster or its RDB files.</source>
        <translation>盤點沒有測得鍵的大小。這需要執行中的叢集或它的 RDB 檔案。</translation>
    </message>
    <message>
        <source>No requests were counted by slot. Listen to the traffic with MONITOR, on the Keys page.</source>
        <translation>尚未依槽統計請求。請在「鍵」頁面用 MONITOR 監聽流量。</translation>
    </message>
    <message>
        <source>Valkey 8 and Redis 8.2 count this by slot, with cluster-slot-stats-enabled yes. Then listen to the traffic on the Keys page.</source>
        <translation>設定 cluster-slot-stats-enabled yes 後，Valkey 8 和 Redis 8.2 會依槽統計此項。然後請在「鍵」頁面監聽流量。</translation>
    </message>
    <message>
        <source>Nothing to move: the imbalance %1 is %2</source>
        <translation>不需要搬移：%1計算的不平衡度為 %2</translation>
    </message>
    <message>
        <source>Moving %1 empties %2, and leaves the imbalance %3 at %4</source>
        <translation>搬移 %1後，%2 就不再有槽，%3計算的不平衡度為 %4</translation>
    </message>
    <message>
        <source>Moving %1 takes the imbalance %2 from %3 to %4</source>
        <translation>搬移 %1，%2計算的不平衡度將從 %3 變為 %4</translation>
    </message>
    <message>
        <source>That is %1 with %2, and takes ≈ %3.</source>
        <translation>共 %1，含 %2，耗時 ≈ %3。</translation>
    </message>
    <message>
        <source>Imbalance is the fullest primary’s load divided by its fair share, so 1 is even.</source>
        <translation>不平衡度是最滿主節點的負載除以它應分擔的量，1 表示完全平均。</translation>
    </message>
    <message>
        <source>Load today</source>
        <translation>目前負載</translation>
    </message>
    <message>
        <source>Load after</source>
        <translation>變更後負載</translation>
    </message>
    <message>
        <source>%1: larger than the 1 GiB that a recording may have.</source>
        <translation>%1：超過錄製檔 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a peak such as Nov=3, which is three times the requests in November</source>
        <translation>「%1」不是 Nov=3（11 月的請求數為三倍）這樣的尖峰</translation>
    </message>
    <message>
        <source>a peak multiplies the load by 1 to %1</source>
        <translation>尖峰的倍數應在 1 到 %1 之間</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>新叢集</translation>
    </message>
    <message>
        <source>%1: the history has no memory, keys or requests that are above zero.</source>
        <translation>%1：歷史資料中沒有大於零的記憶體、鍵或請求數值。</translation>
    </message>
    <message>
        <source>%1: the history has no memory figures. Add them, or give a cluster or a snapshot too.</source>
        <translation>%1：歷史資料中沒有記憶體數值。請補上，或同時指定叢集或快照。</translation>
    </message>
    <message>
        <source>The sizes are a guess</source>
        <translation>大小只是猜測</translation>
    </message>
    <message>
        <source>The growth is not measured</source>
        <translation>成長未經測量</translation>
    </message>
    <message>
        <source>Plan until</source>
        <translation>規劃至</translation>
    </message>
    <message>
        <source>How many months to look ahead</source>
        <translation>往後預測多少個月</translation>
    </message>
    <message>
        <source>Growth a month</source>
        <translation>每月成長</translation>
    </message>
    <message>
        <source>It compounds, on top of the history and of each key family’s own growth</source>
        <translation>以複利計算，疊加在歷史趨勢和各鍵群組自身的成長之上</translation>
    </message>
    <message>
        <source>The maxmemory of a node, such as 16GB. Its machine needs more RAM than this</source>
        <translation>節點的 maxmemory，例如 16GB。機器的實體記憶體要比它大</translation>
    </message>
    <message>
        <source>The part of maxmemory to keep free, so that there is time to add nodes</source>
        <translation>maxmemory 中保留不用的比例，以便有時間增加節點</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>複本節點</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用區</translation>
    </message>
    <message>
        <source>The zones that the nodes are spread over. The cluster must survive the loss of one</source>
        <translation>節點分布的可用區數。叢集必須能承受其中一個故障</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>不檢查</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主機</translation>
    </message>
    <message>
        <source>The hosts that the nodes share, counting those in use. The cluster must survive the loss of one</source>
        <translation>節點共用的主機數，含已在使用的。叢集必須能承受其中一台故障</translation>
    </message>
    <message>
        <source>one per node</source>
        <translation>每節點一台</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒請求數</translation>
    </message>
    <message>
        <source>For the whole cluster, at the start. It replaces the sum of the key families’ requests</source>
        <translation>整個叢集一開始的數值，會取代各鍵群組請求數的總和</translation>
    </message>
    <message>
        <source>by family</source>
        <translation>依鍵群組</translation>
    </message>
    <message>
        <source>The requests in the busiest hour of a week, as a multiple of the requests a second</source>
        <translation>一週中尖峰小時的請求量，是「每秒請求數」的幾倍</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>寫入比例</translation>
    </message>
    <message>
        <source>The part of the requests that write. Every replica repeats them</source>
        <translation>寫入請求所占的比例。每個複本節點都會重複執行它們</translation>
    </message>
    <message>
        <source>Reads from replicas</source>
        <translation>從複本節點讀取</translation>
    </message>
    <message>
        <source>The part of the reads that clients send to replicas</source>
        <translation>用戶端送往複本節點的讀取請求比例</translation>
    </message>
    <message>
        <source>Requests per node</source>
        <translation>每節點請求數</translation>
    </message>
    <message>
        <source>The most requests a second that one node should serve</source>
        <translation>一個節點每秒最多應處理的請求數</translation>
    </message>
    <message>
        <source>Bytes per request</source>
        <translation>每請求位元組數</translation>
    </message>
    <message>
        <source>The mean size of a request and its reply together</source>
        <translation>請求加上其回覆的平均大小</translation>
    </message>
    <message>
        <source>Network, Gbit/s</source>
        <translation>網路（Gbit/s）</translation>
    </message>
    <message>
        <source>The speed of a node’s link, of which the plan uses up to 70%</source>
        <translation>節點的連線速率，規劃最多使用其 70%</translation>
    </message>
    <message>
        <source>RAM for forks</source>
        <translation>fork 所需記憶體</translation>
    </message>
    <message>
        <source>What a save or a full sync copies while writes go on, as a part of maxmemory</source>
        <translation>存檔或完整同步期間因持續寫入而複製的記憶體，占 maxmemory 的比例</translation>
    </message>
    <message>
        <source>RAM for fragmentation</source>
        <translation>碎片所需記憶體</translation>
    </message>
    <message>
        <source>What the allocator holds in partly used pages, as a part of maxmemory</source>
        <translation>記憶體配置器在未用滿的分頁中占用的記憶體，占 maxmemory 的比例</translation>
    </message>
    <message>
        <source>RAM for replication</source>
        <translation>複寫所需記憶體</translation>
    </message>
    <message>
        <source>The most that a primary buffers for a slow replica</source>
        <translation>主節點為較慢的複本節點保留的緩衝區上限</translation>
    </message>
    <message>
        <source>RAM for the system</source>
        <translation>系統所需記憶體</translation>
    </message>
    <message>
        <source>What the operating system and other programs use on each machine</source>
        <translation>每台機器上作業系統和其他程式占用的記憶體</translation>
    </message>
    <message>
        <source>Price per node</source>
        <translation>每節點價格</translation>
    </message>
    <message>
        <source>For a month. It counts only if no machines are listed</source>
        <translation>每月價格。只在未列出機型時採用</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Primaries today</source>
        <translation>目前主節點數</translation>
    </message>
    <message>
        <source>How many primaries the cluster has now</source>
        <translation>叢集現在有多少個主節點</translation>
    </message>
    <message>
        <source>Extra growth</source>
        <translation>額外成長</translation>
    </message>
    <message>
        <source>assumed</source>
        <comment>a figure</comment>
        <translation>假設</translation>
    </message>
    <message>
        <source>measured</source>
        <comment>a figure</comment>
        <translation>實測</translation>
    </message>
    <message>
        <source>given</source>
        <comment>a figure</comment>
        <translation>指定</translation>
    </message>
    <message>
        <source>the date must lie within the ten years from %1</source>
        <translation>日期必須在 %1 之後的十年內</translation>
    </message>
    <message>
        <source>%1: not a slotlab snapshot, or larger than the 64 MiB that one may have.</source>
        <translation>%1：不是 slotlab 快照，或超過快照 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>The history covers %1, which is too short a span to give a trend. Give at least %2 days.</source>
        <translation>歷史資料只涵蓋 %1，期間太短，無法得出趨勢。請至少提供 %2 天。</translation>
    </message>
    <message>
        <source>The history covers more than %1 years. Check how its dates are written.</source>
        <translation>歷史資料涵蓋超過 %1 年。請檢查日期的寫法。</translation>
    </message>
    <message>
        <source>The history has too few points to give a trend. Give figures above zero for at least %1 different days.</source>
        <translation>歷史資料的點太少，無法得出趨勢。請至少提供 %1 個不同日期且大於零的數值。</translation>
    </message>
    <message>
        <source>Without its gaps, zeros and outliers, the history is too short to give a trend.</source>
        <translation>去掉空缺、零值和離群值後，歷史資料太短，無法得出趨勢。</translation>
    </message>
    <message>
        <source>The history’s figures are too irregular to give a trend. Check that they are all of one cluster, and in one unit.</source>
        <translation>歷史數值太不規則，無法得出趨勢。請確認它們都來自同一個叢集，且單位相同。</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translation>應為包含 %1 個數字的清單</translation>
    </message>
    <message>
        <source>expected a date such as 2026-03-31</source>
        <translation>應為 2026-03-31 這樣的日期</translation>
    </message>
    <message>
        <source>The history of memory runs from %1 to %2, and ends at %3.</source>
        <translation>記憶體的歷史資料從 %1 到 %2，最後的數值為 %3。</translation>
    </message>
    <message>
        <source>The history of keys runs from %1 to %2, and ends at %3.</source>
        <translation>鍵數的歷史資料從 %1 到 %2，最後的數值為 %3。</translation>
    </message>
    <message>
        <source>The history of requests runs from %1 to %2, and ends at %3.</source>
        <translation>請求數的歷史資料從 %1 到 %2，最後的數值為 %3。</translation>
    </message>
    <message>
        <source>The history of network traffic runs from %1 to %2, and ends at %3.</source>
        <translation>網路流量的歷史資料從 %1 到 %2，最後的數值為 %3。</translation>
    </message>
    <message>
        <source>It neither grows nor shrinks.</source>
        <translation>趨勢持平，沒有增減。</translation>
    </message>
    <message>
        <source>It grows by %1 a month, compounded.</source>
        <translation>每月以複利成長 %1。</translation>
    </message>
    <message>
        <source>It shrinks by %1 a month, compounded.</source>
        <translation>每月以複利減少 %1。</translation>
    </message>
    <message>
        <source>It grows by %1 a month, in a straight line.</source>
        <translation>每月線性成長 %1。</translation>
    </message>
    <message>
        <source>It shrinks by %1 a month, in a straight line.</source>
        <translation>每月線性減少 %1。</translation>
    </message>
    <message>
        <source>In a test on the last third of the history, a straight line was off by %1 and compound growth by %2.</source>
        <translation>以最後三分之一的歷史資料檢驗，線性成長的誤差為 %1，複利成長的誤差為 %2。</translation>
    </message>
    <message>
        <source>The busiest time of the week is %1 above the trend.</source>
        <translation>一週中最忙的時候比趨勢高 %1。</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>費用</translation>
    </message>
    <message>
        <source>No prices were given.</source>
        <translation>沒有提供價格。</translation>
    </message>
    <message>
        <source>The date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The assumptions</source>
        <translation>假設</translation>
    </message>
    <message>
        <source>Time needed</source>
        <translation>所需時間</translation>
    </message>
    <message>
        <source>Each atomic job forks its source, which pauses it and takes more memory. The list of moves gives the figures for each source.</source>
        <translation>每個原子遷移工作都會讓來源節點執行 fork，這會使它暫停並占用更多記憶體。搬移清單列出了各來源節點的數據。</translation>
    </message>
    <message>
        <source>history</source>
        <translation>歷史</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>預期</translation>
    </message>
    <message>
        <source>high case</source>
        <translation>高成長</translation>
    </message>
    <message>
        <source>low case</source>
        <translation>低成長</translation>
    </message>
    <message>
        <source>The cost a month of each scenario</source>
        <translation>各情境的每月費用</translation>
    </message>
    <message>
        <source>The nodes of each scenario</source>
        <translation>各情境的節點數</translation>
    </message>
    <message>
        <source>%1: %2, ≈ %3, %4 of its memory</source>
        <translation>%1：%2，≈ %3，占其記憶體的 %4</translation>
    </message>
    <message>
        <source>%1: %2, %3, %4 of all</source>
        <translation>%1：%2，%3，占總量的 %4</translation>
    </message>
    <message>
        <source>%1: %2, %3 of all</source>
        <translation>%1：%2，占總量的 %3</translation>
    </message>
    <message>
        <source>Unchanged: %1 in %2</source>
        <translation>不變更：%2時的 %1</translation>
    </message>
    <message>
        <source>Changed: %1 in %2</source>
        <translation>變更後：%2時的 %1</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>After the moves: %1</source>
        <translation>搬移後：%1</translation>
    </message>
    <message>
        <source>A bar is a primary’s load, and the mark is its fair share.</source>
        <translation>長條是主節點的負載，刻線是它應分擔的量。</translation>
    </message>
    <message>
        <source>The dotted part moves away.</source>
        <translation>點狀部分將搬出。</translation>
    </message>
    <message>
        <source>What arrives has the colour of the primary that it comes from.</source>
        <translation>搬入的部分使用其來源主節點的顏色。</translation>
    </message>
    <message>
        <source>The quarter from</source>
        <translation>季度起始日</translation>
    </message>
    <message>
        <source>Own growth</source>
        <translation>本身成長</translation>
    </message>
    <message>
        <source>The history has no replicas in it.</source>
        <translation>歷史資料中不含複本節點。</translation>
    </message>
    <message>
        <source>Data then</source>
        <translation>屆時的資料量</translation>
    </message>
    <message>
        <source>With slower growth it is %1 (the low case), and with faster growth %2 (the high case).</source>
        <translation>低成長時為 %1，高成長時為 %2。</translation>
    </message>
    <message>
        <source>%1 in %2, for %3 a month, and then %4</source>
        <translation>%2需要 %1，每月 %3，之後需要 %4</translation>
    </message>
    <message>
        <source>%1 in %2, and then %3</source>
        <translation>%2需要 %1，之後需要 %3</translation>
    </message>
    <message>
        <source>Nothing to move. The imbalance %1 is %2, and no plan can bring it below %3.</source>
        <translation>不需要搬移。%1計算的不平衡度為 %2，任何計畫都無法使它低於 %3。</translation>
    </message>
    <message>
        <source>To move: %1. The imbalance %2 goes from %3 to %4, and no plan can bring it below %5.</source>
        <translation>待搬移：%1。%2計算的不平衡度將從 %3 變為 %4，任何計畫都無法使它低於 %5。</translation>
    </message>
    <message>
        <source>Today’s maxmemory</source>
        <translation>目前 maxmemory</translation>
    </message>
    <message>
        <source>Run your program through faults on a lab, and time its stalls</source>
        <translation>在實驗室中對您的程式進行故障演練，並測量停頓時間</translation>
    </message>
    <message>
        <source>A fault to cause; may be repeated. By default, all four</source>
        <translation>要製造的故障；可重複指定。預設為全部四種</translation>
    </message>
    <message>
        <source>The longest stall that passes. By default, twice the node timeout and 6 s</source>
        <translation>允許的最長停頓。預設為節點逾時的兩倍再加 6 秒</translation>
    </message>
    <message>
        <source>Give the program and its arguments after two dashes. It finds the lab at SLOTLAB_HOST and SLOTLAB_PORT, and must run until it is ended.</source>
        <translation>請在 -- 之後指定程式及其參數。程式可從 SLOTLAB_HOST 和 SLOTLAB_PORT 取得實驗室的位址，且必須持續執行，直到演練將它結束。</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>重新導向</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Passed: every client recovered, and none stalled for more than %1.</source>
        <translation>通過：所有用戶端都已恢復，停頓均未超過 %1。</translation>
    </message>
    <message>
        <source>Failed: %1 never recovered.</source>
        <translation>未通過：%1 始終沒有恢復。</translation>
    </message>
    <message>
        <source>Failed: %1 stalled for %2, and the limit is %3.</source>
        <translation>未通過：%1 停頓了 %2，上限是 %3。</translation>
    </message>
    <message>
        <source>Give the program to run after two dashes: slotlab drill -- python3 app.py</source>
        <translation>請在 -- 之後指定要執行的程式：slotlab drill -- python3 app.py</translation>
    </message>
    <message>
        <source>Each client’s longest stall in each fault</source>
        <translation>每個用戶端在每種故障中的最長停頓</translation>
    </message>
    <message>
        <source>Delay its clients</source>
        <translation>延遲它與用戶端的通訊</translation>
    </message>
    <message>
        <source>Go silent to its clients</source>
        <translation>不再回應它的用戶端</translation>
    </message>
    <message>
        <source>Reset its clients’ connections</source>
        <translation>重設它的用戶端連線</translation>
    </message>
    <message>
        <source>Script across slots</source>
        <translation>跨槽的指令碼</translation>
    </message>
    <message>
        <source>A script runs as one step, on one node. May its two keys be in different slots?</source>
        <translation>指令碼在一個節點上一次執行完。它的兩個鍵可以在不同的槽裡嗎？</translation>
    </message>
    <message>
        <source>Script with a hidden key</source>
        <translation>使用未宣告鍵的指令碼</translation>
    </message>
    <message>
        <source>This script declares only one of its two keys. Does that get round the rule?</source>
        <translation>這個指令碼只宣告了兩個鍵中的一個。這樣能繞過規則嗎？</translation>
    </message>
    <message>
        <source>PUBLISH and SPUBLISH</source>
        <translation>PUBLISH 與 SPUBLISH</translation>
    </message>
    <message>
        <source>Both send one message. How many nodes must hear of each?</source>
        <translation>兩個指令都傳送一則訊息。各有多少節點需要收到它？</translation>
    </message>
    <message>
        <source>It must keep sending requests to SLOTLAB_HOST:SLOTLAB_PORT until the drill ends it.</source>
        <translation>它必須持續向 SLOTLAB_HOST:SLOTLAB_PORT 傳送請求，直到演練將它結束。</translation>
    </message>
    <message>
        <source>No request of the program was served within %1. It must connect to SLOTLAB_HOST:SLOTLAB_PORT as a cluster client, with no password.</source>
        <translation>%1內，程式沒有任何請求獲得處理。它必須以叢集用戶端的方式連線到 SLOTLAB_HOST:SLOTLAB_PORT，且不使用密碼。</translation>
    </message>
    <message>
        <source>a failover</source>
        <translation>容錯移轉</translation>
    </message>
    <message>
        <source>%1 has too few slots for a reshard.</source>
        <translation>%1 的槽太少，無法重新分片。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>無法啟動 %1：%2</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation>程式以狀態碼 %1 結束。</translation>
    </message>
    <message>
        <source>The program was ended by a signal.</source>
        <translation>程式被訊號終止。</translation>
    </message>
    <message>
        <source>waits %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>fails for %1</source>
        <translation>持續失敗 %1</translation>
    </message>
    <message>
        <source>cut off for %1</source>
        <translation>斷線 %1</translation>
    </message>
    <message>
        <source>redirected for %1</source>
        <translation>被重新導向 %1</translation>
    </message>
    <message>
        <source>stale map for %1</source>
        <translation>對應表過時 %1</translation>
    </message>
    <message>
        <source>%1 · failed: %2</source>
        <translation>%1 · 失敗：%2</translation>
    </message>
    <message>
        <source>No client has stalled, but some requests got an error.</source>
        <translation>沒有用戶端停頓，但有些請求收到了錯誤。</translation>
    </message>
    <message>
        <source>No client has stalled.</source>
        <translation>沒有用戶端停頓。</translation>
    </message>
    <message>
        <source>%1 waited %2 for the shard of %3.</source>
        <translation>%1 等待 %3 所在的分片達 %2。</translation>
    </message>
    <message>
        <source>%1 got errors for %2, first from %3.</source>
        <translation>%1 持續收到錯誤達 %2，第一個錯誤來自 %3。</translation>
    </message>
    <message>
        <source>%1 lost its connection to %3, and was not served there for %2.</source>
        <translation>%1 與 %3 的連線中斷，有 %2無法使用該分片。</translation>
    </message>
    <message>
        <source>outage: %1</source>
        <translation>中斷：%1</translation>
    </message>
    <message>
        <source>no outage</source>
        <translation>無中斷</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>失敗：%1</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>遺失：%1</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已回應</translation>
    </message>
    <message>
        <source>closed with no reply</source>
        <translation>未回覆即斷線</translation>
    </message>
    <message>
        <source>still waiting</source>
        <translation>仍在等待</translation>
    </message>
    <message>
        <source>requests: %1 · redirects: %2 · errors: %3</source>
        <translation>請求：%1 · 重新導向：%2 · 錯誤：%3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>whole seconds</comment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Some requests of %1 around %2. Values are not kept.</source>
        <translation>%1 在 %2前後的部分請求。不會保留其中的值。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>傳送時間</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a node</comment>
        <translation>節點</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回覆</translation>
    </message>
    <message>
        <source>Waited, ms</source>
        <translation>等待（毫秒）</translation>
    </message>
    <message>
        <source>The client sent nothing then that reached a node.</source>
        <translation>當時該用戶端沒有請求到達任何節點。</translation>
    </message>
    <message>
        <source>%1 kept a stale slot map</source>
        <translation>%1 一直使用過時的槽對應表</translation>
    </message>
    <message>
        <source>%1 has no timeout, or one that is too long</source>
        <translation>%1 沒有設定逾時，或逾時太長</translation>
    </message>
    <message>
        <source>While its requests failed, it tried again up to %1 times a second. Many such clients can overload the nodes that are left. Pause before each retry, longer each time, and by a random amount.</source>
        <translation>請求失敗期間，它每秒最多重試 %1 次。這樣的用戶端多了會壓垮剩下的節點。請在每次重試前暫停，時間逐次加長，並加上隨機的延遲。</translation>
    </message>
    <message>
        <source>%1 ignored ASK</source>
        <translation>%1 忽略了 ASK</translation>
    </message>
    <message>
        <source>%1 got CROSSSLOT</source>
        <translation>%1 收到了 CROSSSLOT</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 需要 %2</translation>
    </message>
    <message>
        <source>lab-node leaves this command out. A lab on redis-server has it.</source>
        <translation>lab-node 不支援這個指令。改用 redis-server 的實驗室即可使用。</translation>
    </message>
    <message>
        <source>Your clients get no answer from %1. The other nodes do, so there will be no failover.</source>
        <translation>您的用戶端收不到 %1 的回應，但其他節點收得到，所以不會發生容錯移轉。</translation>
    </message>
    <message>
        <source>%1’s traffic with your clients is %2 ms late, each way.</source>
        <translation>%1 與您的用戶端之間的通訊，雙向各延遲 %2 毫秒。</translation>
    </message>
    <message>
        <source>Restart on redis-server…</source>
        <translation>改用 redis-server 重新啟動…</translation>
    </message>
    <message>
        <source>unnamed client</source>
        <translation>未命名用戶端</translation>
    </message>
    <message>
        <source>clients of %1 delayed by %2</source>
        <translation>%1 與用戶端的通訊延遲 %2</translation>
    </message>
    <message>
        <source>%1 silent to clients</source>
        <translation>%1 不回應用戶端</translation>
    </message>
    <message>
        <source>connections to %1 reset</source>
        <translation>到 %1 的連線被重設</translation>
    </message>
    <message>
        <source>The script used a key that it had not declared, and another node owns it. What the script wrote before that stays written.</source>
        <translation>指令碼使用了一個未宣告的鍵，而它屬於另一個節點。指令碼在此之前寫入的內容仍會保留。</translation>
    </message>
    <message>
        <source>no stall</source>
        <translation>無停頓</translation>
    </message>
    <message>
        <source>The tag %1 puts all such keys in one slot. With many keys, that overloads one node.</source>
        <translation>標籤 %1 會把所有這類鍵放進同一個槽。鍵一多，就會讓一個節點過載。</translation>
    </message>
    <message>
        <source>PUBLISH goes to every other node. Messages between nodes: %1 (%2).</source>
        <translation>PUBLISH 會送往其他所有節點。節點間訊息數：%1（%2）。</translation>
    </message>
    <message>
        <source>SPUBLISH stays in the channel’s shard. Messages between nodes: %1 (%2).</source>
        <translation>SPUBLISH 只留在頻道所在的分片內。節點間訊息數：%1（%2）。</translation>
    </message>
    <message>
        <source>The program needs %1, which lab-node leaves out. Add --engine redis-server.</source>
        <translation>程式需要 %1，而 lab-node 沒有這個指令。請加上 --engine redis-server。</translation>
    </message>
    <message>
        <source>no reply for %1</source>
        <translation>無回覆 %1</translation>
    </message>
    <message>
        <source>%1 ignored redirects to %3 for %2.</source>
        <translation>%1 持續忽略指向 %3 的重新導向，達 %2。</translation>
    </message>
    <message>
        <source>%1 did not notice that its subscription was dead</source>
        <translation>%1 沒有發現自己的訂閱已失效</translation>
    </message>
    <message>
        <source>It listened to %1 for %2 while that node hung. Such a node closes no connection. Let the subscriber send PING every few seconds, and connect again if no reply comes.</source>
        <translation>%1 卡住期間，它繼續監聽了 %2。卡住的節點不會關閉連線。請讓訂閱者每隔幾秒傳送一次 PING，收不到回覆就重新連線。</translation>
    </message>
    <message>
        <source>%1 does not answer clients</source>
        <translation>%1 不回應用戶端</translation>
    </message>
    <message>
        <source>Give a primary this weight: 2 is twice the load of 1; may be repeated</source>
        <translation>指定主節點的權重：2 的負載是 1 的兩倍；可重複指定</translation>
    </message>
    <message>
        <source>Limit each primary’s bytes to this multiple of the mean</source>
        <translation>每個主節點的資料量上限，以平均值的倍數表示</translation>
    </message>
    <message>
        <source>Find the keys, commands and clients that cause the load</source>
        <translation>找出造成負載的鍵、指令和用戶端</translation>
    </message>
    <message>
        <source>List the lessons, play one, or set and grade homework</source>
        <translation>列出課程、播放其中一課，或出作業與批改</translation>
    </message>
    <message>
        <source>List the lessons, the exercises and the incidents</source>
        <translation>列出課程、練習與事故案例</translation>
    </message>
    <message>
        <source>Write the students’ copy of a lesson, with no answers in it</source>
        <translation>產生不含答案的學生版課程</translation>
    </message>
    <message>
        <source>Grade the students’ results, each on a fresh lab</source>
        <translation>批改學生的作答結果，每份各用一個全新的實驗室</translation>
    </message>
    <message>
        <source>Save the lesson without its answers, as HTML or PDF</source>
        <translation>將課程存成 HTML 或 PDF，不含答案</translation>
    </message>
    <message>
        <source>Save the lesson with its answers, as HTML or PDF</source>
        <translation>將課程存成 HTML 或 PDF，含答案</translation>
    </message>
    <message>
        <source>Where to write the students’ copy</source>
        <translation>學生版的儲存位置</translation>
    </message>
    <message>
        <source>The students’ result files, or a folder of them</source>
        <translation>學生的作答結果檔，或存放這些檔案的資料夾</translation>
    </message>
    <message>
        <source>Save the grades as a table</source>
        <translation>將成績存成表格</translation>
    </message>
    <message>
        <source>The language to use, in place of the system’s</source>
        <translation>要使用的語言，取代系統語言</translation>
    </message>
    <message>
        <source>The longest time that the move may block a node’s clients</source>
        <translation>搬移時，節點暫停服務用戶端的時間上限</translation>
    </message>
    <message>
        <source>Do not back up each value before it moves; useful over a slow link</source>
        <translation>搬移前不備份每個值，適用於慢速連線</translation>
    </message>
    <message>
        <source>Keep the journal of copied keys in this file</source>
        <translation>把已複製鍵的作業日誌存在這個檔案</translation>
    </message>
    <message>
        <source>Close half-moved slots, or fix another finding</source>
        <translation>關閉搬到一半的槽，或修復其他診斷結果</translation>
    </message>
    <message>
        <source>The journal of the “slotlab apply” that left the slots open</source>
        <translation>使這些槽停在開啟狀態的那次「slotlab apply」的作業日誌</translation>
    </message>
    <message>
        <source>Make each node, or each one given, safe to restart, and wait while you restart it</source>
        <translation>依序讓每個節點（或指定的節點）可以安全地重新啟動，並等候您重新啟動它</translation>
    </message>
    <message>
        <source>Run this command at each login to get the password</source>
        <translation>每次登入時執行這個指令以取得密碼</translation>
    </message>
    <message>
        <source>Trust this certificate authority, in place of the system’s</source>
        <translation>信任這個憑證授權單位，取代系統預設</translation>
    </message>
    <message>
        <source>The configuration file for ssh, in place of its default</source>
        <translation>ssh 的設定檔，取代預設的設定檔</translation>
    </message>
    <message>
        <source>Reach an announced HOST or HOST:PORT at another address; may be repeated</source>
        <translation>將節點宣告的 HOST 或 HOST:PORT 改連到另一個位址；可重複指定</translation>
    </message>
    <message>
        <source>If the source has no topology, spread its keys over this many primaries</source>
        <translation>來源沒有拓撲時，要將鍵分布到幾個主節點上</translation>
    </message>
    <message>
        <source>Failed: the program ended before the drill did.</source>
        <translation>失敗：程式在演練結束前就結束了。</translation>
    </message>
    <message>
        <source>This lab is too large for slotlab to relay its cluster bus, so you cannot cause network faults or see the messages between nodes.</source>
        <translation>這個實驗室太大，slotlab 無法轉送它的叢集匯流排，因此無法製造網路故障，也看不到節點之間的訊息。</translation>
    </message>
    <message>
        <source>What I did, and what happened:</source>
        <translation>我做了什麼，結果如何：</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>☑ **Right:** %1</source>
        <translation>☑ **正確答案**：%1</translation>
    </message>
    <message>
        <source>**For the teacher:** %1</source>
        <translation>**教師參考**：%1</translation>
    </message>
    <message>
        <source>%1 (answer key)</source>
        <translation>%1（解答）</translation>
    </message>
    <message>
        <source>Saved %1, with no answers in it. Questions and tasks to grade: %2.</source>
        <translation>已儲存 %1，其中不含答案。要批改的問題與任務：%2。</translation>
    </message>
    <message>
        <source>%1: this folder has no file whose name ends in .slotresult.</source>
        <translation>%1：這個資料夾中沒有檔名以 .slotresult 結尾的檔案。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分鐘</translation>
    </message>
    <message>
        <source>%1: this is not a topology, a list of keys, an RDB file or a slotlab file. If it is a spreadsheet, save it as CSV. If it is an archive, unpack it first.</source>
        <translation>%1：這不是拓撲、鍵清單、RDB 檔案或 slotlab 的檔案。如果是試算表，請存成 CSV；如果是壓縮檔，請先解壓縮。</translation>
    </message>
    <message>
        <source>this is a folder. Give the files in it instead.</source>
        <translation>這是資料夾。請改為指定其中的檔案。</translation>
    </message>
    <message>
        <source>The key %1 keeps changing on %2, so slotlab left the copy there as it is.</source>
        <translation>鍵 %1 在 %2 上不斷變動，因此 slotlab 讓那裡的副本維持原樣。</translation>
    </message>
    <message>
        <source>The source failed over, or lost the slot’s MIGRATING state, after %1 had moved (%2). Clients may have found these keys missing or old for a time, and deleting one then had no effect.</source>
        <translation>在 %1（%2）搬走之後，來源節點發生了容錯移轉，或遺失了該槽的 MIGRATING 狀態。用戶端可能一度找不到這些鍵或讀到舊值，當時的刪除也沒有生效。</translation>
    </message>
    <message>
        <source>%1 is now the primary of both the source and the target, so nothing was sent.</source>
        <translation>%1 現在同時是來源和目標的主節點，因此沒有送出任何內容。</translation>
    </message>
    <message>
        <source>The move to %1 cannot be undone: it runs %2, and %3 runs %4, which cannot restore keys from that version.</source>
        <translation>搬到 %1 後就無法復原：它執行的是 %2，而 %3 執行的 %4 無法還原來自該版本的鍵。</translation>
    </message>
    <message>
        <source>The move from %1 cannot be undone: it gives away all of its slots, and then becomes a replica of another shard, so a reverse plan will be refused.</source>
        <translation>從 %1 搬出後就無法復原：它會交出所有的槽，然後成為另一個分片的複本節點，因此反向計畫會被拒絕。</translation>
    </message>
    <message>
        <source>The function library %1 differs between %2 and %3, so FCALL would run different code on the moved keys. Load the same version on every primary.</source>
        <translation>函式庫 %1 在 %2 和 %3 上不同，FCALL 會對搬移後的鍵執行不同的程式碼。請在每個主節點載入相同的版本。</translation>
    </message>
    <message>
        <source>The nodes disagree: %1 still has a different view of the members or the slots.</source>
        <translation>節點之間看法不一：%1 對成員或槽的認知仍與其他節點不同。</translation>
    </message>
    <message>
        <source>The replica of %1 has failed or no longer replicates it, so slotlab did not start to move any more slots.</source>
        <translation>%1 的複本節點已故障或不再複寫它，因此 slotlab 沒有再開始搬移其他槽。</translation>
    </message>
    <message>
        <source>These slots are closed again, and each has a working owner.</source>
        <translation>這些槽已重新關閉，而且各有正常運作的擁有者。</translation>
    </message>
    <message>
        <source>This is the smallest number of replica moves and failovers that is enough.</source>
        <translation>這是能達成目的、且複本節點調動與容錯移轉次數最少的做法。</translation>
    </message>
    <message>
        <source>These replica moves and failovers are enough. Fewer might be enough too.</source>
        <translation>這些複本節點調動與容錯移轉已經足夠，但可能還有步驟更少的做法。</translation>
    </message>
    <message>
        <source>%1 still answers. A replica that took over now would make two primaries for its slots. Repair the network between the nodes, or stop that node first.</source>
        <translation>%1 仍有回應。如果複本節點此時接手，它的槽就會有兩個主節點。請修復節點之間的網路，或先停止該節點。</translation>
    </message>
    <message>
        <source>%2 has never been in sync, so this may lose every key of the shard, and %1 deletes its own keys when it returns. Starting %1 again also ends the outage. If you cannot start it, copy its files first.</source>
        <translation>%2 從未完成同步，因此這可能遺失該分片的所有鍵，而 %1 回來後會刪除自己的鍵。重新啟動 %1 同樣可以恢復服務。如果無法啟動它，請先複製它的檔案。</translation>
    </message>
    <message>
        <source>Each of these addresses answered with the id of a cluster member: %1.</source>
        <translation>下列每個位址都回報了叢集成員的 ID：%1。</translation>
    </message>
    <message>
        <source>None of the missing primaries has a replica that answers. Start them again, or give up their keys and assign their slots to other primaries.</source>
        <translation>失聯的主節點都沒有能回應的複本節點。請重新啟動這些主節點，或放棄它們的鍵，把槽指派給其他主節點。</translation>
    </message>
    <message>
        <source>slotlab cannot fix this by itself.</source>
        <translation>slotlab 無法自行修復這個問題。</translation>
    </message>
    <message>
        <source>This shard has only two nodes. While one restarts, the other has no replica.</source>
        <translation>這個分片只有兩個節點。其中一個重新啟動期間，另一個就沒有複本節點。</translation>
    </message>
    <message>
        <source>%1 owns slots and does not answer. Fix that first: the findings say how.</source>
        <translation>%1 擁有槽但沒有回應。請先修復這個問題，做法請見診斷結果。</translation>
    </message>
    <message>
        <source>As a primary, %1 would refuse writes: it cannot save to disk. Fix that first.</source>
        <translation>%1 成為主節點後會拒絕寫入：它無法存檔。請先解決這個問題。</translation>
    </message>
    <message>
        <source>%1 and another key would both become %2. In the new pattern, keep the part in which their names differ.</source>
        <translation>%1 和另一個鍵都會變成 %2。請在新樣式中保留鍵名不同的部分。</translation>
    </message>
    <message>
        <source>%1 has %2 with old names. The new names of %3 belong on it.</source>
        <translation>%1 上有 %2使用舊名稱。改用新名稱後，有 %3歸它存放。</translation>
    </message>
    <message>
        <source>The application still uses the old names, and its writes do not reach the copies. Next: stop its writes, catch up (step 2, or --copy --copy-deletions), and start it with the new names. Only then delete the old keys.</source>
        <translation>應用程式仍在使用舊名稱，它的寫入不會反映到副本。下一步：停止應用程式的寫入、補上差異（步驟 2，或 --copy --copy-deletions），再以新名稱啟動它。之後才能刪除舊鍵。</translation>
    </message>
    <message>
        <source>Copies deleted because their old keys had been deleted: %1.</source>
        <translation>因舊鍵已刪除而一併刪除的副本：%1。</translation>
    </message>
    <message>
        <source>%1 also refuses to count its keys by slot. The account needs +scan or +cluster|countkeysinslot.</source>
        <translation>%1 也拒絕依槽統計鍵數。帳號需要 +scan 或 +cluster|countkeysinslot 權限。</translation>
    </message>
    <message>
        <source>Repair its disk</source>
        <translation>修復它的磁碟</translation>
    </message>
    <message>
        <source>Every key is in slot %1, so %2 handled all of them.</source>
        <translation>所有鍵都在槽 %1，因此全由 %2 處理。</translation>
    </message>
    <message>
        <source>Every key is on %1, so none was written. Pick keys on several nodes to see an MSET that is only partly written.</source>
        <translation>所有鍵都在 %1 上，因此一個也沒寫入。請挑選分屬多個節點的鍵，才能看到 MSET 只寫入一部分的情形。</translation>
    </message>
    <message>
        <source>The writes could not be read back, because some slots are not served. Repair the cluster before you stop a trial.</source>
        <translation>部分槽未提供服務，因此無法讀回寫入的資料。停止試驗前，請先修復叢集。</translation>
    </message>
    <message>
        <source>This lab is too large for slotlab to relay its connections, so its clients cannot be seen. Use 30 nodes at most.</source>
        <translation>這個實驗室太大，slotlab 無法轉送它的連線，因此看不到它的用戶端。請最多使用 30 個節點。</translation>
    </message>
    <message>
        <source>A failover needs three primaries with a replica each. A reshard needs two primaries.</source>
        <translation>容錯移轉需要三個各有複本節點的主節點。重新分片需要兩個主節點。</translation>
    </message>
    <message>
        <source>A lab that is kept in a folder would lose its keys this way. Use a temporary lab.</source>
        <translation>這麼做會讓保存在資料夾中的實驗室遺失鍵。請使用暫時的實驗室。</translation>
    </message>
    <message>
        <source>Timed out after %1 of waiting for %2. The nodes’ logs may say why.</source>
        <translation>等待%2已達 %1，因而逾時。節點的日誌可能會說明原因。</translation>
    </message>
    <message>
        <source>%1: damaged at byte %2: %3. Repair the file, or choose another folder.</source>
        <translation>%1：在位元組 %2 處損毀：%3。請修復檔案，或選擇其他資料夾。</translation>
    </message>
    <message>
        <source>%1: its list of nodes or its node timeout is damaged. Repair the file, or choose another folder.</source>
        <translation>%1：其中的節點清單或節點逾時已損毀。請修復檔案，或選擇其他資料夾。</translation>
    </message>
    <message>
        <source>Network faults are not possible in a lab that starts with more than %1, because slotlab does not relay its traffic.</source>
        <translation>啟動時超過 %1的實驗室無法製造網路故障，因為 slotlab 不會轉送它的流量。</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 課：%2</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>練習 %1：%2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>%1: this is a students’ copy, which has no answers. Give the lesson that it was made from.</source>
        <translation>%1：這是不含答案的學生版。請指定用來產生它的原始課程。</translation>
    </message>
    <message>
        <source>%1: this lesson has no question and no task, so there is nothing to grade.</source>
        <translation>%1：這一課沒有問題也沒有任務，因此沒有可批改的內容。</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Results graded: %1 of %2. Each question and each task is worth one point.</source>
        <translation>已批改 %1 份作答結果，共 %2 份。每個問題和每項任務各占一分。</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>滿分</translation>
    </message>
    <message>
        <source>Hints used</source>
        <translation>提示次數</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Missed most</source>
        <translation>最多人答錯</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>答錯人數</translation>
    </message>
    <message>
        <source>No result could be graded.</source>
        <translation>沒有可以批改的作答結果。</translation>
    </message>
    <message>
        <source>This result is for “%1”, which has another title or other steps than this lesson.</source>
        <translation>這份作答結果屬於「%1」，它的標題或步驟與這一課不同。</translation>
    </message>
    <message>
        <source>%1: the lesson in this result is not homework.</source>
        <translation>%1：這份作答結果中的課程不是作業。</translation>
    </message>
    <message>
        <source>**Task:** %1</source>
        <translation>**任務**：%1</translation>
    </message>
    <message>
        <source>**Question:** %1</source>
        <translation>**問題**：%1</translation>
    </message>
    <message>
        <source>this step’s task needs an expect line on something that the learner can change</source>
        <translation>這個步驟的任務需要一行 expect，檢查學習者能改變的項目</translation>
    </message>
    <message>
        <source>this block of code needs a closing line of three backticks</source>
        <translation>這個程式碼區塊需要以一行三個反引號結尾</translation>
    </message>
    <message>
        <source>the step with the recap must be the last</source>
        <translation>含有 recap 的步驟必須是最後一步</translation>
    </message>
    <message>
        <source>“else” belongs after the expect line that it explains</source>
        <translation>「else」必須放在它所說明的 expect 行之後</translation>
    </message>
    <message>
        <source>“why” belongs after the answer that it explains</source>
        <translation>「why」必須放在它所說明的答案之後</translation>
    </message>
    <message>
        <source>No command has been sent yet.</source>
        <translation>尚未傳送任何指令。</translation>
    </message>
    <message>
        <source>running</source>
        <translation>執行中</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1, which this lesson hides</source>
        <translation>%1 項，本課不顯示內容</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Keys in the command</source>
        <translation>指令中的鍵數</translation>
    </message>
    <message>
        <source>The node that was asked</source>
        <translation>收到指令的節點</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Keys named %1</source>
        <translation>名為 %1 的鍵數</translation>
    </message>
    <message>
        <source>Different slots of %1</source>
        <translation>%1 分布的槽數</translation>
    </message>
    <message>
        <source>Keys named %1 in one slot</source>
        <translation>同一個槽中名為 %1 的鍵數</translation>
    </message>
    <message>
        <source>Keys on the emptiest primary</source>
        <translation>最空的主節點上的鍵數</translation>
    </message>
    <message>
        <source>The process of %1</source>
        <translation>%1 的處理程序</translation>
    </message>
    <message>
        <source>The primary of %1</source>
        <translation>%1 的主節點</translation>
    </message>
    <message>
        <source>Primaries that hold %1</source>
        <translation>存有 %1 的主節點數</translation>
    </message>
    <message>
        <source>Nodes that %1 knows</source>
        <translation>%1 認識的節點數</translation>
    </message>
    <message>
        <source>Slots with an owner, as %1 sees it</source>
        <translation>%1 認為有擁有者的槽數</translation>
    </message>
    <message>
        <source>Requests a second on %1</source>
        <translation>%1 的每秒請求數</translation>
    </message>
    <message>
        <source>Votes for %1</source>
        <translation>%1 的得票</translation>
    </message>
    <message>
        <source>The epoch of %1</source>
        <translation>%1 的紀元</translation>
    </message>
    <message>
        <source>Replication to %1</source>
        <translation>對 %1 的複寫</translation>
    </message>
    <message>
        <source>Nodes after</source>
        <translation>新節點數</translation>
    </message>
    <message>
        <source>Nodes before</source>
        <translation>原節點數</translation>
    </message>
    <message>
        <source>The saved file of %1</source>
        <translation>%1 的存檔</translation>
    </message>
    <message>
        <source>Keys that lack the expected value</source>
        <translation>值與預期不符的鍵數</translation>
    </message>
    <message>
        <source>only send and console take a node before the colon</source>
        <translation>只有 send 和 console 可以在冒號前指定節點</translation>
    </message>
    <message>
        <source>all</source>
        <comment>nodes, before the &gt; of a command</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>No topology was given, so the keys are shown on %1 with equal slot ranges.</source>
        <translation>未提供拓撲，因此將鍵顯示在槽範圍均分的 %1上。</translation>
    </message>
    <message>
        <source>RANDOMKEY blocked the clients of %1, so slotlab stopped sampling that node.</source>
        <translation>RANDOMKEY 卡住了 %1 的用戶端，因此 slotlab 停止對該節點抽樣。</translation>
    </message>
    <message>
        <source>Repeated keys, each counted only once: %1.</source>
        <translation>重複的鍵（各只計一次）：%1。</translation>
    </message>
    <message>
        <source>Growth cannot be calculated from the two surveys: each needs a date and some keys.</source>
        <translation>無法從這兩次盤點算出成長：兩者都需要有日期和鍵。</translation>
    </message>
    <message>
        <source>%1 kept using the old primary %3, and stalled for %2.</source>
        <translation>%1 一直使用原主節點 %3，停頓了 %2。</translation>
    </message>
    <message>
        <source>writes lost: %1 (numbered %2)</source>
        <translation>遺失的寫入：%1 筆（編號 %2）</translation>
    </message>
    <message>
        <source>fault ends</source>
        <translation>故障結束</translation>
    </message>
    <message>
        <source>%1: its write rate and expiry give a key count of %2, but the count is %3. In the forecast, the count changes to %2 within one expiry period.</source>
        <translation>%1：依寫入速率和過期時間推算，鍵數應為 %2，但指定的是 %3。在預測中，鍵數會在一個過期週期內變為 %2。</translation>
    </message>
    <message>
        <source>%1: the forecast assumes that keys without an expiry get an expiry of %2 today, which is never renewed.</source>
        <translation>%1：預測假設沒有過期時間的鍵會在今天設定 %2 的過期時間，且不再延長。</translation>
    </message>
    <message>
        <source>%1: the count is the number of keys that exist at one time. To have it calculated from the expiry, enter the number of new keys per second.</source>
        <translation>%1：鍵數是指同時存在的鍵有多少。若要由過期時間算出鍵數，請填入每秒新鍵數。</translation>
    </message>
    <message>
        <source>The client kept sending requests to %1 after MOVED had named another owner for their slots. Such redirects: %2. Use a cluster client, and let it read the slot map again after MOVED.</source>
        <translation>MOVED 已指出槽另有擁有者，用戶端卻仍把這些槽的請求送往 %1。這類重新導向共 %2 次。請使用叢集用戶端，並讓它在收到 MOVED 後重新讀取槽對應表。</translation>
    </message>
    <message>
        <source>%1 after a replica replaced %2, the client still had not switched to the new primary. Let the client read the slot map again after a timeout or a lost connection, and every few seconds.</source>
        <translation>複本節點接替 %2 已有 %1，用戶端仍未改用新的主節點。請讓用戶端在逾時或斷線後重新讀取槽對應表，並且每隔幾秒讀取一次。</translation>
    </message>
    <message>
        <source>The client’s %1 command waited %2 for a reply from %3, and did not time out. A node that hangs closes no connection, so only a timeout frees the client. Set one for connecting and one for reading.</source>
        <translation>用戶端的 %1 指令等待 %3 回覆達 %2，仍未逾時。卡住的節點不會關閉連線，所以只有逾時才能讓用戶端脫身。請分別設定連線逾時和讀取逾時。</translation>
    </message>
    <message>
        <source>%1 retried too fast</source>
        <translation>%1 重試得太快</translation>
    </message>
    <message>
        <source>While a slot moved, %1 redirected the client to the slot’s next owner, but the client never sent ASKING. Requests that failed this way: %2. After ASK, a client must send ASKING and then the command to that node.</source>
        <translation>槽搬移期間，%1 把用戶端重新導向到槽的下一個擁有者，用戶端卻從未傳送 ASKING。因此失敗的請求：%2 個。收到 ASK 後，用戶端必須先向那個節點傳送 ASKING，再傳送指令。</translation>
    </message>
    <message>
        <source>The client’s %1 command has keys in several slots: %2. Give the keys a shared hash tag, or send one command for each slot.</source>
        <translation>用戶端的 %1 指令涉及多個槽中的鍵：%2。請為這些鍵加上相同的雜湊標籤，或每個槽各送一個指令。</translation>
    </message>
    <message>
        <source>That node has %1× the mean load. Moving its other slots away would even this out; a rebalance by slot count will not.</source>
        <translation>該節點的負載是平均值的 %1 倍。把它的其他槽搬走就能拉平；依槽數重新平衡則沒有幫助。</translation>
    </message>
    <message>
        <source>The nodes are still evenly loaded, but this slot can never be split.</source>
        <translation>各節點的負載目前仍然均衡，但這個槽永遠無法分割。</translation>
    </message>
    <message>
        <source>These percentages do not include %1.</source>
        <translation>這些百分比未計入 %1。</translation>
    </message>
    <message>
        <source>That leaves %1 with %2× the mean load, which a rebalance would fix.</source>
        <translation>這使 %1 的負載達到平均值的 %2 倍，重新平衡即可改善。</translation>
    </message>
    <message>
        <source>In %1, the first braces are empty or never closed, so the whole key is hashed. Keys that were meant to share a slot do not, and no move of slots changes that: correct the key names.</source>
        <translation>在 %1 中，第一組大括號是空的或缺少右括號，因此會用整個鍵計算雜湊。原本該在同一個槽的鍵並不在一起，搬移槽也改變不了：請修正鍵名。</translation>
    </message>
    <message>
        <source>A failover needs the votes of a majority of the primaries. With fewer than three, one failure leaves no majority.</source>
        <translation>容錯移轉需要過半數的主節點投票。主節點少於三個時，只要一個故障就無法過半。</translation>
    </message>
    <message>
        <source>The cluster still lists %1, but with no address. Such an entry stays when a node comes back under a new id. It owns no slots, so every node can forget it.</source>
        <translation>叢集仍列有 %1，但沒有其位址。節點以新 ID 回來時，就會留下這種記錄。它沒有槽，因此每個節點都可以忘記它。</translation>
    </message>
    <message>
        <source>No replica is allowed to replace %1</source>
        <translation>沒有複本節點獲准接替 %1</translation>
    </message>
    <message>
        <source>This affects %1. If that host fails, both the primary and its replica are lost. Move the replica to another host.</source>
        <translation>受影響的是 %1。那台主機一旦故障，主節點和它的複本節點會一起停擺。請把複本節點移到另一台主機。</translation>
    </message>
    <message>
        <source>Start %1 again, or repair the network between the nodes.</source>
        <translation>請再次啟動 %1，或修復節點之間的網路。</translation>
    </message>
    <message>
        <source>If only the network is at fault, repair it. Otherwise let %2 take over, without an election, before you start %1: a primary that restarts first has only the keys that it saved to disk, and its replicas copy that.</source>
        <translation>如果只是網路故障，請修復網路。否則請先讓 %2 不經選舉直接接手，再啟動 %1：主節點若先重新啟動，就只剩已存到磁碟的鍵，它的複本節點也會跟著同步成這樣。</translation>
    </message>
    <message>
        <source>Every node that held slots %1 is down: %2. Start one of them again, or restore its files, to get the keys back. If that is impossible, other primaries can take the slots, without the keys.</source>
        <translation>存有槽 %1 的節點已全部停擺：%2。若要找回這些鍵，請再次啟動其中一個節點，或還原它的檔案。如果做不到，可以放棄這些鍵，讓其他主節點接手這些槽。</translation>
    </message>
    <message>
        <source>The plan reaches an imbalance of %1 in place of %2, because a few heavy slots cannot be shared out more evenly.</source>
        <translation>這份計畫的不平衡度只能達到 %1，而非 %2，因為少數幾個負載很重的槽無法分配得更平均。</translation>
    </message>
    <message>
        <source>Slot %3, which holds %1, has %2 of the load.</source>
        <translation>存有 %1 的槽 %3 占了 %2 的負載。</translation>
    </message>
    <message>
        <source>The plan balances %1 instead</source>
        <translation>計畫改為%1平衡</translation>
    </message>
    <message>
        <source>The source has no figures for balancing %1.</source>
        <translation>來源沒有%1平衡所需的數據。</translation>
    </message>
    <message>
        <source>It serves %1. One slot gets so many of these requests that moving slots will not help.</source>
        <translation>它處理 %1。這些請求有太多集中在單一槽，搬移槽也沒有幫助。</translation>
    </message>
    <message>
        <source>Clients use databases other than database 0</source>
        <translation>用戶端使用了 0 號以外的資料庫</translation>
    </message>
    <message>
        <source>The node’s log says why: usually the disk is full, or the folder cannot be written. Fix that, and send BGSAVE. Do not restart the node before that has worked.</source>
        <translation>節點的日誌會說明原因：通常是磁碟已滿，或資料夾無法寫入。請修復後送出 BGSAVE。存檔成功之前不要重新啟動該節點。</translation>
    </message>
    <message>
        <source>Its replica %1 still has %2, and loses them when it next syncs. Do not repair replication. Let the replica take over now.</source>
        <translation>它的複本節點 %1 仍有 %2，但下次同步時就會遺失。不要修復複寫，請立即讓該複本節點接手。</translation>
    </message>
    <message>
        <source>A node counts as full at %1, so that the headroom stays free.</source>
        <translation>節點達到 %1 就視為已滿，以保留預留空間。</translation>
    </message>
    <message>
        <source>If nothing changes, %1</source>
        <translation>若維持現狀，%1</translation>
    </message>
    <message>
        <source>A cluster of %1, spread as planned, would keep working.</source>
        <translation>%1的叢集若依計畫分布，就能繼續運作。</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one node</source>
        <translation>%1的叢集可承受任一節點故障</translation>
    </message>
    <message>
        <source>Today, losing one node can stop the cluster</source>
        <translation>目前只要一個節點故障，叢集就可能停止服務</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one host</source>
        <translation>%1的叢集可承受任一主機故障</translation>
    </message>
    <message>
        <source>Today, losing one host can stop the cluster</source>
        <translation>目前只要一台主機故障，叢集就可能停止服務</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one zone</source>
        <translation>%1的叢集可承受任一可用區故障</translation>
    </message>
    <message>
        <source>Today, losing one zone can stop the cluster</source>
        <translation>目前只要一個可用區故障，叢集就可能停止服務</translation>
    </message>
    <message>
        <source>The request rate is not known, so the limits on requests and on the network are not checked.</source>
        <translation>請求速率未知，因此不檢查請求和網路的上限。</translation>
    </message>
    <message>
        <source>no number is enough</source>
        <translation>再多也不夠</translation>
    </message>
    <message>
        <source>Proposed primaries</source>
        <translation>建議的主節點數</translation>
    </message>
    <message>
        <source>%1. That is not a majority, so nothing fails over, and the whole cluster stops.</source>
        <translation>%1。這樣未過半數，因此無法容錯移轉，整個叢集都會停止服務。</translation>
    </message>
    <message>
        <source>%1. That is a majority, but no replica remains for %2, and by default that stops the whole cluster.</source>
        <translation>%1。這樣仍過半數，但有 %2沒有複本節點可接手，預設情況下整個叢集都會因此停止服務。</translation>
    </message>
    <message>
        <source>%1. That is a majority, so replicas take over and every slot is covered again.</source>
        <translation>%1。這樣仍過半數，因此複本節點會接手，所有槽都會恢復服務。</translation>
    </message>
    <message>
        <source>Unserved slots</source>
        <translation>停止服務的槽</translation>
    </message>
    <message>
        <source>Slots with no copy left</source>
        <translation>已無副本的槽</translation>
    </message>
    <message>
        <source>Memory decides the size: the keys take ≈ %1 in %2, and one node may use %3.</source>
        <translation>規模取決於記憶體：%2時鍵的資料量約為 %1，而一個節點可用 %3。</translation>
    </message>
    <message>
        <source>Requests decide the size: they reach ≈ %1 in %2, and one node may serve %3.</source>
        <translation>規模取決於請求：%2時約達 %1，而一個節點可處理 %3。</translation>
    </message>
    <message>
        <source>The network decides the size: traffic reaches ≈ %1 in %2, and one node may carry %3.</source>
        <translation>規模取決於網路：%2時流量約達 %1，而一個節點可傳輸 %3。</translation>
    </message>
    <message>
        <source>Fault tolerance decides the size: the load fits on %1, but a failover needs three primaries.</source>
        <translation>規模取決於容錯：負載只需要 %1，但容錯移轉需要三個主節點。</translation>
    </message>
    <message>
        <source>Fault tolerance decides the size: the load fits on %1, but so few would not survive the loss of a node, a host or a zone at peak load.</source>
        <translation>規模取決於容錯：負載只需要 %1，但節點這麼少，尖峰時無法承受任一節點、主機或可用區故障。</translation>
    </message>
    <message>
        <source>From %1 to %2 the cluster costs %3 in all, at %4 per node per month, if each quarter has only the nodes that it needs.</source>
        <translation>如果每季只保留所需的節點，以每節點每月 %4 計，叢集從 %1到 %2總共花費 %3。</translation>
    </message>
    <message>
        <source>A slot cannot be split, and the limit for a whole node is %1.</source>
        <translation>槽無法分割，而整個節點的上限是 %1。</translation>
    </message>
    <message>
        <source>The slot is already over that limit.</source>
        <translation>這個槽已經超過該上限。</translation>
    </message>
    <message>
        <source>The slot goes over that limit in %1.</source>
        <translation>這個槽會在 %1超過該上限。</translation>
    </message>
    <message>
        <source>A peak of requests has no effect until you give the number of requests per second. For a peak of data, write Nov=1/1.5.</source>
        <translation>填入每秒請求數之前，請求尖峰不會有任何影響。若是資料量的尖峰，請寫成 Nov=1/1.5。</translation>
    </message>
    <message>
        <source>The maxmemory of today’s nodes is a guess (%1), so it is uncertain how long today’s cluster lasts.</source>
        <translation>現有節點的 maxmemory 是推測值（%1），因此無法確定現有叢集還能撐多久。</translation>
    </message>
    <message>
        <source>The plan needs new primaries, and the cluster lacks %1. Add them as empty primaries, and apply the plan again.</source>
        <translation>這份計畫需要新的主節點，而叢集還缺 %1。請將它們加入為空的主節點，再重新套用計畫。</translation>
    </message>
    <message>
        <source>%1 serves after an outage of %2</source>
        <translation>服務中斷 %2 後，%1 開始服務</translation>
    </message>
    <message>
        <source>%1 bytes, lost on a cut link</source>
        <translation>%1 個位元組，因連線切斷而遺失</translation>
    </message>
    <message>
        <source>Its shard’s slots</source>
        <translation>所屬分片的槽</translation>
    </message>
    <message>
        <source>The fullest primary would have %1 of the bytes, in place of %2.</source>
        <translation>最滿的主節點的資料量占比會從 %2 變為 %1。</translation>
    </message>
    <message>
        <source>Busiest-hour factor</source>
        <translation>尖峰小時倍數</translation>
    </message>
    <message>
        <source>this cannot be set for a surveyed cluster, whose primaries are counted, or for a new one, which has none yet</source>
        <translation>無法設定此項：已盤點叢集的主節點數以實際為準，新叢集則還沒有主節點</translation>
    </message>
    <message>
        <source>%1 has taken slot %2. %3 still marks it as MIGRATING.</source>
        <translation>%1 已接手槽 %2。%3 仍將它標記為 MIGRATING。</translation>
    </message>
    <message>
        <source>Traffic by slot is unavailable, so each node’s requests are shown instead. Listening with MONITOR measures it on any engine. Valkey 8 and Redis 8.2 can count it, with cluster-slot-stats-enabled yes.</source>
        <translation>無法取得各槽的流量，因此改為顯示各節點的請求數。用 MONITOR 監聽，在任何引擎上都能測得。Valkey 8 和 Redis 8.2 設定 cluster-slot-stats-enabled yes 後也能自行統計。</translation>
    </message>
    <message>
        <source>One node holds the keys, but they are in %1, so the command was refused, and nothing ran.</source>
        <translation>這些鍵雖在同一個節點，卻分屬 %1，因此指令遭到拒絕，什麼都沒執行。</translation>
    </message>
    <message>
        <source>The keys are in %1 on %2, so the whole command was refused.</source>
        <translation>這些鍵分散在 %2上的 %1，因此整個指令遭到拒絕。</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: some zone would always have half of the primaries or more. You need three zones, and either three primaries or at least five.</source>
        <translation>無論如何安排這些節點都無法避免：總會有某個可用區擁有至少半數的主節點。需要三個可用區，且主節點為三個或至少五個。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Lines skipped because they are not commands: %1.</source>
        <translation>因不是指令而略過的行數：%1。</translation>
    </message>
    <message>
        <source>In a test on the last third of the history, compound growth was not clearly better, so a straight line is used.</source>
        <translation>以最後三分之一的歷史資料檢驗，複利成長並未明顯更準，因此採用直線。</translation>
    </message>
    <message>
        <source>The history is too short to say much about next year. A longer one would narrow the range.</source>
        <translation>歷史資料太短，難以推測明年的情況。資料期間越長，預測範圍就越窄。</translation>
    </message>
    <message>
        <source>Only the first %1 rows are shown. A report in CSV has %2.</source>
        <translation>僅顯示前 %1 列。CSV 格式的報告有 %2 列。</translation>
    </message>
    <message>
        <source>A step of homework keeps up to %1 actions. Press Replay to begin it again.</source>
        <translation>作業的每個步驟最多記錄 %1 個操作。請按「重跑」，重新開始這一步。</translation>
    </message>
    <message>
        <source>Restart the lab on redis-server?</source>
        <translation>要改用 redis-server 重新啟動實驗室嗎？</translation>
    </message>
    <message>
        <source>Its nodes and all their keys are deleted. It starts again at the same address, so your program only has to connect again.</source>
        <translation>它的節點和所有鍵都會被刪除。它會在相同的位址重新啟動，您的程式只需重新連線。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新啟動</translation>
    </message>
    <message>
        <source>Choose the page.</source>
        <translation>切換頁面。</translation>
    </message>
    <message>
        <source>Choose the view of the Cluster page.</source>
        <translation>切換「叢集」頁面的畫面。</translation>
    </message>
    <message>
        <source>Type in the console. Up and Down recall commands, and Tab completes one.</source>
        <translation>在主控台輸入。上下方向鍵可叫回指令，Tab 可自動完成。</translation>
    </message>
    <message>
        <source>Show or hide the drawer at the bottom.</source>
        <translation>顯示或隱藏底部的面板。</translation>
    </message>
    <message>
        <source>Find a key’s slot.</source>
        <translation>尋找鍵所在的槽。</translation>
    </message>
    <message>
        <source>Zoom the maps in or out.</source>
        <translation>放大或縮小槽圖。</translation>
    </message>
    <message>
        <source>Run the experiment.</source>
        <translation>執行實驗。</translation>
    </message>
    <message>
        <source>Go to the next or the previous step of a lesson, a failover or a move.</source>
        <translation>前往課程、容錯移轉或搬移的下一步或上一步。</translation>
    </message>
    <message>
        <source>Pause or play the timeline.</source>
        <translation>暫停或播放時間軸。</translation>
    </message>
    <message>
        <source>Go to the previous or the next event.</source>
        <translation>前往上一個或下一個事件。</translation>
    </message>
    <message>
        <source>Stop at each step of a failover.</source>
        <translation>在容錯移轉的每一步停下來。</translation>
    </message>
    <message>
        <source>Zoom the timeline to the events at its cursor.</source>
        <translation>將時間軸縮放至游標處的事件。</translation>
    </message>
    <message>
        <source>Return to the live cluster.</source>
        <translation>回到即時的叢集。</translation>
    </message>
    <message>
        <source>Present on a projector. Esc leaves.</source>
        <translation>使用投影機簡報模式，按 Esc 離開。</translation>
    </message>
    <message>
        <source>Use the full screen.</source>
        <translation>使用全螢幕。</translation>
    </message>
    <message>
        <source>Start a new lab.</source>
        <translation>啟動新的實驗室。</translation>
    </message>
    <message>
        <source>Connect to a cluster.</source>
        <translation>連線到叢集。</translation>
    </message>
    <message>
        <source>Open files.</source>
        <translation>開啟檔案。</translation>
    </message>
    <message>
        <source>Paste a topology.</source>
        <translation>貼上拓撲。</translation>
    </message>
    <message>
        <source>Save the recording.</source>
        <translation>儲存錄製檔。</translation>
    </message>
    <message>
        <source>Take the tour.</source>
        <translation>開始導覽。</translation>
    </message>
    <message>
        <source>Open the glossary.</source>
        <translation>開啟詞彙表。</translation>
    </message>
    <message>
        <source>Close the window, or quit.</source>
        <translation>關閉視窗，或結束程式。</translation>
    </message>
    <message>
        <source>The nodes have run these commands, which can take several keys: %1</source>
        <translation>節點執行過這些可接受多個鍵的指令：%1</translation>
    </message>
    <message>
        <source>**The answer:** %1</source>
        <translation>**答案**：%1</translation>
    </message>
    <message>
        <source>**A solution:**</source>
        <translation>**參考解法**：</translation>
    </message>
    <message>
        <source>Next comes **%1**</source>
        <translation>接下來是 **%1**</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>講者備忘稿</translation>
    </message>
    <message>
        <source>history, as averages</source>
        <translation>歷史資料（平均值）</translation>
    </message>
    <message>
        <source>capacity</source>
        <comment>on a chart</comment>
        <translation>容量</translation>
    </message>
    <message>
        <source>The load of slot %1, and the capacity of one node</source>
        <translation>槽 %1 的負載與一個節點的容量</translation>
    </message>
    <message>
        <source>The memory of all primaries, and the nodes’ capacity</source>
        <translation>所有主節點的記憶體與節點的容量</translation>
    </message>
    <message>
        <source>Requests a second in the busiest hour, and the nodes’ capacity</source>
        <translation>尖峰小時的每秒請求數與節點的容量</translation>
    </message>
    <message>
        <source>Bytes a second in the busiest hour, and the nodes’ capacity</source>
        <translation>尖峰小時的每秒位元組數與節點的容量</translation>
    </message>
    <message>
        <source>trend</source>
        <comment>to a history</comment>
        <translation>趨勢</translation>
    </message>
    <message>
        <source>Drag slots here, or press Rebalance.</source>
        <translation>把槽拖到這裡，或按「重新平衡」。</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>記憶體不足，無法處理這份輸入。</translation>
    </message>
    <message>
        <source>%1: larger than the 4 MiB that a certificate or a key may have.</source>
        <translation>%1：超過憑證或金鑰 4 MiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a date or a time between 2000 and 2099.</source>
        <translation>「%1」不是 2000 年至 2099 年之間的日期或時間。</translation>
    </message>
    <message>
        <source>The account may not use keys such as %1 on %2. Give it both the old and the new pattern: %3</source>
        <translation>此帳號在 %2 上不能使用 %1 這類的鍵。請同時授予它新舊兩種樣式的權限：%3</translation>
    </message>
    <message>
        <source>Skew: one hot tag</source>
        <translation>傾斜：單一熱點標籤</translation>
    </message>
    <message>
        <source>%1: larger than the 1 MiB that it may have. Choose another folder.</source>
        <translation>%1：超過 1 MiB 的上限。請選擇其他資料夾。</translation>
    </message>
    <message>
        <source>Steps missed</source>
        <translation>答錯的步驟</translation>
    </message>
    <message>
        <source>Repeating this student’s actions took longer than %1.</source>
        <translation>重現這位學生的操作花了超過 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a keyword of lesson files</source>
        <translation>「%1」不是課程檔的關鍵字</translation>
    </message>
    <message>
        <source>See what fills it</source>
        <translation>查看是什麼佔滿了它</translation>
    </message>
    <message>
        <source>Add a replica…</source>
        <translation>新增複本節點…</translation>
    </message>
    <message>
        <source>To find a remedy, slotlab needs the zone of %1.</source>
        <translation>要找出修復措施，slotlab 需要知道 %1 的可用區。</translation>
    </message>
    <message>
        <source>The time is that of atomic moves, which need Redis 8.4 or later.</source>
        <translation>這是原子遷移所需的時間，需要 Redis 8.4 以上的版本。</translation>
    </message>
    <message>
        <source>No request was seen. %1 answered: %2</source>
        <translation>沒有看到任何請求。%1 的回覆：%2</translation>
    </message>
    <message>
        <source>The connection is saved without its password, which you will be asked for each time. This system has no keychain, or it is locked.</source>
        <translation>連線已儲存，但不含密碼，每次連線時都會詢問。這個系統沒有鑰匙圈，或鑰匙圈已鎖定。</translation>
    </message>
    <message>
        <source>Use a larger font.</source>
        <translation>放大文字。</translation>
    </message>
    <message>
        <source>Moving to %1</source>
        <translation>正在搬移到 %1</translation>
    </message>
    <message>
        <source>--roll-back and --journal are only for open slots, and not for this finding.</source>
        <translation>--roll-back 和 --journal 只適用於未關閉的槽，不適用於這項診斷結果。</translation>
    </message>
</context>
<context>
    <name>state::ChangeJob</name>
    <message>
        <source>Checking the cluster. Nothing is being changed.</source>
        <translation>正在檢查叢集，不會做任何變更。</translation>
    </message>
    <message>
        <source>Refused, and nothing was changed. %1</source>
        <translation>已拒絕執行，未做任何變更。%1</translation>
    </message>
    <message>
        <source>Finishing the open slots, and then stopping.</source>
        <translation>正在搬完開啟中的槽，隨後停止。</translation>
    </message>
    <message>
        <source>Stopping.</source>
        <translation>正在停止。</translation>
    </message>
</context>
<context>
    <name>state::ClusterActions</name>
    <message>
        <source>The new HOST:PORT of every node</source>
        <translation>每個節點的新 HOST:PORT</translation>
    </message>
    <message>
        <source>Create a cluster</source>
        <translation>建立叢集</translation>
    </message>
    <message>
        <source>The HOST:PORT of each other running, empty node</source>
        <translation>其他每個執行中的空節點的 HOST:PORT</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>複本節點</translation>
    </message>
    <message>
        <source>One replica for each primary</source>
        <translation>每個主節點一個複本節點</translation>
    </message>
    <message>
        <source>Two replicas for each primary</source>
        <translation>每個主節點兩個複本節點</translation>
    </message>
    <message>
        <source>No replicas</source>
        <translation>無複本節點</translation>
    </message>
    <message>
        <source>Add a replica of %1</source>
        <translation>為 %1 新增複本節點</translation>
    </message>
    <message>
        <source>The HOST:PORT of a running, empty node</source>
        <translation>一個執行中的空節點的 HOST:PORT</translation>
    </message>
    <message>
        <source>Add a shard</source>
        <translation>新增分片</translation>
    </message>
    <message>
        <source>The HOST:PORT of its primary, and then those of its replicas</source>
        <translation>先填其主節點的 HOST:PORT，再填各複本節點的</translation>
    </message>
    <message>
        <source>Make %1 a replica of %2</source>
        <translation>將 %1 設為 %2 的複本節點</translation>
    </message>
    <message>
        <source>Promote %1</source>
        <translation>將 %1 升為主節點</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>將 %1 除役</translation>
    </message>
    <message>
        <source>Make %1 safe to restart</source>
        <translation>讓 %1 可安全重新啟動</translation>
    </message>
    <message>
        <source>Restart every node in turn</source>
        <translation>依序重新啟動所有節點</translation>
    </message>
</context>
<context>
    <name>state::CommandLog</name>
    <message>
        <source>Start the lab</source>
        <translation>啟動實驗室</translation>
    </message>
    <message>
        <source>… and %1 more in the same pipeline</source>
        <translation>…同一個管線中還有 %1 個</translation>
    </message>
</context>
<context>
    <name>state::ConsoleController</name>
    <message>
        <source>A transaction runs on one node. Choose one, or send by key.</source>
        <translation>交易只在一個節點上執行。請選擇一個節點，或選擇「依鍵決定」。</translation>
    </message>
</context>
<context>
    <name>state::ForecastController</name>
    <message>
        <source>Scenario %1</source>
        <translation>情境 %1</translation>
    </message>
</context>
<context>
    <name>state::HandoutExporter</name>
    <message>
        <source>Playing the lesson to take its pictures. This takes up to a minute.</source>
        <translation>正在播放課程以擷取圖片，最多需要一分鐘。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
</context>
<context>
    <name>state::LabActions</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A draft, to move %1. Nothing was sent.</source>
        <translation>這是搬移 %1的草稿，尚未送出任何指令。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>搬移 %1</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>套用計畫</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>預演</translation>
    </message>
    <message>
        <source>“%1” is still under way. Let it finish, or stop it.</source>
        <translation>「%1」仍在進行。請等它完成，或將它停止。</translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation>已搬移 %1，共 %2。</translation>
    </message>
    <message>
        <source>During the move, a client made %1 reads, and %2 failed.</source>
        <translation>搬移期間，用戶端讀取了 %1 次，其中 %2 次失敗。</translation>
    </message>
    <message>
        <source>Nothing to move: the slots are shared evenly. To move some yourself, drag across a map.</source>
        <translation>不需要搬移：槽已平均分配。若要自己搬移一些槽，請在圖上拖曳選取。</translation>
    </message>
</context>
<context>
    <name>state::LessonController</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Preparing the lab</source>
        <translation>正在準備實驗室</translation>
    </message>
    <message>
        <source>Homework cannot record this, so it will not count: %1</source>
        <translation>作業無法記錄這項操作，因此不會計分：%1</translation>
    </message>
</context>
<context>
    <name>state::SchemeController</name>
    <message>
        <source>This view needs at least one key, and at most %1.</source>
        <translation>這個畫面至少需要一個鍵，最多 %1。</translation>
    </message>
</context>
<context>
    <name>state::SourceController</name>
    <message>
        <source>You cancelled it.</source>
        <translation>您已取消。</translation>
    </message>
    <message>
        <source>the lab</source>
        <translation>實驗室</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 個</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>剪貼簿</translation>
    </message>
</context>
<context>
    <name>state::Transcript</name>
    <message>
        <source>→ followed to %1</source>
        <translation>→ 已轉往 %1</translation>
    </message>
</context>
<context>
    <name>state::WindowState</name>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>尚未錄製任何內容。</translation>
    </message>
</context>
<context>
    <name>state::WorkloadController</name>
    <message>
        <source>Workload: %1 (its first commands)</source>
        <translation>工作負載：%1（最前面的幾個指令）</translation>
    </message>
    <message>
        <source>%1 of %2 written · redirects followed: %3 · failed: %4</source>
        <translation>已寫入 %1 / %2 · 跟隨重新導向：%3 · 失敗：%4</translation>
    </message>
    <message>
        <source>%1 · last error: “%2”</source>
        <translation>%1 · 最後的錯誤：「%2」</translation>
    </message>
</context>
<context>
    <name>ui::AnimationExport</name>
    <message>
        <source>Making the animation…</source>
        <translation>正在製作動畫…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>匯出動畫</translation>
    </message>
</context>
<context>
    <name>ui::AssumptionsTab</name>
    <message>
        <source>The load</source>
        <translation>負載</translation>
    </message>
    <message>
        <source>The machines</source>
        <translation>機器</translation>
    </message>
</context>
<context>
    <name>ui::BreakMenu</name>
    <message>
        <source>&amp;Break</source>
        <translation>製造故障(&amp;B)</translation>
    </message>
    <message>
        <source>In a new lab</source>
        <translation>在新的實驗室中</translation>
    </message>
    <message>
        <source>In this lab</source>
        <translation>在目前的實驗室中</translation>
    </message>
    <message>
        <source>Spread the nodes over three zones</source>
        <translation>將節點分散到三個可用區</translation>
    </message>
    <message>
        <source>Lose a zone</source>
        <translation>讓可用區停擺</translation>
    </message>
    <message>
        <source>Cut a zone off</source>
        <translation>隔離可用區</translation>
    </message>
    <message>
        <source>Revive every node</source>
        <translation>恢復所有節點</translation>
    </message>
    <message>
        <source>Install redis-server first.</source>
        <translation>請先安裝 redis-server。</translation>
    </message>
</context>
<context>
    <name>ui::CapacityView</name>
    <message>
        <source>Keep to compare</source>
        <translation>保留以供比較</translation>
    </message>
    <message>
        <source>Plan the moves</source>
        <translation>規劃搬移</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>儲存報告…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>時程</translation>
    </message>
    <message>
        <source>Key families</source>
        <translation>鍵群組</translation>
    </message>
    <message>
        <source>History</source>
        <comment>of a cluster&apos;s use</comment>
        <translation>歷史</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假設</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>List machines and prices…</source>
        <translation>列出機型和價格…</translation>
    </message>
    <message>
        <source>The cheapest cluster first</source>
        <translation>依叢集費用由低到高</translation>
    </message>
    <message>
        <source>The RAM of one machine</source>
        <translation>一台機器的實體記憶體</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>機型</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Shows the moves to %1</source>
        <translation>顯示調整為 %1所需的搬移</translation>
    </message>
    <message>
        <source>This scenario is not about the cluster that is open</source>
        <translation>此情境與目前開啟的叢集無關</translation>
    </message>
    <message>
        <source>No forecast yet</source>
        <translation>尚無預測</translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation>還沒有已完成的盤點。</translation>
    </message>
    <message>
        <source>Choose Scenario to start from a history or a description.</source>
        <translation>按「情境」，從歷史資料或描述開始。</translation>
    </message>
    <message>
        <source>Keep this scenario, to compare it with the next ones that you try</source>
        <translation>保留這個情境，以便和接下來嘗試的情境比較</translation>
    </message>
    <message>
        <source>The Answers tab has more warnings</source>
        <translation>「結論」分頁還有其他警告</translation>
    </message>
</context>
<context>
    <name>ui::ChangeDialog</name>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Save the reverse plan…</source>
        <translation>儲存反向計畫…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>將執行的動作</translation>
    </message>
    <message>
        <source>Latency budget</source>
        <translation>延遲上限</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Save the reverse plan</source>
        <translation>儲存反向計畫</translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation>slotlab 計畫 (*.slotplan)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop before the end?</source>
        <translation>要中途停止嗎？</translation>
    </message>
    <message>
        <source>The open slots are finished first. The rest stay where they are.</source>
        <translation>會先搬完開啟中的槽，其餘的留在原處。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Move the large keys too, and accept the stall</source>
        <translation>也搬移大型鍵，並接受停頓</translation>
    </message>
    <message>
        <source>I accept the loss that is described above</source>
        <translation>我接受上述損失</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>The steps that are done stay done. You can run the rest later.</source>
        <translation>已完成的步驟不會復原。其餘步驟可以稍後執行。</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>風險</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未發現</translation>
    </message>
    <message>
        <source>Hide the moves and commands</source>
        <translation>隱藏搬移項目和指令</translation>
    </message>
    <message>
        <source>Show the moves and commands</source>
        <translation>顯示搬移項目和指令</translation>
    </message>
    <message>
        <source>The longest time that the move may block a node’s clients</source>
        <translation>搬移時，節點暫停服務用戶端的時間上限</translation>
    </message>
</context>
<context>
    <name>ui::ChangePrompts</name>
    <message>
        <source>Unlock %1?</source>
        <translation>要解除 %1 的鎖定嗎？</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解除鎖定</translation>
    </message>
    <message>
        <source>Apply the plan to the lab?</source>
        <translation>要將計畫套用到實驗室嗎？</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Plans and remedies can then be run, and the console can send any command, including those that delete data. This lasts until you lock it again or disconnect.</source>
        <translation>之後即可執行計畫與修復措施，主控台也能送出任何指令，包括會刪除資料的指令。此狀態會持續到您重新鎖定或中斷連線為止。</translation>
    </message>
    <message>
        <source>The lab first starts %1, with no replica.</source>
        <translation>實驗室會先啟動 %1，不含複本節點。</translation>
    </message>
</context>
<context>
    <name>ui::ClientsScene</name>
    <message>
        <source>No outside client sent a request in this time.</source>
        <translation>這段時間內沒有外部用戶端傳送請求。</translation>
    </message>
    <message>
        <source>Clients are shown only in labs of up to 30 nodes, where slotlab relays their connections.</source>
        <translation>只有不超過 30 個節點的實驗室才顯示用戶端，此時 slotlab 會轉送它們的連線。</translation>
    </message>
    <message>
        <source>Point your own program at %1 as a cluster client, and each of its clients gets a lane here. To try it, run: redis-cli -c -p %2 -r -1 -i 0.1 INCR visits</source>
        <translation>讓您的程式以叢集用戶端的方式連線到 %1，它的每個用戶端就會在這裡各占一列。想試試看，請執行：redis-cli -c -p %2 -r -1 -i 0.1 INCR visits</translation>
    </message>
</context>
<context>
    <name>ui::ClientsView</name>
    <message>
        <source>Cause a fault</source>
        <translation>製造故障</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Your clients</source>
        <translation>您的用戶端</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>試驗</translation>
    </message>
    <message>
        <source>%1, a primary</source>
        <translation>%1，主節點</translation>
    </message>
    <message>
        <source>Delay its clients by %L1 ms</source>
        <translation>將它與用戶端的通訊延遲 %L1 毫秒</translation>
    </message>
</context>
<context>
    <name>ui::ClusterPage</name>
    <message>
        <source>Console</source>
        <translation>主控台</translation>
    </message>
    <message>
        <source>Slot keys</source>
        <translation>槽內的鍵</translation>
    </message>
    <message>
        <source>Commands sent</source>
        <translation>已送出的指令</translation>
    </message>
    <message>
        <source>Node log</source>
        <translation>節點日誌</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see what happens.</source>
        <translation>一切正常。試著執行實驗、啟動工作負載或終止一個主節點，看看會發生什麼事。</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>一切正常。</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>實驗</translation>
    </message>
    <message>
        <source>Client’s requests</source>
        <translation>用戶端的請求</translation>
    </message>
    <message>
        <source>This lesson hides the findings, so that you can find the cause yourself.</source>
        <translation>這一課隱藏了診斷結果，讓您自己找出原因。</translation>
    </message>
</context>
<context>
    <name>ui::CommandLine</name>
    <message>
        <source>Command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>GET user:1   (Tab completes, ↑ recalls)</source>
        <translation>GET user:1   （Tab 自動完成，↑ 叫出先前的指令）</translation>
    </message>
</context>
<context>
    <name>ui::ConnectDialog</name>
    <message>
        <source>Use TLS</source>
        <translation>使用 TLS</translation>
    </message>
    <message>
        <source>Save this connection, with its password in the keychain</source>
        <translation>儲存這個連線，並將密碼存入鑰匙圈</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>連線到叢集</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已存連線</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>位址</translation>
    </message>
    <message>
        <source>HOST:PORT of any node, or a redis:// URL</source>
        <translation>任一節點的 HOST:PORT，或 redis:// URL</translation>
    </message>
    <message>
        <source>User</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 憑證</translation>
    </message>
    <message>
        <source>the system’s authorities</source>
        <translation>系統的憑證授權單位</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>用戶端憑證</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>用戶端金鑰</translation>
    </message>
    <message>
        <source>Server name</source>
        <translation>伺服器名稱</translation>
    </message>
    <message>
        <source>SSH jump host</source>
        <translation>SSH 跳板主機</translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation>SSH 設定檔</translation>
    </message>
    <message>
        <source>Map addresses</source>
        <translation>位址對應</translation>
    </message>
    <message>
        <source>ANNOUNCED=REACHABLE, as in 10.0.0.5:6379=localhost:7001</source>
        <translation>宣告位址=可連位址，例如 10.0.0.5:6379=localhost:7001</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>連線</translation>
    </message>
    <message>
        <source>The connection is read-only until you unlock it.</source>
        <translation>解除鎖定之前，連線是唯讀的。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>已儲存的連線</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation>新連線</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>要刪除 %1 嗎？</translation>
    </message>
    <message>
        <source>Its settings and its saved password are deleted.</source>
        <translation>它的設定與已儲存的密碼將被刪除。</translation>
    </message>
    <message>
        <source>Password command</source>
        <translation>取得密碼的指令</translation>
    </message>
    <message>
        <source>prints the password, at each login</source>
        <translation>每次登入時輸出密碼</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用區</translation>
    </message>
    <message>
        <source>WHERE=NAME, as in 10.0.1.0/24=east</source>
        <translation>位置=名稱，例如 10.0.1.0/24=east</translation>
    </message>
    <message>
        <source>same as in the address</source>
        <translation>與位址中的相同</translation>
    </message>
    <message>
        <source>Use SSH, a password command, other addresses or zones</source>
        <translation>使用 SSH、取得密碼的指令、其他位址或可用區</translation>
    </message>
</context>
<context>
    <name>ui::Console</name>
    <message>
        <source>Console output</source>
        <translation>主控台輸出</translation>
    </message>
    <message>
        <source>Commands, replies and redirects appear here.</source>
        <translation>指令、回覆與重新導向會顯示在這裡。</translation>
    </message>
    <message>
        <source>Send %1?</source>
        <translation>要送出 %1 嗎？</translation>
    </message>
    <message>
        <source>The server answers nobody else until it is done, which on a large key or database can take seconds.</source>
        <translation>完成之前，伺服器不會回應其他任何請求；遇到大型的鍵或資料庫，可能需要好幾秒。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送出</translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation>加上雜湊標籤</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>再次送出</translation>
    </message>
    <message>
        <source>All primaries</source>
        <translation>所有主節點</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有節點</translation>
    </message>
    <message>
        <source>Where to send it: to the owner of the first key, to one node, or to all.</source>
        <translation>指令送往何處：第一個鍵的擁有者、某個節點，或所有節點。</translation>
    </message>
    <message>
        <source>Send %1 to %2?</source>
        <translation>要將 %1 送到 %2嗎？</translation>
    </message>
    <message>
        <source>It deletes every key there, on the replicas too, and cannot be undone.</source>
        <translation>它會刪除那裡的所有鍵，複本節點上的也不例外，且無法復原。</translation>
    </message>
    <message>
        <source>The key’s owner</source>
        <translation>鍵的擁有者</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>傳送至</translation>
    </message>
    <message>
        <source>The command can change each of these nodes.</source>
        <translation>這個指令可能會變更這些節點中的每一個。</translation>
    </message>
</context>
<context>
    <name>ui::CourseView</name>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>✓ done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Start from the beginning</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Add your own lesson…</source>
        <translation>加入自己的課程…</translation>
    </message>
    <message>
        <source>Clear my progress</source>
        <translation>清除我的進度</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>開啟課程</translation>
    </message>
    <message>
        <source>slotlab lessons (*.lesson *.txt)</source>
        <translation>slotlab 課程 (*.lesson *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Clear your progress?</source>
        <translation>要清除您的進度嗎？</translation>
    </message>
    <message>
        <source>Every lesson and exercise will show as not begun.</source>
        <translation>所有課程和練習都會顯示為尚未開始。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Double-click a step to start there.</source>
        <translation>按兩下某個步驟，即可從那裡開始。</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教師專區</translation>
    </message>
    <message>
        <source>Save a worksheet…</source>
        <translation>儲存學習單…</translation>
    </message>
    <message>
        <source>Save the answer key…</source>
        <translation>儲存解答…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>出成作業…</translation>
    </message>
    <message>
        <source>Grade results…</source>
        <translation>批改作業…</translation>
    </message>
    <message>
        <source>Each lesson starts a lab of its own, and checks every claim against it.</source>
        <translation>每一課都會啟動專屬的實驗室，並用它驗證每項說法。</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>您自己的課程</translation>
    </message>
    <message>
        <source>Exercises: diagnose and repair</source>
        <translation>練習：診斷與修復</translation>
    </message>
    <message>
        <source>Go on from step %1</source>
        <translation>從第 %1 步繼續</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>儲存學習單</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>儲存解答</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation>網頁 (*.html)</translation>
    </message>
    <message>
        <source>Save the students’ copy</source>
        <translation>儲存學生版</translation>
    </message>
    <message>
        <source>slotlab lessons (*.lesson)</source>
        <translation>slotlab 課程 (*.lesson)</translation>
    </message>
    <message>
        <source>Saved %1, with no answers in it. Give it to your students, who open it with Open files.</source>
        <translation>已儲存 %1，其中不含答案。請把它發給學生，學生用「開啟檔案」即可開啟。</translation>
    </message>
    <message>
        <source>Choose the students’ results</source>
        <translation>選擇學生的作答結果</translation>
    </message>
    <message>
        <source>slotlab results (*.slotresult)</source>
        <translation>slotlab 作答結果 (*.slotresult)</translation>
    </message>
    <message>
        <source>These results are for a lesson that is not in this list. Add your own lesson first.</source>
        <translation>這些作答結果所屬的課程不在清單中。請先加入您自己的課程。</translation>
    </message>
    <message>
        <source>Save a copy to edit…</source>
        <translation>儲存可編輯的副本…</translation>
    </message>
    <message>
        <source>%1 - worksheet</source>
        <translation>%1 - 學習單</translation>
    </message>
    <message>
        <source>%1 - answers</source>
        <translation>%1 - 解答</translation>
    </message>
    <message>
        <source>Save a copy to edit</source>
        <translation>儲存可編輯的副本</translation>
    </message>
    <message>
        <source>Saved %1. Change it in any text editor, and then come back to this page.</source>
        <translation>已儲存 %1。請用任何文字編輯器修改，再回到這一頁。</translation>
    </message>
    <message>
        <source>%1 - homework</source>
        <translation>%1 - 作業</translation>
    </message>
</context>
<context>
    <name>ui::DraftView</name>
    <message>
        <source>Apply…</source>
        <translation>套用…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>預演</translation>
    </message>
</context>
<context>
    <name>ui::Drawer</name>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
</context>
<context>
    <name>ui::ExperimentPanel</name>
    <message>
        <source>Experiment</source>
        <translation>實驗</translation>
    </message>
    <message>
        <source>The incident: one hot tag</source>
        <translation>事故：單一熱點標籤</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Send it to the lab (Ctrl+Enter)</source>
        <translation>送到實驗室（Ctrl+Enter）</translation>
    </message>
</context>
<context>
    <name>ui::ExportMenu</name>
    <message>
        <source>This view…</source>
        <translation>這個畫面…</translation>
    </message>
    <message>
        <source>This view as an animation…</source>
        <translation>這個畫面的動畫…</translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation>圖表…</translation>
    </message>
    <message>
        <source>The timeline…</source>
        <translation>時間軸…</translation>
    </message>
    <message>
        <source>The whole window…</source>
        <translation>整個視窗…</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>匯出圖片</translation>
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
        <translation>匯出動畫</translation>
    </message>
    <message>
        <source>GIF (*.gif)</source>
        <translation>GIF (*.gif)</translation>
    </message>
    <message>
        <source>Exports the time range that the timeline shows. Zoom the timeline to choose it.</source>
        <translation>匯出時間軸顯示的時間範圍。縮放時間軸即可選擇範圍。</translation>
    </message>
</context>
<context>
    <name>ui::FamilyEditor</name>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>even</source>
        <translation>均勻</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf</translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation>依盤點結果</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>樣式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵數</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型別</translation>
    </message>
    <message>
        <source>Value bytes</source>
        <translation>值的位元組數</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素數</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>請求/秒</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>整數</translation>
    </message>
    <message>
        <source>by pattern</source>
        <translation>依樣式</translation>
    </message>
    <message>
        <source>The mean length of a key’s name, in bytes. With 0, the pattern gives it.</source>
        <translation>鍵名的平均長度（位元組）。為 0 時由樣式決定。</translation>
    </message>
    <message>
        <source>The length of a string, or the mean length of a collection’s elements.</source>
        <translation>字串的長度，或集合型別中元素的平均長度。</translation>
    </message>
    <message>
        <source>The longest element of a key, in bytes. One of more than 64 makes a hash, a set or a sorted set take much more memory.</source>
        <translation>鍵中最長的元素（位元組）。只要有一個超過 64，雜湊、集合或有序集合就會多占很多記憶體。</translation>
    </message>
    <message>
        <source>The values are whole numbers, and their length is their number of digits.</source>
        <translation>值是整數，其長度即位數。</translation>
    </message>
    <message>
        <source>A star stands for a number, and %1 for a UUID. Put one in braces for many tags: %2</source>
        <translation>星號代表數字，%1 代表 UUID。把它放進大括號即可得到多個標籤：%2</translation>
    </message>
    <message>
        <source>If all keys expire, this rate times the expiry gives their number.</source>
        <translation>如果所有鍵都會過期，此速率乘以過期時間就是鍵數。</translation>
    </message>
    <message>
        <source>The share of the keys that have an expiry today.</source>
        <translation>目前設有過期時間的鍵所占的比例。</translation>
    </message>
    <message>
        <source>How long a key lives, such as 15m, 12h or 30d. For keys that do not expire today, the forecast shows what an expiry would save.</source>
        <translation>鍵的存活時間，例如 15m、12h 或 30d。對於目前不過期的鍵，預測會顯示設定過期時間能節省多少。</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>鍵名長度</translation>
    </message>
    <message>
        <source>Longest element</source>
        <translation>最長元素</translation>
    </message>
    <message>
        <source>New keys/s</source>
        <translation>新鍵/秒</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>過期時間</translation>
    </message>
    <message>
        <source>Own growth, %</source>
        <translation>本身成長（%）</translation>
    </message>
    <message>
        <source>This family’s growth per month, on top of the growth of all keys.</source>
        <translation>這個鍵群組的每月成長，疊加在所有鍵的成長之上。</translation>
    </message>
    <message>
        <source>Tag sizes</source>
        <translation>標籤大小</translation>
    </message>
    <message>
        <source>With an expiry, %</source>
        <translation>有過期時間（%）</translation>
    </message>
</context>
<context>
    <name>ui::FindingList</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Close: %1</source>
        <translation>收合：%1</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>展開：%1</translation>
    </message>
    <message>
        <source>Because of this: %1</source>
        <translation>連帶造成：%1</translation>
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
        <translation>主節點</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>平衡依據</translation>
    </message>
    <message>
        <source>The load to share out evenly.</source>
        <translation>要均勻分配的負載。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容許誤差</translation>
    </message>
    <message>
        <source>How far from even a primary may stay. A higher tolerance moves less.</source>
        <translation>主節點可以偏離均勻的程度。容許誤差越大，搬移越少。</translation>
    </message>
    <message>
        <source>%1 (not measured)</source>
        <translation>%1（未測量）</translation>
    </message>
    <message>
        <source>The plan needs %1 more, with no slots.</source>
        <translation>計畫還需要 %1 個沒有槽的主節點。</translation>
    </message>
    <message>
        <source>The plan takes every slot from %1.</source>
        <translation>計畫會搬走 %1 的所有槽。</translation>
    </message>
    <message>
        <source>A higher number adds empty primaries. A lower one drains the emptiest.</source>
        <translation>調高會加入空的主節點，調低則會從最空的主節點開始移走所有槽。</translation>
    </message>
    <message>
        <source>Primaries today: %1.</source>
        <translation>目前有 %1 個主節點。</translation>
    </message>
</context>
<context>
    <name>ui::GradesDialog</name>
    <message>
        <source>Save as CSV…</source>
        <translation>存成 CSV…</translation>
    </message>
    <message>
        <source>Grades for “%1”</source>
        <translation>「%1」的成績</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Missed most</source>
        <translation>最多人答錯</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>儲存成績</translation>
    </message>
    <message>
        <source>A table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Repeating each student’s actions on a fresh lab: %1 of %2 done.</source>
        <translation>正在全新的實驗室中重做每位學生的操作：已完成 %1 份，共 %2 份。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>%1 - grades</source>
        <translation>%1 - 成績</translation>
    </message>
</context>
<context>
    <name>ui::HeartbeatView</name>
    <message>
        <source>Nodes</source>
        <translation>節點數</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>節點逾時</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽數</translation>
    </message>
    <message>
        <source>Start a lab of up to 30 nodes, and its measured traffic appears as a dot.</source>
        <translation>啟動不超過 30 個節點的實驗室，實測流量就會以圓點顯示。</translation>
    </message>
    <message>
        <source>This lab’s %1 send %2, at a node timeout of %3. The model says %4.</source>
        <translation>節點逾時為 %3時，這個實驗室的 %1共送出 %2。模型的估計是 %4。</translation>
    </message>
    <message>
        <source>Heartbeats of the whole cluster, by number of nodes</source>
        <translation>整個叢集的心跳流量，依節點數</translation>
    </message>
    <message>
        <source>this lab, measured</source>
        <translation>本實驗室實測</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Bitmap, bytes</source>
        <translation>位元圖（位元組）</translation>
    </message>
    <message>
        <source>Message, bytes</source>
        <translation>訊息（位元組）</translation>
    </message>
    <message>
        <source>Messages/s</source>
        <translation>訊息/秒</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>每個節點</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有節點</translation>
    </message>
</context>
<context>
    <name>ui::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>A two-minute tour</source>
        <translation>兩分鐘導覽</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>詞彙表</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>About slotlab</source>
        <translation>關於 slotlab</translation>
    </message>
    <message>
        <source>slotlab %1 makes Redis Cluster visible. It is free software, under the GPL-3.0. Its manual starts at man slotlab. A language model made its translations.</source>
        <translation>slotlab %1 讓 Redis Cluster 一目了然。它是自由軟體，採用 GPL-3.0 授權。使用手冊請從 man slotlab 讀起。各語言的翻譯由語言模型完成。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>沒有相符的項目。</translation>
    </message>
</context>
<context>
    <name>ui::HistoryTab</name>
    <message>
        <source>The history’s nodes include the replicas</source>
        <translation>歷史資料中的節點包含複本節點</translation>
    </message>
</context>
<context>
    <name>ui::IncidentPanel</name>
    <message>
        <source> keys</source>
        <translation> 個鍵</translation>
    </message>
    <message>
        <source>Share of the keys under one tag</source>
        <translation>使用同一個標籤的鍵所占比例</translation>
    </message>
    <message>
        <source>%1% tagged</source>
        <translation>%1% 帶標籤</translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation>鍵樣式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵數</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>訂單</translation>
    </message>
    <message>
        <source>A team adds a hash tag to make MSET work. Move the slider, or press Run, to rename that share of the orders.</source>
        <translation>某個團隊為了讓 MSET 能用而加上雜湊標籤。拖曳滑桿或按下「執行」，即可將該比例的訂單重新命名。</translation>
    </message>
    <message>
        <source>The tag “%1” means slot %2 on %3, which now holds %4 of all keys.</source>
        <translation>標籤「%1」對應到 %3 上的槽 %2，該節點現在存有總鍵數的 %4。</translation>
    </message>
</context>
<context>
    <name>ui::KeysPage</name>
    <message>
        <source>Findings</source>
        <translation>診斷結果</translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation>試用其他標籤</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成長</translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation>還沒有已完成的盤點。</translation>
    </message>
    <message>
        <source>A recording has no key names to survey.</source>
        <translation>錄製檔沒有可盤點的鍵名。</translation>
    </message>
    <message>
        <source>Survey again later, or compare with a snapshot.</source>
        <translation>請稍後再盤點一次，或與快照比較。</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>一切正常。</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>資料時間：%1。</translation>
    </message>
    <message>
        <source>Growth is since %1.</source>
        <translation>成長自 %1 起算。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
</context>
<context>
    <name>ui::LabDialog</name>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>New lab</source>
        <translation>新增實驗室</translation>
    </message>
    <message>
        <source>nowhere: delete it on closing</source>
        <translation>不保存：關閉時刪除</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選擇…</translation>
    </message>
    <message>
        <source>Keep the lab in</source>
        <translation>選擇實驗室的保存位置</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>啟動</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>主節點</translation>
    </message>
    <message>
        <source>Replicas of each</source>
        <translation>每分片複本節點數</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>節點逾時</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用區</translation>
    </message>
</context>
<context>
    <name>ui::LessonHighlight</name>
    <message>
        <source>Answer first. This view would show the answer.</source>
        <translation>請先作答。這個畫面會透露答案。</translation>
    </message>
</context>
<context>
    <name>ui::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重跑</translation>
    </message>
    <message>
        <source>Start a fresh lab, and bring it to this step</source>
        <translation>啟動全新的實驗室，並進行到這個步驟</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Stop, and experiment with this lab</source>
        <translation>停止課程，用這個實驗室自由實驗</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>執行中…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>示範給我看</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>slotlab records your answers, the hints that you use, and what you do in this window. Commands from other programs are not recorded. At the end you save a result file, and hand it in.</source>
        <translation>slotlab 會記錄您的答案、用過的提示，以及您在這個視窗中的操作。其他程式送出的指令不會記錄。最後請儲存作答結果檔並繳交。</translation>
    </message>
    <message>
        <source>Your work is saved as you go. To go on later, open this homework again and type the same name.</source>
        <translation>您的作答會隨時儲存。之後若要繼續，請再次開啟這份作業，並輸入相同的姓名。</translation>
    </message>
    <message>
        <source>You cannot change an answer once you have run its step.</source>
        <translation>步驟執行之後，就不能再修改該步驟的答案。</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>前往步驟</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>講者備忘稿</translation>
    </message>
    <message>
        <source>Save my work to a file…</source>
        <translation>將作答存成檔案…</translation>
    </message>
    <message>
        <source>Begin again at step %1?</source>
        <translation>要從第 %1 步重新開始嗎？</translation>
    </message>
    <message>
        <source>What you have done to the lab from that step on is dropped. The answers that you have given stay.</source>
        <translation>從該步驟起，您對實驗室所做的操作都會捨棄。已回答的答案會保留。</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Save the result, to hand it in</source>
        <translation>儲存作答結果以便繳交</translation>
    </message>
    <message>
        <source>Save my work</source>
        <translation>儲存我的作答</translation>
    </message>
    <message>
        <source>slotlab results (*.slotresult)</source>
        <translation>slotlab 作答結果 (*.slotresult)</translation>
    </message>
    <message>
        <source>Go on from step %1</source>
        <translation>從第 %1 步繼續</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>儲存結果…</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>顯示答案</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a button that gives the chosen answer</comment>
        <translation>作答</translation>
    </message>
</context>
<context>
    <name>ui::LessonsPage</name>
    <message>
        <source>All lessons</source>
        <translation>所有課程</translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation>分割方式</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>心跳</translation>
    </message>
</context>
<context>
    <name>ui::LoadingPage</name>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在連線到 %1…</translation>
    </message>
    <message>
        <source>Could not connect to %1</source>
        <translation>無法連線到 %1</translation>
    </message>
    <message>
        <source>Edit the connection…</source>
        <translation>編輯連線…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在讀取 %1…</translation>
    </message>
    <message>
        <source>Could not read %1</source>
        <translation>無法讀取 %1</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>開啟檔案…</translation>
    </message>
    <message>
        <source>Starting the lab…</source>
        <translation>正在啟動實驗室…</translation>
    </message>
    <message>
        <source>The lab could not start</source>
        <translation>實驗室無法啟動</translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation>新增實驗室…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Try another node</source>
        <translation>改用其他節點</translation>
    </message>
</context>
<context>
    <name>ui::LogView</name>
    <message>
        <source>Log</source>
        <translation>日誌</translation>
    </message>
    <message>
        <source>Log of</source>
        <translation>日誌來源</translation>
    </message>
</context>
<context>
    <name>ui::MachineDialog</name>
    <message>
        <source>Machines and prices</source>
        <translation>機型和價格</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>RAM, GiB</source>
        <translation>實體記憶體（GiB）</translation>
    </message>
    <message>
        <source>Price a month</source>
        <translation>每月價格</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒請求數</translation>
    </message>
    <message>
        <source>Network, Gbit/s</source>
        <translation>網路（Gbit/s）</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>貨幣</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>開啟 CSV…</translation>
    </message>
    <message>
        <source>An invented example</source>
        <translation>虛構的範例</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open a list of machines</source>
        <translation>開啟機型清單</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Row %1 needs its RAM as a number of GiB, such as 16.</source>
        <translation>第 %1 列的實體記憶體應為 GiB 數，例如 16。</translation>
    </message>
    <message>
        <source>Each node gets a machine of its own. The last two columns may stay empty. A file’s prices by the hour are shown for a month of 730 hours.</source>
        <translation>每個節點獨占一台機器。最後兩欄可以留空。檔案中以小時計的價格，會以每月 730 小時換算後顯示。</translation>
    </message>
    <message>
        <source>Use these machines</source>
        <translation>使用這些機型</translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>Start “%1”?</source>
        <translation>要開始「%1」嗎？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Rehearsal · slotlab</source>
        <translation>預演 · slotlab</translation>
    </message>
    <message>
        <source>Close, and lose the latest keys?</source>
        <translation>要關閉並捨棄最新的鍵嗎？</translation>
    </message>
    <message>
        <source>%1 may lack the room to save this lab. Free some space first.</source>
        <translation>%1 的空間可能不足以儲存這個實驗室。請先釋出一些空間。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The recording %1 is incomplete. It plays as far as it goes.</source>
        <translation>錄製檔 %1 不完整，只會播放到中斷處。</translation>
    </message>
</context>
<context>
    <name>ui::MapBar</name>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>鍵數</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>資料量</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>擁有者</translation>
    </message>
    <message>
        <source>Find a key’s slot</source>
        <translation>尋找鍵所在的槽</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Show all 128 × 128 slots on every map, each in a place of its own</source>
        <translation>在每張圖上顯示全部 128 × 128 個槽，每個槽位置固定</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>請求</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The bytes that each slot’s requests and replies carry</source>
        <translation>每個槽的請求和回覆所傳輸的位元組數</translation>
    </message>
    <message>
        <source>How many requests each slot gets</source>
        <translation>每個槽收到的請求數</translation>
    </message>
    <message>
        <source>Zoom out (mouse wheel)</source>
        <translation>縮小（滑鼠滾輪）</translation>
    </message>
    <message>
        <source>Zoom in (mouse wheel). Hold Shift and drag to move the view.</source>
        <translation>放大（滑鼠滾輪）。按住 Shift 拖曳可平移畫面。</translation>
    </message>
</context>
<context>
    <name>ui::MessageList</name>
    <message>
        <source>Message</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>The message, decoded</source>
        <translation>解碼後的訊息</translation>
    </message>
    <message>
        <source>Choose a message to decode it.</source>
        <translation>選擇一則訊息即可解碼。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, dropped</source>
        <translation>%1，已丟棄</translation>
    </message>
</context>
<context>
    <name>ui::MoveBar</name>
    <message>
        <source>Move to</source>
        <translation>搬移到</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Speed of migrations</source>
        <translation>搬移速度</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步執行</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Finish the open slots, and leave the rest where they are</source>
        <translation>搬完開啟中的槽，其餘留在原處</translation>
    </message>
    <message>
        <source>Move at</source>
        <translation>搬移速度</translation>
    </message>
    <message>
        <source>%1 selected: %2. Drag the selection to another card.</source>
        <translation>已選取 %1：%2。請將選取範圍拖曳到另一張卡片。</translation>
    </message>
    <message>
        <source>Select slots and drag them to another card to draft a move. Nothing is sent.</source>
        <translation>選取槽並拖曳到另一張卡片，即可草擬搬移。不會送出任何指令。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>%1 · ≈ %2 left</source>
        <translation>%1 · 還需 ≈ %2</translation>
    </message>
    <message>
        <source>Drag across a map or the ribbon to select slots, then drag them to another card.</source>
        <translation>在圖或色帶上拖曳以選取槽，再把它們拖到另一張卡片上。</translation>
    </message>
    <message>
        <source>The whole plan: %1 of %2 · %3</source>
        <translation>整個計畫：%1 / %2 · %3</translation>
    </message>
</context>
<context>
    <name>ui::NetworkView</name>
    <message>
        <source>Pings</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切斷</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延遲</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Draw the pings and pongs, or in a large lab a sample of them. They are shown live, and not recorded.</source>
        <translation>畫出 ping 與 pong；大型實驗室只畫出其中的樣本。它們只會即時顯示，不會錄製。</translation>
    </message>
    <message>
        <source>Cut every link between the selected nodes and the others. Clients still reach them.</source>
        <translation>切斷所選節點與其他節點之間的所有連線。用戶端仍可連到它們。</translation>
    </message>
    <message>
        <source>Cut the link between two selected nodes</source>
        <translation>切斷兩個所選節點之間的連線</translation>
    </message>
    <message>
        <source>Delay all that the selected nodes exchange with other nodes, in each direction</source>
        <translation>延遲所選節點與其他節點之間的所有通訊，兩個方向都延遲</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>Both ways, %1 ↔ %2</source>
        <translation>雙向，%1 ↔ %2</translation>
    </message>
    <message>
        <source>Only %1 → %2</source>
        <translation>僅 %1 → %2</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>分隔</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔離</translation>
    </message>
    <message>
        <source>Click a message to see it decoded.</source>
        <translation>按一下訊息即可查看解碼內容。</translation>
    </message>
    <message>
        <source>Messages and network faults are available only in labs of up to 30 nodes, where slotlab relays the cluster bus.</source>
        <translation>只有 30 個節點以內的實驗室，slotlab 才會轉送叢集匯流排，也才能查看訊息和製造網路故障。</translation>
    </message>
    <message>
        <source>Heartbeats: %1 a second, %2/s. Click nodes to choose a fault for them, or a message to decode it.</source>
        <translation>心跳：每秒 %1 則，%2/秒。按一下節點可對它製造故障，按一下訊息可解碼。</translation>
    </message>
</context>
<context>
    <name>ui::NodeMenu</name>
    <message>
        <source>Its slots move to the other primaries first, and its replicas go with it.</source>
        <translation>它的槽會先搬到其他主節點，它的複本節點也會一併移除。</translation>
    </message>
    <message>
        <source>Its primary will have one replica fewer.</source>
        <translation>它的主節點會少一個複本節點。</translation>
    </message>
    <message>
        <source>Remove %1 from the lab?</source>
        <translation>要從實驗室移除 %1 嗎？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER…</source>
        <translation>以 CLUSTER FAILOVER 升為主節點…</translation>
    </message>
    <message>
        <source>Show its log</source>
        <translation>顯示日誌</translation>
    </message>
    <message>
        <source>Copy its address</source>
        <translation>複製位址</translation>
    </message>
    <message>
        <source>Copy its id</source>
        <translation>複製 ID</translation>
    </message>
    <message>
        <source>Make it a replica of</source>
        <translation>設為下列節點的複本節點</translation>
    </message>
    <message>
        <source>Make it safe to restart…</source>
        <translation>讓它可安全重新啟動…</translation>
    </message>
    <message>
        <source>Retire it, with its replicas…</source>
        <translation>連同複本節點一起除役…</translation>
    </message>
    <message>
        <source>Retire it…</source>
        <translation>將它除役…</translation>
    </message>
    <message>
        <source>It is the only replica of %1. Nothing will take over if that node fails.</source>
        <translation>它是 %1 唯一的複本節點。如果那個節點故障，將沒有節點可以接手。</translation>
    </message>
</context>
<context>
    <name>ui::NodePicker</name>
    <message>
        <source>Node</source>
        <translation>節點</translation>
    </message>
</context>
<context>
    <name>ui::NodesMenu</name>
    <message>
        <source>&amp;Nodes</source>
        <translation>節點(&amp;N)</translation>
    </message>
    <message>
        <source>Create a cluster from empty nodes…</source>
        <translation>用空節點建立叢集…</translation>
    </message>
    <message>
        <source>Add a shard, with its replicas…</source>
        <translation>新增分片及其複本節點…</translation>
    </message>
    <message>
        <source>Retire a shard</source>
        <translation>將分片除役</translation>
    </message>
    <message>
        <source>Restart every node in turn…</source>
        <translation>依序重新啟動所有節點…</translation>
    </message>
    <message>
        <source>Connect to one of the empty nodes first.</source>
        <translation>請先連線到其中一個空節點。</translation>
    </message>
    <message>
        <source>Connect to a cluster first. In a lab, use Add node and each node’s menu.</source>
        <translation>請先連線到叢集。在實驗室中，請使用「新增節點」與各節點的選單。</translation>
    </message>
</context>
<context>
    <name>ui::Pages</name>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>返回課程</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>開始導覽</translation>
    </message>
    <message>
        <source>Your result is saved as %1. Send that file to your teacher.</source>
        <translation>您的作答結果已存成 %1。請把這個檔案交給老師。</translation>
    </message>
    <message>
        <source>You have stopped “%1” at step %2. You can now use the lab freely.</source>
        <translation>您在第 %2 步停止了「%1」。現在可以自由使用這個實驗室。</translation>
    </message>
    <message>
        <source>New here? The tour shows a refused command, a skewed node, a migration and a failover, in two minutes.</source>
        <translation>第一次使用嗎？兩分鐘的導覽會帶您看看遭拒的指令、負載傾斜的節點、搬移和容錯移轉。</translation>
    </message>
</context>
<context>
    <name>ui::PlanPage</name>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>How large the cluster must be as it grows</source>
        <translation>隨著成長，叢集需要多大</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新平衡</translation>
    </message>
    <message>
        <source>Which slots to move today</source>
        <translation>現在應搬移哪些槽</translation>
    </message>
</context>
<context>
    <name>ui::RebalanceView</name>
    <message>
        <source>Survey again</source>
        <translation>重新盤點</translation>
    </message>
    <message>
        <source>Save the plan…</source>
        <translation>儲存計畫…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>預演</translation>
    </message>
    <message>
        <source>Apply…</source>
        <translation>套用…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>診斷結果</translation>
    </message>
    <message>
        <source>Take a new sample of the keys, and plan from it</source>
        <translation>重新對鍵抽樣，並據此規劃</translation>
    </message>
    <message>
        <source>Play the plan in a new lab with the same slots and the same shape of load, in invented keys</source>
        <translation>在新的實驗室中預演計畫：槽的配置與負載分布都相同，鍵則是虛構的</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>儲存計畫</translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation>slotlab 計畫 (*.slotplan)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>搬移項目</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>There is no plan yet</source>
        <translation>還沒有計畫</translation>
    </message>
    <message>
        <source>Nothing keeps this cluster from being balanced.</source>
        <translation>沒有妨礙此叢集平衡的因素。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Connect to apply…</source>
        <translation>連線並套用…</translation>
    </message>
    <message>
        <source>Shows what will happen, and asks first</source>
        <translation>會先顯示將執行的動作，並徵求您的確認</translation>
    </message>
    <message>
        <source>The plan appears when the survey of the keys has finished.</source>
        <translation>鍵的盤點完成後會顯示計畫。</translation>
    </message>
    <message>
        <source>Connect to a cluster, start a lab, or open a snapshot or RDB files.</source>
        <translation>請連線到叢集、啟動實驗室，或開啟快照或 RDB 檔案。</translation>
    </message>
    <message>
        <source>Surveying the keys: %1</source>
        <translation>正在盤點鍵：%1</translation>
    </message>
    <message>
        <source>The survey is out of date.</source>
        <translation>盤點結果已過時。</translation>
    </message>
    <message>
        <source>Surveyed less than a minute ago</source>
        <translation>不到一分鐘前盤點</translation>
    </message>
    <message>
        <source>Surveyed %1 ago</source>
        <translation>%1前盤點</translation>
    </message>
    <message>
        <source>Surveyed on %1</source>
        <translation>盤點於 %1</translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation>不需要搬移。</translation>
    </message>
    <message>
        <source>These keys were placed on a made-up cluster, so there is none to apply the plan to.</source>
        <translation>這些鍵被放在一個假想的叢集上，因此計畫沒有實際的叢集可套用。</translation>
    </message>
    <message>
        <source>The lab is busy with another change.</source>
        <translation>實驗室正在進行另一項變更。</translation>
    </message>
    <message>
        <source>Save the plan as a file, to run it later with “slotlab apply”</source>
        <translation>把計畫存成檔案，之後再用「slotlab apply」執行</translation>
    </message>
</context>
<context>
    <name>ui::RetagPanel</name>
    <message>
        <source>The current pattern</source>
        <translation>目前的樣式</translation>
    </message>
    <message>
        <source>The new pattern</source>
        <translation>新的樣式</translation>
    </message>
    <message>
        <source>Your multi-key commands, with their present keys</source>
        <translation>您的多鍵指令，使用目前的鍵名</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>將鍵名</translation>
    </message>
    <message>
        <source>to</source>
        <translation>改為</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey, with key names that are not masked.</source>
        <translation>這需要抽樣或完整盤點，且鍵名未經遮蔽。</translation>
    </message>
    <message>
        <source>Carry it out…</source>
        <translation>執行…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Keep this rule, and rename another pattern too</source>
        <translation>保留這條規則，再替另一個樣式改名</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>另外：%1</translation>
    </message>
    <message>
        <source>The maps show this as a preview. No key is changed.</source>
        <translation>槽圖顯示的只是預覽，不會變更任何鍵。</translation>
    </message>
</context>
<context>
    <name>ui::ScenarioMenu</name>
    <message>
        <source>Replace the scenario that you have edited?</source>
        <translation>要取代您編輯過的情境嗎？</translation>
    </message>
    <message>
        <source>Your edits have not been saved. To keep them, cancel and save the scenario.</source>
        <translation>您的修改尚未儲存。若要保留它們，請取消並儲存情境。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario *.json)</source>
        <translation>slotlab 情境 (*.slotscenario *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>From a new survey of the source</source>
        <translation>根據重新盤點的結果</translation>
    </message>
    <message>
        <source>From a history…</source>
        <translation>根據歷史資料…</translation>
    </message>
    <message>
        <source>For a cluster that does not exist yet</source>
        <translation>規劃尚未建立的叢集</translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation>開啟情境…</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>開啟情境</translation>
    </message>
    <message>
        <source>Save the scenario…</source>
        <translation>儲存情境…</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>儲存情境</translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario)</source>
        <translation>slotlab 情境 (*.slotscenario)</translation>
    </message>
    <message>
        <source>Take the growth from a history…</source>
        <translation>從歷史資料推算成長率…</translation>
    </message>
    <message>
        <source>Take the growth from an earlier snapshot…</source>
        <translation>從較早的快照推算成長率…</translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation>與快照比較</translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation>slotlab 快照 (*.slotsnap)</translation>
    </message>
    <message>
        <source>Compare with a saved scenario…</source>
        <translation>與已儲存的情境比較…</translation>
    </message>
    <message>
        <source>Compare with a scenario</source>
        <translation>與情境比較</translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation>清除比較</translation>
    </message>
    <message>
        <source>Open a history</source>
        <translation>開啟歷史資料</translation>
    </message>
    <message>
        <source>Histories (*.csv *.json *.slotsnap *.slotrec)</source>
        <translation>歷史資料 (*.csv *.json *.slotsnap *.slotrec)</translation>
    </message>
</context>
<context>
    <name>ui::ScenarioPanel</name>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>such as Nov=3</source>
        <translation>例如 Nov=3</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>尖峰</translation>
    </message>
    <message>
        <source>Figures in italics are assumed.</source>
        <translation>斜體的數值是假設值。</translation>
    </message>
    <message>
        <source>Nov=3 means 3 times the requests in each November. Nov-Dec=3/1.5 means 3 times the requests and 1.5 times the data, in November and December.</source>
        <translation>Nov=3 表示每年 11 月的請求數為 3 倍。Nov-Dec=3/1.5 表示 11 月和 12 月的請求數為 3 倍，資料量為 1.5 倍。</translation>
    </message>
</context>
<context>
    <name>ui::SchemesView</name>
    <message>
        <source>Nodes before</source>
        <translation>原節點數</translation>
    </message>
    <message>
        <source>Nodes after</source>
        <translation>新節點數</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Numbered users</source>
        <translation>依序編號的使用者</translation>
    </message>
    <message>
        <source>Keys that I type…</source>
        <translation>自行輸入的鍵…</translation>
    </message>
    <message>
        <source>Keys from a file…</source>
        <translation>檔案中的鍵…</translation>
    </message>
    <message>
        <source>Follow one key</source>
        <translation>追蹤一個鍵</translation>
    </message>
    <message>
        <source>One key on each line, the oldest first.</source>
        <translation>每行一個鍵，最舊的在前。</translation>
    </message>
    <message>
        <source>Open a list of keys, an RDB file or a snapshot</source>
        <translation>開啟鍵清單、RDB 檔案或快照</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>%1, in order. A large dot is a key that moves.</source>
        <translation>共 %1，依序排列。大圓點代表需搬移的鍵。</translation>
    </message>
    <message>
        <source>Reading %1. Choose other keys to cancel.</source>
        <translation>正在讀取 %1。選擇其他鍵即可取消。</translation>
    </message>
    <message>
        <source>A sample of %1. A large dot is a key that moves.</source>
        <translation>抽樣得到 %1。大圓點表示需要搬移的鍵。</translation>
    </message>
    <message>
        <source>Orders, most under one tag</source>
        <translation>訂單，大多共用一個標籤</translation>
    </message>
    <message>
        <source>Newest keys: the largest share of the newest 5% of the keys that goes to one node</source>
        <translation>最新的鍵：最新的 5% 的鍵中，落在同一個節點的最大占比</translation>
    </message>
</context>
<context>
    <name>ui::ScriptPanel</name>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Hashed part</source>
        <translation>雜湊部分</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>叢集</translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation>加上雜湊標籤</translation>
    </message>
    <message>
        <source>Split by slot</source>
        <translation>依槽拆開</translation>
    </message>
    <message>
        <source>Commands, one a line</source>
        <translation>指令，每行一個</translation>
    </message>
    <message>
        <source>Where each key goes</source>
        <translation>每個鍵的去向</translation>
    </message>
    <message>
        <source>The value that each key was left with</source>
        <translation>每個鍵最後留下的值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>the whole key</source>
        <translation>整個鍵</translation>
    </message>
    <message>
        <source>✓ new</source>
        <translation>✓ 新值</translation>
    </message>
    <message>
        <source>✗ old</source>
        <translation>✗ 舊值</translation>
    </message>
    <message>
        <source>One server, frozen</source>
        <translation>單一伺服器，已凍結</translation>
    </message>
    <message>
        <source>One server, up</source>
        <translation>單一伺服器，運作中</translation>
    </message>
    <message>
        <source>the whole key: %1</source>
        <translation>整個鍵：%1</translation>
    </message>
</context>
<context>
    <name>ui::SettingField</name>
    <message>
        <source>%1: %2.</source>
        <comment>a setting and a mistake</comment>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>ui::SidePanel</name>
    <message>
        <source>Findings</source>
        <translation>診斷結果</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵數</translation>
    </message>
    <message>
        <source>Keys on each node. Dotted lines are replicas.</source>
        <translation>各節點的鍵數。虛線為複本節點。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>used_memory of each node</source>
        <translation>各節點的 used_memory</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>請求</translation>
    </message>
    <message>
        <source>Commands a second on each node</source>
        <translation>各節點每秒的指令數</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不平衡度</translation>
    </message>
    <message>
        <source>The fullest primary’s load over the mean load</source>
        <translation>最滿主節點的負載除以平均負載</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新檢查</translation>
    </message>
    <message>
        <source>slotlab does not repeat a refused command by itself, because each refusal is logged.</source>
        <translation>slotlab 不會自動重送遭拒的指令，因為每次拒絕都會寫入日誌。</translation>
    </message>
</context>
<context>
    <name>ui::SlotKeys</name>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型別</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>重新整理</translation>
    </message>
    <message>
        <source>Keys of the slot</source>
        <translation>槽內的鍵</translation>
    </message>
    <message>
        <source>Click a slot on a map to list its keys.</source>
        <translation>按一下槽圖上的槽，即可列出其中的鍵。</translation>
    </message>
    <message>
        <source>Reading slot %1…</source>
        <translation>正在讀取槽 %1…</translation>
    </message>
    <message>
        <source>Slot %1 on %2: %3</source>
        <translation>%2 上的槽 %1：%3</translation>
    </message>
    <message>
        <source>%1, of which %2 are listed</source>
        <translation>%1，列出其中 %2 個</translation>
    </message>
</context>
<context>
    <name>ui::SourceMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>連線到叢集…</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>開啟檔案…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation>新增實驗室…</translation>
    </message>
    <message>
        <source>Open a kept lab…</source>
        <translation>開啟已保存的實驗室…</translation>
    </message>
    <message>
        <source>Reset this lab…</source>
        <translation>重設這個實驗室…</translation>
    </message>
    <message>
        <source>Save the recording…</source>
        <translation>儲存錄製檔…</translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation>儲存錄製檔</translation>
    </message>
    <message>
        <source>slotlab recordings (*.slotrec)</source>
        <translation>slotlab 錄製檔 (*.slotrec)</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>關閉視窗</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清除清單</translation>
    </message>
    <message>
        <source>Paste a topology</source>
        <translation>貼上拓撲</translation>
    </message>
</context>
<context>
    <name>ui::SourcePrompts</name>
    <message>
        <source>Open a snapshot, a recording, a topology, RDB files or lists of keys</source>
        <translation>開啟快照、錄製檔、拓撲、RDB 檔案或鍵清單</translation>
    </message>
    <message>
        <source>Open a kept lab</source>
        <translation>開啟已保存的實驗室</translation>
    </message>
    <message>
        <source>%1: no lab is kept here. Choose the folder that has lab.json in it.</source>
        <translation>%1：這裡沒有保存實驗室。請選擇含有 lab.json 的資料夾。</translation>
    </message>
    <message>
        <source>Open the lab in %1?</source>
        <translation>要開啟 %1 中的實驗室嗎？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Reset this lab?</source>
        <translation>要重設這個實驗室嗎？</translation>
    </message>
    <message>
        <source>Its nodes and all their keys are deleted, and it starts again with %1.</source>
        <translation>它的節點與所有鍵都會刪除，然後以 %1重新啟動。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>The current lab stops, and its data is deleted.</source>
        <translation>目前的實驗室會停止，其資料也會刪除。</translation>
    </message>
    <message>
        <source>The current lab stops, and stays in %1.</source>
        <translation>目前的實驗室會停止，並保存在 %1。</translation>
    </message>
    <message>
        <source>The clipboard has no topology. Copy the output of CLUSTER NODES or of redis-cli --cluster check first.</source>
        <translation>剪貼簿中沒有拓撲。請先複製 CLUSTER NODES 或 redis-cli --cluster check 的輸出。</translation>
    </message>
</context>
<context>
    <name>ui::StepView</name>
    <message>
        <source>This task is checked when your teacher grades it.</source>
        <translation>這項任務會在老師批改時檢查。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>This step could not run, perhaps because an earlier task is not done. You can still go on.</source>
        <translation>這一步無法執行，可能是先前的任務還沒完成。您仍然可以繼續。</translation>
    </message>
    <message>
        <source>Your answer is saved.</source>
        <translation>您的答案已儲存。</translation>
    </message>
    <message>
        <source>The lab did something else. If you have changed it, press Replay.</source>
        <translation>實驗室的結果與課程不符。如果您更動過它，請按「重跑」。</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>答對了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太對。</translation>
    </message>
    <message>
        <source>Recorded:</source>
        <translation>已記錄：</translation>
    </message>
    <message>
        <source>Next comes **%1**</source>
        <translation>接下來是 **%1**</translation>
    </message>
    <message>
        <source>*Hint:* %1</source>
        <translation>*提示*：%1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>下一個提示</translation>
    </message>
    <message>
        <source>Your teacher sees how many hints you have used.</source>
        <translation>老師會看到您用了幾個提示。</translation>
    </message>
</context>
<context>
    <name>ui::SurveyBar</name>
    <message>
        <source> keys/s</source>
        <translation> 個鍵/秒</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>計數</translation>
    </message>
    <message>
        <source>Exact keys in every slot</source>
        <translation>每個槽的精確鍵數</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>抽樣</translation>
    </message>
    <message>
        <source>Also bytes, tags and patterns, from a few thousand random keys of each node</source>
        <translation>另從每個節點隨機抽取數千個鍵，得出資料量、標籤與樣式</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Scans every key, on replicas where it can</source>
        <translation>掃描每一個鍵，盡可能在複本節點上進行</translation>
    </message>
    <message>
        <source>Depth of the survey</source>
        <translation>盤點深度</translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation>每秒最多從每個節點讀取的鍵數</translation>
    </message>
    <message>
        <source>See what has grown since an earlier snapshot</source>
        <translation>查看自較早的快照以來的成長</translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation>與快照比較</translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation>slotlab 快照 (*.slotsnap)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation>遮蔽鍵名，以便分享</translation>
    </message>
    <message>
        <source>A report…</source>
        <translation>報告…</translation>
    </message>
    <message>
        <source>A snapshot…</source>
        <translation>快照…</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>儲存快照</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>盤點</translation>
    </message>
</context>
<context>
    <name>ui::TablesView</name>
    <message>
        <source>Nodes</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>最近一分鐘</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>ui::TimeBar</name>
    <message>
        <source>Live</source>
        <translation>即時</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一個事件</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一個事件</translation>
    </message>
    <message>
        <source>Pause or play the timeline</source>
        <translation>暫停或播放時間軸</translation>
    </message>
    <message>
        <source>Return to the live cluster</source>
        <translation>回到叢集的即時狀態</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>逐步</translation>
    </message>
    <message>
        <source>Stop at each step</source>
        <translation>在每一步暫停</translation>
    </message>
    <message>
        <source>Zoom the timeline to the incident at the cursor</source>
        <translation>將時間軸縮放至游標處的事故</translation>
    </message>
</context>
<context>
    <name>ui::TopBar</name>
    <message>
        <source>cluster down</source>
        <translation>叢集停止服務</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>新增節點</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新平衡</translation>
    </message>
    <message>
        <source>Give every primary the same number of slots</source>
        <translation>讓每個主節點的槽數相同</translation>
    </message>
    <message>
        <source>Plan a rebalance</source>
        <translation>規劃重新平衡</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>唯讀</translation>
    </message>
    <message>
        <source>Unlocked: commands can write</source>
        <translation>已解除鎖定：指令可以寫入</translation>
    </message>
    <message>
        <source>Only commands that read are sent. Click to unlock.</source>
        <translation>只會送出讀取類的指令。按一下可解除鎖定。</translation>
    </message>
    <message>
        <source>Click to make it read-only again.</source>
        <translation>按一下可恢復為唯讀。</translation>
    </message>
    <message>
        <source>A primary, with no slots</source>
        <translation>主節點，不含槽</translation>
    </message>
    <message>
        <source>A replica of %1</source>
        <translation>%1 的複本節點</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>來源</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>實驗室</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>錄製檔</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>資料時間 %1</translation>
    </message>
    <message>
        <source>keys unavailable</source>
        <translation>無法取得鍵數</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 個請求/秒</translation>
    </message>
    <message>
        <source>requests unavailable</source>
        <translation>無法取得請求數</translation>
    </message>
    <message>
        <source>workload errors: %1</source>
        <translation>工作負載錯誤：%1</translation>
    </message>
    <message>
        <source>Workload…</source>
        <translation>工作負載…</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>工作負載：%1</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>叢集</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>規劃</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>outage</source>
        <translation>服務中斷</translation>
    </message>
    <message>
        <source>writes refused</source>
        <translation>寫入遭拒</translation>
    </message>
    <message>
        <source>A shard, with no slots</source>
        <translation>分片，不含槽</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>沒有回應</translation>
    </message>
    <message>
        <source>This server is not in a cluster.</source>
        <translation>這台伺服器不屬於叢集。</translation>
    </message>
    <message>
        <source>standalone</source>
        <translation>單機</translation>
    </message>
    <message>
        <source>ok, %1 unreachable</source>
        <translation>正常，但 %1連不上</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>需要注意</translation>
    </message>
    <message>
        <source>partly checked</source>
        <translation>僅部分檢查</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>連線…</translation>
    </message>
    <message>
        <source>Look at a Redis or Valkey cluster of your own, read-only</source>
        <translation>以唯讀方式查看您自己的 Redis 或 Valkey 叢集</translation>
    </message>
</context>
<context>
    <name>ui::TrafficPanel</name>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>What to rank</source>
        <translation>排名項目</translation>
    </message>
    <message>
        <source>Counters only</source>
        <translation>只讀計數器</translation>
    </message>
    <message>
        <source>Reads what the nodes count anyway. On most engines that names no keys.</source>
        <translation>讀取節點原本就有的統計數據。在大多數引擎上，無法由此得知鍵名。</translation>
    </message>
    <message>
        <source>Name the keys</source>
        <translation>找出鍵名</translation>
    </message>
    <message>
        <source>HOTKEYS where a node has it, and otherwise short bursts of MONITOR</source>
        <translation>節點支援時用 HOTKEYS，否則短時間執行 MONITOR</translation>
    </message>
    <message>
        <source>Short bursts of MONITOR, which also show clients, patterns and the keys that are used together</source>
        <translation>短時間執行 MONITOR，還能顯示用戶端、樣式以及一起使用的鍵</translation>
    </message>
    <message>
        <source>How to listen</source>
        <translation>監聽方式</translation>
    </message>
    <message>
        <source>How long to listen</source>
        <translation>監聽時間</translation>
    </message>
    <message>
        <source>Read saved output of MONITOR</source>
        <translation>讀取儲存的 MONITOR 輸出</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>slotlab runs MONITOR in short bursts, or a HOTKEYS session. That can cost a busy primary a few per cent of its throughput, and ends by itself. MONITOR sends values to this machine, where they are dropped at once.</source>
        <translation>slotlab 會短時間執行 MONITOR，或啟動一個 HOTKEYS 工作階段。這可能使繁忙的主節點損失幾個百分點的處理量，時間到會自動結束。MONITOR 會把值送到本機，但收到後會立即丟棄。</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>監聽</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Press Listen to see which keys, commands and clients make the load.</source>
        <translation>按「監聽」，查看負載來自哪些鍵、指令和用戶端。</translation>
    </message>
    <message>
        <source>Open saved output of MONITOR to see who makes the load.</source>
        <translation>開啟儲存的 MONITOR 輸出，查看負載來自哪裡。</translation>
    </message>
    <message>
        <source>Listen to the cluster at %1 for %2 s?</source>
        <translation>要監聽 %1 所在的叢集，為時 %2 秒嗎？</translation>
    </message>
</context>
<context>
    <name>ui::TrialsView</name>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>A write counts only once WAIT 1 200 says that a replica has it</source>
        <translation>WAIT 1 200 確認有複本節點收到後，寫入才算數</translation>
    </message>
    <message>
        <source>min-replicas-to-write 1, with min-replicas-max-lag 1</source>
        <translation>min-replicas-to-write 1，搭配 min-replicas-max-lag 1</translation>
    </message>
    <message>
        <source>Full coverage</source>
        <translation>完整涵蓋</translation>
    </message>
    <message>
        <source>cluster-require-full-coverage: every node refuses keys while any slot is not served</source>
        <translation>cluster-require-full-coverage：只要有任何槽未提供服務，所有節點都拒絕存取鍵</translation>
    </message>
    <message>
        <source>Change a setting and run it again, to compare the two trials.</source>
        <translation>變更設定後再執行一次，兩次試驗就會並列顯示。</translation>
    </message>
    <message>
        <source>Run a trial. A client for each shard writes 50 numbered keys a second through the fault, and reads them back afterwards.</source>
        <translation>請執行一次試驗。每個分片各有一個用戶端，在故障期間每秒寫入 50 個帶編號的鍵，事後再讀回。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔離</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>終止</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>My own faults</source>
        <translation>自行製造故障</translation>
    </message>
    <message>
        <source>The clients write until you press Stop, while you do what you like to the lab</source>
        <translation>用戶端會持續寫入，直到您按下「停止」；期間您可以任意操作實驗室</translation>
    </message>
    <message>
        <source>The primary that the fault hits</source>
        <translation>發生故障的主節點</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>節點逾時</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>執行試驗</translation>
    </message>
</context>
<context>
    <name>ui::ViewBar</name>
    <message>
        <source>all nodes</source>
        <translation>所有節點</translation>
    </message>
    <message>
        <source>Whose view to show</source>
        <translation>要顯示誰的視圖</translation>
    </message>
    <message>
        <source>Show the picture that the nodes agree on, or the cluster as one node sees it</source>
        <translation>顯示各節點一致認同的樣貌，或某個節點所認知的叢集</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>At %1, not live</source>
        <translation>回看 %1，非即時</translation>
    </message>
    <message>
        <source>At %1 of %2, recorded %3</source>
        <translation>位於 %1 / %2，錄製於 %3</translation>
    </message>
    <message>
        <source>%1 believes the cluster is ok, at epoch %2</source>
        <translation>%1 認為叢集正常，紀元為 %2</translation>
    </message>
    <message>
        <source>%1 believes the cluster is down, at epoch %2</source>
        <translation>%1 認為叢集已停止服務，紀元為 %2</translation>
    </message>
    <message>
        <source>said %1 ago</source>
        <translation>%1前的回報</translation>
    </message>
    <message>
        <source>events come from polling</source>
        <translation>事件來自輪詢</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>網路</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>用戶端</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>容錯移轉</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>時間變化</translation>
    </message>
    <message>
        <source>Slowed down to show the messages</source>
        <translation>已放慢以顯示訊息</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用區</translation>
    </message>
</context>
<context>
    <name>ui::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>淺色主題</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation>投影機簡報模式</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation>系統預設</translation>
    </message>
</context>
<context>
    <name>ui::WeightEditor</name>
    <message>
        <source>Weight of %1</source>
        <translation>%1 的權重</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Weight 2 gives a node twice the load of weight 1. Weight 0 drains it.</source>
        <translation>權重 2 的節點，負載是權重 1 的兩倍。權重 0 會移走它的所有槽。</translation>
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
        <translation> 位元組</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> 次/秒</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation>鍵樣式</translation>
    </message>
    <message>
        <source>With the tag</source>
        <translation>帶標籤的比例</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Value size</source>
        <translation>值的大小</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Adds that many members to the set %1, and then goes on using them.</source>
        <translation>將指定數量的成員加入集合 %1，之後持續存取它們。</translation>
    </message>
    <message>
        <source>Writes the keys from %1 to %2. Half of the requests then read the first of them.</source>
        <translation>寫入從 %1 到 %2 的鍵，之後有一半的請求會讀取第一個鍵。</translation>
    </message>
    <message>
        <source>Writes the keys from %1 to %2, and then goes on reading and rewriting them.</source>
        <translation>寫入從 %1 到 %2 的鍵，之後持續讀取並改寫它們。</translation>
    </message>
    <message>
        <source>Writes that many keys. Those with the tag all go to one node. A key that already exists without the tag is renamed.</source>
        <translation>寫入這麼多個鍵。帶標籤的鍵全都落在同一個節點上。已存在但不帶標籤的鍵會被改名。</translation>
    </message>
</context>
<context>
    <name>ui::ZonesView</name>
    <message>
        <source>Assign zones…</source>
        <translation>指派可用區…</translation>
    </message>
    <message>
        <source>Give every node a zone, to see what the loss of each zone would do.</source>
        <translation>為每個節點指派可用區，即可查看失去各可用區的後果。</translation>
    </message>
    <message>
        <source>The cluster survives the loss of any one zone.</source>
        <translation>叢集能承受失去任何一個可用區。</translation>
    </message>
    <message>
        <source>Nodes are down or changing their roles, so these results may not last.</source>
        <translation>有節點已停擺或正在變換角色，因此這些結果可能會改變。</translation>
    </message>
    <message>
        <source>Assign zones</source>
        <translation>指派可用區</translation>
    </message>
    <message>
        <source>One per line: a node, a host or a subnet, then = and its zone, as in 10.0.1.0/24=east.
If this connection is saved, the zones are saved with it.</source>
        <translation>每行一筆：節點、主機或子網路，後接 = 與它的可用區，例如 10.0.1.0/24=east。
如果此連線已儲存，這些內容會隨它一起儲存。</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指派</translation>
    </message>
    <message>
        <source>Primaries are down. What the loss of each zone would do is shown once they are back or replaced.</source>
        <translation>有主節點停擺。等它們恢復或被接替後，才會顯示各可用區故障的後果。</translation>
    </message>
</context>
<context>
    <name>widgets::ActivityView</name>
    <message>
        <source>Slots against time</source>
        <translation>槽隨時間的變化</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Slots %1 at %2: %3</source>
        <translation>槽 %1，%2：%3</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>無法取得</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>time →</source>
        <translation>時間 →</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>閒置</translation>
    </message>
    <message>
        <source>Traffic in each group of %1.</source>
        <translation>每 %1為一組，各組的流量。</translation>
    </message>
    <message>
        <source>Keys added or removed in each group of %1.</source>
        <translation>每 %1為一組，各組新增或刪除的鍵數。</translation>
    </message>
</context>
<context>
    <name>widgets::ClientsPicture</name>
    <message>
        <source>▇ served</source>
        <translation>▇ 正常服務</translation>
    </message>
    <message>
        <source>▇ waiting</source>
        <translation>▇ 等待</translation>
    </message>
    <message>
        <source>▇ not served</source>
        <translation>▇ 未獲服務</translation>
    </message>
    <message>
        <source>╹ redirects</source>
        <translation>╹ 重新導向</translation>
    </message>
    <message>
        <source>╻ errors</source>
        <translation>╻ 錯誤</translation>
    </message>
    <message>
        <source>Click a moment to see its commands.</source>
        <translation>按一下某一時刻可查看當時的指令。</translation>
    </message>
    <message>
        <source>How your clients were served</source>
        <translation>您的用戶端獲得服務的情形</translation>
    </message>
</context>
<context>
    <name>widgets::ElectionView</name>
    <message>
        <source>%1: %2 of %3, %4 needed</source>
        <translation>%1：%2 / %3，需要 %4</translation>
    </message>
    <message>
        <source>Votes for %1</source>
        <translation>%1 的得票</translation>
    </message>
    <message>
        <source>Epoch %1 → %2</source>
        <translation>紀元 %1 → %2</translation>
    </message>
    <message>
        <source>Election</source>
        <translation>選舉</translation>
    </message>
    <message>
        <source>No election</source>
        <translation>沒有選舉</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 已故障</translation>
    </message>
    <message>
        <source>Has %1 failed?</source>
        <translation>%1 故障了嗎？</translation>
    </message>
    <message>
        <source>Failure reports</source>
        <translation>故障回報</translation>
    </message>
    <message>
        <source>%1 was elected</source>
        <translation>%1 當選</translation>
    </message>
    <message>
        <source>%1 stood for election</source>
        <translation>%1 參選</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>紀元 %1</translation>
    </message>
    <message>
        <source>Its claim to the slots now has the highest epoch, so every node that hears it gives way, the old primary too.</source>
        <translation>它對這些槽的宣告現在帶有最高的紀元，因此每個收到的節點都會讓步，原本的主節點也不例外。</translation>
    </message>
    <message>
        <source>Kill or isolate a primary, and its failure reports and votes are counted here.</source>
        <translation>終止或隔離一個主節點，它的故障回報與選票就會在這裡計算。</translation>
    </message>
    <message>
        <source>Votes are shown only in labs of up to 30 nodes, where slotlab relays the cluster bus.</source>
        <translation>只有不超過 30 個節點的實驗室才會顯示投票，因為那裡的叢集匯流排由 slotlab 轉送。</translation>
    </message>
    <message>
        <source>Lost on a cut link: the vote of %1</source>
        <translation>因連線切斷而遺失：%1 的選票</translation>
    </message>
</context>
<context>
    <name>widgets::FailoverView</name>
    <message>
        <source>The steps of the last failover</source>
        <translation>最近一次容錯移轉的步驟</translation>
    </message>
    <message>
        <source>%1 stops answering</source>
        <translation>%1 不再回應</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 已失聯</translation>
    </message>
    <message>
        <source>manual failover</source>
        <translation>手動容錯移轉</translation>
    </message>
    <message>
        <source>%1 is primary</source>
        <translation>%1 成為主節點</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 已恢復</translation>
    </message>
    <message>
        <source>No failover yet</source>
        <translation>尚無容錯移轉</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>主節點</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>複本節點</translation>
    </message>
    <message>
        <source>other primaries: %1</source>
        <translation>其他主節點：%1</translation>
    </message>
    <message>
        <source>“I suspect %1” (PFAIL)</source>
        <translation>「我懷疑 %1」（PFAIL）</translation>
    </message>
    <message>
        <source>“%1 is down” (FAIL)</source>
        <translation>「%1 已故障」（FAIL）</translation>
    </message>
    <message>
        <source>“Vote for me” (epoch %1)</source>
        <translation>「請投我一票」（紀元 %1）</translation>
    </message>
    <message>
        <source>votes: %1, needed: %2</source>
        <translation>得票：%1，需要：%2</translation>
    </message>
    <message>
        <source>took over</source>
        <translation>已接手</translation>
    </message>
    <message>
        <source>may take over</source>
        <translation>可能接手</translation>
    </message>
</context>
<context>
    <name>widgets::Heatmap</name>
    <message>
        <source>Arrow keys move from slot to slot, Shift selects, and Enter lists the slot’s keys.</source>
        <translation>方向鍵可在槽之間移動，Shift 可選取，Enter 可列出槽內的鍵。</translation>
    </message>
</context>
<context>
    <name>widgets::Legend</name>
    <message>
        <source>One cell is one slot, in its owner’s colour.</source>
        <translation>一格是一個槽，顏色代表其擁有者。</translation>
    </message>
    <message>
        <source>One cell is one slot.</source>
        <translation>一格是一個槽。</translation>
    </message>
    <message>
        <source>One cell is one slot. Typical: %1</source>
        <translation>一格是一個槽。典型值：%1</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>典型</translation>
    </message>
</context>
<context>
    <name>widgets::Ring</name>
    <message>
        <source>primary</source>
        <translation>主節點</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>複本節點</translation>
    </message>
    <message>
        <source>%1 · +%2 ms</source>
        <translation>%1 · +%2 毫秒</translation>
    </message>
    <message>
        <source>The nodes and their messages</source>
        <translation>節點及其訊息</translation>
    </message>
    <message>
        <source>The arrow keys move from node to node, and Space selects.</source>
        <translation>方向鍵可在節點之間移動，空白鍵可選取。</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>過半數</translation>
    </message>
    <message>
        <source>No majority</source>
        <translation>未過半數</translation>
    </message>
    <message>
        <source>%1 of %2 primaries</source>
        <translation>%2 個主節點中的 %1 個</translation>
    </message>
</context>
<context>
    <name>widgets::SchemeCard</name>
    <message>
        <source>%1 move</source>
        <translation>%1 需搬移</translation>
    </message>
</context>
<context>
    <name>widgets::ShardCard</name>
    <message>
        <source>More actions on this node</source>
        <translation>這個節點的更多動作</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>%1 的槽</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>終止</translation>
    </message>
    <message>
        <source>no replica</source>
        <translation>沒有複本節點</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 未在執行。</translation>
    </message>
    <message>
        <source>Kill %1, with SIGKILL</source>
        <translation>用 SIGKILL 終止 %1</translation>
    </message>
    <message>
        <source>Revive %1</source>
        <translation>恢復 %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShardGrid</name>
    <message>
        <source>Move %1 to %2</source>
        <translation>將 %1搬到 %2</translation>
    </message>
    <message>
        <source>Find a node by name or address</source>
        <translation>依名稱或位址尋找節點</translation>
    </message>
</context>
<context>
    <name>widgets::ShardOverview</name>
    <message>
        <source>All shards, the fullest first</source>
        <translation>所有分片，最滿的在前</translation>
    </message>
    <message>
        <source>All %1 shards: those in trouble first, then the fullest. Click one to see its card.</source>
        <translation>全部 %1 個分片：有問題的在前，其次是最滿的。按一下可查看卡片。</translation>
    </message>
</context>
<context>
    <name>widgets::SlotRibbon</name>
    <message>
        <source>All slots, by owner</source>
        <translation>所有槽，依擁有者顯示</translation>
    </message>
    <message>
        <source>%1 is in slot %2</source>
        <translation>%1 在槽 %2 中</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>%1 · slot %2</source>
        <translation>%1 · 槽 %2</translation>
    </message>
</context>
<context>
    <name>widgets::SteppedSlotView</name>
    <message>
        <source>The slot that is moving step by step</source>
        <translation>正在逐步搬移的槽</translation>
    </message>
    <message>
        <source>owns slot %1</source>
        <translation>擁有槽 %1</translation>
    </message>
    <message>
        <source>MIGRATING to %1</source>
        <translation>MIGRATING 至 %1</translation>
    </message>
    <message>
        <source>IMPORTING from %1</source>
        <translation>IMPORTING 自 %1</translation>
    </message>
    <message>
        <source>client</source>
        <translation>用戶端</translation>
    </message>
    <message>
        <source>1. Is the key here?</source>
        <translation>1. 鍵在這裡嗎？</translation>
    </message>
    <message>
        <source>2. No, try %1</source>
        <translation>2. 不在，請找 %1</translation>
    </message>
    <message>
        <source>3. Is the key here?</source>
        <translation>3. 鍵在這裡嗎？</translation>
    </message>
    <message>
        <source>keys: %1 of %2</source>
        <translation>鍵：%1 / %2</translation>
    </message>
</context>
<context>
    <name>widgets::SuspicionMatrix</name>
    <message>
        <source>Who suspects whom</source>
        <translation>誰懷疑誰</translation>
    </message>
    <message>
        <source>%1 does not know %2</source>
        <translation>%1 不認識 %2</translation>
    </message>
    <message>
        <source>%1 sees nothing wrong with %2</source>
        <translation>%1 認為 %2 一切正常</translation>
    </message>
    <message>
        <source>%1 suspects %2</source>
        <translation>%1 懷疑 %2 故障</translation>
    </message>
    <message>
        <source>%1 has marked %2 failed</source>
        <translation>%1 已判定 %2 故障</translation>
    </message>
    <message>
        <source>%1, as of its last answer</source>
        <translation>%1（依它最後一次的回應）</translation>
    </message>
    <message>
        <source>The row’s view: ? suspected, × failed</source>
        <translation>各列節點的看法：? 疑似故障，× 故障</translation>
    </message>
</context>
<context>
    <name>widgets::Timeline</name>
    <message>
        <source>The arrow keys move by a tenth of a second, and Page Up and Page Down by ten seconds.</source>
        <translation>方向鍵每次移動 0.1 秒，Page Up 與 Page Down 每次移動 10 秒。</translation>
    </message>
</context>
<context>
    <name>widgets::Treemap</name>
    <message>
        <source>Key patterns and hash tags, by size</source>
        <translation>鍵樣式和雜湊標籤，依大小</translation>
    </message>
    <message>
        <source>other patterns</source>
        <translation>其他樣式</translation>
    </message>
    <message>
        <source>%1 · in slot %2</source>
        <translation>%1 · 位於槽 %2</translation>
    </message>
</context>
<context>
    <name>widgets::TrialView</name>
    <message>
        <source>Isolate %1</source>
        <translation>隔離 %1</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>終止 %1</translation>
    </message>
    <message>
        <source>Freeze %1</source>
        <translation>凍結 %1</translation>
    </message>
    <message>
        <source>Your own faults</source>
        <translation>自行製造故障</translation>
    </message>
    <message>
        <source>timeout %1</source>
        <translation>逾時 %1</translation>
    </message>
    <message>
        <source>no full coverage</source>
        <translation>不要求完整涵蓋</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>寫入中…</translation>
    </message>
    <message>
        <source>Reading back…</source>
        <translation>讀回中…</translation>
    </message>
    <message>
        <source>None of %1 acknowledged writes was lost.</source>
        <translation>%1 筆已確認的寫入全都沒有遺失。</translation>
    </message>
    <message>
        <source>Lost: %1 of %2 acknowledged writes.</source>
        <translation>%2 筆已確認的寫入中，遺失 %1 筆。</translation>
    </message>
    <message>
        <source>The fault is active…</source>
        <translation>故障持續中…</translation>
    </message>
    <message>
        <source>The fault has ended. Waiting for the cluster to settle…</source>
        <translation>故障已結束，正在等待叢集穩定…</translation>
    </message>
</context>
<context>
    <name>widgets::ZonePicture</name>
    <message>
        <source>The nodes by zone</source>
        <translation>各可用區的節點</translation>
    </message>
    <message>
        <source>Zone not known</source>
        <translation>可用區不明</translation>
    </message>
    <message>
        <source>Primaries with slots</source>
        <translation>有槽的主節點</translation>
    </message>
    <message>
        <source>Replicas and others</source>
        <translation>複本節點及其他</translation>
    </message>
    <message>
        <source>✓ Safe to lose</source>
        <translation>✓ 故障時仍可運作</translation>
    </message>
    <message>
        <source>✗ Not safe to lose</source>
        <translation>✗ 故障時服務中斷</translation>
    </message>
</context>
</TS>
