<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Lessons</name>
    <message>
        <source>A two-minute tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A refused command, a lopsided cluster and a failover, on six real nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a real cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three primaries and three replicas are running on this machine. Each card shows a primary&apos;s share of the 16,384 slots. Each cell is a slot, coloured by its number of keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two keys, one command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command may touch only one slot. These two keys are in different ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node refused the whole command. The usual remedy is a hash tag: only the part of a key in braces is hashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tag for everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now four orders in five get the tag `{shop}`, so that `MSET` always works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They all landed in one slot, which is ringed. On a production cluster, the Keys page finds such a tag for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill a primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is about to be killed. Watch its slots go dark, until the other primaries elect its replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was a real election. The timeline rewinds to any moment of it, and the Lessons page has fifteen lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More memory, cores and network, and what they cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One data set, three servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Redis server keeps all its data in memory, and runs commands on one core. To grow past one machine, you cut the data into parts, and give each server one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are 30,000 keys here. How many does A hold?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 30,000, as each node does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 10,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, because it only routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node needs a third of the memory, and gets a third of the requests and of the network traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first price: commands on several keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has all the keys, so none can run a command over all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does this `MGET` of two users answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value and one nil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transactions have the same limit. Lessons 7 and 8 show the way round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second price: a snapshot for each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`SAVE` writes an RDB file: a snapshot of one server&apos;s keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many files make a backup of this cluster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One, on the first node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three, one on each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are taken at slightly different moments, so together they are not a picture of one instant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And a log for each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The append-only file, or AOF, logs every write. It too belongs to one server. We turn it on for A alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup, a restore and a disk alarm are all matters of single nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third price: resizing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new server starts empty. It helps only once some of the data has moved to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a primary, and then press Rebalance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redis Cluster can do this while it runs. With partitioning in the client or in a proxy it is far harder, as the next two lessons show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range partitioning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of ranges, and the hot last range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table says who has what</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simplest scheme gives each server a range: users up to 10,000 on R0, up to 20,000 on R1, and so on. R0 to R3 are plain servers that know nothing of each other. The client holds the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 40,000 users lie evenly. But every kind of object needs such a table, and every client needs the latest copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the wrong server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client with an outdated table asks R0 for user 15,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does R0 answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value, fetched from R1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of R1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nil, as if there were no such user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain server cannot know that it was the wrong one to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New users arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids only grow. The next 10,000 users sign up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where do they go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly to all four servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All to R3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All to R0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last range takes every new key, and new keys tend to be the busiest. This is the hot last range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the ranges again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a fifth server, the ranges must be cut anew to be equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What share of the keys has to move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About a fifth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every boundary shifts, and the newest keys still all go to one server. Hashing cures that last fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash partitioning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC-32 modulo 4, and what a fifth node does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table, only arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hash function turns any key into a number. The remainder after dividing by 4 names one of the servers R0 to R3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A well-known tutorial says that the CRC-32 of `foobar` is 93024922, which gives R2. Where does it really go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tutorial&apos;s number is made up. Type any key above the table to work out its server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even, and no hot end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client now writes 40,000 users to four plain servers by this rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbouring ids land far apart, so the newest keys are spread too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fifth server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R4 is added, and the client starts to divide by 5. No key has been moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the 40,000 users does the client now fail to find?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 8,000, a fifth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 32,000, four fifths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key stays only if both remainders happen to agree. For a cache that is a storm of misses, and for a store it is an outage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three ways to move less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presharding starts 64 small instances, and later moves whole instances to new machines. A hash ring gives each node arcs of a circle. Redis Cluster has 16,384 slots, which move one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fifth node must get a fifth of the keys. How much do these three move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About that fifth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About four fifths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three hash into something fixed, and change only who owns it. Move the sliders, or try your own keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From key to slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC-16, hash tags, and their corner cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key has a slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key&apos;s slot is its CRC-16 modulo 16,384. Each slot has one owner. Any node works it out for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a key into the search field above the maps to see its cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much fits in a slot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a key has a part in braces, only that part is hashed. It is called the hash tag. These three keys share one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many keys does their slot hold afterwards?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One, the last that was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three, and any that were there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slot holds any number of keys. It is the unit that moves between nodes, and it cannot be split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which braces count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many tutorials say that the tag lies between the first `{` and the first `}`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is hashed in the key `}a{b}`?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only `b`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, because it is an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closing brace is the first one after the first opening brace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the first braces have nothing between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is `foo{}{bar}` in the same slot as `bar`?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With empty braces, or with no closing brace, the whole key is hashed. Later braces are never tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag `{shop}` hashes to slot 3808.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the console, write keys until slot 3808 holds ten or more. One `MSET` will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever names the keys decides what lies together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a cluster by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEET, ADDSLOTS and REPLICATE, one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six strangers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six servers are running in cluster mode. None knows another, and none owns a slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does A answer to a `SET`?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`OK`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`MOVED`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`CLUSTERDOWN`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node serves a key only if the key&apos;s slot has an owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Introduce them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`CLUSTER MEET` introduces two nodes. A meets each of the other five.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many nodes will B know, counting itself?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two: only A has met it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every ping carries gossip about other nodes, so news spreads by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand out slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`CLUSTER ADDSLOTS` gives a node single slots, and `ADDSLOTSRANGE` a range. A and B get their thirds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the cluster up now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, for the keys of A and B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default a cluster serves nothing until all 16,384 slots are covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last third is still without an owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose C beside the console&apos;s input, and give it slots 10923 to 16383.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now it is a working cluster, but one that cannot survive a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each primary a replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`CLUSTER REPLICATE` takes the id of the primary to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`redis-cli --cluster create` assigns slots automatically, by sending these very commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client, a proxy, or MOVED.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask any node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key `foo` is in slot 12182, which C owns. We ask A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does A do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fetches the value from C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tells us where to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It answers nil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes never forward a command. `MOVED` names the slot and its owner, and the client asks again there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client that remembers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster client loads the map of slots once, and hashes each key itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many nodes does it ask for `foo`?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is as fast as a single server. The price is that every client library must understand clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the map is stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot 12182 now moves to B. A client that has not heard of that goes to C, as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One redirect puts the client right. With a fixed table in the client, as in lesson 2, it would have got nil.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proxy holds the map, and looks like one server. Simple clients work, at the cost of one more hop and one more thing to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`foo` and `bar` are on different nodes. What does an `MGET` through the proxy answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`CROSSSLOT`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console shows how: the proxy sent one `MGET` to each node, and joined the replies. That is not atomic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MSET</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one instance, on a cluster, and split by a client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R0 is a plain server. There, `MSET` is atomic: other clients see all of its keys set, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is easy, because one process has every key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same three keys belong to three different nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works, and is atomic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works, but is not atomic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is refused, and nothing is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tutorials often claim the second answer. The server never does part of an `MSET`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two slots of one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`k2` is in slot 449 and `k3` in slot 4576. A owns both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does A accept them together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule is one slot, and not one node. Otherwise the command would break on the day that one of the slots moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client splits it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many client libraries hide the error by sending one `MSET` for each slot. Here one node hangs at that moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left afterwards?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All new values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All old values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is where half-written data comes from: the client, and not the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys with the same hash tag are in the same slot. `{u7}` is in slot 12568.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write three keys with the tag `{u7}`, in one `MSET`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is atomic again. Tag only what must change together: lesson 9 shows what happens otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets and transactions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands that read several keys and write another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is a key too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`SINTERSTORE` intersects sets, and stores the result. Both sets here have the tag `{u7}`, and the result does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, because the two sets are together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key of the command counts, the destination among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All in one slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the tag on the destination, all four commands work as on one server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To combine the sets of two different users, the client must read both and do it itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transaction over two slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`k2` and `k3` are in different slots of A. Each `SET` alone is fine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When does the error come?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the second `SET`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At `EXEC`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`EXEC` looks at all the queued keys together, and runs none of the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transaction over two nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time the second key, `foo`, belongs to C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does A answer to that `SET`?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`QUEUED`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transaction lives on one connection to one node. There is none across nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 80% incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause it, find it, fail to rebalance it, and fix it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A healthy shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shop keeps 50,000 orders on three nodes. One day its `MSET` fails with `CROSSSLOT`, and someone finds a quick remedy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far, each node has a third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quick remedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four orders in five are renamed from `order:shop:7` to `order:{shop}:7`. The errors stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the keys?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They stay evenly spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They gather on one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tag is one slot, and one slot is on one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk alarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node saves its own snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&apos;s disk alarm rings, while the other two idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three nodes still own the same number of slots, so counting slots shows nothing. Counting the keys in each slot does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The finding names the slot and the tag. The Keys page does the same for a production cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team adds a fourth primary, and evens out the slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the imbalance go down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, to about 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it gets worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hot slot is whole on some node, and the mean has only become smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest slots, most keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the planner balances by keys. It clears everything else off the node with the hot slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the node with the fewest slots now the best place for more data?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it is the fullest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot counts tell about load only if all slots weigh the same. And no plan can split a slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys must be spread, yet related keys must be together. So tag by the order, as in `order:{7}:items`, and not by the shop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`MSET` works for the keys of one order, and 50,000 tags spread as well as no tag at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A migration, command by command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IMPORTING, MIGRATING, ASK and TRYAGAIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which end is told first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot 3808 has two keys, and is to move from A to C. Suppose that the source is told first, as some tutorials have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client wants a key that A does not have. What does it meet?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sends it to C, and C sends it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So `IMPORTING` comes first, before any data. We have undone the mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First the target is told to accept the slot&apos;s keys, and then the source to give them away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is still the owner, and serves the keys that it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`MIGRATE` copies a key to the target and deletes it at the source, in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does A answer when asked for the key that has gone?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`ASK`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`ASK` means: try there, this once. The client must not change its map, because the other key is still on A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ASKING is good for one command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client says `ASKING` to C, and then asks twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the second `GET` get?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`MOVED`, back to A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This keeps a client from writing a key on C while A still has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two keys, two nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys share a slot, but for the moment not a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does an `MGET` of both answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`TRYAGAIN`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works again as soon as the second key has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the source is empty, `NODE` names the new owner: to the target, then to the source, then to the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only now does a client get `MOVED`. Had `NODE` come early, A would have deleted the keys that it still had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add and remove a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resizing under load, with no downtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client is writing 2,000 new keys a second, and goes on throughout this lesson. A fourth primary joins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many slots has it got, a few seconds later?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster never starts a move by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there a command for it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some tutorials mention `CLUSTER REBALANCE` and `CLUSTER RESHARD`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does a node say to that?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are functions of `redis-cli --cluster`, which sends the commands of lesson 10 for each slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it its share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the three gives a quarter of its slots to D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the client see any errors?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, for the slots that are moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, only redirects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key was on one node or the other at every moment, and the client was told which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a node away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node must be empty before it leaves. Its slots go to the others first, and then they all forget it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the menu on B&apos;s card, and remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the same migration, in the other direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client stops, and we compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has the client&apos;s keys and the 20,000 from before. It grew and shrank with no downtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failover by election</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From silence to suspicion, agreement and a vote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone pings everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no monitor. The nodes ping each other, and each ping also says what its sender thinks of a few others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node that leaves a ping unanswered for the node timeout, here two seconds, becomes a suspect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One node&apos;s suspicion is not enough. A is marked failed once most primaries report it. Then its replica asks for votes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many votes does A2 get?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five, one from each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two, from the other primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, because it simply takes over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only primaries vote, each once in an epoch. So two replicas cannot both win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slots are back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner claims its primary&apos;s slots with a higher epoch, and the higher epoch wins everywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slots were dark for a little more than the node timeout. Rewind the timeline to see each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old primary returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A starts again, and believes that it still owns its slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes its slots back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes a replica of A2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hears of a higher epoch for its slots, gives way, and copies the new primary&apos;s data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap them back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A planned failover loses nothing: the primary holds its clients&apos; writes until the replica has caught up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make A the primary again. Send it `CLUSTER FAILOVER`, or use its menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is how to empty a machine for maintenance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why three, and why six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest cluster that survives a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is often said that two primaries cannot form a cluster. Here are two, each with a replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it serve keys?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works. The trouble comes with the first failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of two dies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To mark a node failed takes more than half of the primaries. More than half of two is two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does A2 take over?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, after the node timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B cannot tell a dead A from a broken cable, so A stays a suspect for good. And B, with no majority, stops too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comes back, and a third primary joins. Two of three is a majority. C has no replica yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when C is killed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A and B share out its slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is marked failed, and its slots stay dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the others can agree, but there is nobody to elect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C comes back and gets a replica. Then it is killed again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three primaries make a majority possible, and a replica each gives it someone to elect. A fourth primary would still survive only one loss at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A partition loses writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An isolated primary goes on saying OK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off, with its client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client writes numbered keys to each primary. A is then cut off from the other nodes, but not from its client. Later the network heals, and every key is read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are all the writes that were answered with `OK` still there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A said `OK` until the node timeout had passed. Meanwhile the majority elected A2, and A&apos;s last writes were thrown away when it rejoined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it said OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replication is asynchronous: a primary answers first, and tells its replicas afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is what makes Redis fast. The node timeout bounds how long a primary can be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same again, but now the client sends `WAIT 1` after each write, and counts it only if a replica has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the counted writes are lost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer, but some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many as before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client learnt at once that something was wrong. `WAIT` makes a loss far less likely, but it is no guarantee: with two replicas, the other one may win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why 16,384 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every heartbeat carries a bit for each slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bitmap in every ping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ping and pong says which slots its sender owns, with one bit for each slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC-16 could give 65,536 slots. How large would the bitmap be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 kB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 kB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64 kB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a small cluster the bitmap is most of the message, so every heartbeat would be over three times as large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve is a model. The dot is what this lab&apos;s six nodes really send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They agree, so the model can be asked about clusters too large for this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thousand nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every node keeps in touch with every other, and each message gossips about a tenth of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do the heartbeats of 1,000 nodes cost together, at the usual timeout of 15 seconds?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 2 MB a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 20 MB a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over 200 MB a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is why a cluster should stay under about 1,000 nodes. Even then each primary gets 16 slots or more, which is fine enough to balance. More slots would cost bandwidth and gain nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Enter pauses and resumes. Ctrl-C finishes the open slots, and stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this plan names no cluster, because its source had no topology.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this is one of the sources, and would be replaced. Name another output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go through another node, give --on HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply this to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a running cluster can be fixed. Give HOST:PORT or a redis:// URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do this on %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ACL user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the password, in place of reading REDISCLI_AUTH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect with TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this authority, in place of the system’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server name for TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through this jump host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give ssh this file in place of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dial an announced HOST or HOST:PORT at another; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of a live cluster to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay keys that come with no topology over this many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell what has grown since this snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run redis-server or valkey-server in place of lab-node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first port; those in use are skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas for each primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds of silence before a node is suspected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the lab in this folder, or reopen it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the lab to this new file as it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOST:PORT, a redis:// or rediss:// URL, a snapshot, a recording, CLUSTER NODES text, RDB files, or lists of keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out the moves that balance a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the best possible balance a primary may stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all slots off this primary; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a primary this many shares; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan for this many more primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plan, for apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell when the nodes fill, and how many it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consider a change to this many primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machines that new nodes are spread over, counting those in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per node, such as 16GB or 16GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the memory to keep free, for buffers, forks and peaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A month, on top of each key family’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to look ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as a date, such as 2028-06</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report, whose extension chooses its form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source may also be a scenario, or several to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry out a plan, or go on with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that plan -o wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check, print the commands, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomic migration, key by key, or whichever the engine has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plan that undoes this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the plan’s cluster through this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the journal here, in place of PLAN.journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close slots that any tool left half-moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The journal of the apply that left them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest that the move may keep a node from its clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the lessons, or play one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a lesson, and check each step against its lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson’s name or number, or a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the window after each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson with its pictures, as HTML or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the system’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a lab with no window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each key’s hashed part and slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one or more keys. Put -- before any that start with a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a cluster’s topology and health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find where the data is, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a survey as HTML, PDF or CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes Redis Cluster visible. With no subcommand, opens a window on the source, or on a new lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other users can read a password on the command line. Use --askpass or REDISCLI_AUTH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no topology to check here. Give an address, or the text of CLUSTER NODES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such action. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The actions, one a line on standard input: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopened the lab in %1 as it was left, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lab of this size runs without the tap, so it has no network faults and no messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its folder does not exist, or cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: give the name the extension .html or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such primary. Give a short name, an id or HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: write a weight from 0 to 100 as NODE=WEIGHT, such as A=2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot needs at least one key, as in: slotlab slot user:1 &apos;{user:1}:cart&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hashed part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one address, with no other source: any node leads to the rest of its cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surveying: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 [yes/no] </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Answer yes, or give --yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on (%1). These subcommands need none:
  slotlab lab          runs a lab with no window
  slotlab slot KEY...  shows each key’s hashed part and slot
  slotlab check SOURCE, survey SOURCE, report SOURCE -o FILE
  slotlab forecast SOURCE, plan SOURCE, apply PLAN, fix SOURCE, lesson run NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such file or subcommand. An address needs its port: HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it closed the connection at once, as a server that expects TLS does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the SSH tunnel is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer is not in Redis’s protocol: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not know AUTH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent: this connection is read-only, and %1 is not on its allow-list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds no certificate in PEM form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds no RSA or EC private key in PEM form without a passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL must start with redis:// or rediss://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address is not HOST:PORT, [IPv6]:PORT or a redis:// URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client key needs its certificate too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: write a mapping as ANNOUNCED=REACHABLE, such as 10.0.0.5:6379=localhost:7001.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH to %1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in once with ssh, and check the host’s key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no folder for the tunnel’s sockets: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH to %1 did not log in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tunnel through %1 is not up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote that opened above is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells than there are columns. Put quotes around a cell with “%1” in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends inside a quoted cell. Was it cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what follows “%1” could be a size or part of the key. For sizes, add the header key%1bytes. Otherwise put each key in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column is called key. Add a header such as key,bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this reads like a log or a report, and not like one key a line. If they are keys, put each in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longer than the 1 MB that a line may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size “%1” could have three decimals or be in thousands. Give it in plain bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size is missing. Give every key one, or leave the column out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the size of a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last moment of a recording that was cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the recording’s last moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at byte 0, not a topology, a list of keys, an RDB file or a file of slotlab’s. Unpack an archive first, and save a spreadsheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a second topology. Give one only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are of one shard, so their keys would count twice. Give one file for each shard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: there is no key in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats, which count once: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the keys have no size, so bytes are unavailable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The totals leave out %1 in slots that have no owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole ranges of slots got no keys. If these files are from a cluster, give one for every shard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder. Name the files in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a scenario has no keys to survey. Give it to slotlab forecast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a snapshot or a recording is a whole cluster, and cannot be added to other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Was it cut short or wrapped?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a topology may have %1 and 16 MB at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this node, or one of its slots, is listed twice. Save the view of one node only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no line starts with a node’s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left to move: %1 (%2). Apply the plan again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an atomic migration that is under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replica of %1 has failed or left it, so no more slots were begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer a working primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost track of an atomic migration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The atomic migration from %1 to %2 failed, and changed nothing: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account needs at least +cluster|nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see how its keys would spread over a cluster, survey its RDB file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer as a cluster node does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 owns slots or knows other nodes, and meeting it would merge two clusters. Add only a new, empty node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that node is misconfigured: it is set to announce a host name, and has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not the address of a member of this cluster, so nothing was sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another node answers there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else has moved slots %1 meanwhile. Make a new plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another slotlab on this machine is already changing this cluster. Wait until it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent: this needs a connection of its own. Use redis-cli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent: %1 is not a node of this cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent: there is no node to send it to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots move only between working primaries, and %1 is not one now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a removed node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was moved from %1 to %2: the cluster is down, so they refuse keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you to resume; no slot is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks room: it would need ≈ %2 more memory, and has %3 left under its maxmemory. Raise that, or plan for another target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has evicted %2 since the move began, so no more were sent. Raise its maxmemory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the replica %1 to catch up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replica of %1 has caught up in %2, so no more keys were sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not a journal of this slotlab. Name another with --journal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both nodes held %1 that this plan had sent before. The copies that clients were using stand, and the others are in %2, as RESTORE commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUSYKEY: both %1 and %2 hold %3 (%4), and nothing tells which value is right. Both copies are kept, and clients see the one on %5. Delete the wrong one, with ASKING and then DEL on its node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots %1 stay open until you run this again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That node has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node of the cluster answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was told to meet the cluster, and has not joined yet. Check that the nodes reach each other’s bus ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a node without slots and replicas can be removed, and only while no slot is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer, and every node must be told to forget a removed one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not take over. Its log may say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their owner %1 does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No slot is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a failover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replica has taken over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node failed or was replaced in mid-move (%1). At risk: %2 (%3), whose last writes may not have reached a replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are whole again, and closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are still open: close them when both shards are back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2 · %3 of %4 · %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · waiting for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · ≈ %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SETSLOT %1 IMPORTING on %2, so that it will take this slot’s keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SETSLOT %1 MIGRATING on %2, so that it answers ASK for keys it lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIGRATE keys of slot %1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which becomes the owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on %2, which answers MOVED from then on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SETSLOT %1 NODE on the other primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers MEMORY USAGE with %2, so bytes are unavailable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped answering: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers %2 with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected HOST:PORT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a node id of 40 hexadecimal digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a short name such as A or B2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its two ends must be two of the plan’s primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its slots must be its source’s, and in no other move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account lacks the right to %1 on %2, or the command is disabled there: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on %2, cannot restore the DUMP version %3 of %4, on %5. Give the target the same engine and version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes do not tell their DUMP versions. If those differ, the first MIGRATE fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has keys in database %2, which %3 lacks. Raise its cluster-databases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No memory limit is known for %1, so nothing checks that the keys fit there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is failing: %2. Bring it back, or have every node forget it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other nodes cannot reach it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots are uncovered: no primary owns %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes disagree: %1 has kept another view of the members or the slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports that the cluster is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else is moving slots %1, with an atomic migration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have no atomic migration in common, or the account may not use it. It needs Redis 8.4 or Valkey 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account may not ask for INFO, so nothing waits for replicas that lag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replica for %1: if such a primary fails, nothing takes over its slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots %1 are open for a move outside this plan. Close them first, with slotlab fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To move: %1, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2: %3 (%4), %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>atomically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key by key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will not count its keys by slot. The account needs +cluster|countkeysinslot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer, and its keys are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No primary with slots answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No primary answers: %1. If the nodes announce addresses that this machine cannot reach, map them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full survey needs every key, and the right to SCAN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots moved meanwhile, so some of their keys may be missed or counted twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only database 0 is surveyed, and others hold keys too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolate from the other nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the link one way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heal the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain its slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not a whole number of milliseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such node in this lab. Give a short name, an id or HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line is marked myself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such program. Give the engine as the path of lab-node, redis-server or valkey-server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MSET across slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One command, keys in several slots. Will any of it be written?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MSET: two slots, one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These slots are neighbours. Is it enough that one node has both?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MGET across slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each key can be written alone. Can they be read together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split MSET, one node down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client library splits this by slot while the last key’s node is frozen. What is left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SINTERSTORE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sources and the destination all count as keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SUNIONSTORE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZINTERSTORE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorted sets follow the same rule. The 2 is a count, not a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ZUNIONSTORE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MULTI on one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both commands will be queued. What does EXEC say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MULTI across nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transaction runs on one node. What becomes of the other node’s key?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag edge cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty, nested, unclosed, several: which part of each key is hashed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key is in slot %1, so %2 did it all by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command kept to one slot, and went to its owner. Together they were not atomic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is running already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lab that starts with more than %1 has no tap, so its network cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a server that this lab did not start answers there, so nothing was sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a node of this lab, so nothing was sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a node of this lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not start. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: damaged at byte %2: %3. Mend it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not written by slotlab. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: written by a newer slotlab. Upgrade to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its list of nodes or its node timeout is damaged. Mend it, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot hold a temporary folder: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be made into a folder. Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: holds files that are not a lab. Choose a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this lab is running already. Close it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cannot be written. Check its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nodes to meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the replicas to be in sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new node needs a running node to meet. Revive one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lab has at most %1 primaries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a working primary can be given a replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 replicas, which is the most that a lab gives a primary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a primary has slots to drain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revive %1 first: every node must be told to forget a removed one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a half-moved slot. Finish that move first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 died. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lab has 1 to %1 primaries, with 0 to %2 replicas each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every node to report ok and every replica to be in sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waited %1 in vain for %2. The nodes’ logs may say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split needs nodes on both sides. Name those of one side only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delay is from 0 to %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was ended by signal %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It exited with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its log ends: “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No port from %1 up is free. Choose a lower one with --port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy could not listen on port %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal has at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The single instance could not start. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key is on %1, so none was written. Pick keys of several nodes to see it half-written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 frozen, %2 of %3 got the new value. A single instance writes all of them or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This experiment takes one MSET, with a value for each key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This experiment needs every slot to have an owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trial starts from a healthy cluster. Revive its nodes and heal the network first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WAIT timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The writes could not be read back, because some slots are not served. Mend the cluster before you stop a trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slot has no owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One hot tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zipf tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One big key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern needs &lt;n&gt;, or every key would be the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern needs a hash tag, such as {shop}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern needs &lt;tenant&gt;, usually inside the hash tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 of data, and a workload may write %2. Lower the count or the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such node in this lab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: neither a lesson’s name nor a file that can be read. slotlab lesson list gives the names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: larger than the 1 MB that a lesson may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lesson needs a title, as in “title: Hash tags”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: line %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson begins with the line “slotlab lesson 1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this version is from a newer slotlab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text belongs in a step, which begins with # and its title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one answer may be marked right, with *</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson may have up to %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this step’s question needs two or more answers, each after - and the right one after *</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this step’s question needs an expect line, so that the lab settles it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this step’s task needs expect lines, and only on the state of the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a word of this format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step has only one “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” belongs before the first step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No “%1” has come before this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys in the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys on %1 in slot %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the keys on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imbalance by keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner of slot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The RDB file of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AOF of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the others think of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suspected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys that the client has written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client’s errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redirects that the client followed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that were not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acknowledged writes that were lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC-32 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server for %1, of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: keys that move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the newest keys on one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes in a bitmap of %1 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes in a ping, with %1 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeats by the model, with %1 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeats counted in this lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a measure, then one of %1, and then a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (wanted: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are too many words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only send takes a node before its colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one command, with its quotes closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson may not send %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson reaches only its own nodes, so write the address as in 127.0.0.1 $B.port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of all keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of all data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of all traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slot cannot be split, so no rebalance gets below %1× the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That node has %1× the mean. Moving its other slots away would even this out; a rebalance by slot count will not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes are even all the same, but this slot can never be split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shares leave out %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One slot has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot %1 on %2 carries %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deeper survey can name what fills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One busy slot has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache its keys in the clients, read them from replicas, or spread them over more keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One hash tag has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One key has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puts %2 in slot %3 on %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag by something finer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break the key into parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No one tag or key fills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots are shared unevenly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, and %3 has %4. The cluster never moves slots by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves %1 with %2× the mean load, which a rebalance would mend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2× the mean load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1, though the slot counts are even and no one slot is to blame. Moving some of its heavier slots would help; a rebalance by slot count will not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braces make a tag by accident in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, what looks like data or a placeholder is the hash tag, so all keys with the same text there share slot %2. Moving slots cannot part them: encode that part of the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The braces make no tag in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the first braces are empty or never closed, so the whole key is hashed. Keys that were meant to share a slot do not, and no move of slots changes that: mend the key names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample misses %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node holds %1 of data, and the sample accounts for %2. A few huge keys can do that, and only a full survey will find them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected fields in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list in square brackets, of up to %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the first and the last slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such field here; there are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: larger than the 16 MB that a file of the format “%2” may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: line %2: not JSON of the format “%3”: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its field “format” does not say “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: version %2 of this format is from a newer slotlab. Upgrade to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1500, 1.5M, 5% or 16 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could have three decimals or be in thousands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged fail? by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged fail by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Config epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lab ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lab reopened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 joins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 died</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 revived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 isolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>network healed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 split off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ↔ %2 cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2 cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 delayed by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s slots dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 suspected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 marked failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replaces %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 serves, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is back without %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s shard lost %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recording stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another node owns that slot, and nodes do not forward commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slot is moving and this key is not on the source, so ask the target, once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slot is moving, and only some of these keys have gone. Try again soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No primary owns this key’s slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some slots have no working primary, or this node cannot reach most primaries, so it refuses every key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command was refused while queueing, so none of the transaction ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key already holds another type of value. Delete it, or pick another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This node has reached its maxmemory, however much room the others have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account’s ACL does not allow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replica takes writes only from its primary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the keys of one command or transaction must be in one slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One node, but %1: still refused, and nothing ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys are in %1 on %2, so it was refused whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>braces do not nest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first tag only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no closing brace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is suspected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It owns no slots, so clients do not miss it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other node suspects it yet. If only this machine cannot reach it, map its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revived as the owner, it lacks all keys that it had not saved to disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets none of %2’s writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1’s traffic with the other nodes is %2 ms late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off from the majority: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that cannot hear each other grow suspicious, but only a majority of the primaries can declare a failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No owner for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No primary claims %1. Assign them with CLUSTER ADDSLOTS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left half-moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys of %1 may lie on two nodes until the move is finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few primaries to fail over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer than three, those that survive a failure are no majority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No address for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster remembers %1, but not where. If they are gone, send CLUSTER FORGET to every node within a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes’ views differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members, roles or slots are not the same for %1 as for the rest. That passes within seconds of a change. If it stays, check the links between the nodes’ bus ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replica for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If such a primary fails, nothing takes over its slots. Add a replica on another host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole cluster is on one host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its replicas cover a failed process, but not a failed machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replica shares its primary’s host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is so for %1. One failed machine takes both: move the replica to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replication is down on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it has synced, such a replica lacks its primary’s latest writes, and may not stand for election. If that lasts, its log says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no node fills within ten years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is full already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fills first, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in slot %2,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It outgrows a node in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More nodes will not help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs ≈ %2 by %3, and a node may use %4. %5 A slot cannot be split: tag by something finer, or give that node ≈ %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cluster is large enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even %1 primaries of %2 would not hold the keys of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 and their replicas, for ≈ %2 of keys, if you rebalance by bytes as they grow. This scenario has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1, for ≈ %2 of keys, if you rebalance by bytes as they grow. This scenario has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full means %1, which leaves the headroom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the change, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change moves nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change moves ≈ %1, in ≈ %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeats cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is for all %1 together, at %2 bytes a message and a node timeout of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, Zipf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% a month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One lost node can stop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It survives any one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One lost host can stop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It survives any one host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a model of %1, from %2 on, with %3 per node, %4 of it kept free, and growth of %5 on top of each family’s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source names no maxmemory, so the memory per node is an assumption.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key families</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no keys. Add a family to describe some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fullest primary, month by month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fullest primary in %1, at best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primaries needed by then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no number will do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fullest primary then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First node full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in ten years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survives any node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survives any host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no slots, at config epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slots %1, at config epoch %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (suspected)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are you there? Here is what I know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am here, and this is what I know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take me into your cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A majority says that %1 has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elect me in epoch %1, although my primary is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elect me in epoch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have my vote in epoch %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are out of date: %1 has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause your writes, so that I can take over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>publish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vote request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manual failover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes, dropped at a cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes, delayed by %2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a replica of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shard has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gossip about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, now gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed by more than the error margins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology has no keys to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan needs new primaries, and the cluster is %1 short. Add them empty, and apply the plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan was made for another cluster: none of its nodes is in this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to take slots, but is no longer a primary of this cluster. Make a new plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is stale: someone else has moved %1 since it was made (%2). Make a new plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspected by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 primaries are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, which is no majority: nothing fails over, and the whole cluster stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a majority, but no replica remains for %2, and by default that stops the whole cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a majority, so replicas take over and every slot is covered again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every slot stays covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new host %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primaries left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Majority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failovers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots without a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replica can take over: that takes the votes of more than half of the primaries, and only %1 of %2 can vote for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will not stand for election: it has cluster-replica-no-failover set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it last heard from %1 %2 s ago, and its settings allow %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has never been in sync with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too far behind to stand for election: %2. CLUSTER FAILOVER FORCE overrules that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once most primaries agree that it has failed, they can elect its replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no working replica, so nobody can take over its %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer, so its load is unknown. Plan when it is back, or by slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This source has no traffic by slot. That needs cluster-slot-stats-enabled yes, on Redis 8 or Valkey. Plan by bytes or keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puts %2 of the load in slot %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot %1 has %2 of the load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One slot keeps the cluster uneven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slot cannot be split, so no plan gets below %1× the mean, and more nodes will not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory limits hold the plan back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves slots where they are, because no target has room for them under its maxmemory. Raise the limits, or add a primary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan misses its aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches %1 in place of %2, because a few heavy slots cannot be shared out more evenly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has no figures to balance %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan may have up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no other primary to take the slots. Add one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to move. The imbalance %1 is %2, and its floor is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To move: %1. The imbalance %2 goes from %3 to %4, and its floor is %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not a slotlab recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a recording of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: exists already. Record to a new file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has reached the limit of 1 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: nothing more is recorded: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: larger than the 1 GB that a recording may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the recording ends before anything was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: damaged at byte %2. Copy the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they have no owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some of their keys may be with %1, which does not answer and has not been replaced; revive it, or promote its replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>their keys are still moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots %1: finish the move from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots %1: move the keys stranded on %2 to their owner %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots %1: clear the marker on %2. They stay with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots %1 are left alone: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as many stars as the present pattern has (%1): each stands for the same part of the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the saved view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A described workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a date with the year first, such as 2027-12 or 2027-12-31</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>many tags need a star in the braces, as in cart:{tenant*}:*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the text of CLUSTER NODES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the date must lie within the ten years from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two surveys give no growth: that takes keys in both, and an hour or more between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each family’s growth is that of the %1 days between two surveys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The survey has no sizes, so values are taken to have 100 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash modulo N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presharding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorted keys, cut into equal ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC-32 modulo the number of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>64 instances, which move whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 points on a circle for each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC-16 of the tag, modulo 16,384</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instance %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the next point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its range ends at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology, with no keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys are counted exactly in every slot. Tags and patterns come from a random sample of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every key was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 were read one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes come from it too, and their total is within %1, 19 times in 20, but for any rare huge keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory is an estimate, worked out from the RDB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No topology was given, so the keys lie on %1 with even ranges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key names are masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not a slotlab snapshot, or larger than the 64 MB that one may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cut short at byte %2. Copy the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a snapshot of version %2, from a newer slotlab. Upgrade to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a sample or a full survey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A topology has no keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key has a hash tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hash tag stands out in the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest keys seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key’s size is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic by slot is unavailable, so the nodes’ requests stand in. It needs cluster-slot-stats-enabled yes, which Valkey takes with CONFIG SET and Redis 8 at start-up, and the right to CLUSTER SLOT-STATS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imbalance %1 by keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slots</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 nodes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 primaries</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 writes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array has an unknown kind of element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a length is malformed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a compressed string does not have the size that it claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1. Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damaged at byte %1: %2. Copy the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends inside a value at byte %1. Copy the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading was stopped at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a name of more than 8 MB at byte %1. Copy the file again, or rename the key if it is real.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a module&apos;s data has an unknown kind of item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has an entry of unknown type %1 at byte %2. Copy the file again, or upgrade slotlab if the server is newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a wrong checksum, so it is damaged somewhere before byte %1. Copy the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an RDB file: it starts with &quot;%1&quot;. Unpack it if it is compressed, or make one with BGSAVE or redis-cli --rdb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header gives RDB version %1, and %2 is the newest known. Upgrade slotlab, or survey the running cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no RDB version 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more data follows the end of the snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an append-only file (AOF) or a part of one, not an RDB snapshot. Make a snapshot with BGSAVE or redis-cli --rdb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stream has a malformed id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list has an unknown kind of node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 rows. A report in CSV has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 fullest of %2 primaries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots by owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys by slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes by slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic by slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the data is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity plan: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: give the name the extension .html, .pdf or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is saved without its password, which you will be asked for each time. No keychain took it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the keys (imbalance %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of the commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the new names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the multi-key commands that your application sends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ stops working: CROSSSLOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ fails, as it does now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ still works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ starts to work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, by number of primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: give the name the extension .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>died</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>isolated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost: never saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no node suspects it yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it refuses every key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag some here,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or press Rebalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this source does not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report it by slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica · in sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica · out of sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replica of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots %1, at config epoch %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: %1 · memory: %2 · requests a second: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those figures are %1 old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its view of the cluster differs from the one shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspected by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked failed by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot %1 has no owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving to %1, which has %2 of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ChangeDialog</name>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the reverse plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomic where possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key by key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atomic only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest that the move may keep a node from its clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the reverse plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the cluster. Nothing is being changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused, and nothing was changed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing the open slots, and then stopping.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ClientsView</name>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A write counts only once WAIT 1 200 says that a replica has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min-replicas-to-write 1, with min-replicas-max-lag 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cluster-require-full-coverage: every node refuses keys while any slot is not served</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a setting and run it again, and the two trials stand side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a trial. A client for each shard writes 50 numbered keys a second through the fault, and reads them back afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clients write until you press Stop, while you do what you like to the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primary that the fault hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run trial</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ClusterPage</name>
    <message>
        <source>Slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole window…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more in the same pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong. Run an experiment, start a workload, or kill a primary, and see what happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::CommandLine</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GET user:1   (Tab completes, ↑ recalls)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ConnectDialog</name>
    <message>
        <source>Use TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this connection, with its password in the keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOST:PORT of any node, or a redis:// URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system’s authorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that of the address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH jump host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SSH configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ANNOUNCED=REACHABLE, as in 10.0.0.5:6379=localhost:7001</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is read-only until you unlock it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new connection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Console</name>
    <message>
        <source>By key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Console output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, replies and redirects appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to send it: to the owner of the first key, or to one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers nobody else until it is done, which on a large key or database can take seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::DraftView</name>
    <message>
        <source>Apply…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ExperimentPanel</name>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident: one hot tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it to the lab (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::FamilyEditor</name>
    <message>
        <source>Expire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A star stands for a number. Put one in braces for many tags: cart:{tenant*}:*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as surveyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth, % a month</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::FindingList</name>
    <message>
        <source>Show its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revive it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heal the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a full survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Forecaster</name>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::HeartbeatView</name>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a lab of up to 30 nodes, and its measured traffic appears as a dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lab’s %1 send %2, at a node timeout of %3. The model says %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeats of the whole cluster, by number of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this lab, measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1B/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bitmap, bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message, bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::IncidentBench</name>
    <message>
        <source> keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the keys under one tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% tagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team adds a hash tag to make MSET work. Move the slider, or press Run, to rename that share of the orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag “%1” means slot %2 on %3, which now holds %4 of all keys.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::KeysPage</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording has no key names to survey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survey again later, or compare with a snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth is since %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::LabDialog</name>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nowhere: delete it on closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the lab in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a fresh lab, and bring it to this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop, and experiment with this lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab did something else. If you have changed it, press Replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As you predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not what you predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::LessonsPage</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partitioning schemes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heartbeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab lessons (*.lesson *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a handout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lesson starts a lab of its own, and checks every claim against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing the lesson to take its pictures. This takes up to a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::LogView</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log of</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About slotlab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab %1 makes Redis Cluster visible. It is free software, under the GPL-3.0. Its manual starts at man slotlab. A language model made its translations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New here? The tour shows a refused command, a skewed node and a failover, in two minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present lab stops, and its data is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present lab stops, and stays in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal · slotlab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was cut short. It plays up to the cut.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::MapBar</name>
    <message>
        <source>Packed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only each node’s own slots, in larger cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (Ctrl and the wheel)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (Ctrl and the wheel). Shift and drag moves the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a key’s slot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::MessageList</name>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message, decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a message to decode it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, dropped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::MoveBar</name>
    <message>
        <source>Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of migrations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the open slots, and leave the rest where they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected: %2. Drag the selection to another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across a map to select slots, then drag them to another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select slots and drag them to another card to draft a move. Nothing is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2 · %3 of %4 · %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · ≈ %2 left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::NetworkView</name>
    <message>
        <source>Pings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the pings and pongs, or in a large lab a sample of them. They are shown live, and not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut every link between the selected nodes and the others. Clients still reach them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the link between two selected nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay all that the selected nodes exchange with other nodes, in each direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ways, %1 ↔ %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a lab of up to 30 nodes has the tap, so here are no messages and no network faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a message to see it decoded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second, %2/s. Click nodes to put a fault on them, or a message to decode it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::NodeMenu</name>
    <message>
        <source>Its slots move to the other primaries first, and its replicas go with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its primary will have one replica fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from the lab?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote with CLUSTER FAILOVER…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy its address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy its id</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::NodePicker</name>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Operator</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to move: every primary has its even share of the slots, whatever is in them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draft, to move %1. Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the plan to the lab?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a client’s %1 reads meanwhile, %2 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is still under way. Let it finish, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved %1 with %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Pages</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::PlanPage</name>
    <message>
        <source>Keep to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set this scenario beside the next ones that you try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the plan in a new lab with the same slots and the same shape of load, in invented keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a new survey of the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe a workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the growth from an earlier snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a saved scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab scenarios (*.slotscenario)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan, for slotlab apply…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab plans (*.slotplan)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key families</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Months</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No survey has finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Scenario, and then Describe a workload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to the scenario’s cluster, or save the plan for slotlab apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows what will happen, and asks first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Production</name>
    <message>
        <source>To go on after an interruption: slotlab apply %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the plan to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This closes the open slots, and drops no key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to close now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the open slots of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans can then be applied, and the console can send any command, also those that delete data. This lasts until you lock it again or disconnect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HOST:PORT of a running, empty node. It gets this connection’s login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 from the cluster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every node forgets it, and it is reset. It goes on running, alone and empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its primary holds its clients’ writes until the replica has caught up, and then becomes a replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::RetagPanel</name>
    <message>
        <source>The present pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your multi-key commands, with their present keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes have run these, which can take several keys: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a sample or a full survey, with key names that are not masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With ≈ %1 renamed, the fullest primary would have ≈ %2, in place of %3. The maps show that; nothing is changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ScenarioPanel</name>
    <message>
        <source>Primaries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More are added empty. With fewer, the emptiest are drained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machines that new nodes are spread over, counting those in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one per new node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its maxmemory. A node of weight 2 has twice this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the memory to keep free, for buffers, forks and peaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On top of each key family’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maps, and the number of nodes needed, are for this date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the best possible balance a primary may stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::SchemesView</name>
    <message>
        <source>Nodes before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 80% incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys that I type…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow one key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest keys: how many of the last twentieth go to one node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One key on each line, the oldest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a list of keys, an RDB file or a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view takes from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in order. A large dot is a key that moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ScriptBench</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashed part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single, frozen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single, up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a hash tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split by slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, one a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each key goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that each key was left with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ old</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::SidePanel</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys on each node. Dotted lines are replicas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used_memory of each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands a second on each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fullest primary’s load over the mean load</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::SlotKeys</name>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys of the slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a slot on a map to list its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading slot %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot %1 on %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of which %2 are listed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::SourceMenu</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a kept lab…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset this lab…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab recordings (*.slotrec)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a kept lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no lab is kept here. Choose the folder that has lab.json in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the lab in %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a snapshot, a recording, a topology, RDB files or lists of keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been recorded yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset this lab?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes and all their keys are deleted, and it starts again with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::SurveyBar</name>
    <message>
        <source> keys/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact keys in every slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also bytes, tags and patterns, from a few thousand random keys of each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans every key, on replicas where it can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth of the survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most keys a second to read from each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what has grown since an earlier snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slotlab snapshots (*.slotsnap)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask key names, for sharing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A snapshot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survey</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::TablesView</name>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Teacher</name>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::TimeBar</name>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or play the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the live cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::TopBar</name>
    <message>
        <source>cluster down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slots dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok, with %1 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every primary the same number of slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan a rebalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlocked: commands can write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only commands that read are sent. Click to unlock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to make it read-only again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A primary, with no slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replica of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>workload errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Transcript</name>
    <message>
        <source>→ followed to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ViewBar</name>
    <message>
        <source>all nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose view to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the picture that the nodes agree on, or the cluster as one node believes it to be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, not live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 of %2, recorded %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 believes the cluster is ok, at epoch %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 believes the cluster is down, at epoch %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>said %1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>events come from polling</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::WaitingRoom</name>
    <message>
        <source>Connecting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not connect to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the connection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the lab…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lab…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::WeightEditor</name>
    <message>
        <source>Primaries today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 is a node twice the size, and 0 drains it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::Workbench</name>
    <message>
        <source>the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cancelled it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::WorkloadDriver</name>
    <message>
        <source>Starter data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload: %1 (its first commands)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 written · redirects followed: %3 · failed: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, last with “%2”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ui::WorkloadPopup</name>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds that many members to the set %1, and then goes on using them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes %1 to %2, and then goes on reading and rewriting them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::ElectionView</name>
    <message>
        <source>%1: %2 of %3, %4 needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Votes for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped at a cut: the vote of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Election</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No election</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has %1 failed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was elected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stood for election</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its claim to the slots now has the highest epoch, so every node that hears it gives way, the old primary too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill or isolate a primary, and its failure reports and votes are counted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the tap no votes are seen. Failure reports come from polling.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::Heatmap</name>
    <message>
        <source>Arrow keys move from slot to slot, Shift selects, and Enter lists the slot’s keys.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::LayoutStrip</name>
    <message>
        <source>Unchanged: %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed: %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, ≈ %3, %4 of its memory</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::Legend</name>
    <message>
        <source>each slot in its owner’s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys per slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes per slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes/s per slot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::Ring</name>
    <message>
        <source>primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · +%2 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes and their messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move from node to node, and Space selects.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::SchemeCard</name>
    <message>
        <source>%1 move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::ShardCard</name>
    <message>
        <source>More actions on this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no replica</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::Stage</name>
    <message>
        <source>Move %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::SuspicionMatrix</name>
    <message>
        <source>Who suspects whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not know %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sees nothing wrong with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 suspects %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has marked %2 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as of its last answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row’s view: ? suspected, × failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::Timeline</name>
    <message>
        <source>The arrow keys move by a tenth of a second, and Page Up and Page Down by ten seconds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::TrialView</name>
    <message>
        <source>Isolate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timeout %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no full coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault is in force…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mended; waiting for the cluster to settle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of %1 acknowledged writes was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: %1 of %2 acknowledged writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost: no. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▬ acknowledged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▂ failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▇ lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>┃ fault, and its end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
