<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Glossary</name>
    <message>
        <source>ASK</source>
        <translation>ASK</translation>
    </message>
    <message>
        <source>A node’s answer while a slot is moving: ask the other node for this key, this one time.</source>
        <translation>槽迁移期间节点给出的回复：这个键请去问另一个节点，仅限这一次。</translation>
    </message>
    <message>
        <source>Cluster bus</source>
        <translation>集群总线</translation>
    </message>
    <message>
        <source>The connections on which the nodes talk to each other. Clients do not use them.</source>
        <translation>节点之间相互通信所用的连接。客户端不使用这些连接。</translation>
    </message>
    <message>
        <source>CLUSTERDOWN</source>
        <translation>CLUSTERDOWN</translation>
    </message>
    <message>
        <source>The error of a node that refuses every key, because some slot has no working owner, or because it cannot reach most primaries.</source>
        <translation>节点拒绝处理任何键时返回的错误。原因是某个槽没有正常工作的归属节点，或者该节点联系不上多数主节点。</translation>
    </message>
    <message>
        <source>CROSSSLOT</source>
        <translation>CROSSSLOT</translation>
    </message>
    <message>
        <source>The error for a command whose keys are in different slots.</source>
        <translation>一条命令中的键分属不同的槽时返回的错误。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>纪元</translation>
    </message>
    <message>
        <source>A number that rises with each change of a slot’s owner. If two nodes claim a slot, the higher epoch wins.</source>
        <translation>一个数字，槽的归属每变更一次就会增大。两个节点都声称拥有同一个槽时，以纪元大的为准。</translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>A full node deletes keys to make room for new ones.</source>
        <translation>节点内存满了以后，删除一些键，为新键腾出空间。</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FAIL</translation>
    </message>
    <message>
        <source>The state of a node once more than half of the primaries suspect it. Its replica may then be elected.</source>
        <translation>“已下线”：超过半数的主节点都怀疑某个节点时，该节点所处的状态。此后它的从节点就可以参选。</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>A replica takes the place of its primary.</source>
        <translation>从节点接替它的主节点。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>slotlab’s statement of one thing that is wrong with a cluster, with its cause and what to do.</source>
        <translation>slotlab 指出的一个集群问题，附有原因和处理办法。</translation>
    </message>
    <message>
        <source>Gossip</source>
        <translation>Gossip</translation>
    </message>
    <message>
        <source>News about other nodes, which every heartbeat carries.</source>
        <translation>每次心跳都会捎带的其他节点的消息。</translation>
    </message>
    <message>
        <source>Hash tag</source>
        <translation>哈希标签</translation>
    </message>
    <message>
        <source>The part of a key in braces, as in `user:{7}:cart`. Only that part decides the slot, so keys with the same tag are on the same node.</source>
        <translation>键名中花括号里的部分，例如 `user:{7}:cart`。槽只由这部分决定，所以标签相同的键位于同一个节点。</translation>
    </message>
    <message>
        <source>Heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>A small message with which one node checks that another still answers.</source>
        <translation>一种短小的消息，节点用它来确认另一个节点是否还有响应。</translation>
    </message>
    <message>
        <source>Hot key</source>
        <translation>热点键</translation>
    </message>
    <message>
        <source>A key that gets a large share of all requests.</source>
        <translation>在全部请求中占了很大比例的键。</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>The load of the fullest primary, divided by the average load. 1 is even, and 2 means twice the average.</source>
        <translation>负载最重的主节点的负载除以平均负载。1 表示均匀，2 表示平均值的两倍。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>The name under which Redis stores a value.</source>
        <translation>Redis 存储一个值时所用的名字。</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验环境</translation>
    </message>
    <message>
        <source>A real cluster that slotlab has started on this machine, for you to change and break.</source>
        <translation>slotlab 在本机上启动的真实集群，你可以随意改动、制造故障。</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数派</translation>
    </message>
    <message>
        <source>More than half of the primaries. It takes a majority to mark a node as failed, and to elect a replica.</source>
        <translation>超过半数的主节点。把节点标记为已下线、选举从节点，都需要多数派同意。</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>The move of a slot, with its keys, from one primary to another.</source>
        <translation>把一个槽连同其中的键，从一个主节点移到另一个主节点。</translation>
    </message>
    <message>
        <source>MOVED</source>
        <translation>MOVED</translation>
    </message>
    <message>
        <source>A node’s answer when another node owns the key’s slot. It names that node.</source>
        <translation>键所在的槽属于其他节点时，节点给出的回复，其中会指明是哪个节点。</translation>
    </message>
    <message>
        <source>Network partition</source>
        <translation>网络分区</translation>
    </message>
    <message>
        <source>A fault of the network that leaves some nodes unable to reach the others.</source>
        <translation>一种网络故障，使一部分节点联系不上其余节点。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>One Redis server in a cluster.</source>
        <translation>集群中的一台 Redis 服务器。</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>节点超时</translation>
    </message>
    <message>
        <source>How long a node may stay silent before the others suspect it.</source>
        <translation>一个节点多久没有响应，其他节点就会怀疑它已下线。</translation>
    </message>
    <message>
        <source>Partitioning</source>
        <translation>数据分区</translation>
    </message>
    <message>
        <source>Dividing the keys among several servers. It is also called sharding.</source>
        <translation>把键分散到多台服务器上，也叫分片。</translation>
    </message>
    <message>
        <source>PFAIL</source>
        <translation>PFAIL</translation>
    </message>
    <message>
        <source>“Possibly failed”: one node suspects another, which has been silent for the node timeout.</source>
        <translation>“疑似下线”：某个节点在节点超时时间内一直没有响应，另一个节点因此怀疑它已下线。</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>主节点</translation>
    </message>
    <message>
        <source>A node that owns slots, and takes the writes for them. Redis’s commands call it a master.</source>
        <translation>拥有槽并处理这些槽的写入的节点。Redis 命令中称之为 master。</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新均衡</translation>
    </message>
    <message>
        <source>To move slots until the primaries have even shares.</source>
        <translation>迁移槽，直到各主节点分到的份额相当。</translation>
    </message>
    <message>
        <source>Replica</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>A node that keeps a copy of one primary’s keys, and can take its place.</source>
        <translation>保存某个主节点的键的副本，并且可以接替它的节点。</translation>
    </message>
    <message>
        <source>Retag</source>
        <translation>更改标签</translation>
    </message>
    <message>
        <source>To rename keys so that they get another hash tag.</source>
        <translation>给键改名，使它们换用另一个哈希标签。</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>A primary with its replicas.</source>
        <translation>一个主节点及其从节点。</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>One of the 16,384 groups into which a cluster divides its keys. Each slot has one owner.</source>
        <translation>集群把键分成 16,384 组，每组就是一个槽。每个槽有一个归属节点。</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>slotlab’s reading of a cluster’s key names and sizes, to find where the data is.</source>
        <translation>slotlab 读取集群中键的名称和大小，以查明数据的分布。</translation>
    </message>
    <message>
        <source>TRYAGAIN</source>
        <translation>TRYAGAIN</translation>
    </message>
    <message>
        <source>The error for a command on several keys, while some of them have moved and others have not.</source>
        <translation>一条命令涉及多个键，而其中有的已迁走、有的还没有时返回的错误。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>A group of machines that can fail together, such as a data centre.</source>
        <translation>可能同时发生故障的一组机器，例如一个数据中心。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A two-minute tour</source>
        <translation>两分钟导览</translation>
    </message>
    <message>
        <source>This is a real cluster</source>
        <translation>这是一个真实的集群</translation>
    </message>
    <message>
        <source>Two keys, one command</source>
        <translation>两个键，一条命令</translation>
    </message>
    <message>
        <source>One tag for everything</source>
        <translation>全都用同一个标签</translation>
    </message>
    <message>
        <source>Kill a primary</source>
        <translation>终止一个主节点</translation>
    </message>
    <message>
        <source>About 10,000</source>
        <translation>约 10,000 个</translation>
    </message>
    <message>
        <source>Both values</source>
        <translation>两个值</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>返回错误</translation>
    </message>
    <message>
        <source>What does R0 answer?</source>
        <translation>R0 会返回什么？</translation>
    </message>
    <message>
        <source>The address of R1</source>
        <translation>R1 的地址</translation>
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
        <translation>第五台服务器</translation>
    </message>
    <message>
        <source>None</source>
        <translation>一个也没有</translation>
    </message>
    <message>
        <source>From key to slot</source>
        <translation>从键到槽</translation>
    </message>
    <message>
        <source>The whole key</source>
        <translation>整个键</translation>
    </message>
    <message>
        <source>Empty braces</source>
        <translation>空花括号</translation>
    </message>
    <message>
        <source>Build a cluster by hand</source>
        <translation>手动搭建集群</translation>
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
        <translation>随便问一个节点</translation>
    </message>
    <message>
        <source>What does A do?</source>
        <translation>A 会怎么做？</translation>
    </message>
    <message>
        <source>It fetches the value from C</source>
        <translation>从 C 取回值</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一个</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两个</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>三个都会写入</translation>
    </message>
    <message>
        <source>On one server</source>
        <translation>在单台服务器上</translation>
    </message>
    <message>
        <source>On a cluster</source>
        <translation>在集群上</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>会发生什么？</translation>
    </message>
    <message>
        <source>Two slots of one node</source>
        <translation>同一节点的两个槽</translation>
    </message>
    <message>
        <source>Make it work</source>
        <translation>让它成功执行</translation>
    </message>
    <message>
        <source>Sets and transactions</source>
        <translation>集合与事务</translation>
    </message>
    <message>
        <source>A transaction over two slots</source>
        <translation>跨两个槽的事务</translation>
    </message>
    <message>
        <source>`EXEC` looks at all the queued keys together, and runs none of the commands.</source>
        <translation>`EXEC` 会一并检查所有已入队的键，结果一条命令也不执行。</translation>
    </message>
    <message>
        <source>A transaction over two nodes</source>
        <translation>跨两个节点的事务</translation>
    </message>
    <message>
        <source>`QUEUED`</source>
        <translation>`QUEUED`</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>查找原因</translation>
    </message>
    <message>
        <source>Move one key</source>
        <translation>迁移一个键</translation>
    </message>
    <message>
        <source>Add and remove a node</source>
        <translation>添加和移除节点</translation>
    </message>
    <message>
        <source>Give it its share</source>
        <translation>把它应得的一份给它</translation>
    </message>
    <message>
        <source>Take a node away</source>
        <translation>移走一个节点</translation>
    </message>
    <message>
        <source>The old primary returns</source>
        <translation>原主节点归来</translation>
    </message>
    <message>
        <source>It becomes a replica of A2</source>
        <translation>成为 A2 的从节点</translation>
    </message>
    <message>
        <source>Cut off, with its client</source>
        <translation>连同客户端一起被隔离</translation>
    </message>
    <message>
        <source>Wait for the replica</source>
        <translation>等待从节点</translation>
    </message>
    <message>
        <source>As many as before</source>
        <translation>和之前一样多</translation>
    </message>
    <message>
        <source>Why 16,384 slots</source>
        <translation>为什么是 16,384 个槽</translation>
    </message>
    <message>
        <source>A thousand nodes</source>
        <translation>一千个节点</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>Members and slots</source>
        <translation>成员与槽</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>Memory, disks and settings</source>
        <translation>内存、磁盘与设置</translation>
    </message>
    <message>
        <source>A primary dies</source>
        <translation>主节点宕机</translation>
    </message>
    <message>
        <source>Errors for a third of the keys, which end by themselves.</source>
        <translation>三分之一的键报错，随后自行恢复。</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>故障经过</translation>
    </message>
    <message>
        <source>A is killed, and its replica is elected. Clients are served again, but that shard has no replica now.</source>
        <translation>A 被终止，它的从节点当选。客户端重新得到服务，但该分片现在没有从节点了。</translation>
    </message>
    <message>
        <source>Mend it</source>
        <translation>动手修复</translation>
    </message>
    <message>
        <source>Start the dead node again.</source>
        <translation>重新启动宕机的节点。</translation>
    </message>
    <message>
        <source>It comes back as a replica. A failover is over only when the shard has a replica again.</source>
        <translation>它以从节点的身份重新加入。只有分片重新有了从节点，故障转移才算结束。</translation>
    </message>
    <message>
        <source>A primary dies, and its replica is barred from elections</source>
        <translation>主节点宕机，从节点被禁止参选</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` that lasts, although the dead primary has a replica.</source>
        <translation>宕机的主节点明明有从节点，却持续报 `CLUSTERDOWN`。</translation>
    </message>
    <message>
        <source>Someone has left `cluster-replica-no-failover` on. A is killed, and no election comes.</source>
        <translation>有人开启 `cluster-replica-no-failover` 后没有关掉。A 被终止，却没有发生选举。</translation>
    </message>
    <message>
        <source>Force the failover, and then start the dead node again.</source>
        <translation>强制执行故障转移，然后重新启动宕机的节点。</translation>
    </message>
    <message>
        <source>`CLUSTER FAILOVER FORCE` overrules the setting. It still needs the votes of most primaries.</source>
        <translation>`CLUSTER FAILOVER FORCE` 不受该设置限制，但仍需要多数主节点投票。</translation>
    </message>
    <message>
        <source>A primary dies, and its replica is too far behind</source>
        <translation>主节点宕机，从节点落后太多</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` that lasts, after replication had been down.</source>
        <translation>复制先是中断，之后持续报 `CLUSTERDOWN`。</translation>
    </message>
    <message>
        <source>A2 loses its link to A, and nobody notices. When A dies, A2 has been out of touch for too long to stand for election.</source>
        <translation>A2 与 A 的链路断开，却没人发现。等到 A 宕机时，A2 已失联太久，无法参选。</translation>
    </message>
    <message>
        <source>Any write that A took after the link broke is lost. That is why the cluster waits for a person to decide.</source>
        <translation>链路断开后 A 接受的写入全部丢失。正因如此，集群才要等人来决定。</translation>
    </message>
    <message>
        <source>Two of three primaries die</source>
        <translation>三个主节点中有两个宕机</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key, and no election.</source>
        <translation>所有键都报 `CLUSTERDOWN`，而且没有选举。</translation>
    </message>
    <message>
        <source>B and C die together. Their replicas are fine, but an election needs more than half of the primaries, and only A is left.</source>
        <translation>B 和 C 同时宕机。它们的从节点都正常，但选举需要超过半数的主节点，而现在只剩下 A。</translation>
    </message>
    <message>
        <source>Let the replicas take over, and then start the dead nodes again.</source>
        <translation>让从节点接管，然后重新启动宕机的节点。</translation>
    </message>
    <message>
        <source>`CLUSTER FAILOVER TAKEOVER` skips the election. It is safe only if the old primaries are really down.</source>
        <translation>`CLUSTER FAILOVER TAKEOVER` 会跳过选举。只有原主节点确实已宕机，这样做才安全。</translation>
    </message>
    <message>
        <source>A primary and its replica both die</source>
        <translation>主节点及其从节点都宕机</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key, and one shard has no node left.</source>
        <translation>所有键都报 `CLUSTERDOWN`，有一个分片已没有任何节点。</translation>
    </message>
    <message>
        <source>A and A2 are lost for good. While their slots have no working owner, the other shards refuse their keys too.</source>
        <translation>A 和 A2 再也无法恢复。只要它们的槽没有正常工作的归属节点，其他分片也会拒绝处理各自的键。</translation>
    </message>
    <message>
        <source>Start one of the two again. If that is impossible, let another primary serve their slots without the keys.</source>
        <translation>重新启动其中一个。如果做不到，就放弃这些键，让另一个主节点接管它们的槽。</translation>
    </message>
    <message>
        <source>The other shards serve their keys again. Those of the lost shard can only come from a backup.</source>
        <translation>其他分片的键恢复了服务。丢失的那个分片的键只能从备份恢复。</translation>
    </message>
    <message>
        <source>Every node restarts at a new address</source>
        <translation>所有节点都在新地址上重启</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` after all containers restarted. Each node suspects all others.</source>
        <translation>所有容器重启后出现 `CLUSTERDOWN`。每个节点都怀疑其他所有节点已下线。</translation>
    </message>
    <message>
        <source>Each node has its files, and looks for the others where they were. None is left at an old address to pass the news on.</source>
        <translation>每个节点的文件都还在，于是仍按原地址寻找其他节点。没有一个节点留在旧地址上，也就无法转告新地址。</translation>
    </message>
    <message>
        <source>Introduce the nodes to each other again.</source>
        <translation>让各节点重新握手。</translation>
    </message>
    <message>
        <source>A node is known by its id, so `CLUSTER MEET` only updates its address. Slots, roles and keys stay as they were.</source>
        <translation>节点靠 ID 来识别，所以 `CLUSTER MEET` 只会更新它的地址。槽、角色和键都保持不变。</translation>
    </message>
    <message>
        <source>A zone with two primaries is lost</source>
        <translation>两个主节点所在的可用区发生故障</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` for every key after one zone failed.</source>
        <translation>一个可用区故障后，所有键都报 `CLUSTERDOWN`。</translation>
    </message>
    <message>
        <source>An earlier failover has left two of the three primaries in one zone. Now that zone goes down.</source>
        <translation>之前的一次故障转移使三个主节点中的两个位于同一可用区。现在这个可用区发生了故障。</translation>
    </message>
    <message>
        <source>Let the replicas take over, start the zone again, and spread the primaries over the zones.</source>
        <translation>让从节点接管，重新启动该可用区，再把主节点分散到各可用区。</translation>
    </message>
    <message>
        <source>Every shard had a copy in another zone, and that was not enough. A majority of the primaries must survive too.</source>
        <translation>每个分片在其他可用区都有一份副本，但这还不够。多数主节点也必须存活。</translation>
    </message>
    <message>
        <source>A primary restarts without its keys</source>
        <translation>主节点重启后键全部丢失</translation>
    </message>
    <message>
        <source>A third of the keys are gone, with no error and no failover.</source>
        <translation>三分之一的键不见了，既没有报错，也没有故障转移。</translation>
    </message>
    <message>
        <source>A saves nothing, and is restarted before the others miss it. It keeps its slots, comes back empty, and A2 copies that.</source>
        <translation>A 不保存任何数据，而且在其他节点察觉之前就重启了。它保留了自己的槽，数据却是空的，A2 也随之同步为空。</translation>
    </message>
    <message>
        <source>Write the keys again, from a backup or from their source.</source>
        <translation>从备份或数据源重新写入这些键。</translation>
    </message>
    <message>
        <source>A replica is no backup. Let primaries save to disk, or delay their restart until a replica has taken over.</source>
        <translation>从节点不是备份。请让主节点把数据保存到磁盘，或者等从节点接管后再重启主节点。</translation>
    </message>
    <message>
        <source>A slot loses its owner</source>
        <translation>槽失去归属节点</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN Hash slot not served`, with every node running.</source>
        <translation>所有节点都在运行，却报 `CLUSTERDOWN Hash slot not served`。</translation>
    </message>
    <message>
        <source>A script tells every node to drop slot 3808. Its keys are still on A, where no client can reach them.</source>
        <translation>一个脚本让所有节点取消槽 3808 的分配。该槽的键仍在 A 上，但任何客户端都访问不到。</translation>
    </message>
    <message>
        <source>Give the slot back to the primary that has its keys.</source>
        <translation>把这个槽还给存有其键的主节点。</translation>
    </message>
    <message>
        <source>`CLUSTER ADDSLOTS` moves no key. On any other node, the slot would have come back empty.</source>
        <translation>`CLUSTER ADDSLOTS` 不会迁移任何键。如果分配给其他节点，这个槽恢复后就是空的。</translation>
    </message>
    <message>
        <source>A reshard stops in the middle of a slot</source>
        <translation>重新分片在槽迁移到一半时中断</translation>
    </message>
    <message>
        <source>`ASK` and `TRYAGAIN` for some keys, and further reshards are refused.</source>
        <translation>部分键返回 `ASK` 和 `TRYAGAIN`，之后的重新分片也被拒绝。</translation>
    </message>
    <message>
        <source>A tool opens slot 3808, moves one of its keys from A to B, and is interrupted.</source>
        <translation>某个工具打开槽 3808，把其中一个键从 A 迁到 B，随后被中断。</translation>
    </message>
    <message>
        <source>Finish the move.</source>
        <translation>完成这次迁移。</translation>
    </message>
    <message>
        <source>The cluster never finishes a move by itself. Closing the slot without moving the rest would strand keys.</source>
        <translation>集群从不会自行完成迁移。如果不迁完就关闭槽，其余的键会滞留在原节点，无法访问。</translation>
    </message>
    <message>
        <source>A node comes back under a new id</source>
        <translation>节点重启后换了 ID</translation>
    </message>
    <message>
        <source>`CLUSTER NODES` lists a failed node with `noaddr`.</source>
        <translation>`CLUSTER NODES` 列出一个带 `noaddr` 标志的已下线节点。</translation>
    </message>
    <message>
        <source>A2 restarts without its files, so it is a new node. It is added again as A3, and the cluster goes on remembering A2.</source>
        <translation>A2 重启时文件已丢失，因此成了新节点。它以 A3 的名字重新加入，而集群中仍留有 A2 的记录。</translation>
    </message>
    <message>
        <source>Have every node forget the old one.</source>
        <translation>让所有节点遗忘旧节点。</translation>
    </message>
    <message>
        <source>All nodes must get `CLUSTER FORGET` within a minute. Otherwise gossip can bring the old node back.</source>
        <translation>所有节点必须在一分钟内都收到 `CLUSTER FORGET`，否则 Gossip 可能把旧节点的记录带回来。</translation>
    </message>
    <message>
        <source>Two nodes announce one address</source>
        <translation>两个节点通告同一个地址</translation>
    </message>
    <message>
        <source>Clients that are sent to one node reach another.</source>
        <translation>客户端被指向一个节点，却连到了另一个。</translation>
    </message>
    <message>
        <source>A copied configuration makes A2 announce the port of B2.</source>
        <translation>一份照搬来的配置使 A2 通告了 B2 的端口。</translation>
    </message>
    <message>
        <source>Set `cluster-announce-port` to the node’s own port.</source>
        <translation>把 `cluster-announce-port` 设为该节点自己的端口。</translation>
    </message>
    <message>
        <source>After a failover, every client of that shard would have been sent to the wrong node.</source>
        <translation>要是发生了故障转移，该分片的所有客户端都会被指向错误的节点。</translation>
    </message>
    <message>
        <source>A new primary gets no slots</source>
        <translation>新的主节点没有分到槽</translation>
    </message>
    <message>
        <source>A node was added, and it stays idle.</source>
        <translation>添加了一个节点，它却一直空闲。</translation>
    </message>
    <message>
        <source>D joins the cluster, and that is all: the cluster never moves slots by itself.</source>
        <translation>D 加入了集群，仅此而已：集群从不会自行迁移槽。</translation>
    </message>
    <message>
        <source>Rebalance the slots.</source>
        <translation>重新均衡各槽。</translation>
    </message>
    <message>
        <source>Adding a node adds no capacity until slots move to it.</source>
        <translation>在槽迁到新节点之前，添加节点并不会增加容量。</translation>
    </message>
    <message>
        <source>Two primaries end up in one zone</source>
        <translation>两个主节点到了同一个可用区</translation>
    </message>
    <message>
        <source>Nothing, until that zone fails.</source>
        <translation>没有症状，直到该可用区发生故障。</translation>
    </message>
    <message>
        <source>Each of three zones has one primary, until a failover puts a second one in zone-2.</source>
        <translation>三个可用区原本各有一个主节点，直到一次故障转移使 zone-2 有了第二个。</translation>
    </message>
    <message>
        <source>Spread the primaries over the zones again.</source>
        <translation>把主节点重新分散到各可用区。</translation>
    </message>
    <message>
        <source>The cluster knows nothing of zones, so check them after every failover.</source>
        <translation>集群并不知道可用区的存在，所以每次故障转移后都要检查可用区。</translation>
    </message>
    <message>
        <source>A replica cannot log in to its primary</source>
        <translation>从节点无法通过主节点的认证</translation>
    </message>
    <message>
        <source>`master_link_status:down`, and old data on a replica.</source>
        <translation>出现 `master_link_status:down`，从节点上的数据是旧的。</translation>
    </message>
    <message>
        <source>A2 has a wrong `masterauth`. That does no harm until its link breaks and it must log in again.</source>
        <translation>A2 的 `masterauth` 有误。平时没有影响，链路断开后需要重新认证时才会出问题。</translation>
    </message>
    <message>
        <source>Correct the replica’s `masterauth`. In this lab it must be empty.</source>
        <translation>更正从节点的 `masterauth`。在这个实验环境中，它必须为空。</translation>
    </message>
    <message>
        <source>The cluster bus needs no password, so the other nodes saw nothing wrong.</source>
        <translation>集群总线不需要密码，所以其他节点没有发现任何异常。</translation>
    </message>
    <message>
        <source>One shard has two replicas, and another none</source>
        <translation>一个分片有两个从节点，另一个却没有</translation>
    </message>
    <message>
        <source>Nothing, until the primary without a replica fails.</source>
        <translation>没有症状，直到没有从节点的那个主节点发生故障。</translation>
    </message>
    <message>
        <source>B2 is attached to A by mistake, and `cluster-allow-replica-migration` is off.</source>
        <translation>B2 被误设为 A 的从节点，而 `cluster-allow-replica-migration` 处于关闭状态。</translation>
    </message>
    <message>
        <source>Give the spare replica to the shard that has none.</source>
        <translation>把多出的从节点分给没有从节点的分片。</translation>
    </message>
    <message>
        <source>Count the replicas of each shard, and not those of the whole cluster.</source>
        <translation>要看每个分片的从节点数，而不是整个集群的总数。</translation>
    </message>
    <message>
        <source>A replica loses its primary for good</source>
        <translation>从节点永久失去其主节点</translation>
    </message>
    <message>
        <source>A replica follows a node that no longer exists.</source>
        <translation>从节点的主节点已不存在。</translation>
    </message>
    <message>
        <source>D is a primary with no slots, and D2 its replica. D loses its files, and nothing tells D2 where to go.</source>
        <translation>D 是没有槽的主节点，D2 是它的从节点。D 丢失了自己的文件，而 D2 无从得知该改为复制哪个节点。</translation>
    </message>
    <message>
        <source>Attach the replica to a shard that has slots.</source>
        <translation>把这个从节点挂到有槽的分片下。</translation>
    </message>
    <message>
        <source>The cluster does not move such a replica by itself. It only used up a machine.</source>
        <translation>集群不会自行迁移这样的从节点。修复之前，它只是白占一台机器。</translation>
    </message>
    <message>
        <source>A replica follows another replica</source>
        <translation>从节点挂在另一个从节点下</translation>
    </message>
    <message>
        <source>A shard has fewer replicas than it seems to have.</source>
        <translation>某个分片的从节点比看上去的少。</translation>
    </message>
    <message>
        <source>D is made a replica of A while it has a replica of its own, D2.</source>
        <translation>D 被设为 A 的从节点，而它自己还有一个从节点 D2。</translation>
    </message>
    <message>
        <source>Attach the replica to a primary.</source>
        <translation>把这个从节点挂到主节点下。</translation>
    </message>
    <message>
        <source>Only a primary’s own replicas can replace it. Valkey mends such a chain by itself, and Redis does not.</source>
        <translation>只有主节点的直属从节点才能接替它。Valkey 会自行修复这种链式复制，Redis 则不会。</translation>
    </message>
    <message>
        <source>A primary demands more replicas than it has</source>
        <translation>主节点要求的从节点数多于实际数量</translation>
    </message>
    <message>
        <source>`NOREPLICAS` for every write to one shard.</source>
        <translation>对某个分片的所有写入都报 `NOREPLICAS`。</translation>
    </message>
    <message>
        <source>A gets `min-replicas-to-write 2`, and has one replica.</source>
        <translation>A 被设置了 `min-replicas-to-write 2`，却只有一个从节点。</translation>
    </message>
    <message>
        <source>Add a replica, or lower the setting.</source>
        <translation>添加一个从节点，或调低该设置。</translation>
    </message>
    <message>
        <source>The setting limits what a failover can lose. It needs a replica to spare, or every restart stops the writes.</source>
        <translation>该设置可限制故障转移丢失的数据量。它需要多留一个从节点，否则每次重启都会使写入中断。</translation>
    </message>
    <message>
        <source>A replica never finishes its sync</source>
        <translation>从节点始终无法完成同步</translation>
    </message>
    <message>
        <source>A primary forks again and again, and its replica stays down.</source>
        <translation>主节点反复执行 fork，它的从节点却一直不可用。</translation>
    </message>
    <message>
        <source>A2 restarts while clients write. The copy is slow, the writes of that time overflow a small buffer on A, and it all starts again.</source>
        <translation>A2 在客户端写入期间重启。全量同步很慢，其间的写入使 A 上较小的缓冲区溢出，于是同步又从头开始。</translation>
    </message>
    <message>
        <source>On the primary, raise `client-output-buffer-limit` to `&quot;replica 256mb 64mb 60&quot;`.</source>
        <translation>在主节点上把 `client-output-buffer-limit` 调高到 `&quot;replica 256mb 64mb 60&quot;`。</translation>
    </message>
    <message>
        <source>The buffer must hold all writes that arrive while a full copy is made, sent and loaded.</source>
        <translation>缓冲区必须容得下生成、发送和加载全量数据期间的所有写入。</translation>
    </message>
    <message>
        <source>A primary runs out of memory</source>
        <translation>主节点内存耗尽</translation>
    </message>
    <message>
        <source>`OOM` for writes to one shard, while reads work.</source>
        <translation>对某个分片的写入报 `OOM`，读取却正常。</translation>
    </message>
    <message>
        <source>A holds more than its `maxmemory`, and its policy is `noeviction`.</source>
        <translation>A 的数据量超过了它的 `maxmemory`，而它的策略是 `noeviction`。</translation>
    </message>
    <message>
        <source>Raise `maxmemory` on that primary, or move slots away from it.</source>
        <translation>调高该主节点的 `maxmemory`，或从它上面迁走一些槽。</translation>
    </message>
    <message>
        <source>The other nodes had room, but a key can only live on the owner of its slot.</source>
        <translation>其他节点还有空间，但键只能存放在其所在槽的归属节点上。</translation>
    </message>
    <message>
        <source>One primary evicts while the others have room</source>
        <translation>一个主节点在淘汰键，其他的却还有空间</translation>
    </message>
    <message>
        <source>Keys of one shard vanish early.</source>
        <translation>某个分片的键提前消失。</translation>
    </message>
    <message>
        <source>Raise `maxmemory` on that shard for now, and then change the tag.</source>
        <translation>先暂时调高该分片的 `maxmemory`，然后更改标签。</translation>
    </message>
    <message>
        <source>Evicted keys do not come back. More nodes would not have helped, because one tag is one slot.</source>
        <translation>被淘汰的键不会恢复。增加节点也无济于事，因为一个标签只对应一个槽。</translation>
    </message>
    <message>
        <source>Deleted keys leave their memory behind</source>
        <translation>键已删除，内存却未释放</translation>
    </message>
    <message>
        <source>A process is much larger than its `used_memory`.</source>
        <translation>进程占用的内存远大于它的 `used_memory`。</translation>
    </message>
    <message>
        <source>A loses most of its keys at random. Each page of its memory keeps a few, so none can be given back.</source>
        <translation>A 的大部分键被随机删除。每个内存页都还留有几个键，所以没有一页能还给系统。</translation>
    </message>
    <message>
        <source>Restart the replica, promote it, and then restart the old primary.</source>
        <translation>重启从节点，把它提升为主节点，然后重启原主节点。</translation>
    </message>
    <message>
        <source>A node that loads its keys afresh packs them tightly. Where the build has it, `activedefrag` does that without a restart.</source>
        <translation>节点重新加载键时会把它们紧凑存放。如果所用的构建版本支持 `activedefrag`，不重启也能做到这一点。</translation>
    </message>
    <message>
        <source>A primary cannot save to disk</source>
        <translation>主节点无法保存到磁盘</translation>
    </message>
    <message>
        <source>`MISCONF` for every write to one shard.</source>
        <translation>对某个分片的所有写入都报 `MISCONF`。</translation>
    </message>
    <message>
        <source>A’s disk stops taking files. After a failed save, a node refuses writes so that somebody notices.</source>
        <translation>A 的磁盘无法再写入文件。保存失败后，节点会拒绝写入，以便有人注意到。</translation>
    </message>
    <message>
        <source>Mend the disk, here from the node’s menu, and send `BGSAVE`.</source>
        <translation>修复磁盘（这里可通过节点的菜单操作），然后发送 `BGSAVE`。</translation>
    </message>
    <message>
        <source>Turning `stop-writes-on-bgsave-error` off would only have hidden it, until a restart lost the keys.</source>
        <translation>关闭 `stop-writes-on-bgsave-error` 只会掩盖问题，直到某次重启把键丢掉。</translation>
    </message>
    <message>
        <source>One primary saves nothing</source>
        <translation>一个主节点不保存任何数据</translation>
    </message>
    <message>
        <source>Nothing, until that primary restarts.</source>
        <translation>没有症状，直到该主节点重启。</translation>
    </message>
    <message>
        <source>Every node keeps an AOF, until someone turns it off on A to save time. If A now restarts quickly, it empties its replica too.</source>
        <translation>每个节点原本都写 AOF，直到有人为了省时间在 A 上把它关掉。如果 A 此时快速重启，它的从节点也会被清空。</translation>
    </message>
    <message>
        <source>Turn `appendonly` on again.</source>
        <translation>重新开启 `appendonly`。</translation>
    </message>
    <message>
        <source>A replica’s files do not protect its primary: it replaces them with what the primary sends.</source>
        <translation>从节点的文件保护不了主节点：从节点会用主节点发来的内容替换这些文件。</translation>
    </message>
    <message>
        <source>One node has a different node timeout</source>
        <translation>一个节点的超时配置与其他节点不同</translation>
    </message>
    <message>
        <source>Failovers take longer than they should.</source>
        <translation>故障转移比正常情况慢。</translation>
    </message>
    <message>
        <source>B gets a `cluster-node-timeout` of 15 seconds, and the others keep 2. Whenever B must confirm a failure, they wait for it.</source>
        <translation>B 的 `cluster-node-timeout` 被设为 15 秒，其他节点仍为 2 秒。每当需要 B 确认故障时，其他节点都得等它。</translation>
    </message>
    <message>
        <source>Give every node the same value.</source>
        <translation>给所有节点设置相同的值。</translation>
    </message>
    <message>
        <source>`CONFIG SET` changes one node until its next restart. Change the configuration files too.</source>
        <translation>`CONFIG SET` 只更改一个节点，而且只在下次重启前有效。配置文件也要一并修改。</translation>
    </message>
    <message>
        <source>A function is loaded on one primary only</source>
        <translation>函数只加载到了一个主节点上</translation>
    </message>
    <message>
        <source>`ERR Function not found` for some keys.</source>
        <translation>部分键报 `ERR Function not found`。</translation>
    </message>
    <message>
        <source>A library is loaded on A. It reaches A’s replica, and no other shard.</source>
        <translation>一个函数库被加载到 A 上。它会同步到 A 的从节点，但不会到达其他分片。</translation>
    </message>
    <message>
        <source>Copy the library to the other primaries.</source>
        <translation>把函数库复制到其他主节点。</translation>
    </message>
    <message>
        <source>Load functions on every primary, and again on each that you add.</source>
        <translation>要在每个主节点上加载函数，以后每添加一个也要加载。</translation>
    </message>
    <message>
        <source>A replica restarts on another version</source>
        <translation>从节点以另一个版本重启</translation>
    </message>
    <message>
        <source>Nothing, or a replica that cannot load its primary’s data.</source>
        <translation>没有症状，或者从节点无法加载其主节点的数据。</translation>
    </message>
    <message>
        <source>A2 is restarted on an older server, which knows only the data format of Redis 7.0.</source>
        <translation>A2 改用较旧的服务器程序重启，该程序只支持 Redis 7.0 的数据格式。</translation>
    </message>
    <message>
        <source>Restart the replica on the version that the others run.</source>
        <translation>用其他节点所运行的版本重启该从节点。</translation>
    </message>
    <message>
        <source>Upgrade replicas first. A newer version loads older data, but not the other way round.</source>
        <translation>先升级从节点。新版本能加载旧版本的数据，反过来则不行。</translation>
    </message>
    <message>
        <source>Force the failover, start the dead node again, and turn the setting off.</source>
        <translation>强制故障转移，重新启动宕机的节点，然后关闭该设置。</translation>
    </message>
    <message>
        <source>Only a replica that cannot sync still has the keys</source>
        <translation>只有一个无法同步的从节点还存有键</translation>
    </message>
    <message>
        <source>A shard is empty, and its replica has `master_link_status:down`.</source>
        <translation>一个分片变空了，它的从节点显示 `master_link_status:down`。</translation>
    </message>
    <message>
        <source>A restarts empty. A2 has a wrong `masterauth`, so it cannot copy that. Mending its password now would delete the last copy.</source>
        <translation>A 重启后数据为空。A2 的 `masterauth` 有误，所以还没有随之同步为空。如果现在更正密码，最后一份数据也会被删除。</translation>
    </message>
    <message>
        <source>Let the replica take over first, and only then correct its `masterauth`.</source>
        <translation>先让从节点接管，然后再更正它的 `masterauth`。</translation>
    </message>
    <message>
        <source>Before you mend replication, compare the keys on both sides. A sync keeps only those of the primary.</source>
        <translation>修复复制之前，请先比较两边的键。同步只保留主节点的键。</translation>
    </message>
    <message>
        <source>Hot keys</source>
        <translation>热点键</translation>
    </message>
    <message>
        <source>Everyone reads one key</source>
        <translation>所有客户端都读同一个键</translation>
    </message>
    <message>
        <source>One primary is busy, although the keys are spread evenly.</source>
        <translation>键分布均匀，但有一个主节点很忙。</translation>
    </message>
    <message>
        <source>Most requests read `product:1`. A key is on one primary, so that primary serves them all. Press “Name the key” on the finding.</source>
        <translation>大多数请求都读取 `product:1`。一个键只在一个主节点上，所以这些请求全由它处理。请点击诊断结果上的“找出该键”。</translation>
    </message>
    <message>
        <source>No move of slots can help. The clients must cache the value, so start a load that no longer asks for it so often.</source>
        <translation>迁移槽无济于事。客户端必须缓存这个值，所以请启动一个不再频繁读取它的工作负载。</translation>
    </message>
    <message>
        <source>With a cache in each client, the key is read only now and then, and the primaries share the load again.</source>
        <translation>每个客户端都有缓存后，这个键只是偶尔被读取，各主节点又重新分担负载。</translation>
    </message>
    <message>
        <source>Everyone writes one key</source>
        <translation>所有客户端都写同一个键</translation>
    </message>
    <message>
        <source>One primary is busy with writes, which no cache can take.</source>
        <translation>一个主节点忙于写入，而缓存无法分担写入。</translation>
    </message>
    <message>
        <source>Most requests write `views:1`. Every write must reach the primary that owns the key. Press “Name the key” on the finding.</source>
        <translation>大多数请求都写入 `views:1`。每次写入都必须到达拥有该键的主节点。请点击诊断结果上的“找出该键”。</translation>
    </message>
    <message>
        <source>Split the counter. Start a load that writes any of many keys in its place.</source>
        <translation>拆分这个计数器。请启动一个工作负载，改为把写入分散到多个键上。</translation>
    </message>
    <message>
        <source>Each client now writes one of many keys, and a reader adds them up. Those keys are in different slots, so all primaries share the writes.</source>
        <translation>现在每个客户端只写其中一个键，读取时再把各键的值相加。这些键位于不同的槽，所以写入由所有主节点分担。</translation>
    </message>
    <message>
        <source>One key tips a primary over</source>
        <translation>一个键使主节点过载</translation>
    </message>
    <message>
        <source>A key has over a quarter of all requests, and its primary has a full share of the rest too.</source>
        <translation>一个键占了全部请求的四分之一以上，而其余的请求，它的主节点也一点没少分担。</translation>
    </message>
    <message>
        <source>Over a quarter of the requests read `product:1`. One primary could serve those, if it had little else to do. Press “Name the key” on the finding.</source>
        <translation>四分之一以上的请求读取 `product:1`。如果没有太多别的工作，一个主节点可以应付这些请求。请点击诊断结果上的“找出该键”。</translation>
    </message>
    <message>
        <source>Balance the primaries by requests, with the button of the finding.</source>
        <translation>用诊断结果上的按钮，按请求数均衡各主节点。</translation>
    </message>
    <message>
        <source>The key is as hot as before. Its primary gave most of its other slots away, so each primary now serves about a third of the requests.</source>
        <translation>这个键仍是热点。它的主节点迁走了其余的大部分槽，所以现在每个主节点处理约三分之一的请求。</translation>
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
        <translation>每个节点都是 16 MiB 的缓存。新增的一类键带有标签 `{shop}`，所以全都存到了 A 上。</translation>
    </message>
    <message>
        <source>The errors stopped by themselves</source>
        <translation>报错自己消失了</translation>
    </message>
    <message>
        <source>Some writes fail</source>
        <translation>部分写入失败</translation>
    </message>
    <message>
        <source>The shop’s keys behave oddly</source>
        <translation>商店的键有些反常</translation>
    </message>
    <message>
        <source>Reads work, and writes do not</source>
        <translation>能读不能写</translation>
    </message>
    <message>
        <source>One node refuses new data</source>
        <translation>一个节点拒收新数据</translation>
    </message>
    <message>
        <source>No complaints so far</source>
        <translation>暂时还没人投诉</translation>
    </message>
    <message>
        <source>A report shows old figures</source>
        <translation>报表显示的是旧数据</translation>
    </message>
    <message>
        <source>Every node runs, and nothing works</source>
        <translation>节点都在运行，服务却用不了</translation>
    </message>
    <message>
        <source>The outage does not end</source>
        <translation>服务迟迟不恢复</translation>
    </message>
    <message>
        <source>Every request fails</source>
        <translation>所有请求都失败</translation>
    </message>
    <message>
        <source>First look</source>
        <translation>初识集群</translation>
    </message>
    <message>
        <source>Dividing the data</source>
        <translation>数据分区</translation>
    </message>
    <message>
        <source>Slots and nodes</source>
        <translation>槽与节点</translation>
    </message>
    <message>
        <source>Commands with several keys</source>
        <translation>多键命令</translation>
    </message>
    <message>
        <source>Growing and shrinking</source>
        <translation>扩容与缩容</translation>
    </message>
    <message>
        <source>Surviving failures</source>
        <translation>应对故障</translation>
    </message>
    <message>
        <source>In production</source>
        <translation>生产实战</translation>
    </message>
    <message>
        <source>Something is wrong with this cluster, and slotlab’s findings are hidden. Look at the nodes, and ask them in the console. `CLUSTER INFO`, `CLUSTER NODES` and `INFO` are good first commands.</source>
        <translation>这个集群出了问题，而 slotlab 的诊断结果已被隐藏。请观察各个节点，并在控制台中查询。可以先试试 `CLUSTER INFO`、`CLUSTER NODES` 和 `INFO`。</translation>
    </message>
    <message>
        <source>What has happened?</source>
        <translation>出了什么问题？</translation>
    </message>
    <message>
        <source>If that were the cause, you would see this:</source>
        <translation>如果是这个原因，你会看到：</translation>
    </message>
    <message>
        <source>Repair it</source>
        <translation>动手修复</translation>
    </message>
    <message>
        <source>Make the cluster healthy again, and lose no key. Use the console and the menu of each node.</source>
        <translation>让集群恢复正常，并且不丢失任何键。请使用控制台和各节点的菜单。</translation>
    </message>
    <message>
        <source>The lab starts broken. Find the cause, and repair it. Ask for a hint if you need one.</source>
        <translation>实验环境一启动就带着故障。请找出原因并修复，需要时可以查看提示。</translation>
    </message>
    <message>
        <source>See a refused command, an overloaded node, a move of data and a failover, on six real servers.</source>
        <translation>在六台真实的服务器上，看看命令被拒、节点过载、数据迁移和故障转移。</translation>
    </message>
    <message>
        <source>Redis stores values under names, called **keys**. Six Redis servers, called **nodes**, are running on this machine. Three are **primaries**, which divide the data among them. Each primary has a **replica**, which keeps a copy.</source>
        <translation>Redis 存储的每个值都有一个名字，叫作**键**。本机上正运行着六台 Redis 服务器，叫作**节点**。其中三个是**主节点**，数据由它们分担。每个主节点都有一个**从节点**，保存着一份副本。</translation>
    </message>
    <message>
        <source>Each card is one primary. Its cells are its **slots**: the groups into which the keys are divided.</source>
        <translation>每张卡片代表一个主节点。卡片上的格子是它的**槽**：键被分成许多组，一组就是一个槽。</translation>
    </message>
    <message>
        <source>The node refused the whole command. The usual remedy is a **hash tag**: keys with the same text in braces share a slot.</source>
        <translation>节点拒绝了整条命令。常用的解决办法是**哈希标签**：花括号里内容相同的键会落在同一个槽。</translation>
    </message>
    <message>
        <source>`MSET` writes several keys at once. In a cluster, all keys of a command must be in one slot, and these two are not.</source>
        <translation>`MSET` 可以一次写入多个键。在集群中，一条命令的所有键必须在同一个槽里，而这两个键不在一起。</translation>
    </message>
    <message>
        <source>All those orders are in one slot, so A holds most of the data. On your own cluster, the Keys page finds such a tag for you.</source>
        <translation>这些订单全在一个槽里，所以大部分数据都落到了 A 上。在你自己的集群上，“键”页面可以帮你找出这样的标签。</translation>
    </message>
    <message>
        <source>A shop does not want to see that error again, so it gives all its orders the same tag, `{shop}`. Press **Run it** to write 30,000 of them.</source>
        <translation>一家商店不想再看到这个错误，就给所有订单都加上了同一个标签 `{shop}`。点击**运行**，写入 30,000 个这样的订单。</translation>
    </message>
    <message>
        <source>Move some slots</source>
        <translation>迁移一些槽</translation>
    </message>
    <message>
        <source>You can do that yourself: drag across a map to select slots, and drop them on another card.</source>
        <translation>你也可以自己试试：在图上拖动鼠标选中一些槽，再把它们拖到另一张卡片上。</translation>
    </message>
    <message>
        <source>Slots can move from one node to another while the cluster runs. Here 4,000 of them go from B to C.</source>
        <translation>集群运行期间，槽可以从一个节点迁到另一个节点。这里把 4,000 个槽从 B 迁到 C。</translation>
    </message>
    <message>
        <source>That was a real election, called a **failover**. The timeline below the cards rewinds to any moment of it. The Lessons page explains all of this from the start.</source>
        <translation>刚才是一次真实的选举，这个过程叫作**故障转移**。用卡片下方的时间线，可以回看其中任何一刻。“课程”页面会从头讲解这些内容。</translation>
    </message>
    <message>
        <source>**Run it** kills A. The whole cluster stops for a moment, until the other primaries elect A’s replica, A2, in its place.</source>
        <translation>点击**运行**会终止 A。整个集群会短暂停止服务，直到其他主节点选出 A 的从节点 A2 来接替它。</translation>
    </message>
    <message>
        <source>Why divide the data</source>
        <translation>为什么要把数据分开</translation>
    </message>
    <message>
        <source>One server has limited memory and speed. See what several servers give you, and what they cost.</source>
        <translation>一台服务器的内存和速度都有限。看看用多台服务器有什么好处，又有什么代价。</translation>
    </message>
    <message>
        <source>When one server is not enough</source>
        <translation>一台服务器不够用了</translation>
    </message>
    <message>
        <source>A program now writes 30,000 keys to this cluster. How many of them will A hold?</source>
        <translation>现在有个程序要向这个集群写入 30,000 个键。A 会存下其中多少个？</translation>
    </message>
    <message>
        <source>Each key is on exactly one of the three. Dividing the keys like this is called **partitioning**. Each node needs a third of the memory, and gets a third of the requests.</source>
        <translation>每个键都只存放在三个节点中的一个上。像这样把键分开存放，叫作**分区**。每个节点只需要三分之一的内存，也只处理三分之一的请求。</translation>
    </message>
    <message>
        <source>Redis stores values under names, called **keys**, and keeps them all in memory. When the data outgrows one machine, you need several.</source>
        <translation>Redis 存储的每个值都有一个名字，叫作**键**，这些数据全都放在内存里。一台机器装不下时，就需要多台。</translation>
    </message>
    <message>
        <source>A **cluster** is a group of Redis servers that work as one. Each server is a **node**. The cards show three nodes, A, B and C, which are running on this machine.</source>
        <translation>**集群**是一组协同工作、如同一个整体的 Redis 服务器，其中每台服务器叫作一个**节点**。卡片上显示的是正在本机上运行的三个节点：A、B 和 C。</translation>
    </message>
    <message>
        <source>Ask the class what else runs out on one machine. Redis runs its commands on one core, and the network card has a limit too.</source>
        <translation>问问学生：一台机器上还有什么会不够用？Redis 只用一个 CPU 核心执行命令，网卡的带宽也有上限。</translation>
    </message>
    <message>
        <source>All 30,000</source>
        <translation>全部 30,000 个</translation>
    </message>
    <message>
        <source>Then every node would need room for everything, and three nodes could hold no more than one.</source>
        <translation>那样的话，每个节点都得装下全部数据，三个节点也不比一个装得多。</translation>
    </message>
    <message>
        <source>A cluster has no node that only directs traffic. Each of these three stores data.</source>
        <translation>集群里没有专门负责转发请求的节点。这三个节点都存储数据。</translation>
    </message>
    <message>
        <source>Your first key</source>
        <translation>你的第一个键</translation>
    </message>
    <message>
        <source>Store the value `hello` under the key `greeting`.</source>
        <translation>把值 `hello` 存到键 `greeting` 中。</translation>
    </message>
    <message>
        <source>In the console, the letter before `&gt;` is the node that took the key. You did not choose that node: the key’s name decides it.</source>
        <translation>在控制台中，`&gt;` 前面的字母就是存下这个键的节点。这个节点不是你选的，而是由键名决定的。</translation>
    </message>
    <message>
        <source>The console at the bottom sends commands to the cluster. `SET` stores a value under a key, and `GET` reads it back. For example, `SET color red` stores `red` under the key `color`.</source>
        <translation>底部的控制台用来向集群发送命令。`SET` 把值存到一个键中，`GET` 把它读出来。例如，`SET color red` 会把 `red` 存到键 `color` 中。</translation>
    </message>
    <message>
        <source>Click the input line at the bottom, type the command, and press Enter.</source>
        <translation>点击底部的输入框，输入命令，然后按回车键。</translation>
    </message>
    <message>
        <source>Capital letters matter in keys and values. `(nil)` means that the key does not exist yet.</source>
        <translation>键和值都区分大小写。`(nil)` 表示这个键还不存在。</translation>
    </message>
    <message>
        <source>Two keys in one command</source>
        <translation>一条命令里的两个键</translation>
    </message>
    <message>
        <source>What does this `MGET` answer?</source>
        <translation>这条 `MGET` 会返回什么？</translation>
    </message>
    <message>
        <source>This is the first cost of partitioning: keys on different nodes cannot be used in one command. The error speaks of slots, which lesson 4 explains.</source>
        <translation>这是分区的第一个代价：不同节点上的键不能用在同一条命令里。错误信息中提到了槽（slot），第 4 课会讲到。</translation>
    </message>
    <message>
        <source>`MGET` reads several keys at once. The key `user:1` is on B, and `user:3` is on A.</source>
        <translation>`MGET` 可以一次读取多个键。键 `user:1` 在 B 上，`user:3` 在 A 上。</translation>
    </message>
    <message>
        <source>A node answers only from its own memory. It never fetches a key from another node.</source>
        <translation>节点只用自己内存里的数据来回复，从不去别的节点取键。</translation>
    </message>
    <message>
        <source>One value only</source>
        <translation>只有一个值</translation>
    </message>
    <message>
        <source>Redis runs a command completely or not at all.</source>
        <translation>Redis 的命令要么完整执行，要么完全不执行。</translation>
    </message>
    <message>
        <source>Making a backup</source>
        <translation>做一次备份</translation>
    </message>
    <message>
        <source>How many such files do you need to restore this cluster?</source>
        <translation>要恢复这个集群，需要几个这样的文件？</translation>
    </message>
    <message>
        <source>This is the second cost: each node has its own files, which you must back up. They are written at slightly different moments.</source>
        <translation>这是第二个代价：每个节点都有自己的文件，都得备份。而且这些文件的写入时刻略有先后。</translation>
    </message>
    <message>
        <source>`SAVE` makes a server write its keys to a file on its disk.</source>
        <translation>`SAVE` 让服务器把自己的键写到磁盘上的一个文件里。</translation>
    </message>
    <message>
        <source>The same holds for the append-only file, which logs every write. Disk alarms are per node too.</source>
        <translation>记录每次写入的 AOF 文件也是如此。磁盘告警同样要逐个节点设置。</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三个</translation>
    </message>
    <message>
        <source>No node has all the keys, so no node can write them all.</source>
        <translation>没有哪个节点存有全部的键，所以谁也无法把它们全写进文件。</translation>
    </message>
    <message>
        <source>A fourth node</source>
        <translation>第四个节点</translation>
    </message>
    <message>
        <source>Press **Add node**, and choose the first item, a primary. That is a node that stores its own share of the keys. Then press **Rebalance**.</source>
        <translation>点击**添加节点**，选择第一项，添加一个主节点，也就是自己分担一部分键的节点。然后点击**重新均衡**。</translation>
    </message>
    <message>
        <source>This is the third cost: growing means moving data. Redis Cluster can do it while it serves requests.</source>
        <translation>这是第三个代价：扩容就得迁移数据。Redis 集群可以一边处理请求，一边迁移。</translation>
    </message>
    <message>
        <source>The data keeps growing, so you add a node. It starts empty, and helps only once some keys have moved to it. To **rebalance** is to move keys until all nodes have equal shares.</source>
        <translation>数据不断增长，于是你要添加一个节点。新节点起初是空的，要把一些键迁过去，它才能发挥作用。**重新均衡**就是迁移键，直到各节点分到的一样多。</translation>
    </message>
    <message>
        <source>Both buttons are at the top right. Wait for the card D before you press the second.</source>
        <translation>两个按钮都在右上角。等卡片 D 出现后，再点第二个。</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>A cluster divides its keys among nodes, so it has more memory and speed than one server.</source>
        <translation>集群把键分给多个节点，所以比单台服务器内存更大、速度更快。</translation>
    </message>
    <message>
        <source>A command cannot use keys that are on different nodes.</source>
        <translation>一条命令不能同时使用不同节点上的键。</translation>
    </message>
    <message>
        <source>Each node needs its own backup, and a new node needs keys moved to it.</source>
        <translation>每个节点都要单独备份；添加节点后，还要把键迁过去。</translation>
    </message>
    <message>
        <source>Dividing by ranges</source>
        <translation>范围分区</translation>
    </message>
    <message>
        <source>Which server should get which key? Try the simplest rule, and find its faults.</source>
        <translation>哪个键该放在哪台服务器上？试试最简单的规则，找出它的缺点。</translation>
    </message>
    <message>
        <source>Which server gets which key?</source>
        <translation>哪个键放在哪台服务器上？</translation>
    </message>
    <message>
        <source>The 40,000 users are divided evenly. But every client needs the latest copy of the table.</source>
        <translation>这 40,000 个用户分得很均匀。但每个客户端手里都得有一份最新的范围表。</translation>
    </message>
    <message>
        <source>A program that uses Redis is a **client**. With several servers, it needs a rule that says where each key is.</source>
        <translation>使用 Redis 的程序叫作**客户端**。有多台服务器时，客户端需要一条规则来确定每个键在哪里。</translation>
    </message>
    <message>
        <source>The simplest rule is a table of ranges: users 1 to 10,000 are on the server R0, the next 10,000 on R1, and so on. R0 to R3 are plain servers that know nothing of each other. Look at the first card, **Ranges**: the dots are a sample of the keys, coloured by their servers. The other cards are for the next lesson.</source>
        <translation>最简单的规则是一张范围表：1 到 10,000 号用户放在服务器 R0 上，接下来的 10,000 个放在 R1 上，依此类推。R0 到 R3 都是普通服务器，彼此毫不知情。请看第一张卡片**范围**：圆点是抽样的键，颜色表示它所在的服务器。其他卡片下一课再讲。</translation>
    </message>
    <message>
        <source>An outdated table</source>
        <translation>过时的范围表</translation>
    </message>
    <message>
        <source>The reply `(nil)` means “no such key”. The client gets a wrong answer and no error. It believes that the user does not exist.</source>
        <translation>回复 `(nil)` 表示“没有这个键”。客户端得到了错误的结果，却没有收到任何报错，于是以为这个用户不存在。</translation>
    </message>
    <message>
        <source>One client has an old table, and asks R0 for user 15,000. That user is on R1.</source>
        <translation>有个客户端还在用旧的范围表，向 R0 查询 15,000 号用户。而这个用户在 R1 上。</translation>
    </message>
    <message>
        <source>The user’s value</source>
        <translation>该用户的值</translation>
    </message>
    <message>
        <source>R0 does not know that R1 exists, so it cannot fetch anything from there.</source>
        <translation>R0 根本不知道有 R1，自然无法从那里取数据。</translation>
    </message>
    <message>
        <source>Only the clients have the table. R0 knows nothing about other servers.</source>
        <translation>范围表只在客户端手里。R0 对其他服务器一无所知。</translation>
    </message>
    <message>
        <source>That there is no such key</source>
        <translation>说没有这个键</translation>
    </message>
    <message>
        <source>New users sign up</source>
        <translation>新用户注册</translation>
    </message>
    <message>
        <source>Which servers get them?</source>
        <translation>他们会被分到哪些服务器上？</translation>
    </message>
    <message>
        <source>The last range gets every new key. New users are often the most active, so that server also does most of the work.</source>
        <translation>所有新键都落在最后一个范围里。新用户往往最活跃，所以大部分工作也压在这台服务器上。</translation>
    </message>
    <message>
        <source>Each new user gets the next number. Now 10,000 more sign up, and the table stays as it is.</source>
        <translation>新用户按顺序编号。现在又有 10,000 人注册，而范围表保持不变。</translation>
    </message>
    <message>
        <source>The same happens with any key that grows with time, such as an order number or a date.</source>
        <translation>凡是随时间递增的键都有这个问题，比如订单号或日期。</translation>
    </message>
    <message>
        <source>All four, evenly</source>
        <translation>四台平分</translation>
    </message>
    <message>
        <source>The table looks only at the number, and all the new numbers are above 40,000.</source>
        <translation>范围表只看编号，而新编号全都大于 40,000。</translation>
    </message>
    <message>
        <source>Only R3</source>
        <translation>全在 R3</translation>
    </message>
    <message>
        <source>Only R0</source>
        <translation>全在 R0</translation>
    </message>
    <message>
        <source>R0 has the lowest numbers, and new users get the highest.</source>
        <translation>R0 存的是最小的编号，而新用户的编号是最大的。</translation>
    </message>
    <message>
        <source>Set the slider **Nodes after** to 5, and look at the card **Ranges**.</source>
        <translation>把滑块**新节点数**调到 5，然后观察卡片**范围**。</translation>
    </message>
    <message>
        <source>Every boundary shifts, so half of the keys move. The new server needs only a fifth of them.</source>
        <translation>每条分界线都移动了，所以一半的键要迁移。而新服务器其实只需要分到五分之一的键。</translation>
    </message>
    <message>
        <source>You buy another server, and cut the ranges again so that they are equal. A key that has to move to another server is drawn as a large dot.</source>
        <translation>你又买了一台服务器，并重新划分范围，让各段一样大。需要迁到其他服务器的键会显示为大圆点。</translation>
    </message>
    <message>
        <source>The slider is above the cards. Click it, and press the right arrow key.</source>
        <translation>滑块在卡片上方。点击它，再按右方向键。</translation>
    </message>
    <message>
        <source>Would more servers help?</source>
        <translation>多加几台服务器有用吗？</translation>
    </message>
    <message>
        <source>Raise **Nodes after** to 10 or more, and watch that column in the row **Ranges**.</source>
        <translation>把**新节点数**调到 10 或更大，观察**范围**这一行中该列的数值。</translation>
    </message>
    <message>
        <source>It stays at 100%. However many servers you buy, one of them gets all the new keys.</source>
        <translation>始终是 100%。不管买多少台服务器，新键都会全部落到其中一台上。</translation>
    </message>
    <message>
        <source>The column **Newest keys** in the table shows how many of the latest users go to one single server.</source>
        <translation>表格中**最新的键**这一列，表示最近注册的用户有多少落在同一台服务器上。</translation>
    </message>
    <message>
        <source>With ranges, every client needs an up-to-date table.</source>
        <translation>使用范围分区时，每个客户端都需要最新的范围表。</translation>
    </message>
    <message>
        <source>Keys that grow with time all go to the last server.</source>
        <translation>随时间递增的键会全部落到最后一台服务器上。</translation>
    </message>
    <message>
        <source>Adding a server moves far more keys than that server needs.</source>
        <translation>添加服务器时，要迁移的键远多于新服务器所需的数量。</translation>
    </message>
    <message>
        <source>Dividing by hashing</source>
        <translation>哈希分区</translation>
    </message>
    <message>
        <source>Spread the keys evenly with no table, and keep most of them in place when a server is added.</source>
        <translation>不用查表就能把键分均匀，而且添加服务器时，大多数键不用动。</translation>
    </message>
    <message>
        <source>Arithmetic in place of a table</source>
        <translation>用计算代替查表</translation>
    </message>
    <message>
        <source>The hash of the key `foobar` is 2666930069. Which of the four servers gets it?</source>
        <translation>键 `foobar` 的哈希值是 2666930069。它会被分到四台服务器中的哪一台？</translation>
    </message>
    <message>
        <source>Every client can work this out by itself. Type any key into **Follow one key** to see its server.</source>
        <translation>每个客户端都能自己算出来。在**跟踪一个键**中输入任意键名，就能看到它在哪台服务器上。</translation>
    </message>
    <message>
        <source>Ranges send all new keys to one server. We need a rule that scatters them.</source>
        <translation>范围分区会把新键全都放到一台服务器上。我们需要一条能把它们打散的规则。</translation>
    </message>
    <message>
        <source>A **hash function** turns any key into a number that looks random, and is the same every time. Divide that number by the number of servers, and the remainder names the server. Taking the remainder is called **modulo**.</source>
        <translation>**哈希函数**能把任意键变成一个数，这个数看似随机，但每次算出来都一样。用它除以服务器的台数，余数就是服务器的编号。求余数也叫**取模**。</translation>
    </message>
    <message>
        <source>That is for a remainder of 0. An odd number does not divide evenly by 4.</source>
        <translation>余数为 0 才是它。奇数不能被 4 整除。</translation>
    </message>
    <message>
        <source>That is for a remainder of 2. The last two digits decide it, and 69 is 17 × 4 + 1.</source>
        <translation>余数为 2 才是它。只看最后两位就行，69 = 17 × 4 + 1。</translation>
    </message>
    <message>
        <source>R3</source>
        <translation>R3</translation>
    </message>
    <message>
        <source>That is for a remainder of 3. The last two digits decide it, and 69 is 17 × 4 + 1.</source>
        <translation>余数为 3 才是它。只看最后两位就行，69 = 17 × 4 + 1。</translation>
    </message>
    <message>
        <source>The same 40,000 users</source>
        <translation>还是那 40,000 个用户</translation>
    </message>
    <message>
        <source>The colours are mixed. Neighbouring users go to different servers, so the newest keys are spread too.</source>
        <translation>各种颜色混在了一起。编号相邻的用户被分到不同的服务器，所以最新的键也分散开了。</translation>
    </message>
    <message>
        <source>The client writes its users to the four servers by this rule. Look at the second card, **Hash modulo N**.</source>
        <translation>客户端依照这条规则，把用户写入四台服务器。请看第二张卡片**哈希取模**。</translation>
    </message>
    <message>
        <source>How many of the 40,000 users can the client no longer find?</source>
        <translation>这 40,000 个用户中，客户端会有多少个找不到？</translation>
    </message>
    <message>
        <source>A key keeps its server only if dividing by 4 and by 5 leave the same remainder. That is true for one key in five.</source>
        <translation>只有哈希值除以 4 和除以 5 的余数相同，键才不用换服务器。这样的键只占五分之一。</translation>
    </message>
    <message>
        <source>You add R4, and the client now divides by 5. Nobody has moved any key yet.</source>
        <translation>你添加了 R4，客户端改为除以 5。此时还没有迁移任何键。</translation>
    </message>
    <message>
        <source>For a cache, this means that nearly every request goes to the database at once. For stored data, it is an outage.</source>
        <translation>如果用作缓存，几乎所有请求会一下子涌向数据库；如果用来存储数据，就是一次服务中断。</translation>
    </message>
    <message>
        <source>The keys stay where they were, but the client now looks for them by another rule.</source>
        <translation>键还在原处，但客户端已经改用另一条规则来找它们了。</translation>
    </message>
    <message>
        <source>About 8,000</source>
        <translation>约 8,000 个</translation>
    </message>
    <message>
        <source>That is only the new server’s share. Most of the other keys get a new remainder too.</source>
        <translation>这只是新服务器应得的那一份。其余的键，余数大多也变了。</translation>
    </message>
    <message>
        <source>About 32,000</source>
        <translation>约 32,000 个</translation>
    </message>
    <message>
        <source>Is there a better number?</source>
        <translation>换个台数会不会好些？</translation>
    </message>
    <message>
        <source>Leave **Nodes before** at 4. Find a larger number for **Nodes after** at which **Hash modulo N** moves only half of the keys.</source>
        <translation>让**原节点数**保持为 4。给**新节点数**找一个更大的值，使**哈希取模**只需迁移一半的键。</translation>
    </message>
    <message>
        <source>Only doubling is that cheap. But you rarely want to buy twice as many servers.</source>
        <translation>只有台数翻倍，代价才这么小。但你很少会想把服务器一下子增加一倍。</translation>
    </message>
    <message>
        <source>How many keys move depends on the two numbers of servers.</source>
        <translation>要迁移多少键，取决于前后的服务器台数。</translation>
    </message>
    <message>
        <source>Try a multiple of 4.</source>
        <translation>试试 4 的倍数。</translation>
    </message>
    <message>
        <source>The hash ring</source>
        <translation>哈希环</translation>
    </message>
    <message>
        <source>Set **Nodes after** to 5 again, and compare the last three cards with the second.</source>
        <translation>把**新节点数**调回 5，将最后三张卡片与第二张比较一下。</translation>
    </message>
    <message>
        <source>Those three move about a fifth of the keys, which is just what the new server needs. Redis Cluster uses slots.</source>
        <translation>这三种方案都只迁移约五分之一的键，正好是新服务器需要的那一份。Redis 集群用的是槽。</translation>
    </message>
    <message>
        <source>A **hash ring** bends the hash numbers into a circle. Each server owns many short arcs of it, and a key belongs to the arc that it falls on. A new server takes over some arcs, and all other keys stay.</source>
        <translation>**哈希环**把哈希值首尾相接，排成一个圆。每台服务器拥有圆上的许多小段弧，键落在哪段弧上，就归哪台服务器。新服务器只接管其中一些弧，其余的键都不用动。</translation>
    </message>
    <message>
        <source>**Presharding** and **Slots** have the same idea: keys go into fixed groups, and only the owners of the groups change.</source>
        <translation>**预分片**和**槽**的思路相同：先把键分到固定的组里，以后只改变各组归谁所有。</translation>
    </message>
    <message>
        <source>A hash spreads keys evenly, and needs no table of ranges.</source>
        <translation>哈希能把键分均匀，而且不需要范围表。</translation>
    </message>
    <message>
        <source>With hash modulo N, a change in the number of servers moves most keys.</source>
        <translation>使用哈希取模时，服务器台数一变，大多数键都要迁移。</translation>
    </message>
    <message>
        <source>A ring or a fixed set of groups moves only the keys that the new server needs.</source>
        <translation>使用哈希环或固定分组时，只需迁移新服务器要分担的那些键。</translation>
    </message>
    <message>
        <source>Learn why Redis Cluster puts slots between keys and nodes, and how a key’s name decides its slot.</source>
        <translation>了解 Redis 集群为什么在键和节点之间加一层槽，以及键名如何决定它所在的槽。</translation>
    </message>
    <message>
        <source>Why slots exist</source>
        <translation>为什么要有槽</translation>
    </message>
    <message>
        <source>A fourth node joins, and takes its share of the data. What changes?</source>
        <translation>第四个节点加入，并分走一部分数据。什么会改变？</translation>
    </message>
    <message>
        <source>A key never changes its slot. Only the short list of who owns which slots changes, and every node and client can keep a copy of that.</source>
        <translation>键所在的槽永远不变。变的只是一张记录哪些槽归谁的小表，每个节点和客户端都能存一份。</translation>
    </message>
    <message>
        <source>If keys were hashed straight to nodes, every new node would change the place of most keys. A list with the node of every key would be far too long.</source>
        <translation>如果把键直接哈希到节点，每加一个节点，大多数键都得换地方。如果把每个键在哪个节点都记下来，这张表又太长了。</translation>
    </message>
    <message>
        <source>So Redis Cluster hashes each key into one of 16,384 fixed groups, called **slots**. Each slot has one owner. On the cards, each cell is a slot.</source>
        <translation>所以 Redis 集群通过哈希，把键分到 16,384 个固定的组里，这些组叫作**槽**。每个槽有一个归属节点。卡片上的每一格就是一个槽。</translation>
    </message>
    <message>
        <source>Compare it with postcodes: letters are sorted by postcode, and a postcode can be given to another post office.</source>
        <translation>可以用邮政编码打比方：信件根据邮编分拣，而一个邮编可以改由另一个邮局负责。</translation>
    </message>
    <message>
        <source>The owners of some slots</source>
        <translation>部分槽所属的节点</translation>
    </message>
    <message>
        <source>The slots of some keys</source>
        <translation>部分键所在的槽</translation>
    </message>
    <message>
        <source>A key’s slot depends only on its name. It is the same in every cluster, whatever its size.</source>
        <translation>键在哪个槽只取决于键名。不论集群大小，结果都一样。</translation>
    </message>
    <message>
        <source>The total number of slots</source>
        <translation>集群中槽的总数</translation>
    </message>
    <message>
        <source>It is always 16,384. If it changed, most keys would move, as with hash modulo N.</source>
        <translation>槽的总数始终是 16,384。如果它变了，大多数键都得迁移，就和哈希取模一样。</translation>
    </message>
    <message>
        <source>Find a key’s slot</source>
        <translation>查找键所在的槽</translation>
    </message>
    <message>
        <source>In the console, ask for the slot of the key `mykey`.</source>
        <translation>在控制台中查询键 `mykey` 所在的槽。</translation>
    </message>
    <message>
        <source>C owns that slot. To see its cell, type `mykey` into the search field above the cards.</source>
        <translation>这个槽属于 C。想看它是哪一格，可以在卡片上方的搜索框中输入 `mykey`。</translation>
    </message>
    <message>
        <source>The slot is the key’s hash modulo 16,384. The hash function is called CRC-16. Any node works it out if you send `CLUSTER KEYSLOT` and then the key.</source>
        <translation>槽号就是键的哈希值对 16,384 取模的结果，所用的哈希函数叫 CRC-16。发送 `CLUSTER KEYSLOT` 并在后面跟上键名，任何节点都能帮你算出来。</translation>
    </message>
    <message>
        <source>The command has three words. The key does not have to exist.</source>
        <translation>这条命令由三个词组成。键不存在也没关系。</translation>
    </message>
    <message>
        <source>Braces in a key</source>
        <translation>键名中的花括号</translation>
    </message>
    <message>
        <source>Which key is in the same slot as `cart:{ann}`?</source>
        <translation>哪个键和 `cart:{ann}` 在同一个槽里？</translation>
    </message>
    <message>
        <source>Keys with the same hash tag share a slot, so they are always on the same node. A slot can hold any number of keys.</source>
        <translation>哈希标签相同的键在同一个槽里，所以总是在同一个节点上。一个槽可以容纳任意多个键。</translation>
    </message>
    <message>
        <source>If a key has a part in braces, only that part is hashed. It is called the **hash tag**.</source>
        <translation>如果键名中有一部分在花括号里，就只对这部分计算哈希。这部分叫作**哈希标签**。</translation>
    </message>
    <message>
        <source>`cart:{bob}`</source>
        <translation>`cart:{bob}`</translation>
    </message>
    <message>
        <source>The text outside the braces is ignored, and `bob` hashes differently from `ann`.</source>
        <translation>花括号外的内容不参与计算，而 `bob` 和 `ann` 的哈希值不同。</translation>
    </message>
    <message>
        <source>`cart:ann`</source>
        <translation>`cart:ann`</translation>
    </message>
    <message>
        <source>This key has no braces, so all of it is hashed.</source>
        <translation>这个键没有花括号，所以整个键名都参与哈希。</translation>
    </message>
    <message>
        <source>`name:{ann}`</source>
        <translation>`name:{ann}`</translation>
    </message>
    <message>
        <source>Keep two keys together</source>
        <translation>让两个键待在一起</translation>
    </message>
    <message>
        <source>Use `SET` to write two keys that have `bob` in their names, and that share a slot.</source>
        <translation>用 `SET` 写入两个键，键名中都要有 `bob`，并且要在同一个槽里。</translation>
    </message>
    <message>
        <source>Your key names decide which keys are stored together.</source>
        <translation>哪些键存放在一起，由你起的键名决定。</translation>
    </message>
    <message>
        <source>A shop wants to store the city and the age of the user `bob` on the same node.</source>
        <translation>一家商店想把用户 `bob` 的城市和年龄存在同一个节点上。</translation>
    </message>
    <message>
        <source>Both keys need the same text in braces.</source>
        <translation>两个键的花括号里要有相同的内容。</translation>
    </message>
    <message>
        <source>It takes two keys, each with `bob` in small letters, and with the same hash tag.</source>
        <translation>需要两个键，键名中都有小写的 `bob`，而且哈希标签相同。</translation>
    </message>
    <message>
        <source>What is hashed in the key `foo{}{bar}`?</source>
        <translation>键 `foo{}{bar}` 的哪部分会参与哈希？</translation>
    </message>
    <message>
        <source>The two slots differ. Empty braces appear when a program puts an empty variable between them.</source>
        <translation>两个槽不一样。程序把空变量填进花括号时，就会出现这种情况。</translation>
    </message>
    <message>
        <source>Only the first pair of braces counts. If it is empty, the key has no hash tag.</source>
        <translation>只有第一对花括号算数。如果它是空的，这个键就没有哈希标签。</translation>
    </message>
    <message>
        <source>The closing brace is the first one after the first opening brace. So the tag of `}a{b}` is `b`.</source>
        <translation>右花括号取的是第一个左花括号之后最先出现的那个。所以 `}a{b}` 的标签是 `b`。</translation>
    </message>
    <message>
        <source>Only `bar`</source>
        <translation>只有 `bar`</translation>
    </message>
    <message>
        <source>That is in the second pair of braces, which Redis never looks at.</source>
        <translation>它在第二对花括号里，Redis 根本不会去看。</translation>
    </message>
    <message>
        <source>An empty text</source>
        <translation>空字符串</translation>
    </message>
    <message>
        <source>Then all such keys would share one slot. Redis treats empty braces as no tag.</source>
        <translation>那样的话，这类键就会全挤在一个槽里。Redis 把空花括号视为没有标签。</translation>
    </message>
    <message>
        <source>Every key belongs to one of 16,384 slots, and every slot to one node.</source>
        <translation>每个键都属于 16,384 个槽中的一个，每个槽都属于一个节点。</translation>
    </message>
    <message>
        <source>Slots let a cluster grow without changing how keys are hashed.</source>
        <translation>有了槽，集群扩容时就不必改变键的哈希方式。</translation>
    </message>
    <message>
        <source>Keys with the same hash tag share a slot.</source>
        <translation>哈希标签相同的键在同一个槽里。</translation>
    </message>
    <message>
        <source>Turn six separate servers into one cluster, one command at a time.</source>
        <translation>用一条条命令，把六台独立的服务器组成一个集群。</translation>
    </message>
    <message>
        <source>Six separate servers</source>
        <translation>六台独立的服务器</translation>
    </message>
    <message>
        <source>`CLUSTERDOWN` means that the cluster cannot serve keys. It needs members first, and then owners for its slots.</source>
        <translation>`CLUSTERDOWN` 表示集群无法提供服务。它先得有成员，然后每个槽还得有归属节点。</translation>
    </message>
    <message>
        <source>Starting some servers does not make a cluster. These six are running, but none knows another, and none owns a slot. You will join them with the same commands that the usual tools send.</source>
        <translation>光是启动几台服务器，还算不上集群。这六台都在运行，但互不认识，也都没有槽。接下来你要把它们连起来，用的命令和常用工具发送的一样。</translation>
    </message>
    <message>
        <source>First we try to store a key on A.</source>
        <translation>我们先试着在 A 上存一个键。</translation>
    </message>
    <message>
        <source>Introduce two nodes</source>
        <translation>让两个节点握手</translation>
    </message>
    <message>
        <source>Choose A under **Send to**, beside the console’s input. Then send that command.</source>
        <translation>在控制台输入框旁的**发送到**中选择 A，然后发送这条命令。</translation>
    </message>
    <message>
        <source>A and B now send each other small messages, called **heartbeats**, several times a second.</source>
        <translation>现在 A 和 B 每秒都会互发几次短小的消息，叫作**心跳**。</translation>
    </message>
    <message>
        <source>`CLUSTER MEET` tells a node the address of another. All these nodes are at `127.0.0.1`, each on a port of its own. In this console you can write `$B.port` for the port of B:</source>
        <translation>`CLUSTER MEET` 把一个节点的地址告诉另一个节点。这些节点的地址都是 `127.0.0.1`，端口各不相同。在这个控制台中，可以用 `$B.port` 表示 B 的端口：</translation>
    </message>
    <message>
        <source>**Send to** decides which node gets your command. Do not leave out the `$`.</source>
        <translation>**发送到**决定命令发给哪个节点。别漏了 `$`。</translation>
    </message>
    <message>
        <source>The command must go to A.</source>
        <translation>这条命令必须发给 A。</translation>
    </message>
    <message>
        <source>The other four</source>
        <translation>其余四个节点</translation>
    </message>
    <message>
        <source>A few seconds later, how many nodes does B know, counting itself?</source>
        <translation>几秒钟后，算上自己，B 认识几个节点？</translation>
    </message>
    <message>
        <source>Each heartbeat carries news about other nodes. This is called **gossip**. So a new node has to meet only one member.</source>
        <translation>每次心跳都会捎带其他节点的消息，这叫作 **Gossip**。所以新节点只要和一个成员握手就够了。</translation>
    </message>
    <message>
        <source>Now A meets the other four nodes. Nobody sends any command to B.</source>
        <translation>现在让 A 和其余四个节点握手。我们不向 B 发送任何命令。</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>六个</translation>
    </message>
    <message>
        <source>That was true at first. But A’s heartbeats tell B about the nodes that A knows.</source>
        <translation>起初是这样。但 A 会通过心跳，把自己认识的节点告诉 B。</translation>
    </message>
    <message>
        <source>Which keys does the cluster serve after that?</source>
        <translation>在这之后，集群能处理哪些键？</translation>
    </message>
    <message>
        <source>By default, a cluster serves nothing until all 16,384 slots have an owner.</source>
        <translation>默认情况下，要等 16,384 个槽全都有了归属节点，集群才会提供服务。</translation>
    </message>
    <message>
        <source>`CLUSTER ADDSLOTSRANGE` gives a node a range of slots. Only a **primary** can own slots, and every node starts as one. A and B get a third each.</source>
        <translation>`CLUSTER ADDSLOTSRANGE` 把一段连续的槽分配给节点。只有**主节点**才能拥有槽，而每个节点刚启动时都是主节点。现在给 A 和 B 各分三分之一。</translation>
    </message>
    <message>
        <source>The setting is `cluster-require-full-coverage`. Lesson 14 comes back to it.</source>
        <translation>相关的设置是 `cluster-require-full-coverage`，第 14 课还会讲到。</translation>
    </message>
    <message>
        <source>Those in the slots of A and B</source>
        <translation>A 和 B 的槽里的键</translation>
    </message>
    <message>
        <source>That is possible with a setting. By default, Redis refuses everything while a part of the data has no owner.</source>
        <translation>改一项设置可以做到。但默认情况下，只要有一部分数据没有归属，Redis 就会全部拒绝。</translation>
    </message>
    <message>
        <source>A third of the slots has no owner, and no node takes them by itself.</source>
        <translation>还有三分之一的槽没有归属，而节点不会主动认领它们。</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>一个也没有</translation>
    </message>
    <message>
        <source>The last third</source>
        <translation>最后三分之一</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, and give it those slots.</source>
        <translation>在**发送到**中选择 C，把这些槽分配给它。</translation>
    </message>
    <message>
        <source>The cluster works now. But if one primary fails, a third of the keys is gone.</source>
        <translation>集群现在可以工作了。但只要一个主节点出故障，三分之一的键就没了。</translation>
    </message>
    <message>
        <source>The slots from 10923 to 16383 still have no owner.</source>
        <translation>从 10923 到 16383 的槽还没有归属节点。</translation>
    </message>
    <message>
        <source>Send `CLUSTER ADDSLOTSRANGE` with the first and the last slot.</source>
        <translation>发送 `CLUSTER ADDSLOTSRANGE`，后面跟上第一个和最后一个槽的编号。</translation>
    </message>
    <message>
        <source>The slots go to the node that gets the command. If another node has got them, press **Replay**.</source>
        <translation>命令发给哪个节点，槽就分给哪个节点。如果分给了别的节点，请点击**重放**。</translation>
    </message>
    <message>
        <source>A copy of A</source>
        <translation>给 A 留一份副本</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**, and make it a replica of A.</source>
        <translation>在**发送到**中选择 A2，把它设为 A 的从节点。</translation>
    </message>
    <message>
        <source>A’s card now shows A2 as its replica. From now on, A sends it every write.</source>
        <translation>A 的卡片上现在显示 A2 是它的从节点。从此以后，A 会把每次写入都发给 A2。</translation>
    </message>
    <message>
        <source>A **replica** is a node that keeps a copy of one primary’s keys, and can take its place. `CLUSTER REPLICATE` makes a node a replica. It takes the primary’s id, a long random name. In this console you can write `$A` for the id of A.</source>
        <translation>**从节点**保存着某个主节点的键的副本，并且可以接替它。`CLUSTER REPLICATE` 能把节点设为从节点，参数是主节点的 ID，也就是一长串随机字符。在这个控制台中，可以用 `$A` 表示 A 的 ID。</translation>
    </message>
    <message>
        <source>The command ends with the id of the primary.</source>
        <translation>命令的最后是主节点的 ID。</translation>
    </message>
    <message>
        <source>The finished cluster</source>
        <translation>集群搭好了</translation>
    </message>
    <message>
        <source>In real work, `redis-cli --cluster create` or `slotlab create` sends these commands for you.</source>
        <translation>实际工作中，`redis-cli --cluster create` 或 `slotlab create` 会替你发送这些命令。</translation>
    </message>
    <message>
        <source>B and C get their replicas in the same way. Then we try the first command again.</source>
        <translation>用同样的方法给 B 和 C 配上从节点，然后再试一次最开始的那条命令。</translation>
    </message>
    <message>
        <source>`CLUSTER MEET` introduces a node, and gossip tells the others.</source>
        <translation>`CLUSTER MEET` 让节点握手，Gossip 再把消息传给其他节点。</translation>
    </message>
    <message>
        <source>A cluster serves keys once every slot has an owner.</source>
        <translation>每个槽都有了归属节点，集群才会提供服务。</translation>
    </message>
    <message>
        <source>A primary owns slots, and a replica keeps a copy of its keys.</source>
        <translation>主节点拥有槽，从节点保存主节点的键的副本。</translation>
    </message>
    <message>
        <source>Finding the right node</source>
        <translation>找到正确的节点</translation>
    </message>
    <message>
        <source>A key is on one node only. See how a client gets there, also after the key has moved.</source>
        <translation>一个键只在一个节点上。看看客户端怎样找到它，键迁走之后又怎么找。</translation>
    </message>
    <message>
        <source>The reply `MOVED` gives the slot and its owner’s address. It is called a **redirect**: the client must ask again there.</source>
        <translation>回复 `MOVED` 给出了槽号及其归属节点的地址。这叫作**重定向**：客户端得去那里再问一次。</translation>
    </message>
    <message>
        <source>A client, the program that uses Redis, often starts with the address of just one node. The key that it wants may be on another. The key `foo` is in slot 12182, which C owns. We ask A for it.</source>
        <translation>客户端，也就是使用 Redis 的程序，起初往往只知道一个节点的地址，而它要的键可能在别的节点上。键 `foo` 在槽 12182 里，这个槽属于 C。我们向 A 查询这个键。</translation>
    </message>
    <message>
        <source>That would double the work for most requests. Nodes never pass a command on.</source>
        <translation>那样的话，大多数请求的工作量都会翻倍。节点从不转发命令。</translation>
    </message>
    <message>
        <source>It names the node to ask</source>
        <translation>告知该去问谁</translation>
    </message>
    <message>
        <source>It says that there is no such key</source>
        <translation>说没有这个键</translation>
    </message>
    <message>
        <source>A plain server would. But a cluster node knows which slots are its own, and who owns the others.</source>
        <translation>普通服务器才会这样。集群节点知道哪些槽是自己的，也知道其余的槽归谁。</translation>
    </message>
    <message>
        <source>Follow a redirect</source>
        <translation>跟随重定向</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, beside the console’s input, and read the key `bar`.</source>
        <translation>在控制台输入框旁的**发送到**中选择 C，然后读取键 `bar`。</translation>
    </message>
    <message>
        <source>That took two requests. To avoid it, a cluster client loads the **slot map**, the list of who owns which slots. It then hashes each key itself, and asks the right node at once.</source>
        <translation>这样用了两次请求。为了避免多跑一趟，集群客户端会加载**槽映射**，也就是记录哪些槽归谁的那张表。之后它自己计算每个键的哈希，直接去问正确的节点。</translation>
    </message>
    <message>
        <source>The console is a cluster client, so it follows redirects, and shows you each step. The key `bar` is on A.</source>
        <translation>控制台是一个集群客户端，所以会跟随重定向，并把每一步显示出来。键 `bar` 在 A 上。</translation>
    </message>
    <message>
        <source>The command that reads a key is `GET`.</source>
        <translation>读取键的命令是 `GET`。</translation>
    </message>
    <message>
        <source>Choose C first. Otherwise the console goes straight to the key’s owner.</source>
        <translation>请先选择 C，否则控制台会直接去找键的归属节点。</translation>
    </message>
    <message>
        <source>That key is on C, so there was no redirect. Read `bar`.</source>
        <translation>这个键就在 C 上，所以没有发生重定向。请读取 `bar`。</translation>
    </message>
    <message>
        <source>Move the key’s slot</source>
        <translation>迁移键所在的槽</translation>
    </message>
    <message>
        <source>Drag across the dark area of C’s card to select some slots, with the marked one among them. Then drag the selection to B’s card.</source>
        <translation>在 C 的卡片的深色区域上拖动鼠标，选中一些槽，其中要包括带标记的那个。然后把选区拖到 B 的卡片上。</translation>
    </message>
    <message>
        <source>The slot has moved, with its keys. Nobody has told the clients.</source>
        <translation>槽连同其中的键都迁走了，但没有人通知客户端。</translation>
    </message>
    <message>
        <source>A slot map goes out of date when slots move. The slot of `foo` is marked on C’s card.</source>
        <translation>槽一迁移，槽映射就过时了。`foo` 所在的槽已在 C 的卡片上标出。</translation>
    </message>
    <message>
        <source>Any range will do, if it includes slot 12182.</source>
        <translation>选哪一段都行，只要包含槽 12182。</translation>
    </message>
    <message>
        <source>A client with the old map</source>
        <translation>还在用旧映射的客户端</translation>
    </message>
    <message>
        <source>What does it get?</source>
        <translation>它会得到什么？</translation>
    </message>
    <message>
        <source>The client corrects its map, and goes on. An old map costs one more request, and never gives a wrong answer.</source>
        <translation>客户端更正自己的槽映射，然后继续工作。旧映射只会让它多发一次请求，绝不会带来错误的结果。</translation>
    </message>
    <message>
        <source>One client still believes that C owns the slot, and asks C for `foo`.</source>
        <translation>有个客户端以为这个槽还属于 C，于是向 C 查询 `foo`。</translation>
    </message>
    <message>
        <source>Compare this with lesson 2, where an outdated table made a user vanish without any error.</source>
        <translation>可以和第 2 课对比：在那里，过时的范围表让一个用户凭空消失，却没有任何报错。</translation>
    </message>
    <message>
        <source>The old value</source>
        <translation>迁移之前的旧值</translation>
    </message>
    <message>
        <source>C deleted its copy when the key moved. A key is never on two primaries.</source>
        <translation>键迁走时，C 就删除了自己的那份。一个键不会同时在两个主节点上。</translation>
    </message>
    <message>
        <source>`(nil)`, for “no such key”</source>
        <translation>`(nil)`，即“没有这个键”</translation>
    </message>
    <message>
        <source>C knows that the slot is no longer its own, so it does not even look for the key.</source>
        <translation>C 知道这个槽已经不归自己了，所以根本不会去找这个键。</translation>
    </message>
    <message>
        <source>A redirect to B</source>
        <translation>指向 B 的重定向</translation>
    </message>
    <message>
        <source>Clients that know nothing of clusters</source>
        <translation>不支持集群的客户端</translation>
    </message>
    <message>
        <source>How many nodes does the proxy ask, to answer `MGET foo bar`?</source>
        <translation>为了回复 `MGET foo bar`，代理要问几个节点？</translation>
    </message>
    <message>
        <source>It sent one `MGET` to each owner, and joined the replies. That is convenient, but slower, and one more program can fail.</source>
        <translation>它向两个归属节点各发了一条 `MGET`，再把回复合并起来。这样很方便，但速度较慢，而且多了一个可能出故障的程序。</translation>
    </message>
    <message>
        <source>Some programs can talk to only one server. For them there is a **proxy**: a program that looks like one server, keeps the slot map, and passes each request on. It can also split a command into parts. Now `foo` is on B, and `bar` is on A.</source>
        <translation>有些程序只能连接一台服务器，这时可以用**代理**。代理是一个程序，看起来就像一台服务器，它保存着槽映射，负责转发每个请求，还能把一条命令拆成几部分。现在 `foo` 在 B 上，`bar` 在 A 上。</translation>
    </message>
    <message>
        <source>No node has both keys, and nodes do not fetch keys from each other.</source>
        <translation>没有哪个节点同时存有这两个键，而节点之间也不会互相取键。</translation>
    </message>
    <message>
        <source>The proxy has the slot map, so it has no need to ask C.</source>
        <translation>代理有槽映射，所以不必去问 C。</translation>
    </message>
    <message>
        <source>A node serves only its own slots. For any other key it answers `MOVED`.</source>
        <translation>节点只处理自己的槽。对于其他的键，它会回复 `MOVED`。</translation>
    </message>
    <message>
        <source>A cluster client keeps the slot map, and corrects it after a redirect.</source>
        <translation>集群客户端保存着槽映射，并在收到重定向后更正它。</translation>
    </message>
    <message>
        <source>A proxy does that for clients that cannot.</source>
        <translation>客户端自己做不到时，可以由代理来做。</translation>
    </message>
    <message>
        <source>Writing several keys at once</source>
        <translation>一次写入多个键</translation>
    </message>
    <message>
        <source>`MSET` works on one server and fails on a cluster. Find out why, and make it work again.</source>
        <translation>`MSET` 在单台服务器上能用，到了集群上却会失败。找出原因，让它重新成功执行。</translation>
    </message>
    <message>
        <source>That is easy for R0, because it holds every key.</source>
        <translation>这对 R0 来说很容易，因为所有的键都在它那里。</translation>
    </message>
    <message>
        <source>Some values must change together, such as the two balances of a payment. `MSET` takes pairs of a key and a value, and is **atomic**: it writes all of them or none, and no client sees it half done.</source>
        <translation>有些值必须一起改变，比如转账双方的余额。`MSET` 的参数是成对的键和值，它具有**原子性**：要么全部写入，要么全不写入，任何客户端都看不到写了一半的状态。</translation>
    </message>
    <message>
        <source>R0 is a plain server, outside the cluster.</source>
        <translation>R0 是集群之外的一台普通服务器。</translation>
    </message>
    <message>
        <source>How many of the keys are written?</source>
        <translation>有几个键会被写入？</translation>
    </message>
    <message>
        <source>The error `CROSSSLOT` says that the keys are in different slots. The node refuses the whole command.</source>
        <translation>错误 `CROSSSLOT` 表示这些键不在同一个槽里。节点拒绝了整条命令。</translation>
    </message>
    <message>
        <source>We send the same command to the cluster. The three keys are in slots of three different nodes.</source>
        <translation>我们把同一条命令发给集群。这三个键所在的槽分属三个不同的节点。</translation>
    </message>
    <message>
        <source>The nodes would have to agree on every such command, which is slow. Redis Cluster does not do it.</source>
        <translation>那样的话，每条这样的命令都要几个节点协商一致，太慢了。Redis 集群不这么做。</translation>
    </message>
    <message>
        <source>Only one</source>
        <translation>只有一个</translation>
    </message>
    <message>
        <source>Then the command would be half done, and no longer atomic.</source>
        <translation>那样命令就只执行了一部分，不再具有原子性。</translation>
    </message>
    <message>
        <source>Does A accept the two keys in one command?</source>
        <translation>把这两个键放在一条命令里，A 会接受吗？</translation>
    </message>
    <message>
        <source>The rule is one slot, and not one node. So a command that works today still works after any move of slots.</source>
        <translation>规则要求的是同一个槽，而不是同一个节点。这样，今天能执行的命令，不管以后槽怎么迁移，都照样能执行。</translation>
    </message>
    <message>
        <source>The key `k2` is in slot 449, and `k3` is in slot 4576. A owns both slots.</source>
        <translation>键 `k2` 在槽 449 里，`k3` 在槽 4576 里。这两个槽都属于 A。</translation>
    </message>
    <message>
        <source>No, it refuses them</source>
        <translation>不会，A 会拒绝</translation>
    </message>
    <message>
        <source>Yes, it has both</source>
        <translation>会，两个都在 A 上</translation>
    </message>
    <message>
        <source>It has both today. But either slot may move tomorrow, and the command would then start to fail.</source>
        <translation>今天两个都在 A 上，但明天任何一个槽都可能迁走，到时这条命令就会突然失败。</translation>
    </message>
    <message>
        <source>When the client splits the command</source>
        <translation>如果客户端拆分命令</translation>
    </message>
    <message>
        <source>Which values do the three keys have afterwards?</source>
        <translation>在这之后，三个键的值是怎样的？</translation>
    </message>
    <message>
        <source>The last lines of the console show that `c` is still `old`. Three separate commands are not atomic. Check whether your library splits commands like this.</source>
        <translation>从控制台的最后几行可以看到，`c` 仍是 `old`。三条分开的命令不具有原子性。请检查你用的库会不会这样拆分命令。</translation>
    </message>
    <message>
        <source>Many client libraries hide the error: they send one `MSET` for each slot. The keys `a`, `b` and `c` all have the value `old`. Such a client now writes 1, 2 and 3 to them, and B, which has `c`, hangs at just that moment.</source>
        <translation>许多客户端库会掩盖这个错误：它们为每个槽各发一条 `MSET`。键 `a`、`b` 和 `c` 的值都是 `old`。现在有这样一个客户端要向它们写入 1、2 和 3，而存有 `c` 的 B 恰好在这时卡住了。</translation>
    </message>
    <message>
        <source>Ask what this would mean for a payment: one balance has changed, and the other has not.</source>
        <translation>问问学生：如果这是一笔转账会怎样？一方的余额变了，另一方却没变。</translation>
    </message>
    <message>
        <source>Only new ones</source>
        <translation>全都是新值</translation>
    </message>
    <message>
        <source>The node that hung did not get its part.</source>
        <translation>卡住的节点没有收到它的那部分。</translation>
    </message>
    <message>
        <source>Some new, some old</source>
        <translation>有新也有旧</translation>
    </message>
    <message>
        <source>Only old ones</source>
        <translation>全都是旧值</translation>
    </message>
    <message>
        <source>The other two nodes have written their parts, and nothing undoes that.</source>
        <translation>另外两个节点已经写入了各自的部分，不会再撤销。</translation>
    </message>
    <message>
        <source>Write the name, the city and the age of user 7 with one `MSET`. Give all three keys the tag `{u7}`.</source>
        <translation>用一条 `MSET` 写入 7 号用户的姓名、城市和年龄。给三个键都加上标签 `{u7}`。</translation>
    </message>
    <message>
        <source>One slot is on one node, so the command is atomic again.</source>
        <translation>一个槽只在一个节点上，所以这条命令又具有原子性了。</translation>
    </message>
    <message>
        <source>Keys with the same hash tag, the text in braces, are in the same slot.</source>
        <translation>哈希标签（花括号里的内容）相同的键在同一个槽里。</translation>
    </message>
    <message>
        <source>After `MSET` come a key and its value, three times. One key could be `{u7}:name`.</source>
        <translation>在 `MSET` 后面写三组键和值。比如，其中一个键可以是 `{u7}:name`。</translation>
    </message>
    <message>
        <source>Each key needs `{u7}` in its name.</source>
        <translation>每个键名中都要有 `{u7}`。</translation>
    </message>
    <message>
        <source>Write three different keys in one command.</source>
        <translation>请在一条命令中写入三个不同的键。</translation>
    </message>
    <message>
        <source>Each key needs the same tag, and a value after it.</source>
        <translation>每个键都要带相同的标签，后面还要跟一个值。</translation>
    </message>
    <message>
        <source>Read them back</source>
        <translation>再把它们读出来</translation>
    </message>
    <message>
        <source>Read at least two of your keys with one command.</source>
        <translation>用一条命令读取你刚写入的键，至少两个。</translation>
    </message>
    <message>
        <source>With a tag for each user, the keys of one user work together, and different users still spread over all nodes.</source>
        <translation>每个用户一个标签，同一用户的键就能一起使用，而不同的用户仍会分散到所有节点上。</translation>
    </message>
    <message>
        <source>The same rule holds for every command with several keys. `MGET` takes a list of keys, and answers with their values.</source>
        <translation>所有涉及多个键的命令都遵循这条规则。`MGET` 的参数是若干个键，返回的是它们的值。</translation>
    </message>
    <message>
        <source>The up arrow key brings back your last command, with the names of the keys.</source>
        <translation>按上方向键可以调出上一条命令，里面就有这些键名。</translation>
    </message>
    <message>
        <source>`(nil)` means that there is no such key. Use the names that you wrote in the last step.</source>
        <translation>`(nil)` 表示没有这个键。请使用你在上一步写入的键名。</translation>
    </message>
    <message>
        <source>Choose a tag yourself</source>
        <translation>自己选一个标签</translation>
    </message>
    <message>
        <source>Put braces into these names so that only the keys of this one order share a tag. Then write both with one command.</source>
        <translation>在这两个键名中加上花括号，使得只有这个订单的键才共用这个标签。然后用一条命令写入这两个键。</translation>
    </message>
    <message>
        <source>The tag `{order}` would also have stopped the error. But it would put every order into one slot, as lesson 9 shows.</source>
        <translation>用标签 `{order}` 也能消除错误，但所有订单都会挤进同一个槽，第 9 课会演示这种情况。</translation>
    </message>
    <message>
        <source>Order 42 has two keys, `order:42:items` and `order:42:total`. They must always change together.</source>
        <translation>42 号订单有两个键：`order:42:items` 和 `order:42:total`。它们必须始终一起改变。</translation>
    </message>
    <message>
        <source>Which part of the name is the same for these two keys, and different for every other order?</source>
        <translation>键名中的哪一部分在这两个键里相同，又和其他任何订单都不同？</translation>
    </message>
    <message>
        <source>The tag must differ from order to order, so it needs the order’s number.</source>
        <translation>每个订单的标签都得不一样，所以标签里要有订单号。</translation>
    </message>
    <message>
        <source>All keys of one command must be in one slot. Otherwise the answer is `CROSSSLOT`.</source>
        <translation>一条命令的所有键必须在同一个槽里，否则会返回 `CROSSSLOT`。</translation>
    </message>
    <message>
        <source>A client that splits the command loses its atomicity.</source>
        <translation>客户端一旦拆分命令，就失去了原子性。</translation>
    </message>
    <message>
        <source>Give the same tag only to keys that must be used together.</source>
        <translation>只给必须一起使用的键加相同的标签。</translation>
    </message>
    <message>
        <source>Combine several values, or run several commands as one, when the keys could be on different nodes.</source>
        <translation>键可能分散在不同节点上时，怎样对多个值做运算，又怎样把多条命令当作一条来执行。</translation>
    </message>
    <message>
        <source>What two sets have in common</source>
        <translation>两个集合的交集</translation>
    </message>
    <message>
        <source>Does this command work?</source>
        <translation>这条命令能成功吗？</translation>
    </message>
    <message>
        <source>Every key of a command must be in the same slot: those that it reads, and the one that it writes.</source>
        <translation>一条命令的每个键都必须在同一个槽里，既包括它读取的键，也包括它写入的键。</translation>
    </message>
    <message>
        <source>A value can be a **set**: a collection of items, each in it once. This has nothing to do with the command `SET`. The console shows how `SADD` has filled two sets. A shop wants to know which things user 7 both likes and owns.</source>
        <translation>值也可以是**集合**（set），也就是一组互不重复的元素。它和 `SET` 命令没有关系。从控制台可以看到，`SADD` 已经填好了两个集合。商店想知道，哪些东西是 7 号用户既喜欢又已经拥有的。</translation>
    </message>
    <message>
        <source>`SINTERSTORE` finds the common items of sets, and stores them under its first key, here `common`. The two sets share the hash tag `{u7}`.</source>
        <translation>`SINTERSTORE` 会找出几个集合共有的元素，存到命令的第一个键中，这里是 `common`。这两个集合都带有哈希标签 `{u7}`。</translation>
    </message>
    <message>
        <source>Yes, it stores two items</source>
        <translation>能，会存入两个元素</translation>
    </message>
    <message>
        <source>The two sets share a slot, but `common` is a key too, and it is in another slot.</source>
        <translation>两个集合是在同一个槽里，但 `common` 也是一个键，它在另一个槽里。</translation>
    </message>
    <message>
        <source>No, the node refuses it</source>
        <translation>不能，节点会拒绝</translation>
    </message>
    <message>
        <source>Repair the command</source>
        <translation>改正这条命令</translation>
    </message>
    <message>
        <source>Type that `SINTERSTORE` yourself, with a name for the result that makes it work.</source>
        <translation>自己输入这条 `SINTERSTORE`，给结果起一个合适的键名，让命令成功执行。</translation>
    </message>
    <message>
        <source>The reply is the number of common items. To compare the sets of two different users, the client must read both and compare them itself.</source>
        <translation>返回的是共有元素的个数。如果要比较两个不同用户的集合，客户端就得把两个都读出来，自己比较。</translation>
    </message>
    <message>
        <source>The sets stay as they are: `{u7}:likes` and `{u7}:owns`.</source>
        <translation>两个集合保持不变，仍是 `{u7}:likes` 和 `{u7}:owns`。</translation>
    </message>
    <message>
        <source>The result needs the same hash tag as the two sets.</source>
        <translation>存放结果的键要带上和两个集合相同的哈希标签。</translation>
    </message>
    <message>
        <source>`SUNIONSTORE`, `ZINTERSTORE`, `ZUNIONSTORE` and `RENAME` follow the same rule.</source>
        <translation>`SUNIONSTORE`、`ZINTERSTORE`、`ZUNIONSTORE` 和 `RENAME` 也遵循这条规则。</translation>
    </message>
    <message>
        <source>After `SINTERSTORE` come the name of the result and the two sets. All three need the tag.</source>
        <translation>`SINTERSTORE` 后面依次是结果的键名和两个集合。三个键都要带这个标签。</translation>
    </message>
    <message>
        <source>Which command gets an error?</source>
        <translation>哪个命令会报错？</translation>
    </message>
    <message>
        <source>A **transaction** runs several commands as one. `MULTI` begins it. The node then only queues each command, and answers `QUEUED`. `EXEC` runs them all.</source>
        <translation>**事务**把多条命令当作一条来执行。`MULTI` 开启事务，此后节点只把命令放入队列，并回复 `QUEUED`。`EXEC` 再把它们一起执行。</translation>
    </message>
    <message>
        <source>The keys `k2` and `k3` are in different slots, and A owns both.</source>
        <translation>键 `k2` 和 `k3` 在不同的槽里，两个槽都属于 A。</translation>
    </message>
    <message>
        <source>`EXEC`</source>
        <translation>`EXEC`</translation>
    </message>
    <message>
        <source>The second `SET`</source>
        <translation>第二个 `SET`</translation>
    </message>
    <message>
        <source>Each `SET` alone has one key, in a slot of A. So A queues it.</source>
        <translation>单独看，每条 `SET` 只有一个键，而且在 A 的槽里，所以 A 会把它放入队列。</translation>
    </message>
    <message>
        <source>A transaction counts as one command, so all its keys must be in one slot.</source>
        <translation>一个事务相当于一条命令，所以它的所有键必须在同一个槽里。</translation>
    </message>
    <message>
        <source>What does A answer to the `SET` of `foo`?</source>
        <translation>对于写入 `foo` 的那条 `SET`，A 会回复什么？</translation>
    </message>
    <message>
        <source>The client cannot follow that redirect, because a transaction stays on one node. `EXEC` then drops the whole transaction.</source>
        <translation>客户端无法跟随这个重定向，因为事务只能在一个节点上进行。随后 `EXEC` 会丢弃整个事务。</translation>
    </message>
    <message>
        <source>This time the second key is `foo`, which belongs to C. The transaction is still on A.</source>
        <translation>这次第二个键是 `foo`，它属于 C。事务仍然在 A 上进行。</translation>
    </message>
    <message>
        <source>A checks the key’s slot before it queues a command, and this slot is not its own.</source>
        <translation>A 把命令放入队列之前，会先检查键所在的槽，而这个槽不是它的。</translation>
    </message>
    <message>
        <source>Inside a transaction, nothing runs before `EXEC`.</source>
        <translation>在事务中，`EXEC` 之前什么都不会执行。</translation>
    </message>
    <message>
        <source>A transaction that works</source>
        <translation>一个能成功的事务</translation>
    </message>
    <message>
        <source>Choose C under **Send to**. In one transaction, set `{u7}:coins` to `5` and `{u7}:bought` to `kite`.</source>
        <translation>在**发送到**中选择 C。在一个事务中，把 `{u7}:coins` 设为 `5`，把 `{u7}:bought` 设为 `kite`。</translation>
    </message>
    <message>
        <source>Both writes happened at one moment. No other client could see one without the other.</source>
        <translation>两次写入是同时生效的。其他客户端不可能只看到其中一次。</translation>
    </message>
    <message>
        <source>User 7 buys a kite. Two keys must change together: `{u7}:coins` and `{u7}:bought`. The slot of that tag is on C.</source>
        <translation>7 号用户买了一只风筝。有两个键必须一起改变：`{u7}:coins` 和 `{u7}:bought`。这个标签对应的槽在 C 上。</translation>
    </message>
    <message>
        <source>You need four commands: one to begin, two that write, and one to run them.</source>
        <translation>一共需要四条命令：一条开启事务，两条写入，一条执行。</translation>
    </message>
    <message>
        <source>The key that a command writes must be in the same slot as those that it reads.</source>
        <translation>命令写入的键和它读取的键必须在同一个槽里。</translation>
    </message>
    <message>
        <source>A transaction runs on one node, and all its keys must be in one slot.</source>
        <translation>事务在一个节点上执行，它的所有键必须在同一个槽里。</translation>
    </message>
    <message>
        <source>There is no transaction across nodes.</source>
        <translation>不存在跨节点的事务。</translation>
    </message>
    <message>
        <source>One node has most of the keys</source>
        <translation>大部分键都在一个节点上</translation>
    </message>
    <message>
        <source>One node of a shop is nearly full while the others are nearly empty. Find the cause, and fix it without losing an order.</source>
        <translation>商店的一个节点快满了，其他节点却几乎是空的。找出原因并修复，一个订单也不能丢。</translation>
    </message>
    <message>
        <source>An alarm at night</source>
        <translation>深夜告警</translation>
    </message>
    <message>
        <source>What could explain that?</source>
        <translation>可能是什么原因？</translation>
    </message>
    <message>
        <source>Equal numbers of slots give equal loads only if the keys spread over all the slots.</source>
        <translation>只有键分散在所有槽里，槽数相同才意味着负载相同。</translation>
    </message>
    <message>
        <source>A shop keeps 20,000 orders on three nodes, and B is running out of memory. All three own the same number of slots.</source>
        <translation>一家商店在三个节点上存了 20,000 个订单，B 的内存快用完了。而三个节点的槽数是一样的。</translation>
    </message>
    <message>
        <source>The **imbalance** is the load of the fullest node, divided by the average. An even cluster has 1. This one has about 2.6.</source>
        <translation>**倾斜度**是负载最重的节点的负载除以平均值。均匀的集群是 1，这个集群约为 2.6。</translation>
    </message>
    <message>
        <source>B is the node that clients ask first</source>
        <translation>客户端总是先访问 B</translation>
    </message>
    <message>
        <source>A key goes to the owner of its slot, whichever node the client asks first.</source>
        <translation>不管客户端先访问哪个节点，键都会存到它所在槽的归属节点上。</translation>
    </message>
    <message>
        <source>Some slots hold far more keys</source>
        <translation>有些槽里的键特别多</translation>
    </message>
    <message>
        <source>The hash function has bad luck</source>
        <translation>哈希函数碰巧没分均匀</translation>
    </message>
    <message>
        <source>With 20,000 different names, chance makes a difference of only a few per cent.</source>
        <translation>有 20,000 个不同的键名，随机因素只会造成百分之几的差别。</translation>
    </message>
    <message>
        <source>Find the slot that holds the most keys. Then go to the Cluster page, and ask its owner how many keys that slot has.</source>
        <translation>找出键最多的槽。然后转到“集群”页面，向它的归属节点查询这个槽里有多少个键。</translation>
    </message>
    <message>
        <source>Someone gave four orders in five the hash tag `{eu}`, to stop a `CROSSSLOT` error. One tag is one slot, and one slot is on one node.</source>
        <translation>为了消除 `CROSSSLOT` 错误，有人给五分之四的订单加上了哈希标签 `{eu}`。一个标签只对应一个槽，而一个槽只在一个节点上。</translation>
    </message>
    <message>
        <source>The Keys page reads a sample of the key names, and groups them. `CLUSTER COUNTKEYSINSLOT` and a slot’s number asks a node how many keys it has in that slot.</source>
        <translation>“键”页面会抽样读取键名，并把它们分组。发送 `CLUSTER COUNTKEYSINSLOT` 并跟上槽号，可以查询节点在这个槽里有多少个键。</translation>
    </message>
    <message>
        <source>Look at the first row of the table. It gives a slot and its node.</source>
        <translation>看看表格的第一行，那里给出了一个槽和它所在的节点。</translation>
    </message>
    <message>
        <source>Let the class look for a minute before you show the table. Ask what the full slot’s keys have in common.</source>
        <translation>先让学生自己观察一分钟，再展示表格。问问他们，那个塞满的槽里的键有什么共同点。</translation>
    </message>
    <message>
        <source>Choose the slot’s owner under **Send to**. Any other node answers 0.</source>
        <translation>请在**发送到**中选择这个槽的归属节点。其他节点都会返回 0。</translation>
    </message>
    <message>
        <source>Buy another node</source>
        <translation>再买一个节点</translation>
    </message>
    <message>
        <source>What happens to the imbalance?</source>
        <translation>倾斜度会怎样变化？</translation>
    </message>
    <message>
        <source>One node still holds the full slot. The fourth node lowered the average, so that node is now even further above it. No move of slots can fix this.</source>
        <translation>那个塞满的槽仍然在一个节点上。第四个节点拉低了平均值，所以这个节点比平均值高得更多了。无论怎样迁移槽都解决不了。</translation>
    </message>
    <message>
        <source>The team adds a fourth node, and gives every node the same number of slots.</source>
        <translation>团队添加了第四个节点，并让每个节点的槽数都一样。</translation>
    </message>
    <message>
        <source>It falls to about 1</source>
        <translation>降到 1 左右</translation>
    </message>
    <message>
        <source>Slots move whole. The 16,000 keys of that one slot stay together on some node.</source>
        <translation>槽只能整个迁移。那个槽里的 16,000 个键总会一起待在某个节点上。</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>The fullest node keeps nearly all its keys, but the average falls.</source>
        <translation>最满的节点上的键几乎没少，平均值却下降了。</translation>
    </message>
    <message>
        <source>It gets worse</source>
        <translation>变得更大</translation>
    </message>
    <message>
        <source>Better names</source>
        <translation>更好的键名</translation>
    </message>
    <message>
        <source>Which name should `order:{eu}:7` get?</source>
        <translation>`order:{eu}:7` 应该改成什么名字？</translation>
    </message>
    <message>
        <source>Use a tag with many values, such as the order’s number. To rename keys for a new tag is to **retag** them.</source>
        <translation>要用取值很多的标签，比如订单号。给键改名以换用新标签，就叫**更改标签**。</translation>
    </message>
    <message>
        <source>The keys need new names. The keys of one order must still share a slot, and different orders must spread.</source>
        <translation>这些键需要改名。同一订单的键仍要在同一个槽里，不同的订单则要分散开。</translation>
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
        <translation>这些订单还是共用一个标签，只不过换一个槽来塞满。</translation>
    </message>
    <message>
        <source>`order:{eu}:{7}`</source>
        <translation>`order:{eu}:{7}`</translation>
    </message>
    <message>
        <source>Only the first pair of braces counts, so the tag is still `eu`.</source>
        <translation>只有第一对花括号算数，所以标签仍然是 `eu`。</translation>
    </message>
    <message>
        <source>Copy the keys</source>
        <translation>复制这些键</translation>
    </message>
    <message>
        <source>Check that the new name is `order:eu:{*}`. Press **Carry it out…**, then **Run this step**, and then **Close**.</source>
        <translation>确认新键名是 `order:eu:{*}`。依次点击**执行…** 和**运行此步骤**，最后点击**关闭**。</translation>
    </message>
    <message>
        <source>Each of those orders now exists twice. A real shop would now pause its writes, copy the latest changes, and switch its program to the new names.</source>
        <translation>现在这些订单每个都有两份。在真实的商店里，接下来要暂停写入，复制最新的变更，再让程序改用新键名。</translation>
    </message>
    <message>
        <source>The orders must not be lost, so each key is first copied to its new name. The old keys stay, and the shop goes on using them.</source>
        <translation>订单不能丢，所以先把每个键复制到新键名下。旧键仍然保留，商店继续使用它们。</translation>
    </message>
    <message>
        <source>slotlab has filled in a new name for you, in which `*` stands for the order’s number. The cards are a preview of the result. The table below warns that one command can then no longer use two different orders.</source>
        <translation>slotlab 已经替你填好了新键名，其中 `*` 代表订单号。卡片上显示的是结果预览。下方的表格提醒你：改名之后，一条命令就不能再同时使用两个不同的订单了。</translation>
    </message>
    <message>
        <source>Delete the old keys</source>
        <translation>删除旧键</translation>
    </message>
    <message>
        <source>Press **Carry it out…** again, choose **3. Delete the old keys**, and run that step.</source>
        <translation>再次点击**执行…**，选择 **3. 删除旧键**，然后运行这一步。</translation>
    </message>
    <message>
        <source>All 20,000 orders are there, and the four nodes share them evenly.</source>
        <translation>20,000 个订单一个不少，并且均匀地分布在四个节点上。</translation>
    </message>
    <message>
        <source>Nobody has written anything here meanwhile, so you can skip the dialog’s second step. slotlab deletes an old key only if it has not changed since it was copied.</source>
        <translation>这期间没有任何写入，所以可以跳过对话框中的第二步。只有旧键在复制之后没有变过，slotlab 才会删除它。</translation>
    </message>
    <message>
        <source>On the command line, this is `slotlab retag` with `--copy`, and later with `--delete-old`.</source>
        <translation>在命令行中，对应的是 `slotlab retag`：先加 `--copy` 运行，之后再加 `--delete-old` 运行。</translation>
    </message>
    <message>
        <source>A hash tag that many keys share puts them all on one node.</source>
        <translation>大量的键共用一个哈希标签，就会全部集中到一个节点上。</translation>
    </message>
    <message>
        <source>More nodes do not help, because a slot cannot be split.</source>
        <translation>增加节点没有用，因为槽不能拆分。</translation>
    </message>
    <message>
        <source>The fix is a tag with many values: copy the keys, switch the program, and delete the old keys.</source>
        <translation>解决办法是换用取值很多的标签：复制键，切换程序，再删除旧键。</translation>
    </message>
    <message>
        <source>Moving a slot, step by step</source>
        <translation>一步步迁移一个槽</translation>
    </message>
    <message>
        <source>Move a slot to another node by hand, while clients can still read and write its keys.</source>
        <translation>手动把一个槽迁到另一个节点，期间客户端照常读写其中的键。</translation>
    </message>
    <message>
        <source>Moving without stopping</source>
        <translation>不停机迁移</translation>
    </message>
    <message>
        <source>There are four steps: tell the target, tell the source, move the keys, and name the new owner.</source>
        <translation>一共四步：通知目标节点，通知源节点，迁移键，宣布新的归属节点。</translation>
    </message>
    <message>
        <source>A slot can hold millions of keys, so it cannot move in one instant. Clients must still find every key meanwhile. Such a move is a **migration**.</source>
        <translation>一个槽里可能有几百万个键，不可能瞬间搬完。而在搬的过程中，客户端还得能找到每一个键。这个过程就是**迁移**。</translation>
    </message>
    <message>
        <source>You will move slot 3808 from A, the **source**, to C, the **target**. It has two keys: `{shop}:a` and `{shop}:b`.</source>
        <translation>你要把槽 3808 从**源节点** A 迁到**目标节点** C。槽里有两个键：`{shop}:a` 和 `{shop}:b`。</translation>
    </message>
    <message>
        <source>Tell the target</source>
        <translation>通知目标节点</translation>
    </message>
    <message>
        <source>Choose C under **Send to**, and send that command.</source>
        <translation>在**发送到**中选择 C，然后发送这条命令。</translation>
    </message>
    <message>
        <source>Nothing has changed for clients. A still owns the slot.</source>
        <translation>对客户端来说，什么都没变。这个槽仍然属于 A。</translation>
    </message>
    <message>
        <source>The target must be ready before any key or client arrives. `IMPORTING` tells it to accept keys of a slot that it does not own yet. In this console, `$A` stands for the id of A:</source>
        <translation>目标节点必须在键和客户端到来之前做好准备。`IMPORTING` 通知它：这个槽虽然还不属于它，但要接收其中的键。在这个控制台中，`$A` 代表 A 的 ID：</translation>
    </message>
    <message>
        <source>This command must go to the target. If another node has accepted it, press **Replay**.</source>
        <translation>这条命令必须发给目标节点。如果别的节点已经接受了它，请点击**重放**。</translation>
    </message>
    <message>
        <source>Tell the source</source>
        <translation>通知源节点</translation>
    </message>
    <message>
        <source>Tell A that slot 3808 is migrating to C.</source>
        <translation>通知 A：槽 3808 正在迁往 C。</translation>
    </message>
    <message>
        <source>The slot is now **open**. A still serves the keys that it has.</source>
        <translation>这个槽现在处于**未关闭**状态。还留在 A 上的键，仍由 A 处理。</translation>
    </message>
    <message>
        <source>`MIGRATING` tells the source that the slot’s keys are leaving, and for which node. The command has the same form as the last one, which was `CLUSTER SETSLOT 3808 IMPORTING $A`.</source>
        <translation>`MIGRATING` 通知源节点：这个槽里的键要迁走，以及迁往哪个节点。命令的格式和上一条 `CLUSTER SETSLOT 3808 IMPORTING $A` 相同。</translation>
    </message>
    <message>
        <source>Choose A under **Send to**. Change the word `IMPORTING`, and name the other node.</source>
        <translation>在**发送到**中选择 A。把 `IMPORTING` 这个词换掉，节点也改成另一个。</translation>
    </message>
    <message>
        <source>This command must go to the source.</source>
        <translation>这条命令必须发给源节点。</translation>
    </message>
    <message>
        <source>The command must end with the id of the target, `$C`.</source>
        <translation>命令的最后必须是目标节点的 ID，即 `$C`。</translation>
    </message>
    <message>
        <source>What does A answer?</source>
        <translation>A 会怎样回复？</translation>
    </message>
    <message>
        <source>That redirect is `ASK`. The client says `ASKING` to C, to show that it was sent there, and repeats its command. It does not change its slot map.</source>
        <translation>这种重定向就是 `ASK`。客户端先向 C 发送 `ASKING`，表明自己是被指引过来的，然后重发命令。它不会修改自己的槽映射。</translation>
    </message>
    <message>
        <source>`MIGRATE` copies a key to the target and deletes it at the source, as one step. We move `{shop}:a`, and then ask A for it.</source>
        <translation>`MIGRATE` 把键复制到目标节点，并从源节点删除，这两件事一步完成。我们先迁移 `{shop}:a`，再向 A 查询它。</translation>
    </message>
    <message>
        <source>`ASKING` holds for one command. Without it, C answers `MOVED` and sends the client back to A.</source>
        <translation>`ASKING` 只对一条命令有效。不发送它的话，C 会回复 `MOVED`，让客户端回去找 A。</translation>
    </message>
    <message>
        <source>The key exists, on C. If A denied that, a client could write a second, different copy.</source>
        <translation>这个键是存在的，就在 C 上。如果 A 说没有，客户端就可能再写入一份不一样的。</translation>
    </message>
    <message>
        <source>Ask C, but only this once</source>
        <translation>去问 C，仅限这一次</translation>
    </message>
    <message>
        <source>Ask C for this slot from now on</source>
        <translation>这个槽以后都去问 C</translation>
    </message>
    <message>
        <source>That is what `MOVED` means. It would be wrong, because `{shop}:b` is still on A.</source>
        <translation>那是 `MOVED` 的含义。这样回复就错了，因为 `{shop}:b` 还在 A 上。</translation>
    </message>
    <message>
        <source>Both keys in one command</source>
        <translation>一条命令同时读两个键</translation>
    </message>
    <message>
        <source>What does an `MGET` of both get?</source>
        <translation>用 `MGET` 同时读取这两个键，会得到什么？</translation>
    </message>
    <message>
        <source>`TRYAGAIN` asks the client to wait a moment. The command works again once both keys are on one node.</source>
        <translation>`TRYAGAIN` 是请客户端稍后再试。等两个键到了同一个节点上，这条命令就又能执行了。</translation>
    </message>
    <message>
        <source>The two keys share a slot, but just now one is on A and the other on C.</source>
        <translation>两个键在同一个槽里，但眼下一个在 A 上，另一个在 C 上。</translation>
    </message>
    <message>
        <source>A has only one of them, and nodes do not fetch keys from each other.</source>
        <translation>A 只有其中一个，而节点之间不会互相取键。</translation>
    </message>
    <message>
        <source>The error `CROSSSLOT`</source>
        <translation>`CROSSSLOT` 错误</translation>
    </message>
    <message>
        <source>That is for keys in different slots. These two are in the same slot.</source>
        <translation>键在不同的槽里才会报这个错。这两个键在同一个槽里。</translation>
    </message>
    <message>
        <source>An error that says to retry</source>
        <translation>要求重试的错误</translation>
    </message>
    <message>
        <source>Move the other key</source>
        <translation>迁移另一个键</translation>
    </message>
    <message>
        <source>Choose A under **Send to**, and move `{shop}:b` to C.</source>
        <translation>在**发送到**中选择 A，把 `{shop}:b` 迁到 C。</translation>
    </message>
    <message>
        <source>A has no key of this slot left, although it is still the owner.</source>
        <translation>A 上已经没有这个槽的键了，不过它仍是归属节点。</translation>
    </message>
    <message>
        <source>This command moved the first key:</source>
        <translation>第一个键是用这条命令迁移的：</translation>
    </message>
    <message>
        <source>Its words are the target’s address and port, the key, the database, which is always 0, and a time limit in milliseconds.</source>
        <translation>各个参数依次是：目标节点的地址和端口、键名、数据库编号（始终为 0），以及以毫秒为单位的时限。</translation>
    </message>
    <message>
        <source>Name the new owner</source>
        <translation>宣布新的归属节点</translation>
    </message>
    <message>
        <source>Only now does A answer `MOVED`, and clients change their slot maps. The migration is over.</source>
        <translation>直到这时，A 才会回复 `MOVED`，客户端也才会修改槽映射。迁移到此结束。</translation>
    </message>
    <message>
        <source>`NODE` closes the slot, and names its new owner. It goes to the target first, then to the source, and then to the others.</source>
        <translation>`NODE` 会关闭这个槽，并指定它新的归属节点。这条命令先发给目标节点，再发给源节点，最后发给其他节点。</translation>
    </message>
    <message>
        <source>What if the order is wrong?</source>
        <translation>顺序弄反了会怎样？</translation>
    </message>
    <message>
        <source>What happens to that client?</source>
        <translation>这个客户端会遇到什么情况？</translation>
    </message>
    <message>
        <source>A sends it to C, and C sends it back to A. That is why the target is told first. `STABLE` has cancelled the mistake.</source>
        <translation>A 让它去找 C，C 又让它回去找 A。这就是要先通知目标节点的原因。`STABLE` 已经撤销了这次误操作。</translation>
    </message>
    <message>
        <source>Someone starts to move the slot of the key `bar` from A to C, but tells the source first. C has not been told anything. A client asks A for `bar`, which does not exist yet.</source>
        <translation>有人要把键 `bar` 所在的槽从 A 迁到 C，却先通知了源节点，C 还毫不知情。这时一个客户端向 A 查询 `bar`，而这个键还不存在。</translation>
    </message>
    <message>
        <source>It is sent back and forth</source>
        <translation>被来回重定向</translation>
    </message>
    <message>
        <source>A serves it as usual</source>
        <translation>由 A 照常处理</translation>
    </message>
    <message>
        <source>A migrating source serves only the keys that it still has. For any other it answers `ASK`.</source>
        <translation>迁移中的源节点只处理还在自己这里的键，对其他的键一律回复 `ASK`。</translation>
    </message>
    <message>
        <source>C serves it as usual</source>
        <translation>由 C 照常处理</translation>
    </message>
    <message>
        <source>C is not importing the slot, so it takes the request for a mistake.</source>
        <translation>C 并没有在导入这个槽，所以会认为请求发错了地方。</translation>
    </message>
    <message>
        <source>The order is `IMPORTING` on the target, `MIGRATING` on the source, `MIGRATE` for the keys, and then `NODE`.</source>
        <translation>顺序是：在目标节点上执行 `IMPORTING`，在源节点上执行 `MIGRATING`，用 `MIGRATE` 迁移键，最后执行 `NODE`。</translation>
    </message>
    <message>
        <source>`ASK` redirects one command. `MOVED` redirects the slot for good.</source>
        <translation>`ASK` 只重定向一条命令，`MOVED` 则表示整个槽从此换了节点。</translation>
    </message>
    <message>
        <source>At every moment, each key is on exactly one of the two nodes.</source>
        <translation>任何时刻，每个键都只在两个节点中的一个上。</translation>
    </message>
    <message>
        <source>Grow and shrink a cluster while a client keeps writing to it.</source>
        <translation>在客户端持续写入的同时，给集群扩容和缩容。</translation>
    </message>
    <message>
        <source>A new node joins</source>
        <translation>新节点加入</translation>
    </message>
    <message>
        <source>How many of the 16,384 slots does D own a few seconds later?</source>
        <translation>几秒钟后，16,384 个槽中有多少个属于 D？</translation>
    </message>
    <message>
        <source>A cluster never moves slots by itself. Until you move some, the new node does no work.</source>
        <translation>集群从不会自行迁移槽。在你把槽迁过去之前，新节点一直闲着。</translation>
    </message>
    <message>
        <source>A busy service cannot stop while you change its cluster. Here a client writes 2,000 new keys a second, and goes on for the whole lesson. In this step a fourth primary, D, joins.</source>
        <translation>繁忙的服务不能因为调整集群就停下来。这里有个客户端每秒写入 2,000 个新键，整节课都不会停。在这一步，第四个主节点 D 加入集群。</translation>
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
        <translation>这是它的应占份额。但迁移数据要花时间和内存，所以 Redis 把决定权留给了你。</translation>
    </message>
    <message>
        <source>16,384</source>
        <translation>16,384</translation>
    </message>
    <message>
        <source>A new node takes nothing from the others by itself.</source>
        <translation>新节点不会主动从其他节点那里拿走任何东西。</translation>
    </message>
    <message>
        <source>Press **Rebalance**, at the top right, and watch the slots move.</source>
        <translation>点击右上角的**重新均衡**，观察槽的迁移。</translation>
    </message>
    <message>
        <source>Each of the three gave a quarter of its slots to D. All other keys stayed where they were.</source>
        <translation>原来的三个节点各把四分之一的槽交给了 D。其余的键都留在原处。</translation>
    </message>
    <message>
        <source>To **rebalance** is to move slots until all primaries have equal shares. Redis has no single command for that. A tool migrates the slots one by one, as you did in lesson 10.</source>
        <translation>**重新均衡**就是迁移槽，直到各主节点分到的一样多。Redis 没有哪条命令能一步完成这件事，而是由工具逐个迁移槽，就像你在第 10 课做的那样。</translation>
    </message>
    <message>
        <source>With Redis’s own tools, this is `redis-cli --cluster rebalance`. Open **Commands sent** to show the class the commands.</source>
        <translation>如果用 Redis 自带的工具，对应的是 `redis-cli --cluster rebalance`。可以打开**已发送命令**，给学生看看这些命令。</translation>
    </message>
    <message>
        <source>What the client noticed</source>
        <translation>客户端察觉到了什么</translation>
    </message>
    <message>
        <source>What did it get for the keys of those slots?</source>
        <translation>写入这些槽里的键时，它得到了什么？</translation>
    </message>
    <message>
        <source>No write failed. Whenever the client asked the wrong node, `ASK` or `MOVED` sent it to the right one.</source>
        <translation>没有一次写入失败。每当客户端问错了节点，`ASK` 或 `MOVED` 就会把它指向正确的节点。</translation>
    </message>
    <message>
        <source>The client kept sending writes while 4,096 slots changed their owner.</source>
        <translation>在 4,096 个槽更换归属节点的过程中，客户端一直在发送写入请求。</translation>
    </message>
    <message>
        <source>Errors, until the move ended</source>
        <translation>报错，直到迁移结束</translation>
    </message>
    <message>
        <source>Even in the middle of a move, one of the two nodes serves each key.</source>
        <translation>即使迁移到一半，每个键也总有两个节点中的一个来处理。</translation>
    </message>
    <message>
        <source>Redirects, which it followed</source>
        <translation>重定向，照着走就行</translation>
    </message>
    <message>
        <source>No replies, until the move ended</source>
        <translation>没有回复，直到迁移结束</translation>
    </message>
    <message>
        <source>A node pauses only for the few keys that it is sending at that moment.</source>
        <translation>节点只会为当时正在发送的那几个键稍作停顿。</translation>
    </message>
    <message>
        <source>Open the menu on B’s card, and remove the node.</source>
        <translation>打开 B 的卡片上的菜单，移除这个节点。</translation>
    </message>
    <message>
        <source>That was the same kind of migration, away from B.</source>
        <translation>这是同样的迁移过程，只不过是把槽从 B 迁出去。</translation>
    </message>
    <message>
        <source>The busy season is over, and three nodes are enough. A node must give all its slots away before it leaves. Then the others are told to forget it.</source>
        <translation>旺季过去了，三个节点就够用。节点退出之前，必须先交出所有的槽，然后再通知其他节点遗忘它。</translation>
    </message>
    <message>
        <source>The menu is the button with three dots, in the corner of the card.</source>
        <translation>菜单就是卡片角上那个有三个点的按钮。</translation>
    </message>
    <message>
        <source>Count the keys</source>
        <translation>清点键数</translation>
    </message>
    <message>
        <source>The cluster grew and shrank, and never stopped serving.</source>
        <translation>集群先扩容又缩容，服务始终没有中断。</translation>
    </message>
    <message>
        <source>The client stops. The cluster should have all that it wrote, and the 20,000 keys from before.</source>
        <translation>客户端停止写入。它写入的所有键，加上原有的 20,000 个键，应该都在集群里。</translation>
    </message>
    <message>
        <source>A new node is empty until you move slots to it.</source>
        <translation>在你把槽迁过去之前，新节点是空的。</translation>
    </message>
    <message>
        <source>A node must be empty before you remove it.</source>
        <translation>移除节点之前，必须先把它迁空。</translation>
    </message>
    <message>
        <source>Clients follow redirects meanwhile, so no downtime is needed.</source>
        <translation>迁移期间客户端会跟随重定向，所以不需要停机。</translation>
    </message>
    <message>
        <source>When a primary dies</source>
        <translation>主节点宕机之后</translation>
    </message>
    <message>
        <source>A machine fails at night. See how the other nodes notice, agree, and elect a replica to take its place.</source>
        <translation>深夜，一台机器出了故障。看看其他节点如何察觉、达成一致，并选出从节点来接替它。</translation>
    </message>
    <message>
        <source>Who is watching?</source>
        <translation>谁在盯着？</translation>
    </message>
    <message>
        <source>The **node timeout** is how long a node may stay silent before the others suspect it. In this lab it is 2 seconds. The usual value is 15.</source>
        <translation>一个节点多久没有响应，其他节点就会怀疑它已下线，这段时间叫作**节点超时**。这个实验环境中是 2 秒，通常是 15 秒。</translation>
    </message>
    <message>
        <source>Machines fail, and nobody wants to be woken for it. Here each primary has a replica, which keeps a copy of its keys. When a replica takes its primary’s place, that is a **failover**.</source>
        <translation>机器难免出故障，可谁也不想半夜被叫醒。这里每个主节点都有一个从节点，保存着它的键的副本。从节点接替它的主节点，就叫**故障转移**。</translation>
    </message>
    <message>
        <source>No separate program watches the cluster. The nodes send each other small messages, called **heartbeats** or pings, and expect an answer. They are the dots in this view.</source>
        <translation>并没有专门的程序在监控集群。节点之间互发短小的消息，并等待对方回复，这种消息叫作**心跳**或 ping。视图中的小圆点就是心跳。</translation>
    </message>
    <message>
        <source>One node hears nothing</source>
        <translation>一个节点收不到回复</translation>
    </message>
    <message>
        <source>What does B know for certain?</source>
        <translation>B 能确定的是什么？</translation>
    </message>
    <message>
        <source>So B only marks A as `PFAIL`, “possibly failed”, and tells the others. Once more than half of the primaries suspect A, it is marked `FAIL`. More than half is called a **majority**.</source>
        <translation>所以 B 只把 A 标记为 `PFAIL`，即“疑似下线”，并告诉其他节点。等超过半数的主节点都怀疑 A，它才会被标记为 `FAIL`。超过半数就叫**多数派**。</translation>
    </message>
    <message>
        <source>Suppose that B has had no answer from A for the whole node timeout.</source>
        <translation>假设在整个节点超时时间内，B 都没有收到 A 的回复。</translation>
    </message>
    <message>
        <source>This is the central problem of distributed systems: a dead node and a broken network look the same from outside.</source>
        <translation>这是分布式系统的核心难题：从外面看，节点宕机和网络中断没有区别。</translation>
    </message>
    <message>
        <source>That A has crashed</source>
        <translation>A 的进程已经崩溃</translation>
    </message>
    <message>
        <source>A may be running, with only the cable between the two broken.</source>
        <translation>A 可能还在运行，只是两者之间的网线断了。</translation>
    </message>
    <message>
        <source>That no node can reach A</source>
        <translation>所有节点都联系不上 A</translation>
    </message>
    <message>
        <source>B knows only about its own connection. The others may reach A well.</source>
        <translation>B 只了解自己的连接。其他节点也许能正常联系上 A。</translation>
    </message>
    <message>
        <source>That B itself cannot reach A</source>
        <translation>B 自己联系不上 A</translation>
    </message>
    <message>
        <source>Kill A, and watch its card for a few seconds.</source>
        <translation>终止 A，然后观察它的卡片几秒钟。</translation>
    </message>
    <message>
        <source>A2 is the primary of those slots now. They had no working owner for a little more than the node timeout.</source>
        <translation>现在 A2 是这些槽的主节点了。这些槽无人处理的时间，只比节点超时稍长一点。</translation>
    </message>
    <message>
        <source>When a primary is marked `FAIL`, its replica asks for votes. If it gets enough, it takes over the slots.</source>
        <translation>主节点被标记为 `FAIL` 后，它的从节点就会发起选举。只要得到足够的票数，它就接管这些槽。</translation>
    </message>
    <message>
        <source>Open the menu on A’s card, and choose **Kill**.</source>
        <translation>打开 A 的卡片上的菜单，选择**终止**。</translation>
    </message>
    <message>
        <source>The election</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>How many votes did A2 get?</source>
        <translation>有几个节点给 A2 投了票？</translation>
    </message>
    <message>
        <source>B and C voted, and two of three primaries are a majority. Each primary votes only once in an election, so there cannot be two winners.</source>
        <translation>B 和 C 投了票，三个主节点中有两个，就构成了多数派。每个主节点在一次选举中只能投一票，所以不会有两个节点同时当选。</translation>
    </message>
    <message>
        <source>Five nodes were still running: the primaries B and C, and three replicas.</source>
        <translation>当时还有五个节点在运行：主节点 B 和 C，以及三个从节点。</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>四个</translation>
    </message>
    <message>
        <source>Replicas do not vote. Only primaries that own slots do.</source>
        <translation>从节点不投票。只有拥有槽的主节点才能投票。</translation>
    </message>
    <message>
        <source>Without votes, two replicas could both take over, and both accept writes for the same keys.</source>
        <translation>如果不用投票，两个从节点就可能同时接管，都接受对同一批键的写入。</translation>
    </message>
    <message>
        <source>Is the data still there?</source>
        <translation>数据还在吗？</translation>
    </message>
    <message>
        <source>Read the key `price`, and see which node answers.</source>
        <translation>读取键 `price`，看看是哪个节点回复的。</translation>
    </message>
    <message>
        <source>A2 answered, from its copy. Clients find the new primary as they find any slot that has moved.</source>
        <translation>是 A2 用自己的副本回复的。客户端找到新主节点的方法，和槽迁移之后一样。</translation>
    </message>
    <message>
        <source>This view shows the steps of the failover that you caused. The key `price` was on A.</source>
        <translation>这个视图显示了你刚才引发的故障转移的各个步骤。键 `price` 原来在 A 上。</translation>
    </message>
    <message>
        <source>Use `GET`. The console finds the key’s owner by itself.</source>
        <translation>使用 `GET`。控制台会自己找到键的归属节点。</translation>
    </message>
    <message>
        <source>Drag the timeline back, and play the failover again slowly. Alt+S stops at each step.</source>
        <translation>把时间线往回拖，慢速重看一遍故障转移。按 Alt+S 可以在每一步暂停。</translation>
    </message>
    <message>
        <source>What becomes of A?</source>
        <translation>A 会怎么样？</translation>
    </message>
    <message>
        <source>A hears of a higher epoch for its slots, gives them up, and copies the data from A2.</source>
        <translation>A 得知这些槽已经有了更大的纪元，于是放弃它们，转而从 A2 复制数据。</translation>
    </message>
    <message>
        <source>Each claim to slots carries a number, the **epoch**. Every election raises it, and the higher epoch wins.</source>
        <translation>节点声称拥有某些槽时，都会附带一个数字，叫作**纪元**。每次选举都会使它增大，有冲突时以纪元大的为准。</translation>
    </message>
    <message>
        <source>A starts again. Its files say that it still owns its slots.</source>
        <translation>A 重新启动了。它的文件里记着，那些槽仍然属于它。</translation>
    </message>
    <message>
        <source>It takes its slots back from A2</source>
        <translation>从 A2 手里收回自己的槽</translation>
    </message>
    <message>
        <source>A’s claim has the old epoch. A2 also has newer data, which would be lost.</source>
        <translation>A 的纪元是旧的。而且 A2 上有更新的数据，收回的话这些数据就丢了。</translation>
    </message>
    <message>
        <source>It stays out of the cluster</source>
        <translation>无法再回到集群中</translation>
    </message>
    <message>
        <source>The others still know A, and accept it as soon as it answers.</source>
        <translation>其他节点还记得 A，只要它一有响应，就会接纳它。</translation>
    </message>
    <message>
        <source>A planned failover</source>
        <translation>计划内的故障转移</translation>
    </message>
    <message>
        <source>Make A the primary again.</source>
        <translation>让 A 重新成为主节点。</translation>
    </message>
    <message>
        <source>This is how you free a machine for maintenance.</source>
        <translation>要腾出一台机器做维护，用的就是这个办法。</translation>
    </message>
    <message>
        <source>You can also ask for a failover, by sending `CLUSTER FAILOVER` to a replica. Its primary then holds all writes until the replica has caught up, so nothing is lost.</source>
        <translation>向从节点发送 `CLUSTER FAILOVER`，还可以主动发起故障转移。它的主节点会暂停所有写入，等从节点追上来，所以不会丢数据。</translation>
    </message>
    <message>
        <source>Choose the replica under **Send to**.</source>
        <translation>在**发送到**中选择那个从节点。</translation>
    </message>
    <message>
        <source>A silent node is first suspected (`PFAIL`), and then marked as failed (`FAIL`) by a majority of the primaries.</source>
        <translation>没有响应的节点先是疑似下线（`PFAIL`），再由多数主节点标记为已下线（`FAIL`）。</translation>
    </message>
    <message>
        <source>Its replica needs the votes of a majority to take over.</source>
        <translation>它的从节点要得到多数派的投票才能接管。</translation>
    </message>
    <message>
        <source>The higher epoch wins, so an old primary comes back as a replica.</source>
        <translation>以纪元大的为准，所以原主节点回来后会成为从节点。</translation>
    </message>
    <message>
        <source>How many nodes are enough?</source>
        <translation>多少个节点才够？</translation>
    </message>
    <message>
        <source>Servers cost money. Find the smallest cluster that survives the loss of any one node.</source>
        <translation>服务器是要花钱的。找出能承受任一节点故障的最小集群。</translation>
    </message>
    <message>
        <source>A small cluster</source>
        <translation>一个小集群</translation>
    </message>
    <message>
        <source>Does it accept a write?</source>
        <translation>它能接受写入吗？</translation>
    </message>
    <message>
        <source>It works as long as nothing fails.</source>
        <translation>只要不出故障，它就能正常工作。</translation>
    </message>
    <message>
        <source>Every server costs money, so you want as few as possible. This cluster has only two primaries, each with a replica.</source>
        <translation>每台服务器都要花钱，所以越少越好。这个集群只有两个主节点，各带一个从节点。</translation>
    </message>
    <message>
        <source>Yes, it does</source>
        <translation>能，可以写入</translation>
    </message>
    <message>
        <source>No, it is too small</source>
        <translation>不能，规模太小</translation>
    </message>
    <message>
        <source>The usual tools ask for more primaries, but the servers do not. It is enough that every slot has an owner.</source>
        <translation>常用工具会要求更多的主节点，但服务器本身并不要求。只要每个槽都有归属节点就行。</translation>
    </message>
    <message>
        <source>One of the two dies</source>
        <translation>两个主节点宕机一个</translation>
    </message>
    <message>
        <source>What has happened by then?</source>
        <translation>到那时会是什么情况？</translation>
    </message>
    <message>
        <source>B suspects A, but no other primary can confirm it, and replicas do not count. So there is no election, although A2 runs and has a copy of A’s keys.</source>
        <translation>B 怀疑 A 已下线，但没有别的主节点能证实，从节点又不算数。所以，尽管 A2 还在运行，也存有 A 的键的副本，选举却不会发生。</translation>
    </message>
    <message>
        <source>A failover needs a **majority**: more than half of all the primaries, counting the dead one. This step kills A, and then waits for seven seconds.</source>
        <translation>故障转移需要**多数派**同意，也就是超过全部主节点的一半，宕机的那个也算在总数里。这一步会终止 A，然后等待七秒。</translation>
    </message>
    <message>
        <source>A2 has taken over</source>
        <translation>A2 已经完成接管</translation>
    </message>
    <message>
        <source>B is one of two primaries. That is exactly half, and not more than half.</source>
        <translation>B 只是两个主节点中的一个，刚好一半，并没有超过半数。</translation>
    </message>
    <message>
        <source>Only A’s keys are out of reach</source>
        <translation>只有 A 的键无法访问</translation>
    </message>
    <message>
        <source>B cannot reach a majority, so it must assume that it is the one that is cut off. It stops too.</source>
        <translation>B 联系不上多数派，只能认为失联的是自己，于是也停止了服务。</translation>
    </message>
    <message>
        <source>The whole cluster is down</source>
        <translation>整个集群都停了</translation>
    </message>
    <message>
        <source>A third primary</source>
        <translation>第三个主节点</translation>
    </message>
    <message>
        <source>Revive A from the menu on its card. Then add a primary with **Add node**, and press **Rebalance**.</source>
        <translation>通过 A 的卡片上的菜单恢复 A。然后用**添加节点**添加一个主节点，再点击**重新均衡**。</translation>
    </message>
    <message>
        <source>There are five nodes now. A and B have replicas, and C has none.</source>
        <translation>现在有五个节点了。A 和 B 有从节点，C 没有。</translation>
    </message>
    <message>
        <source>With three primaries, the two that are left are a majority.</source>
        <translation>如果有三个主节点，宕机一个之后，剩下的两个仍是多数派。</translation>
    </message>
    <message>
        <source>Wait until the cluster is ok again before you add the node.</source>
        <translation>等集群恢复正常后，再添加节点。</translation>
    </message>
    <message>
        <source>The new primary dies</source>
        <translation>新的主节点宕机</translation>
    </message>
    <message>
        <source>What happens to its slots?</source>
        <translation>它的槽会怎么样？</translation>
    </message>
    <message>
        <source>This time a majority agrees that C has failed. But there is no replica to elect. While some slots have no working owner, A and B refuse their own keys too.</source>
        <translation>这一次，多数派一致认定 C 已下线，却没有从节点可选。只要有槽没有正常工作的归属节点，A 和 B 就连自己的键也拒绝处理。</translation>
    </message>
    <message>
        <source>This step kills C.</source>
        <translation>这一步会终止 C。</translation>
    </message>
    <message>
        <source>A and B divide them</source>
        <translation>由 A 和 B 平分</translation>
    </message>
    <message>
        <source>They have none of C’s keys, and a cluster never moves slots by itself.</source>
        <translation>它们没有 C 的任何键，而且集群从不会自行迁移槽。</translation>
    </message>
    <message>
        <source>Nobody serves them</source>
        <translation>没有节点处理</translation>
    </message>
    <message>
        <source>A2 takes them over</source>
        <translation>由 A2 来接管</translation>
    </message>
    <message>
        <source>A2 has a copy of A’s keys only. A replica can replace only its own primary.</source>
        <translation>A2 只有 A 的键的副本。从节点只能接替自己的主节点。</translation>
    </message>
    <message>
        <source>What is still missing</source>
        <translation>还缺什么</translation>
    </message>
    <message>
        <source>Revive C. Then give it a replica with **Add node**.</source>
        <translation>恢复 C，然后用**添加节点**给它添加一个从节点。</translation>
    </message>
    <message>
        <source>Now each of the three primaries has a replica.</source>
        <translation>现在三个主节点都各有一个从节点了。</translation>
    </message>
    <message>
        <source>C needs what A and B have.</source>
        <translation>A 和 B 有的，C 也得有。</translation>
    </message>
    <message>
        <source>Test it</source>
        <translation>检验一下</translation>
    </message>
    <message>
        <source>Kill C again, and wait for the cluster to recover.</source>
        <translation>再次终止 C，等待集群恢复。</translation>
    </message>
    <message>
        <source>Three primaries and three replicas survive the loss of any one node, if they are on different machines.</source>
        <translation>只要分别位于不同的机器上，三主三从就能承受任一节点故障。</translation>
    </message>
    <message>
        <source>A design is safe only once you have tested it.</source>
        <translation>一个方案，只有经过检验才算可靠。</translation>
    </message>
    <message>
        <source>Ask whether four primaries survive two losses at once. They do not: two of four are no majority. That takes five.</source>
        <translation>问问学生：四个主节点能否承受两个同时故障？不能，四个里剩两个，构不成多数派。要有五个才行。</translation>
    </message>
    <message>
        <source>With two primaries, the one that is left is never a majority.</source>
        <translation>只有两个主节点时，剩下的那一个永远构不成多数派。</translation>
    </message>
    <message>
        <source>A primary with no replica cannot be replaced.</source>
        <translation>主节点没有从节点，就没有谁能接替它。</translation>
    </message>
    <message>
        <source>So the smallest safe cluster has three primaries and three replicas.</source>
        <translation>所以，可靠的集群最少要有三个主节点和三个从节点。</translation>
    </message>
    <message>
        <source>When the network splits</source>
        <translation>网络断开之后</translation>
    </message>
    <message>
        <source>A primary is cut off from the others, but not from its client. See what happens to that client’s writes.</source>
        <translation>一个主节点和其他节点失去了联系，却仍连着它的客户端。看看这个客户端的写入会怎样。</translation>
    </message>
    <message>
        <source>How many of the writes that got the answer `OK` are still there?</source>
        <translation>得到 `OK` 回复的那些写入，还有多少保留了下来？</translation>
    </message>
    <message>
        <source>A went on answering `OK` until the node timeout had passed. The others elected A2, which never got those writes. When A came back as a replica, it dropped them.</source>
        <translation>在节点超时之前，A 一直在回复 `OK`。其他节点选出了 A2，而 A2 从未收到这些写入。A 以从节点的身份回来时，就把它们丢弃了。</translation>
    </message>
    <message>
        <source>Sometimes every node runs, but the network between them breaks. That is a **network partition**.</source>
        <translation>有时节点都在运行，它们之间的网络却断了。这叫作**网络分区**。</translation>
    </message>
    <message>
        <source>In this test, a client writes numbered keys to each primary. A is cut off from the other nodes, but not from its client. Later the network is repaired, and we read every key back. It takes about ten seconds. Each bar is one client: green for writes that got `OK`, and orange for errors.</source>
        <translation>在这次试验中，每个主节点都有一个客户端向它写入带编号的键。A 与其他节点失联，但仍连着自己的客户端。稍后网络修复，我们再把每个键读一遍。整个过程大约十秒。每根横条代表一个客户端：绿色是得到 `OK` 的写入，橙色是报错。</translation>
    </message>
    <message>
        <source>Replication is asynchronous, which is what makes Redis fast. The node timeout limits how long a primary that is cut off goes on accepting writes.</source>
        <translation>复制是异步的，Redis 正因如此才快。失联的主节点还能继续接受写入多久，由节点超时来限制。</translation>
    </message>
    <message>
        <source>A primary answers `OK` first, and tells its replica afterwards. A could no longer tell A2.</source>
        <translation>主节点先回复 `OK`，之后才通知从节点。而 A 已经通知不到 A2 了。</translation>
    </message>
    <message>
        <source>Most of them</source>
        <translation>大部分</translation>
    </message>
    <message>
        <source>The writes from before the cut had reached A2, and those to B and C were never in danger.</source>
        <translation>断网之前的写入已经到了 A2，而发往 B 和 C 的写入根本不受影响。</translation>
    </message>
    <message>
        <source>The other two clients</source>
        <translation>另外两个客户端</translation>
    </message>
    <message>
        <source>Why do B and C refuse their own keys?</source>
        <translation>B 和 C 为什么连自己的键也拒绝处理？</translation>
    </message>
    <message>
        <source>From A’s `FAIL` until the election, a third of the slots has no working owner. By default every node then refuses all keys, so that no program works with a part of its data. The setting `cluster-require-full-coverage no` lets B and C go on.</source>
        <translation>从 A 被标记为 `FAIL` 到选举完成，有三分之一的槽没有正常工作的归属节点。默认情况下，这时每个节点都会拒绝所有的键，以免程序拿着不完整的数据运行。设置 `cluster-require-full-coverage no` 后，B 和 C 就能继续服务。</translation>
    </message>
    <message>
        <source>Look at the rows of B and C. Those nodes were healthy all the time, and still their clients can get `CLUSTERDOWN` for a moment, just before A2 is elected.</source>
        <translation>请看 B 和 C 这两行。这两个节点一直是正常的，但就在 A2 当选之前，它们的客户端也可能短暂地收到 `CLUSTERDOWN`。</translation>
    </message>
    <message>
        <source>Some slots had no working owner</source>
        <translation>有些槽没有节点处理</translation>
    </message>
    <message>
        <source>They were too busy with the election</source>
        <translation>它们正忙于选举，顾不上</translation>
    </message>
    <message>
        <source>A vote is one small message. It does not keep a node from serving.</source>
        <translation>投票只是一条短小的消息，不会妨碍节点提供服务。</translation>
    </message>
    <message>
        <source>They had lost their majority</source>
        <translation>它们已经不是多数派</translation>
    </message>
    <message>
        <source>B and C could reach each other, and two of three primaries are a majority.</source>
        <translation>B 和 C 能互相联系，三个主节点中有两个，就是多数派。</translation>
    </message>
    <message>
        <source>Cut a node off yourself</source>
        <translation>亲手隔离一个节点</translation>
    </message>
    <message>
        <source>Right-click B, and choose **Isolate from the other nodes**. Wait until its replica has been elected.</source>
        <translation>右键点击 B，选择**与其他节点隔离**。等待它的从节点当选。</translation>
    </message>
    <message>
        <source>There are two sides now. B is alone on one, and has not heard that it was replaced. The majority is on the other.</source>
        <translation>现在集群分成了两边。一边只有 B，它还不知道自己已被接替；另一边是多数派。</translation>
    </message>
    <message>
        <source>Now look at a partition while it lasts.</source>
        <translation>现在来看看网络分区持续期间的情形。</translation>
    </message>
    <message>
        <source>Ask the smaller side</source>
        <translation>问问少数派那一边</translation>
    </message>
    <message>
        <source>Choose B under **Send to**, and read the key `user:1`.</source>
        <translation>在**发送到**中选择 B，然后读取键 `user:1`。</translation>
    </message>
    <message>
        <source>B refuses, because its copy may be out of date. The **CAP theorem** says that a system cannot have both **consistency**, the same answer everywhere, and **availability**, an answer from every node, during a **partition**. Redis Cluster has neither in full: the smaller side answers for one node timeout, and then stops.</source>
        <translation>B 拒绝了，因为它的数据可能已经过时。**CAP 定理**指出，发生**网络分区**时，系统无法同时保证**一致性**（在哪里问，结果都一样）和**可用性**（每个节点都给出结果）。Redis 集群两者都不能完全保证：少数派一边会继续响应一个节点超时的时间，然后停止服务。</translation>
    </message>
    <message>
        <source>B is running, and you can still reach it. It has a copy of the key `user:1`.</source>
        <translation>B 还在运行，你也仍然能连上它。它那里存有一份键 `user:1`。</translation>
    </message>
    <message>
        <source>The lost writes of the first step are the loss of consistency. This error is the loss of availability.</source>
        <translation>第一步中丢失的写入，体现的是失去一致性；这里的报错，体现的是失去可用性。</translation>
    </message>
    <message>
        <source>Repair the network</source>
        <translation>修复网络</translation>
    </message>
    <message>
        <source>Right-click B, and choose **Heal the network**.</source>
        <translation>右键点击 B，选择**修复网络**。</translation>
    </message>
    <message>
        <source>B has become a replica of B2, and has copied its data.</source>
        <translation>B 成了 B2 的从节点，并复制了它的数据。</translation>
    </message>
    <message>
        <source>Once the two sides hear each other again, the higher epoch decides who owns the slots.</source>
        <translation>两边恢复联系后，谁的纪元大，槽就归谁。</translation>
    </message>
    <message>
        <source>How many of the writes that it counts as done are lost?</source>
        <translation>它算作成功的那些写入，会丢失多少？</translation>
    </message>
    <message>
        <source>The client learnt at once that something was wrong. `WAIT` makes each write slower, and it is no full guarantee: with two replicas, the one without the write may be elected.</source>
        <translation>客户端立刻就知道出了问题。`WAIT` 会让每次写入变慢，而且也不是万无一失：如果有两个从节点，当选的可能正是没收到写入的那个。</translation>
    </message>
    <message>
        <source>After a write, a client can send `WAIT 1 200`. The primary then waits up to 200 milliseconds, and says whether one replica has received the write. We repeat the first test, and this client counts a write as done only if a replica has it.</source>
        <translation>写入之后，客户端可以发送 `WAIT 1 200`。主节点会最多等待 200 毫秒，然后告知是否已有一个从节点收到这次写入。我们重做第一个试验，这次只有从节点收到了，客户端才把写入算作成功。</translation>
    </message>
    <message>
        <source>While the primary is cut off, no replica confirms anything. The client counts those writes as failed.</source>
        <translation>主节点失联期间，不会有任何从节点确认。客户端会把这些写入算作失败。</translation>
    </message>
    <message>
        <source>About half as many</source>
        <translation>约为之前的一半</translation>
    </message>
    <message>
        <source>Each write that it counts is on the replica, and that replica becomes the new primary.</source>
        <translation>它算作成功的每次写入都已在从节点上，而这个从节点会成为新的主节点。</translation>
    </message>
    <message>
        <source>None in this test</source>
        <translation>这次一个也不丢</translation>
    </message>
    <message>
        <source>A primary that is cut off accepts writes for one node timeout, and those writes are lost.</source>
        <translation>失联的主节点还会继续接受写入，直到节点超时，而这些写入都会丢失。</translation>
    </message>
    <message>
        <source>Only the side with a majority of the primaries goes on.</source>
        <translation>只有拥有多数主节点的那一边能继续服务。</translation>
    </message>
    <message>
        <source>`WAIT` tells a client whether a replica has its write.</source>
        <translation>`WAIT` 能告诉客户端，从节点是否已收到它的写入。</translation>
    </message>
    <message>
        <source>More slots would divide the data more finely. Find out what they would cost, and why a cluster has a size limit.</source>
        <translation>槽越多，数据就能分得越细。看看这要付出什么代价，以及集群规模为什么有上限。</translation>
    </message>
    <message>
        <source>What a heartbeat carries</source>
        <translation>心跳里有什么</translation>
    </message>
    <message>
        <source>How large would the bitmap be with 65,536 slots?</source>
        <translation>如果有 65,536 个槽，位图会有多大？</translation>
    </message>
    <message>
        <source>In a small cluster, the bitmap is most of the message. Every heartbeat would be over three times as large.</source>
        <translation>在小集群中，位图占了消息的大部分。这样一来，每次心跳都会是原来的三倍多。</translation>
    </message>
    <message>
        <source>The hash of a key can have 65,536 values, so why are there only 16,384 slots?</source>
        <translation>键的哈希值有 65,536 种可能，为什么槽却只有 16,384 个？</translation>
    </message>
    <message>
        <source>Nodes keep sending each other heartbeats. Each one says which slots its sender owns, with one bit for every slot in the cluster. Such a list of bits is a **bitmap**. A byte has 8 bits, and a KiB has 1,024 bytes.</source>
        <translation>节点之间不停地互发心跳。每次心跳都会说明发送者拥有哪些槽，集群中的每个槽用一个二进制位表示。这样一串二进制位叫作**位图**。1 字节是 8 位，1 KiB 是 1,024 字节。</translation>
    </message>
    <message>
        <source>That is the size for 16,384 slots. Four times as many slots need four times as many bits.</source>
        <translation>这是 16,384 个槽时的大小。槽数变成四倍，位数也要变成四倍。</translation>
    </message>
    <message>
        <source>That would be one byte for each slot. One bit is enough.</source>
        <translation>那是每个槽用一个字节的结果。其实一位就够了。</translation>
    </message>
    <message>
        <source>Can we trust the curve?</source>
        <translation>这条曲线可信吗？</translation>
    </message>
    <message>
        <source>The two agree. So we can use the calculation for clusters that are too large for this machine.</source>
        <translation>两者是吻合的。所以，对于本机跑不动的大集群，我们可以放心地用计算来推断。</translation>
    </message>
    <message>
        <source>The curves are calculated: they show the traffic of all heartbeats together, for each number of nodes. The dot is measured: it is what the six nodes of this lab really send.</source>
        <translation>曲线是算出来的，表示不同节点数下所有心跳的总流量。圆点是测出来的，是这个实验环境的六个节点实际发送的流量。</translation>
    </message>
    <message>
        <source>Drag the slider **Nodes** to 1,000, and read the traffic in the table.</source>
        <translation>把滑块**节点数**拖到 1,000，看看表格中的流量。</translation>
    </message>
    <message>
        <source>All of that is sent before any client has asked for a key. Part of the reason is this lab’s short node timeout.</source>
        <translation>客户端还一个键都没访问，就已经有这么多流量了。部分原因是这个实验环境的节点超时很短。</translation>
    </message>
    <message>
        <source>Every node sends heartbeats to every other. So twice the nodes send about four times as many messages. Each message also grows, because it carries news of one node in ten.</source>
        <translation>每个节点都要向其他所有节点发送心跳，所以节点数翻一倍，消息数大约变成四倍。每条消息也会变大，因为它要捎带十分之一节点的消息。</translation>
    </message>
    <message>
        <source>Fewer heartbeats</source>
        <translation>减少心跳</translation>
    </message>
    <message>
        <source>Keep 1,000 nodes. Change **Node timeout** until the traffic with 16,384 slots is below 300 MiB a second.</source>
        <translation>保持 1,000 个节点不变。调整**节点超时**，直到 16,384 个槽时的流量低于每秒 300 MiB。</translation>
    </message>
    <message>
        <source>That is still a lot, and it has a price: a dead primary is noticed only after the node timeout. So a cluster should stay below about 1,000 nodes.</source>
        <translation>这仍然不少，而且有代价：主节点宕机后，要等到节点超时才会被发现。所以集群最好不要超过 1,000 个节点左右。</translation>
    </message>
    <message>
        <source>A node sends a heartbeat to any other of which it has had no news for half the node timeout.</source>
        <translation>如果过了节点超时的一半，还没有某个节点的消息，就会向它发送一次心跳。</translation>
    </message>
    <message>
        <source>A longer timeout means fewer heartbeats.</source>
        <translation>超时越长，心跳越少。</translation>
    </message>
    <message>
        <source>Why not fewer slots?</source>
        <translation>槽再少一些不行吗？</translation>
    </message>
    <message>
        <source>What would go wrong there?</source>
        <translation>那样会出什么问题？</translation>
    </message>
    <message>
        <source>Most primaries would get one slot, and some two, which is twice the load. With 16,384 slots each gets 16 or 17.</source>
        <translation>大多数主节点会分到一个槽，有些却分到两个，负载就是别人的两倍。而有 16,384 个槽时，每个主节点分到 16 或 17 个。</translation>
    </message>
    <message>
        <source>With only 1,024 slots, the bitmap would be tiny. Think of a cluster with 1,000 primaries.</source>
        <translation>如果只有 1,024 个槽，位图就会非常小。设想一个有 1,000 个主节点的集群。</translation>
    </message>
    <message>
        <source>The number is a compromise: enough slots for 1,000 primaries, and a bitmap that is still small.</source>
        <translation>这个数字是折中的结果：槽足够分给 1,000 个主节点，位图又不算大。</translation>
    </message>
    <message>
        <source>Different keys would overwrite each other</source>
        <translation>不同的键会互相覆盖</translation>
    </message>
    <message>
        <source>A slot holds any number of keys. Sharing a slot does them no harm.</source>
        <translation>一个槽可以容纳任意多个键，同在一个槽里并不会互相影响。</translation>
    </message>
    <message>
        <source>Keys would take much longer to find</source>
        <translation>查找键会慢很多</translation>
    </message>
    <message>
        <source>A node looks a key up by its name, however many keys its slot has.</source>
        <translation>节点是根据键名直接查找的，和槽里有多少个键无关。</translation>
    </message>
    <message>
        <source>The data could not be divided evenly</source>
        <translation>数据没法分均匀</translation>
    </message>
    <message>
        <source>Every heartbeat carries one bit for each slot.</source>
        <translation>每次心跳中，每个槽都要占一位。</translation>
    </message>
    <message>
        <source>Heartbeat traffic grows much faster than the number of nodes, which limits a cluster to about 1,000.</source>
        <translation>心跳流量比节点数增长得快得多，所以集群的规模以 1,000 个节点左右为限。</translation>
    </message>
    <message>
        <source>16,384 slots are enough for that many nodes. More would only cost traffic.</source>
        <translation>对这么多节点来说，16,384 个槽已经够用，再多只会白白增加流量。</translation>
    </message>
    <message>
        <source>A hot key</source>
        <translation>热点键</translation>
    </message>
    <message>
        <source>One node is overloaded, although the keys are spread evenly. Find out why, and what helps.</source>
        <translation>键分布得很均匀，却有一个节点过载。找出原因，看看什么办法管用。</translation>
    </message>
    <message>
        <source>Even keys, uneven work</source>
        <translation>键很均匀，忙闲不均</translation>
    </message>
    <message>
        <source>The keys are even, but B gets most of the requests. A key that gets a large share of all requests is a **hot key**.</source>
        <translation>键是均匀的，但大部分请求都落在 B 上。在全部请求中占了很大比例的键，叫作**热点键**。</translation>
    </message>
    <message>
        <source>A video site has 6,000 keys, a third on each node. Its users complain that it is slow. We start their requests now: 3,000 a second.</source>
        <translation>一个视频网站有 6,000 个键，每个节点各存三分之一。用户抱怨网站太慢。现在我们开始发送用户的请求，每秒 3,000 次。</translation>
    </message>
    <message>
        <source>Find the key</source>
        <translation>找出这个键</translation>
    </message>
    <message>
        <source>Press **Listen**. Then go to the Cluster page, and read the busiest key with `GET`.</source>
        <translation>点击**监听**。然后转到“集群”页面，用 `GET` 读取最热的键。</translation>
    </message>
    <message>
        <source>Its value is only filler, but this one popular video gets more than half of all requests.</source>
        <translation>它的值只是填充内容，但就是这一个热门视频，占了全部请求的一半以上。</translation>
    </message>
    <message>
        <source>Counting keys cannot show which one is hot. You have to listen to the requests. The Traffic tab does that for a few seconds, and ranks the keys.</source>
        <translation>光数键的个数，看不出哪个是热点，必须监听请求才行。“流量”标签页会监听几秒钟，然后给键排名。</translation>
    </message>
    <message>
        <source>The first row of the table is the key with the most requests.</source>
        <translation>表格的第一行就是请求最多的键。</translation>
    </message>
    <message>
        <source>Listening uses `MONITOR`, which slows a busy node down. On a production cluster, slotlab asks first.</source>
        <translation>监听用的是 `MONITOR`，它会拖慢繁忙的节点。在生产集群上，slotlab 会先征求你的同意。</translation>
    </message>
    <message>
        <source>Move its slot</source>
        <translation>迁走它所在的槽</translation>
    </message>
    <message>
        <source>What happens to the load?</source>
        <translation>负载会怎样变化？</translation>
    </message>
    <message>
        <source>The problem has only moved. More nodes would not help either, because one key cannot be divided among them.</source>
        <translation>问题只是换了个地方。增加节点也没有用，因为一个键无法分给多个节点。</translation>
    </message>
    <message>
        <source>B is overloaded, and A has little to do. We move the slot of the hot key from B to A.</source>
        <translation>B 过载了，A 却很清闲。我们把热点键所在的槽从 B 迁到 A。</translation>
    </message>
    <message>
        <source>It spreads over all three nodes</source>
        <translation>分散到三个节点上</translation>
    </message>
    <message>
        <source>A key is on one primary, so all requests for it go to that one.</source>
        <translation>一个键只在一个主节点上，所以对它的请求全都发往那里。</translation>
    </message>
    <message>
        <source>A is overloaded in place of B</source>
        <translation>过载的变成了 A</translation>
    </message>
    <message>
        <source>It stays on B</source>
        <translation>仍然集中在 B 上</translation>
    </message>
    <message>
        <source>The requests follow the key. Clients are redirected to its new owner.</source>
        <translation>请求会跟着键走。客户端会被重定向到新的归属节点。</translation>
    </message>
    <message>
        <source>Make copies</source>
        <translation>多存几份副本</translation>
    </message>
    <message>
        <source>Use `SET` to write copies named `video:142:a`, `video:142:b` and so on, each with the value `film`, until every primary has one.</source>
        <translation>用 `SET` 写入副本，依次命名为 `video:142:a`、`video:142:b` 等，值都是 `film`，直到每个主节点上都有一份。</translation>
    </message>
    <message>
        <source>Clients that read these copies share their requests among all three nodes.</source>
        <translation>客户端改读这些副本，请求就由三个节点分担了。</translation>
    </message>
    <message>
        <source>A value that is mostly read can be stored several times, under different names. Each client then reads one of the copies at random. The console shows which node takes each key.</source>
        <translation>读多写少的值可以用不同的键名存好几份，每个客户端随机读其中一份。控制台会显示每个键存到了哪个节点。</translation>
    </message>
    <message>
        <source>You cannot choose the node. Try more letters until A, B and C have each answered.</source>
        <translation>节点没法由你来选。多换几个字母试试，直到 A、B 和 C 都回复过。</translation>
    </message>
    <message>
        <source>The price of copies</source>
        <translation>副本的代价</translation>
    </message>
    <message>
        <source>Can one `MSET` change copies on three nodes at the same moment?</source>
        <translation>一条 `MSET` 能同时修改三个节点上的副本吗？</translation>
    </message>
    <message>
        <source>So the site must send one `SET` for each copy. For a moment, some users see the old title and some the new. The other usual remedy has the same price: each client keeps the value in its own memory for a second.</source>
        <translation>所以网站必须为每份副本各发一条 `SET`。在短时间内，有的用户看到旧标题，有的看到新标题。另一种常用办法是让每个客户端把值在自己的内存里缓存一秒，代价也是一样的。</translation>
    </message>
    <message>
        <source>The video’s title changes, so the site must write the new value to every copy.</source>
        <translation>视频的标题改了，网站必须把新值写入每一份副本。</translation>
    </message>
    <message>
        <source>No, they are in different slots</source>
        <translation>不能，它们在不同的槽里</translation>
    </message>
    <message>
        <source>Yes, their names begin alike</source>
        <translation>能，它们的键名开头相同</translation>
    </message>
    <message>
        <source>Only a hash tag puts keys into one slot. With a shared tag, the copies would all be on one node again.</source>
        <translation>只有哈希标签才能把键放进同一个槽。可要是共用一个标签，这些副本就又都在一个节点上了。</translation>
    </message>
    <message>
        <source>Evenly spread keys do not mean evenly spread requests.</source>
        <translation>键分布均匀，不等于请求分布均匀。</translation>
    </message>
    <message>
        <source>Moving slots or adding nodes does not help with one hot key.</source>
        <translation>对于单个热点键，迁移槽或添加节点都没有用。</translation>
    </message>
    <message>
        <source>Copy the key or cache it in the clients, and accept that a reader may briefly see an old value.</source>
        <translation>可以给键多存几份副本，或者缓存在客户端，但要接受可能短暂读到旧值。</translation>
    </message>
    <message>
        <source>Losing a zone</source>
        <translation>可用区故障</translation>
    </message>
    <message>
        <source>A power cut takes several machines at once. Place the nodes so that the cluster survives it.</source>
        <translation>一次停电会让好几台机器同时宕机。合理安排节点的位置，让集群承受得住。</translation>
    </message>
    <message>
        <source>Machines that fail together</source>
        <translation>会一起出故障的机器</translation>
    </message>
    <message>
        <source>Where should the replica of a primary be?</source>
        <translation>主节点的从节点应该放在哪里？</translation>
    </message>
    <message>
        <source>If either zone fails, the other still has the keys.</source>
        <translation>无论哪个可用区出故障，另一个里都还有这些键。</translation>
    </message>
    <message>
        <source>Machines in one building share their power and their network, so they can all fail at once. Such a group is a **zone**. This cluster has three primaries and three replicas, in three zones.</source>
        <translation>同一栋楼里的机器共用电源和网络，所以可能同时出故障。这样的一组机器叫作**可用区**。这个集群有三个主节点和三个从节点，分布在三个可用区。</translation>
    </message>
    <message>
        <source>In the same zone, where copying is fastest</source>
        <translation>同一个可用区，复制最快</translation>
    </message>
    <message>
        <source>Then one power cut would take both copies of those keys.</source>
        <translation>那样的话，一次停电就会让这些键的两份数据同时没了。</translation>
    </message>
    <message>
        <source>In another zone than its primary</source>
        <translation>与主节点不同的可用区</translation>
    </message>
    <message>
        <source>Anywhere, because the cluster moves it</source>
        <translation>哪里都行，集群会自动调整</translation>
    </message>
    <message>
        <source>Redis Cluster does not place nodes by zone. You have to do that.</source>
        <translation>Redis 集群不会根据可用区来安排节点，这得由你来做。</translation>
    </message>
    <message>
        <source>Three zones</source>
        <translation>三个可用区</translation>
    </message>
    <message>
        <source>Each zone has one primary, and the replica of another.</source>
        <translation>每个可用区都有一个主节点，还有另一个主节点的从节点。</translation>
    </message>
    <message>
        <source>This view shows the nodes of each zone, and what its loss would do.</source>
        <translation>这个视图显示各可用区有哪些节点，以及它出故障会有什么后果。</translation>
    </message>
    <message>
        <source>The first power cut</source>
        <translation>第一次停电</translation>
    </message>
    <message>
        <source>In the menu **Break**, choose **Lose a zone**, and then zone-1. Wait until the cluster is ok again.</source>
        <translation>在**制造故障**菜单中选择**让可用区宕机**，再选择 zone-1。等待集群恢复正常。</translation>
    </message>
    <message>
        <source>B and C were a majority of the primaries, and elected A2. The cluster survived.</source>
        <translation>B 和 C 是主节点中的多数派，它们选出了 A2。集群挺过来了。</translation>
    </message>
    <message>
        <source>The loss of zone-1 takes the primary A, and the replica C2.</source>
        <translation>zone-1 一旦故障，主节点 A 和从节点 C2 都会宕机。</translation>
    </message>
    <message>
        <source>The power is back</source>
        <translation>来电了</translation>
    </message>
    <message>
        <source>In the menu **Break**, choose **Revive every node**.</source>
        <translation>在**制造故障**菜单中选择**恢复所有节点**。</translation>
    </message>
    <message>
        <source>All six nodes run again. A has come back as a replica, and A2 stays the primary.</source>
        <translation>六个节点又都在运行了。A 以从节点的身份回来，A2 仍是主节点。</translation>
    </message>
    <message>
        <source>The machines of zone-1 start again.</source>
        <translation>zone-1 的机器重新启动。</translation>
    </message>
    <message>
        <source>The second power cut</source>
        <translation>第二次停电</translation>
    </message>
    <message>
        <source>What happens this time?</source>
        <translation>这次会发生什么？</translation>
    </message>
    <message>
        <source>The first failover had left two primaries in one zone. With them, the cluster lost its majority.</source>
        <translation>第一次故障转移之后，有两个主节点到了同一个可用区。它们一起宕机，集群就失去了多数派。</translation>
    </message>
    <message>
        <source>A month later, zone-2 fails. It holds A2 and B. Their replicas are in the other zones, and have all the keys.</source>
        <translation>一个月后，zone-2 出了故障，A2 和 B 都在那里。它们的从节点在其他可用区，存有全部的键。</translation>
    </message>
    <message>
        <source>Nothing looked wrong during that month. This is why the placement must be checked after every failover.</source>
        <translation>那一个月里，一切看起来都很正常。所以每次故障转移之后，都必须检查节点的分布。</translation>
    </message>
    <message>
        <source>Both replicas are elected</source>
        <translation>两个从节点都当选</translation>
    </message>
    <message>
        <source>An election needs two of the three primaries, and only C is left.</source>
        <translation>选举需要三个主节点中的两个投票，而现在只剩下 C。</translation>
    </message>
    <message>
        <source>One replica is elected</source>
        <translation>有一个从节点当选</translation>
    </message>
    <message>
        <source>Even one election needs two of the three primaries, and only C is left.</source>
        <translation>哪怕只选一个，也需要三个主节点中的两个投票，而现在只剩下 C。</translation>
    </message>
    <message>
        <source>No replica is elected</source>
        <translation>没有从节点当选</translation>
    </message>
    <message>
        <source>Bring the zone back</source>
        <translation>恢复可用区</translation>
    </message>
    <message>
        <source>Revive every node.</source>
        <translation>恢复所有节点。</translation>
    </message>
    <message>
        <source>The cluster works again, and still has the same weakness.</source>
        <translation>集群又能工作了，但隐患还在。</translation>
    </message>
    <message>
        <source>The cluster stays down until the zone returns, or until someone forces the replicas to take over.</source>
        <translation>集群会一直无法服务，直到这个可用区恢复，或者有人强制从节点接管。</translation>
    </message>
    <message>
        <source>Remove the weakness</source>
        <translation>消除隐患</translation>
    </message>
    <message>
        <source>Make every zone hold one primary again.</source>
        <translation>让每个可用区重新各有一个主节点。</translation>
    </message>
    <message>
        <source>The cluster can lose any one zone again.</source>
        <translation>集群又能承受任一可用区故障了。</translation>
    </message>
    <message>
        <source>No zone may hold a majority of the primaries. A planned failover swaps a primary with its replica, and loses nothing.</source>
        <translation>任何一个可用区都不能拥有多数主节点。计划内的故障转移可以让主节点和它的从节点互换角色，而且不丢数据。</translation>
    </message>
    <message>
        <source>Use the button above the zones, or send `CLUSTER FAILOVER` to A, whose primary A2 shares a zone with B.</source>
        <translation>使用可用区上方的按钮，或者向 A 发送 `CLUSTER FAILOVER`，因为它的主节点 A2 和 B 在同一个可用区。</translation>
    </message>
    <message>
        <source>Keep each replica in another zone than its primary.</source>
        <translation>每个从节点都要和它的主节点放在不同的可用区。</translation>
    </message>
    <message>
        <source>A majority of the primaries must survive too, which takes at least three zones.</source>
        <translation>多数主节点也必须存活，这至少需要三个可用区。</translation>
    </message>
    <message>
        <source>A failover changes where the primaries are, so check again after each one.</source>
        <translation>故障转移会改变主节点的位置，所以每次之后都要重新检查。</translation>
    </message>
    <message>
        <source>A lock across a failover</source>
        <translation>锁遇上故障转移</translation>
    </message>
    <message>
        <source>Two programs must never use one printer at the same time. See whether a lock in Redis can promise that.</source>
        <translation>两个程序绝不能同时使用一台打印机。看看 Redis 中的锁能不能保证这一点。</translation>
    </message>
    <message>
        <source>Take a lock</source>
        <translation>加锁</translation>
    </message>
    <message>
        <source>Take the lock for Ann: set `lock:printer` to `ann`, only if it does not exist.</source>
        <translation>替 Ann 加锁：仅当 `lock:printer` 不存在时，把它设为 `ann`。</translation>
    </message>
    <message>
        <source>The answer `OK` tells Ann’s program that it holds the lock.</source>
        <translation>收到回复 `OK`，Ann 的程序就知道自己拿到了锁。</translation>
    </message>
    <message>
        <source>Ann’s and Bob’s programs share a printer, and only one may use it at a time. They agree on a **lock**: whoever creates the key `lock:printer` may print, and deletes the key afterwards.</source>
        <translation>Ann 和 Bob 的程序共用一台打印机，同一时间只能有一方使用。他们约定使用一把**锁**：谁创建了键 `lock:printer`，谁就可以打印，打印完再删除这个键。</translation>
    </message>
    <message>
        <source>With `NX` at its end, `SET` writes a key only if it does not exist yet.</source>
        <translation>在末尾加上 `NX`，`SET` 就只在键不存在时才写入。</translation>
    </message>
    <message>
        <source>Write an ordinary `SET` with its key and its value, and add one more word.</source>
        <translation>写一条普通的 `SET`，带上键和值，再多加一个词。</translation>
    </message>
    <message>
        <source>A real lock also has an expiry, as in `PX 30000`, so that a program that crashes does not hold it for ever.</source>
        <translation>实际使用的锁还会设置过期时间，比如 `PX 30000`，以免程序崩溃后永远占着锁。</translation>
    </message>
    <message>
        <source>Without `NX`, `SET` would overwrite somebody else’s lock. Send `DEL lock:printer`, and try again.</source>
        <translation>不加 `NX`，`SET` 就会覆盖别人的锁。请发送 `DEL lock:printer`，然后再试一次。</translation>
    </message>
    <message>
        <source>The key exists already. Send `DEL lock:printer`, and try again.</source>
        <translation>这个键已经存在。请发送 `DEL lock:printer`，然后再试一次。</translation>
    </message>
    <message>
        <source>Bob wants to print</source>
        <translation>Bob 也想打印</translation>
    </message>
    <message>
        <source>What is the value of the key afterwards?</source>
        <translation>在这之后，这个键的值是什么？</translation>
    </message>
    <message>
        <source>Bob got `(nil)` in place of `OK`, so his program waits. The lock works.</source>
        <translation>Bob 得到的是 `(nil)` 而不是 `OK`，所以他的程序会等待。锁起作用了。</translation>
    </message>
    <message>
        <source>Bob’s program sends the same command, with his name.</source>
        <translation>Bob 的程序发送同样的命令，只是换成了他的名字。</translation>
    </message>
    <message>
        <source>`bob`</source>
        <translation>`bob`</translation>
    </message>
    <message>
        <source>A plain `SET` would overwrite it. With `NX`, an existing key stays as it is.</source>
        <translation>普通的 `SET` 才会覆盖。加上 `NX`，已有的键就保持不变。</translation>
    </message>
    <message>
        <source>`ann`</source>
        <translation>`ann`</translation>
    </message>
    <message>
        <source>Release it</source>
        <translation>释放锁</translation>
    </message>
    <message>
        <source>Release the lock.</source>
        <translation>释放这把锁。</translation>
    </message>
    <message>
        <source>The printer is free again.</source>
        <translation>打印机又空出来了。</translation>
    </message>
    <message>
        <source>Ann has finished printing. `DEL` deletes a key.</source>
        <translation>Ann 打印完了。`DEL` 可以删除一个键。</translation>
    </message>
    <message>
        <source>A bad moment</source>
        <translation>偏偏在这个时候</translation>
    </message>
    <message>
        <source>C answered `OK` without waiting for its replica, as it always does. Ann starts a long print job.</source>
        <translation>和往常一样，C 没有等从节点就回复了 `OK`。Ann 开始了一项耗时很长的打印任务。</translation>
    </message>
    <message>
        <source>The lock’s slot is on C. Now the link between C and its replica C2 breaks. Just then, Ann takes the lock again.</source>
        <translation>锁所在的槽在 C 上。现在 C 和它的从节点 C2 之间的链路断了。恰好在这时，Ann 再次加锁。</translation>
    </message>
    <message>
        <source>The primary dies</source>
        <translation>主节点宕机</translation>
    </message>
    <message>
        <source>Kill C, and wait until its replica has taken over.</source>
        <translation>终止 C，等待它的从节点接管。</translation>
    </message>
    <message>
        <source>The cluster is healthy again, and Ann is still printing.</source>
        <translation>集群恢复了正常，而 Ann 还在打印。</translation>
    </message>
    <message>
        <source>Ann’s program is busy printing, and does not talk to Redis meanwhile.</source>
        <translation>Ann 的程序正忙着打印，这期间不会访问 Redis。</translation>
    </message>
    <message>
        <source>Bob tries again</source>
        <translation>Bob 再试一次</translation>
    </message>
    <message>
        <source>The link was broken, so C2 never got Ann’s key. Ann and Bob both hold the lock now. A failover can lose the latest writes, and a lock is just a write.</source>
        <translation>链路断了，所以 C2 从未收到 Ann 的键。现在 Ann 和 Bob 都持有这把锁。故障转移可能丢失最近的写入，而加锁也只是一次写入。</translation>
    </message>
    <message>
        <source>Bob’s program asks for the lock once more.</source>
        <translation>Bob 的程序再次请求加锁。</translation>
    </message>
    <message>
        <source>`(nil)`, so it waits</source>
        <translation>`(nil)`，于是继续等待</translation>
    </message>
    <message>
        <source>That needs the key to exist. It was only on C, and never reached C2.</source>
        <translation>那得这个键存在才行。它只在 C 上，从未传到 C2。</translation>
    </message>
    <message>
        <source>An error about the failover</source>
        <translation>关于故障转移的报错</translation>
    </message>
    <message>
        <source>C2 does not know that it missed a write, so it sees nothing wrong.</source>
        <translation>C2 不知道自己漏掉了一次写入，所以察觉不到任何异常。</translation>
    </message>
    <message>
        <source>`OK`, so it prints</source>
        <translation>`OK`，于是开始打印</translation>
    </message>
    <message>
        <source>What would protect the printer?</source>
        <translation>怎样才能保护打印机？</translation>
    </message>
    <message>
        <source>Which change makes sure of that?</source>
        <translation>哪种改动能保证这一点？</translation>
    </message>
    <message>
        <source>Once the printer has seen Bob’s number, it refuses Ann’s lower one. Such a number is a **fencing token**. It must come from a system that never loses a write.</source>
        <translation>打印机见过 Bob 的编号之后，就会拒绝 Ann 那个更小的编号。这种编号叫作**防护令牌**（fencing token），它必须由一个绝不丢失写入的系统来发放。</translation>
    </message>
    <message>
        <source>Suppose that two jobs at once must really never happen. You could change the cluster. Or you could give each holder of the lock a rising number, which it sends with its job.</source>
        <translation>假设真的绝不允许同时执行两项打印任务。你可以改动集群，也可以给每个拿到锁的程序发一个递增的编号，让它随任务一起提交。</translation>
    </message>
    <message>
        <source>`WAIT` after the `SET` makes the loss much less likely, but does not rule it out. ZooKeeper and etcd can give such numbers.</source>
        <translation>在 `SET` 之后发送 `WAIT`，能大大降低丢锁的可能，但无法杜绝。ZooKeeper 和 etcd 可以发放这样的编号。</translation>
    </message>
    <message>
        <source>The printer refuses an outdated number</source>
        <translation>让打印机拒绝过时的编号</translation>
    </message>
    <message>
        <source>Every primary gets a second replica</source>
        <translation>给每个主节点再加一个从节点</translation>
    </message>
    <message>
        <source>The primary still answers before any replica has the write.</source>
        <translation>主节点仍然会在任何从节点收到写入之前就回复。</translation>
    </message>
    <message>
        <source>The node timeout is made much shorter</source>
        <translation>把节点超时大幅缩短</translation>
    </message>
    <message>
        <source>The failover would come sooner, and would lose the lock all the same.</source>
        <translation>故障转移会来得更早，但锁照样会丢。</translation>
    </message>
    <message>
        <source>`SET` with `NX` makes a lock that works while nothing fails.</source>
        <translation>带 `NX` 的 `SET` 可以用作锁，只要不出故障就有效。</translation>
    </message>
    <message>
        <source>A failover can lose the lock, and then two clients hold it.</source>
        <translation>故障转移可能把锁弄丢，导致两个客户端同时持有它。</translation>
    </message>
    <message>
        <source>Use such a lock to avoid double work. Where two holders would do harm, the resource itself must check.</source>
        <translation>这种锁适合用来避免重复劳动。如果两方同时持锁会造成损害，就必须由资源本身来把关。</translation>
    </message>
    <message>
        <source>Reading from a replica</source>
        <translation>读取从节点</translation>
    </message>
    <message>
        <source>Replicas could take some of the reads off their primaries. See how to use them, and what you give up.</source>
        <translation>从节点可以替主节点分担一部分读请求。看看怎么用，又要付出什么代价。</translation>
    </message>
    <message>
        <source>An idle copy</source>
        <translation>闲置的副本</translation>
    </message>
    <message>
        <source>What does A2 answer if a client asks it for the price?</source>
        <translation>如果客户端向 A2 查询价格，A2 会回复什么？</translation>
    </message>
    <message>
        <source>By default, all requests go to the primaries. Replicas only wait for a failover.</source>
        <translation>默认情况下，所有请求都由主节点处理。从节点只是在等待故障转移。</translation>
    </message>
    <message>
        <source>A shop reads its prices far more often than it changes them. The key `price` is 100, and it is on the primary A. The replica A2 has a copy, and nothing to do.</source>
        <translation>商店读取价格的次数远多于修改的次数。键 `price` 的值是 100，存在主节点 A 上。从节点 A2 有一份副本，却无事可做。</translation>
    </message>
    <message>
        <source>The value 100</source>
        <translation>它存的值 100</translation>
    </message>
    <message>
        <source>A replica serves reads only to a client that has asked for that.</source>
        <translation>只有客户端事先提出要求，从节点才会处理它的读请求。</translation>
    </message>
    <message>
        <source>A redirect to A</source>
        <translation>重定向到 A</translation>
    </message>
    <message>
        <source>A2 has the key, and it knows that the slot belongs to A.</source>
        <translation>A2 有这个键，而且知道这个槽属于 A。</translation>
    </message>
    <message>
        <source>Ask for it</source>
        <translation>主动提出要求</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**, and get the price from it with no redirect.</source>
        <translation>在**发送到**中选择 A2，直接从它那里读到价格，不能发生重定向。</translation>
    </message>
    <message>
        <source>A2 answered by itself. In this way, each replica adds to the reads that a cluster can serve.</source>
        <translation>A2 自己回复了。这样，每多一个从节点，集群就能多处理一些读请求。</translation>
    </message>
    <message>
        <source>With `READONLY`, a client tells a replica that it accepts answers from the copy. That holds until the connection closes.</source>
        <translation>客户端用 `READONLY` 告诉从节点，自己可以接受副本里的数据。在连接关闭之前，这一直有效。</translation>
    </message>
    <message>
        <source>You need two commands. `READONLY` comes first, by itself.</source>
        <translation>需要两条命令。先单独发送 `READONLY`。</translation>
    </message>
    <message>
        <source>The price changes</source>
        <translation>价格变了</translation>
    </message>
    <message>
        <source>What does that client get?</source>
        <translation>这个客户端会得到什么？</translation>
    </message>
    <message>
        <source>That is a **stale read**: an old value, with no sign that it is old. Even on a good link, a replica is always a little behind.</source>
        <translation>这叫作**陈旧读**：读到的是旧值，却看不出它是旧的。即使链路正常，从节点也总会稍微落后一点。</translation>
    </message>
    <message>
        <source>The link between A and A2 breaks. Then the shop raises the price to 120, and a client reads it from A2.</source>
        <translation>A 和 A2 之间的链路断了。随后商店把价格涨到 120，一个客户端从 A2 读取价格。</translation>
    </message>
    <message>
        <source>Ask for examples. A user who saves a form and then sees the old text is the most common one.</source>
        <translation>请学生举些例子。最常见的是：用户保存了表单，看到的却还是旧内容。</translation>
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
        <translation>这次写入发给了 A，而 A 已经没法把它传过去了。</translation>
    </message>
    <message>
        <source>By default, a replica goes on answering from its copy while its link is down.</source>
        <translation>默认情况下，即使链路断开，从节点也会继续用自己的副本回复。</translation>
    </message>
    <message>
        <source>Can the writer tell?</source>
        <translation>写入方能察觉吗？</translation>
    </message>
    <message>
        <source>The writer now knows that the replica is behind. The readers of A2 still do not.</source>
        <translation>写入方现在知道从节点落后了，但从 A2 读取的客户端仍然不知道。</translation>
    </message>
    <message>
        <source>`WAIT 1 500` waits up to 500 milliseconds for one replica to receive this client’s writes. It answers with the number of replicas that have them. The link is still broken, and the shop sets the price to 130.</source>
        <translation>`WAIT 1 500` 最多等待 500 毫秒，看是否有一个从节点收到了这个客户端的写入，然后返回已收到的从节点个数。链路仍未恢复，商店把价格设为 130。</translation>
    </message>
    <message>
        <source>The `SET` is refused</source>
        <translation>`SET` 直接被拒绝</translation>
    </message>
    <message>
        <source>By default, a primary takes writes whether or not it can reach its replicas.</source>
        <translation>默认情况下，不管能否联系上从节点，主节点都会接受写入。</translation>
    </message>
    <message>
        <source>`WAIT` answers 0, and undoes the write</source>
        <translation>`WAIT` 返回 0，写入被撤销</translation>
    </message>
    <message>
        <source>`WAIT` only reports. The write has already happened on A.</source>
        <translation>`WAIT` 只负责报告。写入已经在 A 上生效了。</translation>
    </message>
    <message>
        <source>`WAIT` answers 0, and the write stays</source>
        <translation>`WAIT` 返回 0，写入仍保留</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>追上主节点</translation>
    </message>
    <message>
        <source>Right-click A2, and choose **Heal the network**. Then read the price from A2 until it is right.</source>
        <translation>右键点击 A2，选择**修复网络**。然后从 A2 读取价格，直到读到正确的值。</translation>
    </message>
    <message>
        <source>Once the writes stop, every copy ends up with the same value. This is called **eventual consistency**.</source>
        <translation>写入停止后，所有副本最终都会变成同一个值。这叫作**最终一致性**。</translation>
    </message>
    <message>
        <source>When the link is back, A sends A2 the writes that it has missed.</source>
        <translation>链路恢复后，A 会把 A2 漏掉的写入补发给它。</translation>
    </message>
    <message>
        <source>Choose A2 under **Send to**. If you get a redirect, send `READONLY` again.</source>
        <translation>在**发送到**中选择 A2。如果收到重定向，就再发送一次 `READONLY`。</translation>
    </message>
    <message>
        <source>A replica serves reads only after `READONLY`.</source>
        <translation>发送 `READONLY` 之后，从节点才会处理读请求。</translation>
    </message>
    <message>
        <source>Its values can be old, and the reader is not told.</source>
        <translation>从节点的值可能是旧的，而读取方不会得到任何提醒。</translation>
    </message>
    <message>
        <source>Read from the primary when the value must be current, such as a price at the checkout.</source>
        <translation>必须拿到最新的值时，比如结账时的价格，请从主节点读取。</translation>
    </message>
    <message>
        <source>Count the running nodes on each card.</source>
        <translation>数一数每张卡片上有几个节点在运行。</translation>
    </message>
    <message>
        <source>Open the menu of the dead node, and choose **Revive**.</source>
        <translation>打开宕机节点的菜单，选择**恢复**。</translation>
    </message>
    <message>
        <source>Count the primaries that still run. Are they a majority?</source>
        <translation>数一数还在运行的主节点。它们构成多数派吗？</translation>
    </message>
    <message>
        <source>In `CLUSTER NODES`, read the flags of the dead primary’s replica.</source>
        <translation>在 `CLUSTER NODES` 中，看看宕机主节点的从节点带有哪些标志。</translation>
    </message>
    <message>
        <source>Send `CLUSTER FAILOVER FORCE` to the replica, and later `CONFIG SET cluster-replica-no-failover no`.</source>
        <translation>向从节点发送 `CLUSTER FAILOVER FORCE`，之后再发送 `CONFIG SET cluster-replica-no-failover no`。</translation>
    </message>
    <message>
        <source>Send `CLUSTER FAILOVER TAKEOVER` to the replica of each dead primary. A primary that restarts before that has only the keys that it had saved.</source>
        <translation>向每个宕机主节点的从节点发送 `CLUSTER FAILOVER TAKEOVER`。如果主节点在这之前重启，就只剩下它已保存的键。</translation>
    </message>
    <message>
        <source>`CLUSTER INFO` counts the slots that have an owner. There should be 16,384.</source>
        <translation>`CLUSTER INFO` 会统计有归属节点的槽，正常应该是 16,384 个。</translation>
    </message>
    <message>
        <source>`CLUSTER NODES` shows the gap in a primary’s ranges. `CLUSTER ADDSLOTS` gives a slot to the node that gets the command.</source>
        <translation>从 `CLUSTER NODES` 可以看出某个主节点的槽范围有缺口。`CLUSTER ADDSLOTS` 会把槽分配给收到这条命令的节点。</translation>
    </message>
    <message>
        <source>Read `{shop}:1` and `{shop}:2`, one by one and with one `MGET`.</source>
        <translation>读取 `{shop}:1` 和 `{shop}:2`：先逐个读，再用一条 `MGET` 一起读。</translation>
    </message>
    <message>
        <source>Send `CLUSTER NODES` to A, and look at the end of its own line.</source>
        <translation>向 A 发送 `CLUSTER NODES`，看看它自己那一行的末尾。</translation>
    </message>
    <message>
        <source>First send `MIGRATE 127.0.0.1 $B.port {shop}:2 0 5000` to A. The console puts B’s port in place of `$B.port`.</source>
        <translation>先向 A 发送 `MIGRATE 127.0.0.1 $B.port {shop}:2 0 5000`。控制台会把 `$B.port` 换成 B 的端口。</translation>
    </message>
    <message>
        <source>Then send `CLUSTER SETSLOT 3808 NODE $B` to B, and after that to A.</source>
        <translation>然后把 `CLUSTER SETSLOT 3808 NODE $B` 先发给 B，再发给 A。</translation>
    </message>
    <message>
        <source>Send `INFO replication` to each replica, and compare the answers.</source>
        <translation>向每个从节点发送 `INFO replication`，比较它们的回复。</translation>
    </message>
    <message>
        <source>The menu of a node can show its log.</source>
        <translation>通过节点的菜单可以查看它的日志。</translation>
    </message>
    <message>
        <source>Send `CONFIG SET masterauth &quot;&quot;` to that replica.</source>
        <translation>向这个从节点发送 `CONFIG SET masterauth &quot;&quot;`。</translation>
    </message>
    <message>
        <source>For each primary, ask what would happen if it died now.</source>
        <translation>逐个想一想：如果这个主节点现在宕机，会怎么样？</translation>
    </message>
    <message>
        <source>Send `CLUSTER REPLICATE $B` to a replica that another primary can spare.</source>
        <translation>从其他主节点那里找一个多余的从节点，向它发送 `CLUSTER REPLICATE $B`。</translation>
    </message>
    <message>
        <source>Write a few keys, such as `k2`, `foo` and `name`, and read the error.</source>
        <translation>写入几个键，比如 `k2`、`foo` 和 `name`，看看报什么错。</translation>
    </message>
    <message>
        <source>Compare `CONFIG GET min-replicas-to-write` on the three primaries.</source>
        <translation>在三个主节点上分别执行 `CONFIG GET min-replicas-to-write`，比较结果。</translation>
    </message>
    <message>
        <source>**Add node** can give a primary another replica.</source>
        <translation>用**添加节点**可以给主节点再添加一个从节点。</translation>
    </message>
    <message>
        <source>`INFO memory` shows a node’s `used_memory` and its limit, `maxmemory`.</source>
        <translation>`INFO memory` 会显示节点的 `used_memory` 及其上限 `maxmemory`。</translation>
    </message>
    <message>
        <source>Send `CONFIG SET maxmemory 100mb` to the node that refuses writes.</source>
        <translation>向拒绝写入的节点发送 `CONFIG SET maxmemory 100mb`。</translation>
    </message>
    <message>
        <source>`INFO persistence` shows how a node’s last save to disk went.</source>
        <translation>`INFO persistence` 会显示节点上次保存到磁盘是否成功。</translation>
    </message>
    <message>
        <source>The node accepts writes again only after a save has succeeded.</source>
        <translation>只有成功保存一次之后，节点才会重新接受写入。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Enter pauses and resumes. Ctrl-C finishes the open slots, and stops.</source>
        <translation>按 Enter 暂停或继续。按 Ctrl-C 则迁完未关闭的槽后停止。</translation>
    </message>
    <message>
        <source>%1: this plan names no cluster, because its source had no topology.</source>
        <translation>%1：此计划未指定集群，因为其数据源没有拓扑。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1: this is one of the sources, and would be replaced. Name another output.</source>
        <translation>%1：这是数据源之一，会被覆盖。请另选输出文件。</translation>
    </message>
    <message>
        <source>To go through another node, give --on HOST:PORT.</source>
        <translation>要通过其他节点连接，请指定 --on HOST:PORT。</translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation>要应用到 %1 吗？</translation>
    </message>
    <message>
        <source>Do this on %1?</source>
        <translation>要在 %1 上执行吗？</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不能为空</translation>
    </message>
    <message>
        <source>The ACL user</source>
        <translation>ACL 用户</translation>
    </message>
    <message>
        <source>Ask for the password, in place of reading REDISCLI_AUTH</source>
        <translation>提示输入密码，而不读取 REDISCLI_AUTH</translation>
    </message>
    <message>
        <source>Connect with TLS</source>
        <translation>使用 TLS 连接</translation>
    </message>
    <message>
        <source>The client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>客户端证书的私钥</translation>
    </message>
    <message>
        <source>The server name for TLS</source>
        <translation>TLS 使用的服务器名称</translation>
    </message>
    <message>
        <source>Go through this jump host</source>
        <translation>通过此跳板机连接</translation>
    </message>
    <message>
        <source>How much of a live cluster to read</source>
        <translation>对在线集群的读取深度</translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation>每秒最多从每个节点读取的键数</translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation>对键名脱敏，以便分享</translation>
    </message>
    <message>
        <source>Show what has grown since this snapshot</source>
        <translation>显示自此快照以来的增长</translation>
    </message>
    <message>
        <source>Run redis-server or valkey-server in place of lab-node</source>
        <translation>运行 redis-server 或 valkey-server，而非 lab-node</translation>
    </message>
    <message>
        <source>The first port; those in use are skipped</source>
        <translation>起始端口；已占用的端口会被跳过</translation>
    </message>
    <message>
        <source>How many primaries</source>
        <translation>主节点数</translation>
    </message>
    <message>
        <source>Replicas for each primary</source>
        <translation>每个主节点的从节点数</translation>
    </message>
    <message>
        <source>Milliseconds of silence before a node is suspected</source>
        <translation>节点无响应多少毫秒后被视为疑似下线</translation>
    </message>
    <message>
        <source>Keep the lab in this folder, or reopen it</source>
        <translation>将实验环境保留在此文件夹中，或从中重新打开</translation>
    </message>
    <message>
        <source>HOST:PORT, a redis:// or rediss:// URL, a snapshot, a recording, CLUSTER NODES text, RDB files, or lists of keys</source>
        <translation>HOST:PORT、redis:// 或 rediss:// URL、快照、录制文件、CLUSTER NODES 文本、RDB 文件或键列表</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>What to balance</source>
        <translation>均衡的依据</translation>
    </message>
    <message>
        <source>Work out the moves that balance a cluster</source>
        <translation>计算使集群均衡所需的迁移</translation>
    </message>
    <message>
        <source>How far from the best possible balance a primary may stay</source>
        <translation>允许主节点偏离最佳均衡状态的程度</translation>
    </message>
    <message>
        <source>Take all slots off this primary; may be repeated</source>
        <translation>迁走此主节点的所有槽；可多次指定</translation>
    </message>
    <message>
        <source>Plan for this many more primaries</source>
        <translation>规划时新增的主节点数</translation>
    </message>
    <message>
        <source>Save the plan, for apply</source>
        <translation>保存计划，供 apply 使用</translation>
    </message>
    <message>
        <source>Consider a change to this many primaries</source>
        <translation>评估将主节点调整到此数量的效果</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>The report’s file, whose extension chooses the format</source>
        <translation>报告文件，格式由扩展名决定</translation>
    </message>
    <message>
        <source>The source may also be a scenario, or several to compare.</source>
        <translation>数据源也可以是一个场景，或用于对比的多个场景。</translation>
    </message>
    <message>
        <source>Apply a plan, or continue an interrupted one</source>
        <translation>执行计划，或继续执行</translation>
    </message>
    <message>
        <source>A file that plan -o wrote</source>
        <translation>由 plan -o 生成的文件</translation>
    </message>
    <message>
        <source>Check, print the commands, and change nothing</source>
        <translation>只检查并输出命令，不做任何更改</translation>
    </message>
    <message>
        <source>Atomic migration, key by key, or whichever the engine has</source>
        <translation>原子迁移、逐键迁移，或按引擎的支持情况选择</translation>
    </message>
    <message>
        <source>Save the plan that undoes this one</source>
        <translation>保存用于撤销此计划的回滚计划</translation>
    </message>
    <message>
        <source>Reach the plan’s cluster through this node</source>
        <translation>通过此节点连接计划中的集群</translation>
    </message>
    <message>
        <source>Keep the journal here, in place of PLAN.journal</source>
        <translation>将操作日志保存在此处，而非 PLAN.journal</translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation>不事先询问</translation>
    </message>
    <message>
        <source>Play a lesson, and check each step against its lab</source>
        <translation>运行一课，并在其实验环境中验证每一步</translation>
    </message>
    <message>
        <source>A lesson’s name or number, or a file</source>
        <translation>课程的名称或编号，或一个文件</translation>
    </message>
    <message>
        <source>Save a picture of the window after each step</source>
        <translation>每一步之后保存窗口截图</translation>
    </message>
    <message>
        <source>Run a lab with no window</source>
        <translation>运行实验环境，不打开窗口</translation>
    </message>
    <message>
        <source>Show each key’s hashed part and slot</source>
        <translation>显示每个键参与哈希的部分及其槽</translation>
    </message>
    <message>
        <source>Give one or more keys. Put -- before any that start with a dash.</source>
        <translation>请提供一个或多个键。以短横线开头的键，请在前面加上 --。</translation>
    </message>
    <message>
        <source>Check a cluster’s topology and health</source>
        <translation>检查集群的拓扑和健康状况</translation>
    </message>
    <message>
        <source>Find where the data is, and why</source>
        <translation>分析数据分布在哪里，以及原因</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>Write a survey as HTML, PDF or CSV</source>
        <translation>将分析结果输出为 HTML、PDF 或 CSV</translation>
    </message>
    <message>
        <source>Makes Redis Cluster visible. With no subcommand, opens a window on the source, or on a new lab.</source>
        <translation>让 Redis Cluster 一目了然。不带子命令时，在窗口中打开数据源或新的实验环境。</translation>
    </message>
    <message>
        <source>Other users can read a password on the command line. Use --askpass or REDISCLI_AUTH.</source>
        <translation>命令行中的密码可能被其他用户看到。请使用 --askpass 或 REDISCLI_AUTH。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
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
        <translation>主节点</translation>
    </message>
    <message>
        <source>replica of %1</source>
        <translation>%1 的从节点</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: there is no topology to check here. Give an address, or the text of CLUSTER NODES.</source>
        <translation>%1：其中没有可检查的拓扑。请提供地址或 CLUSTER NODES 的文本。</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation>该行超过 %1 字节。</translation>
    </message>
    <message>
        <source>%1: no such action. %2</source>
        <translation>%1：没有此操作。%2</translation>
    </message>
    <message>
        <source>The actions, one a line on standard input: %1.</source>
        <translation>可从标准输入执行以下操作，每行一个：%1。</translation>
    </message>
    <message>
        <source>Reopened the lab in %1 as it was left, with %2.</source>
        <translation>已按原样重新打开 %1 中的实验环境，共 %2。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>%1: its folder does not exist, or cannot be written to.</source>
        <translation>%1：所在文件夹不存在或不可写。</translation>
    </message>
    <message>
        <source>%1: give the name the extension .html or .pdf.</source>
        <translation>%1：请使用扩展名 .html 或 .pdf。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已中途停止。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>%1: no such primary. Give a short name, an id or HOST:PORT.</source>
        <translation>%1：没有此主节点。请提供简称、ID 或 HOST:PORT。</translation>
    </message>
    <message>
        <source>%1: write a weight from 0 to 100 as NODE=WEIGHT, such as A=2.</source>
        <translation>%1：权重范围为 0 到 100，请写成 NODE=WEIGHT，如 A=2。</translation>
    </message>
    <message>
        <source>slot needs at least one key, as in: slotlab slot user:1 &apos;{user:1}:cart&apos;</source>
        <translation>slot 至少需要一个键，例如：slotlab slot user:1 &apos;{user:1}:cart&apos;</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>hashed part</source>
        <translation>哈希部分</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Give one address, with no other source: any node leads to the rest of its cluster.</source>
        <translation>请只提供一个地址，不要附带其他数据源：从任一节点即可发现整个集群。</translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>密码： </translation>
    </message>
    <message>
        <source>Surveying: %1%</source>
        <translation>正在分析：%1%</translation>
    </message>
    <message>
        <source>%1 [yes/no] </source>
        <translation>%1 [yes/no] </translation>
    </message>
    <message>
        <source>Nothing was changed. Answer yes, or give --yes.</source>
        <translation>未做任何更改。请回答 yes，或指定 --yes。</translation>
    </message>
    <message>
        <source>%1: no such file or subcommand. An address needs its port: HOST:PORT.</source>
        <translation>%1：没有此文件或子命令。地址需要带端口：HOST:PORT。</translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation>%1内无响应</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>连接已关闭</translation>
    </message>
    <message>
        <source>it closed the connection at once, as a server that expects TLS does</source>
        <translation>对方立即关闭了连接，要求 TLS 的服务器通常如此</translation>
    </message>
    <message>
        <source>the SSH tunnel is down</source>
        <translation>SSH 隧道已断开</translation>
    </message>
    <message>
        <source>the answer is not in Redis’s protocol: %1</source>
        <translation>响应不符合 Redis 协议：%1</translation>
    </message>
    <message>
        <source>it does not know AUTH</source>
        <translation>对方不支持 AUTH</translation>
    </message>
    <message>
        <source>Not sent: this connection is read-only, and %1 is not on its allow-list.</source>
        <translation>未发送：此连接为只读，而 %1 不在其白名单中。</translation>
    </message>
    <message>
        <source>%1: holds no certificate in PEM form.</source>
        <translation>%1：其中没有 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>%1: holds no RSA or EC private key in PEM form without a passphrase.</source>
        <translation>%1：其中没有 PEM 格式且未设口令的 RSA 或 EC 私钥。</translation>
    </message>
    <message>
        <source>The URL must start with redis:// or rediss://.</source>
        <translation>URL 必须以 redis:// 或 rediss:// 开头。</translation>
    </message>
    <message>
        <source>The address is not HOST:PORT, [IPv6]:PORT or a redis:// URL.</source>
        <translation>地址不是 HOST:PORT、[IPv6]:PORT 或 redis:// URL。</translation>
    </message>
    <message>
        <source>A client key needs its certificate too.</source>
        <translation>客户端私钥需要与其证书一起提供。</translation>
    </message>
    <message>
        <source>%1: write a mapping as ANNOUNCED=REACHABLE, such as 10.0.0.5:6379=localhost:7001.</source>
        <translation>%1：映射请写成“通告地址=可达地址”，如 10.0.0.5:6379=localhost:7001。</translation>
    </message>
    <message>
        <source>SSH to %1 failed: %2</source>
        <translation>SSH 连接 %1 失败：%2</translation>
    </message>
    <message>
        <source>Log in once with ssh, and check the host’s key.</source>
        <translation>请先用 ssh 登录一次，并核对主机密钥。</translation>
    </message>
    <message>
        <source>There is no folder for the tunnel’s sockets: %1</source>
        <translation>没有可存放隧道套接字的文件夹：%1</translation>
    </message>
    <message>
        <source>SSH to %1 did not log in.</source>
        <translation>未能通过 SSH 登录 %1。</translation>
    </message>
    <message>
        <source>the tunnel through %1 is not up</source>
        <translation>经由 %1 的隧道尚未建立</translation>
    </message>
    <message>
        <source>a quote that opened above is never closed.</source>
        <translation>前面的引号始终没有闭合。</translation>
    </message>
    <message>
        <source>it has more cells than there are columns. Put quotes around a cell with “%1” in it.</source>
        <translation>单元格数多于列数。请给含有“%1”的单元格加上引号。</translation>
    </message>
    <message>
        <source>the key is missing.</source>
        <translation>缺少键。</translation>
    </message>
    <message>
        <source>the file ends inside a quoted cell. Was it cut short?</source>
        <translation>文件在带引号的单元格中间结束。是否被截断了？</translation>
    </message>
    <message>
        <source>what follows “%1” could be a size or part of the key. For sizes, add the header key%1bytes. Otherwise put each key in double quotes.</source>
        <translation>“%1”后面的内容可能是大小，也可能是键的一部分。如果是大小，请添加表头 key%1bytes；否则请给每个键加上双引号。</translation>
    </message>
    <message>
        <source>no column is called key. Add a header such as key,bytes.</source>
        <translation>没有名为 key 的列。请添加表头，如 key,bytes。</translation>
    </message>
    <message>
        <source>this reads like a log or a report, and not like one key a line. If they are keys, put each in double quotes.</source>
        <translation>内容像是日志或报告，而不是每行一个键。如果确实是键，请给每个键加上双引号。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>the size “%1” could have three decimals or be in thousands. Give it in plain bytes.</source>
        <translation>大小“%1”可能带三位小数，也可能带千位分隔符。请直接写字节数。</translation>
    </message>
    <message>
        <source>“%1” is not the size of a key.</source>
        <translation>“%1”不是有效的键大小。</translation>
    </message>
    <message>
        <source>This is the last moment of a recording that was cut short.</source>
        <translation>这是一份被截断的录制文件的最后时刻。</translation>
    </message>
    <message>
        <source>This is the recording’s last moment.</source>
        <translation>这是录制的最后时刻。</translation>
    </message>
    <message>
        <source>%1 and %2 are of one shard, so their keys would count twice. Give one file for each shard.</source>
        <translation>%1 和 %2 属于同一分片，其中的键会被重复计数。每个分片请只提供一个文件。</translation>
    </message>
    <message>
        <source>%1: there is no key in it.</source>
        <translation>%1：其中没有键。</translation>
    </message>
    <message>
        <source>Some of the keys have no size, so bytes are unavailable.</source>
        <translation>部分键没有大小，因此无法获取字节数。</translation>
    </message>
    <message>
        <source>The totals leave out %1 in slots that have no owner.</source>
        <translation>总数不含无归属槽中的 %1。</translation>
    </message>
    <message>
        <source>Whole ranges of slots got no keys. If these files are from a cluster, give one for every shard.</source>
        <translation>有整段的槽没有任何键。如果这些文件来自集群，请为每个分片各提供一个。</translation>
    </message>
    <message>
        <source>%1: a scenario has no keys to survey. Give it to slotlab forecast.</source>
        <translation>%1：场景中没有可分析的键。请改用 slotlab forecast。</translation>
    </message>
    <message>
        <source>%1: a snapshot or a recording is a whole cluster, and cannot be added to other files.</source>
        <translation>%1：快照或录制文件已是完整的集群，不能与其他文件合并。</translation>
    </message>
    <message>
        <source>%1. Was it cut short or wrapped?</source>
        <translation>%1。内容是否被截断或折行了？</translation>
    </message>
    <message>
        <source>%1: no line starts with a node’s id.</source>
        <translation>%1：没有以节点 ID 开头的行。</translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation>已迁移 %1，含 %2。</translation>
    </message>
    <message>
        <source>Left to move: %1 (%2). Apply the plan again to go on.</source>
        <translation>尚待迁移：%1（%2）。再次应用计划即可继续。</translation>
    </message>
    <message>
        <source>an atomic migration that is under way</source>
        <translation>正在进行的原子迁移</translation>
    </message>
    <message>
        <source>%1 is no longer a working primary</source>
        <translation>%1 已不是正常工作的主节点</translation>
    </message>
    <message>
        <source>%1 has lost track of an atomic migration.</source>
        <translation>%1 丢失了一次原子迁移的记录。</translation>
    </message>
    <message>
        <source>The atomic migration from %1 to %2 failed, and changed nothing: %3</source>
        <translation>从 %1 到 %2 的原子迁移失败，未造成任何更改：%3</translation>
    </message>
    <message>
        <source>It needs a password.</source>
        <translation>需要密码。</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>请检查用户名和密码。</translation>
    </message>
    <message>
        <source>The account needs at least +cluster|nodes.</source>
        <translation>该账号至少需要 +cluster|nodes 权限。</translation>
    </message>
    <message>
        <source>%1 does not answer as a cluster node does.</source>
        <translation>%1 的响应不像是集群节点。</translation>
    </message>
    <message>
        <source>The cluster has more than %1.</source>
        <translation>集群超过了 %1。</translation>
    </message>
    <message>
        <source>%1 owns slots or knows other nodes, and meeting it would merge two clusters. Add only a new, empty node.</source>
        <translation>%1 拥有槽或已知晓其他节点，与它握手会合并两个集群。请只添加全新的空节点。</translation>
    </message>
    <message>
        <source>that node is misconfigured: it is set to announce a host name, and has none</source>
        <translation>该节点配置有误：已设为通告主机名，却未配置主机名</translation>
    </message>
    <message>
        <source>not the address of a member of this cluster, so nothing was sent</source>
        <translation>不是此集群成员的地址，因此未发送任何内容</translation>
    </message>
    <message>
        <source>another node answers there</source>
        <translation>该地址上响应的是另一个节点</translation>
    </message>
    <message>
        <source>Someone else has moved slots %1 meanwhile. Make a new plan.</source>
        <translation>其间有其他人迁移了槽 %1。请重新制定计划。</translation>
    </message>
    <message>
        <source>Another slotlab on this machine is already changing this cluster. Wait until it ends.</source>
        <translation>本机上的另一个 slotlab 正在更改此集群。请等它结束。</translation>
    </message>
    <message>
        <source>Not sent: this needs a connection of its own. Use redis-cli.</source>
        <translation>未发送：此命令需要独占连接。请使用 redis-cli。</translation>
    </message>
    <message>
        <source>Not sent: %1 is not a node of this cluster.</source>
        <translation>未发送：%1 不是此集群的节点。</translation>
    </message>
    <message>
        <source>Not sent: there is no node to send it to.</source>
        <translation>未发送：没有可接收命令的节点。</translation>
    </message>
    <message>
        <source>No node answers.</source>
        <translation>没有节点响应。</translation>
    </message>
    <message>
        <source>Slots move only between working primaries, and %1 is not one now.</source>
        <translation>槽只能在正常工作的主节点之间迁移，而 %1 目前不是。</translation>
    </message>
    <message>
        <source>a removed node</source>
        <translation>已移除的节点</translation>
    </message>
    <message>
        <source>Nothing was moved from %1 to %2: the cluster is down, so they refuse keys.</source>
        <translation>未从 %1 向 %2 迁移任何内容：集群已下线，它们拒绝处理键。</translation>
    </message>
    <message>
        <source>you to resume; no slot is open</source>
        <translation>手动继续；没有未关闭的槽</translation>
    </message>
    <message>
        <source>%1 lacks room: it would need ≈ %2 more memory, and has %3 left under its maxmemory. Raise that, or plan for another target.</source>
        <translation>%1 空间不足：还需要约 %2 内存，而距 maxmemory 只剩 %3。请调高该值，或改用其他目标节点。</translation>
    </message>
    <message>
        <source>%1 has evicted %2 since the move began, so no more were sent. Raise its maxmemory.</source>
        <translation>迁移开始以来 %1 已淘汰 %2，因此已停止发送。请调高它的 maxmemory。</translation>
    </message>
    <message>
        <source>the replica %1 to catch up</source>
        <translation>从节点 %1 追上进度</translation>
    </message>
    <message>
        <source>No replica of %1 has caught up in %2, so no more keys were sent.</source>
        <translation>%1 的从节点均未在 %2内追上进度，因此已停止发送键。</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>%1: not a journal of this slotlab. Name another with --journal.</source>
        <translation>%1：不是此 slotlab 的操作日志。请用 --journal 另行指定。</translation>
    </message>
    <message>
        <source>The key %1 was not sent.</source>
        <translation>键 %1 未发送。</translation>
    </message>
    <message>
        <source>BUSYKEY: both %1 and %2 hold %3 (%4), and nothing tells which value is right. Both copies are kept, and clients see the one on %5. Delete the wrong one, with ASKING and then DEL on its node.</source>
        <translation>BUSYKEY：%1 和 %2 上都有同名的 %3（%4），无法判断哪个值正确。两份都已保留，客户端看到的是 %5 上的那份。请删除错误的那份：在其所在节点上先执行 ASKING，再执行 DEL。</translation>
    </message>
    <message>
        <source>That node has been removed.</source>
        <translation>该节点已被移除。</translation>
    </message>
    <message>
        <source>%1 holds keys.</source>
        <translation>%1 上存有键。</translation>
    </message>
    <message>
        <source>No node of the cluster answers.</source>
        <translation>集群中没有节点响应。</translation>
    </message>
    <message>
        <source>%1 does not answer, and every node must be told to forget a removed one.</source>
        <translation>%1 无响应，而移除节点时必须通知每个节点将其遗忘。</translation>
    </message>
    <message>
        <source>their owner %1 does not answer</source>
        <translation>其归属节点 %1 无响应</translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation>已关闭 %1。</translation>
    </message>
    <message>
        <source>No slot is open.</source>
        <translation>没有未关闭的槽。</translation>
    </message>
    <message>
        <source>A node failed or was replaced in mid-move (%1). At risk: %2 (%3), whose last writes may not have reached a replica.</source>
        <translation>迁移途中有节点下线或被接替（%1）。有风险的是 %2（%3），其最后的写入可能尚未到达从节点。</translation>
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
        <translation>%1 · 还需约 %2</translation>
    </message>
    <message>
        <source>SETSLOT %1 IMPORTING on %2, so that it will take this slot’s keys</source>
        <translation>在 %2 上执行 SETSLOT %1 IMPORTING，使它接收此槽的键</translation>
    </message>
    <message>
        <source>SETSLOT %1 MIGRATING on %2, so that it answers ASK for keys it lacks</source>
        <translation>在 %2 上执行 SETSLOT %1 MIGRATING，使它对自己没有的键返回 ASK</translation>
    </message>
    <message>
        <source>MIGRATE keys of slot %1 from %2 to %3</source>
        <translation>用 MIGRATE 把槽 %1 的键从 %2 迁到 %3</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which becomes the owner</source>
        <translation>在 %2 上执行 SETSLOT %1 NODE，它成为归属节点</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which answers MOVED from then on</source>
        <translation>在 %2 上执行 SETSLOT %1 NODE，此后它返回 MOVED</translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on the other primaries</source>
        <translation>在其他主节点上执行 SETSLOT %1 NODE</translation>
    </message>
    <message>
        <source>%1 answers MEMORY USAGE with %2, so bytes are unavailable.</source>
        <translation>%1 对 MEMORY USAGE 返回 %2，因此无法获取字节数。</translation>
    </message>
    <message>
        <source>%1 stopped answering: %2.</source>
        <translation>%1 不再响应：%2。</translation>
    </message>
    <message>
        <source>%1 answers %2 with %3.</source>
        <translation>%1 对 %2 返回 %3。</translation>
    </message>
    <message>
        <source>%1 did not answer %2: %3</source>
        <translation>%1 未响应 %2：%3</translation>
    </message>
    <message>
        <source>%1 refused %2: %3</source>
        <translation>%1 拒绝了 %2：%3</translation>
    </message>
    <message>
        <source>expected HOST:PORT</source>
        <translation>应为 HOST:PORT</translation>
    </message>
    <message>
        <source>expected a node id of 40 hexadecimal digits</source>
        <translation>应为 40 位十六进制的节点 ID</translation>
    </message>
    <message>
        <source>expected a short name such as A or B2</source>
        <translation>应为 A 或 B2 这样的简称</translation>
    </message>
    <message>
        <source>its two ends must be two of the plan’s primaries</source>
        <translation>其两端必须是计划中两个不同的主节点</translation>
    </message>
    <message>
        <source>its slots must be its source’s, and in no other move</source>
        <translation>其中的槽必须属于源节点，且不能出现在其他迁移中</translation>
    </message>
    <message>
        <source>The account lacks the right to %1 on %2, or the command is disabled there: %3</source>
        <translation>该账号无权在 %2 上执行 %1，或该命令已在此节点上禁用：%3</translation>
    </message>
    <message>
        <source>%1, on %2, cannot restore the DUMP version %3 of %4, on %5. Give the target the same engine and version.</source>
        <translation>%1（运行 %2）无法还原 %4（运行 %5）的 DUMP 版本 %3。请让目标节点使用相同的引擎和版本。</translation>
    </message>
    <message>
        <source>The nodes do not tell their DUMP versions. If those differ, the first MIGRATE fails.</source>
        <translation>节点未告知其 DUMP 版本。如果版本不同，第一次 MIGRATE 就会失败。</translation>
    </message>
    <message>
        <source>%1 has keys in database %2, which %3 lacks. Raise its cluster-databases.</source>
        <translation>%1 的数据库 %2 中有键，而 %3 没有这个数据库。请调高后者的 cluster-databases。</translation>
    </message>
    <message>
        <source>No memory limit is known for %1, so nothing checks that the keys fit there.</source>
        <translation>不知道 %1 的内存上限，因此无法检查能否容纳这些键。</translation>
    </message>
    <message>
        <source>%1 is failing: %2. Bring it back, or have every node forget it.</source>
        <translation>%1 有故障：%2。请将其恢复，或让所有节点遗忘它。</translation>
    </message>
    <message>
        <source>other nodes cannot reach it</source>
        <translation>其他节点无法连通它</translation>
    </message>
    <message>
        <source>Slots are uncovered: no primary owns %1.</source>
        <translation>有槽未被覆盖：没有主节点负责 %1。</translation>
    </message>
    <message>
        <source>%1 reports that the cluster is down.</source>
        <translation>%1 报告集群已下线。</translation>
    </message>
    <message>
        <source>Someone else is moving slots %1, with an atomic migration.</source>
        <translation>有其他人正在用原子迁移方式迁移槽 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 have no atomic migration in common, or the account may not use it. It needs Redis 8.4 or Valkey 9.</source>
        <translation>%1 和 %2 没有共同支持的原子迁移方式，或该账号无权使用。原子迁移需要 Redis 8.4 或 Valkey 9。</translation>
    </message>
    <message>
        <source>No replica for %1: if such a primary fails, nothing takes over its slots.</source>
        <translation>%1 没有从节点：这样的主节点一旦下线，就没有节点接管它的槽。</translation>
    </message>
    <message>
        <source>Nothing is left to move.</source>
        <translation>没有尚待迁移的内容。</translation>
    </message>
    <message>
        <source>To move: %1, with %2.</source>
        <translation>待迁移：%1，含 %2。</translation>
    </message>
    <message>
        <source>%1 → %2: %3 (%4), %5</source>
        <translation>%1 → %2：%3（%4），%5</translation>
    </message>
    <message>
        <source>atomically</source>
        <translation>原子迁移</translation>
    </message>
    <message>
        <source>key by key</source>
        <translation>逐键迁移</translation>
    </message>
    <message>
        <source>%1 does not answer, and its keys are left out.</source>
        <translation>%1 无响应，它的键未计入。</translation>
    </message>
    <message>
        <source>No primary with slots answers.</source>
        <translation>拥有槽的主节点均无响应。</translation>
    </message>
    <message>
        <source>No primary answers: %1. If the nodes announce addresses that this machine cannot reach, map them.</source>
        <translation>没有主节点响应：%1。如果本机无法访问节点通告的地址，请设置地址映射。</translation>
    </message>
    <message>
        <source>A full survey needs every key, and the right to SCAN.</source>
        <translation>全量分析需要读取所有键，并且需要 SCAN 权限。</translation>
    </message>
    <message>
        <source>Slots moved meanwhile, so some of their keys may be missed or counted twice.</source>
        <translation>其间有槽发生迁移，其中部分键可能被遗漏或重复计数。</translation>
    </message>
    <message>
        <source>Only database 0 is surveyed, and others hold keys too.</source>
        <translation>只分析了数据库 0，其他数据库中也有键。</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Revive</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Isolate from the other nodes</source>
        <translation>与其他节点隔离</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>分区隔离</translation>
    </message>
    <message>
        <source>Cut the link</source>
        <translation>切断链路</translation>
    </message>
    <message>
        <source>Cut the link one way</source>
        <translation>单向切断链路</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Heal the network</source>
        <translation>修复网络</translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER</source>
        <translation>用 CLUSTER FAILOVER 提升为主节点</translation>
    </message>
    <message>
        <source>Add a primary</source>
        <translation>添加主节点</translation>
    </message>
    <message>
        <source>Add a replica</source>
        <translation>添加从节点</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新均衡</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>完成迁移</translation>
    </message>
    <message>
        <source>Drain its slots</source>
        <translation>迁空它的槽</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>应为：%1</translation>
    </message>
    <message>
        <source>%1: not a whole number of milliseconds.</source>
        <translation>%1：不是整数毫秒值。</translation>
    </message>
    <message>
        <source>%1: no such node in this lab. Give a short name, an id or HOST:PORT.</source>
        <translation>%1：此实验环境中没有该节点。请提供简称、ID 或 HOST:PORT。</translation>
    </message>
    <message>
        <source>no line is marked myself</source>
        <translation>没有标记为 myself 的行</translation>
    </message>
    <message>
        <source>%1: no such program. Give the engine as the path of lab-node, redis-server or valkey-server.</source>
        <translation>%1：没有此程序。引擎应为 lab-node、redis-server 或 valkey-server 的路径。</translation>
    </message>
    <message>
        <source>MSET across slots</source>
        <translation>跨槽 MSET</translation>
    </message>
    <message>
        <source>One command, keys in several slots. Will any of it be written?</source>
        <translation>一条命令，键分属多个槽。会有键写入成功吗？</translation>
    </message>
    <message>
        <source>MSET: two slots, one node</source>
        <translation>MSET：两个槽，一个节点</translation>
    </message>
    <message>
        <source>These slots are neighbours. Is it enough that one node has both?</source>
        <translation>这两个槽相邻。同属一个节点就够了吗？</translation>
    </message>
    <message>
        <source>MGET across slots</source>
        <translation>跨槽 MGET</translation>
    </message>
    <message>
        <source>Each key can be written alone. Can they be read together?</source>
        <translation>每个键都能单独写入。能一起读取吗？</translation>
    </message>
    <message>
        <source>Split MSET, one node down</source>
        <translation>拆分 MSET，一个节点故障</translation>
    </message>
    <message>
        <source>A client library splits this by slot while the last key’s node is frozen. What is left?</source>
        <translation>客户端库按槽拆分此命令，而最后一个键所在的节点已冻结。结果会怎样？</translation>
    </message>
    <message>
        <source>SINTERSTORE</source>
        <translation>SINTERSTORE</translation>
    </message>
    <message>
        <source>The sources and the destination all count as keys.</source>
        <translation>源和目标都算作键。</translation>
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
        <translation>有序集合遵循同样的规则。其中的 2 是个数，不是键。</translation>
    </message>
    <message>
        <source>ZUNIONSTORE</source>
        <translation>ZUNIONSTORE</translation>
    </message>
    <message>
        <source>MULTI on one node</source>
        <translation>单节点 MULTI</translation>
    </message>
    <message>
        <source>Both commands will be queued. What does EXEC say?</source>
        <translation>两条命令都会入队。EXEC 会返回什么？</translation>
    </message>
    <message>
        <source>MULTI across nodes</source>
        <translation>跨节点 MULTI</translation>
    </message>
    <message>
        <source>A transaction runs on one node. What becomes of the other node’s key?</source>
        <translation>事务在一个节点上执行。属于另一个节点的键会怎样？</translation>
    </message>
    <message>
        <source>Tag edge cases</source>
        <translation>标签的边界情况</translation>
    </message>
    <message>
        <source>Empty, nested, unclosed, several: which part of each key is hashed?</source>
        <translation>空的、嵌套的、未闭合的、多个的：每个键的哪一部分参与哈希？</translation>
    </message>
    <message>
        <source>Each command kept to one slot, and went to its owner. Together they were not atomic.</source>
        <translation>每条命令只涉及一个槽，并发往其归属节点。它们合在一起并不是原子的。</translation>
    </message>
    <message>
        <source>Type a command first.</source>
        <translation>请先输入命令。</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 未运行。</translation>
    </message>
    <message>
        <source>%1 is running already.</source>
        <translation>%1 已在运行。</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation>%1 未运行</translation>
    </message>
    <message>
        <source>a server that this lab did not start answers there, so nothing was sent</source>
        <translation>该地址上响应的服务器不是此实验环境启动的，因此未发送任何内容</translation>
    </message>
    <message>
        <source>not a node of this lab, so nothing was sent</source>
        <translation>不是此实验环境的节点，因此未发送任何内容</translation>
    </message>
    <message>
        <source>That is not a node of this lab.</source>
        <translation>这不是此实验环境的节点。</translation>
    </message>
    <message>
        <source>%1 could not start. %2</source>
        <translation>%1 无法启动。%2</translation>
    </message>
    <message>
        <source>%1: not written by slotlab. Choose another folder.</source>
        <translation>%1：不是 slotlab 生成的。请另选文件夹。</translation>
    </message>
    <message>
        <source>%1: written by a newer slotlab. Upgrade to open it.</source>
        <translation>%1：由更新版本的 slotlab 生成。请升级后再打开。</translation>
    </message>
    <message>
        <source>%1: cannot hold a temporary folder: %2</source>
        <translation>%1：无法在其中创建临时文件夹：%2</translation>
    </message>
    <message>
        <source>%1: cannot be made into a folder. Check the path and its permissions.</source>
        <translation>%1：无法创建此文件夹。请检查路径及其权限。</translation>
    </message>
    <message>
        <source>%1: holds files that are not a lab. Choose a new or empty folder.</source>
        <translation>%1：其中有不属于实验环境的文件。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>%1: this lab is running already. Close it first.</source>
        <translation>%1：此实验环境已在运行。请先将其关闭。</translation>
    </message>
    <message>
        <source>%1: cannot be written. Check its permissions and the free space.</source>
        <translation>%1：无法写入。请检查权限和剩余空间。</translation>
    </message>
    <message>
        <source>the nodes to meet</source>
        <translation>节点完成握手</translation>
    </message>
    <message>
        <source>the replicas to be in sync</source>
        <translation>从节点完成同步</translation>
    </message>
    <message>
        <source>A new node needs a running node to meet. Revive one first.</source>
        <translation>新节点需要与运行中的节点握手。请先恢复一个节点。</translation>
    </message>
    <message>
        <source>A lab has at most %1 primaries.</source>
        <translation>实验环境最多有 %1 个主节点。</translation>
    </message>
    <message>
        <source>Only a working primary can be given a replica.</source>
        <translation>只能为正常工作的主节点添加从节点。</translation>
    </message>
    <message>
        <source>%1 has %2 replicas, which is the most that a lab gives a primary.</source>
        <translation>%1 已有 %2 个从节点，达到了实验环境中单个主节点的上限。</translation>
    </message>
    <message>
        <source>Only a primary has slots to drain.</source>
        <translation>只有主节点才有槽可以迁空。</translation>
    </message>
    <message>
        <source>Revive %1 first: every node must be told to forget a removed one.</source>
        <translation>请先恢复 %1：移除节点时必须通知每个节点将其遗忘。</translation>
    </message>
    <message>
        <source>%1 has a half-moved slot. Finish that move first.</source>
        <translation>%1 有迁移到一半的槽。请先完成该迁移。</translation>
    </message>
    <message>
        <source>%1 died. %2</source>
        <translation>%1 意外退出。%2</translation>
    </message>
    <message>
        <source>A lab has 1 to %1 primaries, with 0 to %2 replicas each.</source>
        <translation>实验环境可有 1 到 %1 个主节点，每个带 0 到 %2 个从节点。</translation>
    </message>
    <message>
        <source>an answer</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>every node to report ok and every replica to be in sync</source>
        <translation>所有节点报告正常且所有从节点完成同步</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 被指定了两次。</translation>
    </message>
    <message>
        <source>A split needs nodes on both sides. Name those of one side only.</source>
        <translation>分区的两侧都要有节点。请只指定其中一侧的节点。</translation>
    </message>
    <message>
        <source>A delay is from 0 to %1 ms.</source>
        <translation>延迟范围为 0 到 %1 毫秒。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>It was ended by signal %1 (%2).</source>
        <translation>它被信号 %1（%2）终止。</translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation>它已退出，状态码为 %1。</translation>
    </message>
    <message>
        <source>%1 Its log ends: “%2”</source>
        <translation>%1其日志末尾为：“%2”</translation>
    </message>
    <message>
        <source>No port from %1 up is free. Choose a lower one with --port.</source>
        <translation>从 %1 起没有空闲端口。请用 --port 指定更小的端口号。</translation>
    </message>
    <message>
        <source>The proxy could not listen on port %1.</source>
        <translation>代理无法监听端口 %1。</translation>
    </message>
    <message>
        <source>A rehearsal has at most %1.</source>
        <translation>预演最多支持 %1。</translation>
    </message>
    <message>
        <source>The single instance could not start. %1</source>
        <translation>单机实例无法启动。%1</translation>
    </message>
    <message>
        <source>With %1 frozen, %2 of %3 got the new value. A single instance writes all of them or none.</source>
        <translation>%1 冻结时，%3中有 %2 个写入了新值。单机实例则要么全部写入，要么全不写入。</translation>
    </message>
    <message>
        <source>This experiment takes one MSET, with a value for each key.</source>
        <translation>此实验需要一条 MSET，且每个键都带有值。</translation>
    </message>
    <message>
        <source>This experiment needs every slot to have an owner.</source>
        <translation>此实验要求每个槽都有归属节点。</translation>
    </message>
    <message>
        <source>A trial starts from a healthy cluster. Revive its nodes and heal the network first.</source>
        <translation>试验需从健康的集群开始。请先恢复节点并修复网络。</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>WAIT timed out</source>
        <translation>WAIT 超时</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 无响应</translation>
    </message>
    <message>
        <source>a slot has no owner</source>
        <translation>有槽没有归属节点</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Zipf tenants</source>
        <translation>Zipf 分布的租户</translation>
    </message>
    <message>
        <source>One big key</source>
        <translation>单个大键</translation>
    </message>
    <message>
        <source>The key needs a name.</source>
        <translation>键需要有名称。</translation>
    </message>
    <message>
        <source>The pattern needs &lt;n&gt;, or every key would be the same.</source>
        <translation>模式中需要有 &lt;n&gt;，否则所有键都相同。</translation>
    </message>
    <message>
        <source>The pattern needs a hash tag, such as {shop}.</source>
        <translation>模式中需要有哈希标签，如 {shop}。</translation>
    </message>
    <message>
        <source>The pattern needs &lt;tenant&gt;, usually inside the hash tag.</source>
        <translation>模式中需要有 &lt;tenant&gt;，通常放在哈希标签内。</translation>
    </message>
    <message>
        <source>That is %1 of data, and a workload may write %2. Lower the count or the size.</source>
        <translation>数据量将达 %1，而工作负载最多可写入 %2。请减小数量或大小。</translation>
    </message>
    <message>
        <source>%1: no such node in this lab.</source>
        <translation>%1：此实验环境中没有该节点。</translation>
    </message>
    <message>
        <source>%1: neither a lesson’s name nor a file that can be read. slotlab lesson list gives the names.</source>
        <translation>%1：既不是课程名称，也不是可读取的文件。可用 slotlab lesson list 查看课程名称。</translation>
    </message>
    <message>
        <source>the lesson needs a title, as in “title: Hash tags”</source>
        <translation>课程需要标题，例如“title: 哈希标签”</translation>
    </message>
    <message>
        <source>%1: line %2: %3.</source>
        <translation>%1：第 %2 行：%3。</translation>
    </message>
    <message>
        <source>this version is from a newer slotlab</source>
        <translation>此版本来自更新的 slotlab</translation>
    </message>
    <message>
        <source>text belongs in a step, which begins with # and its title</source>
        <translation>正文应写在步骤中，步骤以 # 和标题开头</translation>
    </message>
    <message>
        <source>only one answer may be marked right, with *</source>
        <translation>只能用 * 标记一个正确答案</translation>
    </message>
    <message>
        <source>a lesson may have up to %1 steps</source>
        <translation>一课最多有 %1 个步骤</translation>
    </message>
    <message>
        <source>this step’s question needs two or more answers, each after - and the right one after *</source>
        <translation>此步骤的问题需要至少两个答案，各以 - 开头，正确答案以 * 开头</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>a step has only one “%1”</source>
        <translation>一个步骤只能有一个“%1”</translation>
    </message>
    <message>
        <source>“%1” belongs before the first step</source>
        <translation>“%1”应写在第一个步骤之前</translation>
    </message>
    <message>
        <source>No “%1” has come before this.</source>
        <translation>此前没有出现过“%1”。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>down</source>
        <translation>已下线</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>有槽不可用</translation>
    </message>
    <message>
        <source>The reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>The replies</source>
        <translation>各条回复</translation>
    </message>
    <message>
        <source>Keys on %1</source>
        <translation>%1 上的键数</translation>
    </message>
    <message>
        <source>Keys in the cluster</source>
        <translation>集群中的键数</translation>
    </message>
    <message>
        <source>Keys on %1 in slot %2</source>
        <translation>%1 上槽 %2 的键数</translation>
    </message>
    <message>
        <source>Share of the keys on %1</source>
        <translation>%1 上的键数占比</translation>
    </message>
    <message>
        <source>Imbalance by keys</source>
        <translation>基于键数的倾斜度</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>%1 的槽</translation>
    </message>
    <message>
        <source>The owner of slot %1</source>
        <translation>槽 %1 的归属节点</translation>
    </message>
    <message>
        <source>Open slots</source>
        <translation>未关闭的槽</translation>
    </message>
    <message>
        <source>Memory of %1</source>
        <translation>%1 的内存</translation>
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
        <translation>集群</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation>%1 的角色</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>What the others think of %1</source>
        <translation>其他节点对 %1 的判断</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>已下线</translation>
    </message>
    <message>
        <source>suspected</source>
        <translation>疑似下线</translation>
    </message>
    <message>
        <source>Keys that the client has written</source>
        <translation>客户端已写入的键数</translation>
    </message>
    <message>
        <source>The client’s errors</source>
        <translation>客户端的错误数</translation>
    </message>
    <message>
        <source>Redirects that the client followed</source>
        <translation>客户端跟随的重定向次数</translation>
    </message>
    <message>
        <source>Acknowledged writes that were lost</source>
        <translation>已确认却丢失的写入</translation>
    </message>
    <message>
        <source>CRC-32 of %1</source>
        <translation>%1 的 CRC-32</translation>
    </message>
    <message>
        <source>The server for %1, of %2</source>
        <translation>%2 台服务器中 %1 所在的那台</translation>
    </message>
    <message>
        <source>%1: keys that move</source>
        <translation>%1：需迁移的键</translation>
    </message>
    <message>
        <source>%1: the newest keys on one node</source>
        <translation>%1：最新的键在一个节点上的占比</translation>
    </message>
    <message>
        <source>Bytes in a bitmap of %1 slots</source>
        <translation>%1 个槽的位图字节数</translation>
    </message>
    <message>
        <source>Bytes in a ping, with %1 slots</source>
        <translation>%1 个槽时一条 ping 的字节数</translation>
    </message>
    <message>
        <source>Heartbeats by the model, with %1 slots</source>
        <translation>%1 个槽时模型算出的心跳流量</translation>
    </message>
    <message>
        <source>Heartbeats counted in this lab</source>
        <translation>此实验环境实测的心跳流量</translation>
    </message>
    <message>
        <source>expected a measure, then one of %1, and then a value</source>
        <translation>应依次为一个指标、%1 之一，以及一个值</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (wanted: %2)</source>
        <translation>%1（期望：%2）</translation>
    </message>
    <message>
        <source>there are too many words</source>
        <translation>参数过多</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>应为 %1</translation>
    </message>
    <message>
        <source>expected one command, with its quotes closed</source>
        <translation>应为一条命令，且引号已闭合</translation>
    </message>
    <message>
        <source>a lesson may not send %1</source>
        <translation>课程不允许发送 %1</translation>
    </message>
    <message>
        <source>a lesson reaches only its own nodes, so write the address as in 127.0.0.1 $B.port</source>
        <translation>课程只能访问自己的节点，地址请写成 127.0.0.1 $B.port 这样的形式</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>%1 of all keys</source>
        <translation>全部键的 %1</translation>
    </message>
    <message>
        <source>%1 of all data</source>
        <translation>全部数据的 %1</translation>
    </message>
    <message>
        <source>%1 of all traffic</source>
        <translation>全部流量的 %1</translation>
    </message>
    <message>
        <source>A slot cannot be split, so no rebalance gets below %1× the mean.</source>
        <translation>槽不可拆分，因此无论怎样重新均衡，都无法低于平均值的 %1 倍。</translation>
    </message>
    <message>
        <source>One slot has %1</source>
        <translation>一个槽占了%1</translation>
    </message>
    <message>
        <source>Slot %1 on %2 carries %3.</source>
        <translation>%2 上的槽 %1 承载了 %3。</translation>
    </message>
    <message>
        <source>A deeper survey can name what fills it.</source>
        <translation>更深入的分析可以查明槽里主要是什么。</translation>
    </message>
    <message>
        <source>One busy slot has %1</source>
        <translation>一个热点槽占了%1</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>其中存有 %1。</translation>
    </message>
    <message>
        <source>Cache its keys in the clients, read them from replicas, or spread them over more keys.</source>
        <translation>请在客户端缓存这些键、改由从节点承担读取，或将其分散到更多的键上。</translation>
    </message>
    <message>
        <source>One hash tag has %1</source>
        <translation>一个哈希标签占了%1</translation>
    </message>
    <message>
        <source>One key has %1</source>
        <translation>一个键占了%1</translation>
    </message>
    <message>
        <source>%1 puts %2 in slot %3 on %4.</source>
        <translation>%1 在 %4 的槽 %3 中占了 %2。</translation>
    </message>
    <message>
        <source>Break the key into parts.</source>
        <translation>请拆分这个键。</translation>
    </message>
    <message>
        <source>No one tag or key fills it.</source>
        <translation>这不是某一个标签或键造成的。</translation>
    </message>
    <message>
        <source>Slots are shared unevenly</source>
        <translation>槽分配不均</translation>
    </message>
    <message>
        <source>%1 has %2, and %3 has %4. The cluster never moves slots by itself.</source>
        <translation>%1 有 %2，而 %3 有 %4。集群从不自行迁移槽。</translation>
    </message>
    <message>
        <source>%1 has %2× the mean load</source>
        <translation>%1 的负载是平均值的 %2 倍</translation>
    </message>
    <message>
        <source>It holds %1, though the slot counts are even and no one slot is to blame. Moving some of its heavier slots would help; a rebalance by slot count will not.</source>
        <translation>它存有 %1，但各节点槽数均匀，也不是某一个槽造成的。迁走它的一些负载较重的槽会有帮助；按槽数重新均衡则无效。</translation>
    </message>
    <message>
        <source>Braces make a tag by accident in %1</source>
        <translation>%1中的花括号意外构成了标签</translation>
    </message>
    <message>
        <source>In %1, what looks like data or a placeholder is the hash tag, so all keys with the same text there share slot %2. Moving slots cannot part them: encode that part of the key.</source>
        <translation>在 %1 中，看似数据或占位符的内容成了哈希标签，因此该处文本相同的键都落在槽 %2。迁移槽无法将它们分开：请对键的这一部分进行编码。</translation>
    </message>
    <message>
        <source>The braces make no tag in %1</source>
        <translation>%1中的花括号未构成标签</translation>
    </message>
    <message>
        <source>The sample misses %1 on %2</source>
        <translation>抽样遗漏了 %2 上的 %1</translation>
    </message>
    <message>
        <source>expected fields in braces</source>
        <translation>应为用花括号括起的字段</translation>
    </message>
    <message>
        <source>expected a list in square brackets, of up to %1 items</source>
        <translation>应为用方括号括起的列表，最多 %1 项</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>应为用引号括起的文本</translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation>缺少此项</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>expected the first and the last slot</source>
        <translation>应为起始槽和结束槽</translation>
    </message>
    <message>
        <source>no such field here; there are %1</source>
        <translation>此处没有该字段；可用字段有 %1</translation>
    </message>
    <message>
        <source>%1: line %2: not JSON of the format “%3”: %4.</source>
        <translation>%1：第 %2 行：不是“%3”格式的 JSON：%4。</translation>
    </message>
    <message>
        <source>%1: its field “format” does not say “%2”.</source>
        <translation>%1：其“format”字段不是“%2”。</translation>
    </message>
    <message>
        <source>%1: version %2 of this format is from a newer slotlab. Upgrade to open it.</source>
        <translation>%1：此格式的版本 %2 来自更新的 slotlab。请升级后再打开。</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>应为 %1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>“%1” could have three decimals or be in thousands</source>
        <translation>“%1”可能带三位小数，也可能带千位分隔符</translation>
    </message>
    <message>
        <source>Flagged fail? by %1</source>
        <translation>被 %1 标记为 fail?</translation>
    </message>
    <message>
        <source>Flagged fail by %1</source>
        <translation>被 %1 标记为 fail</translation>
    </message>
    <message>
        <source>Config epoch %1</source>
        <translation>配置纪元 %1</translation>
    </message>
    <message>
        <source>lab ready</source>
        <translation>实验环境就绪</translation>
    </message>
    <message>
        <source>lab reopened</source>
        <translation>实验环境已重开</translation>
    </message>
    <message>
        <source>%1 joins</source>
        <translation>%1 加入</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 被移除</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 被终止</translation>
    </message>
    <message>
        <source>%1 frozen</source>
        <translation>%1 被冻结</translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation>%1 意外退出</translation>
    </message>
    <message>
        <source>%1 revived</source>
        <translation>%1 已恢复</translation>
    </message>
    <message>
        <source>%1 isolated</source>
        <translation>%1 被隔离</translation>
    </message>
    <message>
        <source>network healed</source>
        <translation>网络已修复</translation>
    </message>
    <message>
        <source>%1 split off</source>
        <translation>%1 被分区隔离</translation>
    </message>
    <message>
        <source>%1 ↔ %2 cut</source>
        <translation>%1 ↔ %2 切断</translation>
    </message>
    <message>
        <source>%1 → %2 cut</source>
        <translation>%1 → %2 切断</translation>
    </message>
    <message>
        <source>%1 delayed by %2</source>
        <translation>%1 延迟 %2</translation>
    </message>
    <message>
        <source>%1 suspected</source>
        <translation>%1 疑似下线</translation>
    </message>
    <message>
        <source>%1 marked failed</source>
        <translation>%1 被标记下线</translation>
    </message>
    <message>
        <source>%1 replaces %2</source>
        <translation>%1 接替 %2</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translation>%1 改为 %2 的从节点</translation>
    </message>
    <message>
        <source>%1 is back without %2</source>
        <translation>%1 已恢复，丢失 %2</translation>
    </message>
    <message>
        <source>moving %1 → %2</source>
        <translation>开始迁移 %1 → %2</translation>
    </message>
    <message>
        <source>moved %1 → %2</source>
        <translation>迁移完成 %1 → %2</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1’s shard lost %2</source>
        <translation>%1 的分片丢失 %2</translation>
    </message>
    <message>
        <source>recording stopped</source>
        <translation>录制已停止</translation>
    </message>
    <message>
        <source>Another node owns that slot, and nodes do not forward commands.</source>
        <translation>该槽属于另一个节点，而节点不会转发命令。</translation>
    </message>
    <message>
        <source>The slot is moving and this key is not on the source, so ask the target, once.</source>
        <translation>该槽正在迁移，此键不在源节点上，所以这一次请去问目标节点。</translation>
    </message>
    <message>
        <source>The slot is moving, and only some of these keys have gone. Try again soon.</source>
        <translation>该槽正在迁移，这些键只迁走了一部分。请稍后重试。</translation>
    </message>
    <message>
        <source>No primary owns this key’s slot.</source>
        <translation>没有主节点负责此键的槽。</translation>
    </message>
    <message>
        <source>Some slots have no working primary, or this node cannot reach most primaries, so it refuses every key.</source>
        <translation>部分槽没有正常工作的主节点，或此节点无法连通多数主节点，因此它拒绝处理任何键。</translation>
    </message>
    <message>
        <source>A command was refused while queueing, so none of the transaction ran.</source>
        <translation>有命令在入队时被拒绝，因此整个事务都未执行。</translation>
    </message>
    <message>
        <source>The key already holds another type of value. Delete it, or pick another.</source>
        <translation>该键已存有其他类型的值。请将其删除，或换一个键。</translation>
    </message>
    <message>
        <source>This node has reached its maxmemory, however much room the others have.</source>
        <translation>此节点已达到 maxmemory，其他节点再有空间也无济于事。</translation>
    </message>
    <message>
        <source>This account’s ACL does not allow it.</source>
        <translation>此账号的 ACL 不允许该操作。</translation>
    </message>
    <message>
        <source>A replica takes writes only from its primary.</source>
        <translation>从节点只接受来自其主节点的写入。</translation>
    </message>
    <message>
        <source>All the keys of one command or transaction must be in one slot.</source>
        <translation>一条命令或一个事务的所有键必须在同一个槽中。</translation>
    </message>
    <message>
        <source>braces do not nest</source>
        <translation>花括号不能嵌套</translation>
    </message>
    <message>
        <source>the tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>the first tag only</source>
        <translation>仅第一个标签</translation>
    </message>
    <message>
        <source>no tag</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>empty braces</source>
        <translation>花括号为空</translation>
    </message>
    <message>
        <source>no closing brace</source>
        <translation>缺少右花括号</translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation>%1 已被终止</translation>
    </message>
    <message>
        <source>%1 is frozen</source>
        <translation>%1 已被冻结</translation>
    </message>
    <message>
        <source>%1 is marked failed</source>
        <translation>%1 已被标记为下线</translation>
    </message>
    <message>
        <source>%1 is suspected</source>
        <translation>%1 疑似下线</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 已失联</translation>
    </message>
    <message>
        <source>It owns no slots, so clients do not miss it.</source>
        <translation>它没有槽，因此不影响客户端。</translation>
    </message>
    <message>
        <source>No other node suspects it yet. If only this machine cannot reach it, map its address.</source>
        <translation>还没有其他节点怀疑它下线。如果只是本机无法访问它，请映射它的地址。</translation>
    </message>
    <message>
        <source>%1 gets none of %2’s writes.</source>
        <translation>%1 收不到 %2 的任何写入。</translation>
    </message>
    <message>
        <source>%1’s traffic with the other nodes is %2 ms late.</source>
        <translation>%1 与其他节点的通信有 %2 毫秒延迟。</translation>
    </message>
    <message>
        <source>Cut off from the majority: %1.</source>
        <translation>与多数派失联：%1。</translation>
    </message>
    <message>
        <source>Nodes that cannot hear each other grow suspicious, but only a majority of the primaries can declare a failure.</source>
        <translation>互相收不到消息的节点会怀疑对方下线，但只有多数主节点同意才能判定下线。</translation>
    </message>
    <message>
        <source>The network is cut</source>
        <translation>网络已切断</translation>
    </message>
    <message>
        <source>The network is slow</source>
        <translation>网络缓慢</translation>
    </message>
    <message>
        <source>No owner for %1</source>
        <translation>%1没有归属节点</translation>
    </message>
    <message>
        <source>%1 left half-moved</source>
        <translation>%1只迁移了一半</translation>
    </message>
    <message>
        <source>The keys of slots %1 may lie on two nodes until the move is finished.</source>
        <translation>迁移完成之前，槽 %1 的键可能分散在两个节点上。</translation>
    </message>
    <message>
        <source>Too few primaries to fail over</source>
        <translation>主节点太少，无法故障转移</translation>
    </message>
    <message>
        <source>No address for %1</source>
        <translation>%1没有地址</translation>
    </message>
    <message>
        <source>The nodes’ views differ</source>
        <translation>节点的视图不一致</translation>
    </message>
    <message>
        <source>No replica for %1</source>
        <translation>%1 没有从节点</translation>
    </message>
    <message>
        <source>If such a primary fails, nothing takes over its slots. Add a replica on another host.</source>
        <translation>这样的主节点一旦下线，就没有节点接管它的槽。请在另一台主机上添加从节点。</translation>
    </message>
    <message>
        <source>The whole cluster is on one host</source>
        <translation>整个集群都在一台主机上</translation>
    </message>
    <message>
        <source>Its replicas cover a failed process, but not a failed machine.</source>
        <translation>从节点能应对进程故障，但无法应对整机故障。</translation>
    </message>
    <message>
        <source>A replica shares its primary’s host</source>
        <translation>从节点与其主节点在同一台主机上</translation>
    </message>
    <message>
        <source>Replication is down on %1</source>
        <translation>%1 的复制已中断</translation>
    </message>
    <message>
        <source>Until it has synced, such a replica lacks its primary’s latest writes, and may not stand for election. If that lasts, its log says why.</source>
        <translation>完成同步之前，这样的从节点缺少主节点的最新写入，也可能无法参选。如果一直如此，请在它的日志中查找原因。</translation>
    </message>
    <message>
        <source>no node fills within ten years</source>
        <translation>十年内没有节点会写满</translation>
    </message>
    <message>
        <source>%1 is full already</source>
        <translation>%1 已经写满</translation>
    </message>
    <message>
        <source>%1 fills first, in %2</source>
        <translation>%1 最先写满，时间为 %2</translation>
    </message>
    <message>
        <source>More nodes will not help</source>
        <translation>增加节点也无济于事</translation>
    </message>
    <message>
        <source>No cluster is large enough</source>
        <translation>再大的集群也不够</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>到 %2需要 %1</translation>
    </message>
    <message>
        <source>After the change, %1.</source>
        <translation>变更后，%1。</translation>
    </message>
    <message>
        <source>Without %1: %2</source>
        <translation>若 %1 故障：%2</translation>
    </message>
    <message>
        <source>The change moves ≈ %1, in ≈ %2</source>
        <translation>此变更需迁移约 %1，耗时约 %2</translation>
    </message>
    <message>
        <source>Heartbeats cost %1</source>
        <translation>心跳开销为 %1</translation>
    </message>
    <message>
        <source>That is for %1 in all, at %2 bytes a message and a node timeout of %3.</source>
        <translation>这是全部 %1的总和，按每条消息 %2 字节、节点超时 %3计算。</translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation>同分析结果</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1 个</translation>
    </message>
    <message>
        <source>%1, Zipf</source>
        <translation>%1 个，Zipf</translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation>%1 个，均匀</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%2 年%1</translation>
    </message>
    <message>
        <source>Key families</source>
        <translation>键族</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Bytes each</source>
        <translation>单键字节数</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>请求/秒</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>There are no keys. Add a family to describe some.</source>
        <translation>还没有键。请添加键族来描述。</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>主节点</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Slots after</source>
        <translation>变更后槽数</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不变更</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>变更后</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>The fullest primary, month by month</source>
        <translation>最满主节点的逐月变化</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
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
        <translation>单节点内存</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>预留内存</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>First node full</source>
        <translation>首个节点写满时间</translation>
    </message>
    <message>
        <source>not in ten years</source>
        <translation>十年内不会</translation>
    </message>
    <message>
        <source>Data to move</source>
        <translation>待迁移数据</translation>
    </message>
    <message>
        <source>Survives any node</source>
        <translation>可承受任一节点故障</translation>
    </message>
    <message>
        <source>Survives any host</source>
        <translation>可承受任一主机故障</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>no slots, at config epoch %1</source>
        <translation>0 个槽，配置纪元 %1</translation>
    </message>
    <message>
        <source>slots %1, at config epoch %2</source>
        <translation>槽 %1，配置纪元 %2</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1（已下线）</translation>
    </message>
    <message>
        <source>%1 (suspected)</source>
        <translation>%1（疑似下线）</translation>
    </message>
    <message>
        <source>Are you there? Here is what I know.</source>
        <translation>你在吗？这是我知道的情况。</translation>
    </message>
    <message>
        <source>I am here, and this is what I know.</source>
        <translation>我在，这是我知道的情况。</translation>
    </message>
    <message>
        <source>Take me into your cluster.</source>
        <translation>让我加入你的集群。</translation>
    </message>
    <message>
        <source>A majority says that %1 has failed.</source>
        <translation>多数派认定 %1 已下线。</translation>
    </message>
    <message>
        <source>Elect me in epoch %1, although my primary is up.</source>
        <translation>虽然我的主节点还在线，仍请在纪元 %1 选我。</translation>
    </message>
    <message>
        <source>Elect me in epoch %1.</source>
        <translation>请在纪元 %1 选我。</translation>
    </message>
    <message>
        <source>You have my vote in epoch %1.</source>
        <translation>我在纪元 %1 投你一票。</translation>
    </message>
    <message>
        <source>You are out of date: %1 has %2.</source>
        <translation>你的信息过时了，%1 现在拥有：%2。</translation>
    </message>
    <message>
        <source>Pause your writes, so that I can take over.</source>
        <translation>请暂停写入，以便我接管。</translation>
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
        <translation>请求投票</translation>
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
        <translation>手动故障转移</translation>
    </message>
    <message>
        <source>type %1</source>
        <translation>类型 %1</translation>
    </message>
    <message>
        <source>%1 bytes, delayed by %2 ms</source>
        <translation>%1 字节，延迟 %2 毫秒</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>未解码</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>%1, a replica of %2</source>
        <translation>%1，%2 的从节点</translation>
    </message>
    <message>
        <source>%1, a primary</source>
        <translation>%1，主节点</translation>
    </message>
    <message>
        <source>Current epoch</source>
        <translation>当前纪元</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Cluster state</source>
        <translation>集群状态</translation>
    </message>
    <message>
        <source>Gossip about</source>
        <translation>Gossip 涉及</translation>
    </message>
    <message>
        <source>%1, now gone</source>
        <translation>%1（已不存在）</translation>
    </message>
    <message>
        <source>What</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>之前键数</translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation>之后键数</translation>
    </message>
    <message>
        <source>Change in keys</source>
        <translation>键数变化</translation>
    </message>
    <message>
        <source>Change in bytes</source>
        <translation>字节数变化</translation>
    </message>
    <message>
        <source>Nothing has changed by more than the error margins.</source>
        <translation>没有超出误差范围的变化。</translation>
    </message>
    <message>
        <source>A topology has no keys to compare.</source>
        <translation>拓扑中没有可对比的键。</translation>
    </message>
    <message>
        <source>shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The plan was made for another cluster: none of its nodes is in this one.</source>
        <translation>此计划是为另一个集群制定的：其中的节点都不在本集群中。</translation>
    </message>
    <message>
        <source>%1 is to take slots, but is no longer a primary of this cluster. Make a new plan.</source>
        <translation>%1 本应接收槽，但它已不是此集群的主节点。请重新制定计划。</translation>
    </message>
    <message>
        <source>The plan is stale: someone else has moved %1 since it was made (%2). Make a new plan.</source>
        <translation>计划已过时：制定之后有其他人迁移了 %1（%2）。请重新制定计划。</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>有响应</translation>
    </message>
    <message>
        <source>Suspected by</source>
        <translation>怀疑它的节点</translation>
    </message>
    <message>
        <source>Marked failed by</source>
        <translation>判其下线的节点</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>最近一分钟</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>尚无记录。</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>无法获取</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 of %2 primaries are left</source>
        <translation>%2 个主节点还剩 %1 个</translation>
    </message>
    <message>
        <source>Every slot stays covered.</source>
        <translation>所有槽仍被覆盖。</translation>
    </message>
    <message>
        <source>new host %1</source>
        <translation>新主机 %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Its nodes</source>
        <translation>其上的节点</translation>
    </message>
    <message>
        <source>Primaries left</source>
        <translation>剩余主节点</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数派</translation>
    </message>
    <message>
        <source>Failovers</source>
        <translation>故障转移数</translation>
    </message>
    <message>
        <source>No replica can take over: that takes the votes of more than half of the primaries, and only %1 of %2 can vote for %3.</source>
        <translation>没有从节点能够接管：接管需要半数以上主节点的选票，而 %2 个中只有 %1 个能投票给 %3。</translation>
    </message>
    <message>
        <source>%1 will not stand for election: it has cluster-replica-no-failover set.</source>
        <translation>%1 不会参选：它设置了 cluster-replica-no-failover。</translation>
    </message>
    <message>
        <source>it last heard from %1 %2 s ago, and its settings allow %3 s</source>
        <translation>它上次收到 %1 的消息是在 %2 秒前，而其配置只允许 %3 秒</translation>
    </message>
    <message>
        <source>it has never been in sync with %1</source>
        <translation>它从未与 %1 完成同步</translation>
    </message>
    <message>
        <source>%1 is too far behind to stand for election: %2. CLUSTER FAILOVER FORCE overrules that.</source>
        <translation>%1 落后太多，无法参选：%2。CLUSTER FAILOVER FORCE 可以跳过此限制。</translation>
    </message>
    <message>
        <source>Once most primaries agree that it has failed, they can elect its replica.</source>
        <translation>一旦多数主节点认定它已下线，就可以选举它的从节点。</translation>
    </message>
    <message>
        <source>It has no working replica, so nobody can take over its %1.</source>
        <translation>它没有正常工作的从节点，因此没有节点能接管它的 %1。</translation>
    </message>
    <message>
        <source>%1 did not answer, so its load is unknown. Plan when it is back, or by slots.</source>
        <translation>%1 无响应，负载未知。请等它恢复后再规划，或按槽数规划。</translation>
    </message>
    <message>
        <source>Slot %1 has %2 of the load.</source>
        <translation>槽 %1 占了 %2 的负载。</translation>
    </message>
    <message>
        <source>One slot keeps the cluster uneven</source>
        <translation>一个槽使集群无法均衡</translation>
    </message>
    <message>
        <source>A slot cannot be split, so no plan gets below %1× the mean, and more nodes will not help.</source>
        <translation>槽不可拆分，因此任何计划都无法低于平均值的 %1 倍，增加节点也无济于事。</translation>
    </message>
    <message>
        <source>The memory limits hold the plan back</source>
        <translation>计划受到内存上限的制约</translation>
    </message>
    <message>
        <source>It leaves slots where they are, because no target has room for them under its maxmemory. Raise the limits, or add a primary.</source>
        <translation>有些槽留在原处，因为受 maxmemory 限制，没有目标节点能容纳它们。请调高上限，或添加主节点。</translation>
    </message>
    <message>
        <source>The plan misses its aim</source>
        <translation>计划未达到目标</translation>
    </message>
    <message>
        <source>by keys</source>
        <translation>基于键数</translation>
    </message>
    <message>
        <source>by bytes</source>
        <translation>基于字节数</translation>
    </message>
    <message>
        <source>by traffic</source>
        <translation>基于流量</translation>
    </message>
    <message>
        <source>by slots</source>
        <translation>基于槽数</translation>
    </message>
    <message>
        <source>A plan may have up to %1.</source>
        <translation>一个计划最多包含 %1。</translation>
    </message>
    <message>
        <source>There is no other primary to take the slots. Add one first.</source>
        <translation>没有其他主节点可以接收这些槽。请先添加一个。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>From</source>
        <translation>源节点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标节点</translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation>无需迁移。</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1（新增）</translation>
    </message>
    <message>
        <source>%1: not a slotlab recording.</source>
        <translation>%1：不是 slotlab 录制文件。</translation>
    </message>
    <message>
        <source>%1: a recording of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation>%1：版本 %2 的录制文件，来自更新的 slotlab。请升级后再打开。</translation>
    </message>
    <message>
        <source>%1: exists already. Record to a new file.</source>
        <translation>%1：已存在。请录制到新文件。</translation>
    </message>
    <message>
        <source>%1: nothing more is recorded: %2</source>
        <translation>%1：已停止录制：%2</translation>
    </message>
    <message>
        <source>%1: the recording ends before anything was recorded.</source>
        <translation>%1：录制文件在记录任何内容之前就结束了。</translation>
    </message>
    <message>
        <source>%1: damaged at byte %2. Copy the file again.</source>
        <translation>%1：字节 %2 处已损坏。请重新复制该文件。</translation>
    </message>
    <message>
        <source>they have no owner</source>
        <translation>它们没有归属节点</translation>
    </message>
    <message>
        <source>some of their keys may be with %1, which does not answer and has not been replaced; revive it, or promote its replica</source>
        <translation>部分键可能在 %1 上，而它无响应且尚未被接替；请恢复它，或提升它的从节点</translation>
    </message>
    <message>
        <source>their keys are still moving</source>
        <translation>其中的键仍在迁移</translation>
    </message>
    <message>
        <source>Slots %1: finish the move from %2 to %3.</source>
        <translation>槽 %1：完成从 %2 到 %3 的迁移。</translation>
    </message>
    <message>
        <source>Slots %1: move the keys stranded on %2 to their owner %3.</source>
        <translation>槽 %1：把滞留在 %2 上的键迁到归属节点 %3。</translation>
    </message>
    <message>
        <source>Slots %1: clear the marker on %2. They stay with %3.</source>
        <translation>槽 %1：清除 %2 上的标记。它们仍归 %3 所有。</translation>
    </message>
    <message>
        <source>Slots %1 are left alone: %2.</source>
        <translation>槽 %1 暂不处理：%2。</translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation>… 共 %1</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… 另有 %1 项</translation>
    </message>
    <message>
        <source>Keep as many stars as the present pattern has (%1): each stands for the same part of the key.</source>
        <translation>星号数量需与当前模式相同（%1 个）：每个星号代表键中相同的部分。</translation>
    </message>
    <message>
        <source>the saved view</source>
        <translation>已保存的视图</translation>
    </message>
    <message>
        <source>expected a date with the year first, such as 2027-12 or 2027-12-31</source>
        <translation>应为年份在前的日期，如 2027-12 或 2027-12-31</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>many tags need a star in the braces, as in cart:{tenant*}:*</source>
        <translation>多个标签需要在花括号内使用星号，如 cart:{tenant*}:*</translation>
    </message>
    <message>
        <source>expected the text of CLUSTER NODES</source>
        <translation>应为 CLUSTER NODES 的文本</translation>
    </message>
    <message>
        <source>no such node</source>
        <translation>没有此节点</translation>
    </message>
    <message>
        <source>Each family’s growth is that of the %1 days between two surveys.</source>
        <translation>各键族的增长按两次分析之间 %1 天的变化计算。</translation>
    </message>
    <message>
        <source>The survey has no sizes, so values are taken to have 100 bytes.</source>
        <translation>分析结果中没有大小，因此假定每个值为 100 字节。</translation>
    </message>
    <message>
        <source>Hash modulo N</source>
        <translation>哈希取模</translation>
    </message>
    <message>
        <source>Presharding</source>
        <translation>预分片</translation>
    </message>
    <message>
        <source>Hash ring</source>
        <translation>哈希环</translation>
    </message>
    <message>
        <source>Sorted keys, cut into equal ranges</source>
        <translation>键排序后等分为若干范围</translation>
    </message>
    <message>
        <source>CRC-32 modulo the number of nodes</source>
        <translation>CRC-32 对节点数取模</translation>
    </message>
    <message>
        <source>64 instances, which move whole</source>
        <translation>64 个实例，按整个实例迁移</translation>
    </message>
    <message>
        <source>100 points on a circle for each node</source>
        <translation>每个节点在环上有 100 个点</translation>
    </message>
    <message>
        <source>CRC-16 of the tag, modulo 16,384</source>
        <translation>标签的 CRC-16 对 16,384 取模</translation>
    </message>
    <message>
        <source>by the table</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>instance %1</source>
        <translation>实例 %1</translation>
    </message>
    <message>
        <source>the next point</source>
        <translation>下一个点</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation>分区方案</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>迁移比例</translation>
    </message>
    <message>
        <source>Newest keys</source>
        <translation>最新的键</translation>
    </message>
    <message>
        <source>Its range ends at</source>
        <translation>范围终点</translation>
    </message>
    <message>
        <source>A topology, with no keys.</source>
        <translation>只有拓扑，没有键。</translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot.</source>
        <translation>每个槽的键数均为精确统计。</translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot. Tags and patterns come from a random sample of %1.</source>
        <translation>每个槽的键数均为精确统计。标签和模式来自随机抽样的 %1。</translation>
    </message>
    <message>
        <source>Every key was read.</source>
        <translation>已读取所有键。</translation>
    </message>
    <message>
        <source>%1 were read one by one.</source>
        <translation>已逐一读取 %1。</translation>
    </message>
    <message>
        <source>Bytes come from it too, and their total is within %1, 19 times in 20, but for any rare huge keys.</source>
        <translation>字节数也来自抽样；在 95% 的置信度下，其总量误差不超过 %1（不考虑个别超大键）。</translation>
    </message>
    <message>
        <source>Memory is an estimate, worked out from the RDB.</source>
        <translation>内存是根据 RDB 推算的估计值。</translation>
    </message>
    <message>
        <source>Key names are masked.</source>
        <translation>键名已脱敏。</translation>
    </message>
    <message>
        <source>%1: cut short at byte %2. Copy the file again.</source>
        <translation>%1：在字节 %2 处被截断。请重新复制该文件。</translation>
    </message>
    <message>
        <source>%1: a snapshot of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation>%1：版本 %2 的快照，来自更新的 slotlab。请升级后再打开。</translation>
    </message>
    <message>
        <source>Share of keys</source>
        <translation>键数占比</translation>
    </message>
    <message>
        <source>Share of bytes</source>
        <translation>字节占比</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey.</source>
        <translation>需要抽样分析或全量分析。</translation>
    </message>
    <message>
        <source>A topology has no keys.</source>
        <translation>拓扑中没有键。</translation>
    </message>
    <message>
        <source>There are no keys.</source>
        <translation>没有键。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>No key has a hash tag.</source>
        <translation>没有带哈希标签的键。</translation>
    </message>
    <message>
        <source>No hash tag stands out in the sample.</source>
        <translation>样本中没有突出的哈希标签。</translation>
    </message>
    <message>
        <source>Key patterns</source>
        <translation>键模式</translation>
    </message>
    <message>
        <source>Biggest keys seen</source>
        <translation>已发现的最大键</translation>
    </message>
    <message>
        <source>Biggest keys</source>
        <translation>最大的键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>No key’s size is known.</source>
        <translation>所有键的大小均未知。</translation>
    </message>
    <message>
        <source>imbalance %1 by keys</source>
        <translation>键数倾斜度 %1</translation>
    </message>
    <message>
        <source>%1 by bytes</source>
        <translation>字节倾斜度 %1</translation>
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
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <translation>
            <numerusform>%1 个键</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slots</source>
        <translation>
            <numerusform>%1 个槽</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation>
            <numerusform>%1 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 primaries</source>
        <translation>
            <numerusform>%1 个主节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 writes</source>
        <translation>
            <numerusform>%1 次写入</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>an array has an unknown kind of element</source>
        <translation>数组中有未知类型的元素</translation>
    </message>
    <message>
        <source>a length is malformed</source>
        <translation>长度字段格式错误</translation>
    </message>
    <message>
        <source>a compressed string does not have the size that it claims</source>
        <translation>压缩字符串的实际大小与声明不符</translation>
    </message>
    <message>
        <source>damaged at byte %1: %2. Copy the file again.</source>
        <translation>字节 %1 处已损坏：%2。请重新复制该文件。</translation>
    </message>
    <message>
        <source>ends inside a value at byte %1. Copy the file again.</source>
        <translation>文件在字节 %1 处结束，最后一个值不完整。请重新复制该文件。</translation>
    </message>
    <message>
        <source>reading was stopped at byte %1.</source>
        <translation>读取已在字节 %1 处停止。</translation>
    </message>
    <message>
        <source>a module&apos;s data has an unknown kind of item</source>
        <translation>模块数据中有未知类型的项</translation>
    </message>
    <message>
        <source>has an entry of unknown type %1 at byte %2. Copy the file again, or upgrade slotlab if the server is newer.</source>
        <translation>字节 %2 处有未知类型 %1 的条目。请重新复制该文件；如果服务器版本较新，请升级 slotlab。</translation>
    </message>
    <message>
        <source>has a wrong checksum, so it is damaged somewhere before byte %1. Copy the file again.</source>
        <translation>校验和错误，说明字节 %1 之前某处已损坏。请重新复制该文件。</translation>
    </message>
    <message>
        <source>its header gives RDB version %1, and %2 is the newest known. Upgrade slotlab, or survey the running cluster.</source>
        <translation>文件头中的 RDB 版本为 %1，而已知的最新版本为 %2。请升级 slotlab，或直接分析运行中的集群。</translation>
    </message>
    <message>
        <source>there is no RDB version 0</source>
        <translation>不存在 RDB 版本 0</translation>
    </message>
    <message>
        <source>more data follows the end of the snapshot</source>
        <translation>快照结束之后还有数据</translation>
    </message>
    <message>
        <source>an append-only file (AOF) or a part of one, not an RDB snapshot. Make a snapshot with BGSAVE or redis-cli --rdb.</source>
        <translation>这是 AOF 文件或其一部分，不是 RDB 快照。请用 BGSAVE 或 redis-cli --rdb 生成快照。</translation>
    </message>
    <message>
        <source>a stream has a malformed id</source>
        <translation>Stream 中有格式错误的 ID</translation>
    </message>
    <message>
        <source>a list has an unknown kind of node</source>
        <translation>列表中有未知类型的节点</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>采集时间</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>The %1 fullest of %2 primaries.</source>
        <translation>%2 个主节点中最满的 %1 个。</translation>
    </message>
    <message>
        <source>Slots by owner</source>
        <translation>各槽的归属</translation>
    </message>
    <message>
        <source>Keys by slot</source>
        <translation>各槽的键数</translation>
    </message>
    <message>
        <source>Bytes by slot</source>
        <translation>各槽的字节数</translation>
    </message>
    <message>
        <source>Traffic by slot</source>
        <translation>各槽的流量</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Where the data is: %1</source>
        <translation>数据分布：%1</translation>
    </message>
    <message>
        <source>Capacity plan: %1</source>
        <translation>容量规划：%1</translation>
    </message>
    <message>
        <source>%1: give the name the extension .html, .pdf or .csv.</source>
        <translation>%1：请使用扩展名 .html、.pdf 或 .csv。</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation>网页 (*.html)</translation>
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
        <translation>对命令的影响</translation>
    </message>
    <message>
        <source>With the new names</source>
        <translation>使用新键名</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Type the multi-key commands that your application sends.</source>
        <translation>请输入你的应用所发送的多键命令。</translation>
    </message>
    <message>
        <source>✗ stops working: CROSSSLOT</source>
        <translation>✗ 不再可用：CROSSSLOT</translation>
    </message>
    <message>
        <source>✗ fails, as it does now</source>
        <translation>✗ 仍然失败</translation>
    </message>
    <message>
        <source>✓ still works</source>
        <translation>✓ 仍然可用</translation>
    </message>
    <message>
        <source>✓ starts to work</source>
        <translation>✓ 变为可用</translation>
    </message>
    <message>
        <source>%1: give the name the extension .png or .svg.</source>
        <translation>%1：请使用扩展名 .png 或 .svg。</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>died</source>
        <translation>意外退出</translation>
    </message>
    <message>
        <source>frozen</source>
        <translation>已冻结</translation>
    </message>
    <message>
        <source>isolated</source>
        <translation>已隔离</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已失联</translation>
    </message>
    <message>
        <source>%1 lost: never saved</source>
        <translation>丢失 %1：从未保存</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2时 %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>No answer for %1</source>
        <translation>无响应 %1</translation>
    </message>
    <message>
        <source>it refuses every key</source>
        <translation>它拒绝处理任何键</translation>
    </message>
    <message>
        <source>Back after %1</source>
        <translation>%1后恢复</translation>
    </message>
    <message>
        <source>No slots</source>
        <translation>没有槽</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>无法获取</translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation>%1，占总量的 %2</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>replica · in sync</source>
        <translation>从节点 · 已同步</translation>
    </message>
    <message>
        <source>replica · out of sync</source>
        <translation>从节点 · 未同步</translation>
    </message>
    <message>
        <source>Replica of %1</source>
        <translation>%1 的从节点</translation>
    </message>
    <message>
        <source>Slots %1, at config epoch %2</source>
        <translation>槽 %1，配置纪元 %2</translation>
    </message>
    <message>
        <source>Keys: %1 · memory: %2 · requests a second: %3</source>
        <translation>键数：%1 · 内存：%2 · 每秒请求数：%3</translation>
    </message>
    <message>
        <source>Those figures are %1 old</source>
        <translation>这些是 %1前的数据</translation>
    </message>
    <message>
        <source>Its view of the cluster differs from the one shown</source>
        <translation>它眼中的集群与当前显示的不同</translation>
    </message>
    <message>
        <source>Suspected by %1</source>
        <translation>被 %1 标记为疑似下线</translation>
    </message>
    <message>
        <source>Marked failed by %1</source>
        <translation>被 %1 标记为下线</translation>
    </message>
    <message>
        <source>Slot %1 has no owner</source>
        <translation>槽 %1 没有归属节点</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>数据：%1</translation>
    </message>
    <message>
        <source>Traffic: %1</source>
        <translation>流量：%1</translation>
    </message>
    <message>
        <source>Moving to %1, which has %2 of it</source>
        <translation>正在迁往 %1，已迁入：%2</translation>
    </message>
    <message>
        <source>Slot %1 on %2</source>
        <translation>%2 上的槽 %1</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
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
        <translation>在请你确认之后，槽 %1 又开始了迁移，因此未做任何更改。请重试。</translation>
    </message>
    <message>
        <source>expected text with no control characters</source>
        <translation>应为不含控制字符的文本</translation>
    </message>
    <message>
        <source>%1: the latest keys of %2 could not be saved. Check the free space there.</source>
        <translation>%1：无法保存 %2 的最新键。请检查剩余空间。</translation>
    </message>
    <message>
        <source>this is not UTF-8. Save the file in that encoding</source>
        <translation>这不是 UTF-8。请以该编码保存文件</translation>
    </message>
    <message>
        <source>expected a word and a colon, as in “send: GET a”. A step’s text comes before its acts</source>
        <translation>应为一个单词加冒号，例如“send: GET a”。步骤的正文要写在动作之前</translation>
    </message>
    <message>
        <source>a step may have a question or a task, but not both</source>
        <translation>一个步骤只能有问题或任务中的一种</translation>
    </message>
    <message>
        <source>%1 is not in sync yet, or the primaries do not know it as a replica, so nothing was sent. Try again in a moment.</source>
        <translation>%1 尚未完成同步，或主节点还不知道它是从节点，因此未发送任何命令。请稍后重试。</translation>
    </message>
    <message>
        <source>Return half-moved slots to their source</source>
        <translation>将迁移到一半的槽退回源节点</translation>
    </message>
    <message>
        <source>Move even a key so large that its nodes may be failed over</source>
        <translation>即使键大到可能引发故障转移，也照样迁移</translation>
    </message>
    <message>
        <source>The cluster-node-timeout, if CONFIG GET is not allowed</source>
        <translation>不允许 CONFIG GET 时，给出 cluster-node-timeout 的值</translation>
    </message>
    <message>
        <source>Standard output could not be written: %1.</source>
        <translation>无法写入标准输出：%1。</translation>
    </message>
    <message>
        <source>the answer is too slow: %1 in %2</source>
        <translation>响应太慢：%2内只收到 %1</translation>
    </message>
    <message>
        <source>The lock that keeps two runs from changing this cluster at once cannot be taken: %1</source>
        <translation>无法获取用于防止两次运行同时更改此集群的锁：%1</translation>
    </message>
    <message>
        <source>the sizes of the keys</source>
        <translation>测量键的大小</translation>
    </message>
    <message>
        <source>%1 already holds %2 of slots %3, which clients cannot see. If they are old, delete them, with ASKING and then DEL. Running this again makes them visible.</source>
        <translation>%1 上已有槽 %3 的 %2，客户端看不到它们。如果是旧数据，请先执行 ASKING，再用 DEL 删除。再次运行会使它们可见。</translation>
    </message>
    <message>
        <source>%1 no longer marks the open slots as migrating</source>
        <translation>%1 不再将未关闭的槽标记为 MIGRATING</translation>
    </message>
    <message>
        <source>%1 has not heard the latest epoch of %2</source>
        <translation>%1 尚未得知 %2 的最新纪元</translation>
    </message>
    <message>
        <source>It has not come back, and no replica has taken over.</source>
        <translation>它没有恢复，也没有从节点接管。</translation>
    </message>
    <message>
        <source>a node to come back, or for its failover</source>
        <translation>节点恢复或完成故障转移</translation>
    </message>
    <message>
        <source>Clients can use the slots, but they must stay open until %1 is back as a replica, or is forgotten. If they were closed now, it could take its shard back with old data.</source>
        <translation>客户端可以使用这些槽，但在 %1 以从节点身份重新加入或被遗忘之前，不能关闭它们。如果现在关闭，该节点可能带着旧数据夺回自己的分片。</translation>
    </message>
    <message>
        <source>The source has given some of them up already, so delete the [SLOT-&lt;-ID] marks from the nodes.conf of %1 before it starts again.</source>
        <translation>源节点已交出其中一部分，因此在 %1 再次启动之前，请删除其 nodes.conf 中的 [SLOT-&lt;-ID] 标记。</translation>
    </message>
    <message>
        <source>Slots %1 are still open: slotlab fix finishes their move, and slotlab fix --roll-back returns them to their source.</source>
        <translation>槽 %1 仍未关闭：slotlab fix 会完成迁移，slotlab fix --roll-back 会将它们退回源节点。</translation>
    </message>
    <message>
        <source>Too large to move key by key: %1. MIGRATE could block both nodes for %2, and the cluster replaces a node that is silent for %3.</source>
        <translation>以下键太大，无法逐键迁移：%1。MIGRATE 可能使两个节点都阻塞 %2，而节点无响应达 %3就会触发故障转移。</translation>
    </message>
    <message>
        <source>You have allowed that, so expect a stall or a failover.</source>
        <translation>你已允许这样做，因此可能出现停顿或故障转移。</translation>
    </message>
    <message>
        <source>Slots %1 stay where they are. To move them, use the atomic migration of Redis 8.4 or Valkey 9, split those keys, or accept the stall with --allow-stall.</source>
        <translation>槽 %1 留在原处。要迁移它们，请使用 Redis 8.4 或 Valkey 9 的原子迁移、拆分这些键，或用 --allow-stall 接受停顿。</translation>
    </message>
    <message>
        <source>%1 refuses writes, so no keys can move to or from it: %2</source>
        <translation>%1 拒绝写入，因此键既不能迁入也不能迁出：%2</translation>
    </message>
    <message>
        <source>%1 cannot reach %2 at %3: %4. MIGRATE dials the target’s client port, so check that no firewall closes it to the other nodes.</source>
        <translation>%1 无法通过 %3 连接 %2：%4。MIGRATE 连接的是目标节点的客户端端口，请检查防火墙是否对其他节点关闭了该端口。</translation>
    </message>
    <message>
        <source>a replica of %1 to answer</source>
        <translation> %1 的从节点响应</translation>
    </message>
    <message>
        <source>Clients saw two different histories of %1 (%2), and slotlab cannot tell which is right. Writes to these keys may be missing from the cluster.</source>
        <translation>对于 %1（%2），客户端看到了两套不同的修改历史，slotlab 无法判断哪一套正确。集群中可能缺少对这些键的部分写入。</translation>
    </message>
    <message>
        <source>The target failed before its replica had %1 (%2). These keys were written again from a backup taken just before they moved, so their last changes may be lost.</source>
        <translation>目标节点在其从节点收到 %1（%2）之前发生故障。这些键已根据迁移前一刻的备份重新写入，因此最后的更改可能已丢失。</translation>
    </message>
    <message>
        <source>An interrupted MIGRATE may have brought back old copies of %1 (%2). Check that none of these keys was meant to be gone.</source>
        <translation>中断的 MIGRATE 可能带回了 %1（%2）的旧副本。请检查其中是否有本应已删除的键。</translation>
    </message>
    <message>
        <source>A MIGRATE that timed out left late copies of %1 that had been deleted or had expired (%2). The copies are removed, but clients may have read them.</source>
        <translation>超时的 MIGRATE 延迟生效，为已删除或已过期的 %1（%2）留下了副本。这些副本已被清除，但客户端可能读到过它们。</translation>
    </message>
    <message>
        <source>The values that were taken out are in %1, as RESTORE commands.</source>
        <translation>被移除的值已以 RESTORE 命令的形式保存在 %1 中。</translation>
    </message>
    <message>
        <source>All of these keys are listed in %1.</source>
        <translation>所有这些键都列在 %1 中。</translation>
    </message>
    <message>
        <source>if they were closed now, %1 could take its shard back with old data when it returns; start it and let it become a replica, or have every node forget it</source>
        <translation>如果现在关闭，%1 回来时可能带着旧数据夺回自己的分片；请启动它并让它成为从节点，或让所有节点遗忘它</translation>
    </message>
    <message>
        <source>A MIGRATE has timed out on %1, which can leave copies of deleted keys on the target. If slotlab opened these slots, apply its plan again, or give its journal to slotlab fix --journal.</source>
        <translation>%1 上有 MIGRATE 超时，这可能在目标节点上留下已删除键的副本。如果这些槽的迁移是 slotlab 发起的，请再次应用该计划，或用 slotlab fix --journal 指定其操作日志。</translation>
    </message>
    <message>
        <source>To return them to their source, use slotlab fix --roll-back.</source>
        <translation>要将它们退回源节点，请使用 slotlab fix --roll-back。</translation>
    </message>
    <message>
        <source>Slots %1 were moved, but are not with their target now. A node may have failed just then.</source>
        <translation>槽 %1 已迁移，但现在不在目标节点上。可能恰好有节点在那时发生故障。</translation>
    </message>
    <message>
        <source>The account lacks the right to CONFIG GET on %1, or the command is disabled there. Without cluster-node-timeout, slotlab cannot tell how long a command may block a node. Grant the right, or give the figure with --node-timeout.</source>
        <translation>该账号无权在 %1 上执行 CONFIG GET，或该命令已在此节点上禁用。没有 cluster-node-timeout，slotlab 无法判断一条命令可以阻塞节点多久。请授予该权限，或用 --node-timeout 给出数值。</translation>
    </message>
    <message>
        <source>Each atomic job forks %1. That pauses it for ≈ %2 ms, and takes more memory as its clients write, up to ≈ %3.</source>
        <translation>每个原子迁移任务都会让 %1 执行 fork。这会使它暂停约 %2 毫秒，并随着客户端写入占用更多内存，最多约 %3。</translation>
    </message>
    <message>
        <source>Slots %1 are open for a move outside this plan. Close them first: slotlab fix finishes their move, and slotlab fix --roll-back returns them to their source.</source>
        <translation>槽 %1 因本计划之外的迁移而未关闭。请先关闭它们：slotlab fix 会完成迁移，slotlab fix --roll-back 会将它们退回源节点。</translation>
    </message>
    <message>
        <source>%1 lacks the function library %2, which is copied there first.</source>
        <translation>%1 缺少函数库 %2，会先将其复制过去。</translation>
    </message>
    <message>
        <source>A node failed or was replaced while no slot was open (%1).</source>
        <translation>有节点下线或被接替，当时没有未关闭的槽（%1）。</translation>
    </message>
    <message>
        <source>The keys that were drawn from %1 had all expired or moved, so it has no sample.</source>
        <translation>从 %1 抽到的键都已过期或已迁走，因此它没有样本。</translation>
    </message>
    <message>
        <source>To sample these keys safely, the account needs +scan. RANDOMKEY can hang a node whose keys have expired.</source>
        <translation>要安全地对这些键抽样，账号需要 +scan 权限。RANDOMKEY 可能使键已过期的节点卡死。</translation>
    </message>
    <message>
        <source>Slots %1: undo the move from %2 to %3, and bring their keys back.</source>
        <translation>槽 %1：撤销从 %2 到 %3 的迁移，并将键迁回。</translation>
    </message>
    <message>
        <source>%1 has restarted. Any key that had moved to it, and that it had not saved to disk, is lost.</source>
        <translation>%1 已重启。已迁入该节点而尚未保存到磁盘的键都已丢失。</translation>
    </message>
    <message>
        <source>To go on after an interruption: slotlab apply %1</source>
        <translation>中断后如需继续：slotlab apply %1</translation>
    </message>
    <message>
        <source>Apply the plan to %1</source>
        <translation>将计划应用到 %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Atomic where possible</source>
        <translation>优先原子迁移</translation>
    </message>
    <message>
        <source>Key by key</source>
        <translation>逐键迁移</translation>
    </message>
    <message>
        <source>Atomic only</source>
        <translation>仅原子迁移</translation>
    </message>
    <message>
        <source>This closes the open slots, and drops no key.</source>
        <translation>此操作会关闭正处于迁移状态的槽，不会丢弃任何键。</translation>
    </message>
    <message>
        <source>There is nothing to close now.</source>
        <translation>目前没有需要关闭的槽。</translation>
    </message>
    <message>
        <source>Close the open slots of %1</source>
        <translation>处理 %1 中未关闭的槽</translation>
    </message>
    <message>
        <source>Close them</source>
        <translation>关闭这些槽</translation>
    </message>
    <message>
        <source>Half-moved slots</source>
        <translation>迁移到一半的槽</translation>
    </message>
    <message>
        <source>Finish their move</source>
        <translation>完成迁移</translation>
    </message>
    <message>
        <source>Return them to their source</source>
        <translation>退回源节点</translation>
    </message>
    <message>
        <source>The incident</source>
        <translation>事故</translation>
    </message>
    <message>
        <source>Starter data</source>
        <translation>初始数据</translation>
    </message>
    <message>
        <source>%1 is cut off from %2</source>
        <translation>%1 与 %2 失联</translation>
    </message>
    <message>
        <source>Both %1 and %2 claim slots %3. When they reach each other again, one of them drops its keys of these slots, with the writes that it took meanwhile. Restore the link between them, and then check these keys.</source>
        <translation>%1 和 %2 都声称拥有槽 %3。两者恢复联系后，其中一个会丢弃这些槽的键，以及其间接受的写入。请恢复它们之间的连接，然后检查这些键。</translation>
    </message>
    <message>
        <source>The target failed just after %1 had moved (%2). These keys have the values that they moved with, but a client may have found one missing, and written it anew.</source>
        <translation>目标节点在 %1刚迁移完时发生故障（%2）。这些键的值与迁移时相同，但客户端可能曾发现某个键不存在，并重新写入了它。</translation>
    </message>
    <message>
        <source>MSET: one user’s keys</source>
        <translation>MSET：同一用户的键</translation>
    </message>
    <message>
        <source>These keys belong together. Which part of their names would make a good hash tag?</source>
        <translation>这些键属于同一个用户。键名的哪一部分适合作哈希标签？</translation>
    </message>
    <message>
        <source>%1 is a good tag: these keys share a slot, and those of other ids still spread out.</source>
        <translation>%1 是个好标签：这些键共用一个槽，而其他 ID 的键仍然分散。</translation>
    </message>
    <message>
        <source>If it restarts before a replica replaces it, it has only the keys that it had saved to disk.</source>
        <translation>如果它在被从节点接替之前重启，就只剩下已保存到磁盘的键。</translation>
    </message>
    <message>
        <source>Use a tag with many values, such as an id.</source>
        <translation>请使用取值很多的标签，例如 ID。</translation>
    </message>
    <message>
        <source>outage of %1</source>
        <translation>%1 服务中断</translation>
    </message>
    <message>
        <source>%1 tells %2 that it suspects %3</source>
        <translation>%1 告诉 %2，它怀疑 %3 已下线</translation>
    </message>
    <message>
        <source>move %1 → %2 stopped</source>
        <translation>迁移 %1 → %2 已停止</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>%1 is cut off from the other primaries, so its slots have an outage.</source>
        <translation>%1 与其他主节点失联，因此它的槽服务中断。</translation>
    </message>
    <message>
        <source>%1 does not answer, so its slots have an outage.</source>
        <translation>%1 没有响应，因此它的槽服务中断。</translation>
    </message>
    <message>
        <source>%1 serves the slots now. The outage took %2.</source>
        <translation>现在由 %1 负责这些槽。服务中断了 %2。</translation>
    </message>
    <message>
        <source>The cluster does not serve all of its slots.</source>
        <translation>集群有部分槽无法提供服务。</translation>
    </message>
    <message>
        <source>Slots are moving from %1 to %2, with their keys.</source>
        <translation>槽正连同其中的键从 %1 迁往 %2。</translation>
    </message>
    <message>
        <source>Each primary owns some of the 16,384 slots.</source>
        <translation>每个主节点拥有 16,384 个槽中的一部分。</translation>
    </message>
    <message>
        <source>The keys are spread evenly over the primaries.</source>
        <translation>键均匀分布在各主节点上。</translation>
    </message>
    <message>
        <source>The data is spread evenly over the primaries.</source>
        <translation>数据均匀分布在各主节点上。</translation>
    </message>
    <message>
        <source>The traffic is spread evenly over the primaries.</source>
        <translation>流量均匀分布在各主节点上。</translation>
    </message>
    <message>
        <source>%1 holds %2 of all keys.</source>
        <translation>%1 存有全部键的 %2。</translation>
    </message>
    <message>
        <source>%1 holds %2 of all data.</source>
        <translation>%1 存有全部数据的 %2。</translation>
    </message>
    <message>
        <source>%1 gets %2 of all traffic.</source>
        <translation>%1 承担全部流量的 %2。</translation>
    </message>
    <message>
        <source>%1 alone has %2, in one slot.</source>
        <translation>仅 %1 就占 %2，全在一个槽里。</translation>
    </message>
    <message>
        <source>%1 asks %2 to pause its writes, so that it can take over.</source>
        <translation>%1 请 %2 暂停写入，以便接管。</translation>
    </message>
    <message>
        <source>%1 is cut off. The other nodes wait for the node timeout.</source>
        <translation>%1 已失联。其他节点要等到节点超时才会怀疑它。</translation>
    </message>
    <message>
        <source>%1 has stopped answering. The other nodes wait for the node timeout.</source>
        <translation>%1 不再响应。其他节点要等到节点超时才会怀疑它。</translation>
    </message>
    <message>
        <source>No side has a majority of the primaries, so no node can be replaced.</source>
        <translation>哪一侧都没有多数主节点，因此任何主节点都不会被接替。</translation>
    </message>
    <message>
        <source>Cut off: %1. The other side has the majority, so only it can elect a primary.</source>
        <translation>已失联：%1。另一侧占多数，只有它能选出主节点。</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>Some links are cut or slow, but the nodes still hear of each other.</source>
        <translation>部分链路已断开或变慢，但节点之间仍能互通消息。</translation>
    </message>
    <message>
        <source>The nodes ping each other, to notice when one fails.</source>
        <translation>节点互相 ping，以便发现故障。</translation>
    </message>
    <message>
        <source>No primary has failed. When one does, the steps of its failover are drawn here.</source>
        <translation>还没有主节点发生故障。一旦发生，这里会画出故障转移的各个步骤。</translation>
    </message>
    <message>
        <source>The other primaries suspect %1, and tell each other so.</source>
        <translation>其他主节点怀疑 %1 已下线，并互相通报。</translation>
    </message>
    <message>
        <source>A majority suspects %1, so every node is told that it has failed.</source>
        <translation>多数主节点都怀疑 %1，于是所有节点都被告知它已下线。</translation>
    </message>
    <message>
        <source>The replica %1 asks the primaries for their votes.</source>
        <translation>从节点 %1 请求主节点投票。</translation>
    </message>
    <message>
        <source>The primaries vote for %1, which needs %2 of %3.</source>
        <translation>主节点为 %1 投票，它需要 %3 票中的 %2 票。</translation>
    </message>
    <message>
        <source>%1 has won the election, and replaces %2 as primary.</source>
        <translation>%1 赢得选举，接替 %2 成为主节点。</translation>
    </message>
    <message>
        <source>%1 replaces %2 as primary.</source>
        <translation>%1 接替 %2 成为主节点。</translation>
    </message>
    <message>
        <source>%1 is back, and was not replaced.</source>
        <translation>%1 已恢复，没有被接替。</translation>
    </message>
    <message>
        <source>No slots and no moment stand out.</source>
        <translation>各个槽、各个时刻都没有明显异常。</translation>
    </message>
    <message>
        <source>No figures by slot were recorded for this time.</source>
        <translation>这段时间没有记录各槽的数据。</translation>
    </message>
    <message>
        <source>For a moment, all slots were far busier than usual.</source>
        <translation>有一段时间，所有槽都比平时忙得多。</translation>
    </message>
    <message>
        <source>Slots have moved from %1 to %2.</source>
        <translation>槽已从 %1 迁到 %2。</translation>
    </message>
    <message>
        <source>A few slots of %1 were far busier than the rest.</source>
        <translation>%1 的少数几个槽比其他槽忙得多。</translation>
    </message>
    <message>
        <source>%1 owns slot %2, so %3 answers MOVED: go to %1 from now on.</source>
        <translation>槽 %2 属于 %1，所以 %3 回答 MOVED：今后请找 %1。</translation>
    </message>
    <message>
        <source>%1 no longer has %2, so it answers ASK: try %3, this once.</source>
        <translation>%1 已没有 %2，所以回答 ASK：这一次请找 %3。</translation>
    </message>
    <message>
        <source>%1 has marked slot %2 as MIGRATING, so its keys can leave.</source>
        <translation>%1 已把槽 %2 标记为 MIGRATING，键可以迁出了。</translation>
    </message>
    <message>
        <source>%1 has marked slot %2 as IMPORTING, so it will take the keys.</source>
        <translation>%1 已把槽 %2 标记为 IMPORTING，准备接收键。</translation>
    </message>
    <message>
        <source>Slot %1 is about to move from %2 to %3.</source>
        <translation>槽 %1 即将从 %2 迁往 %3。</translation>
    </message>
    <message>
        <source>%1 → %2 · %3 of %4</source>
        <translation>%1 → %2 · %3 / %4</translation>
    </message>
    <message>
        <source>%1 → %2 · open: %3</source>
        <translation>%1 → %2 · 未关闭：%3</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>突发</translation>
    </message>
    <message>
        <source>hot spot on %1</source>
        <translation>%1 上的热点</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>应占份额</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>动画编码失败。</translation>
    </message>
    <message>
        <source>Outage: %1</source>
        <translation>中断：%1</translation>
    </message>
    <message>
        <source>memory: %1</source>
        <translation>内存：%1</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/秒</translation>
    </message>
    <message>
        <source>%1 has the votes of a majority of the primaries.</source>
        <translation>%1 获得了多数主节点的选票。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>the others have not noticed yet</source>
        <translation>其他节点尚未察觉</translation>
    </message>
    <message>
        <source>This source has no such figure by slot.</source>
        <translation>此数据源没有按槽统计的这项数据。</translation>
    </message>
    <message>
        <source>Without --finding, fix only closes open slots. These findings have remedies of their own:</source>
        <translation>不带 --finding 时，fix 只处理未关闭的槽。以下诊断结果各有专门的修复方案：</translation>
    </message>
    <message>
        <source>Put a node, a host or a subnet in a zone; may be repeated</source>
        <translation>将节点、主机或子网归入某个可用区；可多次指定</translation>
    </message>
    <message>
        <source>Spread the nodes over this many zones</source>
        <translation>将节点分散到指定数量的可用区</translation>
    </message>
    <message>
        <source>Record to this new file</source>
        <translation>录制到这个新文件</translation>
    </message>
    <message>
        <source>Run the remedy of this finding</source>
        <translation>执行此诊断结果的修复方案</translation>
    </message>
    <message>
        <source>Where a moved node is now; may be repeated</source>
        <translation>已换地址的节点的当前地址；可多次指定</translation>
    </message>
    <message>
        <source>Run a remedy that can lose writes or keys</source>
        <translation>执行可能丢失写入或键的修复方案</translation>
    </message>
    <message>
        <source>Form a cluster from empty nodes</source>
        <translation>用空节点组建集群</translation>
    </message>
    <message>
        <source>Running, empty nodes</source>
        <translation>正在运行的空节点</translation>
    </message>
    <message>
        <source>Add, promote, retire or restart nodes</source>
        <translation>添加、提升、移除或重启节点</translation>
    </message>
    <message>
        <source>Any node of the cluster</source>
        <translation>集群中的任一节点</translation>
    </message>
    <message>
        <source>A short name, an id or HOST:PORT</source>
        <translation>简称、ID 或 HOST:PORT</translation>
    </message>
    <message>
        <source>Add a shard, whose primary is the first node, or add replicas</source>
        <translation>添加一个分片（第一个节点为其主节点），或添加从节点</translation>
    </message>
    <message>
        <source>Make them all replicas of this primary</source>
        <translation>将它们全部设为此主节点的从节点</translation>
    </message>
    <message>
        <source>Make a member the replica of a primary</source>
        <translation>将一个成员设为某个主节点的从节点</translation>
    </message>
    <message>
        <source>Its new primary</source>
        <translation>它的新主节点</translation>
    </message>
    <message>
        <source>Let a replica take over, without losing a write</source>
        <translation>让从节点接管，不丢失任何写入</translation>
    </message>
    <message>
        <source>Remove a replica, or drain a primary and remove its shard</source>
        <translation>移除从节点，或迁空主节点并移除其分片</translation>
    </message>
    <message>
        <source>Make a node safe to restart, or say why it is not</source>
        <translation>使节点可以安全重启，或说明为何不能</translation>
    </message>
    <message>
        <source>Print a cluster’s events and findings as they happen</source>
        <translation>实时输出集群的事件和诊断结果</translation>
    </message>
    <message>
        <source>Keep about this much of the latest recording</source>
        <translation>只保留最近的录制内容，大小约为此值</translation>
    </message>
    <message>
        <source>Print one JSON object a line</source>
        <translation>每行输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用区</translation>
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
        <translation>若 %1 故障：%2</translation>
    </message>
    <message>
        <source>%1: no such incident. slotlab lesson list gives the names.</source>
        <translation>%1：没有此事故案例。可用 slotlab lesson list 查看名称。</translation>
    </message>
    <message>
        <source>An incident needs a new lab, of three primaries with one replica each.</source>
        <translation>事故案例需要一个新的实验环境，包含三个主节点，各带一个从节点。</translation>
    </message>
    <message>
        <source>%1 is now at %2</source>
        <translation>%1 现在的地址是 %2</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>事故案例</translation>
    </message>
    <message>
        <source>Because of this: %1 [%2]</source>
        <translation>由此导致：%1 [%2]</translation>
    </message>
    <message>
        <source>Nothing was changed, because this can lose data. To do it anyway, add --accept-loss.</source>
        <translation>此操作可能丢失数据，因此未做任何更改。如仍要执行，请加上 --accept-loss。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>This needs a running cluster. Give HOST:PORT or a redis:// URL.</source>
        <translation>此操作需要正在运行的集群。请提供 HOST:PORT 或 redis:// URL。</translation>
    </message>
    <message>
        <source>Watching %1. Ctrl-C stops.</source>
        <translation>正在监视 %1。按 Ctrl-C 停止。</translation>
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
        <translation>没有可用于打开窗口的显示器（%1）。以下子命令不需要显示器：
  slotlab lab          运行实验环境，不打开窗口
  slotlab slot KEY...  显示每个键参与哈希的部分和所在的槽
  slotlab check SOURCE, survey SOURCE, report SOURCE -o FILE
  slotlab forecast SOURCE, plan SOURCE, apply PLAN, fix SOURCE, lesson run NAME
  slotlab watch SOURCE, create HOST:PORT..., node VERB SOURCE NODE</translation>
    </message>
    <message>
        <source>%1: write a zone as WHERE=NAME, where WHERE is a node, a host or a subnet, as in 10.0.1.0/24=east.</source>
        <translation>%1：可用区应写成 WHERE=NAME，其中 WHERE 是节点、主机或子网，例如 10.0.1.0/24=east。</translation>
    </message>
    <message>
        <source>%1: no node has this name, id, address or host, so it cannot be put in a zone.</source>
        <translation>%1：没有节点使用此名称、ID、地址或主机，因此无法将其归入可用区。</translation>
    </message>
    <message>
        <source>not as redis-cli prints it. Was it cut short or wrapped?</source>
        <translation>与 redis-cli 的输出格式不符。是否被截断或折行了？</translation>
    </message>
    <message>
        <source>%1: this is only a part of the output of redis-cli --cluster check. Give all of it, down to the line on the coverage of the slots.</source>
        <translation>%1：这只是 redis-cli --cluster check 输出的一部分。请提供完整输出，直到关于槽覆盖情况的那一行。</translation>
    </message>
    <message>
        <source>A node is listed twice, or one of several views has no line flagged myself. Give each view whole.</source>
        <translation>有节点被列出了两次，或者某个视图中没有带 myself 标志的行。请完整提供每个视图。</translation>
    </message>
    <message>
        <source>Two views are from the same node, %1. Give only the later one.</source>
        <translation>有两个视图来自同一节点 %1。请只提供较新的那个。</translation>
    </message>
    <message>
        <source>One of the views has no node in common with the others. Give the views of one cluster.</source>
        <translation>有一个视图与其他视图没有任何共同节点。请提供同一集群的视图。</translation>
    </message>
    <message>
        <source>%1: the output of redis-cli --cluster check cannot be combined with another topology.</source>
        <translation>%1：redis-cli --cluster check 的输出不能与其他拓扑合并。</translation>
    </message>
    <message>
        <source>one of this node’s slots is listed twice in one view.</source>
        <translation>此节点的某个槽在同一视图中被列出了两次。</translation>
    </message>
    <message>
        <source>%1: this name has no address here. Nodes meet by IP address, so give that.</source>
        <translation>%1：此名称在本机无法解析为地址。节点通过 IP 地址握手，请提供 IP 地址。</translation>
    </message>
    <message>
        <source>%1 has the id %2, which is not that of a member, so nothing was sent. It belongs to another cluster, or has lost its nodes.conf.</source>
        <translation>%1 的 ID 是 %2，不是任何成员的 ID，因此未发送任何命令。它属于另一个集群，或者丢失了 nodes.conf。</translation>
    </message>
    <message>
        <source>%1 is a loopback address, at which the other nodes cannot reach %2. Give its address on their network.</source>
        <translation>%1 是回环地址，其他节点无法通过它访问 %2。请提供该节点在它们所在网络中的地址。</translation>
    </message>
    <message>
        <source>It has not taken effect within %1. The nodes’ logs may say why.</source>
        <translation>在 %1内未生效。原因可查看节点日志。</translation>
    </message>
    <message>
        <source>The plan and its journal are kept as %1</source>
        <translation>计划及其操作日志已保存为 %1</translation>
    </message>
    <message>
        <source>The cluster has changed since the steps were shown, so nothing was sent. Start again.</source>
        <translation>显示这些步骤之后集群发生了变化，因此未发送任何命令。请重新开始。</translation>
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
        <translation>可以放心地再次运行：它会从集群届时的状态开始。</translation>
    </message>
    <message>
        <source>Introduce %1 to the other nodes.</source>
        <translation>让 %1 与其他节点握手。</translation>
    </message>
    <message>
        <source>Give slots %1 to %2.</source>
        <translation>将槽 %1 分配给 %2。</translation>
    </message>
    <message>
        <source>A cluster needs three primaries. With --replicas %1, that takes %2.</source>
        <translation>集群需要三个主节点。指定 --replicas %1 时，共需 %2。</translation>
    </message>
    <message>
        <source>This forms a cluster of %1, in %2 shards.</source>
        <translation>这将组建一个包含 %1的集群，分为 %2 个分片。</translation>
    </message>
    <message>
        <source>The cluster is ready.</source>
        <translation>集群已就绪。</translation>
    </message>
    <message>
        <source>Some replicas share a host or a zone with their primary, so one failure can take both.</source>
        <translation>有些从节点与其主节点位于同一主机或可用区，一次故障就可能使两者同时下线。</translation>
    </message>
    <message>
        <source>%1 joins as a primary with no slots.</source>
        <translation>%1 将作为没有槽的主节点加入。</translation>
    </message>
    <message>
        <source>%1 gets a new replica, and forks to send it a full copy.</source>
        <translation>%1 将获得新的从节点，并执行 fork 向其发送全量数据。</translation>
    </message>
    <message>
        <source>The shard has joined. It has no slots until you plan a rebalance and apply it.</source>
        <translation>分片已加入。制定并应用重新均衡计划之后，它才会有槽。</translation>
    </message>
    <message>
        <source>The replicas are in sync.</source>
        <translation>从节点已同步。</translation>
    </message>
    <message>
        <source>A replica that changes its primary drops its keys and takes a full copy, for which that primary forks.</source>
        <translation>从节点更换主节点后，会丢弃自己的键并进行全量同步，新的主节点为此要执行 fork。</translation>
    </message>
    <message>
        <source>%2 cannot be forgotten while it has replicas. Attach %1 to a shard first.</source>
        <translation>%2 仍有从节点，无法将其遗忘。请先把 %1 加入某个分片。</translation>
    </message>
    <message>
        <source>%1 owns no slots and does not answer.</source>
        <translation>%1 没有槽，也没有响应。</translation>
    </message>
    <message>
        <source>Every node has forgotten %1.</source>
        <translation>所有节点都已遗忘 %1。</translation>
    </message>
    <message>
        <source>A forgotten node that starts again does not rejoin by itself. Reset it, and add it as a new node.</source>
        <translation>被遗忘的节点再次启动后不会自行重新加入。请将其重置，再作为新节点添加。</translation>
    </message>
    <message>
        <source>Each replica goes to the shard that has the fewest.</source>
        <translation>每个从节点都会分给从节点最少的分片。</translation>
    </message>
    <message>
        <source>%1 has %2 that might be on no other node. They are deleted.</source>
        <translation>%1 上有 %2，其他节点上可能没有。这些键将被删除。</translation>
    </message>
    <message>
        <source>Shards that have more than one replica give one to those that have none.</source>
        <translation>有多个从节点的分片会让出一个，给没有从节点的分片。</translation>
    </message>
    <message>
        <source>No better placement was found.</source>
        <translation>未找到更好的布局。</translation>
    </message>
    <message>
        <source>The cluster now survives the loss of any one zone.</source>
        <translation>集群现在可承受任一可用区故障。</translation>
    </message>
    <message>
        <source>Every shard is now on at least two hosts.</source>
        <translation>现在每个分片都分布在至少两台主机上。</translation>
    </message>
    <message>
        <source>A failover holds its shard’s writes for a moment, and loses none.</source>
        <translation>故障转移会短暂暂停该分片的写入，但不会丢失任何写入。</translation>
    </message>
    <message>
        <source>While two shards exchange replicas, neither has one that is in sync.</source>
        <translation>两个分片交换从节点期间，双方都没有已同步的从节点。</translation>
    </message>
    <message>
        <source>Each library is loaded on the primaries that lack it. None is replaced.</source>
        <translation>每个函数库都会加载到缺少它的主节点上，不会替换任何已有的库。</translation>
    </message>
    <message>
        <source>Every primary has the same functions.</source>
        <translation>所有主节点都有相同的函数。</translation>
    </message>
    <message>
        <source>Load %1 on %2.</source>
        <translation>在 %2 上加载 %1。</translation>
    </message>
    <message>
        <source>Reconnect any replica that still uses its primary’s old address.</source>
        <translation>让仍在使用旧地址的从节点重新指向其主节点。</translation>
    </message>
    <message>
        <source>%1 has %2 and its primary only %3, so the sync would delete the rest. To keep them, stop %4 first, and let the replica take over.</source>
        <translation>%1 有 %2，而其主节点只有 %3，同步会删除其余的键。要保留它们，请先停止 %4，让从节点接管。</translation>
    </message>
    <message>
        <source>Introduce the nodes at their present addresses.</source>
        <translation>按当前地址让各节点握手。</translation>
    </message>
    <message>
        <source>Let %1 take over from %2.</source>
        <translation>让 %1 接替 %2。</translation>
    </message>
    <message>
        <source>Writes to %1 that had not reached %2 are lost. %2 has %3.</source>
        <translation>写入 %1 但尚未到达 %2 的数据将丢失。%2 有 %3。</translation>
    </message>
    <message>
        <source>The new addresses of %1 are not known. Give them; on the command line, each after --node.</source>
        <translation>不知道 %1 的新地址。请提供这些地址；在命令行中，每个地址前加 --node。</translation>
    </message>
    <message>
        <source>The nodes know each other’s addresses again, and the replicas are in sync.</source>
        <translation>各节点已重新获知彼此的地址，从节点也已同步。</translation>
    </message>
    <message>
        <source>Not found: %1. A primary among them may be replaced by its replica.</source>
        <translation>未找到：%1。其中的主节点可能会被其从节点接替。</translation>
    </message>
    <message>
        <source>Some replicas connect to an address that their primary no longer has.</source>
        <translation>有些从节点在连接其主节点已不再使用的地址。</translation>
    </message>
    <message>
        <source>The most current replica of each dead primary takes over, without an election.</source>
        <translation>每个已宕机的主节点都由其数据最新的从节点接管，不经过选举。</translation>
    </message>
    <message>
        <source>The old primaries must be down, and must stay down until this is done: %1. If they are merely unreachable from here, both sides will take writes, and one side’s will be lost.</source>
        <translation>原主节点（%1）必须确已宕机，并且在此操作完成前不得启动。如果只是从这里访问不到，两边都会接受写入，其中一边的写入将会丢失。</translation>
    </message>
    <message>
        <source>The replicas have taken over. The old primaries (%1) become replicas when they start again within reach of the others.</source>
        <translation>从节点已接管。原主节点（%1）再次启动并能与其他节点通信时，会成为从节点。</translation>
    </message>
    <message>
        <source>%1 has no replica that answers.</source>
        <translation>%1 没有能响应的从节点。</translation>
    </message>
    <message>
        <source>%1 stands for election, although its settings forbid that.</source>
        <translation>%1 将参选，尽管其设置禁止这样做。</translation>
    </message>
    <message>
        <source>%1 serves the slots now.</source>
        <translation>这些槽现在由 %1 提供服务。</translation>
    </message>
    <message>
        <source>There is nothing to do: the cluster has no finding %1 now.</source>
        <translation>无需操作：集群目前没有诊断结果 %1。</translation>
    </message>
    <message>
        <source>%1 is down or suspected. Wait until it is back, or retire it.</source>
        <translation>%1 已下线或疑似下线。请等它恢复，或将其移出集群。</translation>
    </message>
    <message>
        <source>Slots are being moved, or were left half-moved. Finish that first.</source>
        <translation>有槽正在迁移，或只迁移了一半。请先完成迁移。</translation>
    </message>
    <message>
        <source>%1 has no replica in sync, so a restart would take its slots down. Add one, or wait for its sync.</source>
        <translation>%1 没有已同步的从节点，重启会使它的槽不可用。请添加一个从节点，或等待其完成同步。</translation>
    </message>
    <message>
        <source>The roles have changed meanwhile, and the node is not safe to restart.</source>
        <translation>角色在此期间发生了变化，该节点现在不能安全重启。</translation>
    </message>
    <message>
        <source>%1 owns no slots, and is safe to restart.</source>
        <translation>%1 没有槽，可以安全重启。</translation>
    </message>
    <message>
        <source>%1 hands its slots to %2 first. No write is lost.</source>
        <translation>%1 会先把它的槽交给 %2。不会丢失任何写入。</translation>
    </message>
    <message>
        <source>Check that %1 is safe to restart.</source>
        <translation>检查 %1 是否可以安全重启。</translation>
    </message>
    <message>
        <source>Restart %1 yourself now. slotlab waits until it is back and in sync.</source>
        <translation>现在请自行重启 %1。slotlab 会等待它恢复并完成同步。</translation>
    </message>
    <message>
        <source>slotlab makes each node safe to restart, replicas first, and tells you when to restart it. Each primary gets its slots back afterwards.</source>
        <translation>slotlab 会逐个让节点可以安全重启（从节点优先），并告诉你何时重启。之后每个主节点都会收回自己的槽。</translation>
    </message>
    <message>
        <source>Restarted: %1.</source>
        <translation>已重启：%1。</translation>
    </message>
    <message>
        <source>%1 does not allow INFO, so slotlab cannot see it restart.</source>
        <translation>%1 不允许执行 INFO，因此 slotlab 无法得知它是否已重启。</translation>
    </message>
    <message>
        <source>%1 does not answer, so its replica may have the only copy of its keys.</source>
        <translation>%1 没有响应，因此它的键可能只在其从节点上还有一份。</translation>
    </message>
    <message>
        <source>%1 is the only replica of %2. If %2 fails meanwhile, nothing takes over its slots.</source>
        <translation>%1 是 %2 唯一的从节点。如果 %2 在此期间发生故障，将没有节点接管它的槽。</translation>
    </message>
    <message>
        <source>%1 has slots or replicas of its own. Move those away first.</source>
        <translation>%1 有自己的槽或从节点。请先将它们移走。</translation>
    </message>
    <message>
        <source>%1 is a primary already.</source>
        <translation>%1 已经是主节点。</translation>
    </message>
    <message>
        <source>The primary of %1 is down, so it cannot hand over. The findings say whether an election will come, and offer a remedy if not.</source>
        <translation>%1 的主节点已下线，无法交接。诊断结果会说明是否将举行选举；如果不会，则给出修复方案。</translation>
    </message>
    <message>
        <source>%1 has no slots to hand over.</source>
        <translation>%1 没有可交接的槽。</translation>
    </message>
    <message>
        <source>Its primary holds its clients’ writes until the replica has caught up, and then becomes a replica.</source>
        <translation>其主节点会暂停客户端的写入，直到从节点追上进度，然后自己成为从节点。</translation>
    </message>
    <message>
        <source>No primary answers that could take the slots.</source>
        <translation>能接收这些槽的主节点都没有响应。</translation>
    </message>
    <message>
        <source>Move the %1 of %2, with their keys, to %3.</source>
        <translation>将 %2 的 %1连同其中的键迁移到 %3。</translation>
    </message>
    <message>
        <source>Only a node without slots can be removed, and only while no slot is open.</source>
        <translation>只能移除没有槽的节点，而且此时不能有未关闭的槽。</translation>
    </message>
    <message>
        <source>Reset %1, which then runs alone and empty.</source>
        <translation>重置 %1，之后它将独立运行，且没有数据。</translation>
    </message>
    <message>
        <source>This takes %1 out of the cluster.</source>
        <translation>这会将 %1 移出集群。</translation>
    </message>
    <message>
        <source>No longer in the cluster, and safe to stop: %1.</source>
        <translation>已移出集群，可以安全停止：%1。</translation>
    </message>
    <message>
        <source>The slots are shared out by count. To share them by load, first apply a plan that drains %1.</source>
        <translation>槽将按数量分配。若要按负载分配，请先应用一个迁空 %1 的计划。</translation>
    </message>
    <message>
        <source>Fewer than three primaries stay, so the cluster can no longer fail over.</source>
        <translation>剩下的主节点将少于三个，集群将无法再进行故障转移。</translation>
    </message>
    <message>
        <source>%1 cannot be reset, because it does not answer here. The other nodes still reach it.</source>
        <translation>从这里访问 %1 没有响应，因此无法重置它，但其他节点仍能访问它。</translation>
    </message>
    <message>
        <source>%1: no such node. Give a short name, an id, or HOST:PORT as the cluster lists it.</source>
        <translation>%1：没有此节点。请提供简称、ID，或集群所列出的 HOST:PORT。</translation>
    </message>
    <message>
        <source>Several nodes have the address %1</source>
        <translation>多个节点的地址都是 %1</translation>
    </message>
    <message>
        <source>%1 has min-replicas-to-write %2, and would refuse writes with one replica fewer. Add a replica first.</source>
        <translation>%1 设置了 min-replicas-to-write %2，少一个从节点就会拒绝写入。请先添加一个从节点。</translation>
    </message>
    <message>
        <source>Other primaries take the lost slots, empty, and the dead nodes are forgotten.</source>
        <translation>其他主节点将接收丢失的槽（不含数据），已宕机的节点将被遗忘。</translation>
    </message>
    <message>
        <source>The slots are served again, without their keys. Add a shard and rebalance to even them out.</source>
        <translation>这些槽已恢复服务，但原有的键已不在。请添加一个分片并重新均衡，使槽分布均匀。</translation>
    </message>
    <message>
        <source>A node of the shard (%1) is back, so its keys may still be there.</source>
        <translation>该分片（%1）中有节点已恢复，因此键可能并未丢失。</translation>
    </message>
    <message>
        <source>Every key of slots %1 is given up. A node of that shard (%2) deletes its keys if it starts again, so copy its files first.</source>
        <translation>槽 %1 中的所有键都将被放弃。该分片的节点（%2）如果再次启动，会删除自己的键，因此请先备份其文件。</translation>
    </message>
    <message>
        <source>Both %1 and %2 hold keys of slot %3, and only one of them can own it. Choose one by hand, with CLUSTER ADDSLOTS.</source>
        <translation>%1 和 %2 都存有槽 %3 的键，但只有一个能拥有该槽。请用 CLUSTER ADDSLOTS 手动选定一个。</translation>
    </message>
    <message>
        <source>Each slot goes to the primary that still has its keys, if any has.</source>
        <translation>每个槽都会分给仍存有其键的主节点（如果有）。</translation>
    </message>
    <message>
        <source>Every slot has an owner again.</source>
        <translation>每个槽都重新有了归属节点。</translation>
    </message>
    <message>
        <source>Keys of these slots that are on any other node, such as a former owner that is down, are given up.</source>
        <translation>这些槽在其他任何节点（例如已下线的原归属节点）上的键都将被放弃。</translation>
    </message>
    <message>
        <source>%1 does not see %2 as a working primary.</source>
        <translation>%1 不认为 %2 是正常工作的主节点。</translation>
    </message>
    <message>
        <source>Make %1 a replica of %2.</source>
        <translation>将 %1 设为 %2 的从节点。</translation>
    </message>
    <message>
        <source>Wait for the sync of %1.</source>
        <translation>等待 %1 完成同步。</translation>
    </message>
    <message>
        <source>Have every node forget %1.</source>
        <translation>让所有节点遗忘 %1。</translation>
    </message>
    <message>
        <source>Wait until every node reports that the cluster is ok.</source>
        <translation>等待所有节点报告集群正常。</translation>
    </message>
    <message>
        <source>Only a replica can be restarted on another engine.</source>
        <translation>只有从节点才能换用其他引擎重启。</translation>
    </message>
    <message>
        <source>Kill and restart</source>
        <translation>终止并重启</translation>
    </message>
    <message>
        <source>Restart on lab-node</source>
        <translation>用 lab-node 重启</translation>
    </message>
    <message>
        <source>Restart with an empty disk</source>
        <translation>清空磁盘后重启</translation>
    </message>
    <message>
        <source>Restart all at new addresses</source>
        <translation>全部以新地址重启</translation>
    </message>
    <message>
        <source>Revive all</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Spread over zones</source>
        <translation>分散到各可用区</translation>
    </message>
    <message>
        <source>Kill its whole zone</source>
        <translation>终止其可用区的节点</translation>
    </message>
    <message>
        <source>Cut its zone off</source>
        <translation>隔离其可用区</translation>
    </message>
    <message>
        <source>Make its saves fail</source>
        <translation>让它保存失败</translation>
    </message>
    <message>
        <source>Load a function</source>
        <translation>加载函数</translation>
    </message>
    <message>
        <source>This lab has no zones.</source>
        <translation>此实验环境没有可用区。</translation>
    </message>
    <message>
        <source>A lab has up to %1 zones.</source>
        <translation>一个实验环境最多有 %1 个可用区。</translation>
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
        <translation>第一条诊断结果</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Keys on the replicas</source>
        <translation>从节点上的键</translation>
    </message>
    <message>
        <source>expected the code of a finding, such as majority-lost</source>
        <translation>应为诊断结果的代码，例如 majority-lost</translation>
    </message>
    <message>
        <source>the password command exited with status %1</source>
        <translation>获取密码的命令以状态码 %1 退出</translation>
    </message>
    <message>
        <source>the password command printed no password</source>
        <translation>获取密码的命令没有输出密码</translation>
    </message>
    <message>
        <source>They do not agree on who owns slot %1.</source>
        <translation>它们对槽 %1 归谁所有看法不一。</translation>
    </message>
    <message>
        <source>Members, roles or slots are not the same for %1 as for the rest.</source>
        <translation>%1 看到的成员、角色或槽与其余节点不同。</translation>
    </message>
    <message>
        <source>That passes within seconds of a change. If it stays, check the links between the nodes’ bus ports.</source>
        <translation>这种情况会在变更后几秒内消失。如果持续存在，请检查各节点总线端口之间的连接。</translation>
    </message>
    <message>
        <source>%1 share it, and only one node can answer there.</source>
        <translation>这是 %1 的地址，但只有一个节点能在该地址上响应。</translation>
    </message>
    <message>
        <source>The one that has failed owns no slots, and can be forgotten.</source>
        <translation>发生故障的那个节点没有槽，可以将其遗忘。</translation>
    </message>
    <message>
        <source>Check their cluster-announce-ip and cluster-announce-port. If one has replaced the other, retire the old one.</source>
        <translation>请检查它们的 cluster-announce-ip 和 cluster-announce-port。如果其中一个已取代另一个，请移除旧节点。</translation>
    </message>
    <message>
        <source>A loopback address for %1</source>
        <translation>%1 使用回环地址</translation>
    </message>
    <message>
        <source>The other nodes are on the network, so a client that is sent to this address connects to its own machine. Set cluster-announce-ip to the address at which clients reach the node.</source>
        <translation>其他节点都在网络上，因此被重定向到此地址的客户端会连接到它自己所在的机器。请将 cluster-announce-ip 设为客户端访问该节点所用的地址。</translation>
    </message>
    <message>
        <source>No slots on %1</source>
        <translation>%1 上没有槽</translation>
    </message>
    <message>
        <source>A primary without slots holds no keys, and the cluster never gives it any by itself. Move slots to it, make it a replica, or retire it.</source>
        <translation>没有槽的主节点不存放任何键，集群也不会自动给它分配槽。请向它迁移槽、将它设为从节点，或将它移除。</translation>
    </message>
    <message>
        <source>If such a primary fails, nothing takes over its slots. Other shards can spare %1.</source>
        <translation>这样的主节点一旦发生故障，就没有节点接管它的槽。其他分片可以让出 %1。</translation>
    </message>
    <message>
        <source>Replica of a replica: %1</source>
        <translation>%1 挂在另一个从节点下</translation>
    </message>
    <message>
        <source>Only a primary’s own replicas can replace it, so such a node protects nothing. Attach it to a primary.</source>
        <translation>只有直属于主节点的从节点才能接替它，因此这样的节点起不到保护作用。请将它挂到某个主节点下。</translation>
    </message>
    <message>
        <source>No primary for the replica %1</source>
        <translation>从节点 %1 没有主节点</translation>
    </message>
    <message>
        <source>It may have the only copy of the slots that have no owner. Save its keys before you attach it elsewhere, which deletes them.</source>
        <translation>它可能存有那些无归属槽的唯一副本。将它挂到别处会删除它的键，请先保存这些键。</translation>
    </message>
    <message>
        <source>Its primary is unknown, or is gone and has no slots, so it protects nothing. Attach it to a shard.</source>
        <translation>它的主节点未知，或已消失且没有槽，因此它起不到保护作用。请将它加入某个分片。</translation>
    </message>
    <message>
        <source>The sync never finishes on %1</source>
        <translation>%1 始终无法完成同步</translation>
    </message>
    <message>
        <source>The primary %1 has begun %2 full copies, and replication is still down. Usually the writes that arrive during a copy overflow its buffer. If its log says so, and it has the memory, raise client-output-buffer-limit for replicas.</source>
        <translation>主节点 %1 已发起 %2 次全量同步，但复制仍处于中断状态。通常是同步期间的写入使其缓冲区溢出。如果它的日志证实了这一点，且内存充足，请调高针对从节点的 client-output-buffer-limit。</translation>
    </message>
    <message>
        <source>%1 refuses writes for lack of replicas</source>
        <translation>%1 因从节点不足而拒绝写入</translation>
    </message>
    <message>
        <source>Clients get NOREPLICAS: min-replicas-to-write is %1, and the number in sync is %2. Bring a replica back. A lower setting also ends it, but a failover can then lose more writes.</source>
        <translation>客户端收到 NOREPLICAS：min-replicas-to-write 为 %1，而已同步的从节点数为 %2。请恢复一个从节点。调低该配置也能消除此错误，但故障转移时可能丢失更多写入。</translation>
    </message>
    <message>
        <source>The cluster would not survive the loss of %1</source>
        <translation>%1 一旦故障，集群将停止服务</translation>
    </message>
    <message>
        <source>Moving replicas or failing over can prevent that, with no new node.</source>
        <translation>调整从节点的归属或执行故障转移即可避免，无需新增节点。</translation>
    </message>
    <message>
        <source>It owns no slots, but %1 has no replica now.</source>
        <translation>它没有槽，但 %1 现在没有从节点了。</translation>
    </message>
    <message>
        <source>No node answers</source>
        <translation>没有节点响应</translation>
    </message>
    <message>
        <source>Check this machine’s network and the password first. If the nodes have restarted at new addresses, give those.</source>
        <translation>请先检查本机的网络和密码。如果节点重启后换了地址，请提供新地址。</translation>
    </message>
    <message>
        <source>The nodes’ addresses have probably changed</source>
        <translation>节点的地址可能已改变</translation>
    </message>
    <message>
        <source>Since its restart, %1 has found no other node at the address that it remembers. If the others (%2) run at new addresses, give those, and the nodes can be introduced again. If they are only stopped, start them.</source>
        <translation>自重启以来，%1 在它记录的地址上没有找到任何其他节点。如果其他节点（%2）运行在新地址上，请提供这些地址，即可让节点重新握手。如果它们只是停止了，请启动它们。</translation>
    </message>
    <message>
        <source>New addresses for %1</source>
        <translation>%1的地址已改变</translation>
    </message>
    <message>
        <source>The nodes look for %1 at the old addresses, and cannot learn the new ones by themselves. Their ids and slots are unchanged. Introduce them again, and do not reset or forget any.</source>
        <translation>各节点仍在旧地址上寻找 %1，无法自行得知新地址。它们的 ID 和槽都没有变。请让它们重新握手，不要重置或遗忘任何节点。</translation>
    </message>
    <message>
        <source>This is only the view of %1, which suspects every other node. Either it is cut off, or the addresses have changed. Check another node before you change anything.</source>
        <translation>这只是 %1 的视图，它怀疑其他所有节点都有故障。要么是它已失联，要么是地址变了。做任何更改之前，请先检查另一个节点。</translation>
    </message>
    <message>
        <source>Only %1 of %2 primaries can vote</source>
        <translation>%2 个主节点中只有 %1 个能投票</translation>
    </message>
    <message>
        <source>Without a majority the cluster serves no key, and no replica can be elected.</source>
        <translation>达不到多数时，集群不为任何键提供服务，也没有从节点能够当选。</translation>
    </message>
    <message>
        <source>The cluster is down</source>
        <translation>集群已下线</translation>
    </message>
    <message>
        <source>Clients get CLUSTERDOWN from %1. A node says so while it sees a slot without a working owner, while it cannot reach most primaries, and for a few seconds after it starts.</source>
        <translation>客户端从 %1 收到 CLUSTERDOWN。节点在以下情况下会这样回复：发现某个槽没有正常工作的归属节点、联系不上多数主节点，以及刚启动后的几秒内。</translation>
    </message>
    <message>
        <source>%1 of %2 primaries can vote, which is enough.</source>
        <translation>%2 个主节点中有 %1 个能投票，这已足够。</translation>
    </message>
    <message>
        <source>Start it again. Forget it only if it is gone for good.</source>
        <translation>请重新启动它。只有确定它不会再恢复时才遗忘它。</translation>
    </message>
    <message>
        <source>redis-cli could not connect, and left out such a node with its slots. The output of CLUSTER NODES says more: check that, or the running cluster.</source>
        <translation>redis-cli 无法连接，因此略去了这样的节点及其槽。CLUSTER NODES 的输出包含更多信息：请检查该输出，或检查运行中的集群。</translation>
    </message>
    <message>
        <source>Slots %1 may belong to a node that was not reached. Do not assign them yet.</source>
        <translation>槽 %1 可能属于某个未能连上的节点。请暂时不要分配它们。</translation>
    </message>
    <message>
        <source>No primary claims slots %1. If their owner can come back, start it. Otherwise assign them to a primary.</source>
        <translation>没有主节点声明拥有槽 %1。如果它们的归属节点还能恢复，请启动它。否则请将它们分配给某个主节点。</translation>
    </message>
    <message>
        <source>Slots are being moved</source>
        <translation>正在迁移槽</translation>
    </message>
    <message>
        <source>Slots %1 are open, and the move is making progress. Leave it to the tool that began it.</source>
        <translation>槽 %1 尚未关闭，迁移仍在进行。请交给发起迁移的工具来完成。</translation>
    </message>
    <message>
        <source>Show its keys</source>
        <translation>显示它的键</translation>
    </message>
    <message>
        <source>Revive it</source>
        <translation>恢复节点</translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation>试用其他标签</translation>
    </message>
    <message>
        <source>Run a full survey</source>
        <translation>运行全量分析</translation>
    </message>
    <message>
        <source>Introduce the nodes</source>
        <translation>让节点握手</translation>
    </message>
    <message>
        <source>Let replicas take over</source>
        <translation>让从节点接管</translation>
    </message>
    <message>
        <source>Force the failover</source>
        <translation>强制故障转移</translation>
    </message>
    <message>
        <source>Give up the keys</source>
        <translation>放弃这些键</translation>
    </message>
    <message>
        <source>Forget it everywhere</source>
        <translation>让所有节点遗忘它</translation>
    </message>
    <message>
        <source>Attach the replicas</source>
        <translation>挂接从节点</translation>
    </message>
    <message>
        <source>Use the spare nodes</source>
        <translation>使用富余节点</translation>
    </message>
    <message>
        <source>Spread over the hosts</source>
        <translation>分散到各主机</translation>
    </message>
    <message>
        <source>Spread over the zones</source>
        <translation>分散到各可用区</translation>
    </message>
    <message>
        <source>Reconnect the replicas</source>
        <translation>重连从节点</translation>
    </message>
    <message>
        <source>Copy the functions</source>
        <translation>复制函数</translation>
    </message>
    <message>
        <source>Memory, saving, replication and settings</source>
        <translation>内存、持久化、复制和配置</translation>
    </message>
    <message>
        <source>a saved view does not show them. Check the running cluster.</source>
        <translation>已保存的视图不含这些信息。请检查运行中的集群。</translation>
    </message>
    <message>
        <source>no answer from %1.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>Memory, saving and replication</source>
        <translation>内存、持久化和复制</translation>
    </message>
    <message>
        <source>INFO is not allowed on %1.</source>
        <translation>%1 上不允许执行 INFO。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>CONFIG GET is not allowed on %1.</source>
        <translation>%1 上不允许执行 CONFIG GET。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>FUNCTION LIST is not allowed on %1.</source>
        <translation>%1 上不允许执行 FUNCTION LIST。</translation>
    </message>
    <message>
        <source>The loss of a zone</source>
        <translation>可用区故障的影响</translation>
    </message>
    <message>
        <source>no zone is known for %1.</source>
        <translation>%1 所在的可用区未知。</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>未检查：</translation>
    </message>
    <message>
        <source>Its maxmemory is %1, and its policy, %2, finds no key with an expiry to evict.</source>
        <translation>它的 maxmemory 为 %1，而它的策略 %2 找不到设有过期时间的键可供淘汰。</translation>
    </message>
    <message>
        <source>Its maxmemory is %1, and its policy, %2, evicts nothing.</source>
        <translation>它的 maxmemory 为 %1，而它的策略 %2 不淘汰任何键。</translation>
    </message>
    <message>
        <source>%1 is out of memory</source>
        <translation>%1 内存已耗尽</translation>
    </message>
    <message>
        <source>%1 is %2 full</source>
        <translation>%1 的内存已用 %2</translation>
    </message>
    <message>
        <source>Clients get OOM for every write that adds data.</source>
        <translation>凡是会增加数据的写入，客户端都会收到 OOM。</translation>
    </message>
    <message>
        <source>At the limit it will refuse writes.</source>
        <translation>达到上限后，它将拒绝写入。</translation>
    </message>
    <message>
        <source>Raise maxmemory if the machine has room, or move slots to a primary that has.</source>
        <translation>如果机器还有空闲内存，请调高 maxmemory；或者将槽迁移到有空闲内存的主节点。</translation>
    </message>
    <message>
        <source>The cluster evicts keys</source>
        <translation>集群正在淘汰键</translation>
    </message>
    <message>
        <source>All primaries are about full. Evicted so far: %1. For a cache that is normal.</source>
        <translation>所有主节点的内存都接近用满。目前已淘汰：%1。对缓存来说这是正常的。</translation>
    </message>
    <message>
        <source>Eviction on %1, while others have room</source>
        <translation>%1 正在淘汰键，而其他节点仍有空间</translation>
    </message>
    <message>
        <source>Evicted so far: %1. There is room on %2, but a key can only live on the owner of its slot. Survey the keys for a large tag, compare the limits, or move slots.</source>
        <translation>目前已淘汰：%1。%2 上仍有空间，但键只能存放在其所在槽的归属节点上。请分析键以查找过大的标签、比较各节点的上限，或迁移槽。</translation>
    </message>
    <message>
        <source>Fragmented memory on %1</source>
        <translation>%1 上存在内存碎片</translation>
    </message>
    <message>
        <source>Deleted keys have left gaps of %1, which maxmemory does not count. New keys will fill them. To free them now, turn activedefrag on, or restart the nodes in turn.</source>
        <translation>已删除的键留下了共 %1 的空隙，maxmemory 不计入这部分内存。新键会填补这些空隙。要立即释放，请开启 activedefrag，或依次重启节点。</translation>
    </message>
    <message>
        <source>A restart would lose the keys written since the last save.</source>
        <translation>重启会丢失上次保存之后写入的键。</translation>
    </message>
    <message>
        <source>Clients get MISCONF for every write to %1.</source>
        <translation>客户端每次向 %1 写入都会收到 MISCONF。</translation>
    </message>
    <message>
        <source>Saving to disk fails on %1</source>
        <translation>%1 保存到磁盘失败</translation>
    </message>
    <message>
        <source>A quick restart would empty %1</source>
        <translation>快速重启会清空 %1</translation>
    </message>
    <message>
        <source>Such a primary saves nothing. If it restarts before a replica replaces it, it comes back empty, and its replicas copy that.</source>
        <translation>这样的主节点不保存任何数据。如果它在被从节点接替之前重启，恢复后就是空的，它的从节点也会随之同步为空。</translation>
    </message>
    <message>
        <source>Other nodes do save. Turn on appendonly here too, with CONFIG SET and in its configuration file.</source>
        <translation>其他节点会保存数据。请在这里也开启 appendonly：既要用 CONFIG SET 设置，也要写入它的配置文件。</translation>
    </message>
    <message>
        <source>For a cache that may be fine. Fail over before a planned restart.</source>
        <translation>对缓存来说这也许可以接受。计划内重启之前，请先执行故障转移。</translation>
    </message>
    <message>
        <source>%1 restarted without its keys</source>
        <translation>%1 重启后丢失了键</translation>
    </message>
    <message>
        <source>It started %1 ago with nothing from disk, and kept its slots. It has %2, far fewer than the other shards, and a replica that reconnects copies that. Only a backup can bring the keys back.</source>
        <translation>它在 %1前启动，没有从磁盘加载任何数据，但保留了自己的槽。它现有 %2，远少于其他分片，重新连接的从节点也会同步成这样。只有备份才能找回这些键。</translation>
    </message>
    <message>
        <source>The code of %1 is not the same on every primary, so FCALL depends on the key’s slot. Load the right version on each.</source>
        <translation>%1 的代码在各主节点上不一致，因此 FCALL 的结果取决于键所在的槽。请在每个主节点上加载正确的版本。</translation>
    </message>
    <message>
        <source>%1 is missing on %2, so FCALL fails for the keys there. Functions do not spread between primaries.</source>
        <translation>%2 上缺少 %1，因此对那里的键执行 FCALL 会失败。函数不会在主节点之间传播。</translation>
    </message>
    <message>
        <source>The primaries have different functions</source>
        <translation>各主节点的函数不一致</translation>
    </message>
    <message>
        <source>%1 differs between the nodes</source>
        <translation>各节点的 %1 不一致</translation>
    </message>
    <message>
        <source>Its values are %1. The cluster then behaves differently by shard, and after a failover. Give every node the same, with CONFIG SET and in its configuration file.</source>
        <translation>它的取值有 %1。集群的行为会因分片而异，故障转移后也会改变。请为每个节点设置相同的值：既要用 CONFIG SET 设置，也要写入配置文件。</translation>
    </message>
    <message>
        <source>maxmemory is lower on %1 than on its primary</source>
        <translation>%1 的 maxmemory 低于其主节点</translation>
    </message>
    <message>
        <source>A replica ignores its limit until it takes over, and then evicts keys or refuses writes. Give it the limit of its primary.</source>
        <translation>从节点在接管之前会忽略自己的上限，接管之后则会淘汰键或拒绝写入。请将它的上限设为与主节点相同。</translation>
    </message>
    <message>
        <source>That is normal during an upgrade. Upgrade replicas before their primaries.</source>
        <translation>升级期间这是正常的。请先升级从节点，再升级其主节点。</translation>
    </message>
    <message>
        <source>Replication is down on %1. A replica may be unable to load the data of a newer primary, so give it the same version.</source>
        <translation>%1 上的复制已中断。从节点可能无法加载较新版本主节点的数据，因此请让它使用相同的版本。</translation>
    </message>
    <message>
        <source>The nodes run different versions</source>
        <translation>各节点运行的版本不同</translation>
    </message>
    <message>
        <source>%1 restarted</source>
        <translation>%1 已重启</translation>
    </message>
    <message>
        <source>%1 lost %2 at once</source>
        <translation>%1 一次丢失了 %2</translation>
    </message>
    <message>
        <source>%1 evicts keys</source>
        <translation>%1 正在淘汰键</translation>
    </message>
    <message>
        <source>%1 has stopped evicting</source>
        <translation>%1 已停止淘汰键</translation>
    </message>
    <message>
        <source>slots start to move %1 → %2</source>
        <translation>开始迁移槽 %1 → %2</translation>
    </message>
    <message>
        <source>moved %2 → %3: %1</source>
        <translation>已迁移 %1：%2 → %3</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: there are fewer replicas than shards. Add replicas.</source>
        <translation>无论如何安排这些节点都无法避免：从节点数少于分片数。请添加从节点。</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: there are fewer nodes outside %1 than shards. Add nodes elsewhere.</source>
        <translation>无论如何安排这些节点都无法避免：%1 之外的节点数少于分片数。请在别处添加节点。</translation>
    </message>
    <message>
        <source>The cluster carries on: no primary is there.</source>
        <translation>集群继续运行：那里没有主节点。</translation>
    </message>
    <message>
        <source>The cluster carries on, after replicas in other zones take over.</source>
        <translation>其他可用区的从节点接管后，集群继续运行。</translation>
    </message>
    <message>
        <source>The cluster stops: only %1 of %2 primaries would be left, too few to elect a replica.</source>
        <translation>集群停止服务：%2 个主节点将只剩 %1 个，不足以选出从节点来接管。</translation>
    </message>
    <message>
        <source>Every copy of the keys of %1 is lost.</source>
        <translation>%1 的键会全部丢失，一份不剩。</translation>
    </message>
    <message>
        <source>Enter the addresses, and check them. This connection’s user and password are used for them.</source>
        <translation>请输入地址，然后点击“检查”。连接这些地址时将使用当前连接的用户名和密码。</translation>
    </message>
    <message>
        <source>Run these steps</source>
        <translation>执行这些步骤</translation>
    </message>
    <message>
        <source>Check that the nodes reach each other’s bus ports.</source>
        <translation>请检查各节点能否连到彼此的总线端口。</translation>
    </message>
    <message>
        <source>Check the replica’s masterauth, and that it reaches its primary’s client port.</source>
        <translation>请检查从节点的 masterauth，以及它能否连到主节点的客户端端口。</translation>
    </message>
    <message>
        <source>It holds %1, though the slot counts are even. A survey of the running cluster tells whether one tag or key is to blame.</source>
        <translation>它有 %1，而各节点的槽数是均匀的。分析运行中的集群可以查明是否由某个标签或键造成。</translation>
    </message>
    <message>
        <source>%1 has the only copy of the keys, and takes over.</source>
        <translation>只有 %1 还存有这些键，由它接管。</translation>
    </message>
    <message>
        <source>%1 has synced meanwhile. Only a backup can bring the keys back.</source>
        <translation>%1 在此期间已完成同步。只有备份才能找回这些键。</translation>
    </message>
    <message>
        <source>Several nodes are down. Name the one that is gone for good to “slotlab node retire”.</source>
        <translation>有多个节点宕机。请在“slotlab node retire”中指明不会再恢复的那一个。</translation>
    </message>
    <message>
        <source>As a primary, %1 would evict keys or refuse writes: the shard does not fit its maxmemory. Raise that first.</source>
        <translation>%1 成为主节点后会淘汰键或拒绝写入：该分片超出了它的 maxmemory。请先调高该值。</translation>
    </message>
    <message>
        <source>Every replica of such a primary has cluster-replica-no-failover set, so no election follows its failure. Turn that off on one of them.</source>
        <translation>这类主节点的每个从节点都开启了 cluster-replica-no-failover，因此它故障后不会有选举。请在其中一个从节点上关闭该设置。</translation>
    </message>
    <message>
        <source>It is running, and the error says why it refuses. Do not restart or replace it for that.</source>
        <translation>它仍在运行，错误信息说明了拒绝的原因。不要因此重启或替换它。</translation>
    </message>
    <message>
        <source>Look at their former addresses first: a node that has lost its nodes.conf runs under a new id, and may still have the keys.</source>
        <translation>请先查看它们原来的地址：丢失 nodes.conf 的节点会以新的 ID 运行，键可能仍在它上面。</translation>
    </message>
    <message>
        <source>No working copy of %1</source>
        <translation>%1已没有可用节点</translation>
    </message>
    <message>
        <source>Assign the slots</source>
        <translation>分配这些槽</translation>
    </message>
    <message>
        <source>What to rank by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>The source may also be a server that is not in a cluster, or saved output of MONITOR.</source>
        <translation>数据源也可以是不在集群中的服务器，或保存下来的 MONITOR 输出。</translation>
    </message>
    <message>
        <source>Try new key names, and move the keys to them</source>
        <translation>试用新键名，并为现有的键改名</translation>
    </message>
    <message>
        <source>The current names, with * for what varies; may be repeated</source>
        <translation>当前键名，可变部分用 * 表示；可多次指定</translation>
    </message>
    <message>
        <source>The new names, with the same stars</source>
        <translation>新键名，星号须与当前键名对应</translation>
    </message>
    <message>
        <source>Write the keys under their new names</source>
        <translation>以新键名写入这些键</translation>
    </message>
    <message>
        <source>Also delete each unchanged copy whose old key is gone</source>
        <translation>同时删除旧键已不存在、且自身未被修改的副本</translation>
    </message>
    <message>
        <source>Delete each old key that is unchanged since it was copied</source>
        <translation>删除所有复制后未被修改的旧键</translation>
    </message>
    <message>
        <source>Read every key of this node, and sample the others; may be repeated</source>
        <translation>读取此节点的全部键，其他节点仍抽样；可多次指定</translation>
    </message>
    <message>
        <source>How long to listen</source>
        <translation>监听时长</translation>
    </message>
    <message>
        <source>Allow short bursts of MONITOR, which slow a node a little</source>
        <translation>允许短时间运行 MONITOR，这会使节点稍微变慢</translation>
    </message>
    <message>
        <source>Allow a HOTKEYS session, on Redis 8.6 or later</source>
        <translation>允许 HOTKEYS 会话，需要 Redis 8.6 或更高版本</translation>
    </message>
    <message>
        <source>Only MONITOR counts requests by slot. To allow it for this run, add --monitor.</source>
        <translation>只有 MONITOR 能按槽统计请求。要在本次运行中允许它，请加上 --monitor。</translation>
    </message>
    <message>
        <source>Give one --to for each --from.</source>
        <translation>请为每个 --from 指定一个 --to。</translation>
    </message>
    <message>
        <source>The new pattern is the same as the old one.</source>
        <translation>新模式与旧模式相同。</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey, with key names that are not masked.</source>
        <translation>需要抽样分析或全量分析，且键名未脱敏。</translation>
    </message>
    <message>
        <source>Nothing was changed. To write the keys under their new names, add --copy.</source>
        <translation>没有做任何更改。要以新键名写入这些键，请加上 --copy。</translation>
    </message>
    <message>
        <source>Reading: %1%</source>
        <translation>正在读取：%1%</translation>
    </message>
    <message>
        <source>Listening: %1%</source>
        <translation>正在监听：%1%</translation>
    </message>
    <message>
        <source>%1: not the output of MONITOR. Save that with: redis-cli monitor &gt; FILE</source>
        <translation>%1：不是 MONITOR 的输出。请这样保存：redis-cli monitor &gt; FILE</translation>
    </message>
    <message>
        <source>%1: this is the output of MONITOR. Give it to slotlab traffic.</source>
        <translation>%1：这是 MONITOR 的输出。请改用 slotlab traffic。</translation>
    </message>
    <message>
        <source>Keys that would get new names: ≈ %1.</source>
        <translation>将改名的键：约 %1。</translation>
    </message>
    <message>
        <source>Its keys: %1</source>
        <translation>它的键：%1</translation>
    </message>
    <message>
        <source>No node, key or command stands out.</source>
        <translation>没有特别突出的节点、键或命令。</translation>
    </message>
    <message>
        <source>the size is missing. Write n/a for one that is unknown.</source>
        <translation>缺少大小。大小未知时请填写 n/a。</translation>
    </message>
    <message>
        <source>not an RDB file: it starts with &quot;%1&quot;. Make one with BGSAVE or redis-cli --rdb.</source>
        <translation>不是 RDB 文件：它以“%1”开头。请用 BGSAVE 或 redis-cli --rdb 生成一个。</translation>
    </message>
    <message>
        <source>%1: there is no client’s request in it. Save some with: redis-cli monitor &gt; FILE</source>
        <translation>%1：其中没有客户端请求。请这样保存：redis-cli monitor &gt; FILE</translation>
    </message>
    <message>
        <source>%1 has cluster support disabled, and this needs a cluster. To see how its keys would spread over one, survey it.</source>
        <translation>%1 未启用集群支持，而此操作需要集群。要查看它的键在集群中会如何分布，请对它进行分析。</translation>
    </message>
    <message>
        <source>The journal %1 cannot be written: %2</source>
        <translation>无法写入操作日志 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not the journal of a retag, or is from a newer slotlab.</source>
        <translation>%1 不是 retag 的操作日志，或者来自更新版本的 slotlab。</translation>
    </message>
    <message>
        <source>slotlab has begun to delete the old keys, so a missing old key no longer means that its copy should go. Copy without the deletions.</source>
        <translation>slotlab 已开始删除旧键，所以旧键不存在不再意味着应删除它的副本。请只复制，不同步删除。</translation>
    </message>
    <message>
        <source>Copying key %1 of %2</source>
        <translation>正在复制第 %1 个键，共 %2 个</translation>
    </message>
    <message>
        <source>Deleting key %1 of %2</source>
        <translation>正在删除第 %1 个键，共 %2 个</translation>
    </message>
    <message>
        <source>A replica of %1 has not caught up, so a failover could lose copies.</source>
        <translation>%1 有从节点尚未追上进度，故障转移可能会丢失已复制的键。</translation>
    </message>
    <message>
        <source>%1 would become %2, which the rules would rename again.</source>
        <translation>%1 会变成 %2，而规则会再次给它改名。</translation>
    </message>
    <message>
        <source>%1 has no room for all of its copies until old keys have been deleted there. Those that do not fit are skipped, and a later run copies them.</source>
        <translation>删除 %1 上的旧键之前，该节点放不下全部副本。放不下的键会被跳过，再次运行时才会复制。</translation>
    </message>
    <message>
        <source>No key has an old name, so there is nothing to do.</source>
        <translation>没有使用旧键名的键，无需操作。</translation>
    </message>
    <message>
        <source>This copies %1 (%2) to new names, with their expiries. It overwrites no client’s value.</source>
        <translation>此操作会把 %1（%2）连同过期时间复制到新键名下，不会覆盖任何客户端写入的值。</translation>
    </message>
    <message>
        <source>This deletes up to %1 (%2): each one that has a copy, and has not changed since.</source>
        <translation>最多删除 %1（%2）：只删除已有副本、且复制后未被修改的键。</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Slots %1 are half moved. Close them first, with slotlab fix.</source>
        <translation>槽 %1 只迁移了一半。请先用 slotlab fix 关闭它们。</translation>
    </message>
    <message>
        <source>%1 may block a node for long enough to have it failed over. You have allowed that.</source>
        <translation>%1 可能长时间阻塞节点，以致发生故障转移。你已允许这样做。</translation>
    </message>
    <message>
        <source>%1 could block a node for long enough to have it failed over, and will be skipped. To accept that, add --allow-stall.</source>
        <translation>%1 可能长时间阻塞节点，以致发生故障转移，因此将被跳过。若要接受这一点，请加上 --allow-stall。</translation>
    </message>
    <message>
        <source>Each unchanged copy whose old key is gone will be deleted. Do this only before the application switches to the new names.</source>
        <translation>旧键已不存在、且自身未被修改的副本都将被删除。只能在应用切换到新键名之前这样做。</translation>
    </message>
    <message>
        <source>The application must already use the new names. One that still reads the old names will find them gone.</source>
        <translation>应用必须已经在使用新键名。仍读取旧键名的应用将找不到这些键。</translation>
    </message>
    <message>
        <source>No key is lost. Run the same step again to go on.</source>
        <translation>没有丢失任何键。再次运行同一步骤即可继续。</translation>
    </message>
    <message>
        <source>Do not switch to the new names alone yet. Either raise maxmemory and copy again, or have the application write the new names and fall back to the old ones when it reads. Then delete the old keys to make room, and copy the rest.</source>
        <translation>暂时不要只使用新键名。可以调高 maxmemory 后再复制一次，或者让应用写入新键名、读取时回退到旧键名。然后删除旧键腾出空间，再复制其余的键。</translation>
    </message>
    <message>
        <source>No old key is left. The application must use the new names.</source>
        <translation>旧键已全部删除。应用必须使用新键名。</translation>
    </message>
    <message>
        <source>The skipped keys are still there under their old names.</source>
        <translation>被跳过的键仍以旧键名保留。</translation>
    </message>
    <message>
        <source>If the application wrote nothing meanwhile, the copies are complete. Start it with the new names now. Only then delete the old keys.</source>
        <translation>如果应用在此期间没有写入，副本就是完整的。现在请改用新键名启动应用，之后才能删除旧键。</translation>
    </message>
    <message>
        <source>The new name already holds a different value.</source>
        <translation>新键名下已有不同的值。</translation>
    </message>
    <message>
        <source>The node of the new name has no room under its maxmemory.</source>
        <translation>受 maxmemory 限制，新键名所在的节点已没有空间。</translation>
    </message>
    <message>
        <source>Reading so large a key could block its node until it is failed over.</source>
        <translation>读取这么大的键可能长时间阻塞节点，以致发生故障转移。</translation>
    </message>
    <message>
        <source>The key changed while it was copied, so the copy could not be verified.</source>
        <translation>键在复制期间发生了变化，因此无法验证复制结果。</translation>
    </message>
    <message>
        <source>There is no copy under the new name.</source>
        <translation>新键名下没有副本。</translation>
    </message>
    <message>
        <source>The old key has changed since it was copied, so a client may still be using it.</source>
        <translation>旧键在复制后发生了变化，可能仍有客户端在使用它。</translation>
    </message>
    <message>
        <source>Keys copied and verified: %1. Keys whose copies were up to date: %2.</source>
        <translation>已复制并验证的键：%1。副本已是最新的键：%2。</translation>
    </message>
    <message>
        <source>Old keys deleted: %1.</source>
        <translation>已删除的旧键：%1。</translation>
    </message>
    <message>
        <source>Skipped: %1, such as %2. %3</source>
        <translation>已跳过：%1，例如 %2。%3</translation>
    </message>
    <message>
        <source>Old keys that were deleted or evicted after they were copied: %1. Their copies are still there.</source>
        <translation>复制后被删除或淘汰的旧键：%1。它们的副本仍然存在。</translation>
    </message>
    <message>
        <source>The survey of a standalone server needs the right to SCAN.</source>
        <translation>分析单机服务器需要 SCAN 权限。</translation>
    </message>
    <message>
        <source>%1 tells nothing about its requests. The account needs +info, or +monitor. %2</source>
        <translation>%1 没有提供任何请求信息。该账号需要 +info 或 +monitor。%2</translation>
    </message>
    <message>
        <source>One hot key</source>
        <translation>一个热点键</translation>
    </message>
    <message>
        <source>Warnings on the traffic</source>
        <translation>关于流量的警告</translation>
    </message>
    <message>
        <source>holds several files, such as %1 and %2. Unpack it, and name one of them.</source>
        <translation>包含多个文件，例如 %1 和 %2。请先解压，再指定其中一个。</translation>
    </message>
    <message>
        <source>The total of keys is exact. Slots, tags and patterns come from a random sample of %1.</source>
        <translation>键的总数是精确的。槽、标签和模式来自随机抽样的 %1。</translation>
    </message>
    <message>
        <source>Every key of %1 was read.</source>
        <translation>已读取 %1 的全部键。</translation>
    </message>
    <message>
        <source>This server is not in a cluster. Its keys are shown as they would lie on %1 with even ranges.</source>
        <translation>这台服务器不属于集群。这里显示的是假设由 %1均分槽范围时，它的键会如何分布。</translation>
    </message>
    <message>
        <source>The sample misses about %1 on %2, which may be a few huge keys.</source>
        <translation>抽样遗漏了 %2 上的约 %1，可能是几个巨大的键。</translation>
    </message>
    <message>
        <source>Only database 0 is surveyed. To find the others, the account needs +info and +select.</source>
        <translation>只分析了数据库 0。要找到其他数据库，账号需要 +info 和 +select 权限。</translation>
    </message>
    <message>
        <source>The bytes leave out %1 of unknown size.</source>
        <translation>字节数不含大小未知的 %1。</translation>
    </message>
    <message>
        <source>cannot be unpacked: its checksum is wrong. Copy the file again.</source>
        <translation>无法解压：校验和不正确。请重新复制该文件。</translation>
    </message>
    <message>
        <source>unpacks to more than %1 times its size. If you trust it, unpack it yourself.</source>
        <translation>解压后超过原大小的 %1 倍。如果你信任该文件，请自行解压。</translation>
    </message>
    <message>
        <source>holds more than the %1 files that an archive may have.</source>
        <translation>所含文件超过了压缩包的上限 %1 个。</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1. Copy the file again, or unpack it yourself.</source>
        <translation>无法解压：%1。请重新复制该文件，或自行解压。</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>It has %1 of all keys.</source>
        <translation>它占全部键的 %1。</translation>
    </message>
    <message>
        <source>It has %1 of all data.</source>
        <translation>它占全部数据的 %1。</translation>
    </message>
    <message>
        <source>The node holds %1 of data, and the sample accounts for %2.</source>
        <translation>该节点有 %1 数据，而根据样本只能推算出 %2。</translation>
    </message>
    <message>
        <source>A few huge keys can do that, and a full survey will find them.</source>
        <translation>几个巨大的键就会造成这种情况，全量分析可以找到它们。</translation>
    </message>
    <message>
        <source>A few huge keys can do that. To find them, scan this node alone, as --scan %1 does.</source>
        <translation>几个巨大的键就会造成这种情况。要找到它们，请单独扫描此节点，例如使用 --scan %1。</translation>
    </message>
    <message>
        <source>%1 has %2 with no expiry.</source>
        <translation>%1 中有 %2 永不过期。</translation>
    </message>
    <message>
        <source>That is %1 more than in the earlier survey.</source>
        <translation>这比上一次分析多了 %1。</translation>
    </message>
    <message>
        <source>Its other keys do expire, so look for a write that sets no expiry, or a plain SET that removes it.</source>
        <translation>其余的键都会过期，因此请查找没有设置过期时间的写入，或清除了过期时间的普通 SET。</translation>
    </message>
    <message>
        <source>If these keys are not meant to last, give them an expiry when they are written.</source>
        <translation>如果这些键不需要永久保存，请在写入时设置过期时间。</translation>
    </message>
    <message>
        <source>%1 grows and never expires</source>
        <translation>%1 不断增长且永不过期</translation>
    </message>
    <message>
        <source>%1 of %2 never expires</source>
        <translation>%2 中有 %1 永不过期</translation>
    </message>
    <message>
        <source>%1 of the data can never be evicted</source>
        <translation>%1 的数据永远无法淘汰</translation>
    </message>
    <message>
        <source>The policy %1 evicts only keys that have an expiry. Those with none take %2 of the %3 that maxmemory allows, and %4 takes the most. Once they fill it, writes are refused. Give them an expiry, or choose an allkeys policy if all keys may be lost.</source>
        <translation>策略 %1 只淘汰设有过期时间的键。没有过期时间的键占用了 %2，而 maxmemory 允许 %3，其中 %4 占用最多。一旦它们占满内存，写入就会被拒绝。请为它们设置过期时间；如果所有键都可以丢失，也可以改用 allkeys 策略。</translation>
    </message>
    <message>
        <source>Keys are stored outside database 0</source>
        <translation>有键存放在数据库 0 之外</translation>
    </message>
    <message>
        <source>The databases in use are %1. Redis Cluster has only database 0, and Valkey has more from version 9, with cluster-databases. To merge databases, give the keys of each a prefix, because their names may collide.</source>
        <translation>正在使用的数据库有 %1。Redis Cluster 只有数据库 0，Valkey 从版本 9 起可通过 cluster-databases 使用更多数据库。要合并数据库，请给每个数据库的键加上前缀，因为键名可能冲突。</translation>
    </message>
    <message>
        <source>It leaves slots where they are, because a target would get more than %1× the mean bytes, or pass its maxmemory.</source>
        <translation>计划把一些槽留在原处，因为目标节点的字节数会超过平均值的 %1 倍，或者超过它的 maxmemory。</translation>
    </message>
    <message>
        <source>Name the key</source>
        <translation>找出该键</translation>
    </message>
    <message>
        <source>Balance the requests</source>
        <translation>均衡请求</translation>
    </message>
    <message>
        <source>Scan this node</source>
        <translation>扫描此节点</translation>
    </message>
    <message>
        <source>If clients mostly read it, cache it in them. If they write it, split it into several keys.</source>
        <translation>如果以读为主，请在客户端缓存它；如果以写为主，请把它拆成多个键。</translation>
    </message>
    <message>
        <source>Clients mostly read it, so cache it in them, or read it from replicas.</source>
        <translation>这个键以读为主，请在客户端缓存它，或改由从节点承担读取。</translation>
    </message>
    <message>
        <source>Clients often write it, so a cache will not help: split it into several keys.</source>
        <translation>这个键写入频繁，缓存无济于事：请把它拆成多个键。</translation>
    </message>
    <message>
        <source>%1 serves nearly all requests</source>
        <translation>几乎全部请求都由 %1 处理</translation>
    </message>
    <message>
        <source>%1 serves %2× the requests of the other primaries</source>
        <translation>%1 的请求数是其他主节点的 %2 倍</translation>
    </message>
    <message>
        <source>It serves %1, and its share of the keys does not explain that. One hot key is the usual cause. To name it, listen to the traffic with MONITOR.</source>
        <translation>它的请求量为 %1，与它的键数占比不相称。常见原因是某个热点键。要找出它，请用 MONITOR 监听流量。</translation>
    </message>
    <message>
        <source>It serves %1, spread over many slots. Moving some of them will help.</source>
        <translation>它的请求量为 %1，分散在许多槽中。迁走其中一些槽会有帮助。</translation>
    </message>
    <message>
        <source>%1 gets %2 of the requests</source>
        <translation>%1 占了 %2 的请求</translation>
    </message>
    <message>
        <source>A cluster would send all of these to one node.</source>
        <translation>集群会把这些请求全部发到一个节点。</translation>
    </message>
    <message>
        <source>%1 takes %2 of the CPU time of %3</source>
        <translation>%1 占用了 %3 上 %2 的 CPU 时间</translation>
    </message>
    <message>
        <source>%1 gets %2 of the requests of %3</source>
        <translation>%1 占了 %3 上 %2 的请求</translation>
    </message>
    <message>
        <source>Moving slots will not help: any node that holds it would be overloaded.</source>
        <translation>迁移槽没有用：无论哪个节点持有它都会过载。</translation>
    </message>
    <message>
        <source>Moving slots helps: the other slots of %1 can go to nodes that are less busy.</source>
        <translation>迁移槽有帮助：%1 的其他槽可以交给不那么忙的节点。</translation>
    </message>
    <message>
        <source>The nodes are evenly loaded for now, but one node will always serve it.</source>
        <translation>目前各节点负载均匀，但它始终只能由一个节点处理。</translation>
    </message>
    <message>
        <source>It took up to %1. Entries in the slow log of the last five minutes: %2.</source>
        <translation>最长耗时 %1。最近五分钟慢日志中的条目数：%2。</translation>
    </message>
    <message>
        <source>It takes %1 on average.</source>
        <translation>平均耗时 %1。</translation>
    </message>
    <message>
        <source>%1 is slow on %2</source>
        <translation>%1 在 %2 上执行缓慢</translation>
    </message>
    <message>
        <source>A node runs one command at a time, so its other clients wait meanwhile. Moving slots only moves the wait: ask for less at once, or split the key.</source>
        <translation>节点一次只执行一条命令，其他客户端只能等待。迁移槽只是把等待换个地方：请每次少取一些，或者拆分这个键。</translation>
    </message>
    <message>
        <source>A cluster would refuse %1 with CROSSSLOT</source>
        <translation>集群会以 CROSSSLOT 拒绝 %1</translation>
    </message>
    <message>
        <source>%1 of the requests use keys of several slots, as in %2. Give such keys the same hash tag, or send one command for each key.</source>
        <translation>%1 的请求涉及多个槽的键，例如 %2。请给这些键加上相同的哈希标签，或对每个键单独发送一条命令。</translation>
    </message>
    <message>
        <source>Requests went to databases %1. Redis Cluster has only database 0, so give the keys of each database a prefix, and stop sending SELECT.</source>
        <translation>请求发往了数据库 %1。Redis Cluster 只有 0 号数据库，所以请给每个数据库的键加上前缀，并且不再发送 SELECT。</translation>
    </message>
    <message>
        <source>First check that no command needs several of these keys at once.</source>
        <translation>请先确认没有命令需要同时使用多个这样的键。</translation>
    </message>
    <message>
        <source>Give the keys new names, in the application and in the data: %1.</source>
        <translation>在应用和数据中都改用新键名：%1。</translation>
    </message>
    <message>
        <source>Move slots between the nodes. That needs no change to the application.</source>
        <translation>在节点之间迁移槽。这不需要修改应用。</translation>
    </message>
    <message>
        <source>Nothing that was checked is at risk.</source>
        <translation>已检查的各项都没有风险。</translation>
    </message>
    <message>
        <source>Nothing needs to change now.</source>
        <translation>目前不需要做任何更改。</translation>
    </message>
    <message>
        <source>This source has no such figures by slot. Listen to its traffic with MONITOR (--monitor), or plan by bytes or keys. Valkey 8 and Redis 8.2 count traffic and CPU time by slot, with cluster-slot-stats-enabled yes.</source>
        <translation>此数据源没有按槽统计的这类数据。请用 MONITOR 监听它的流量（--monitor），或基于字节数或键数规划。设置 cluster-slot-stats-enabled yes 后，Valkey 8 和 Redis 8.2 会按槽统计流量和 CPU 时间。</translation>
    </message>
    <message>
        <source>Keep every star of the present pattern (%1). Without one, several keys would get the same name.</source>
        <translation>请保留当前模式中的每个星号（%1 个）。少了任何一个，多个键就会得到相同的名称。</translation>
    </message>
    <message>
        <source>There are two rules for %1.</source>
        <translation>%1 有两条规则。</translation>
    </message>
    <message>
        <source>The fullest primary would have %1 of the keys, in place of %2.</source>
        <translation>最满主节点的键数占比将从 %2 变为 %1。</translation>
    </message>
    <message>
        <source>The busiest would get %1 of the requests, in place of %2.</source>
        <translation>最忙主节点的请求占比将从 %2 变为 %1。</translation>
    </message>
    <message>
        <source>The fullest primary’s share of</source>
        <translation>最满主节点的占比</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>If even</source>
        <translation>均匀时</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>These are the finest tags that keep together all keys that were used together.</source>
        <translation>这些标签能让一起使用的键都落在同一个槽，且粒度最细。</translation>
    </message>
    <message>
        <source>If the application sends %1 key by key, the keys need no new names.</source>
        <translation>如果应用对每个键单独发送 %1，这些键就不需要改名。</translation>
    </message>
    <message>
        <source>If the application sends %1 key by key, these finer tags are enough.</source>
        <translation>如果应用对每个键单独发送 %1，用这些粒度更细的标签就够了。</translation>
    </message>
    <message>
        <source>All keys of %1 would share one slot, because their groups have no id in common.</source>
        <translation>%1 的所有键都会落在一个槽中，因为同组的键没有共同的 ID。</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>No expiry</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>Bytes with no expiry</source>
        <translation>永不过期的字节数</translation>
    </message>
    <message>
        <source>≤ 1 hour</source>
        <translation>≤ 1 小时</translation>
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
        <translation>更晚</translation>
    </message>
    <message>
        <source>Idle over a day</source>
        <translation>闲置超过一天</translation>
    </message>
    <message>
        <source>Expiry is unavailable. It needs an RDB file, or a server whose account has +pttl.</source>
        <translation>无法获取过期时间。需要 RDB 文件，或者账号有 +pttl 权限的服务器。</translation>
    </message>
    <message>
        <source>as if on %1</source>
        <translation>假设分布在 %1上</translation>
    </message>
    <message>
        <source>by requests</source>
        <translation>基于请求数</translation>
    </message>
    <message>
        <source>by CPU</source>
        <translation>基于 CPU</translation>
    </message>
    <message>
        <source>%1 µs/s</source>
        <translation>%1 微秒/秒</translation>
    </message>
    <message>
        <source>%1 of a core</source>
        <translation>单核的 %1</translation>
    </message>
    <message>
        <source>Share of its node</source>
        <translation>节点内占比</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Slow log</source>
        <translation>慢日志</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>The slow logs have no client’s command.</source>
        <translation>慢日志中没有客户端的命令。</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Commands across slots</source>
        <translation>跨槽的命令</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>No request that was seen uses keys of several slots.</source>
        <translation>观察到的请求都不涉及多个槽的键。</translation>
    </message>
    <message>
        <source>Requests by node</source>
        <translation>各节点的请求</translation>
    </message>
    <message>
        <source>On %1, CPU time and bytes were counted by slot. A key is named only if it alone was in use in its slot, and its share is of CPU time.</source>
        <translation>在 %1 上按槽统计了 CPU 时间和字节数。只有槽中仅一个键被访问时，才会列出该键，其占比按 CPU 时间计算。</translation>
    </message>
    <message>
        <source>On %1, the LFU counters of %2 keys were read. They show how often a key has been used, and not when, so the shares are rough.</source>
        <translation>在 %1 上读取了 %2 个键的 LFU 计数器。它们只反映键的访问频率，不反映访问时间，所以占比只是粗略值。</translation>
    </message>
    <message>
        <source>On %1, HOTKEYS measured each key’s CPU time and bytes. The shares are of CPU time.</source>
        <translation>在 %1 上，HOTKEYS 测量了每个键的 CPU 时间和字节数。占比按 CPU 时间计算。</translation>
    </message>
    <message>
        <source>On %1, short bursts of MONITOR sampled %2 requests. ± is the 95% margin. A key’s CPU time is the mean of its commands, and its traffic is only what clients sent.</source>
        <translation>在 %1 上，短时间运行的 MONITOR 抽样了 %2 个请求。± 是 95% 误差范围。键的 CPU 时间取其命令的平均值，流量只包含客户端发送的部分。</translation>
    </message>
    <message>
        <source>The saved output of MONITOR has %1 requests. It has no CPU time, and no replies.</source>
        <translation>保存的 MONITOR 输出中有 %1 个请求。其中没有 CPU 时间，也没有回复。</translation>
    </message>
    <message>
        <source>On %1, only the counters were read, and they name no keys. MONITOR can name them.</source>
        <translation>在 %1 上只读取了计数器，计数器不会给出键名。MONITOR 可以找出这些键。</translation>
    </message>
    <message>
        <source>None stands out among the requests.</source>
        <translation>请求中没有特别突出的。</translation>
    </message>
    <message>
        <source>Busiest keys</source>
        <translation>最热的键</translation>
    </message>
    <message>
        <source>Busiest tags</source>
        <translation>最热的标签</translation>
    </message>
    <message>
        <source>Busiest patterns</source>
        <translation>最热的模式</translation>
    </message>
    <message>
        <source>Busiest commands</source>
        <translation>最频繁的命令</translation>
    </message>
    <message>
        <source>Busiest clients</source>
        <translation>最活跃的客户端</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>measured over %1</source>
        <translation>测量时长 %1</translation>
    </message>
    <message>
        <source>%1 has someone else’s HOTKEYS session or its result, which was left alone.</source>
        <translation>%1 上有别人的 HOTKEYS 会话或其结果，未作改动。</translation>
    </message>
    <message>
        <source>The risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Requests by slot</source>
        <translation>各槽的请求</translation>
    </message>
    <message>
        <source>The slots, before and after</source>
        <translation>槽的前后对比</translation>
    </message>
    <message>
        <source>Give the keys their new names</source>
        <translation>为键改名</translation>
    </message>
    <message>
        <source>Run this step</source>
        <translation>运行此步骤</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>1. Copy to the new names</source>
        <translation>1. 复制到新键名</translation>
    </message>
    <message>
        <source>2. Catch up, with writes stopped</source>
        <translation>2. 停写后补齐增量</translation>
    </message>
    <message>
        <source>3. Delete the old keys</source>
        <translation>3. 删除旧键</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU：%1</translation>
    </message>
    <message>
        <source>%1: an archive with no file in it, or a file that starts with zeros.</source>
        <translation>%1：这是不含任何文件的压缩包，或以零字节开头的文件。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>%1. Check the path and its permissions.</source>
        <translation>%1。请检查路径及其权限。</translation>
    </message>
    <message>
        <source>No sampled key has an old name. To see the patterns, run slotlab survey.</source>
        <translation>抽样的键中没有使用旧键名的。要查看模式，请运行 slotlab survey。</translation>
    </message>
    <message>
        <source>These commands are made up from sampled keys. To check those of your application, add --monitor.</source>
        <translation>这些命令是用抽样的键拼出来的。要检查你的应用实际发送的命令，请加上 --monitor。</translation>
    </message>
    <message>
        <source>Copies whose old keys have been deleted since: %1. If the application has not switched yet, catch up first (--copy --copy-deletions), or those keys come back.</source>
        <translation>旧键在复制后已被删除的副本：%1。如果应用还没有切换，请先补齐增量（--copy --copy-deletions），否则这些键会重新出现。</translation>
    </message>
    <message>
        <source>Now delete the old keys that are left.</source>
        <translation>现在请删除剩下的旧键。</translation>
    </message>
    <message>
        <source>Its copy has been deleted or evicted since. If the application deleted it, delete the old key too.</source>
        <translation>它的副本后来被删除或淘汰了。如果是应用删除的，请把旧键也删除。</translation>
    </message>
    <message>
        <source>It uses %1. Slow commands, scripts or large values are the usual cause.</source>
        <translation>它占用了%1。常见原因是慢命令、脚本或很大的值。</translation>
    </message>
    <message>
        <source>Its traffic is %1. Large values are the usual cause: compare its busiest keys with its biggest.</source>
        <translation>它的流量是 %1。常见原因是值太大：请对比它最热的键和最大的键。</translation>
    </message>
    <message>
        <source>That load is spread over many slots, so moving some will help.</source>
        <translation>这些负载分散在许多槽中，迁走一些槽会有帮助。</translation>
    </message>
    <message>
        <source>One slot has too much of that load for any move to help.</source>
        <translation>这些负载过于集中在一个槽，任何迁移都无济于事。</translation>
    </message>
    <message>
        <source>%1 uses far more CPU time than the other primaries</source>
        <translation>%1 占用的 CPU 时间远多于其他主节点</translation>
    </message>
    <message>
        <source>%1 has far more traffic than the other primaries</source>
        <translation>%1 的流量远多于其他主节点</translation>
    </message>
    <message>
        <source>%1 makes %2 of the load</source>
        <translation>%1 产生了 %2 的负载</translation>
    </message>
    <message>
        <source>%1 makes %2 of the traffic of %3</source>
        <translation>%1 产生了 %3 上 %2 的流量</translation>
    </message>
    <message>
        <source>%1 has more than its share of traffic or CPU time. If this key’s value is large, that is why.</source>
        <translation>%1 的流量或 CPU 时间超过了它应占的份额。如果这个键的值很大，原因就在这里。</translation>
    </message>
    <message>
        <source>A node runs nothing else during a script. Moving slots only moves the wait: make the script do less at once.</source>
        <translation>脚本运行期间，节点不执行其他任何命令。迁移槽只是把等待换个地方：请让脚本每次少做一些。</translation>
    </message>
    <message>
        <source>A script uses keys that were not passed to it, so the script itself must be changed too.</source>
        <translation>有脚本使用了未传给它的键，所以脚本本身也必须修改。</translation>
    </message>
    <message>
        <source>The braces in %1 are empty or never closed, so they make no hash tag.</source>
        <translation>%1 中的花括号是空的或没有闭合，因此不构成哈希标签。</translation>
    </message>
    <message>
        <source>Suggested tags</source>
        <translation>建议的标签</translation>
    </message>
    <message>
        <source>The current pattern</source>
        <translation>当前模式</translation>
    </message>
    <message>
        <source>The new pattern</source>
        <translation>新模式</translation>
    </message>
    <message>
        <source>If sent key by key</source>
        <translation>若逐键发送</translation>
    </message>
    <message>
        <source>Choose MONITOR beside Listen, and listen while clients send requests.</source>
        <translation>请在“监听”旁边选择 MONITOR，并在客户端发送请求时监听。</translation>
    </message>
    <message>
        <source>Find the cheapest cluster that fits, and when it is needed</source>
        <translation>找出够用且最便宜的集群，以及何时需要它</translation>
    </message>
    <message>
        <source>Past figures: CSV, Prometheus JSON, snapshots or a recording; may be repeated</source>
        <translation>历史数据：CSV、Prometheus JSON、快照或录制文件；可多次指定</translation>
    </message>
    <message>
        <source>The history’s nodes include the replicas</source>
        <translation>历史数据中的节点包含从节点</translation>
    </message>
    <message>
        <source>A CSV of machines, with their RAM and prices</source>
        <translation>列出机型及其内存和价格的 CSV</translation>
    </message>
    <message>
        <source>A busy month of each year: Nov=3 is three times the requests in November</source>
        <translation>每年的高峰月份：Nov=3 表示 11 月的请求数是平时的三倍</translation>
    </message>
    <message>
        <source>Plan a cluster that does not exist yet, for these keys</source>
        <translation>为这些键规划一个尚不存在的集群</translation>
    </message>
    <message>
        <source>Plan for another engine</source>
        <translation>按另一种引擎规划</translation>
    </message>
    <message>
        <source>The date to plan for, such as 2028-06</source>
        <translation>规划到哪个日期，例如 2028-06</translation>
    </message>
    <message>
        <source>--mask and --compare work on a survey, and not on a scenario or a history.</source>
        <translation>--mask 和 --compare 只适用于分析结果，不适用于场景或历史数据。</translation>
    </message>
    <message>
        <source>Give a cluster, a snapshot, a scenario, or --history.</source>
        <translation>请给出集群、快照、场景或 --history。</translation>
    </message>
    <message>
        <source>%1: give a size from 1 MiB to 1 GiB.</source>
        <translation>%1：请指定 1 MiB 到 1 GiB 之间的大小。</translation>
    </message>
    <message>
        <source>a topology may have %1 and 16 MiB at most.</source>
        <translation>拓扑最多包含 %1，且不能超过 16 MiB。</translation>
    </message>
    <message>
        <source>%1: not a history. Give a CSV file with a column of dates and columns of figures, the JSON of a Prometheus range query, snapshots or a recording.</source>
        <translation>%1：不是历史数据。请给出含日期列和数值列的 CSV 文件、Prometheus 范围查询的 JSON、快照或录制文件。</translation>
    </message>
    <message>
        <source>%1: larger than the 4 GiB that a history may have. Export it with a longer step.</source>
        <translation>%1：超过了历史数据 4 GiB 的上限。请用更大的步长导出。</translation>
    </message>
    <message>
        <source>the date “%1” could have the day or the month first, and no row settles which. Write the dates as 2026-03-31.</source>
        <translation>日期“%1”可能日在前，也可能月在前，没有哪一行能确定。请把日期写成 2026-03-31 的形式。</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the day and the month in different orders. Write the dates as 2026-03-31.</source>
        <translation>“%1”和“%2”中日和月的顺序不同。请把日期写成 2026-03-31 的形式。</translation>
    </message>
    <message>
        <source>“%1” is not a date or a time.</source>
        <translation>“%1”不是日期或时间。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a figure such as 1500, 1.5 GiB or 12K ops/s.</source>
        <translation>“%2”下的“%1”不是 1500、1.5 GiB 或 12K ops/s 这样的数值。</translation>
    </message>
    <message>
        <source>“%1” could have three decimals or be in thousands. Save the figures without marks for thousands, and with another number of decimals.</source>
        <translation>“%1”可能带三位小数，也可能带千位分隔符。保存时请去掉千位分隔符，并改用其他小数位数。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short at byte %1.</source>
        <translation>JSON 在字节 %1 处损坏或被截断。</translation>
    </message>
    <message>
        <source>Prometheus refused the query: %1</source>
        <translation>Prometheus 拒绝了查询：%1</translation>
    </message>
    <message>
        <source>the result of an instant query, which has no history. Use /api/v1/query_range.</source>
        <translation>这是即时查询的结果，不含历史。请使用 /api/v1/query_range。</translation>
    </message>
    <message>
        <source>the query found no series. Check its metric’s name and its times.</source>
        <translation>查询没有找到任何序列。请检查指标名称和时间范围。</translation>
    </message>
    <message>
        <source>%1: this snapshot lacks a part of the cluster, so it would look like a fall in the history. Leave it out.</source>
        <translation>%1：此快照缺少集群的一部分，会在历史数据中造成下降的假象。请不要使用它。</translation>
    </message>
    <message>
        <source>more than the %1 series that a history may have.</source>
        <translation>超过了历史数据最多 %1 个序列的上限。</translation>
    </message>
    <message>
        <source>more than the %1 figures that a history may have. Export it with a longer step.</source>
        <translation>超过了历史数据最多 %1 个数值的上限。请用更大的步长导出。</translation>
    </message>
    <message>
        <source>%1: the figures of “%2” are too small to be bytes of memory. Put their unit in the title, as in “memory (GiB)”.</source>
        <translation>%1：“%2”的数值太小，不像是内存字节数。请在列名中写明单位，例如“内存 (GiB)”。</translation>
    </message>
    <message>
        <source>%1: nothing says what the figures of “%2” measure. Put “memory (GiB)”, “keys” or “requests” in their title, or in the file’s name.</source>
        <translation>%1：无法得知“%2”的数值衡量的是什么。请在列名或文件名中写上“memory (GiB)”、“keys”或“requests”。</translation>
    </message>
    <message>
        <source>%1: “%2” has different figures for the same time. Add a column “node”, or save the times with all their digits.</source>
        <translation>%1：“%2”在同一时间有不同的数值。请加一列“node”，或保存完整的时间。</translation>
    </message>
    <message>
        <source>%1: no figures of a primary’s memory, keys, requests or network.</source>
        <translation>%1：没有主节点的内存、键、请求或网络数据。</translation>
    </message>
    <message>
        <source>%1: no figures of memory, keys, requests a second or bytes a second, but only %2.</source>
        <translation>%1：没有内存、键、每秒请求数或每秒字节数的数据，只有 %2。</translation>
    </message>
    <message>
        <source>longer than the 1 MiB that a line may have.</source>
        <translation>超过单行 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>the machine’s RAM is missing.</source>
        <translation>缺少机型的内存。</translation>
    </message>
    <message>
        <source>the machine’s name is missing.</source>
        <translation>缺少机型的名称。</translation>
    </message>
    <message>
        <source>“%1” is not a figure above zero, such as 16 GiB, 10 Gbit/s or 80,000.</source>
        <translation>“%1”不是 16 GiB、10 Gbit/s 或 80,000 这样大于零的数值。</translation>
    </message>
    <message>
        <source>the RAM “%1” needs the right unit. Write it as 16 GiB, or call the column “RAM (GiB)” or “RAM (MiB)”.</source>
        <translation>内存“%1”需要正确的单位。请写成 16 GiB，或把该列命名为“RAM (GiB)”或“RAM (MiB)”。</translation>
    </message>
    <message>
        <source>“%1” is not a price such as $120 or 0.25 EUR/hour.</source>
        <translation>“%1”不是 $120 或 0.25 EUR/hour 这样的价格。</translation>
    </message>
    <message>
        <source>the price “%1” is too low for a month. Call the column “price per hour” or “price per month”.</source>
        <translation>价格“%1”作为月价太低。请把该列命名为“price per hour”或“price per month”。</translation>
    </message>
    <message>
        <source>the network speed “%1” needs a unit, such as Gbit/s.</source>
        <translation>网络速率“%1”需要单位，例如 Gbit/s。</translation>
    </message>
    <message>
        <source>prices are in both %1 and %2. Give them all in one currency.</source>
        <translation>价格同时使用了 %1 和 %2。请统一使用一种货币。</translation>
    </message>
    <message>
        <source>“%1” is listed twice, with different figures. Give each row a name of its own.</source>
        <translation>“%1”出现了两次，且数值不同。请给每一行起不同的名称。</translation>
    </message>
    <message>
        <source>more than the %1 machines that a list may have.</source>
        <translation>超过了列表最多 %1 种机型的上限。</translation>
    </message>
    <message>
        <source>%1: not a list of machines. Give a header such as name,RAM (GiB),price per month and then a row for each machine.</source>
        <translation>%1：不是机型列表。请先写 name,RAM (GiB),price per month 这样的表头，再每种机型写一行。</translation>
    </message>
    <message>
        <source>The list of machines</source>
        <translation>机型列表</translation>
    </message>
    <message>
        <source>has a name of more than 8 MiB at byte %1. Copy the file again, or rename the key if it is real.</source>
        <translation>字节 %1 处有超过 8 MiB 的名称。请重新复制该文件；如果确有此键，请将其重命名。</translation>
    </message>
    <message>
        <source>%1: a history of times and figures, and not a list of keys. Give it to slotlab forecast --history. If they are keys, add the header key,bytes.</source>
        <translation>%1：这是由时间和数值组成的历史数据，不是键列表。请改用 slotlab forecast --history。如果确实是键，请加上表头 key,bytes。</translation>
    </message>
    <message>
        <source>%1: larger than the 1 MiB that a lesson may have.</source>
        <translation>%1：超过课程文件 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>a lesson begins with the line “slotlab lesson 2”</source>
        <translation>课程的第一行应为“slotlab lesson 2”</translation>
    </message>
    <message>
        <source>%1: larger than the 16 MiB that a file of the format “%2” may have.</source>
        <translation>%1：超过“%2”格式文件 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1500, 1.5M, 5% or 16 GiB</source>
        <translation>“%1”不是 1500、1.5M、5% 或 16 GiB 这样的数值</translation>
    </message>
    <message>
        <source>the password command did not end within 30 s, or printed more than 64 KiB</source>
        <translation>获取密码的命令未在 30 秒内结束，或输出超过了 64 KiB</translation>
    </message>
    <message>
        <source>it has reached the limit of 1 GiB</source>
        <translation>已达到 1 GiB 的上限</translation>
    </message>
    <message>
        <source>These are added up as the history’s nodes: %1.</source>
        <translation>以下各项作为历史数据的节点相加：%1。</translation>
    </message>
    <message>
        <source>Replicas are left out of the history’s sums: %1.</source>
        <translation>历史数据的总和不含这些从节点：%1。</translation>
    </message>
    <message>
        <source>These figures of the history are not used: %1.</source>
        <translation>历史数据中的这些数值未被使用：%1。</translation>
    </message>
    <message>
        <source>Times at which some nodes have no figure are left out of the history: %1.</source>
        <translation>部分节点没有数值的时间点已从历史数据中去除：%1。</translation>
    </message>
    <message>
        <source>The figures in %1 have no name or unit, so they are read as bytes of memory.</source>
        <translation>%1 中的数值没有名称或单位，因此按内存字节数读取。</translation>
    </message>
    <message>
        <source>The history’s figures have no name, so what they measure is taken from “%1”.</source>
        <translation>历史数据的数值没有名称，因此其含义取自“%1”。</translation>
    </message>
    <message>
        <source>%1 and %2 give different figures for the same times, so they are added up as different nodes.</source>
        <translation>%1 和 %2 在相同时间给出不同的数值，因此作为不同的节点相加。</translation>
    </message>
    <message>
        <source>The snapshots do not have the nodes’ memory, so the history is of the sizes of their keys.</source>
        <translation>快照中没有节点的内存，因此历史数据用的是键的大小。</translation>
    </message>
    <message>
        <source>Too short a span to give a trend: the two surveys are %1 days apart. Compare surveys that are a week or more apart, so that daily and weekly waves are not read as growth.</source>
        <translation>时间跨度太短，无法得出趋势：两次分析只相隔 %1 天。请比较相隔一周以上的分析，以免把每日和每周的波动当成增长。</translation>
    </message>
    <message>
        <source>Some families changed too fast to project, and are taken to double or halve each month: %1. Enter the growth that you expect for them.</source>
        <translation>有些键族变化太快，无法外推，按每月翻倍或减半计算：%1。请输入你预期的增长率。</translation>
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
        <translation>过期时间必须大于零，且不超过 100 年</translation>
    </message>
    <message>
        <source>“%1” is not an expiry such as 90s, 15m, 12h or 30d</source>
        <translation>“%1”不是 90s、15m、12h 或 30d 这样的过期时间</translation>
    </message>
    <message>
        <source>expected true, false, or a share of the keys such as &quot;80%&quot;</source>
        <translation>应为 true、false，或 &quot;80%&quot; 这样的键占比</translation>
    </message>
    <message>
        <source>%1, planned</source>
        <extracomment>%1 is an expiry such as 30d, which the keys do not have yet.</extracomment>
        <translation>%1（计划）</translation>
    </message>
    <message>
        <source>%1 of keys</source>
        <translation>%1 的键</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>%1: its requests a second (%2) are fewer than its new keys a second (%3).</source>
        <translation>%1：每秒请求数（%2）少于每秒新增的键数（%3）。</translation>
    </message>
    <message>
        <source>%1 has a write rate but no keys, so it is left out. Enter today’s key count.</source>
        <translation>%1 有写入速率但没有键，因此未计入。请输入当前的键数。</translation>
    </message>
    <message>
        <source>%1: its longest element (%2) is shorter than the mean of its elements (%3).</source>
        <translation>%1：最长元素（%2）比元素的平均长度（%3）还短。</translation>
    </message>
    <message>
        <source>%1: its longest element (%2) is longer than all its elements together (%3).</source>
        <translation>%1：最长元素（%2）比所有元素之和（%3）还长。</translation>
    </message>
    <message>
        <source>%1: a number of more than 19 digits is stored as text, and not as an integer.</source>
        <translation>%1：超过 19 位的数字按文本而不是整数存储。</translation>
    </message>
    <message>
        <source>%1: its key length (%2) is shorter than its pattern.</source>
        <translation>%1：键长（%2）比其模式还短。</translation>
    </message>
    <message>
        <source>%1: it has more tags (%2) than keys (%3).</source>
        <translation>%1：标签数（%2）多于键数（%3）。</translation>
    </message>
    <message>
        <source>%1: its growth is taken as its write rate. Without growth, no saving is counted.</source>
        <translation>%1：以其增长作为写入速率。没有增长时，不计算节省的内存。</translation>
    </message>
    <message>
        <source>%1: new keys without an expiry are never deleted.</source>
        <translation>%1：没有过期时间的新键永远不会被删除。</translation>
    </message>
    <message>
        <source>%1: its keys are spread by this pattern, and not as they were surveyed.</source>
        <translation>%1：键按此模式分布，而不是按分析时的分布。</translation>
    </message>
    <message>
        <source>%1: the sizes that you entered replace the measured size.</source>
        <translation>%1：你输入的大小取代了实测大小。</translation>
    </message>
    <message>
        <source>%1: its size was measured on %2, and is scaled to %3 by the memory model.</source>
        <translation>%1：大小是在 %2 上测得的，已按内存模型换算到 %3。</translation>
    </message>
    <message>
        <source>After a rebalance, %1.</source>
        <translation>重新均衡后，%1。</translation>
    </message>
    <message>
        <source>In %1, %2 is past another limit: %3.</source>
        <translation>到 %1，%2 会超出另一项限制：%3。</translation>
    </message>
    <message>
        <source>A rebalance today moves ≈ %1, in ≈ %2</source>
        <translation>今天重新均衡需迁移约 %1，耗时约 %2</translation>
    </message>
    <message>
        <source>Nothing needs to move today</source>
        <translation>今天无需迁移</translation>
    </message>
    <message>
        <source>Two figures contradict each other</source>
        <translation>两个数值相互矛盾</translation>
    </message>
    <message>
        <source>One lost node can stop a cluster of %1</source>
        <translation>一个节点故障就可能使 %1的集群停止服务</translation>
    </message>
    <message>
        <source>One lost host can stop a cluster of %1</source>
        <translation>一台主机故障就可能使 %1的集群停止服务</translation>
    </message>
    <message>
        <source>One lost zone can stop a cluster of %1</source>
        <translation>一个可用区故障就可能使 %1的集群停止服务</translation>
    </message>
    <message>
        <source>The low and the high case have half and one and a half times the growth.</source>
        <translation>低增长情形取预期增长的 0.5 倍，高增长情形取 1.5 倍。</translation>
    </message>
    <message>
        <source>Requests grow as the keys do.</source>
        <translation>请求数与键同步增长。</translation>
    </message>
    <message>
        <source>A history says nothing of slots, so the load is taken to be even.</source>
        <translation>历史数据不含槽的信息，因此假定负载均匀。</translation>
    </message>
    <message>
        <source>The history is taken to have only primaries. If it has replicas too, the answer is too large.</source>
        <translation>假定历史数据只含主节点。如果也含从节点，结果会偏大。</translation>
    </message>
    <message>
        <source>No month of the year has a peak.</source>
        <translation>一年中没有高峰月份。</translation>
    </message>
    <message>
        <source>Each year, peaks multiply the load: %1.</source>
        <translation>每年高峰期的负载倍数：%1。</translation>
    </message>
    <message>
        <source>This is a model of %1, from %2 on, with the slots rebalanced as the keys grow.</source>
        <translation>按 %1 建模，从 %2 开始，并假定槽随键的增长而重新均衡。</translation>
    </message>
    <message>
        <source>The requests are those of the moment of the survey.</source>
        <translation>请求数取自分析的那一刻。</translation>
    </message>
    <message>
        <source>Today’s primaries have no replicas. Each gets one, so that the cluster survives a failure.</source>
        <translation>当前的主节点没有从节点。为了让集群能承受故障，给每个主节点加了一个。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a setting and its value</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Whole ranges of slots have no keys, so a shard is missing and the answer would be too small. Give a file for every shard.</source>
        <translation>整段的槽都没有键，说明缺少分片，结果会偏小。请为每个分片给出一个文件。</translation>
    </message>
    <message>
        <source>The keys of some primaries were not read, so the answer would be too small. Survey every shard.</source>
        <translation>有些主节点的键没有读取，结果会偏小。请分析每个分片。</translation>
    </message>
    <message>
        <source>There are no keys to forecast from. Survey a cluster that has keys, give a history, or describe the keys.</source>
        <translation>没有可用于预测的键。请分析一个有键的集群、给出历史数据，或描述这些键。</translation>
    </message>
    <message>
        <source>What to have in each quarter</source>
        <translation>每个季度需要的规模</translation>
    </message>
    <message>
        <source>Nodes, low case</source>
        <translation>节点（低增长）</translation>
    </message>
    <message>
        <source>Nodes, high case</source>
        <translation>节点（高增长）</translation>
    </message>
    <message>
        <source>Cost of the quarter</source>
        <translation>季度费用</translation>
    </message>
    <message>
        <source>Cost, low case</source>
        <translation>费用（低增长）</translation>
    </message>
    <message>
        <source>Cost, high case</source>
        <translation>费用（高增长）</translation>
    </message>
    <message>
        <source>The machines, cheapest cluster first</source>
        <translation>机型（按集群费用从低到高）</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机型</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>物理内存</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>决定因素</translation>
    </message>
    <message>
        <source>Cost a month</source>
        <translation>每月费用</translation>
    </message>
    <message>
        <source>The RAM of one machine</source>
        <translation>一台机器的物理内存</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Keys and the server</source>
        <translation>键和服务器自身</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>fork 开销</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>内存碎片</translation>
    </message>
    <message>
        <source>Replication buffers</source>
        <translation>复制缓冲区</translation>
    </message>
    <message>
        <source>The system</source>
        <translation>操作系统</translation>
    </message>
    <message>
        <source>The whole machine</source>
        <translation>整台机器</translation>
    </message>
    <message>
        <source>The figures</source>
        <translation>各项数值</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Nodes needed</source>
        <translation>所需节点数</translation>
    </message>
    <message>
        <source>Primaries needed</source>
        <translation>所需主节点数</translation>
    </message>
    <message>
        <source>RAM per node</source>
        <translation>单节点物理内存</translation>
    </message>
    <message>
        <source>Cost until then</source>
        <translation>截至该日的费用</translation>
    </message>
    <message>
        <source>Survives any zone</source>
        <translation>可承受任一可用区故障</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>可用区 %1</translation>
    </message>
    <message>
        <source>The worst losses</source>
        <translation>最严重的故障情形</translation>
    </message>
    <message>
        <source>That is %1 and their replicas.</source>
        <translation>即 %1及其从节点。</translation>
    </message>
    <message>
        <source>That is %1 without replicas.</source>
        <translation>即 %1，没有从节点。</translation>
    </message>
    <message>
        <source>Each node has a maxmemory of %1, which takes %2 of RAM.</source>
        <translation>每个节点的 maxmemory 为 %1，需要 %2 物理内存。</translation>
    </message>
    <message>
        <source>Each node gets a machine “%1”, with %2 of RAM and a maxmemory of %3.</source>
        <translation>每个节点使用一台“%1”，物理内存 %2，maxmemory 为 %3。</translation>
    </message>
    <message>
        <source>In the high case, no number of these machines is enough.</source>
        <translation>在高增长情形下，这种机器再多也不够。</translation>
    </message>
    <message>
        <source>A cluster of %1 is needed from the start.</source>
        <translation>一开始就需要 %1的集群。</translation>
    </message>
    <message>
        <source>Start with a cluster of %1, and add the next nodes in %2.</source>
        <translation>先从 %1的集群开始，到 %2再增加节点。</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 lasts until then as it is.</source>
        <translation>当前的集群（%1）不作改动也能用到那时。</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 is past a limit already: %2 on %3.</source>
        <translation>当前的集群（%1）已经超出限制：%3 的%2。</translation>
    </message>
    <message>
        <source>Today’s cluster of %1 lasts until %2, when it reaches a limit: %3 on %4.</source>
        <translation>当前的集群（%1）能用到 %2，届时达到限制：%4 的%3。</translation>
    </message>
    <message>
        <source>%1, in slot %2, takes ≈ %3 in %4.</source>
        <translation>槽 %2 中的 %1 到 %4约需 %3。</translation>
    </message>
    <message>
        <source>Slot %1 takes ≈ %2 in %3.</source>
        <translation>槽 %1 到 %3约需 %2。</translation>
    </message>
    <message>
        <source>Use a tag with more values, split the key, or give that node a maxmemory of ≈ %1.</source>
        <translation>请改用取值更多的标签、拆分该键，或把该节点的 maxmemory 设为约 %1。</translation>
    </message>
    <message>
        <source>Use a tag with more values, cache the key in the clients, or read it from replicas.</source>
        <translation>请改用取值更多的标签、在客户端缓存该键，或改由从节点承担读取。</translation>
    </message>
    <message>
        <source>The nodes are too small: even %1 would pass their limit of %2.</source>
        <translation>节点太小：即使有 %1，也会超出各自 %2 的限制。</translation>
    </message>
    <message>
        <source>≈ %1 in %2 would take ≈ %3 of %4 each, and a cluster can have about %5. Use larger nodes, or several clusters.</source>
        <translation>%2约为 %1，需要约 %3（每个 %4），而一个集群最多约有 %5 个。请使用更大的节点，或多个集群。</translation>
    </message>
    <message>
        <source>Without replicas, no size survives the loss of a node.</source>
        <translation>没有从节点时，任何规模都无法承受节点故障。</translation>
    </message>
    <message>
        <source>With fewer than three zones, no size survives the loss of one.</source>
        <translation>可用区少于三个时，任何规模都无法承受可用区故障。</translation>
    </message>
    <message>
        <source>With fewer than three hosts, no size survives the loss of one.</source>
        <translation>主机少于三台时，任何规模都无法承受主机故障。</translation>
    </message>
    <message>
        <source>The memory per node is a guess. Give yours, or list your machines.</source>
        <translation>单节点内存只是假定值。请提供实际值，或列出你的机型。</translation>
    </message>
    <message>
        <source>The machines and their prices are an invented example.</source>
        <translation>这些机型和价格是虚构的示例。</translation>
    </message>
    <message>
        <source>%1 by %2, for %3 a month</source>
        <translation>到 %2需要 %1，每月 %3</translation>
    </message>
    <message>
        <source>memory</source>
        <comment>a limit</comment>
        <translation>内存</translation>
    </message>
    <message>
        <source>requests</source>
        <comment>a limit</comment>
        <translation>请求</translation>
    </message>
    <message>
        <source>network</source>
        <comment>a limit</comment>
        <translation>网络</translation>
    </message>
    <message>
        <source>failures</source>
        <comment>a limit</comment>
        <translation>容错</translation>
    </message>
    <message>
        <source>The survey counted no keys. It needs a running cluster or its RDB files.</source>
        <translation>分析没有统计到键。这需要运行中的集群或它的 RDB 文件。</translation>
    </message>
    <message>
        <source>The survey measured no keys. It needs a running cluster or its RDB files.</source>
        <translation>分析没有测得键的大小。这需要运行中的集群或它的 RDB 文件。</translation>
    </message>
    <message>
        <source>No requests were counted by slot. Listen to the traffic with MONITOR, on the Keys page.</source>
        <translation>尚未按槽统计请求。请在“键”页面用 MONITOR 监听流量。</translation>
    </message>
    <message>
        <source>Valkey 8 and Redis 8.2 count this by slot, with cluster-slot-stats-enabled yes. Then listen to the traffic on the Keys page.</source>
        <translation>设置 cluster-slot-stats-enabled yes 后，Valkey 8 和 Redis 8.2 会按槽统计此项。然后请在“键”页面监听流量。</translation>
    </message>
    <message>
        <source>Nothing to move: the imbalance %1 is %2</source>
        <translation>无需迁移：倾斜度（%1）为 %2</translation>
    </message>
    <message>
        <source>Moving %1 empties %2, and leaves the imbalance %3 at %4</source>
        <translation>迁移 %1 后，%2 将被迁空，倾斜度（%3）为 %4</translation>
    </message>
    <message>
        <source>Moving %1 takes the imbalance %2 from %3 to %4</source>
        <translation>迁移 %1 后，倾斜度（%2）将从 %3 变为 %4</translation>
    </message>
    <message>
        <source>That is %1 with %2, and takes ≈ %3.</source>
        <translation>共 %1，含 %2，耗时约 %3。</translation>
    </message>
    <message>
        <source>Imbalance is the fullest primary’s load divided by its fair share, so 1 is even.</source>
        <translation>倾斜度是负载最高的主节点的负载与其应占份额之比，1 表示均匀。</translation>
    </message>
    <message>
        <source>Load today</source>
        <translation>当前负载</translation>
    </message>
    <message>
        <source>Load after</source>
        <translation>变更后负载</translation>
    </message>
    <message>
        <source>%1: larger than the 1 GiB that a recording may have.</source>
        <translation>%1：超过录制文件 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a peak such as Nov=3, which is three times the requests in November</source>
        <translation>“%1”不是 Nov=3（11 月的请求数为三倍）这样的高峰</translation>
    </message>
    <message>
        <source>a peak multiplies the load by 1 to %1</source>
        <translation>高峰的倍数应在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>新集群</translation>
    </message>
    <message>
        <source>%1: the history has no memory, keys or requests that are above zero.</source>
        <translation>%1：历史数据中没有大于零的内存、键或请求数值。</translation>
    </message>
    <message>
        <source>%1: the history has no memory figures. Add them, or give a cluster or a snapshot too.</source>
        <translation>%1：历史数据中没有内存数值。请补上，或同时给出集群或快照。</translation>
    </message>
    <message>
        <source>The sizes are a guess</source>
        <translation>大小仅为估计值</translation>
    </message>
    <message>
        <source>The growth is not measured</source>
        <translation>增长率未经实测</translation>
    </message>
    <message>
        <source>Plan until</source>
        <translation>规划到</translation>
    </message>
    <message>
        <source>How many months to look ahead</source>
        <translation>向后预测多少个月</translation>
    </message>
    <message>
        <source>Growth a month</source>
        <translation>每月增长</translation>
    </message>
    <message>
        <source>It compounds, on top of the history and of each key family’s own growth</source>
        <translation>逐月复合增长，叠加在历史趋势和各键族自身的增长之上</translation>
    </message>
    <message>
        <source>The maxmemory of a node, such as 16GB. Its machine needs more RAM than this</source>
        <translation>节点的 maxmemory，例如 16GB。机器的物理内存要比它大</translation>
    </message>
    <message>
        <source>The part of maxmemory to keep free, so that there is time to add nodes</source>
        <translation>maxmemory 中保持空闲的比例，以便有时间增加节点</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>The zones that the nodes are spread over. The cluster must survive the loss of one</source>
        <translation>节点分布的可用区数。集群必须能承受任一可用区故障</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>不检查</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机数</translation>
    </message>
    <message>
        <source>The hosts that the nodes share, counting those in use. The cluster must survive the loss of one</source>
        <translation>节点共用的主机数，含已在使用的。集群必须能承受任一主机故障</translation>
    </message>
    <message>
        <source>one per node</source>
        <translation>每节点一台</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>For the whole cluster, at the start. It replaces the sum of the key families’ requests</source>
        <translation>整个集群的初始值。它取代各键族请求数之和</translation>
    </message>
    <message>
        <source>by family</source>
        <translation>取自各键族</translation>
    </message>
    <message>
        <source>The requests in the busiest hour of a week, as a multiple of the requests a second</source>
        <translation>一周中最忙一小时的请求数，是每秒请求数的多少倍</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写请求</translation>
    </message>
    <message>
        <source>The part of the requests that write. Every replica repeats them</source>
        <translation>写请求所占的比例。每个从节点都会重复执行它们</translation>
    </message>
    <message>
        <source>Reads from replicas</source>
        <translation>从节点读请求</translation>
    </message>
    <message>
        <source>The part of the reads that clients send to replicas</source>
        <translation>客户端发给从节点的读请求比例</translation>
    </message>
    <message>
        <source>Requests per node</source>
        <translation>单节点请求数</translation>
    </message>
    <message>
        <source>The most requests a second that one node should serve</source>
        <translation>一个节点每秒最多应处理的请求数</translation>
    </message>
    <message>
        <source>Bytes per request</source>
        <translation>每请求字节数</translation>
    </message>
    <message>
        <source>The mean size of a request and its reply together</source>
        <translation>请求加上其回复的平均大小</translation>
    </message>
    <message>
        <source>Network, Gbit/s</source>
        <translation>网络，Gbit/s</translation>
    </message>
    <message>
        <source>The speed of a node’s link, of which the plan uses up to 70%</source>
        <translation>节点的链路速率，规划最多使用其 70%</translation>
    </message>
    <message>
        <source>RAM for forks</source>
        <translation>fork 所需内存</translation>
    </message>
    <message>
        <source>What a save or a full sync copies while writes go on, as a part of maxmemory</source>
        <translation>保存或全量同步期间写时复制所用的内存，占 maxmemory 的比例</translation>
    </message>
    <message>
        <source>RAM for fragmentation</source>
        <translation>碎片所需内存</translation>
    </message>
    <message>
        <source>What the allocator holds in partly used pages, as a part of maxmemory</source>
        <translation>分配器在未用满的页中占用的内存，占 maxmemory 的比例</translation>
    </message>
    <message>
        <source>RAM for replication</source>
        <translation>复制所需内存</translation>
    </message>
    <message>
        <source>The most that a primary buffers for a slow replica</source>
        <translation>主节点为较慢的从节点缓冲的数据上限</translation>
    </message>
    <message>
        <source>RAM for the system</source>
        <translation>系统所需内存</translation>
    </message>
    <message>
        <source>What the operating system and other programs use on each machine</source>
        <translation>每台机器上操作系统和其他程序占用的内存</translation>
    </message>
    <message>
        <source>Price per node</source>
        <translation>单节点价格</translation>
    </message>
    <message>
        <source>For a month. It counts only if no machines are listed</source>
        <translation>按月计。仅在没有列出机型时使用</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Primaries today</source>
        <translation>当前主节点数</translation>
    </message>
    <message>
        <source>How many primaries the cluster has now</source>
        <translation>集群现在有多少个主节点</translation>
    </message>
    <message>
        <source>Extra growth</source>
        <translation>额外增长</translation>
    </message>
    <message>
        <source>assumed</source>
        <comment>a figure</comment>
        <translation>假定</translation>
    </message>
    <message>
        <source>measured</source>
        <comment>a figure</comment>
        <translation>实测</translation>
    </message>
    <message>
        <source>given</source>
        <comment>a figure</comment>
        <translation>给定</translation>
    </message>
    <message>
        <source>the date must lie within the ten years from %1</source>
        <translation>日期必须在 %1 之后的十年内</translation>
    </message>
    <message>
        <source>%1: not a slotlab snapshot, or larger than the 64 MiB that one may have.</source>
        <translation>%1：不是 slotlab 快照，或超过快照 64 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>The history covers %1, which is too short a span to give a trend. Give at least %2 days.</source>
        <translation>历史数据只覆盖 %1，跨度太短，无法得出趋势。请至少给出 %2 天。</translation>
    </message>
    <message>
        <source>The history covers more than %1 years. Check how its dates are written.</source>
        <translation>历史数据覆盖超过 %1 年。请检查日期的写法。</translation>
    </message>
    <message>
        <source>The history has too few points to give a trend. Give figures above zero for at least %1 different days.</source>
        <translation>历史数据的点太少，无法得出趋势。请至少给出 %1 个不同日期的大于零的数值。</translation>
    </message>
    <message>
        <source>Without its gaps, zeros and outliers, the history is too short to give a trend.</source>
        <translation>去掉空缺、零值和异常值后，历史数据太短，无法得出趋势。</translation>
    </message>
    <message>
        <source>The history’s figures are too irregular to give a trend. Check that they are all of one cluster, and in one unit.</source>
        <translation>历史数值太不规则，无法得出趋势。请确认它们都来自同一个集群，且单位相同。</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translation>应为包含 %1 个数字的列表</translation>
    </message>
    <message>
        <source>expected a date such as 2026-03-31</source>
        <translation>应为 2026-03-31 这样的日期</translation>
    </message>
    <message>
        <source>The history of memory runs from %1 to %2, and ends at %3.</source>
        <translation>内存的历史数据从 %1 到 %2，期末值为 %3。</translation>
    </message>
    <message>
        <source>The history of keys runs from %1 to %2, and ends at %3.</source>
        <translation>键数的历史数据从 %1 到 %2，期末值为 %3。</translation>
    </message>
    <message>
        <source>The history of requests runs from %1 to %2, and ends at %3.</source>
        <translation>请求数的历史数据从 %1 到 %2，期末值为 %3。</translation>
    </message>
    <message>
        <source>The history of network traffic runs from %1 to %2, and ends at %3.</source>
        <translation>网络流量的历史数据从 %1 到 %2，期末值为 %3。</translation>
    </message>
    <message>
        <source>It neither grows nor shrinks.</source>
        <translation>它既不增长也不减少。</translation>
    </message>
    <message>
        <source>It grows by %1 a month, compounded.</source>
        <translation>它每月复合增长 %1。</translation>
    </message>
    <message>
        <source>It shrinks by %1 a month, compounded.</source>
        <translation>它每月按 %1 的比例递减。</translation>
    </message>
    <message>
        <source>It grows by %1 a month, in a straight line.</source>
        <translation>它每月线性增长 %1。</translation>
    </message>
    <message>
        <source>It shrinks by %1 a month, in a straight line.</source>
        <translation>它每月线性减少 %1。</translation>
    </message>
    <message>
        <source>In a test on the last third of the history, a straight line was off by %1 and compound growth by %2.</source>
        <translation>用最后三分之一的历史数据检验时，线性增长的误差为 %1，复合增长的误差为 %2。</translation>
    </message>
    <message>
        <source>The busiest time of the week is %1 above the trend.</source>
        <translation>一周中最忙的时候比趋势高 %1。</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>No prices were given.</source>
        <translation>没有给出价格。</translation>
    </message>
    <message>
        <source>The date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Time needed</source>
        <translation>所需时间</translation>
    </message>
    <message>
        <source>Each atomic job forks its source, which pauses it and takes more memory. The list of moves gives the figures for each source.</source>
        <translation>每个原子迁移任务都会让源节点执行 fork，这会使它暂停并占用更多内存。迁移列表给出了各源节点的数据。</translation>
    </message>
    <message>
        <source>history</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>high case</source>
        <translation>高增长</translation>
    </message>
    <message>
        <source>low case</source>
        <translation>低增长</translation>
    </message>
    <message>
        <source>The cost a month of each scenario</source>
        <translation>各场景的每月费用</translation>
    </message>
    <message>
        <source>The nodes of each scenario</source>
        <translation>各场景的节点数</translation>
    </message>
    <message>
        <source>%1: %2, ≈ %3, %4 of its memory</source>
        <translation>%1：%2，约 %3，占其内存的 %4</translation>
    </message>
    <message>
        <source>%1: %2, %3, %4 of all</source>
        <translation>%1：%2，%3，占总量的 %4</translation>
    </message>
    <message>
        <source>%1: %2, %3 of all</source>
        <translation>%1：%2，占总量的 %3</translation>
    </message>
    <message>
        <source>Unchanged: %1 in %2</source>
        <translation>不变更：%2，%1</translation>
    </message>
    <message>
        <source>Changed: %1 in %2</source>
        <translation>变更后：%2，%1</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>After the moves: %1</source>
        <translation>迁移后：%1</translation>
    </message>
    <message>
        <source>A bar is a primary’s load, and the mark is its fair share.</source>
        <translation>横条是主节点的负载，刻线是它的应占份额。</translation>
    </message>
    <message>
        <source>The dotted part moves away.</source>
        <translation>点状部分将迁出。</translation>
    </message>
    <message>
        <source>What arrives has the colour of the primary that it comes from.</source>
        <translation>迁入的部分使用其来源主节点的颜色。</translation>
    </message>
    <message>
        <source>The quarter from</source>
        <translation>季度起始日</translation>
    </message>
    <message>
        <source>Own growth</source>
        <translation>自身增长</translation>
    </message>
    <message>
        <source>The history has no replicas in it.</source>
        <translation>历史数据中不含从节点。</translation>
    </message>
    <message>
        <source>Data then</source>
        <translation>届时的数据量</translation>
    </message>
    <message>
        <source>With slower growth it is %1 (the low case), and with faster growth %2 (the high case).</source>
        <translation>低增长情形下为 %1，高增长情形下为 %2。</translation>
    </message>
    <message>
        <source>%1 in %2, for %3 a month, and then %4</source>
        <translation>%2需要 %1，每月 %3，之后需要 %4</translation>
    </message>
    <message>
        <source>%1 in %2, and then %3</source>
        <translation>%2需要 %1，之后需要 %3</translation>
    </message>
    <message>
        <source>Nothing to move. The imbalance %1 is %2, and no plan can bring it below %3.</source>
        <translation>无需迁移。倾斜度（%1）为 %2，任何计划都无法使它低于 %3。</translation>
    </message>
    <message>
        <source>To move: %1. The imbalance %2 goes from %3 to %4, and no plan can bring it below %5.</source>
        <translation>待迁移：%1。倾斜度（%2）将从 %3 变为 %4，任何计划都无法使它低于 %5。</translation>
    </message>
    <message>
        <source>Today’s maxmemory</source>
        <translation>当前 maxmemory</translation>
    </message>
    <message>
        <source>Run your program through faults on a lab, and time its stalls</source>
        <translation>在实验环境中让你的程序经历各种故障，并测量它的停顿</translation>
    </message>
    <message>
        <source>A fault to cause; may be repeated. By default, all four</source>
        <translation>要制造的故障；可多次指定。默认制造全部四种</translation>
    </message>
    <message>
        <source>The longest stall that passes. By default, twice the node timeout and 6 s</source>
        <translation>允许的最长停顿。默认为节点超时的两倍再加 6 秒</translation>
    </message>
    <message>
        <source>Give the program and its arguments after two dashes. It finds the lab at SLOTLAB_HOST and SLOTLAB_PORT, and must run until it is ended.</source>
        <translation>在 -- 之后指定程序及其参数。程序从 SLOTLAB_HOST 和 SLOTLAB_PORT 获取实验环境的地址，并且必须持续运行，直到被终止。</translation>
    </message>
    <message>
        <source>Redirects</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Passed: every client recovered, and none stalled for more than %1.</source>
        <translation>通过：所有客户端都已恢复，停顿均未超过 %1。</translation>
    </message>
    <message>
        <source>Failed: %1 never recovered.</source>
        <translation>未通过：%1 始终没有恢复。</translation>
    </message>
    <message>
        <source>Failed: %1 stalled for %2, and the limit is %3.</source>
        <translation>未通过：%1 停顿了 %2，上限是 %3。</translation>
    </message>
    <message>
        <source>Give the program to run after two dashes: slotlab drill -- python3 app.py</source>
        <translation>请在 -- 之后指定要运行的程序：slotlab drill -- python3 app.py</translation>
    </message>
    <message>
        <source>Each client’s longest stall in each fault</source>
        <translation>每个客户端在每种故障中的最长停顿</translation>
    </message>
    <message>
        <source>Delay its clients</source>
        <translation>延迟其客户端流量</translation>
    </message>
    <message>
        <source>Go silent to its clients</source>
        <translation>不再响应它的客户端</translation>
    </message>
    <message>
        <source>Reset its clients’ connections</source>
        <translation>重置它的客户端连接</translation>
    </message>
    <message>
        <source>Script across slots</source>
        <translation>跨槽脚本</translation>
    </message>
    <message>
        <source>A script runs as one step, on one node. May its two keys be in different slots?</source>
        <translation>脚本在一个节点上一次执行完。它的两个键可以在不同的槽里吗？</translation>
    </message>
    <message>
        <source>Script with a hidden key</source>
        <translation>含未声明键的脚本</translation>
    </message>
    <message>
        <source>This script declares only one of its two keys. Does that get round the rule?</source>
        <translation>这个脚本只声明了两个键中的一个。这样能绕过规则吗？</translation>
    </message>
    <message>
        <source>PUBLISH and SPUBLISH</source>
        <translation>PUBLISH 与 SPUBLISH</translation>
    </message>
    <message>
        <source>Both send one message. How many nodes must hear of each?</source>
        <translation>两个命令都发送一条消息。各有多少节点需要收到它？</translation>
    </message>
    <message>
        <source>It must keep sending requests to SLOTLAB_HOST:SLOTLAB_PORT until the drill ends it.</source>
        <translation>它必须持续向 SLOTLAB_HOST:SLOTLAB_PORT 发送请求，直到演练将它结束。</translation>
    </message>
    <message>
        <source>No request of the program was served within %1. It must connect to SLOTLAB_HOST:SLOTLAB_PORT as a cluster client, with no password.</source>
        <translation>%1内该程序没有任何请求得到处理。它必须以集群客户端的方式连接 SLOTLAB_HOST:SLOTLAB_PORT，且不带密码。</translation>
    </message>
    <message>
        <source>a failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>%1 has too few slots for a reshard.</source>
        <translation>%1 的槽太少，无法重新分片。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>The program exited with status %1.</source>
        <translation>程序以状态码 %1 退出。</translation>
    </message>
    <message>
        <source>The program was ended by a signal.</source>
        <translation>程序被信号终止。</translation>
    </message>
    <message>
        <source>waits %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>fails for %1</source>
        <translation>报错 %1</translation>
    </message>
    <message>
        <source>cut off for %1</source>
        <translation>断开 %1</translation>
    </message>
    <message>
        <source>redirected for %1</source>
        <translation>被重定向 %1</translation>
    </message>
    <message>
        <source>stale map for %1</source>
        <translation>槽映射过时 %1</translation>
    </message>
    <message>
        <source>%1 · failed: %2</source>
        <translation>%1 · 失败：%2</translation>
    </message>
    <message>
        <source>No client has stalled, but some requests got an error.</source>
        <translation>没有客户端停顿，但有些请求收到了错误。</translation>
    </message>
    <message>
        <source>No client has stalled.</source>
        <translation>没有客户端停顿。</translation>
    </message>
    <message>
        <source>%1 waited %2 for the shard of %3.</source>
        <translation>%1 等待 %3 所在的分片达 %2。</translation>
    </message>
    <message>
        <source>%1 got errors for %2, first from %3.</source>
        <translation>%1 连续 %2收到错误，第一个错误来自 %3。</translation>
    </message>
    <message>
        <source>%1 lost its connection to %3, and was not served there for %2.</source>
        <translation>%1 与 %3 的连接断开，%2内未得到该分片的服务。</translation>
    </message>
    <message>
        <source>outage: %1</source>
        <translation>中断：%1</translation>
    </message>
    <message>
        <source>no outage</source>
        <translation>无中断</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>丢失：%1</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已回复</translation>
    </message>
    <message>
        <source>closed with no reply</source>
        <translation>未回复即断开</translation>
    </message>
    <message>
        <source>still waiting</source>
        <translation>仍在等待</translation>
    </message>
    <message>
        <source>requests: %1 · redirects: %2 · errors: %3</source>
        <translation>请求：%1 · 重定向：%2 · 错误：%3</translation>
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
        <translation>%1 在 %2 前后的部分请求。值不会被保留。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发送时间</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a node</comment>
        <translation>节点</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Waited, ms</source>
        <translation>等待（毫秒）</translation>
    </message>
    <message>
        <source>The client sent nothing then that reached a node.</source>
        <translation>当时该客户端没有请求到达任何节点。</translation>
    </message>
    <message>
        <source>%1 kept a stale slot map</source>
        <translation>%1 一直使用过时的槽映射</translation>
    </message>
    <message>
        <source>%1 has no timeout, or one that is too long</source>
        <translation>%1 没有设置超时，或超时太长</translation>
    </message>
    <message>
        <source>While its requests failed, it tried again up to %1 times a second. Many such clients can overload the nodes that are left. Pause before each retry, longer each time, and by a random amount.</source>
        <translation>请求失败期间，它每秒最多重试 %1 次。这样的客户端多了会压垮剩下的节点。请在每次重试前等待一段时间，逐次延长，并加入随机抖动。</translation>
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
        <translation>lab-node 不支持此命令，使用 redis-server 的实验环境则支持。</translation>
    </message>
    <message>
        <source>Your clients get no answer from %1. The other nodes do, so there will be no failover.</source>
        <translation>你的客户端得不到 %1 的响应，但其他节点仍能得到，所以不会发生故障转移。</translation>
    </message>
    <message>
        <source>%1’s traffic with your clients is %2 ms late, each way.</source>
        <translation>%1 与你的客户端之间的流量每个方向延迟 %2 毫秒。</translation>
    </message>
    <message>
        <source>Restart on redis-server…</source>
        <translation>改用 redis-server 重启…</translation>
    </message>
    <message>
        <source>unnamed client</source>
        <translation>未命名客户端</translation>
    </message>
    <message>
        <source>clients of %1 delayed by %2</source>
        <translation>%1 的客户端流量延迟 %2</translation>
    </message>
    <message>
        <source>%1 silent to clients</source>
        <translation>%1 不响应客户端</translation>
    </message>
    <message>
        <source>connections to %1 reset</source>
        <translation>到 %1 的连接被重置</translation>
    </message>
    <message>
        <source>The script used a key that it had not declared, and another node owns it. What the script wrote before that stays written.</source>
        <translation>脚本使用了一个未声明的键，而它属于另一个节点。脚本在此之前写入的内容仍会保留。</translation>
    </message>
    <message>
        <source>no stall</source>
        <translation>无停顿</translation>
    </message>
    <message>
        <source>The tag %1 puts all such keys in one slot. With many keys, that overloads one node.</source>
        <translation>标签 %1 会把所有这类键放进同一个槽。键一多，就会让一个节点过载。</translation>
    </message>
    <message>
        <source>PUBLISH goes to every other node. Messages between nodes: %1 (%2).</source>
        <translation>PUBLISH 会发往其他所有节点。节点间消息数：%1（%2）。</translation>
    </message>
    <message>
        <source>SPUBLISH stays in the channel’s shard. Messages between nodes: %1 (%2).</source>
        <translation>SPUBLISH 只留在频道所在的分片内。节点间消息数：%1（%2）。</translation>
    </message>
    <message>
        <source>The program needs %1, which lab-node leaves out. Add --engine redis-server.</source>
        <translation>程序需要 %1，而 lab-node 不支持此命令。请加上 --engine redis-server。</translation>
    </message>
    <message>
        <source>no reply for %1</source>
        <translation>无回复 %1</translation>
    </message>
    <message>
        <source>%1 ignored redirects to %3 for %2.</source>
        <translation>%1 在 %2内一直忽略指向 %3 的重定向。</translation>
    </message>
    <message>
        <source>%1 did not notice that its subscription was dead</source>
        <translation>%1 没有发现自己的订阅已失效</translation>
    </message>
    <message>
        <source>It listened to %1 for %2 while that node hung. Such a node closes no connection. Let the subscriber send PING every few seconds, and connect again if no reply comes.</source>
        <translation>%1 卡住期间，它继续监听了 %2。卡住的节点不会关闭连接。请让订阅方每隔几秒发送一次 PING，收不到回复就重新连接。</translation>
    </message>
    <message>
        <source>%1 does not answer clients</source>
        <translation>%1 不响应客户端</translation>
    </message>
    <message>
        <source>Give a primary this weight: 2 is twice the load of 1; may be repeated</source>
        <translation>设置某个主节点的权重：2 的负载是 1 的两倍；可多次指定</translation>
    </message>
    <message>
        <source>Limit each primary’s bytes to this multiple of the mean</source>
        <translation>每个主节点的字节数不超过平均值的这个倍数</translation>
    </message>
    <message>
        <source>Find the keys, commands and clients that cause the load</source>
        <translation>找出造成负载的键、命令和客户端</translation>
    </message>
    <message>
        <source>List the lessons, play one, or set and grade homework</source>
        <translation>列出课程、运行其中一课，或布置和批改作业</translation>
    </message>
    <message>
        <source>List the lessons, the exercises and the incidents</source>
        <translation>列出课程、练习和事故案例</translation>
    </message>
    <message>
        <source>Write the students’ copy of a lesson, with no answers in it</source>
        <translation>生成课程的学生版，其中不含答案</translation>
    </message>
    <message>
        <source>Grade the students’ results, each on a fresh lab</source>
        <translation>批改学生的答卷，每份都使用全新的实验环境</translation>
    </message>
    <message>
        <source>Save the lesson without its answers, as HTML or PDF</source>
        <translation>将课程保存为 HTML 或 PDF，不含答案</translation>
    </message>
    <message>
        <source>Save the lesson with its answers, as HTML or PDF</source>
        <translation>将课程保存为 HTML 或 PDF，包含答案</translation>
    </message>
    <message>
        <source>Where to write the students’ copy</source>
        <translation>学生版的保存位置</translation>
    </message>
    <message>
        <source>The students’ result files, or a folder of them</source>
        <translation>学生的答卷文件，或存放这些文件的文件夹</translation>
    </message>
    <message>
        <source>Save the grades as a table</source>
        <translation>将成绩保存为表格</translation>
    </message>
    <message>
        <source>The language to use, in place of the system’s</source>
        <translation>使用此语言，而非系统语言</translation>
    </message>
    <message>
        <source>The longest time that the move may block a node’s clients</source>
        <translation>迁移最多可阻塞节点的客户端多久</translation>
    </message>
    <message>
        <source>Do not back up each value before it moves; useful over a slow link</source>
        <translation>迁移前不备份每个值，适用于慢速链路</translation>
    </message>
    <message>
        <source>Keep the journal of copied keys in this file</source>
        <translation>把已复制的键的操作日志保存到此文件</translation>
    </message>
    <message>
        <source>Close half-moved slots, or fix another finding</source>
        <translation>关闭迁移到一半的槽，或修复其他诊断结果指出的问题</translation>
    </message>
    <message>
        <source>The journal of the “slotlab apply” that left the slots open</source>
        <translation>留下这些未关闭的槽的那次“slotlab apply”的操作日志</translation>
    </message>
    <message>
        <source>Make each node, or each one given, safe to restart, and wait while you restart it</source>
        <translation>依次让每个节点（或指定的节点）可以安全重启，并等待你将其重启</translation>
    </message>
    <message>
        <source>Run this command at each login to get the password</source>
        <translation>每次登录时运行此命令来获取密码</translation>
    </message>
    <message>
        <source>Trust this certificate authority, in place of the system’s</source>
        <translation>信任此证书颁发机构，而非系统信任的机构</translation>
    </message>
    <message>
        <source>The configuration file for ssh, in place of its default</source>
        <translation>ssh 的配置文件，代替其默认配置文件</translation>
    </message>
    <message>
        <source>Reach an announced HOST or HOST:PORT at another address; may be repeated</source>
        <translation>改用另一地址访问节点通告的 HOST 或 HOST:PORT；可多次指定</translation>
    </message>
    <message>
        <source>If the source has no topology, spread its keys over this many primaries</source>
        <translation>数据源没有拓扑时，把它的键分布到这么多个主节点上</translation>
    </message>
    <message>
        <source>Failed: the program ended before the drill did.</source>
        <translation>未通过：程序在演练结束前就退出了。</translation>
    </message>
    <message>
        <source>This lab is too large for slotlab to relay its cluster bus, so you cannot cause network faults or see the messages between nodes.</source>
        <translation>此实验环境规模过大，slotlab 无法中转它的集群总线，因此不能制造网络故障，也看不到节点之间的消息。</translation>
    </message>
    <message>
        <source>What I did, and what happened:</source>
        <translation>我的操作和观察到的结果：</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>☑ **Right:** %1</source>
        <translation>☑ **正确答案**：%1</translation>
    </message>
    <message>
        <source>**For the teacher:** %1</source>
        <translation>**教学提示**：%1</translation>
    </message>
    <message>
        <source>%1 (answer key)</source>
        <translation>%1（参考答案）</translation>
    </message>
    <message>
        <source>Saved %1, with no answers in it. Questions and tasks to grade: %2.</source>
        <translation>已保存 %1，其中不含答案。计分的问题和任务：%2 个。</translation>
    </message>
    <message>
        <source>%1: this folder has no file whose name ends in .slotresult.</source>
        <translation>%1：此文件夹中没有以 .slotresult 结尾的文件。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>%1: this is not a topology, a list of keys, an RDB file or a slotlab file. If it is a spreadsheet, save it as CSV. If it is an archive, unpack it first.</source>
        <translation>%1：这不是拓扑、键列表、RDB 文件或 slotlab 文件。如果是电子表格，请另存为 CSV；如果是压缩包，请先解压。</translation>
    </message>
    <message>
        <source>this is a folder. Give the files in it instead.</source>
        <translation>这是文件夹。请改为指定其中的文件。</translation>
    </message>
    <message>
        <source>The key %1 keeps changing on %2, so slotlab left the copy there as it is.</source>
        <translation>键 %1 在 %2 上不断变化，因此 slotlab 没有改动那里的副本。</translation>
    </message>
    <message>
        <source>The source failed over, or lost the slot’s MIGRATING state, after %1 had moved (%2). Clients may have found these keys missing or old for a time, and deleting one then had no effect.</source>
        <translation>在 %1（%2）迁走之后，源节点发生了故障转移，或丢失了该槽的 MIGRATING 状态。客户端可能一度找不到这些键或读到旧值，那时的删除操作也没有生效。</translation>
    </message>
    <message>
        <source>%1 is now the primary of both the source and the target, so nothing was sent.</source>
        <translation>%1 现在同时是源节点和目标节点的主节点，因此未发送任何内容。</translation>
    </message>
    <message>
        <source>The move to %1 cannot be undone: it runs %2, and %3 runs %4, which cannot restore keys from that version.</source>
        <translation>迁往 %1 的操作无法撤销：它运行的是 %2，而 %3 运行的是 %4，无法还原来自前一版本的键。</translation>
    </message>
    <message>
        <source>The move from %1 cannot be undone: it gives away all of its slots, and then becomes a replica of another shard, so a reverse plan will be refused.</source>
        <translation>从 %1 迁出的操作无法撤销：它会交出所有的槽，然后成为另一个分片的从节点，因此回滚计划会被拒绝。</translation>
    </message>
    <message>
        <source>The function library %1 differs between %2 and %3, so FCALL would run different code on the moved keys. Load the same version on every primary.</source>
        <translation>函数库 %1 在 %2 和 %3 上不同，键迁移后，FCALL 会对它们运行不同的代码。请在每个主节点上加载相同的版本。</translation>
    </message>
    <message>
        <source>The nodes disagree: %1 still has a different view of the members or the slots.</source>
        <translation>节点之间不一致：%1 看到的成员或槽仍与其他节点不同。</translation>
    </message>
    <message>
        <source>The replica of %1 has failed or no longer replicates it, so slotlab did not start to move any more slots.</source>
        <translation>%1 的从节点已下线或不再复制它，因此 slotlab 没有再开始迁移其他槽。</translation>
    </message>
    <message>
        <source>These slots are closed again, and each has a working owner.</source>
        <translation>这些槽已重新关闭，且都有正常工作的归属节点。</translation>
    </message>
    <message>
        <source>This is the smallest number of replica moves and failovers that is enough.</source>
        <translation>只需这些从节点调整和故障转移，步骤已是最少。</translation>
    </message>
    <message>
        <source>These replica moves and failovers are enough. Fewer might be enough too.</source>
        <translation>这些从节点调整和故障转移已经足够，但可能还有步骤更少的方案。</translation>
    </message>
    <message>
        <source>%1 still answers. A replica that took over now would make two primaries for its slots. Repair the network between the nodes, or stop that node first.</source>
        <translation>%1 仍有响应。如果从节点此时接管，它的槽就会有两个主节点。请先修复节点之间的网络，或停止该节点。</translation>
    </message>
    <message>
        <source>%2 has never been in sync, so this may lose every key of the shard, and %1 deletes its own keys when it returns. Starting %1 again also ends the outage. If you cannot start it, copy its files first.</source>
        <translation>%2 从未完成同步，因此这可能会丢掉该分片的所有键，而 %1 恢复后也会删除自己的键。重新启动 %1 同样可以恢复服务。如果无法启动，请先备份它的文件。</translation>
    </message>
    <message>
        <source>Each of these addresses answered with the id of a cluster member: %1.</source>
        <translation>以下各地址都回复了集群成员的 ID：%1。</translation>
    </message>
    <message>
        <source>None of the missing primaries has a replica that answers. Start them again, or give up their keys and assign their slots to other primaries.</source>
        <translation>缺失的主节点都没有能响应的从节点。请重新启动这些主节点，或放弃它们的键，把它们的槽分配给其他主节点。</translation>
    </message>
    <message>
        <source>slotlab cannot fix this by itself.</source>
        <translation>slotlab 无法自行修复此问题。</translation>
    </message>
    <message>
        <source>This shard has only two nodes. While one restarts, the other has no replica.</source>
        <translation>此分片只有两个节点。一个重启期间，另一个就没有从节点。</translation>
    </message>
    <message>
        <source>%1 owns slots and does not answer. Fix that first: the findings say how.</source>
        <translation>%1 拥有槽但没有响应。请先修复此问题，方法见诊断结果。</translation>
    </message>
    <message>
        <source>As a primary, %1 would refuse writes: it cannot save to disk. Fix that first.</source>
        <translation>%1 成为主节点后会拒绝写入：它无法保存到磁盘。请先解决这个问题。</translation>
    </message>
    <message>
        <source>%1 and another key would both become %2. In the new pattern, keep the part in which their names differ.</source>
        <translation>%1 和另一个键都会变成 %2。请在新模式中保留能区分这两个键名的部分。</translation>
    </message>
    <message>
        <source>%1 has %2 with old names. The new names of %3 belong on it.</source>
        <translation>%1 上有 %2使用旧键名。改名后，有 %3应归它所有。</translation>
    </message>
    <message>
        <source>The application still uses the old names, and its writes do not reach the copies. Next: stop its writes, catch up (step 2, or --copy --copy-deletions), and start it with the new names. Only then delete the old keys.</source>
        <translation>应用仍在使用旧键名，它的写入不会同步到副本。下一步：停止应用的写入，补齐增量（第 2 步，或 --copy --copy-deletions），再改用新键名启动应用。之后才能删除旧键。</translation>
    </message>
    <message>
        <source>Copies deleted because their old keys had been deleted: %1.</source>
        <translation>因旧键已删除而一并删除的副本：%1。</translation>
    </message>
    <message>
        <source>%1 also refuses to count its keys by slot. The account needs +scan or +cluster|countkeysinslot.</source>
        <translation>%1 也不允许按槽统计键数。账号需要 +scan 或 +cluster|countkeysinslot 权限。</translation>
    </message>
    <message>
        <source>Repair its disk</source>
        <translation>修复其磁盘</translation>
    </message>
    <message>
        <source>Every key is in slot %1, so %2 handled all of them.</source>
        <translation>所有键都在槽 %1 中，因此全部由 %2 处理。</translation>
    </message>
    <message>
        <source>Every key is on %1, so none was written. Pick keys on several nodes to see an MSET that is only partly written.</source>
        <translation>所有键都在 %1 上，因此一个也没写入。选择分属多个节点的键，才能看到 MSET 只写入一部分的情形。</translation>
    </message>
    <message>
        <source>The writes could not be read back, because some slots are not served. Repair the cluster before you stop a trial.</source>
        <translation>部分槽不可用，无法回读写入的数据。请先修复集群，再停止试验。</translation>
    </message>
    <message>
        <source>This lab is too large for slotlab to relay its connections, so its clients cannot be seen. Use 30 nodes at most.</source>
        <translation>此实验环境规模过大，slotlab 无法中转它的连接，因此看不到它的客户端。请最多使用 30 个节点。</translation>
    </message>
    <message>
        <source>A failover needs three primaries with a replica each. A reshard needs two primaries.</source>
        <translation>故障转移需要三个各带一个从节点的主节点。重新分片需要两个主节点。</translation>
    </message>
    <message>
        <source>A lab that is kept in a folder would lose its keys this way. Use a temporary lab.</source>
        <translation>这样做会使保存在文件夹中的实验环境丢失键。请使用临时实验环境。</translation>
    </message>
    <message>
        <source>Timed out after %1 of waiting for %2. The nodes’ logs may say why.</source>
        <translation>等待%2超时（%1）。节点日志中可能有原因。</translation>
    </message>
    <message>
        <source>%1: damaged at byte %2: %3. Repair the file, or choose another folder.</source>
        <translation>%1：字节 %2 处已损坏：%3。请修复该文件，或另选文件夹。</translation>
    </message>
    <message>
        <source>%1: its list of nodes or its node timeout is damaged. Repair the file, or choose another folder.</source>
        <translation>%1：其中的节点列表或节点超时已损坏。请修复该文件，或另选文件夹。</translation>
    </message>
    <message>
        <source>Network faults are not possible in a lab that starts with more than %1, because slotlab does not relay its traffic.</source>
        <translation>启动时超过 %1的实验环境无法制造网络故障，因为 slotlab 不中转它的流量。</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 课：%2</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>练习 %1：%2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>%1: this is a students’ copy, which has no answers. Give the lesson that it was made from.</source>
        <translation>%1：这是学生版，不含答案。请指定生成它所用的原课程。</translation>
    </message>
    <message>
        <source>%1: this lesson has no question and no task, so there is nothing to grade.</source>
        <translation>%1：此课程没有问题和任务，因此没有可批改的内容。</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Results graded: %1 of %2. Each question and each task is worth one point.</source>
        <translation>已批改答卷：%1 份，共 %2 份。每个问题和任务各计 1 分。</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Hints used</source>
        <translation>提示次数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Missed most</source>
        <translation>失分最多</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>失分人数</translation>
    </message>
    <message>
        <source>No result could be graded.</source>
        <translation>没有可以批改的答卷。</translation>
    </message>
    <message>
        <source>This result is for “%1”, which has another title or other steps than this lesson.</source>
        <translation>这是“%1”的答卷，其标题或步骤与本课程不同。</translation>
    </message>
    <message>
        <source>%1: the lesson in this result is not homework.</source>
        <translation>%1：这份答卷中的课程不是作业。</translation>
    </message>
    <message>
        <source>**Task:** %1</source>
        <translation>**任务**：%1</translation>
    </message>
    <message>
        <source>**Question:** %1</source>
        <translation>**问题**：%1</translation>
    </message>
    <message>
        <source>this step’s task needs an expect line on something that the learner can change</source>
        <translation>此步骤的任务需要一行 expect，用来检查学习者能够改变的内容</translation>
    </message>
    <message>
        <source>this block of code needs a closing line of three backticks</source>
        <translation>此代码块需要以一行三个反引号结束</translation>
    </message>
    <message>
        <source>the step with the recap must be the last</source>
        <translation>带有 recap 的步骤必须是最后一步</translation>
    </message>
    <message>
        <source>“else” belongs after the expect line that it explains</source>
        <translation>“else”应紧跟在它所解释的 expect 行之后</translation>
    </message>
    <message>
        <source>“why” belongs after the answer that it explains</source>
        <translation>“why”应紧跟在它所解释的选项之后</translation>
    </message>
    <message>
        <source>No command has been sent yet.</source>
        <translation>尚未发送任何命令。</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1, which this lesson hides</source>
        <translation>%1 条，本课已将其隐藏</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys in the command</source>
        <translation>命令中的键数</translation>
    </message>
    <message>
        <source>The node that was asked</source>
        <translation>收到请求的节点</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Keys named %1</source>
        <translation>名为 %1 的键数</translation>
    </message>
    <message>
        <source>Different slots of %1</source>
        <translation>%1 分布的槽数</translation>
    </message>
    <message>
        <source>Keys named %1 in one slot</source>
        <translation>同一个槽中名为 %1 的键数</translation>
    </message>
    <message>
        <source>Keys on the emptiest primary</source>
        <translation>最空的主节点上的键数</translation>
    </message>
    <message>
        <source>The process of %1</source>
        <translation>%1 的进程</translation>
    </message>
    <message>
        <source>The primary of %1</source>
        <translation>%1 的主节点</translation>
    </message>
    <message>
        <source>Primaries that hold %1</source>
        <translation>存有 %1 的主节点数</translation>
    </message>
    <message>
        <source>Nodes that %1 knows</source>
        <translation>%1 认识的节点数</translation>
    </message>
    <message>
        <source>Slots with an owner, as %1 sees it</source>
        <translation>在 %1 看来已有归属的槽数</translation>
    </message>
    <message>
        <source>Requests a second on %1</source>
        <translation>%1 上的每秒请求数</translation>
    </message>
    <message>
        <source>Votes for %1</source>
        <translation>%1 的得票</translation>
    </message>
    <message>
        <source>The epoch of %1</source>
        <translation>%1 的纪元</translation>
    </message>
    <message>
        <source>Replication to %1</source>
        <translation>%1 的复制状态</translation>
    </message>
    <message>
        <source>Nodes after</source>
        <translation>新节点数</translation>
    </message>
    <message>
        <source>Nodes before</source>
        <translation>原节点数</translation>
    </message>
    <message>
        <source>The saved file of %1</source>
        <translation>%1 保存的文件</translation>
    </message>
    <message>
        <source>Keys that lack the expected value</source>
        <translation>值与预期不符的键数</translation>
    </message>
    <message>
        <source>only send and console take a node before the colon</source>
        <translation>只有 send 和 console 可以在冒号前指定节点</translation>
    </message>
    <message>
        <source>all</source>
        <comment>nodes, before the &gt; of a command</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>No topology was given, so the keys are shown on %1 with equal slot ranges.</source>
        <translation>未提供拓扑，因此假定键分布在均分槽范围的 %1上。</translation>
    </message>
    <message>
        <source>RANDOMKEY blocked the clients of %1, so slotlab stopped sampling that node.</source>
        <translation>RANDOMKEY 阻塞了 %1 的客户端，因此 slotlab 已停止对该节点抽样。</translation>
    </message>
    <message>
        <source>Repeated keys, each counted only once: %1.</source>
        <translation>重复的键（每个只计一次）：%1。</translation>
    </message>
    <message>
        <source>Growth cannot be calculated from the two surveys: each needs a date and some keys.</source>
        <translation>无法根据这两次分析计算增长：每次分析都需要有日期和一些键。</translation>
    </message>
    <message>
        <source>%1 kept using the old primary %3, and stalled for %2.</source>
        <translation>%1 一直使用原主节点 %3，停顿了 %2。</translation>
    </message>
    <message>
        <source>writes lost: %1 (numbered %2)</source>
        <translation>丢失的写入：%1（编号 %2）</translation>
    </message>
    <message>
        <source>fault ends</source>
        <translation>故障结束</translation>
    </message>
    <message>
        <source>%1: its write rate and expiry give a key count of %2, but the count is %3. In the forecast, the count changes to %2 within one expiry period.</source>
        <translation>%1：按写入速率和过期时间，键数应为 %2，但给出的是 %3。在预测中，键数会在一个过期周期内变为 %2。</translation>
    </message>
    <message>
        <source>%1: the forecast assumes that keys without an expiry get an expiry of %2 today, which is never renewed.</source>
        <translation>%1：预测假定从今天起，为没有过期时间的键设置 %2 的过期时间，且不再续期。</translation>
    </message>
    <message>
        <source>%1: the count is the number of keys that exist at one time. To have it calculated from the expiry, enter the number of new keys per second.</source>
        <translation>%1：键数是指同时存在的键的数量。填入每秒新键数，即可由过期时间算出键数。</translation>
    </message>
    <message>
        <source>The client kept sending requests to %1 after MOVED had named another owner for their slots. Such redirects: %2. Use a cluster client, and let it read the slot map again after MOVED.</source>
        <translation>MOVED 已经告知这些槽归其他节点所有，客户端却仍向 %1 发送请求。此类重定向：%2 次。请使用集群客户端，并让它在 MOVED 之后重新读取槽映射。</translation>
    </message>
    <message>
        <source>%1 after a replica replaced %2, the client still had not switched to the new primary. Let the client read the slot map again after a timeout or a lost connection, and every few seconds.</source>
        <translation>从节点接替 %2 已有 %1，客户端仍未转向新主节点。请让客户端在超时或连接断开后重新读取槽映射，并且每隔几秒读取一次。</translation>
    </message>
    <message>
        <source>The client’s %1 command waited %2 for a reply from %3, and did not time out. A node that hangs closes no connection, so only a timeout frees the client. Set one for connecting and one for reading.</source>
        <translation>客户端的 %1 命令等待 %3 的回复达 %2，仍未超时。卡死的节点不会关闭连接，所以只有超时才能让客户端脱身。请分别设置连接超时和读取超时。</translation>
    </message>
    <message>
        <source>%1 retried too fast</source>
        <translation>%1 重试过快</translation>
    </message>
    <message>
        <source>While a slot moved, %1 redirected the client to the slot’s next owner, but the client never sent ASKING. Requests that failed this way: %2. After ASK, a client must send ASKING and then the command to that node.</source>
        <translation>槽迁移期间，%1 已将客户端重定向到目标节点，客户端却从未发送 ASKING。因此失败的请求：%2 个。收到 ASK 后，客户端必须先向目标节点发送 ASKING，再发送命令。</translation>
    </message>
    <message>
        <source>The client’s %1 command has keys in several slots: %2. Give the keys a shared hash tag, or send one command for each slot.</source>
        <translation>客户端的 %1 命令涉及多个槽中的键：%2。请给这些键加上相同的哈希标签，或对每个槽单独发送一条命令。</translation>
    </message>
    <message>
        <source>That node has %1× the mean load. Moving its other slots away would even this out; a rebalance by slot count will not.</source>
        <translation>该节点的负载是平均值的 %1 倍。迁走它的其他槽即可恢复均衡；按槽数重新均衡则无效。</translation>
    </message>
    <message>
        <source>The nodes are still evenly loaded, but this slot can never be split.</source>
        <translation>各节点的负载仍是均衡的，但这个槽永远无法拆分。</translation>
    </message>
    <message>
        <source>These percentages do not include %1.</source>
        <translation>这些百分比未计入 %1。</translation>
    </message>
    <message>
        <source>That leaves %1 with %2× the mean load, which a rebalance would fix.</source>
        <translation>这使 %1 的负载达到平均值的 %2 倍，重新均衡即可解决。</translation>
    </message>
    <message>
        <source>In %1, the first braces are empty or never closed, so the whole key is hashed. Keys that were meant to share a slot do not, and no move of slots changes that: correct the key names.</source>
        <translation>在 %1 中，第一对花括号为空或没有闭合，因此整个键都参与哈希。本应同槽的键并不同槽，迁移槽也无济于事：请修正键名。</translation>
    </message>
    <message>
        <source>A failover needs the votes of a majority of the primaries. With fewer than three, one failure leaves no majority.</source>
        <translation>故障转移需要多数主节点投票。主节点少于三个时，只要一个故障，剩下的就构不成多数派。</translation>
    </message>
    <message>
        <source>The cluster still lists %1, but with no address. Such an entry stays when a node comes back under a new id. It owns no slots, so every node can forget it.</source>
        <translation>集群中仍留有 %1 的记录，但没有其地址。节点以新 ID 重新加入时，就会留下这种记录。它没有槽，因此所有节点都可以将其遗忘。</translation>
    </message>
    <message>
        <source>No replica is allowed to replace %1</source>
        <translation>没有从节点被允许接替 %1</translation>
    </message>
    <message>
        <source>This affects %1. If that host fails, both the primary and its replica are lost. Move the replica to another host.</source>
        <translation>受影响的有 %1。如果该主机故障，主节点和它的从节点会同时宕机。请把从节点移到另一台主机。</translation>
    </message>
    <message>
        <source>Start %1 again, or repair the network between the nodes.</source>
        <translation>请重新启动 %1，或修复节点之间的网络。</translation>
    </message>
    <message>
        <source>If only the network is at fault, repair it. Otherwise let %2 take over, without an election, before you start %1: a primary that restarts first has only the keys that it saved to disk, and its replicas copy that.</source>
        <translation>如果只是网络故障，请修复网络。否则请先让 %2 不经选举直接接管，再启动 %1：主节点如果先重启，就只剩已保存到磁盘的键，它的从节点也会同步成这样。</translation>
    </message>
    <message>
        <source>Every node that held slots %1 is down: %2. Start one of them again, or restore its files, to get the keys back. If that is impossible, other primaries can take the slots, without the keys.</source>
        <translation>存有槽 %1 的节点已全部宕机：%2。要找回这些键，请重新启动其中一个节点，或恢复它的文件。如果做不到，可以放弃这些键，让其他主节点接管这些槽。</translation>
    </message>
    <message>
        <source>The plan reaches an imbalance of %1 in place of %2, because a few heavy slots cannot be shared out more evenly.</source>
        <translation>此计划只能把倾斜度降到 %1，而非 %2，因为少数负载较重的槽无法分配得更均匀。</translation>
    </message>
    <message>
        <source>Slot %3, which holds %1, has %2 of the load.</source>
        <translation>存有 %1 的槽 %3 占了 %2 的负载。</translation>
    </message>
    <message>
        <source>The plan balances %1 instead</source>
        <translation>计划改为%1均衡</translation>
    </message>
    <message>
        <source>The source has no figures for balancing %1.</source>
        <translation>数据源缺少%1均衡所需的数据。</translation>
    </message>
    <message>
        <source>It serves %1. One slot gets so many of these requests that moving slots will not help.</source>
        <translation>它的请求量为 %1，其中一个槽占比过高，迁移槽也无济于事。</translation>
    </message>
    <message>
        <source>Clients use databases other than database 0</source>
        <translation>客户端使用了 0 号以外的数据库</translation>
    </message>
    <message>
        <source>The node’s log says why: usually the disk is full, or the folder cannot be written. Fix that, and send BGSAVE. Do not restart the node before that has worked.</source>
        <translation>节点的日志会说明原因：通常是磁盘已满，或文件夹不可写。请修复后发送 BGSAVE。保存成功之前不要重启该节点。</translation>
    </message>
    <message>
        <source>Its replica %1 still has %2, and loses them when it next syncs. Do not repair replication. Let the replica take over now.</source>
        <translation>它的从节点 %1 仍有 %2，下次同步时就会丢失。不要修复复制，请立即让该从节点接管。</translation>
    </message>
    <message>
        <source>A node counts as full at %1, so that the headroom stays free.</source>
        <translation>节点达到 %1 即视为写满，以留出预留内存。</translation>
    </message>
    <message>
        <source>If nothing changes, %1</source>
        <translation>如果维持现状，%1</translation>
    </message>
    <message>
        <source>A cluster of %1, spread as planned, would keep working.</source>
        <translation>按计划分布的集群（%1）可以继续运行。</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one node</source>
        <translation>%1的集群可承受任一节点故障</translation>
    </message>
    <message>
        <source>Today, losing one node can stop the cluster</source>
        <translation>目前，一个节点故障就可能使集群停止服务</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one host</source>
        <translation>%1的集群可承受任一主机故障</translation>
    </message>
    <message>
        <source>Today, losing one host can stop the cluster</source>
        <translation>目前，一台主机故障就可能使集群停止服务</translation>
    </message>
    <message>
        <source>A cluster of %1 survives the loss of any one zone</source>
        <translation>%1的集群可承受任一可用区故障</translation>
    </message>
    <message>
        <source>Today, losing one zone can stop the cluster</source>
        <translation>目前，一个可用区故障就可能使集群停止服务</translation>
    </message>
    <message>
        <source>The request rate is not known, so the limits on requests and on the network are not checked.</source>
        <translation>请求速率未知，因此不检查请求和网络的上限。</translation>
    </message>
    <message>
        <source>no number is enough</source>
        <translation>再多也不够</translation>
    </message>
    <message>
        <source>Proposed primaries</source>
        <translation>建议的主节点数</translation>
    </message>
    <message>
        <source>%1. That is not a majority, so nothing fails over, and the whole cluster stops.</source>
        <translation>%1，构不成多数派，因此无法故障转移，整个集群停止服务。</translation>
    </message>
    <message>
        <source>%1. That is a majority, but no replica remains for %2, and by default that stops the whole cluster.</source>
        <translation>%1，仍是多数派，但有 %2已没有从节点可以接管，默认配置下整个集群会因此停止服务。</translation>
    </message>
    <message>
        <source>%1. That is a majority, so replicas take over and every slot is covered again.</source>
        <translation>%1，仍是多数派，因此从节点会接管，所有槽重新得到覆盖。</translation>
    </message>
    <message>
        <source>Unserved slots</source>
        <translation>不可用的槽</translation>
    </message>
    <message>
        <source>Slots with no copy left</source>
        <translation>数据全部丢失的槽</translation>
    </message>
    <message>
        <source>Memory decides the size: the keys take ≈ %1 in %2, and one node may use %3.</source>
        <translation>规模取决于内存：%2的键约占 %1，而一个节点可用 %3。</translation>
    </message>
    <message>
        <source>Requests decide the size: they reach ≈ %1 in %2, and one node may serve %3.</source>
        <translation>规模取决于请求：%2约达 %1，而一个节点可处理 %3。</translation>
    </message>
    <message>
        <source>The network decides the size: traffic reaches ≈ %1 in %2, and one node may carry %3.</source>
        <translation>规模取决于网络：%2的流量约达 %1，而一个节点可传输 %3。</translation>
    </message>
    <message>
        <source>Fault tolerance decides the size: the load fits on %1, but a failover needs three primaries.</source>
        <translation>规模取决于容错：负载只需 %1，但故障转移需要三个主节点。</translation>
    </message>
    <message>
        <source>Fault tolerance decides the size: the load fits on %1, but so few would not survive the loss of a node, a host or a zone at peak load.</source>
        <translation>规模取决于容错：负载只需 %1，但节点这么少，无法在高峰时承受节点、主机或可用区故障。</translation>
    </message>
    <message>
        <source>From %1 to %2 the cluster costs %3 in all, at %4 per node per month, if each quarter has only the nodes that it needs.</source>
        <translation>如果每个季度只保留所需的节点，按每节点每月 %4 计，集群从 %1到 %2总共花费 %3。</translation>
    </message>
    <message>
        <source>A slot cannot be split, and the limit for a whole node is %1.</source>
        <translation>槽无法拆分，而整个节点的上限为 %1。</translation>
    </message>
    <message>
        <source>The slot is already over that limit.</source>
        <translation>该槽已经超过这一上限。</translation>
    </message>
    <message>
        <source>The slot goes over that limit in %1.</source>
        <translation>该槽将在 %1超过这一上限。</translation>
    </message>
    <message>
        <source>A peak of requests has no effect until you give the number of requests per second. For a peak of data, write Nov=1/1.5.</source>
        <translation>在填入每秒请求数之前，请求高峰不起作用。如果是数据量的高峰，请写 Nov=1/1.5。</translation>
    </message>
    <message>
        <source>The maxmemory of today’s nodes is a guess (%1), so it is uncertain how long today’s cluster lasts.</source>
        <translation>现有节点的 maxmemory 是估计值（%1），因此无法确定现有集群还能支撑多久。</translation>
    </message>
    <message>
        <source>The plan needs new primaries, and the cluster lacks %1. Add them as empty primaries, and apply the plan again.</source>
        <translation>此计划需要新的主节点，集群还差 %1。请将它们添加为空的主节点，然后再次应用计划。</translation>
    </message>
    <message>
        <source>%1 serves after an outage of %2</source>
        <translation>%1 在中断 %2后恢复服务</translation>
    </message>
    <message>
        <source>%1 bytes, lost on a cut link</source>
        <translation>%1 字节，因链路切断而丢失</translation>
    </message>
    <message>
        <source>Its shard’s slots</source>
        <translation>所在分片的槽</translation>
    </message>
    <message>
        <source>The fullest primary would have %1 of the bytes, in place of %2.</source>
        <translation>最满的主节点的字节占比将从 %2 变为 %1。</translation>
    </message>
    <message>
        <source>Busiest-hour factor</source>
        <translation>高峰小时系数</translation>
    </message>
    <message>
        <source>this cannot be set for a surveyed cluster, whose primaries are counted, or for a new one, which has none yet</source>
        <translation>此项不能用于已分析的集群（其主节点数已经确定），也不能用于新集群（它还没有主节点）</translation>
    </message>
    <message>
        <source>%1 has taken slot %2. %3 still marks it as MIGRATING.</source>
        <translation>%1 已接管槽 %2。%3 仍将它标记为 MIGRATING。</translation>
    </message>
    <message>
        <source>Traffic by slot is unavailable, so each node’s requests are shown instead. Listening with MONITOR measures it on any engine. Valkey 8 and Redis 8.2 can count it, with cluster-slot-stats-enabled yes.</source>
        <translation>无法获取各槽的流量，因此改为显示各节点的请求数。用 MONITOR 监听可以在任何引擎上测得各槽的流量。设置 cluster-slot-stats-enabled yes 后，Valkey 8 和 Redis 8.2 也能自行统计。</translation>
    </message>
    <message>
        <source>One node holds the keys, but they are in %1, so the command was refused, and nothing ran.</source>
        <translation>这些键虽在同一节点，却分属 %1，因此命令被拒绝，什么都没执行。</translation>
    </message>
    <message>
        <source>The keys are in %1 on %2, so the whole command was refused.</source>
        <translation>这些键分布在 %2的 %1中，因此整条命令被拒绝。</translation>
    </message>
    <message>
        <source>No placement of these nodes can prevent that: some zone would always have half of the primaries or more. You need three zones, and either three primaries or at least five.</source>
        <translation>无论如何安排这些节点都无法避免：总会有某个可用区拥有一半或更多的主节点。需要三个可用区，且主节点为三个或至少五个。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Lines skipped because they are not commands: %1.</source>
        <translation>因不是命令而跳过的行：%1。</translation>
    </message>
    <message>
        <source>In a test on the last third of the history, compound growth was not clearly better, so a straight line is used.</source>
        <translation>用历史数据的最后三分之一检验，复合增长并无明显优势，因此采用直线拟合。</translation>
    </message>
    <message>
        <source>The history is too short to say much about next year. A longer one would narrow the range.</source>
        <translation>历史数据太短，难以预测明年的情况。更长的历史数据可以缩小预测范围。</translation>
    </message>
    <message>
        <source>Only the first %1 rows are shown. A report in CSV has %2.</source>
        <translation>仅显示前 %1 行。CSV 报告包含 %2 行。</translation>
    </message>
    <message>
        <source>A step of homework keeps up to %1 actions. Press Replay to begin it again.</source>
        <translation>作业的每一步最多记录 %1 次操作。请点击“重放”重做这一步。</translation>
    </message>
    <message>
        <source>Restart the lab on redis-server?</source>
        <translation>要改用 redis-server 重启实验环境吗？</translation>
    </message>
    <message>
        <source>Its nodes and all their keys are deleted. It starts again at the same address, so your program only has to connect again.</source>
        <translation>它的节点和所有键都会被删除。它会在相同的地址重新启动，你的程序只需重新连接。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Choose the page.</source>
        <translation>切换页面。</translation>
    </message>
    <message>
        <source>Choose the view of the Cluster page.</source>
        <translation>切换“集群”页面的视图。</translation>
    </message>
    <message>
        <source>Type in the console. Up and Down recall commands, and Tab completes one.</source>
        <translation>在控制台中输入。上下方向键调出历史命令，Tab 键补全命令。</translation>
    </message>
    <message>
        <source>Show or hide the drawer at the bottom.</source>
        <translation>显示或隐藏底部面板。</translation>
    </message>
    <message>
        <source>Find a key’s slot.</source>
        <translation>查找键所在的槽。</translation>
    </message>
    <message>
        <source>Zoom the maps in or out.</source>
        <translation>放大或缩小槽分布图。</translation>
    </message>
    <message>
        <source>Run the experiment.</source>
        <translation>运行实验。</translation>
    </message>
    <message>
        <source>Go to the next or the previous step of a lesson, a failover or a move.</source>
        <translation>转到课程、故障转移或迁移的下一步或上一步。</translation>
    </message>
    <message>
        <source>Pause or play the timeline.</source>
        <translation>暂停或播放时间线。</translation>
    </message>
    <message>
        <source>Go to the previous or the next event.</source>
        <translation>转到上一个或下一个事件。</translation>
    </message>
    <message>
        <source>Stop at each step of a failover.</source>
        <translation>在故障转移的每一步暂停。</translation>
    </message>
    <message>
        <source>Zoom the timeline to the events at its cursor.</source>
        <translation>将时间线缩放到游标处的事件。</translation>
    </message>
    <message>
        <source>Return to the live cluster.</source>
        <translation>返回实时集群。</translation>
    </message>
    <message>
        <source>Present on a projector. Esc leaves.</source>
        <translation>投影演示。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Use the full screen.</source>
        <translation>全屏显示。</translation>
    </message>
    <message>
        <source>Start a new lab.</source>
        <translation>新建实验环境。</translation>
    </message>
    <message>
        <source>Connect to a cluster.</source>
        <translation>连接到集群。</translation>
    </message>
    <message>
        <source>Open files.</source>
        <translation>打开文件。</translation>
    </message>
    <message>
        <source>Paste a topology.</source>
        <translation>粘贴拓扑。</translation>
    </message>
    <message>
        <source>Save the recording.</source>
        <translation>保存录制文件。</translation>
    </message>
    <message>
        <source>Take the tour.</source>
        <translation>开始导览。</translation>
    </message>
    <message>
        <source>Open the glossary.</source>
        <translation>打开术语表。</translation>
    </message>
    <message>
        <source>Close the window, or quit.</source>
        <translation>关闭窗口或退出。</translation>
    </message>
    <message>
        <source>The nodes have run these commands, which can take several keys: %1</source>
        <translation>节点执行过以下可带多个键的命令：%1</translation>
    </message>
    <message>
        <source>**The answer:** %1</source>
        <translation>**答案**：%1</translation>
    </message>
    <message>
        <source>**A solution:**</source>
        <translation>**参考解法**：</translation>
    </message>
    <message>
        <source>Next comes **%1**</source>
        <translation>接下来：**%1**</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>讲课备注</translation>
    </message>
    <message>
        <source>history, as averages</source>
        <translation>历史（平均值）</translation>
    </message>
    <message>
        <source>capacity</source>
        <comment>on a chart</comment>
        <translation>容量</translation>
    </message>
    <message>
        <source>The load of slot %1, and the capacity of one node</source>
        <translation>槽 %1 的负载与一个节点的容量</translation>
    </message>
    <message>
        <source>The memory of all primaries, and the nodes’ capacity</source>
        <translation>所有主节点的内存与节点的容量</translation>
    </message>
    <message>
        <source>Requests a second in the busiest hour, and the nodes’ capacity</source>
        <translation>最忙一小时的每秒请求数与节点的容量</translation>
    </message>
    <message>
        <source>Bytes a second in the busiest hour, and the nodes’ capacity</source>
        <translation>最忙一小时的每秒字节数与节点的容量</translation>
    </message>
    <message>
        <source>trend</source>
        <comment>to a history</comment>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Drag slots here, or press Rebalance.</source>
        <translation>把槽拖到这里，或点击“重新均衡”。</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>内存不足，无法处理此输入。</translation>
    </message>
    <message>
        <source>%1: larger than the 4 MiB that a certificate or a key may have.</source>
        <translation>%1：超过证书或密钥 4 MiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” is not a date or a time between 2000 and 2099.</source>
        <translation>“%1”不是 2000 年至 2099 年之间的日期或时间。</translation>
    </message>
    <message>
        <source>The account may not use keys such as %1 on %2. Give it both the old and the new pattern: %3</source>
        <translation>该账号无权在 %2 上使用 %1 这类键。请同时授予它新旧两种模式的权限：%3</translation>
    </message>
    <message>
        <source>Skew: one hot tag</source>
        <translation>倾斜：单个热点标签</translation>
    </message>
    <message>
        <source>%1: larger than the 1 MiB that it may have. Choose another folder.</source>
        <translation>%1：超过 1 MiB 的上限。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Steps missed</source>
        <translation>失分步骤</translation>
    </message>
    <message>
        <source>Repeating this student’s actions took longer than %1.</source>
        <translation>重放这名学生的操作用时超过 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a keyword of lesson files</source>
        <translation>“%1”不是课程文件的关键字</translation>
    </message>
    <message>
        <source>See what fills it</source>
        <translation>查看是什么占满了它</translation>
    </message>
    <message>
        <source>Add a replica…</source>
        <translation>添加从节点…</translation>
    </message>
    <message>
        <source>To find a remedy, slotlab needs the zone of %1.</source>
        <translation>要找出修复方案，slotlab 需要知道 %1 的可用区。</translation>
    </message>
    <message>
        <source>The time is that of atomic moves, which need Redis 8.4 or later.</source>
        <translation>该时间按原子迁移计算，需要 Redis 8.4 或更高版本。</translation>
    </message>
    <message>
        <source>No request was seen. %1 answered: %2</source>
        <translation>未看到任何请求。%1 的回复：%2</translation>
    </message>
    <message>
        <source>The connection is saved without its password, which you will be asked for each time. This system has no keychain, or it is locked.</source>
        <translation>连接已保存，但不含密码，每次连接时都需输入。本系统没有密钥环，或密钥环已锁定。</translation>
    </message>
    <message>
        <source>Use a larger font.</source>
        <translation>使用大字体。</translation>
    </message>
    <message>
        <source>Moving to %1</source>
        <translation>正在迁往 %1</translation>
    </message>
    <message>
        <source>--roll-back and --journal are only for open slots, and not for this finding.</source>
        <translation>--roll-back 和 --journal 只适用于未关闭的槽，不适用于此诊断结果。</translation>
    </message>
</context>
<context>
    <name>state::ChangeJob</name>
    <message>
        <source>Checking the cluster. Nothing is being changed.</source>
        <translation>正在检查集群，不会做任何更改。</translation>
    </message>
    <message>
        <source>Refused, and nothing was changed. %1</source>
        <translation>已拒绝，未做任何更改。%1</translation>
    </message>
    <message>
        <source>Finishing the open slots, and then stopping.</source>
        <translation>正在迁完未关闭的槽，随后停止。</translation>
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
        <translation>每个节点的新 HOST:PORT</translation>
    </message>
    <message>
        <source>Create a cluster</source>
        <translation>创建集群</translation>
    </message>
    <message>
        <source>The HOST:PORT of each other running, empty node</source>
        <translation>其他每个运行中的空节点的 HOST:PORT</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>One replica for each primary</source>
        <translation>每个主节点一个从节点</translation>
    </message>
    <message>
        <source>Two replicas for each primary</source>
        <translation>每个主节点两个从节点</translation>
    </message>
    <message>
        <source>No replicas</source>
        <translation>无从节点</translation>
    </message>
    <message>
        <source>Add a replica of %1</source>
        <translation>为 %1 添加从节点</translation>
    </message>
    <message>
        <source>The HOST:PORT of a running, empty node</source>
        <translation>一个运行中的空节点的 HOST:PORT</translation>
    </message>
    <message>
        <source>Add a shard</source>
        <translation>添加分片</translation>
    </message>
    <message>
        <source>The HOST:PORT of its primary, and then those of its replicas</source>
        <translation>先填其主节点的 HOST:PORT，再填各从节点的</translation>
    </message>
    <message>
        <source>Make %1 a replica of %2</source>
        <translation>将 %1 设为 %2 的从节点</translation>
    </message>
    <message>
        <source>Promote %1</source>
        <translation>将 %1 提升为主节点</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Make %1 safe to restart</source>
        <translation>准备安全重启 %1</translation>
    </message>
    <message>
        <source>Restart every node in turn</source>
        <translation>依次重启所有节点</translation>
    </message>
</context>
<context>
    <name>state::CommandLog</name>
    <message>
        <source>Start the lab</source>
        <translation>启动实验环境</translation>
    </message>
    <message>
        <source>… and %1 more in the same pipeline</source>
        <translation>… 同一管道中另有 %1 条</translation>
    </message>
</context>
<context>
    <name>state::ConsoleController</name>
    <message>
        <source>A transaction runs on one node. Choose one, or send by key.</source>
        <translation>事务只在一个节点上运行。请选择一个节点，或选择“根据键路由”。</translation>
    </message>
</context>
<context>
    <name>state::ForecastController</name>
    <message>
        <source>Scenario %1</source>
        <translation>场景 %1</translation>
    </message>
</context>
<context>
    <name>state::HandoutExporter</name>
    <message>
        <source>Playing the lesson to take its pictures. This takes up to a minute.</source>
        <translation>正在运行课程以生成截图，最多需要一分钟。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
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
        <translation>这是迁移 %1的草案。未发送任何命令。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>迁移 %1</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>应用计划</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>预演</translation>
    </message>
    <message>
        <source>“%1” is still under way. Let it finish, or stop it.</source>
        <translation>“%1”仍在进行。请等它完成，或将其停止。</translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation>已迁移 %1，含 %2。</translation>
    </message>
    <message>
        <source>During the move, a client made %1 reads, and %2 failed.</source>
        <translation>迁移期间，客户端共读取 %1 次，失败 %2 次。</translation>
    </message>
    <message>
        <source>Nothing to move: the slots are shared evenly. To move some yourself, drag across a map.</source>
        <translation>无需迁移：槽已均分。要自己迁移一些槽，请在图上拖动选择。</translation>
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
        <translation>正在准备实验环境</translation>
    </message>
    <message>
        <source>Homework cannot record this, so it will not count: %1</source>
        <translation>作业无法记录此操作，因此不计入成绩：%1</translation>
    </message>
</context>
<context>
    <name>state::SchemeController</name>
    <message>
        <source>This view needs at least one key, and at most %1.</source>
        <translation>此视图至少需要一个键，最多 %1 个。</translation>
    </message>
</context>
<context>
    <name>state::SourceController</name>
    <message>
        <source>You cancelled it.</source>
        <translation>你已取消。</translation>
    </message>
    <message>
        <source>the lab</source>
        <translation>实验环境</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>剪贴板</translation>
    </message>
</context>
<context>
    <name>state::Transcript</name>
    <message>
        <source>→ followed to %1</source>
        <translation>→ 已重定向到 %1</translation>
    </message>
</context>
<context>
    <name>state::WindowState</name>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation>尚无记录。</translation>
    </message>
</context>
<context>
    <name>state::WorkloadController</name>
    <message>
        <source>Workload: %1 (its first commands)</source>
        <translation>工作负载：%1（最初几条命令）</translation>
    </message>
    <message>
        <source>%1 of %2 written · redirects followed: %3 · failed: %4</source>
        <translation>已写入 %1 / %2 · 跟随重定向：%3 · 失败：%4</translation>
    </message>
    <message>
        <source>%1 · last error: “%2”</source>
        <translation>%1 · 最近的错误：“%2”</translation>
    </message>
</context>
<context>
    <name>ui::AnimationExport</name>
    <message>
        <source>Making the animation…</source>
        <translation>正在生成动画…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>导出动画</translation>
    </message>
</context>
<context>
    <name>ui::AssumptionsTab</name>
    <message>
        <source>The load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>The machines</source>
        <translation>机器</translation>
    </message>
</context>
<context>
    <name>ui::BreakMenu</name>
    <message>
        <source>&amp;Break</source>
        <translation>制造故障(&amp;B)</translation>
    </message>
    <message>
        <source>In a new lab</source>
        <translation>在新实验环境中</translation>
    </message>
    <message>
        <source>In this lab</source>
        <translation>在当前实验环境中</translation>
    </message>
    <message>
        <source>Spread the nodes over three zones</source>
        <translation>将节点分散到三个可用区</translation>
    </message>
    <message>
        <source>Lose a zone</source>
        <translation>让可用区宕机</translation>
    </message>
    <message>
        <source>Cut a zone off</source>
        <translation>隔离可用区</translation>
    </message>
    <message>
        <source>Revive every node</source>
        <translation>恢复所有节点</translation>
    </message>
    <message>
        <source>Install redis-server first.</source>
        <translation>请先安装 redis-server。</translation>
    </message>
</context>
<context>
    <name>ui::CapacityView</name>
    <message>
        <source>Keep to compare</source>
        <translation>留作对比</translation>
    </message>
    <message>
        <source>Plan the moves</source>
        <translation>规划迁移</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>时间表</translation>
    </message>
    <message>
        <source>Key families</source>
        <translation>键族</translation>
    </message>
    <message>
        <source>History</source>
        <comment>of a cluster&apos;s use</comment>
        <translation>历史</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>List machines and prices…</source>
        <translation>列出机型和价格…</translation>
    </message>
    <message>
        <source>The cheapest cluster first</source>
        <translation>按集群费用从低到高</translation>
    </message>
    <message>
        <source>The RAM of one machine</source>
        <translation>一台机器的物理内存</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机型</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Shows the moves to %1</source>
        <translation>显示调整为 %1所需的迁移</translation>
    </message>
    <message>
        <source>This scenario is not about the cluster that is open</source>
        <translation>此场景与当前打开的集群无关</translation>
    </message>
    <message>
        <source>No forecast yet</source>
        <translation>尚无预测</translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation>还没有已完成的分析。</translation>
    </message>
    <message>
        <source>Choose Scenario to start from a history or a description.</source>
        <translation>点击“场景”，从历史数据或描述开始。</translation>
    </message>
    <message>
        <source>Keep this scenario, to compare it with the next ones that you try</source>
        <translation>保留此场景，以便与接下来尝试的场景对比</translation>
    </message>
    <message>
        <source>The Answers tab has more warnings</source>
        <translation>“结论”标签页中还有更多警告</translation>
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
        <translation>保存回滚计划…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>将执行的操作</translation>
    </message>
    <message>
        <source>Latency budget</source>
        <translation>延迟预算</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Save the reverse plan</source>
        <translation>保存回滚计划</translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation>slotlab 计划 (*.slotplan)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop before the end?</source>
        <translation>要中途停止吗？</translation>
    </message>
    <message>
        <source>The open slots are finished first. The rest stay where they are.</source>
        <translation>会先迁完未关闭的槽，其余的留在原处。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Move the large keys too, and accept the stall</source>
        <translation>也迁移大键，并接受停顿</translation>
    </message>
    <message>
        <source>I accept the loss that is described above</source>
        <translation>我接受上述损失</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The steps that are done stay done. You can run the rest later.</source>
        <translation>已完成的步骤不会撤销。其余步骤可以稍后执行。</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Hide the moves and commands</source>
        <translation>隐藏迁移和命令</translation>
    </message>
    <message>
        <source>Show the moves and commands</source>
        <translation>显示迁移和命令</translation>
    </message>
    <message>
        <source>The longest time that the move may block a node’s clients</source>
        <translation>迁移最多可阻塞节点的客户端多久</translation>
    </message>
</context>
<context>
    <name>ui::ChangePrompts</name>
    <message>
        <source>Unlock %1?</source>
        <translation>要解锁 %1 吗？</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Apply the plan to the lab?</source>
        <translation>要将计划应用到实验环境吗？</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Plans and remedies can then be run, and the console can send any command, including those that delete data. This lasts until you lock it again or disconnect.</source>
        <translation>之后即可执行计划和修复方案，控制台也能发送任何命令，包括会删除数据的命令。此状态将持续到你重新锁定或断开连接为止。</translation>
    </message>
    <message>
        <source>The lab first starts %1, with no replica.</source>
        <translation>实验环境会先启动 %1，不带从节点。</translation>
    </message>
</context>
<context>
    <name>ui::ClientsScene</name>
    <message>
        <source>No outside client sent a request in this time.</source>
        <translation>这段时间内没有外部客户端发送请求。</translation>
    </message>
    <message>
        <source>Clients are shown only in labs of up to 30 nodes, where slotlab relays their connections.</source>
        <translation>只有不超过 30 个节点的实验环境才显示客户端，此时 slotlab 会转发它们的连接。</translation>
    </message>
    <message>
        <source>Point your own program at %1 as a cluster client, and each of its clients gets a lane here. To try it, run: redis-cli -c -p %2 -r -1 -i 0.1 INCR visits</source>
        <translation>让你的程序以集群客户端的方式连接 %1，它的每个客户端都会在这里得到一条泳道。想试一试，请运行：redis-cli -c -p %2 -r -1 -i 0.1 INCR visits</translation>
    </message>
</context>
<context>
    <name>ui::ClientsView</name>
    <message>
        <source>Cause a fault</source>
        <translation>制造故障</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Your clients</source>
        <translation>你的客户端</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>%1, a primary</source>
        <translation>%1，主节点</translation>
    </message>
    <message>
        <source>Delay its clients by %L1 ms</source>
        <translation>将其客户端流量延迟 %L1 毫秒</translation>
    </message>
</context>
<context>
    <name>ui::ClusterPage</name>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Slot keys</source>
        <translation>槽内的键</translation>
    </message>
    <message>
        <source>Commands sent</source>
        <translation>已发送命令</translation>
    </message>
    <message>
        <source>Node log</source>
        <translation>节点日志</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草案</translation>
    </message>
    <message>
        <source>Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see what happens.</source>
        <translation>未发现问题。做个实验、启动工作负载或终止一个主节点，看看会发生什么。</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Client’s requests</source>
        <translation>客户端的请求</translation>
    </message>
    <message>
        <source>This lesson hides the findings, so that you can find the cause yourself.</source>
        <translation>本课隐藏了诊断结果，请你自己找出原因。</translation>
    </message>
</context>
<context>
    <name>ui::CommandLine</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>GET user:1   (Tab completes, ↑ recalls)</source>
        <translation>GET user:1   （Tab 补全，↑ 历史命令）</translation>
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
        <translation>保存此连接，密码存入密钥环</translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation>连接到集群</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>HOST:PORT of any node, or a redis:// URL</source>
        <translation>任一节点的 HOST:PORT，或 redis:// URL</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>the system’s authorities</source>
        <translation>系统信任的 CA</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>客户端证书</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>客户端私钥</translation>
    </message>
    <message>
        <source>Server name</source>
        <translation>服务器名称</translation>
    </message>
    <message>
        <source>SSH jump host</source>
        <translation>SSH 跳板机</translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation>SSH 配置</translation>
    </message>
    <message>
        <source>Map addresses</source>
        <translation>地址映射</translation>
    </message>
    <message>
        <source>ANNOUNCED=REACHABLE, as in 10.0.0.5:6379=localhost:7001</source>
        <translation>通告地址=可达地址，如 10.0.0.5:6379=localhost:7001</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>The connection is read-only until you unlock it.</source>
        <translation>解锁之前，连接为只读。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>已保存的连接</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation>新连接</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>要删除 %1 吗？</translation>
    </message>
    <message>
        <source>Its settings and its saved password are deleted.</source>
        <translation>它的设置和已保存的密码将被删除。</translation>
    </message>
    <message>
        <source>Password command</source>
        <translation>密码获取命令</translation>
    </message>
    <message>
        <source>prints the password, at each login</source>
        <translation>每次登录时输出密码</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>WHERE=NAME, as in 10.0.1.0/24=east</source>
        <translation>位置=名称，例如 10.0.1.0/24=east</translation>
    </message>
    <message>
        <source>same as in the address</source>
        <translation>与地址中的相同</translation>
    </message>
    <message>
        <source>Use SSH, a password command, other addresses or zones</source>
        <translation>使用 SSH、密码获取命令、其他地址或可用区</translation>
    </message>
</context>
<context>
    <name>ui::Console</name>
    <message>
        <source>Console output</source>
        <translation>控制台输出</translation>
    </message>
    <message>
        <source>Commands, replies and redirects appear here.</source>
        <translation>命令、回复和重定向会显示在这里。</translation>
    </message>
    <message>
        <source>Send %1?</source>
        <translation>要发送 %1 吗？</translation>
    </message>
    <message>
        <source>The server answers nobody else until it is done, which on a large key or database can take seconds.</source>
        <translation>执行完之前，服务器不会响应其他客户端；对于大键或大数据库，这可能需要数秒。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation>添加哈希标签</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>再次发送</translation>
    </message>
    <message>
        <source>All primaries</source>
        <translation>所有主节点</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Where to send it: to the owner of the first key, to one node, or to all.</source>
        <translation>命令发往何处：第一个键的归属节点、某个节点，或所有节点。</translation>
    </message>
    <message>
        <source>Send %1 to %2?</source>
        <translation>要将 %1 发送到 %2吗？</translation>
    </message>
    <message>
        <source>It deletes every key there, on the replicas too, and cannot be undone.</source>
        <translation>它会删除那里的所有键，从节点上的也不例外，且无法撤销。</translation>
    </message>
    <message>
        <source>The key’s owner</source>
        <translation>键的归属节点</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>发送到</translation>
    </message>
    <message>
        <source>The command can change each of these nodes.</source>
        <translation>该命令可能更改其中每个节点。</translation>
    </message>
</context>
<context>
    <name>ui::CourseView</name>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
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
        <translation>任务</translation>
    </message>
    <message>
        <source>question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Start from the beginning</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Add your own lesson…</source>
        <translation>添加自编课程…</translation>
    </message>
    <message>
        <source>Clear my progress</source>
        <translation>清空进度</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>slotlab lessons (*.lesson *.txt)</source>
        <translation>slotlab 课程 (*.lesson *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Clear your progress?</source>
        <translation>要清空学习进度吗？</translation>
    </message>
    <message>
        <source>Every lesson and exercise will show as not begun.</source>
        <translation>所有课程和练习都将显示为未开始。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Double-click a step to start there.</source>
        <translation>双击某个步骤，即可从那里开始。</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师工具</translation>
    </message>
    <message>
        <source>Save a worksheet…</source>
        <translation>保存学案…</translation>
    </message>
    <message>
        <source>Save the answer key…</source>
        <translation>保存参考答案…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>布置为作业…</translation>
    </message>
    <message>
        <source>Grade results…</source>
        <translation>批改答卷…</translation>
    </message>
    <message>
        <source>Each lesson starts a lab of its own, and checks every claim against it.</source>
        <translation>每一课都会启动自己的实验环境，并在其中验证每个结论。</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>自编课程</translation>
    </message>
    <message>
        <source>Exercises: diagnose and repair</source>
        <translation>练习：诊断与修复</translation>
    </message>
    <message>
        <source>Go on from step %1</source>
        <translation>从第 %1 步继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>保存学案</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>保存参考答案</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Save the students’ copy</source>
        <translation>保存学生版</translation>
    </message>
    <message>
        <source>slotlab lessons (*.lesson)</source>
        <translation>slotlab 课程 (*.lesson)</translation>
    </message>
    <message>
        <source>Saved %1, with no answers in it. Give it to your students, who open it with Open files.</source>
        <translation>已保存 %1，其中不含答案。请把它发给学生，学生用“打开文件”即可打开。</translation>
    </message>
    <message>
        <source>Choose the students’ results</source>
        <translation>选择学生的答卷</translation>
    </message>
    <message>
        <source>slotlab results (*.slotresult)</source>
        <translation>slotlab 答卷 (*.slotresult)</translation>
    </message>
    <message>
        <source>These results are for a lesson that is not in this list. Add your own lesson first.</source>
        <translation>这些答卷对应的课程不在列表中。请先添加你的自编课程。</translation>
    </message>
    <message>
        <source>Save a copy to edit…</source>
        <translation>保存可编辑的副本…</translation>
    </message>
    <message>
        <source>%1 - worksheet</source>
        <translation>%1 - 学案</translation>
    </message>
    <message>
        <source>%1 - answers</source>
        <translation>%1 - 参考答案</translation>
    </message>
    <message>
        <source>Save a copy to edit</source>
        <translation>保存可编辑的副本</translation>
    </message>
    <message>
        <source>Saved %1. Change it in any text editor, and then come back to this page.</source>
        <translation>已保存 %1。请用任意文本编辑器修改，然后回到本页。</translation>
    </message>
    <message>
        <source>%1 - homework</source>
        <translation>%1 - 作业</translation>
    </message>
</context>
<context>
    <name>ui::DraftView</name>
    <message>
        <source>Apply…</source>
        <translation>应用…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>预演</translation>
    </message>
</context>
<context>
    <name>ui::Drawer</name>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>ui::ExperimentPanel</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>The incident: one hot tag</source>
        <translation>事故：单个热点标签</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Send it to the lab (Ctrl+Enter)</source>
        <translation>发送到实验环境（Ctrl+Enter）</translation>
    </message>
</context>
<context>
    <name>ui::ExportMenu</name>
    <message>
        <source>This view…</source>
        <translation>当前视图…</translation>
    </message>
    <message>
        <source>This view as an animation…</source>
        <translation>将此视图导出为动画…</translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation>图表…</translation>
    </message>
    <message>
        <source>The timeline…</source>
        <translation>时间线…</translation>
    </message>
    <message>
        <source>The whole window…</source>
        <translation>整个窗口…</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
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
        <translation>导出动画</translation>
    </message>
    <message>
        <source>GIF (*.gif)</source>
        <translation>GIF (*.gif)</translation>
    </message>
    <message>
        <source>Exports the time range that the timeline shows. Zoom the timeline to choose it.</source>
        <translation>导出时间线当前显示的时间范围。缩放时间线即可选择范围。</translation>
    </message>
</context>
<context>
    <name>ui::FamilyEditor</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>even</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf</translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation>同分析结果</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Value bytes</source>
        <translation>值字节数</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签数</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>请求/秒</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>by pattern</source>
        <translation>按模式</translation>
    </message>
    <message>
        <source>The mean length of a key’s name, in bytes. With 0, the pattern gives it.</source>
        <translation>键名的平均长度（字节）。为 0 时由模式决定。</translation>
    </message>
    <message>
        <source>The length of a string, or the mean length of a collection’s elements.</source>
        <translation>字符串的长度，或集合类型中元素的平均长度。</translation>
    </message>
    <message>
        <source>The longest element of a key, in bytes. One of more than 64 makes a hash, a set or a sorted set take much more memory.</source>
        <translation>键中最长的元素（字节）。只要有一个超过 64，哈希、集合或有序集合就会多占很多内存。</translation>
    </message>
    <message>
        <source>The values are whole numbers, and their length is their number of digits.</source>
        <translation>值是整数，其长度即位数。</translation>
    </message>
    <message>
        <source>A star stands for a number, and %1 for a UUID. Put one in braces for many tags: %2</source>
        <translation>星号代表数字，%1 代表 UUID。把它放进花括号即可得到多个标签：%2</translation>
    </message>
    <message>
        <source>If all keys expire, this rate times the expiry gives their number.</source>
        <translation>如果所有键都会过期，此速率乘以过期时间就是键数。</translation>
    </message>
    <message>
        <source>The share of the keys that have an expiry today.</source>
        <translation>当前设有过期时间的键所占的比例。</translation>
    </message>
    <message>
        <source>How long a key lives, such as 15m, 12h or 30d. For keys that do not expire today, the forecast shows what an expiry would save.</source>
        <translation>键的存活时间，例如 15m、12h 或 30d。对于当前不过期的键，预测会显示设置过期时间能节省多少。</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>键长</translation>
    </message>
    <message>
        <source>Longest element</source>
        <translation>最长元素</translation>
    </message>
    <message>
        <source>New keys/s</source>
        <translation>新键/秒</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>Own growth, %</source>
        <translation>自身增长，%</translation>
    </message>
    <message>
        <source>This family’s growth per month, on top of the growth of all keys.</source>
        <translation>此键族的每月增长，叠加在所有键的增长之上。</translation>
    </message>
    <message>
        <source>Tag sizes</source>
        <translation>标签大小</translation>
    </message>
    <message>
        <source>With an expiry, %</source>
        <translation>设有过期时间，%</translation>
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
        <translation>收起：%1</translation>
    </message>
    <message>
        <source>Open: %1</source>
        <translation>展开：%1</translation>
    </message>
    <message>
        <source>Because of this: %1</source>
        <translation>由此导致：%1</translation>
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
        <translation>主节点数</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>均衡方式</translation>
    </message>
    <message>
        <source>The load to share out evenly.</source>
        <translation>要均匀分配的负载。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How far from even a primary may stay. A higher tolerance moves less.</source>
        <translation>主节点可以偏离均匀的程度。容差越大，迁移越少。</translation>
    </message>
    <message>
        <source>%1 (not measured)</source>
        <translation>%1（未测量）</translation>
    </message>
    <message>
        <source>The plan needs %1 more, with no slots.</source>
        <translation>计划还需要 %1 个没有槽的主节点。</translation>
    </message>
    <message>
        <source>The plan takes every slot from %1.</source>
        <translation>计划会迁走 %1 的所有槽。</translation>
    </message>
    <message>
        <source>A higher number adds empty primaries. A lower one drains the emptiest.</source>
        <translation>调大会添加空的主节点，调小会迁空数据最少的主节点。</translation>
    </message>
    <message>
        <source>Primaries today: %1.</source>
        <translation>目前有 %1 个主节点。</translation>
    </message>
</context>
<context>
    <name>ui::GradesDialog</name>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Grades for “%1”</source>
        <translation>“%1”的成绩</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Missed most</source>
        <translation>失分最多</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>A table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Repeating each student’s actions on a fresh lab: %1 of %2 done.</source>
        <translation>正在全新的实验环境中重现每位学生的操作：已完成 %1 份，共 %2 份。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 - grades</source>
        <translation>%1 - 成绩</translation>
    </message>
</context>
<context>
    <name>ui::HeartbeatView</name>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>节点超时</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽数</translation>
    </message>
    <message>
        <source>Start a lab of up to 30 nodes, and its measured traffic appears as a dot.</source>
        <translation>启动一个不超过 30 个节点的实验环境，其实测流量会显示为一个圆点。</translation>
    </message>
    <message>
        <source>This lab’s %1 send %2, at a node timeout of %3. The model says %4.</source>
        <translation>节点超时为 %3时，此实验环境的 %1发送 %2。模型计算值为 %4。</translation>
    </message>
    <message>
        <source>Heartbeats of the whole cluster, by number of nodes</source>
        <translation>整个集群的心跳流量与节点数的关系</translation>
    </message>
    <message>
        <source>this lab, measured</source>
        <translation>此实验环境实测</translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>Bitmap, bytes</source>
        <translation>位图字节数</translation>
    </message>
    <message>
        <source>Message, bytes</source>
        <translation>消息字节数</translation>
    </message>
    <message>
        <source>Messages/s</source>
        <translation>消息/秒</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>每个节点</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
</context>
<context>
    <name>ui::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>A two-minute tour</source>
        <translation>两分钟导览</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About slotlab</source>
        <translation>关于 slotlab</translation>
    </message>
    <message>
        <source>slotlab %1 makes Redis Cluster visible. It is free software, under the GPL-3.0. Its manual starts at man slotlab. A language model made its translations.</source>
        <translation>slotlab %1 让 Redis Cluster 一目了然。它是自由软件，采用 GPL-3.0 许可证。手册请从 man slotlab 看起。其译文由语言模型完成。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配的内容。</translation>
    </message>
</context>
<context>
    <name>ui::HistoryTab</name>
    <message>
        <source>The history’s nodes include the replicas</source>
        <translation>历史数据中的节点包含从节点</translation>
    </message>
</context>
<context>
    <name>ui::IncidentPanel</name>
    <message>
        <source> keys</source>
        <translation> 个键</translation>
    </message>
    <message>
        <source>Share of the keys under one tag</source>
        <translation>使用同一标签的键的占比</translation>
    </message>
    <message>
        <source>%1% tagged</source>
        <translation>%1% 带标签</translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation>键模式</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>A team adds a hash tag to make MSET work. Move the slider, or press Run, to rename that share of the orders.</source>
        <translation>某团队为了让 MSET 能用而加上了哈希标签。拖动滑块或点击“运行”，即可重命名相应比例的订单。</translation>
    </message>
    <message>
        <source>The tag “%1” means slot %2 on %3, which now holds %4 of all keys.</source>
        <translation>标签“%1”对应 %3 上的槽 %2，该节点现在存有全部键的 %4。</translation>
    </message>
</context>
<context>
    <name>ui::KeysPage</name>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation>试用其他标签</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation>还没有已完成的分析。</translation>
    </message>
    <message>
        <source>A recording has no key names to survey.</source>
        <translation>录制文件中没有可分析的键名。</translation>
    </message>
    <message>
        <source>Survey again later, or compare with a snapshot.</source>
        <translation>请稍后再分析一次，或与快照对比。</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation>截至 %1。</translation>
    </message>
    <message>
        <source>Growth is since %1.</source>
        <translation>增长从 %1 起算。</translation>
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
        <translation>新建实验环境</translation>
    </message>
    <message>
        <source>nowhere: delete it on closing</source>
        <translation>不保留：关闭时删除</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>保留位置</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Keep the lab in</source>
        <translation>实验环境的保留位置</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>主节点数</translation>
    </message>
    <message>
        <source>Replicas of each</source>
        <translation>各带从节点数</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>节点超时</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用区</translation>
    </message>
</context>
<context>
    <name>ui::LessonHighlight</name>
    <message>
        <source>Answer first. This view would show the answer.</source>
        <translation>请先作答。此视图会透露答案。</translation>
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
        <translation>重放</translation>
    </message>
    <message>
        <source>Start a fresh lab, and bring it to this step</source>
        <translation>启动全新的实验环境，并执行到这一步</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Stop, and experiment with this lab</source>
        <translation>退出课程，在此环境中自由实验</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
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
        <translation>运行</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示给我看</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>slotlab records your answers, the hints that you use, and what you do in this window. Commands from other programs are not recorded. At the end you save a result file, and hand it in.</source>
        <translation>slotlab 会记录你的答案、用过的提示，以及你在此窗口中的操作。其他程序发送的命令不会被记录。做完后请保存答卷文件并提交。</translation>
    </message>
    <message>
        <source>Your work is saved as you go. To go on later, open this homework again and type the same name.</source>
        <translation>作业会随时自动保存。以后要接着做，只需再次打开这份作业，并输入同样的姓名。</translation>
    </message>
    <message>
        <source>You cannot change an answer once you have run its step.</source>
        <translation>运行某一步之后，就不能再修改这一步的答案。</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>转到步骤</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>讲课备注</translation>
    </message>
    <message>
        <source>Save my work to a file…</source>
        <translation>保存作业到文件…</translation>
    </message>
    <message>
        <source>Begin again at step %1?</source>
        <translation>要从第 %1 步重新开始吗？</translation>
    </message>
    <message>
        <source>What you have done to the lab from that step on is dropped. The answers that you have given stay.</source>
        <translation>从那一步起，你对实验环境所做的操作都将作废。已提交的答案会保留。</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Save the result, to hand it in</source>
        <translation>保存答卷以便提交</translation>
    </message>
    <message>
        <source>Save my work</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>slotlab results (*.slotresult)</source>
        <translation>slotlab 答卷 (*.slotresult)</translation>
    </message>
    <message>
        <source>Go on from step %1</source>
        <translation>从第 %1 步继续</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Save the result…</source>
        <translation>保存答卷…</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a button that gives the chosen answer</comment>
        <translation>提交答案</translation>
    </message>
</context>
<context>
    <name>ui::LessonsPage</name>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation>分区方案</translation>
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
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>Could not connect to %1</source>
        <translation>无法连接到 %1</translation>
    </message>
    <message>
        <source>Edit the connection…</source>
        <translation>编辑连接…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Could not read %1</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Starting the lab…</source>
        <translation>正在启动实验环境…</translation>
    </message>
    <message>
        <source>The lab could not start</source>
        <translation>实验环境无法启动</translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation>新建实验环境…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try another node</source>
        <translation>尝试其他节点</translation>
    </message>
</context>
<context>
    <name>ui::LogView</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log of</source>
        <translation>日志来源</translation>
    </message>
</context>
<context>
    <name>ui::MachineDialog</name>
    <message>
        <source>Machines and prices</source>
        <translation>机型和价格</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>RAM, GiB</source>
        <translation>物理内存，GiB</translation>
    </message>
    <message>
        <source>Price a month</source>
        <translation>每月价格</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>Network, Gbit/s</source>
        <translation>网络，Gbit/s</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>打开 CSV…</translation>
    </message>
    <message>
        <source>An invented example</source>
        <translation>虚构的示例</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open a list of machines</source>
        <translation>打开机型列表</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Row %1 needs its RAM as a number of GiB, such as 16.</source>
        <translation>第 %1 行的物理内存应为 GiB 数，例如 16。</translation>
    </message>
    <message>
        <source>Each node gets a machine of its own. The last two columns may stay empty. A file’s prices by the hour are shown for a month of 730 hours.</source>
        <translation>每个节点独占一台机器。最后两列可以留空。文件中按小时计的价格按每月 730 小时折算显示。</translation>
    </message>
    <message>
        <source>Use these machines</source>
        <translation>使用这些机型</translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>Start “%1”?</source>
        <translation>要开始“%1”吗？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Rehearsal · slotlab</source>
        <translation>预演 · slotlab</translation>
    </message>
    <message>
        <source>Close, and lose the latest keys?</source>
        <translation>要关闭并丢弃最新的键吗？</translation>
    </message>
    <message>
        <source>%1 may lack the room to save this lab. Free some space first.</source>
        <translation>%1 的空间可能不足以保存此实验环境。请先释放一些空间。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The recording %1 is incomplete. It plays as far as it goes.</source>
        <translation>录制文件 %1 不完整，只能播放已录下的部分。</translation>
    </message>
</context>
<context>
    <name>ui::MapBar</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>归属</translation>
    </message>
    <message>
        <source>Find a key’s slot</source>
        <translation>查找键所在的槽</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Show all 128 × 128 slots on every map, each in a place of its own</source>
        <translation>在每张图上显示全部 128 × 128 个槽，每个槽位置固定</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The bytes that each slot’s requests and replies carry</source>
        <translation>每个槽的请求和回复所传输的字节数</translation>
    </message>
    <message>
        <source>How many requests each slot gets</source>
        <translation>每个槽收到的请求数</translation>
    </message>
    <message>
        <source>Zoom out (mouse wheel)</source>
        <translation>缩小（鼠标滚轮）</translation>
    </message>
    <message>
        <source>Zoom in (mouse wheel). Hold Shift and drag to move the view.</source>
        <translation>放大（鼠标滚轮）。按住 Shift 拖动可平移视图。</translation>
    </message>
</context>
<context>
    <name>ui::MessageList</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>The message, decoded</source>
        <translation>解码后的消息</translation>
    </message>
    <message>
        <source>Choose a message to decode it.</source>
        <translation>选择一条消息即可解码。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, dropped</source>
        <translation>%1，已丢弃</translation>
    </message>
</context>
<context>
    <name>ui::MoveBar</name>
    <message>
        <source>Move to</source>
        <translation>迁移到</translation>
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
        <translation>迁移速度</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>单步</translation>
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
        <translation>迁完未关闭的槽，其余的留在原处</translation>
    </message>
    <message>
        <source>Move at</source>
        <translation>迁移速度</translation>
    </message>
    <message>
        <source>%1 selected: %2. Drag the selection to another card.</source>
        <translation>已选择 %1：%2。请将所选内容拖到另一张卡片上。</translation>
    </message>
    <message>
        <source>Select slots and drag them to another card to draft a move. Nothing is sent.</source>
        <translation>选择槽并拖到另一张卡片上，即可草拟迁移。不会发送任何命令。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>%1 · ≈ %2 left</source>
        <translation>%1 · 还需约 %2</translation>
    </message>
    <message>
        <source>Drag across a map or the ribbon to select slots, then drag them to another card.</source>
        <translation>在图或色带上拖动以选择槽，再把它们拖到另一张卡片上。</translation>
    </message>
    <message>
        <source>The whole plan: %1 of %2 · %3</source>
        <translation>整个计划：%1 / %2 · %3</translation>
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
        <translation>切断</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Draw the pings and pongs, or in a large lab a sample of them. They are shown live, and not recorded.</source>
        <translation>绘制 ping 和 pong，大型实验环境中只抽样绘制。它们只实时显示，不会被录制。</translation>
    </message>
    <message>
        <source>Cut every link between the selected nodes and the others. Clients still reach them.</source>
        <translation>切断所选节点与其他节点之间的所有链路。客户端仍可访问它们。</translation>
    </message>
    <message>
        <source>Cut the link between two selected nodes</source>
        <translation>切断两个所选节点之间的链路</translation>
    </message>
    <message>
        <source>Delay all that the selected nodes exchange with other nodes, in each direction</source>
        <translation>为所选节点与其他节点之间的所有通信添加双向延迟</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>Both ways, %1 ↔ %2</source>
        <translation>双向，%1 ↔ %2</translation>
    </message>
    <message>
        <source>Only %1 → %2</source>
        <translation>仅 %1 → %2</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>分区隔离</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Click a message to see it decoded.</source>
        <translation>点击消息可查看解码内容。</translation>
    </message>
    <message>
        <source>Messages and network faults are available only in labs of up to 30 nodes, where slotlab relays the cluster bus.</source>
        <translation>只有在不超过 30 个节点的实验环境中，slotlab 才会中转集群总线，才能查看消息和制造网络故障。</translation>
    </message>
    <message>
        <source>Heartbeats: %1 a second, %2/s. Click nodes to choose a fault for them, or a message to decode it.</source>
        <translation>心跳：每秒 %1 条，%2/s。点击节点可注入故障，点击消息可解码。</translation>
    </message>
</context>
<context>
    <name>ui::NodeMenu</name>
    <message>
        <source>Its slots move to the other primaries first, and its replicas go with it.</source>
        <translation>它的槽会先迁到其他主节点，它的从节点将一并移除。</translation>
    </message>
    <message>
        <source>Its primary will have one replica fewer.</source>
        <translation>它的主节点将少一个从节点。</translation>
    </message>
    <message>
        <source>Remove %1 from the lab?</source>
        <translation>要从实验环境中移除 %1 吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER…</source>
        <translation>用 CLUSTER FAILOVER 提升为主节点…</translation>
    </message>
    <message>
        <source>Show its log</source>
        <translation>查看日志</translation>
    </message>
    <message>
        <source>Copy its address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Copy its id</source>
        <translation>复制 ID</translation>
    </message>
    <message>
        <source>Make it a replica of</source>
        <translation>更改主节点为</translation>
    </message>
    <message>
        <source>Make it safe to restart…</source>
        <translation>准备安全重启…</translation>
    </message>
    <message>
        <source>Retire it, with its replicas…</source>
        <translation>连同从节点一起移除…</translation>
    </message>
    <message>
        <source>Retire it…</source>
        <translation>移除节点…</translation>
    </message>
    <message>
        <source>It is the only replica of %1. Nothing will take over if that node fails.</source>
        <translation>它是 %1 唯一的从节点。如果那个节点故障，将没有节点可以接管。</translation>
    </message>
</context>
<context>
    <name>ui::NodePicker</name>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>ui::NodesMenu</name>
    <message>
        <source>&amp;Nodes</source>
        <translation>节点(&amp;N)</translation>
    </message>
    <message>
        <source>Create a cluster from empty nodes…</source>
        <translation>用空节点创建集群…</translation>
    </message>
    <message>
        <source>Add a shard, with its replicas…</source>
        <translation>添加分片及其从节点…</translation>
    </message>
    <message>
        <source>Retire a shard</source>
        <translation>移除分片</translation>
    </message>
    <message>
        <source>Restart every node in turn…</source>
        <translation>依次重启所有节点…</translation>
    </message>
    <message>
        <source>Connect to one of the empty nodes first.</source>
        <translation>请先连接到其中一个空节点。</translation>
    </message>
    <message>
        <source>Connect to a cluster first. In a lab, use Add node and each node’s menu.</source>
        <translation>请先连接到集群。在实验环境中，请使用“添加节点”和各节点的菜单。</translation>
    </message>
</context>
<context>
    <name>ui::Pages</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>Your result is saved as %1. Send that file to your teacher.</source>
        <translation>你的答卷已保存为 %1。请把这个文件发给老师。</translation>
    </message>
    <message>
        <source>You have stopped “%1” at step %2. You can now use the lab freely.</source>
        <translation>你在第 %2 步退出了“%1”。现在可以自由使用实验环境。</translation>
    </message>
    <message>
        <source>New here? The tour shows a refused command, a skewed node, a migration and a failover, in two minutes.</source>
        <translation>初次使用？两分钟导览带你看一条被拒绝的命令、一个数据倾斜的节点、一次迁移和一次故障转移。</translation>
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
        <translation>随着增长，集群需要多大</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新均衡</translation>
    </message>
    <message>
        <source>Which slots to move today</source>
        <translation>现在应迁移哪些槽</translation>
    </message>
</context>
<context>
    <name>ui::RebalanceView</name>
    <message>
        <source>Survey again</source>
        <translation>重新分析</translation>
    </message>
    <message>
        <source>Save the plan…</source>
        <translation>保存计划…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>预演</translation>
    </message>
    <message>
        <source>Apply…</source>
        <translation>应用…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Take a new sample of the keys, and plan from it</source>
        <translation>重新对键抽样，并据此规划</translation>
    </message>
    <message>
        <source>Play the plan in a new lab with the same slots and the same shape of load, in invented keys</source>
        <translation>在新的实验环境中预演此计划：槽和负载分布相同，键为虚构</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>保存计划</translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation>slotlab 计划 (*.slotplan)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>There is no plan yet</source>
        <translation>还没有计划</translation>
    </message>
    <message>
        <source>Nothing keeps this cluster from being balanced.</source>
        <translation>没有妨碍此集群均衡的因素。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Connect to apply…</source>
        <translation>连接并应用…</translation>
    </message>
    <message>
        <source>Shows what will happen, and asks first</source>
        <translation>先显示将执行的操作，并请你确认</translation>
    </message>
    <message>
        <source>The plan appears when the survey of the keys has finished.</source>
        <translation>键的分析完成后会显示计划。</translation>
    </message>
    <message>
        <source>Connect to a cluster, start a lab, or open a snapshot or RDB files.</source>
        <translation>请连接集群、启动实验环境，或打开快照或 RDB 文件。</translation>
    </message>
    <message>
        <source>Surveying the keys: %1</source>
        <translation>正在分析键：%1</translation>
    </message>
    <message>
        <source>The survey is out of date.</source>
        <translation>分析结果已过时。</translation>
    </message>
    <message>
        <source>Surveyed less than a minute ago</source>
        <translation>分析于不到一分钟前</translation>
    </message>
    <message>
        <source>Surveyed %1 ago</source>
        <translation>分析于 %1前</translation>
    </message>
    <message>
        <source>Surveyed on %1</source>
        <translation>分析于 %1</translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation>无需迁移。</translation>
    </message>
    <message>
        <source>These keys were placed on a made-up cluster, so there is none to apply the plan to.</source>
        <translation>这些键被放在一个假想的集群上，因此没有可以应用计划的集群。</translation>
    </message>
    <message>
        <source>The lab is busy with another change.</source>
        <translation>实验环境正在进行另一项变更。</translation>
    </message>
    <message>
        <source>Save the plan as a file, to run it later with “slotlab apply”</source>
        <translation>将计划保存为文件，以便稍后用“slotlab apply”执行</translation>
    </message>
</context>
<context>
    <name>ui::RetagPanel</name>
    <message>
        <source>The current pattern</source>
        <translation>当前模式</translation>
    </message>
    <message>
        <source>The new pattern</source>
        <translation>新模式</translation>
    </message>
    <message>
        <source>Your multi-key commands, with their present keys</source>
        <translation>你的多键命令（使用当前键名）</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>to</source>
        <translation>为</translation>
    </message>
    <message>
        <source>This needs a sample or a full survey, with key names that are not masked.</source>
        <translation>需要抽样分析或全量分析，且键名未脱敏。</translation>
    </message>
    <message>
        <source>Carry it out…</source>
        <translation>执行…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Keep this rule, and rename another pattern too</source>
        <translation>保留这条规则，再给另一个模式改名</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>另外：%1</translation>
    </message>
    <message>
        <source>The maps show this as a preview. No key is changed.</source>
        <translation>图中显示的只是预览，不会更改任何键。</translation>
    </message>
</context>
<context>
    <name>ui::ScenarioMenu</name>
    <message>
        <source>Replace the scenario that you have edited?</source>
        <translation>要替换你编辑过的场景吗？</translation>
    </message>
    <message>
        <source>Your edits have not been saved. To keep them, cancel and save the scenario.</source>
        <translation>你的修改尚未保存。要保留它们，请取消并保存场景。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario *.json)</source>
        <translation>slotlab 场景 (*.slotscenario *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>From a new survey of the source</source>
        <translation>重新分析数据源并生成</translation>
    </message>
    <message>
        <source>From a history…</source>
        <translation>根据历史数据生成…</translation>
    </message>
    <message>
        <source>For a cluster that does not exist yet</source>
        <translation>为尚不存在的集群生成</translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation>打开场景…</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>打开场景</translation>
    </message>
    <message>
        <source>Save the scenario…</source>
        <translation>保存场景…</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario)</source>
        <translation>slotlab 场景 (*.slotscenario)</translation>
    </message>
    <message>
        <source>Take the growth from a history…</source>
        <translation>从历史数据获取增长…</translation>
    </message>
    <message>
        <source>Take the growth from an earlier snapshot…</source>
        <translation>根据早先的快照推算增长…</translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation>与快照对比</translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation>slotlab 快照 (*.slotsnap)</translation>
    </message>
    <message>
        <source>Compare with a saved scenario…</source>
        <translation>与已保存的场景对比…</translation>
    </message>
    <message>
        <source>Compare with a scenario</source>
        <translation>与场景对比</translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation>清除对比</translation>
    </message>
    <message>
        <source>Open a history</source>
        <translation>打开历史数据</translation>
    </message>
    <message>
        <source>Histories (*.csv *.json *.slotsnap *.slotrec)</source>
        <translation>历史数据 (*.csv *.json *.slotsnap *.slotrec)</translation>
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
        <translation>高峰</translation>
    </message>
    <message>
        <source>Figures in italics are assumed.</source>
        <translation>斜体的数值是假定值。</translation>
    </message>
    <message>
        <source>Nov=3 means 3 times the requests in each November. Nov-Dec=3/1.5 means 3 times the requests and 1.5 times the data, in November and December.</source>
        <translation>Nov=3 表示每年 11 月的请求数为 3 倍。Nov-Dec=3/1.5 表示 11 月和 12 月的请求数为 3 倍，数据量为 1.5 倍。</translation>
    </message>
</context>
<context>
    <name>ui::SchemesView</name>
    <message>
        <source>Nodes before</source>
        <translation>原节点数</translation>
    </message>
    <message>
        <source>Nodes after</source>
        <translation>新节点数</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Numbered users</source>
        <translation>带编号的用户</translation>
    </message>
    <message>
        <source>Keys that I type…</source>
        <translation>手动输入键…</translation>
    </message>
    <message>
        <source>Keys from a file…</source>
        <translation>从文件读取键…</translation>
    </message>
    <message>
        <source>Follow one key</source>
        <translation>跟踪一个键</translation>
    </message>
    <message>
        <source>One key on each line, the oldest first.</source>
        <translation>每行一个键，最早的在前。</translation>
    </message>
    <message>
        <source>Open a list of keys, an RDB file or a snapshot</source>
        <translation>打开键列表、RDB 文件或快照</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1, in order. A large dot is a key that moves.</source>
        <translation>%1，按顺序排列。大圆点表示需要迁移的键。</translation>
    </message>
    <message>
        <source>Reading %1. Choose other keys to cancel.</source>
        <translation>正在读取 %1。选择其他键即可取消。</translation>
    </message>
    <message>
        <source>A sample of %1. A large dot is a key that moves.</source>
        <translation>抽样得到 %1。大圆点表示需要迁移的键。</translation>
    </message>
    <message>
        <source>Orders, most under one tag</source>
        <translation>订单，多数共用一个标签</translation>
    </message>
    <message>
        <source>Newest keys: the largest share of the newest 5% of the keys that goes to one node</source>
        <translation>最新的键：在最新的 5% 的键中，落在同一个节点上的最大占比</translation>
    </message>
</context>
<context>
    <name>ui::ScriptPanel</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Hashed part</source>
        <translation>哈希部分</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation>添加哈希标签</translation>
    </message>
    <message>
        <source>Split by slot</source>
        <translation>按槽拆分</translation>
    </message>
    <message>
        <source>Commands, one a line</source>
        <translation>命令，每行一条</translation>
    </message>
    <message>
        <source>Where each key goes</source>
        <translation>每个键的去向</translation>
    </message>
    <message>
        <source>The value that each key was left with</source>
        <translation>每个键最终的值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the whole key</source>
        <translation>整个键</translation>
    </message>
    <message>
        <source>✓ new</source>
        <translation>✓ 新值</translation>
    </message>
    <message>
        <source>✗ old</source>
        <translation>✗ 旧值</translation>
    </message>
    <message>
        <source>One server, frozen</source>
        <translation>单机（冻结）</translation>
    </message>
    <message>
        <source>One server, up</source>
        <translation>单机（正常）</translation>
    </message>
    <message>
        <source>the whole key: %1</source>
        <translation>整个键：%1</translation>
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
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>Keys on each node. Dotted lines are replicas.</source>
        <translation>各节点的键数。点线为从节点。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>used_memory of each node</source>
        <translation>各节点的 used_memory</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Commands a second on each node</source>
        <translation>各节点每秒的命令数</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>The fullest primary’s load over the mean load</source>
        <translation>最满主节点的负载与平均负载之比</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>slotlab does not repeat a refused command by itself, because each refusal is logged.</source>
        <translation>slotlab 不会自动重试被拒绝的命令，因为每次拒绝都会记入日志。</translation>
    </message>
</context>
<context>
    <name>ui::SlotKeys</name>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Keys of the slot</source>
        <translation>槽内的键</translation>
    </message>
    <message>
        <source>Click a slot on a map to list its keys.</source>
        <translation>点击槽分布图上的槽，即可列出其中的键。</translation>
    </message>
    <message>
        <source>Reading slot %1…</source>
        <translation>正在读取槽 %1…</translation>
    </message>
    <message>
        <source>Slot %1 on %2: %3</source>
        <translation>%2 上的槽 %1：%3</translation>
    </message>
    <message>
        <source>%1, of which %2 are listed</source>
        <translation>%1，已列出其中 %2 个</translation>
    </message>
</context>
<context>
    <name>ui::SourceMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation>连接到集群…</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation>新建实验环境…</translation>
    </message>
    <message>
        <source>Open a kept lab…</source>
        <translation>打开保留的实验环境…</translation>
    </message>
    <message>
        <source>Reset this lab…</source>
        <translation>重置此实验环境…</translation>
    </message>
    <message>
        <source>Save the recording…</source>
        <translation>保存录制文件…</translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation>保存录制文件</translation>
    </message>
    <message>
        <source>slotlab recordings (*.slotrec)</source>
        <translation>slotlab 录制文件 (*.slotrec)</translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Paste a topology</source>
        <translation>粘贴拓扑</translation>
    </message>
</context>
<context>
    <name>ui::SourcePrompts</name>
    <message>
        <source>Open a snapshot, a recording, a topology, RDB files or lists of keys</source>
        <translation>打开快照、录制文件、拓扑、RDB 文件或键列表</translation>
    </message>
    <message>
        <source>Open a kept lab</source>
        <translation>打开保留的实验环境</translation>
    </message>
    <message>
        <source>%1: no lab is kept here. Choose the folder that has lab.json in it.</source>
        <translation>%1：此处没有保留的实验环境。请选择含有 lab.json 的文件夹。</translation>
    </message>
    <message>
        <source>Open the lab in %1?</source>
        <translation>要打开 %1 中的实验环境吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Reset this lab?</source>
        <translation>要重置此实验环境吗？</translation>
    </message>
    <message>
        <source>Its nodes and all their keys are deleted, and it starts again with %1.</source>
        <translation>其节点和所有键都将被删除，然后以 %1重新启动。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>The current lab stops, and its data is deleted.</source>
        <translation>当前实验环境将停止，其数据将被删除。</translation>
    </message>
    <message>
        <source>The current lab stops, and stays in %1.</source>
        <translation>当前实验环境将停止，并保留在 %1 中。</translation>
    </message>
    <message>
        <source>The clipboard has no topology. Copy the output of CLUSTER NODES or of redis-cli --cluster check first.</source>
        <translation>剪贴板中没有拓扑。请先复制 CLUSTER NODES 或 redis-cli --cluster check 的输出。</translation>
    </message>
</context>
<context>
    <name>ui::StepView</name>
    <message>
        <source>This task is checked when your teacher grades it.</source>
        <translation>此任务将在老师批改时检查。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>This step could not run, perhaps because an earlier task is not done. You can still go on.</source>
        <translation>这一步未能运行，可能是前面的任务还没完成。你仍然可以继续。</translation>
    </message>
    <message>
        <source>Your answer is saved.</source>
        <translation>你的答案已保存。</translation>
    </message>
    <message>
        <source>The lab did something else. If you have changed it, press Replay.</source>
        <translation>实验环境的表现与预期不同。如果你改动过它，请点击“重放”。</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Recorded:</source>
        <translation>已记录：</translation>
    </message>
    <message>
        <source>Next comes **%1**</source>
        <translation>接下来：**%1**</translation>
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
        <translation>更多提示</translation>
    </message>
    <message>
        <source>Your teacher sees how many hints you have used.</source>
        <translation>老师能看到你用了多少条提示。</translation>
    </message>
</context>
<context>
    <name>ui::SurveyBar</name>
    <message>
        <source> keys/s</source>
        <translation> 键/秒</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Exact keys in every slot</source>
        <translation>每个槽的精确键数</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>Also bytes, tags and patterns, from a few thousand random keys of each node</source>
        <translation>另从每个节点随机抽取数千个键，得出字节数、标签和模式</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>全量</translation>
    </message>
    <message>
        <source>Scans every key, on replicas where it can</source>
        <translation>扫描所有键，尽量在从节点上进行</translation>
    </message>
    <message>
        <source>Depth of the survey</source>
        <translation>分析深度</translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation>每秒最多从每个节点读取的键数</translation>
    </message>
    <message>
        <source>See what has grown since an earlier snapshot</source>
        <translation>查看自早先的快照以来的增长</translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation>与快照对比</translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation>slotlab 快照 (*.slotsnap)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation>对键名脱敏，以便分享</translation>
    </message>
    <message>
        <source>A report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>A snapshot…</source>
        <translation>快照…</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>分析</translation>
    </message>
</context>
<context>
    <name>ui::TablesView</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation>最近一分钟</translation>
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
        <translation>实时</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>上一个事件</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>下一个事件</translation>
    </message>
    <message>
        <source>Pause or play the timeline</source>
        <translation>暂停或播放时间线</translation>
    </message>
    <message>
        <source>Return to the live cluster</source>
        <translation>回到集群的实时状态</translation>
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
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>分步</translation>
    </message>
    <message>
        <source>Stop at each step</source>
        <translation>在每一步暂停</translation>
    </message>
    <message>
        <source>Zoom the timeline to the incident at the cursor</source>
        <translation>将时间线缩放到游标处的事故</translation>
    </message>
</context>
<context>
    <name>ui::TopBar</name>
    <message>
        <source>cluster down</source>
        <translation>集群已下线</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation>重新均衡</translation>
    </message>
    <message>
        <source>Give every primary the same number of slots</source>
        <translation>让每个主节点的槽数相同</translation>
    </message>
    <message>
        <source>Plan a rebalance</source>
        <translation>规划重新均衡</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Unlocked: commands can write</source>
        <translation>已解锁：命令可写入</translation>
    </message>
    <message>
        <source>Only commands that read are sent. Click to unlock.</source>
        <translation>只发送读命令。点击可解锁。</translation>
    </message>
    <message>
        <source>Click to make it read-only again.</source>
        <translation>点击可恢复为只读。</translation>
    </message>
    <message>
        <source>A primary, with no slots</source>
        <translation>主节点（不带槽）</translation>
    </message>
    <message>
        <source>A replica of %1</source>
        <translation>%1 的从节点</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验环境</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制回放</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>keys unavailable</source>
        <translation>键数无法获取</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/秒</translation>
    </message>
    <message>
        <source>requests unavailable</source>
        <translation>请求数无法获取</translation>
    </message>
    <message>
        <source>workload errors: %1</source>
        <translation>工作负载错误：%1</translation>
    </message>
    <message>
        <source>Workload…</source>
        <translation>工作负载…</translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation>工作负载：%1</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>outage</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>writes refused</source>
        <translation>写入被拒绝</translation>
    </message>
    <message>
        <source>A shard, with no slots</source>
        <translation>分片，不带槽</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>This server is not in a cluster.</source>
        <translation>这台服务器不属于集群。</translation>
    </message>
    <message>
        <source>standalone</source>
        <translation>单机</translation>
    </message>
    <message>
        <source>ok, %1 unreachable</source>
        <translation>正常，%1不可达</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>partly checked</source>
        <translation>仅部分检查</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Look at a Redis or Valkey cluster of your own, read-only</source>
        <translation>以只读方式查看你自己的 Redis 或 Valkey 集群</translation>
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
        <translation>打开…</translation>
    </message>
    <message>
        <source>What to rank</source>
        <translation>排序对象</translation>
    </message>
    <message>
        <source>Counters only</source>
        <translation>仅用计数器</translation>
    </message>
    <message>
        <source>Reads what the nodes count anyway. On most engines that names no keys.</source>
        <translation>读取节点本来就在统计的数据。在大多数引擎上这不会给出键名。</translation>
    </message>
    <message>
        <source>Name the keys</source>
        <translation>找出键名</translation>
    </message>
    <message>
        <source>HOTKEYS where a node has it, and otherwise short bursts of MONITOR</source>
        <translation>节点支持时用 HOTKEYS，否则短时间运行 MONITOR</translation>
    </message>
    <message>
        <source>Short bursts of MONITOR, which also show clients, patterns and the keys that are used together</source>
        <translation>短时间运行 MONITOR，还能显示客户端、模式以及一起使用的键</translation>
    </message>
    <message>
        <source>How to listen</source>
        <translation>监听方式</translation>
    </message>
    <message>
        <source>How long to listen</source>
        <translation>监听时长</translation>
    </message>
    <message>
        <source>Read saved output of MONITOR</source>
        <translation>读取保存的 MONITOR 输出</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>slotlab runs MONITOR in short bursts, or a HOTKEYS session. That can cost a busy primary a few per cent of its throughput, and ends by itself. MONITOR sends values to this machine, where they are dropped at once.</source>
        <translation>slotlab 会短时间运行 MONITOR，或启动一个 HOTKEYS 会话。这可能使繁忙的主节点损失百分之几的吞吐量，并且会自行结束。MONITOR 会把值发送到本机，这些值会被立即丢弃。</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>监听</translation>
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
        <translation>点击“监听”，查看负载来自哪些键、命令和客户端。</translation>
    </message>
    <message>
        <source>Open saved output of MONITOR to see who makes the load.</source>
        <translation>打开保存的 MONITOR 输出，查看负载来自哪里。</translation>
    </message>
    <message>
        <source>Listen to the cluster at %1 for %2 s?</source>
        <translation>要对 %1 所在的集群监听 %2 秒吗？</translation>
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
        <translation>只有 WAIT 1 200 确认从节点已收到，写入才算成功</translation>
    </message>
    <message>
        <source>min-replicas-to-write 1, with min-replicas-max-lag 1</source>
        <translation>min-replicas-to-write 1，且 min-replicas-max-lag 1</translation>
    </message>
    <message>
        <source>Full coverage</source>
        <translation>要求全覆盖</translation>
    </message>
    <message>
        <source>cluster-require-full-coverage: every node refuses keys while any slot is not served</source>
        <translation>cluster-require-full-coverage：只要有槽不可用，所有节点都拒绝处理键</translation>
    </message>
    <message>
        <source>Change a setting and run it again, to compare the two trials.</source>
        <translation>修改设置后再运行一次，两次试验会并排显示。</translation>
    </message>
    <message>
        <source>Run a trial. A client for each shard writes 50 numbered keys a second through the fault, and reads them back afterwards.</source>
        <translation>运行一次试验。每个分片各有一个客户端，在故障期间每秒写入 50 个带编号的键，事后再回读。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>My own faults</source>
        <translation>自定义故障</translation>
    </message>
    <message>
        <source>The clients write until you press Stop, while you do what you like to the lab</source>
        <translation>客户端会持续写入，直到你点击“停止”；其间你可以随意操作实验环境</translation>
    </message>
    <message>
        <source>The primary that the fault hits</source>
        <translation>发生故障的主节点</translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation>节点超时</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation>运行试验</translation>
    </message>
</context>
<context>
    <name>ui::ViewBar</name>
    <message>
        <source>all nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Whose view to show</source>
        <translation>显示谁的视图</translation>
    </message>
    <message>
        <source>Show the picture that the nodes agree on, or the cluster as one node sees it</source>
        <translation>显示各节点一致认同的状态，或某个节点眼中的集群</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>At %1, not live</source>
        <translation>位于 %1，非实时</translation>
    </message>
    <message>
        <source>At %1 of %2, recorded %3</source>
        <translation>%1 / %2，录制于 %3</translation>
    </message>
    <message>
        <source>%1 believes the cluster is ok, at epoch %2</source>
        <translation>%1 认为集群正常，纪元 %2</translation>
    </message>
    <message>
        <source>%1 believes the cluster is down, at epoch %2</source>
        <translation>%1 认为集群已下线，纪元 %2</translation>
    </message>
    <message>
        <source>said %1 ago</source>
        <translation>%1前报告</translation>
    </message>
    <message>
        <source>events come from polling</source>
        <translation>事件来自轮询</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Failover</source>
        <translation>故障转移</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>时间分布</translation>
    </message>
    <message>
        <source>Slowed down to show the messages</source>
        <translation>已放慢以显示消息</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用区</translation>
    </message>
</context>
<context>
    <name>ui::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Large type</source>
        <translation>大字体</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation>投影演示</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>ui::WeightEditor</name>
    <message>
        <source>Weight of %1</source>
        <translation>%1 的权重</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weight 2 gives a node twice the load of weight 1. Weight 0 drains it.</source>
        <translation>权重为 2 的节点，负载是权重为 1 的两倍。权重为 0 则将其迁空。</translation>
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
        <translation> 字节</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> 次/秒</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation>键模式</translation>
    </message>
    <message>
        <source>With the tag</source>
        <translation>带标签比例</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Value size</source>
        <translation>值大小</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Adds that many members to the set %1, and then goes on using them.</source>
        <translation>向集合 %1 添加相应数量的成员，然后持续访问它们。</translation>
    </message>
    <message>
        <source>Writes the keys from %1 to %2. Half of the requests then read the first of them.</source>
        <translation>写入从 %1 到 %2 的键。之后一半的请求读取其中第一个键。</translation>
    </message>
    <message>
        <source>Writes the keys from %1 to %2, and then goes on reading and rewriting them.</source>
        <translation>写入从 %1 到 %2 的键，然后持续读取和改写它们。</translation>
    </message>
    <message>
        <source>Writes that many keys. Those with the tag all go to one node. A key that already exists without the tag is renamed.</source>
        <translation>写入这么多个键。带标签的键全部落在一个节点上。已存在但不带标签的键会被改名。</translation>
    </message>
</context>
<context>
    <name>ui::ZonesView</name>
    <message>
        <source>Assign zones…</source>
        <translation>指定可用区…</translation>
    </message>
    <message>
        <source>Give every node a zone, to see what the loss of each zone would do.</source>
        <translation>为每个节点指定可用区，即可查看各可用区故障的后果。</translation>
    </message>
    <message>
        <source>The cluster survives the loss of any one zone.</source>
        <translation>集群可承受任一可用区故障。</translation>
    </message>
    <message>
        <source>Nodes are down or changing their roles, so these results may not last.</source>
        <translation>有节点已宕机或正在切换角色，因此这些结果可能会变。</translation>
    </message>
    <message>
        <source>Assign zones</source>
        <translation>指定可用区</translation>
    </message>
    <message>
        <source>One per line: a node, a host or a subnet, then = and its zone, as in 10.0.1.0/24=east.
If this connection is saved, the zones are saved with it.</source>
        <translation>每行一条：节点、主机或子网，后接 = 和它的可用区，例如 10.0.1.0/24=east。
如果此连接已保存，这些内容会随它一起保存。</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指定</translation>
    </message>
    <message>
        <source>Primaries are down. What the loss of each zone would do is shown once they are back or replaced.</source>
        <translation>有主节点宕机。等它们恢复或被接替后，才会显示各可用区故障的后果。</translation>
    </message>
</context>
<context>
    <name>widgets::ActivityView</name>
    <message>
        <source>Slots against time</source>
        <translation>槽随时间的变化</translation>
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
        <translation>无法获取</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>槽 %1</translation>
    </message>
    <message>
        <source>time →</source>
        <translation>时间 →</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>繁忙</translation>
    </message>
    <message>
        <source>quiet</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Traffic in each group of %1.</source>
        <translation>每 %1为一组，显示各组的流量。</translation>
    </message>
    <message>
        <source>Keys added or removed in each group of %1.</source>
        <translation>每 %1为一组，显示各组增删的键。</translation>
    </message>
</context>
<context>
    <name>widgets::ClientsPicture</name>
    <message>
        <source>▇ served</source>
        <translation>▇ 正常服务</translation>
    </message>
    <message>
        <source>▇ waiting</source>
        <translation>▇ 等待</translation>
    </message>
    <message>
        <source>▇ not served</source>
        <translation>▇ 未得到服务</translation>
    </message>
    <message>
        <source>╹ redirects</source>
        <translation>╹ 重定向</translation>
    </message>
    <message>
        <source>╻ errors</source>
        <translation>╻ 错误</translation>
    </message>
    <message>
        <source>Click a moment to see its commands.</source>
        <translation>点击某一时刻可查看当时的命令。</translation>
    </message>
    <message>
        <source>How your clients were served</source>
        <translation>客户端得到的服务情况</translation>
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
        <translation>纪元 %1 → %2</translation>
    </message>
    <message>
        <source>Election</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>No election</source>
        <translation>没有选举</translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation>%1 已下线</translation>
    </message>
    <message>
        <source>Has %1 failed?</source>
        <translation>%1 下线了吗？</translation>
    </message>
    <message>
        <source>Failure reports</source>
        <translation>下线报告</translation>
    </message>
    <message>
        <source>%1 was elected</source>
        <translation>%1 当选</translation>
    </message>
    <message>
        <source>%1 stood for election</source>
        <translation>%1 参选</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>纪元 %1</translation>
    </message>
    <message>
        <source>Its claim to the slots now has the highest epoch, so every node that hears it gives way, the old primary too.</source>
        <translation>它对这些槽的声明现在具有最高的纪元，因此收到声明的节点都会服从，原主节点也不例外。</translation>
    </message>
    <message>
        <source>Kill or isolate a primary, and its failure reports and votes are counted here.</source>
        <translation>终止或隔离一个主节点，这里就会统计它的下线报告和选票。</translation>
    </message>
    <message>
        <source>Votes are shown only in labs of up to 30 nodes, where slotlab relays the cluster bus.</source>
        <translation>只有不超过 30 个节点的实验环境才显示投票，因为那里的集群总线由 slotlab 转发。</translation>
    </message>
    <message>
        <source>Lost on a cut link: the vote of %1</source>
        <translation>因链路切断而丢失：%1 的选票</translation>
    </message>
</context>
<context>
    <name>widgets::FailoverView</name>
    <message>
        <source>The steps of the last failover</source>
        <translation>最近一次故障转移的步骤</translation>
    </message>
    <message>
        <source>%1 stops answering</source>
        <translation>%1 不再响应</translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation>%1 已失联</translation>
    </message>
    <message>
        <source>manual failover</source>
        <translation>手动故障转移</translation>
    </message>
    <message>
        <source>%1 is primary</source>
        <translation>%1 成为主节点</translation>
    </message>
    <message>
        <source>%1 is back</source>
        <translation>%1 已恢复</translation>
    </message>
    <message>
        <source>No failover yet</source>
        <translation>尚无故障转移</translation>
    </message>
    <message>
        <source>primary</source>
        <translation>主节点</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>被接替</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>other primaries: %1</source>
        <translation>其他主节点：%1</translation>
    </message>
    <message>
        <source>“I suspect %1” (PFAIL)</source>
        <translation>“我怀疑 %1”（PFAIL）</translation>
    </message>
    <message>
        <source>“%1 is down” (FAIL)</source>
        <translation>“%1 已下线”（FAIL）</translation>
    </message>
    <message>
        <source>“Vote for me” (epoch %1)</source>
        <translation>“请投我一票”（纪元 %1）</translation>
    </message>
    <message>
        <source>votes: %1, needed: %2</source>
        <translation>得票：%1，需要：%2</translation>
    </message>
    <message>
        <source>took over</source>
        <translation>已接管</translation>
    </message>
    <message>
        <source>may take over</source>
        <translation>可能接管</translation>
    </message>
</context>
<context>
    <name>widgets::Heatmap</name>
    <message>
        <source>Arrow keys move from slot to slot, Shift selects, and Enter lists the slot’s keys.</source>
        <translation>方向键在槽之间移动，Shift 用于选择，Enter 列出槽内的键。</translation>
    </message>
</context>
<context>
    <name>widgets::Legend</name>
    <message>
        <source>One cell is one slot, in its owner’s colour.</source>
        <translation>一格是一个槽，颜色表示归属节点。</translation>
    </message>
    <message>
        <source>One cell is one slot.</source>
        <translation>一格是一个槽。</translation>
    </message>
    <message>
        <source>One cell is one slot. Typical: %1</source>
        <translation>一格是一个槽。典型值：%1</translation>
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
        <translation>主节点</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>从节点</translation>
    </message>
    <message>
        <source>%1 · +%2 ms</source>
        <translation>%1 · +%2 毫秒</translation>
    </message>
    <message>
        <source>The nodes and their messages</source>
        <translation>节点及其消息</translation>
    </message>
    <message>
        <source>The arrow keys move from node to node, and Space selects.</source>
        <translation>方向键在节点之间移动，空格键用于选择。</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数派</translation>
    </message>
    <message>
        <source>No majority</source>
        <translation>非多数派</translation>
    </message>
    <message>
        <source>%1 of %2 primaries</source>
        <translation>%2 个主节点中的 %1 个</translation>
    </message>
</context>
<context>
    <name>widgets::SchemeCard</name>
    <message>
        <source>%1 move</source>
        <translation>%1 需迁移</translation>
    </message>
</context>
<context>
    <name>widgets::ShardCard</name>
    <message>
        <source>More actions on this node</source>
        <translation>此节点的更多操作</translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation>%1 的槽</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>终止</translation>
    </message>
    <message>
        <source>no replica</source>
        <translation>无从节点</translation>
    </message>
    <message>
        <source>%1 full</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 未运行。</translation>
    </message>
    <message>
        <source>Kill %1, with SIGKILL</source>
        <translation>用 SIGKILL 终止 %1</translation>
    </message>
    <message>
        <source>Revive %1</source>
        <translation>恢复 %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShardGrid</name>
    <message>
        <source>Move %1 to %2</source>
        <translation>将 %1迁移到 %2</translation>
    </message>
    <message>
        <source>Find a node by name or address</source>
        <translation>按名称或地址查找节点</translation>
    </message>
</context>
<context>
    <name>widgets::ShardOverview</name>
    <message>
        <source>All shards, the fullest first</source>
        <translation>所有分片，最满的在前</translation>
    </message>
    <message>
        <source>All %1 shards: those in trouble first, then the fullest. Click one to see its card.</source>
        <translation>全部 %1 个分片：有故障的在前，其次是最满的。点击可查看卡片。</translation>
    </message>
</context>
<context>
    <name>widgets::SlotRibbon</name>
    <message>
        <source>All slots, by owner</source>
        <translation>所有槽，按归属节点显示</translation>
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
        <translation>正在分步迁移的槽</translation>
    </message>
    <message>
        <source>owns slot %1</source>
        <translation>拥有槽 %1</translation>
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
        <translation>客户端</translation>
    </message>
    <message>
        <source>1. Is the key here?</source>
        <translation>1. 键在这里吗？</translation>
    </message>
    <message>
        <source>2. No, try %1</source>
        <translation>2. 不在，请找 %1</translation>
    </message>
    <message>
        <source>3. Is the key here?</source>
        <translation>3. 键在这里吗？</translation>
    </message>
    <message>
        <source>keys: %1 of %2</source>
        <translation>键：%1 / %2</translation>
    </message>
</context>
<context>
    <name>widgets::SuspicionMatrix</name>
    <message>
        <source>Who suspects whom</source>
        <translation>谁怀疑谁</translation>
    </message>
    <message>
        <source>%1 does not know %2</source>
        <translation>%1 不认识 %2</translation>
    </message>
    <message>
        <source>%1 sees nothing wrong with %2</source>
        <translation>%1 认为 %2 正常</translation>
    </message>
    <message>
        <source>%1 suspects %2</source>
        <translation>%1 怀疑 %2 已下线</translation>
    </message>
    <message>
        <source>%1 has marked %2 failed</source>
        <translation>%1 已将 %2 标记为下线</translation>
    </message>
    <message>
        <source>%1, as of its last answer</source>
        <translation>%1（据其最后一次响应）</translation>
    </message>
    <message>
        <source>The row’s view: ? suspected, × failed</source>
        <translation>各行节点的判断：? 疑似下线，× 已下线</translation>
    </message>
</context>
<context>
    <name>widgets::Timeline</name>
    <message>
        <source>The arrow keys move by a tenth of a second, and Page Up and Page Down by ten seconds.</source>
        <translation>方向键每次移动 0.1 秒，Page Up 和 Page Down 每次移动 10 秒。</translation>
    </message>
</context>
<context>
    <name>widgets::Treemap</name>
    <message>
        <source>Key patterns and hash tags, by size</source>
        <translation>键模式和哈希标签，按大小</translation>
    </message>
    <message>
        <source>other patterns</source>
        <translation>其他模式</translation>
    </message>
    <message>
        <source>%1 · in slot %2</source>
        <translation>%1 · 位于槽 %2</translation>
    </message>
</context>
<context>
    <name>widgets::TrialView</name>
    <message>
        <source>Isolate %1</source>
        <translation>隔离 %1</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>终止 %1</translation>
    </message>
    <message>
        <source>Freeze %1</source>
        <translation>冻结 %1</translation>
    </message>
    <message>
        <source>Your own faults</source>
        <translation>自定义故障</translation>
    </message>
    <message>
        <source>timeout %1</source>
        <translation>超时 %1</translation>
    </message>
    <message>
        <source>no full coverage</source>
        <translation>不要求全覆盖</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在写入…</translation>
    </message>
    <message>
        <source>Reading back…</source>
        <translation>正在回读…</translation>
    </message>
    <message>
        <source>None of %1 acknowledged writes was lost.</source>
        <translation>%1 次已确认的写入无一丢失。</translation>
    </message>
    <message>
        <source>Lost: %1 of %2 acknowledged writes.</source>
        <translation>%2 次已确认的写入中丢失了 %1 次。</translation>
    </message>
    <message>
        <source>The fault is active…</source>
        <translation>故障持续中…</translation>
    </message>
    <message>
        <source>The fault has ended. Waiting for the cluster to settle…</source>
        <translation>故障已结束，正在等待集群稳定…</translation>
    </message>
</context>
<context>
    <name>widgets::ZonePicture</name>
    <message>
        <source>The nodes by zone</source>
        <translation>各可用区的节点</translation>
    </message>
    <message>
        <source>Zone not known</source>
        <translation>可用区未知</translation>
    </message>
    <message>
        <source>Primaries with slots</source>
        <translation>有槽的主节点</translation>
    </message>
    <message>
        <source>Replicas and others</source>
        <translation>从节点及其他</translation>
    </message>
    <message>
        <source>✓ Safe to lose</source>
        <translation>✓ 可承受其故障</translation>
    </message>
    <message>
        <source>✗ Not safe to lose</source>
        <translation>✗ 无法承受其故障</translation>
    </message>
</context>
</TS>
