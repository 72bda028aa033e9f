<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AlgorithmNotes</name>
    <message>
        <source>Always take the frontier cell with the least sum of moves so far and a guess at the moves to go. The guess is never too high, so the route is a shortest one, often found after fewer cells.</source>
        <translation>每次都从前沿中取出“已走步数加预估剩余步数”最小的格子。预估从不偏高，所以找到的一定是最短路线，而且查看的格子往往更少。</translation>
    </message>
    <message>
        <source>Dig a stretch of random length along the row, then join one of its cells to the row above. The top row has nothing above it, so it is one long corridor.</source>
        <translation>沿着一行随机挖通一段，再从中选一格与上一行连通。第一行上面没有格子，所以它是一条笔直的长廊。</translation>
    </message>
    <message>
        <source>Dig on into a random new cell, keeping the way back on a stack. When stuck, back up along the stack to the last cell that still has a new neighbour.</source>
        <translation>随机挖向一个新格子，并用栈记住来路。无路可挖时，就沿着栈退回到最近一个还有新邻居的格子。</translation>
    </message>
    <message>
        <source>Dig on into random new cells until there is none to dig into. Then hunt for a new cell beside the maze, join it on, and dig again from there.</source>
        <translation>不断随机挖向新格子，直到无路可挖。然后在迷宫旁边搜寻一个新格子，把它连上，再从那里继续挖。</translation>
    </message>
    <message>
        <source>Flood from the start and from the cheese at once. Where the two floods meet, their halves join into a route.</source>
        <translation>从起点和奶酪同时向外漫开，像两股水流。两股水相遇时，两段路就接成了一条路线。</translation>
    </message>
    <message>
        <source>Follow one passage as far as it goes, keeping the way back on a stack, and back up at each dead end. On reaching the cheese the stack is the route, though it may not be the shortest.</source>
        <translation>沿着一条通道走到底，用栈记住来路，遇到死胡同就后退。找到奶酪时，栈里就是路线，但不一定最短。</translation>
    </message>
    <message>
        <source>For each cell, toss a coin to choose which of the same two sides to open. It needs no memory at all, but leaves two straight corridors along the edges and a diagonal grain.</source>
        <translation>每到一格就抛一次硬币，从固定的两面墙中选一面打通。它什么都不用记，但会在边上留下两条笔直的长廊，纹路也偏向对角线。</translation>
    </message>
    <message>
        <source>Give every wall a random weight, and grow the maze from one cell. Always take down the lightest wall that leads to a new cell, which builds a minimum spanning tree.</source>
        <translation>给每面墙一个随机权重，从一个格子开始生长。每次都拆掉通向新格子的墙中权重最小的一面，最后得到一棵最小生成树。</translation>
    </message>
    <message>
        <source>Go through all the walls in a shuffled order, taking one down only if it parts two different sets. The sets merge until one is left, so there is exactly one way between any two cells.</source>
        <translation>打乱所有墙的顺序后逐一查看，只拆掉隔开两个不同集合的墙。集合不断合并，直到只剩一个，所以任意两格之间恰好有一条路。</translation>
    </message>
    <message>
        <source>Grow several trees at once, each of them a set of its own. Where two different trees meet, one passage joins them, until the forest is a single tree.</source>
        <translation>同时长出好几棵树，每棵树自成一个集合。两棵不同的树相遇时，就用一条通道连起来，直到整片森林连成一棵树。</translation>
    </message>
    <message>
        <source>Keep a frontier of the cells that touch the maze so far. Pick one at random, join it to the maze, and add its new neighbours to the frontier.</source>
        <translation>把紧挨着现有迷宫的格子记作前沿。从中随机选一格连入迷宫，再把它的新邻居加入前沿。</translation>
    </message>
    <message>
        <source>Keep a list of cells that may still grow, and dig from one of them into a new neighbour. Picking the newest makes long corridors and picking at random makes branches, so this does some of each.</source>
        <translation>用一张列表记下还能生长的格子，从中选一格挖向新邻居。选最新的会挖出长廊，随机选会长出分岔，这里两种选法都用。</translation>
    </message>
    <message>
        <source>Keep your left paw on the wall and walk, with no map and no memory. If that wall never passes the cheese, you come full circle and give up.</source>
        <translation>左爪扶着墙一直走，不用地图，也不用记路。如果这面墙不经过奶酪，就会绕回原地，只好放弃。</translation>
    </message>
    <message>
        <source>Keep your right paw on the wall and walk, with no map and no memory. If that wall never passes the cheese, you come full circle and give up.</source>
        <translation>右爪扶着墙一直走，不用地图，也不用记路。如果这面墙不经过奶酪，就会绕回原地，只好放弃。</translation>
    </message>
    <message>
        <source>Look at the maze from above, and fill in each dead end back to its junction. What stays open is the route, along with any loops.</source>
        <translation>从上方俯瞰迷宫，把每条死胡同一直填到岔路口。剩下没填的就是路线，以及迷宫里的环路。</translation>
    </message>
    <message>
        <source>Pick a wall at random, and take it down if the cells on its two sides are in different sets, which then merge. Stop as soon as the start and the cheese share a set, so some pockets stay sealed.</source>
        <translation>随机选一面墙，如果两侧的格子属于不同的集合，就拆掉它并合并集合。起点和奶酪一进入同一个集合就停止，所以会留下一些封闭区域。</translation>
    </message>
    <message>
        <source>Split a room in two with a wall that has a single gap. Do the same to each half, until every room is one cell wide.</source>
        <translation>用一面只有一个缺口的墙把房间一分为二。再对两半分别这样做，直到每个房间都只有一格宽。</translation>
    </message>
    <message>
        <source>Spread out from the start like a flood, taking the frontier&apos;s cells in the order they were found. Nearer cells always come first, so the route is a shortest one.</source>
        <translation>像水一样从起点漫开，按发现的先后顺序取出前沿的格子。近的格子总是排在前面，所以找到的一定是最短路线。</translation>
    </message>
    <message>
        <source>Walk at random from a cell outside the maze, rubbing out each loop that the walk makes. When the walk meets the maze it becomes a passage, and every possible maze is equally likely.</source>
        <translation>从迷宫外的一格出发随机游走，走出环路就把它擦掉。碰到迷宫时，走过的路就成为通道。每一种迷宫出现的概率都相同。</translation>
    </message>
    <message>
        <source>Walk the maze and chalk each passage as you go, turning back at dead ends and when a new passage leads somewhere old. No passage is walked more than twice, and those chalked once are the route.</source>
        <translation>边走边用粉笔给通道做记号，遇到死胡同，或新通道通向到过的地方时就掉头。每条通道最多走两次，只有一个记号的通道就是路线。</translation>
    </message>
    <message>
        <source>Wander at random, opening a wall whenever a step enters a cell for the first time. Finding the last few cells takes ages, but every possible maze is equally likely.</source>
        <translation>随机游走，每当第一次踏进某个格子，就打通刚穿过的墙。最后几格要找很久，但每一种迷宫出现的概率都相同。</translation>
    </message>
    <message>
        <source>Work one row at a time, joining some neighbours that are in different sets and sending every set down at least once. The last row joins all the sets that are left.</source>
        <translation>一次处理一行：连通一些属于不同集合的相邻格子，并让每个集合至少向下打通一次。最后一行把剩下的集合全部连通。</translation>
    </message>
</context>
<context>
    <name>Assumptions</name>
    <message>
        <source>&quot;%1&quot; is taken as the exit.</source>
        <translation>已将“%1”视为出口。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as the start, and &quot;%2&quot; as the exit.</source>
        <translation>已将“%1”视为起点，“%2”视为出口。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as the start.</source>
        <translation>已将“%1”视为起点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken as wall.</source>
        <translation>已将“%1”视为墙。</translation>
    </message>
    <message>
        <source>Dots or other marks in the picture are taken as ends.</source>
        <translation>图片中的圆点或其他标记被视为起点和出口。</translation>
    </message>
    <message>
        <source>Each character is taken as one tile, though the tiles look wider.</source>
        <translation>方块看起来不止一个字符宽，但已按每个字符一个方块读取。</translation>
    </message>
    <message>
        <source>Each tile is taken to be several characters wide.</source>
        <translation>已按每个方块占多个字符的宽度读取。</translation>
    </message>
    <message>
        <source>Empty rows inside the maze were skipped, since its walls line up across them.</source>
        <translation>迷宫中间的空行已跳过，因为上下的墙能够对齐。</translation>
    </message>
    <message>
        <source>No exit is marked, so it is at a gap in the outer wall (%1).</source>
        <translation>未标出出口，已设在外墙的缺口处（%1）。</translation>
    </message>
    <message>
        <source>No exit is marked, so it is at the gap in the bottom row (%1).</source>
        <translation>未标出出口，已设在最后一行的缺口处（%1）。</translation>
    </message>
    <message>
        <source>No exit is marked, so it is the centre (from %1), as in micromouse.</source>
        <translation>未标出出口，已按电脑鼠竞赛的惯例设在中央（从 %1 起）。</translation>
    </message>
    <message>
        <source>No exit is marked, so it is the last floor cell (%1).</source>
        <translation>未标出出口，已设在最后一个地面格（%1）。</translation>
    </message>
    <message>
        <source>No start is marked, so it is at a gap in the outer wall (%1).</source>
        <translation>未标出起点，已设在外墙的缺口处（%1）。</translation>
    </message>
    <message>
        <source>No start is marked, so it is at the bottom left (%1), as in micromouse.</source>
        <translation>未标出起点，已按电脑鼠竞赛的惯例设在左下角（%1）。</translation>
    </message>
    <message>
        <source>No start is marked, so it is at the gap in the top row (%1).</source>
        <translation>未标出起点，已设在第一行的缺口处（%1）。</translation>
    </message>
    <message>
        <source>No start is marked, so it is the first floor cell (%1).</source>
        <translation>未标出起点，已设在第一个地面格（%1）。</translation>
    </message>
    <message>
        <source>No way was found between the ends, so the walls or the ends may have been misread.</source>
        <translation>起点和出口之间没有找到通路，墙或起点、出口可能识别有误。</translation>
    </message>
    <message>
        <source>Other marks in the maze are taken as floor.</source>
        <translation>已将迷宫中的其他符号视为地面。</translation>
    </message>
    <message>
        <source>Short rows were filled out with floor.</source>
        <translation>较短的行已用地面补齐。</translation>
    </message>
    <message>
        <source>Some walls are given for only one of their two cells, or are missing from the border. They were taken to be walls.</source>
        <translation>有些墙只在相邻两格中的一格里写出，或在边界上缺失，已一律视为墙。</translation>
    </message>
    <message>
        <source>The numbers beside the maze are taken as its start and exit, counting from 0.</source>
        <translation>已将迷宫旁的数字视为起点和出口的位置（从 0 数起）。</translation>
    </message>
    <message>
        <source>The size line is read as rows, then columns.</source>
        <translation>尺寸行已按“行数、列数”的顺序读取。</translation>
    </message>
    <message>
        <source>The start and end lines are read as column, then row.</source>
        <translation>起点行和出口行已按“列、行”的顺序读取。</translation>
    </message>
    <message>
        <source>The start and end lines are read as row, then column.</source>
        <translation>起点行和出口行已按“行、列”的顺序读取。</translation>
    </message>
    <message>
        <source>The text above the maze was skipped.</source>
        <translation>已跳过迷宫上方的文字。</translation>
    </message>
    <message>
        <source>The text below the maze was skipped.</source>
        <translation>已跳过迷宫下方的文字。</translation>
    </message>
    <message>
        <source>This reading is doubtful: parts of the picture are unclear, so walls or ends may be wrong.</source>
        <translation>识别结果不太可靠：图片有些地方不清楚，墙或起点、出口可能有误。</translation>
    </message>
</context>
<context>
    <name>AtomicFile</name>
    <message>
        <source>The file could not be saved (%1).</source>
        <translation>无法保存文件（%1）。</translation>
    </message>
    <message>
        <source>This folder is read-only or full, so nothing can be saved in it.</source>
        <translation>这个文件夹是只读的或者已满，无法在其中保存。</translation>
    </message>
    <message>
        <source>This is a file, where a folder is needed.</source>
        <translation>这是一个文件，而这里需要的是文件夹。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
</context>
<context>
    <name>CelebrationPage</name>
    <message>
        <source>%1 finished!</source>
        <translation>%1通关！</translation>
    </message>
    <message>
        <source>Come back any time for the stars that are left.</source>
        <translation>剩下的星星，随时可以回来拿。</translation>
    </message>
    <message>
        <source>Every level, and every star!</source>
        <translation>每一关都过了，每颗星都拿到了！</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>大结局</translation>
    </message>
    <message>
        <source>The little mouse found the great cheese, and shared it with everyone.</source>
        <translation>小鼠找到了大奶酪，还把它分给了大家。</translation>
    </message>
</context>
<context>
    <name>CheckPanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Areas that the mouse cannot reach.</source>
        <translation>小鼠到不了的区域。</translation>
    </message>
    <message>
        <source>Cells with only one way in or out.</source>
        <translation>只有一个出入口的格子。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>适中</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>极难</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>轻松</translation>
    </message>
    <message>
        <source>Live check</source>
        <translation>实时检查</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>走不通</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Passages that could close without cutting anything off.</source>
        <translation>即使堵上也不会隔断任何区域的通道。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>难度分</translation>
    </message>
    <message>
        <source>Sealed areas</source>
        <translation>封闭区域</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>最短路线</translation>
    </message>
    <message>
        <source>Show distance</source>
        <translation>显示距离</translation>
    </message>
    <message>
        <source>Show route</source>
        <translation>显示路线</translation>
    </message>
    <message>
        <source>Show sealed areas</source>
        <translation>显示封闭区域</translation>
    </message>
    <message>
        <source>Show traps</source>
        <translation>显示陷阱</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>走得通</translation>
    </message>
    <message>
        <source>The fewest moves from the start to the cheese.</source>
        <translation>从起点到奶酪最少要走的步数。</translation>
    </message>
    <message>
        <source>The rating, in a word.</source>
        <translation>难度分对应的等级。</translation>
    </message>
    <message>
        <source>Too big to check</source>
        <translation>太大，无法检查</translation>
    </message>
    <message>
        <source>Tricky</source>
        <translation>较难</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Wrong turns score by how far they mislead, and so do slides, pushes and cats.</source>
        <translation>岔路越能误导人，得分越高；滑行、推箱子和猫也计分。</translation>
    </message>
</context>
<context>
    <name>CheckWarnings</name>
    <message>
        <source>%1 at %2,%3 makes no difference.</source>
        <translation>%2,%3 处的%1没有起作用。</translation>
    </message>
    <message>
        <source>A door has no key of its colour.</source>
        <translation>有一扇门缺少同色的钥匙。</translation>
    </message>
    <message>
        <source>A gate has no switch of its colour.</source>
        <translation>有一道闸门没有同色的开关。</translation>
    </message>
    <message>
        <source>Each of the %L1 ringed things makes no difference.</source>
        <translation>圈出的 %L1 样东西，去掉任何一样都没有影响。</translation>
    </message>
    <message>
        <source>Stopping on a cross always loses.</source>
        <translation>停在打叉的格子上必输。</translation>
    </message>
    <message>
        <source>Stopping on a cross can lose.</source>
        <translation>停在打叉的格子上可能会输。</translation>
    </message>
    <message>
        <source>The mouse can get stuck for good. Traps: %L1.</source>
        <translation>小鼠可能被永远困住。陷阱：%L1 处。</translation>
    </message>
    <message>
        <source>The time limit of %1 is too short. The game will allow %2.</source>
        <translation>限时 %1 太短，游戏中将放宽到 %2。</translation>
    </message>
    <message>
        <source>There are too many positions to search. It can still be played.</source>
        <translation>局面太多，无法搜索。仍然可以玩。</translation>
    </message>
    <message>
        <source>There is no cheese. Place one with the Cheese tool.</source>
        <translation>还没有奶酪。请用“奶酪”工具放置。</translation>
    </message>
    <message>
        <source>There is no start and no cheese. Place them with the Start and Cheese tools.</source>
        <translation>还没有起点和奶酪。请用“起点”和“奶酪”工具放置。</translation>
    </message>
    <message>
        <source>There is no start. Place one with the Start tool.</source>
        <translation>还没有起点。请用“起点”工具放置。</translation>
    </message>
    <message>
        <source>Too big to check for traps.</source>
        <translation>太大，无法检查陷阱。</translation>
    </message>
</context>
<context>
    <name>CheeseTray</name>
    <message>
        <source>Cheeses eaten: %1</source>
        <translation>已吃到的奶酪：%1</translation>
    </message>
</context>
<context>
    <name>ClassListPanel</name>
    <message>
        <source>&amp;Open a class list…</source>
        <translation>打开班级名单(&amp;O)…</translation>
    </message>
    <message>
        <source>A name maze for each pupil</source>
        <translation>每个学生一个姓名迷宫</translation>
    </message>
    <message>
        <source>Class lists (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>班级名单 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Open a class list</source>
        <translation>打开班级名单</translation>
    </message>
    <message>
        <source>Type or paste the names: one to a line, or columns from a spreadsheet.</source>
        <translation>输入或粘贴姓名：每行一个，或表格里的几列。</translation>
    </message>
</context>
<context>
    <name>ClassListWords</name>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 names, from %2 to %3.</source>
        <translation>共 %1 个姓名，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>A list can have at most %1 names.</source>
        <translation>一份名单最多有 %1 个姓名。</translation>
    </message>
    <message>
        <source>A quotation mark on line %1 is never closed.</source>
        <translation>第 %1 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>First names are from column %1, and family names from column %2.</source>
        <translation>名取自列 %1，姓取自列 %2。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the header has %3. Put quotation marks round a name that holds the separator.</source>
        <translation>第 %1 行有 %2 个单元格，而表头只有 %3 个。含有分隔符的姓名请加上引号。</translation>
    </message>
    <message>
        <source>Line %1 has more than %2 cells.</source>
        <translation>第 %1 行的单元格超过了 %2 个。</translation>
    </message>
    <message>
        <source>Line %1 is not in UTF-8, so its names would come out wrong. Save the list as &quot;CSV UTF-8&quot;, or copy its names.</source>
        <translation>第 %1 行不是 UTF-8 编码，姓名会变成乱码。请把名单另存为“CSV UTF-8”，或直接复制其中的姓名。</translation>
    </message>
    <message>
        <source>Line %1 is too long for a name. Put one name on each line.</source>
        <translation>第 %1 行太长，不像姓名。请每行写一个姓名。</translation>
    </message>
    <message>
        <source>Lines left out as no pupil&apos;s: %1, such as &quot;%3&quot; on line %2.</source>
        <translation>有 %1 行不是学生姓名，已略去，如第 %2 行的“%3”。</translation>
    </message>
    <message>
        <source>Names turned round at their comma: %1, such as &quot;%3&quot; on line %2.</source>
        <translation>有 %1 个姓名在逗号处前后对调，如第 %2 行的“%3”。</translation>
    </message>
    <message>
        <source>No column seems to hold names. Head one of them &quot;Name&quot;.</source>
        <translation>没有哪一列像是姓名。请把其中一列的表头写成“姓名”。</translation>
    </message>
    <message>
        <source>Numbers or bullets taken off: %1, as from &quot;%3&quot; on line %2.</source>
        <translation>去掉了 %1 个序号或项目符号，如第 %2 行的“%3”。</translation>
    </message>
    <message>
        <source>One name: %1.</source>
        <translation>共 1 个姓名：%1。</translation>
    </message>
    <message>
        <source>Several columns may be the pupils&apos; names. Head just one of them &quot;Name&quot;, or two &quot;First name&quot; and &quot;Last name&quot;.</source>
        <translation>有好几列都可能是学生姓名。请只把其中一列的表头写成“姓名”，或把两列分别写成“姓”和“名”。</translation>
    </message>
    <message>
        <source>The one line was taken for a list of names.</source>
        <translation>这一行被当作多个姓名。</translation>
    </message>
    <message>
        <source>There are no names in the list.</source>
        <translation>名单里没有姓名。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;.</source>
        <translation>没有“%1”这一列。</translation>
    </message>
    <message>
        <source>These names are too long for the page, so their mazes show only the first name: %1</source>
        <translation>这些姓名太长，一页放不下，迷宫只画出第一个词：%1</translation>
    </message>
    <message>
        <source>They are from column %1.</source>
        <translation>姓名取自列 %1。</translation>
    </message>
    <message>
        <source>This is not a text file. Save the spreadsheet as &quot;CSV UTF-8&quot;, or copy its names.</source>
        <translation>这不是文本文件。请把表格另存为“CSV UTF-8”，或直接复制其中的姓名。</translation>
    </message>
    <message>
        <source>This is too large for a class list. The limit is %1 MB.</source>
        <translation>这份名单太大了，上限是 %1 MB。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>&quot;%1&quot; is not a move on this grid. Use its direction words with commas between, as solve --letters prints them.</source>
        <translation>“%1”不是这种网格上的走法。请使用它的方向词，并用逗号隔开，就像 solve --letters 输出的那样。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Use the letters U, R, D and L, with W to wait, or north, east, south and west with commas between.</source>
        <translation>“%1”不是一步走法。请用字母 U、R、D、L（W 表示等待），或用逗号分隔的 north、east、south、west。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value for --%2. %3</source>
        <translation>“%1”不是 --%2 的有效值。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a picture. Generate a .maze file, and then convert it.</source>
        <translation>“%1”是图片的文件名。请先生成 .maze 文件，再用 convert 转换。</translation>
    </message>
    <message>
        <source>&quot;.%1&quot; is not a format that can be written, so the file holds .maze text. Add --format with one of: %2. For a picture or a page, convert the file.</source>
        <translation>“.%1”不是可写入的格式，所以文件内容是 .maze 文本。请加上 --format，可选：%2。要得到图片或页面，请用 convert 转换该文件。</translation>
    </message>
    <message>
        <source>%1 walks at random, so a long, thin maze may take minutes. --algorithm kruskal is quick, though it makes another maze.</source>
        <translation>%1 靠随机游走，又长又窄的迷宫可能要花几分钟。--algorithm kruskal 很快，但生成的是另一个迷宫。</translation>
    </message>
    <message>
        <source>--%1 cannot go with --%2.</source>
        <translation>--%1 不能与 --%2 同用。</translation>
    </message>
    <message>
        <source>--%1 is given more than once, and only the last is used: &quot;%2&quot;. Run the command once for each.</source>
        <translation>--%1 出现了不止一次，只采用最后一个：“%2”。请为每个值各运行一次命令。</translation>
    </message>
    <message>
        <source>--%1 is only for: %2.</source>
        <translation>--%1 仅用于：%2。</translation>
    </message>
    <message>
        <source>--%1 says how to read a FILE, and none is given.</source>
        <translation>--%1 用于指定如何读取 FILE，但没有给出文件。</translation>
    </message>
    <message>
        <source>--cheeses must be from 1 to %1.</source>
        <translation>--cheeses 必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>--from and --to must be different places.</source>
        <translation>--from 和 --to 必须是不同的位置。</translation>
    </message>
    <message>
        <source>--from and --to settle both ends, so --ends farthest cannot go with them.</source>
        <translation>--from 和 --to 已确定起点和出口，所以不能与 --ends farthest 同时使用。</translation>
    </message>
    <message>
        <source>--name-column needs --names.</source>
        <translation>--name-column 需要与 --names 同用。</translation>
    </message>
    <message>
        <source>--size %1 is too small for the word or picture to be recognised. Leave it out, or give about --size %2.</source>
        <translation>--size %1 太小，看不出文字或图片的形状。请去掉它，或改用 --size %2 左右。</translation>
    </message>
    <message>
        <source>--solution needs --spell, --count-by or --route-picture. For another maze, convert its file.</source>
        <translation>--solution 需要与 --spell、--count-by 或 --route-picture 同用。其他迷宫请用 convert 转换其文件。</translation>
    </message>
    <message>
        <source>--text is given more than once, and only the last is used. For all the words, give --text &quot;%1&quot;.</source>
        <translation>--text 出现了不止一次，只采用最后一个。要用上全部文字，请写 --text &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>A FILE or IN of - is standard input.</source>
        <translation>FILE 或 IN 为 - 时，表示标准输入。</translation>
    </message>
    <message>
        <source>A circle&apos;s --size is one number: its rings.</source>
        <translation>圆形迷宫的 --size 只有一个数，即圈数。</translation>
    </message>
    <message>
        <source>A colour, or none.</source>
        <translation>一种颜色，或 none。</translation>
    </message>
    <message>
        <source>A maze file holds no letters, numbers or solution. Give -o a name that ends in one of: %1.</source>
        <translation>迷宫文件不保存字母、数字和答案。请让 -o 的文件名以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>A maze&apos;s title can be at most %1 bytes long.</source>
        <translation>迷宫的标题最长为 %1 字节。</translation>
    </message>
    <message>
        <source>A picture&apos;s heading, or a maze file&apos;s title.</source>
        <translation>图片或迷宫文件的标题。</translation>
    </message>
    <message>
        <source>A puzzle takes only --size, --difficulty and --seed, so --%1 cannot go with --puzzle.</source>
        <translation>谜题只接受 --size、--difficulty 和 --seed，所以 --%1 不能与 --puzzle 同时使用。</translation>
    </message>
    <message>
        <source>A worksheet is always a PDF, whatever its name. Give -o FILE.pdf, so that it opens as one.</source>
        <translation>不论叫什么名字，练习纸总是 PDF。请写 -o FILE.pdf，以便按 PDF 打开。</translation>
    </message>
    <message>
        <source>A worksheet&apos;s mazes can be at most %1 cells a side.</source>
        <translation>练习纸上的迷宫每边最多 %1 格。</translation>
    </message>
    <message>
        <source>Add answer pages at the end.</source>
        <translation>在最后附上答案页。</translation>
    </message>
    <message>
        <source>Add them with so many to a page, up to %1. A book has %2.</source>
        <translation>附上答案页并指定每页数量，最多 %1。做成书时为 %2。</translation>
    </message>
    <message>
        <source>An ID settles the whole maze, so --%1 cannot go with --id.</source>
        <translation>ID 已确定整个迷宫，所以 --%1 不能与 --id 同时使用。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Caught at %1. Moves: %2.</source>
        <translation>在 %1 被抓住。步数：%2。</translation>
    </message>
    <message>
        <source>Cells across and down, or a circle&apos;s rings. The default is %1.</source>
        <translation>横向和纵向的格数，或圆形迷宫的圈数。默认为 %1。</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Describe a maze, or each level of a pack.</source>
        <translation>描述一个迷宫，或关卡包中的每一关。</translation>
    </message>
    <message>
        <source>Draw it as the game does, not in black on white.</source>
        <translation>按游戏中的样子绘制，而不是白底黑线。</translation>
    </message>
    <message>
        <source>Draw only closed outlines of the walls, for a laser cutter. For SVG and PDF.</source>
        <translation>只画出墙的闭合轮廓，供激光切割机使用。用于 SVG 和 PDF。</translation>
    </message>
    <message>
        <source>Draw the shortest route.</source>
        <translation>画出最短路线。</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在绘制</translation>
    </message>
    <message>
        <source>End a program that sends no command for so long. The default is 10.</source>
        <translation>程序超过这么多秒不发指令，就结束它。默认为 10。</translation>
    </message>
    <message>
        <source>End it after so many commands. The default is 100000.</source>
        <translation>程序发出这么多条指令后就结束它。默认为 100000。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 the cheese was not reached, 2 bad input or usage.</source>
        <translation>退出状态：0 完成，1 没有走到奶酪，2 输入或用法有误。</translation>
    </message>
    <message>
        <source>Find a way out of a maze.</source>
        <translation>寻找走出迷宫的路线。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>Give WxH or N, from 1 to %1, such as 30x20.</source>
        <translation>请写成 WxH 或 N，范围为 1 到 %1，例如 30x20。</translation>
    </message>
    <message>
        <source>Give a colour such as navy or 1a2b3c.</source>
        <translation>请给出颜色，例如 navy 或 1a2b3c。</translation>
    </message>
    <message>
        <source>Give a length above 0, such as 1.5pt or 0.5mm.</source>
        <translation>请给出大于 0 的长度，例如 1.5pt 或 0.5mm。</translation>
    </message>
    <message>
        <source>Give a level&apos;s number. The first is 1.</source>
        <translation>请给出关卡的序号。第一关是 1。</translation>
    </message>
    <message>
        <source>Give a number of seconds above 0, such as 10 or 0.5.</source>
        <translation>请给出大于 0 的秒数，例如 10 或 0.5。</translation>
    </message>
    <message>
        <source>Give a place as X,Y, such as 3,0.</source>
        <translation>请把位置写成 X,Y，例如 3,0。</translation>
    </message>
    <message>
        <source>Give a share from 0 to 1, or a percentage such as 25%.</source>
        <translation>请给出 0 到 1 之间的比例，或 25% 这样的百分数。</translation>
    </message>
    <message>
        <source>Give a whole number above 0.</source>
        <translation>请给出大于 0 的整数。</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>请给出 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Give a whole number from 0 to %1.</source>
        <translation>请给出 0 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Give at most %1pt.</source>
        <translation>最多为 %1pt。</translation>
    </message>
    <message>
        <source>Give each pupil a maze in the shape of their name: from a list, a CSV table, or - for standard input.</source>
        <translation>给每个学生做一个以其姓名为形状的迷宫：来自名单或 CSV 表格，- 表示标准输入。</translation>
    </message>
    <message>
        <source>Give one character, such as 1 or &quot;#&quot;.</source>
        <translation>请给出一个字符，例如 1 或 &quot;#&quot;。</translation>
    </message>
    <message>
        <source>Give only one of --shape, --mask and --text.</source>
        <translation>--shape、--mask 和 --text 只能选用一个。</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese!</source>
        <translation>帮小鼠找到奶酪吧！</translation>
    </message>
    <message>
        <source>How many random mazes. The default is %1, or %2 in a book.</source>
        <translation>随机迷宫的数量。默认为 %1，做成书时为 %2。</translation>
    </message>
    <message>
        <source>ID: %1</source>
        <translation>ID: %1</translation>
    </message>
    <message>
        <source>If it is a drawing, or a round or hexagonal maze, add --trace.</source>
        <translation>如果它是手绘的，或是圆形、六边形迷宫，请加上 --trace。</translation>
    </message>
    <message>
        <source>If it is a maze, name its kind with --input-format (%1) or its wall character with --wall.</source>
        <translation>如果它确实是迷宫，请用 --input-format（%1）指明格式，或用 --wall 指明表示墙的字符。</translation>
    </message>
    <message>
        <source>Leave out a book&apos;s answers.</source>
        <translation>书中不附答案。</translation>
    </message>
    <message>
        <source>Leave out the frame round each maze.</source>
        <translation>不印迷宫周围的边框。</translation>
    </message>
    <message>
        <source>Leave out the line for a name and a date.</source>
        <translation>不印填写姓名和日期的一栏。</translation>
    </message>
    <message>
        <source>Leave out the mazes&apos; IDs.</source>
        <translation>不印迷宫的 ID。</translation>
    </message>
    <message>
        <source>Let a program drive the mouse, by the protocol of the mms simulator, and mark it.</source>
        <translation>让程序按 mms 模拟器的协议控制小鼠，并为它评分。</translation>
    </message>
    <message>
        <source>Let passages cross, at this share of the bridges that fit. Squares only.</source>
        <translation>让通道在桥上交叉，按此比例在可放桥的位置放桥。仅限方形。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡数</translation>
    </message>
    <message>
        <source>List every place on the route.</source>
        <translation>列出路线上的每个位置。</translation>
    </message>
    <message>
        <source>Make a PDF of mazes to hand out, or a book: files, packs, levels, IDs or random ones.</source>
        <translation>把文件、关卡包、关卡、ID 或随机迷宫做成 PDF 练习纸或一本书。</translation>
    </message>
    <message>
        <source>Make a book&apos;s inside: a title page, mirrored margins, page numbers and answers.</source>
        <translation>制作一本书的内页：书名页、对称页边距、页码和答案。</translation>
    </message>
    <message>
        <source>Make a maze that is played in the dark.</source>
        <translation>生成要摸黑走的迷宫。</translation>
    </message>
    <message>
        <source>Make a puzzle, %1x%1 and medium unless told. One of: %2.</source>
        <translation>生成谜题，默认为 %1x%1、中等难度。可选值：%2。</translation>
    </message>
    <message>
        <source>Make a random maze or puzzle.</source>
        <translation>生成随机迷宫或谜题。</translation>
    </message>
    <message>
        <source>Make the maze that has this ID.</source>
        <translation>生成此 ID 对应的迷宫。</translation>
    </message>
    <message>
        <source>Make the route, shaded in, draw a picture&apos;s dark part, or one of: %1.</source>
        <translation>让路线涂色后画出图片的深色部分，或以下形状之一：%1。</translation>
    </message>
    <message>
        <source>Make this the only exit.</source>
        <translation>把此处设为唯一的出口。</translation>
    </message>
    <message>
        <source>Make walls of whole tiles, 2W+1 by 2H+1.</source>
        <translation>用整个方块作墙，尺寸为 2W+1 乘 2H+1。</translation>
    </message>
    <message>
        <source>Name mazes are on squares, so --grid cannot go with --names.</source>
        <translation>姓名迷宫只用方格，所以 --grid 不能与 --names 同用。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>Of a pack, take this level. The first is 1.</source>
        <translation>取关卡包中的这一关。第一关是 1。</translation>
    </message>
    <message>
        <source>Of walls, such as 2pt or 0.5mm. The default suits the cells.</source>
        <translation>墙的线宽，例如 2pt 或 0.5mm。默认随格子大小而定。</translation>
    </message>
    <message>
        <source>One maze spells one word. For several, use the command &quot;worksheet&quot;.</source>
        <translation>一个迷宫只拼一个词。多个词请用“worksheet”命令。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>One of: %1. The default follows FILE&apos;s extension, or else is maze.</source>
        <translation>可选值：%1。默认由 FILE 的扩展名决定，否则为 maze。</translation>
    </message>
    <message>
        <source>One of: %1. The default follows OUT&apos;s extension.</source>
        <translation>可选值：%1。默认由 OUT 的扩展名决定。</translation>
    </message>
    <message>
        <source>One of: %1. The default follows the content.</source>
        <translation>可选值：%1。默认根据内容判断。</translation>
    </message>
    <message>
        <source>One of: %1. The default is %2, or 1 in a book.</source>
        <translation>可选值：%1。默认为 %2，做成书时为 1。</translation>
    </message>
    <message>
        <source>One of: %1. The default, bfs, finds a shortest route.</source>
        <translation>可选值：%1。默认为 bfs，可找到最短路线。</translation>
    </message>
    <message>
        <source>One of: corners, farthest. The second puts the ends as many moves apart as they can be.</source>
        <translation>可选值：corners、farthest。后者让起点和出口相隔的步数最多。</translation>
    </message>
    <message>
        <source>Only a book names its author. Add --book.</source>
        <translation>只有书才印作者名。请加上 --book。</translation>
    </message>
    <message>
        <source>Or give --name-column, with its heading or its number.</source>
        <translation>也可以用 --name-column 给出表头或列号。</translation>
    </message>
    <message>
        <source>Pick a level with --level N.</source>
        <translation>请用 --level N 选择一关。</translation>
    </message>
    <message>
        <source>Play some moves in a maze, and say where they lead.</source>
        <translation>在迷宫中走若干步，并报告结果。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Print in black and greys.</source>
        <translation>只用黑色和灰色打印。</translation>
    </message>
    <message>
        <source>Print the game&apos;s own levels. Give it again for more. One of: %1.</source>
        <translation>打印游戏自带的关卡。可以多次给出。可选值：%1。</translation>
    </message>
    <message>
        <source>Print the maze that has this ID. Give it again for more.</source>
        <translation>打印具有此 ID 的迷宫。可以多次给出。</translation>
    </message>
    <message>
        <source>Print the moves, as replay takes them.</source>
        <translation>按 replay 接受的形式输出走法。</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>Put letters in the cells, so that only the right route spells this word.</source>
        <translation>在格子里放入字母，只有正确的路线才能拼出这个词。</translation>
    </message>
    <message>
        <source>Put mazes, and the levels of other packs, into one .mazepack file, in order.</source>
        <translation>把迷宫和其他关卡包的关卡按顺序放进一个 .mazepack 文件。</translation>
    </message>
    <message>
        <source>Put the exit here.</source>
        <translation>把出口放在此处。</translation>
    </message>
    <message>
        <source>Puzzles are all on squares, so --mix cannot go with --puzzle.</source>
        <translation>谜题都使用方格，所以 --mix 不能与 --puzzle 同时使用。</translation>
    </message>
    <message>
        <source>Remove this share of the dead ends: from 0 to 1, or a percentage such as 25%.</source>
        <translation>按此比例打通死胡同：0 到 1 之间的数，或 25% 这样的百分数。</translation>
    </message>
    <message>
        <source>Say which with --wall, such as --wall &quot;%1&quot;.</source>
        <translation>请用 --wall 指明，例如 --wall &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Scatter this many cheeses, which must all be gathered: up to %1.</source>
        <translation>放置这么多块奶酪，必须全部收集：最多 %1 块。</translation>
    </message>
    <message>
        <source>Shade the floor by its distance from the start.</source>
        <translation>按离起点的距离给地面着色。</translation>
    </message>
    <message>
        <source>Shade the route, where one of those three is written as png, svg or pdf.</source>
        <translation>把上面三种迷宫写成 png、svg 或 pdf 时，给路线涂色。</translation>
    </message>
    <message>
        <source>Shade towards this colour.</source>
        <translation>着色时渐变到这种颜色。</translation>
    </message>
    <message>
        <source>Shape the maze like a picture&apos;s dark part.</source>
        <translation>以图片的深色部分作为迷宫的外形。</translation>
    </message>
    <message>
        <source>Shape the maze like a word.</source>
        <translation>以文字作为迷宫的外形。</translation>
    </message>
    <message>
        <source>Solved in %1 moves.</source>
        <translation>已走通，共 %1 步。</translation>
    </message>
    <message>
        <source>Solved in 1 move.</source>
        <translation>已走通，共 1 步。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Start here. The top left is 0,0.</source>
        <translation>从此处出发。左上角为 0,0。</translation>
    </message>
    <message>
        <source>Still playing, at %1. Moves: %2.</source>
        <translation>尚未结束，位于 %1。步数：%2。</translation>
    </message>
    <message>
        <source>Such as navy or 1a2b3c.</source>
        <translation>例如 navy 或 1a2b3c。</translation>
    </message>
    <message>
        <source>Suit the size, lines and difficulty to a child, from %1 up, with one maze to a page.</source>
        <translation>按孩子的年龄（%1 岁起）设定尺寸、线宽和难度，每页一个迷宫。</translation>
    </message>
    <message>
        <source>Take each grid and each shape in turn, unless --grid or --shape settles it.</source>
        <translation>轮流使用每种网格和形状，除非已用 --grid 或 --shape 指定。</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>要写入的 PDF 文件。</translation>
    </message>
    <message>
        <source>The built-in shapes are: %1.</source>
        <translation>内置形状有：%1。</translation>
    </message>
    <message>
        <source>The character or digit that is wall.</source>
        <translation>表示墙的字符或数字。</translation>
    </message>
    <message>
        <source>The colour of the solution.</source>
        <translation>答案路线的颜色。</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; needs %2.</source>
        <translation>命令“%1”需要 %2。</translation>
    </message>
    <message>
        <source>The command &quot;worksheet&quot; needs -o FILE.pdf.</source>
        <translation>命令“worksheet”需要 -o FILE.pdf。</translation>
    </message>
    <message>
        <source>The default is %1.</source>
        <translation>默认为 %1。</translation>
    </message>
    <message>
        <source>The heading of every page, or a book&apos;s title.</source>
        <translation>每页的标题，或书名。</translation>
    </message>
    <message>
        <source>The heading or the number of the names&apos; column. The default is to find it.</source>
        <translation>姓名所在列的表头或列号。默认自动查找。</translation>
    </message>
    <message>
        <source>The maze has no exit. Give one with --to X,Y.</source>
        <translation>迷宫没有出口。请用 --to X,Y 指定。</translation>
    </message>
    <message>
        <source>The maze has no start and no exit. Give them with --from X,Y and --to X,Y.</source>
        <translation>迷宫没有起点和出口。请用 --from X,Y 和 --to X,Y 指定。</translation>
    </message>
    <message>
        <source>The maze has no start. Give one with --from X,Y.</source>
        <translation>迷宫没有起点。请用 --from X,Y 指定。</translation>
    </message>
    <message>
        <source>The maze was made larger, to hold all that it must.</source>
        <translation>为了放下全部内容，迷宫已加大。</translation>
    </message>
    <message>
        <source>The maze&apos;s true width, such as 120 (mm) or 5in.</source>
        <translation>迷宫的实际宽度，例如 120（毫米）或 5in。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; does not say which format to write. Add --format with one of: %2.</source>
        <translation>无法从文件名“%1”判断要写入的格式。请加上 --format，可选值：%2。</translation>
    </message>
    <message>
        <source>The name on a book&apos;s title page.</source>
        <translation>书名页上的作者名。</translation>
    </message>
    <message>
        <source>The output could not be written (%1).</source>
        <translation>无法写入输出（%1）。</translation>
    </message>
    <message>
        <source>The pack&apos;s title.</source>
        <translation>关卡包的标题。</translation>
    </message>
    <message>
        <source>The same seed gives the same maze. The default is a random one.</source>
        <translation>相同的种子生成相同的迷宫。默认随机选取。</translation>
    </message>
    <message>
        <source>The same with the times table of N, up to %1.</source>
        <translation>同上，但用 N 的倍数；N 最大为 %1。</translation>
    </message>
    <message>
        <source>The thickness of the walls, such as 1.5 (pt) or 3mm.</source>
        <translation>墙的粗细，例如 1.5（磅）或 3mm。</translation>
    </message>
    <message>
        <source>The value of --mask or --text is empty.</source>
        <translation>--mask 或 --text 的值为空。</translation>
    </message>
    <message>
        <source>The wall follower came full circle and gave up. There may still be a way out: try --solver bfs.</source>
        <translation>沿墙走绕回了原地，已放弃。迷宫仍可能走得通：请试试 --solver bfs。</translation>
    </message>
    <message>
        <source>There are more words than --count, so the last are left out.</source>
        <translation>词的个数多于 --count，最后几个已略去。</translation>
    </message>
    <message>
        <source>There is no command called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的命令。</translation>
    </message>
    <message>
        <source>There is no room for a bridge, which needs floor all round it.</source>
        <translation>没有地方放桥：桥的四周都必须是地面。</translation>
    </message>
    <message>
        <source>There is no way out.</source>
        <translation>迷宫走不通。</translation>
    </message>
    <message>
        <source>There is no world called &quot;%1&quot;. Choose from: %2.</source>
        <translation>没有名为“%1”的世界。可选值：%2。</translation>
    </message>
    <message>
        <source>There may still be a way out. Check the walls with convert, or give the ends with --from and --to.</source>
        <translation>仍可能有出路。请用 convert 检查墙，或用 --from 和 --to 指定起点和出口。</translation>
    </message>
    <message>
        <source>Thinner lines may not print, so these are %1pt.</source>
        <translation>更细的线可能印不出来，所以改用 %1pt。</translation>
    </message>
    <message>
        <source>This cannot be written as %1. %2</source>
        <translation>无法写成 %1 格式。%2</translation>
    </message>
    <message>
        <source>This is a maze, and a pack would replace it. Give another name.</source>
        <translation>这是一个迷宫，关卡包会把它覆盖。请换一个名字。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To take every other tile as floor, name the wall: %1</source>
        <translation>要把其余方块都当作地面，请指明墙：%1</translation>
    </message>
    <message>
        <source>Trace a picture that has no grid of squares, such as a drawing.</source>
        <translation>描摹没有方格的图片，例如手绘的迷宫。</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>请试试“%1 --help”。</translation>
    </message>
    <message>
        <source>Turn the paper on its side.</source>
        <translation>使用横向纸张。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Usage: %1 %2</source>
        <translation>用法：%1 %2</translation>
    </message>
    <message>
        <source>Usage: %1 COMMAND [OPTIONS]
       %1 --help | --version</source>
        <translation>用法：%1 命令 [选项]
      %1 --help | --version</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>它的作者。</translation>
    </message>
    <message>
        <source>With --blocks, places are tiles. Those whose X and Y are both odd are always floor.</source>
        <translation>使用 --blocks 时，位置按方块计。X 和 Y 都是奇数的方块一定是地面。</translation>
    </message>
    <message>
        <source>Won at %1. Moves: %2.</source>
        <translation>在 %1 获胜。步数：%2。</translation>
    </message>
    <message>
        <source>Write a maze as a picture, or in another format, saying first what that loses.</source>
        <translation>把迷宫写成图片或其他格式，并先说明会丢失哪些内容。</translation>
    </message>
    <message>
        <source>Write to a file instead of standard output, and print the ID.</source>
        <translation>写入文件而不是标准输出，并显示 ID。</translation>
    </message>
    <message>
        <source>Write to a file, not to standard output.</source>
        <translation>写入文件，而不是标准输出。</translation>
    </message>
    <message>
        <source>a4, letter, or a size such as 6x9in or 148x210mm. The default follows the locale.</source>
        <translation>a4、letter，或 6x9in、148x210mm 这样的尺寸。默认取决于区域设置。</translation>
    </message>
    <message>
        <source>log: %1</source>
        <translation>日志：%1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>说明：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>Time left: %1</source>
        <translation>剩余时间：%1</translation>
    </message>
    <message>
        <source>Time taken: %1</source>
        <translation>已用时间：%1</translation>
    </message>
</context>
<context>
    <name>DailyCalendar</name>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, in Qt&apos;s date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Mazes won: %1. Puzzles won: %2.</source>
        <translation>迷宫过关的日子：%1。谜题过关的日子：%2。</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上个月</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>On the calendar, a cheese is a maze won, and a star is a puzzle. Only mazes count towards the days in a row.</source>
        <translation>日历上，奶酪表示迷宫过关，星星表示谜题过关。只有迷宫计入连续天数。</translation>
    </message>
    <message>
        <source>Today’s maze and puzzle</source>
        <translation>今天的迷宫和谜题</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>Copied! It gives nothing away, so paste it to a friend.</source>
        <translation>已复制！不会泄露答案，粘贴给朋友看看吧。</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Daily maze</source>
        <translation>每日迷宫</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>已连续 %1 天</translation>
    </message>
    <message>
        <source>Mouse Maze, %1</source>
        <translation>小鼠迷宫，%1</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>还没过关</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用了帮助</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>A recovery copy cannot be kept. Save your maze often.</source>
        <translation>无法保留恢复副本。请经常保存迷宫。</translation>
    </message>
    <message>
        <source>An unsaved maze could not be recovered. Its copy is kept as %1.</source>
        <translation>有一个未保存的迷宫无法恢复。它的副本保留为 %1。</translation>
    </message>
    <message>
        <source>Keeping the discarded drawing…</source>
        <translation>正在保留丢弃的迷宫…</translation>
    </message>
    <message>
        <source>Opening the maze…</source>
        <translation>正在打开迷宫…</translation>
    </message>
    <message>
        <source>Saving the maze…</source>
        <translation>正在保存迷宫…</translation>
    </message>
    <message>
        <source>The folder for your mazes cannot be made. Choose another place.</source>
        <translation>无法创建存放你的迷宫的文件夹。请另选一个位置。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Your maze is still here. Try Save As, with another place.</source>
        <translation>你的迷宫还在。请用“另存为”换个位置保存。</translation>
    </message>
</context>
<context>
    <name>EditBoard</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Changing the maze…</source>
        <translation>正在修改迷宫…</translation>
    </message>
    <message>
        <source>Filling…</source>
        <translation>正在填充…</translation>
    </message>
    <message>
        <source>Fills the selection with a random maze.</source>
        <translation>用随机迷宫填满选区。</translation>
    </message>
    <message>
        <source>Fills the whole canvas with a random maze.</source>
        <translation>用随机迷宫填满整个画布。</translation>
    </message>
    <message>
        <source>Finish my maze</source>
        <translation>补全迷宫</translation>
    </message>
    <message>
        <source>Keeps every passage that you have carved, and grows a maze through the walled-up parts. On an open canvas, first wall it up with Fill, and carve a route with Floor.</source>
        <translation>保留你挖好的每一条通道，并在仍被墙填满的部分生成迷宫。画布还空着的话，先用“填充”填满墙，再用“地面”挖出一条路。</translation>
    </message>
    <message>
        <source>Looking for the way…</source>
        <translation>正在找路…</translation>
    </message>
    <message>
        <source>No room to grow. Fill the canvas with walls, carve a route with Floor, and try again.</source>
        <translation>没有可生成迷宫的空间。请先用墙填满画布，再用“地面”工具挖一条路线，然后重试。</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机生成</translation>
    </message>
    <message>
        <source>Walls opened: %1.</source>
        <translation>已打通 %1 处墙。</translation>
    </message>
</context>
<context>
    <name>EditorActions</name>
    <message>
        <source>&amp;Convert to blocks</source>
        <translation>转换为方块墙(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Convert to thin walls</source>
        <translation>转换为细墙(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Finish my maze…</source>
        <translation>补全迷宫(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <translation>扩大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Make solvable</source>
        <translation>打通迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New puzzle…</source>
        <translation>新建谜题(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Random…</source>
        <translation>随机生成(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <translation>缩小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Watch it being solved</source>
        <translation>观看求解过程(&amp;W)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Flip left to ri&amp;ght</source>
        <translation>左右翻转(&amp;G)</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>上下翻转(&amp;B)</translation>
    </message>
    <message>
        <source>Make the maze larger</source>
        <translation>把迷宫改大</translation>
    </message>
    <message>
        <source>Make the maze smaller</source>
        <translation>把迷宫改小</translation>
    </message>
    <message>
        <source>Open the fewest walls that give a way out</source>
        <translation>拆掉最少的墙，让迷宫走得通</translation>
    </message>
    <message>
        <source>Play a copy, and come back</source>
        <translation>试玩一份副本，然后返回</translation>
    </message>
    <message>
        <source>Play sol&amp;ution</source>
        <translation>演示解法(&amp;U)</translation>
    </message>
    <message>
        <source>R&amp;otate right</source>
        <translation>向右旋转(&amp;O)</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>调整尺寸(&amp;Z)…</translation>
    </message>
    <message>
        <source>Rotate &amp;left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;hape…</source>
        <translation>外形(&amp;H)…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>See the mouse take the shortest route</source>
        <translation>看小鼠走最短路线</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Title, &amp;time and rules…</source>
        <translation>标题、限时和规则(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>EditorDialogs</name>
    <message>
        <source> seconds</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Dark: the player sees only what the mouse sees</source>
        <translation>黑暗：玩家只能看到小鼠看到的地方(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Gather: every cheese must be found</source>
        <translation>收集：必须找齐所有奶酪(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Note for the player:</source>
        <translation>给玩家的说明(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>Automatic, by size</source>
        <translation>根据尺寸自动设定</translation>
    </message>
    <message>
        <source>Blocks: each tile is wall or floor</source>
        <translation>方块墙：每格是墙或地面</translation>
    </message>
    <message>
        <source>Cuts the canvas to a shape, and keeps what is drawn inside it.</source>
        <translation>把画布裁成指定的外形，并保留外形以内的内容。</translation>
    </message>
    <message>
        <source>Loo&amp;k:</source>
        <translation>外观(&amp;K)：</translation>
    </message>
    <message>
        <source>Maze details</source>
        <translation>迷宫信息</translation>
    </message>
    <message>
        <source>New maze</source>
        <translation>新建迷宫</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>新建谜题</translation>
    </message>
    <message>
        <source>One line of help, shown in play</source>
        <translation>游戏时显示的一句提示</translation>
    </message>
    <message>
        <source>Putting up the walls…</source>
        <translation>正在砌墙…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整尺寸</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>Start with every wall &amp;up, and carve</source>
        <translation>先布满墙，再挖出通道(&amp;U)</translation>
    </message>
    <message>
        <source>Thin walls between cells</source>
        <translation>细墙：位于格子之间</translation>
    </message>
    <message>
        <source>Time &amp;limit:</source>
        <translation>限时(&amp;L)：</translation>
    </message>
    <message>
        <source>Wall &amp;style:</source>
        <translation>墙的样式(&amp;S)：</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>%1 - Editor</source>
        <translation>%1 - 编辑器</translation>
    </message>
    <message>
        <source>%1* - Editor</source>
        <translation>%1* - 编辑器</translation>
    </message>
    <message>
        <source>%1,%2 of %3</source>
        <translation>位置 %1,%2 · %3</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Fit the maze to the window</source>
        <translation>让迷宫适合窗口大小</translation>
    </message>
    <message>
        <source>The maze has its ends now. Press Play to try it.</source>
        <translation>起点和出口都有了。点“试玩”走走看吧。</translation>
    </message>
    <message>
        <source>This maze has no exit. Click where the cheese goes.</source>
        <translation>这个迷宫没有出口。请单击要放奶酪的位置。</translation>
    </message>
    <message>
        <source>This maze has no start. Click where the mouse begins.</source>
        <translation>这个迷宫没有起点。请单击小鼠出发的位置。</translation>
    </message>
</context>
<context>
    <name>EndlessWords</name>
    <message>
        <source>+%1 s</source>
        <translation>+%1 秒</translation>
    </message>
    <message>
        <source>A hint costs %1 seconds.</source>
        <translation>每次提示扣 %1 秒。</translation>
    </message>
    <message>
        <source>A locked door! Fetch the key first.</source>
        <translation>门锁着！先去拿钥匙。</translation>
    </message>
    <message>
        <source>A new best! Can you make it %1?</source>
        <translation>新纪录！能吃到 %1 块吗？</translation>
    </message>
    <message>
        <source>A shut gate! Step on the switch first.</source>
        <translation>闸门关着！先去踩开关。</translation>
    </message>
    <message>
        <source>An Endless maze can be copied, printed or exported once the run is over.</source>
        <translation>无尽模式的迷宫要等这一局结束后才能复制、打印或导出。</translation>
    </message>
    <message>
        <source>An Endless run cannot be continued later. End it here? Your score of %1 still counts.</source>
        <translation>无尽模式不能以后再继续。要在这里结束吗？你的 %1 分仍然有效。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Best score: %1</source>
        <translation>最高分：%1</translation>
    </message>
    <message>
        <source>Bridges! Go straight over, or straight under.</source>
        <translation>有桥！从桥上或桥下直着走。</translation>
    </message>
    <message>
        <source>Each cheese adds time.</source>
        <translation>每块奶酪都能加时间。</translation>
    </message>
    <message>
        <source>Eat all the cheese you can. Your first move starts the clock.</source>
        <translation>奶酪吃得越多越好。走出第一步就开始计时。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Hexagons! Press the keys shown round the mouse.</source>
        <translation>六边形！按小鼠周围显示的键。</translation>
    </message>
    <message>
        <source>Hold Shift to dash to the next junction.</source>
        <translation>按住 Shift，可以冲到下一个路口。</translation>
    </message>
    <message>
        <source>Lights out! Feel your way to the cheese.</source>
        <translation>熄灯了！摸索着去找奶酪吧。</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>迷宫 %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Rings! Press the keys shown round the mouse.</source>
        <translation>圆环！按小鼠周围显示的键。</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>Three cheeses! Each one counts.</source>
        <translation>三块奶酪！每一块都算分。</translation>
    </message>
    <message>
        <source>Time&apos;s up! Cheeses: %1</source>
        <translation>时间到！奶酪：%1</translation>
    </message>
    <message>
        <source>Triangles! Press the keys shown round the mouse.</source>
        <translation>三角形！按小鼠周围显示的键。</translation>
    </message>
    <message>
        <source>Your best is %1. Just %2 more would have beaten it.</source>
        <translation>你的纪录是 %1 块。再多吃 %2 块就能破纪录。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Blocks are as wide as their tiles, whatever the line width.</source>
        <translation>方块墙总是与方块一样宽，与线宽无关。</translation>
    </message>
    <message>
        <source>On the usual paper, this maze&apos;s passages are %1 mm wide, and a pencil needs 4. Choose larger paper if you can.</source>
        <translation>在常用纸张上，这个迷宫的通道宽 %1 毫米，而铅笔需要 4 毫米。如果可以，请选用更大的纸张。</translation>
    </message>
    <message>
        <source>Outlines are for cutting, so they need SVG or PDF.</source>
        <translation>轮廓用于切割，因此需要 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>Outlines have only the walls. Doors, bridges and other such things are left out.</source>
        <translation>轮廓中只有墙。门、桥等都不包括在内。</translation>
    </message>
    <message>
        <source>There is no way out, so no solution is drawn.</source>
        <translation>迷宫走不通，所以没有画出答案。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Line width (mm):</source>
        <translation>线宽（毫米）(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Width (mm):</source>
        <translation>宽度（毫米）(&amp;W)：</translation>
    </message>
    <message>
        <source>A width must be a number of millimetres above 0, or a length such as 5in.</source>
        <translation>宽度必须是大于 0 的毫米数，或是 5in 这样的长度。</translation>
    </message>
    <message>
        <source>As in the game</source>
        <translation>与游戏中相同</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Colours:</source>
        <translation>颜色：</translation>
    </message>
    <message>
        <source>Draw the &amp;solution</source>
        <translation>画出答案(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Outlines, for a laser cutter</source>
        <translation>轮廓（用于激光切割）</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>PDF 页面</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Plain lines</source>
        <translation>简单线条</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Shaded by distance from the start</source>
        <translation>按离起点的距离着色</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>St&amp;yle:</source>
        <translation>样式(&amp;Y)：</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
</context>
<context>
    <name>FileQuestions</name>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>A .maze file keeps everything.</source>
        <translation>.maze 文件可以保留全部内容。</translation>
    </message>
    <message>
        <source>A copy of this drawing cannot be kept, so you could not bring it back.</source>
        <translation>无法保留这个迷宫的副本，丢弃后将无法找回。</translation>
    </message>
    <message>
        <source>Before you save “%1” in this format:</source>
        <translation>以此格式保存“%1”之前，请注意：</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Mouse Maze stopped before “%1” was saved. A copy from %2 was kept.</source>
        <translation>小鼠迷宫在保存“%1”之前意外退出了，不过留有一份 %2 的副本。</translation>
    </message>
    <message>
        <source>Packs (*%1)</source>
        <translation>关卡包 (*%1)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save as .&amp;maze…</source>
        <translation>另存为 .maze(&amp;M)…</translation>
    </message>
    <message>
        <source>Save maze</source>
        <translation>保存迷宫</translation>
    </message>
    <message>
        <source>Save pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>“%1” cannot be saved in this format. %2</source>
        <translation>“%1”无法以此格式保存。%2</translation>
    </message>
    <message>
        <source>“%1” has been changed outside this editor. Overwriting it loses those changes.</source>
        <translation>“%1”已在本编辑器之外被修改。覆盖后，那些更改将会丢失。</translation>
    </message>
</context>
<context>
    <name>FirstPersonView</name>
    <message>
        <source>N E S W</source>
        <translation>北 东 南 西</translation>
    </message>
</context>
<context>
    <name>GameButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>%1 takes a move back. %2 starts again, against the ghost of your best run. %3 pauses.</source>
        <translation>%1：退一步。%2：重来，和你最好成绩的影子比赛。%3：暂停。</translation>
    </message>
    <message>
        <source>%1, or a click on the mouse, waits a turn. Caught? %2 takes the move back.</source>
        <translation>按 %1 或点一下小鼠，就等一回合。被抓住了？按 %2 退一步。</translation>
    </message>
    <message>
        <source>A cat never steps away from you, so trap it behind a wall. Crates, holes, bridges, doors and shut gates stop it too.</source>
        <translation>猫从不往远离你的方向走，所以可以用墙困住它。箱子、坑洞、桥、门和关着的闸门也能挡住它。</translation>
    </message>
    <message>
        <source>A few mazes have no way out! Press %1 if you are sure: right wins, and wrong loses.</source>
        <translation>有几个迷宫根本走不通！有把握就按 %1：说对了算赢，说错了算输。</translation>
    </message>
    <message>
        <source>A puzzle has no countdown. Its par is the fewest moves that win, and earns three stars.</source>
        <translation>谜题没有倒计时。标准步数是过关所需的最少步数，达到就得三颗星。</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Draw a maze in the Editor, open a photo of one, or print some as worksheets.</source>
        <translation>可以在编辑器里画迷宫，打开迷宫的照片，或把迷宫打印成练习纸。</translation>
    </message>
    <message>
        <source>Each day brings a new maze and a new puzzle, the same for everyone.</source>
        <translation>每天都有一个新迷宫和一道新谜题，所有人的都一样。</translation>
    </message>
    <message>
        <source>Endless has one clock for maze after maze. Each cheese adds time, and a hint costs %1 seconds.</source>
        <translation>无尽模式只有一个倒计时，迷宫一个接一个。每块奶酪都会加时，提示要扣 %1 秒。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>In a puzzle, Step back is unlimited and refunds the move. Add Shift to Redo it.</source>
        <translation>在谜题里，“退一步”不限次数，退回的步数也不算。同时按住 Shift 可以重做。</translation>
    </message>
    <message>
        <source>In the maze</source>
        <translation>迷宫里</translation>
    </message>
    <message>
        <source>Little Mouse is for small children. It has no words and no clock.</source>
        <translation>“小小鼠”是给小朋友玩的，没有文字，也不计时。</translation>
    </message>
    <message>
        <source>Lost? %1 gives a hint, and %2 shows the whole way. A helped win earns one star.</source>
        <translation>迷路了？按 %1 看提示，按 %2 看完整路线。靠帮助过关只得一颗星。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>One star for finishing. Come close to the shortest way, without help, for two or three.</source>
        <translation>过关就有一颗星。不靠帮助，步数又接近最短路线，就能得两颗或三颗星。</translation>
    </message>
    <message>
        <source>Reach the cheese before the time runs out. The clock waits for your first move.</source>
        <translation>在时间用完之前找到奶酪。你迈出第一步，才开始计时。</translation>
    </message>
    <message>
        <source>Some mazes ask for every cheese, and some are dark. %1 drops a marker, or picks it up.</source>
        <translation>有的迷宫要找齐所有奶酪，有的一片漆黑。按 %1 放下或捡起路标。</translation>
    </message>
    <message>
        <source>Tap to step and hold to run. Add Shift to dash to the next junction. You can drag the mouse too.</source>
        <translation>按一下走一步，按住就一直跑。同时按 Shift 可以冲到下一个路口。也可以拖着小鼠走。</translation>
    </message>
    <message>
        <source>The hunter moves by the rule of Robert Abbott’s puzzle “Theseus and the Minotaur”.</source>
        <translation>猎手猫的走法来自 Robert Abbott 的谜题《忒修斯与弥诺陶洛斯》。</translation>
    </message>
    <message>
        <source>The hunter takes two steps for each of yours: left or right if that brings it closer, or else up or down.</source>
        <translation>你每走一步，猎手猫走两步：左右走能靠近你就左右走，否则上下走。</translation>
    </message>
    <message>
        <source>The kitten takes one step, and tries left or right first.</source>
        <translation>小猫只走一步，先试着左右走。</translation>
    </message>
    <message>
        <source>The stalker takes two steps as well, but tries up or down first.</source>
        <translation>潜行猫也走两步，但先试着上下走。</translation>
    </message>
    <message>
        <source>Through the mouse’s eyes, Up and Down step, and Left and Right turn. Head for the balloon.</source>
        <translation>在小鼠视角里，上下键前进、后退，左右键转身。朝着气球走吧。</translation>
    </message>
    <message>
        <source>Two players race on one keyboard, with WASD and the arrows. Or race a computer mouse.</source>
        <translation>双人对战共用一个键盘，一人用 WASD，一人用方向键。也可以和电脑小鼠比赛。</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Daily maze</source>
        <translation>每日迷宫</translation>
    </message>
    <message>
        <source>Little Mouse</source>
        <translation>小小鼠</translation>
    </message>
    <message>
        <source>Little Mouse: for children who do not read yet</source>
        <translation>小小鼠：给还不识字的孩子</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Mouse Maze</source>
        <translation>小鼠迷宫</translation>
    </message>
    <message>
        <source>Play levels</source>
        <translation>开始闯关</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Quick Maze</source>
        <translation>快速迷宫</translation>
    </message>
    <message>
        <source>Won today. %1</source>
        <translation>今天已过关。%1</translation>
    </message>
</context>
<context>
    <name>InventoryBar</name>
    <message>
        <source>Cheeses: %1 of %2</source>
        <translation>奶酪：%1 / %2</translation>
    </message>
</context>
<context>
    <name>Job</name>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
</context>
<context>
    <name>JourneyWords</name>
    <message>
        <source>Backpack</source>
        <translation>背包</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>蝴蝶结</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>披风</translation>
    </message>
    <message>
        <source>Cat puzzle</source>
        <translation>猫谜题</translation>
    </message>
    <message>
        <source>Chef&apos;s hat</source>
        <translation>厨师帽</translation>
    </message>
    <message>
        <source>Crate puzzle</source>
        <translation>箱子谜题</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>花环</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>眼镜</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>大迷宫</translation>
    </message>
    <message>
        <source>Ice puzzle</source>
        <translation>冰面谜题</translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation>黑暗迷宫</translation>
    </message>
    <message>
        <source>Next to earn: %1. Stars to go: %2</source>
        <translation>下一件：%1。还差 %2 颗星</translation>
    </message>
    <message>
        <source>Over and under</source>
        <translation>桥上桥下</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>派对帽</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小迷宫</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星星：%1 / %2</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>草帽</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <translation>墨镜</translation>
    </message>
    <message>
        <source>Switch puzzle</source>
        <translation>开关谜题</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>Wizard&apos;s hat</source>
        <translation>巫师帽</translation>
    </message>
    <message>
        <source>You have earned everything!</source>
        <translation>所有装扮都到手了！</translation>
    </message>
</context>
<context>
    <name>JsonCells</name>
    <message>
        <source>Cell number %1 must have true or false for each of its four walls.</source>
        <translation>第 %1 个格子的四面墙都必须是 true 或 false。</translation>
    </message>
    <message>
        <source>The file has more than one list of cells. It must hold one maze.</source>
        <translation>文件中有不止一个格子列表。一个文件只能有一个迷宫。</translation>
    </message>
    <message>
        <source>The start and the goal must be places, such as %1.</source>
        <translation>起点和出口必须是位置，例如 %1。</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>&quot;%1&quot; can be at most %2 bytes long.</source>
        <translation>“%1”最长为 %2 字节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of entries such as %2.</source>
        <translation>“%1”必须是列表，其中每一项形如 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a place, such as [3, 0].</source>
        <translation>“%1”必须是一个位置，例如 [3, 0]。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of these: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text.</source>
        <translation>“%1”必须是文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>Passage number %1 must be two places, such as [[0, 0], [1, 0]].</source>
        <translation>第 %1 条通道必须是两个位置，例如 [[0, 0], [1, 0]]。</translation>
    </message>
    <message>
        <source>The walls must be &quot;thin&quot; or &quot;blocks&quot;.</source>
        <translation>墙的样式必须是“thin”或“blocks”。</translation>
    </message>
</context>
<context>
    <name>JsonMaze</name>
    <message>
        <source>The JSON is damaged or cut short near line %1: %2.</source>
        <translation>JSON 在第 %1 行附近损坏或不完整：%2。</translation>
    </message>
</context>
<context>
    <name>KeyForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Usual keys</source>
        <translation>恢复默认按键(&amp;U)</translation>
    </message>
    <message>
        <source>Esc keeps the old key, and Delete clears it.</source>
        <translation>按 Esc 保留原来的按键，按 Delete 清除。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按一个键…</translation>
    </message>
    <message>
        <source>The arrow keys always steer too.</source>
        <translation>方向键始终可以控制方向。</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 is already the key for “%2”.</source>
        <translation>%1 已经是“%2”的按键了。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>路标</translation>
    </message>
    <message>
        <source>No way out!</source>
        <translation>走不通！</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>换一个</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>显示路线</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>That key cannot be used. Try a letter or a digit.</source>
        <translation>这个键不能使用。请试试字母或数字键。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>右上</translation>
    </message>
</context>
<context>
    <name>Lane</name>
    <message>
        <source>Finished at step %L1.</source>
        <translation>在第 %L1 步完成。</translation>
    </message>
    <message>
        <source>It cannot run on this maze.</source>
        <translation>无法在这个迷宫上运行。</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>第 %L1 步</translation>
    </message>
    <message>
        <source>Step %L1. Positions met: %L2</source>
        <translation>第 %L1 步。已遇到的局面：%L2</translation>
    </message>
    <message>
        <source>Step %L1: a route of length %L2.</source>
        <translation>第 %L1 步：找到长度为 %L2 的路线。</translation>
    </message>
    <message>
        <source>Step %L1: it circled, and gave up.</source>
        <translation>第 %L1 步：绕回原地，放弃了。</translation>
    </message>
    <message>
        <source>Step %L1: there is no way out.</source>
        <translation>第 %L1 步：走不通。</translation>
    </message>
    <message>
        <source>Step %L1: too big to check.</source>
        <translation>第 %L1 步：太大，无法检查。</translation>
    </message>
</context>
<context>
    <name>LayoutForm</name>
    <message>
        <source> pt</source>
        <translation> 磅</translation>
    </message>
    <message>
        <source>%1 inches</source>
        <translation>%1 英寸</translation>
    </message>
    <message>
        <source>&amp;Answer pages</source>
        <translation>附答案页(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>彩色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Line width:</source>
        <translation>线宽(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Make:</source>
        <translation>制作(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Name line</source>
        <translation>姓名栏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Orientation:</source>
        <translation>方向(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>A &amp;frame round each maze</source>
        <translation>每个迷宫加边框(&amp;F)</translation>
    </message>
    <message>
        <source>A book</source>
        <translation>一本书</translation>
    </message>
    <message>
        <source>A&amp;uthor:</source>
        <translation>作者(&amp;U)：</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>Ans&amp;wers to a page:</source>
        <translation>每页答案数(&amp;W)：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Each maze&apos;s &amp;ID</source>
        <translation>每个迷宫的 ID(&amp;I)</translation>
    </message>
    <message>
        <source>Help the mouse find the cheese!</source>
        <translation>帮小鼠找到奶酪吧！</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>Like the mazes</source>
        <translation>与迷宫相同</translation>
    </message>
    <message>
        <source>On &amp;each page:</source>
        <translation>每页数量(&amp;E)：</translation>
    </message>
    <message>
        <source>Paper &amp;size:</source>
        <translation>纸张大小(&amp;S)：</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习纸</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>A word to spell can have at most %1 letters.</source>
        <translation>要拼写的词最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Choose a picture for the route to draw.</source>
        <translation>请选择要用路线画出的图片。</translation>
    </message>
    <message>
        <source>Count by %1: follow %1, %2, %3 and so on.</source>
        <translation>每次加 %1：沿着 %1、%2、%3……往下走。</translation>
    </message>
    <message>
        <source>Find the way through, and shade it in to see a picture.</source>
        <translation>找到出路并涂上颜色，就能看到一幅图。</translation>
    </message>
    <message>
        <source>Follow the letters that spell “%1”.</source>
        <translation>沿着能拼出“%1”的路走。</translation>
    </message>
    <message>
        <source>Give a word to spell.</source>
        <translation>请给出要拼写的词。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; has no letters that can be drawn.</source>
        <translation>姓名“%1”里没有能画出的字。</translation>
    </message>
    <message>
        <source>The word has a mark that cannot stand in a cell by itself.</source>
        <translation>词里有不能单独放进格子的符号。</translation>
    </message>
    <message>
        <source>This kind of maze cannot take the option &quot;%1&quot;.</source>
        <translation>这种迷宫不能使用选项“%1”。</translation>
    </message>
</context>
<context>
    <name>LearningPanel</name>
    <message>
        <source>&amp;Words:</source>
        <translation>词语(&amp;W)：</translation>
    </message>
    <message>
        <source>CHEESE, MOUSE</source>
        <translation>小鼠爱奶酪，好好学习</translation>
    </message>
    <message>
        <source>Count &amp;by:</source>
        <translation>每次加(&amp;B)：</translation>
    </message>
    <message>
        <source>Counting mazes</source>
        <translation>数数迷宫</translation>
    </message>
    <message>
        <source>One or more, with commas between</source>
        <translation>一个或多个，用逗号分隔</translation>
    </message>
    <message>
        <source>Pi&amp;cture:</source>
        <translation>图片(&amp;C)：</translation>
    </message>
    <message>
        <source>Routes that draw a picture</source>
        <translation>路线成画迷宫</translation>
    </message>
    <message>
        <source>Spelling mazes</source>
        <translation>拼写迷宫</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Frontier: %L1</source>
        <translation>前沿：%L1</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Path: %L1</source>
        <translation>路径：%L1</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Ruled out: %L1</source>
        <translation>已排除：%L1</translation>
    </message>
    <message>
        <source>Sets: %L1</source>
        <translation>集合：%L1</translation>
    </message>
    <message>
        <source>Stack: %L1</source>
        <translation>栈：%L1</translation>
    </message>
    <message>
        <source>Visited: %L1</source>
        <translation>已访问：%L1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>A few random cells are made active. Every cell is a set of its own.</source>
        <translation>随机选几个格子设为活动格。每个格子自成一个集合。</translation>
    </message>
    <message>
        <source>A position at cell %1 is taken, as no total is lower: %2 so far + at least %3 to go = %4.</source>
        <translation>取出位于格子 %1 的局面，因为它的总数最小：已走 %2 + 至少还需 %3 = %4。</translation>
    </message>
    <message>
        <source>A position at cell %1, at distance %2, has waited longest, so it leaves the queue.</source>
        <translation>位于格子 %1 的局面（距离 %2）等得最久，所以出队。</translation>
    </message>
    <message>
        <source>A random cell, %1, is pushed on to the empty stack.</source>
        <translation>把随机选出的格子 %1 压入空栈。</translation>
    </message>
    <message>
        <source>A room is popped and split by a wall, with one door between cells %1 and %2.</source>
        <translation>弹出一个房间，用一面墙把它分开，只在格子 %1 和 %2 之间留一扇门。</translation>
    </message>
    <message>
        <source>A walk begins at cell %1, which is outside the maze so far.</source>
        <translation>从还不在迷宫中的格子 %1 开始一次游走。</translation>
    </message>
    <message>
        <source>All the neighbours of cell %1 are in its own set, so it is no longer active.</source>
        <translation>格子 %1 的邻居都和它同属一个集合，所以它不再是活动格。</translation>
    </message>
    <message>
        <source>Cell %1 could open up or left. The coin chooses the wall to %2.</source>
        <translation>格子 %1 可以向上或向左打通。抛硬币选中了通向 %2 的墙。</translation>
    </message>
    <message>
        <source>Cell %1 has a new neighbour, %2, so it digs through and pushes %2 on to the stack.</source>
        <translation>格子 %1 有新邻居 %2，所以挖过去，并把 %2 压入栈。</translation>
    </message>
    <message>
        <source>Cell %1 has a new neighbour, %2, so it digs through.</source>
        <translation>格子 %1 有新邻居 %2，所以挖过去。</translation>
    </message>
    <message>
        <source>Cell %1 has no neighbour above or to the left, so no wall goes.</source>
        <translation>格子 %1 的上方和左侧都没有邻居，所以不拆墙。</translation>
    </message>
    <message>
        <source>Cell %1 has no new neighbour, so it is no longer active.</source>
        <translation>格子 %1 没有新邻居，所以不再是活动格。</translation>
    </message>
    <message>
        <source>Cell %1 has no new neighbour, so it is popped off the stack. Back to cell %2.</source>
        <translation>格子 %1 没有新邻居，所以把它弹出栈，退回格子 %2。</translation>
    </message>
    <message>
        <source>Cell %1 has no new neighbour. The hunt finds %2, the lowest new cell beside the maze, and joins it to %3.</source>
        <translation>格子 %1 没有新邻居。搜寻到紧挨迷宫、编号最小的新格子 %2，把它连到 %3。</translation>
    </message>
    <message>
        <source>Cell %1 has no wall to follow, so it walks on to %2.</source>
        <translation>格子 %1 没有墙可扶，所以继续走到 %2。</translation>
    </message>
    <message>
        <source>Cell %1 has no way out, so it is filled in.</source>
        <translation>格子 %1 没有出路，所以把它填上。</translation>
    </message>
    <message>
        <source>Cell %1 has nothing below it, so no wall goes.</source>
        <translation>格子 %1 下方没有格子，所以不拆墙。</translation>
    </message>
    <message>
        <source>Cell %1 has nothing to its right, so no wall goes.</source>
        <translation>格子 %1 右侧没有格子，所以不拆墙。</translation>
    </message>
    <message>
        <source>Cell %1 is a dead end, open only to %2, so it is filled in.</source>
        <translation>格子 %1 是死胡同，只通向 %2，所以把它填上。</translation>
    </message>
    <message>
        <source>Cell %1 is its set&apos;s last chance to go down, so it must open to %2.</source>
        <translation>格子 %1 是它的集合向下的最后机会，所以必须打通到 %2。</translation>
    </message>
    <message>
        <source>Cell %1 is on the route already, so the detour is rubbed out.</source>
        <translation>格子 %1 已在路线上，所以擦掉这段弯路。</translation>
    </message>
    <message>
        <source>Cell %1 is picked at random from the frontier, and joined to the maze at cell %2.</source>
        <translation>从前沿随机选出格子 %1，经格子 %2 连入迷宫。</translation>
    </message>
    <message>
        <source>Cell %1 is taken, as no total is lower: %2 so far + at least %3 to go = %4.</source>
        <translation>取出格子 %1，因为它的总数最小：已走 %2 + 至少还需 %3 = %4。</translation>
    </message>
    <message>
        <source>Cell %1 was picked as the newest active cell.</source>
        <translation>选中格子 %1，因为它是最新的活动格。</translation>
    </message>
    <message>
        <source>Cell %1 was picked at random from the active cells.</source>
        <translation>格子 %1 是从活动格中随机选出的。</translation>
    </message>
    <message>
        <source>Cell %1, at distance %2, has waited longest, so it leaves the queue.</source>
        <translation>格子 %1（距离 %2）等得最久，所以出队。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are already joined, both with root %3, and their wall is already down.</source>
        <translation>格子 %1 和 %2 已经连通，根都是 %3，之间的墙也已拆掉。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are already joined, both with root %3, so the wall stays.</source>
        <translation>格子 %1 和 %2 已经连通，根都是 %3，所以墙保留。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are already joined, so the wall stays.</source>
        <translation>格子 %1 和 %2 已经连通，所以墙保留。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are in different sets, and nothing lies below %1, so they must join.</source>
        <translation>格子 %1 和 %2 属于不同的集合，而 %1 下方没有格子，所以必须连通。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are in different sets, and the coin says to join them.</source>
        <translation>格子 %1 和 %2 属于不同的集合，抛硬币的结果是连通它们。</translation>
    </message>
    <message>
        <source>Cells %1 and %2 are in different sets, so the wall between them goes.</source>
        <translation>格子 %1 和 %2 属于不同的集合，所以拆掉它们之间的墙。</translation>
    </message>
    <message>
        <source>Every cell is joined now, so it stops.</source>
        <translation>所有格子都已连通，算法结束。</translation>
    </message>
    <message>
        <source>Every cell starts as a set of its own, so each is its own parent.</source>
        <translation>起初每个格子自成一个集合，所以它的父节点就是自己。</translation>
    </message>
    <message>
        <source>Every passage from cell %1 is chalked, so it goes back to %2 by the one chalked once.</source>
        <translation>格子 %1 的通道都已标记，所以沿只标记过一次的通道退回 %2。</translation>
    </message>
    <message>
        <source>Found from there, and put at the back: %1.</source>
        <translation>从那里新发现并排到队尾的：%1。</translation>
    </message>
    <message>
        <source>From cell %1 the walk meets the maze at %2, so it will become a passage.</source>
        <translation>从格子 %1 走到 %2，遇到了迷宫，所以这段游走将成为通道。</translation>
    </message>
    <message>
        <source>From cell %1 the walk runs into itself at %2, so that loop is rubbed out.</source>
        <translation>从格子 %1 走回了走过的格子 %2，所以擦掉这个环。</translation>
    </message>
    <message>
        <source>From cell %1, a move leads to a new position at cell %2, so that is pushed on to the stack.</source>
        <translation>从格子 %1 走一步得到新局面（格子 %2），所以把它压入栈。</translation>
    </message>
    <message>
        <source>From cell %1, no move leads to a new position, so this one is popped. Back to cell %2.</source>
        <translation>从格子 %1 已走不出新局面，所以把它弹出栈，退回格子 %2。</translation>
    </message>
    <message>
        <source>From cell %1, no way leads to an unvisited cell, so it is popped off the stack. Back to cell %2.</source>
        <translation>从格子 %1 已没有路通向未访问的格子，所以把它弹出栈，退回格子 %2。</translation>
    </message>
    <message>
        <source>From cell %1, the first way to an unvisited cell leads to %2, so %2 is pushed on to the stack.</source>
        <translation>从格子 %1 出发，第一条通向未访问格子的路通到 %2，所以把 %2 压入栈。</translation>
    </message>
    <message>
        <source>Here an entry is a whole position, so one cell may come up many times.</source>
        <translation>这里每一项都是一个完整的局面，所以同一个格子可能出现多次。</translation>
    </message>
    <message>
        <source>It begins at a random cell, %1, whose neighbours are the frontier.</source>
        <translation>从随机选出的格子 %1 开始，它的邻居就是前沿。</translation>
    </message>
    <message>
        <source>It begins at a random cell, %1, whose walls get random weights.</source>
        <translation>从随机选出的格子 %1 开始，给它的墙赋上随机权重。</translation>
    </message>
    <message>
        <source>It begins at a random cell, %1.</source>
        <translation>从随机选出的格子 %1 开始。</translation>
    </message>
    <message>
        <source>It begins with one open room: the whole grid.</source>
        <translation>起初只有一个空房间：整个网格。</translation>
    </message>
    <message>
        <source>It chalks the passage from cell %1 to %2, and finds that it has been there before.</source>
        <translation>用粉笔标记从格子 %1 到 %2 的通道，发现那里已经到过。</translation>
    </message>
    <message>
        <source>It chalks the passage from cell %1 to %2, where it has never been.</source>
        <translation>用粉笔标记从格子 %1 到 %2 的通道，那里从未到过。</translation>
    </message>
    <message>
        <source>It could only repeat itself from here, so it gives up. That does not prove that there is no way.</source>
        <translation>再走下去只会重复，所以放弃。这并不说明没有路。</translation>
    </message>
    <message>
        <source>It goes through the cells in reading order, from cell %1.</source>
        <translation>从格子 %1 开始，按阅读顺序逐格处理。</translation>
    </message>
    <message>
        <source>It had been to cell %1 before, so it turns back to %2 and chalks that passage again.</source>
        <translation>格子 %1 以前到过，所以掉头回到 %2，并再次标记这条通道。</translation>
    </message>
    <message>
        <source>It has found a route of length %2 to the cheese at cell %1.</source>
        <translation>找到了通向格子 %1 的奶酪的路线，长度为 %2。</translation>
    </message>
    <message>
        <source>It is the cheese&apos;s turn, so cell %1 leaves the front of its queue.</source>
        <translation>轮到奶酪一方，格子 %1 从它的队首出队。</translation>
    </message>
    <message>
        <source>It is the start&apos;s turn, so cell %1 leaves the front of its queue.</source>
        <translation>轮到起点一方，格子 %1 从它的队首出队。</translation>
    </message>
    <message>
        <source>It looks for dead ends in reading order. The start and the cheese are never filled.</source>
        <translation>按阅读顺序寻找死胡同。起点和奶酪不会被填上。</translation>
    </message>
    <message>
        <source>It needs no stack, queue or sets.</source>
        <translation>它不需要栈、队列或集合。</translation>
    </message>
    <message>
        <source>It wanders from cell %1 to %2, which is in the maze already, so no wall goes.</source>
        <translation>从格子 %1 走到 %2，它已在迷宫中，所以不拆墙。</translation>
    </message>
    <message>
        <source>It wanders from cell %1 to %2, which is new, so the wall between them goes.</source>
        <translation>从格子 %1 走到新格子 %2，所以拆掉它们之间的墙。</translation>
    </message>
    <message>
        <source>Last, walls at dead ends are opened, to make loops.</source>
        <translation>最后，打通死胡同的墙，形成环路。</translation>
    </message>
    <message>
        <source>Lighter walls with the maze on both sides are dropped first (%1 in all).</source>
        <translation>两侧都已在迷宫中的更轻的墙先被丢弃（共 %1 面）。</translation>
    </message>
    <message>
        <source>New in the frontier: %1.</source>
        <translation>新加入前沿：%1。</translation>
    </message>
    <message>
        <source>New in the heap: %1.</source>
        <translation>新加入堆：%1。</translation>
    </message>
    <message>
        <source>New in the queue, or now with a lower total: %1.</source>
        <translation>新入队或总数变小的：%1。</translation>
    </message>
    <message>
        <source>No dead end is left, so a walk begins at cell %1.</source>
        <translation>死胡同已填完，从格子 %1 开始走。</translation>
    </message>
    <message>
        <source>No room is left to split, so it stops.</source>
        <translation>没有可再分割的房间了，算法结束。</translation>
    </message>
    <message>
        <source>No route is shorter.</source>
        <translation>没有更短的路线了。</translation>
    </message>
    <message>
        <source>Nothing is left to try, so there is no way to the cheese.</source>
        <translation>已经无路可试，所以到不了奶酪。</translation>
    </message>
    <message>
        <source>Nothing new is found from there.</source>
        <translation>从那里没有新的发现。</translation>
    </message>
    <message>
        <source>Of up and left, cell %1 has only one neighbour, so it opens to %2.</source>
        <translation>格子 %1 的上方和左侧只有一个邻居，所以打通到 %2。</translation>
    </message>
    <message>
        <source>One cell is put in the maze. A walk begins outside it, at cell %1.</source>
        <translation>先把一个格子放入迷宫，再从迷宫外的格子 %1 开始一次游走。</translation>
    </message>
    <message>
        <source>One row: each cell, with the first cell of its set</source>
        <translation>一行：每个格子及其集合的第一格</translation>
    </message>
    <message>
        <source>Path compression: %1 now point straight at the root that they found.</source>
        <translation>路径压缩：%1 现在直接指向它们找到的根。</translation>
    </message>
    <message>
        <source>Path compression: %1 now skips %2 and points straight at %3.</source>
        <translation>路径压缩：%1 跳过 %2，直接指向 %3。</translation>
    </message>
    <message>
        <source>Room %1-%2 is pushed.</source>
        <translation>房间 %1-%2 入栈。</translation>
    </message>
    <message>
        <source>That ends a wave, so the other flood goes next.</source>
        <translation>这一波结束，接下来轮到另一方。</translation>
    </message>
    <message>
        <source>The active cells, oldest first</source>
        <translation>活动格，最早的在前</translation>
    </message>
    <message>
        <source>The active cells, the parent array and its trees</source>
        <translation>活动格、父节点数组和它的树</translation>
    </message>
    <message>
        <source>The cells of the run that could open up</source>
        <translation>这一段中可以向上打通的格子</translation>
    </message>
    <message>
        <source>The coin ends the run at cell %1. A random cell of it, %2, opens up to %3.</source>
        <translation>抛硬币的结果是这一段在格子 %1 结束。从中随机选出 %2，向上打通到 %3。</translation>
    </message>
    <message>
        <source>The coin says to go down, so cell %1 opens to %2.</source>
        <translation>抛硬币的结果是向下，所以格子 %1 打通到 %2。</translation>
    </message>
    <message>
        <source>The coin says to go on, so the run goes from cell %1 to %2.</source>
        <translation>抛硬币的结果是继续，所以这一段从格子 %1 延伸到 %2。</translation>
    </message>
    <message>
        <source>The coin says to keep the wall between cells %1 and %2.</source>
        <translation>抛硬币的结果是保留格子 %1 和 %2 之间的墙。</translation>
    </message>
    <message>
        <source>The edge ends the run at cell %1. A random cell of it, %2, opens up to %3.</source>
        <translation>这一段在格子 %1 到了边界。从中随机选出 %2，向上打通到 %3。</translation>
    </message>
    <message>
        <source>The edge ends the run at cell %1. There is nothing above it, so no wall goes.</source>
        <translation>这一段在格子 %1 到了边界，上方也没有格子，所以不拆墙。</translation>
    </message>
    <message>
        <source>The frontier</source>
        <translation>前沿</translation>
    </message>
    <message>
        <source>The heap, with the lowest number on top</source>
        <translation>堆，编号最小的在顶端</translation>
    </message>
    <message>
        <source>The mouse starts at cell %1, with no map.</source>
        <translation>小鼠从格子 %1 出发，没有地图。</translation>
    </message>
    <message>
        <source>The parent array, and its trees</source>
        <translation>父节点数组和它的树</translation>
    </message>
    <message>
        <source>The passages chalked once are that route.</source>
        <translation>只标记过一次的通道就是这条路线。</translation>
    </message>
    <message>
        <source>The priority queue: so far + to go = total</source>
        <translation>优先队列：已走 + 还需 = 总数</translation>
    </message>
    <message>
        <source>The priority queue: walls, with their weights</source>
        <translation>优先队列：墙及其权重</translation>
    </message>
    <message>
        <source>The queue, with distances from the start</source>
        <translation>队列，附有到起点的距离</translation>
    </message>
    <message>
        <source>The route so far, which the mouse never reads</source>
        <translation>目前的路线，小鼠并不查看它</translation>
    </message>
    <message>
        <source>The shape left cells %1 and %2 in separate parts, so the wall between them goes.</source>
        <translation>由于形状的缘故，格子 %1 和 %2 还不连通，所以拆掉它们之间的墙。</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>The stack of rooms, corner to corner</source>
        <translation>房间的栈，以对角表示</translation>
    </message>
    <message>
        <source>The stack, for the walk at the end</source>
        <translation>栈，用于最后的行走</translation>
    </message>
    <message>
        <source>The stack, from bottom to top, is that route.</source>
        <translation>栈从底到顶就是这条路线。</translation>
    </message>
    <message>
        <source>The start and the cheese now share a set, so it stops.</source>
        <translation>起点和奶酪已在同一个集合，算法结束。</translation>
    </message>
    <message>
        <source>The start&apos;s queue, and under it the cheese&apos;s</source>
        <translation>起点的队列，下面是奶酪的队列</translation>
    </message>
    <message>
        <source>The start, cell %1, is pushed on to the empty stack.</source>
        <translation>把起点（格子 %1）压入空栈。</translation>
    </message>
    <message>
        <source>The start, cell %1, joins one queue, and the cheese joins the other.</source>
        <translation>起点（格子 %1）进入一个队列，奶酪进入另一个。</translation>
    </message>
    <message>
        <source>The start, cell %1, joins the empty queue.</source>
        <translation>起点（格子 %1）进入空队列。</translation>
    </message>
    <message>
        <source>The two floods touched, and their halves make that route.</source>
        <translation>两边相遇，两段合起来就是这条路线。</translation>
    </message>
    <message>
        <source>The walk goes on at random, from cell %1 to %2.</source>
        <translation>继续随机游走，从格子 %1 走到 %2。</translation>
    </message>
    <message>
        <source>The walk went from cell %1 to %2, so the wall between them goes.</source>
        <translation>游走曾从格子 %1 走到 %2，所以拆掉它们之间的墙。</translation>
    </message>
    <message>
        <source>The walk, without its loops</source>
        <translation>擦掉环之后的游走</translation>
    </message>
    <message>
        <source>The walls that are left would lie outside the shape, so none is built.</source>
        <translation>剩下的墙都在形状之外，所以不再建墙。</translation>
    </message>
    <message>
        <source>The way that is chalked once</source>
        <translation>只标记过一次的路</translation>
    </message>
    <message>
        <source>There are too many positions to try, so it stops.</source>
        <translation>要尝试的局面太多，所以停止。</translation>
    </message>
    <message>
        <source>There is nothing above this run, so it must go on from cell %1 to %2.</source>
        <translation>这一段的上方没有格子，所以只能从格子 %1 延伸到 %2。</translation>
    </message>
    <message>
        <source>Union: root %1 (size %2) goes under root %3 (size %4).</source>
        <translation>合并：根 %1（大小 %2）挂到根 %3（大小 %4）之下。</translation>
    </message>
    <message>
        <source>Wall %1-%2, of weight %3, is the lightest that leads to a new cell, so it goes.</source>
        <translation>在通向新格子的墙中，墙 %1-%2 最轻（权重 %3），所以拆掉它。</translation>
    </message>
    <message>
        <source>With its left paw on the wall, it takes the leftmost way, from cell %1 to %2.</source>
        <translation>左爪扶墙，走最靠左的路，从格子 %1 到 %2。</translation>
    </message>
    <message>
        <source>With its right paw on the wall, it takes the rightmost way, from cell %1 to %2.</source>
        <translation>右爪扶墙，走最靠右的路，从格子 %1 到 %2。</translation>
    </message>
    <message>
        <source>add it to the run</source>
        <translation>把它加入这一段</translation>
    </message>
    <message>
        <source>add its new neighbours</source>
        <translation>把它的新邻居加入前沿</translation>
    </message>
    <message>
        <source>after a whole wave, swap queues</source>
        <translation>一波结束后，换另一个队列</translation>
    </message>
    <message>
        <source>back</source>
        <translation>队尾</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>chalk it, and go along it</source>
        <translation>标记它，并沿它走</translation>
    </message>
    <message>
        <source>dig along the walk</source>
        <translation>沿着游走挖出通道</translation>
    </message>
    <message>
        <source>dig to a random one</source>
        <translation>随机挖向一个</translation>
    </message>
    <message>
        <source>dig to a random one; push that</source>
        <translation>随机挖向一个，并把它入栈</translation>
    </message>
    <message>
        <source>dig to one; join the two sets</source>
        <translation>挖向一个，并合并两个集合</translation>
    </message>
    <message>
        <source>dig to one; make that active</source>
        <translation>挖向一个，并把它设为活动格</translation>
    </message>
    <message>
        <source>else if a passage has no chalk:</source>
        <translation>否则，如果有未标记的通道：</translation>
    </message>
    <message>
        <source>else: drop it</source>
        <translation>否则：丢弃它</translation>
    </message>
    <message>
        <source>else: go back, chalking again</source>
        <translation>否则：退回，并再次标记</translation>
    </message>
    <message>
        <source>else: it is no longer active</source>
        <translation>否则：它不再是活动格</translation>
    </message>
    <message>
        <source>else: join the heap&apos;s lowest new cell</source>
        <translation>否则：连入堆中最小的新格子</translation>
    </message>
    <message>
        <source>else: leave it as it is</source>
        <translation>否则：保持原样</translation>
    </message>
    <message>
        <source>else: open one cell up; end the run</source>
        <translation>否则：选一格向上打通，结束这一段</translation>
    </message>
    <message>
        <source>else: open to the one, if any</source>
        <translation>否则：有哪个就打通哪个</translation>
    </message>
    <message>
        <source>else: pop</source>
        <translation>否则：出栈</translation>
    </message>
    <message>
        <source>fill it in</source>
        <translation>把它填上</translation>
    </message>
    <message>
        <source>find their roots, compressing paths</source>
        <translation>查找它们的根，同时压缩路径</translation>
    </message>
    <message>
        <source>for each cell again:</source>
        <translation>再次对每个格子：</translation>
    </message>
    <message>
        <source>for each cell, in reading order:</source>
        <translation>按阅读顺序，对每个格子：</translation>
    </message>
    <message>
        <source>for each cell:</source>
        <translation>对每个格子：</translation>
    </message>
    <message>
        <source>for each row:</source>
        <translation>对每一行：</translation>
    </message>
    <message>
        <source>from each cell outside the maze:</source>
        <translation>从每个不在迷宫中的格子出发：</translation>
    </message>
    <message>
        <source>front</source>
        <translation>队首</translation>
    </message>
    <message>
        <source>if a coin or the top edge says go on:</source>
        <translation>如果抛硬币结果是继续，或在顶边：</translation>
    </message>
    <message>
        <source>if a neighbour is in another set:</source>
        <translation>如果有邻居在别的集合：</translation>
    </message>
    <message>
        <source>if a new passage led somewhere old:</source>
        <translation>如果新通道通到了去过的地方：</translation>
    </message>
    <message>
        <source>if a way leads somewhere new:</source>
        <translation>如果有路通向新的地方：</translation>
    </message>
    <message>
        <source>if back on the route, shorten it</source>
        <translation>如果回到路线上，就缩短路线</translation>
    </message>
    <message>
        <source>if find(a) ≠ find(b):</source>
        <translation>如果 find(a) ≠ find(b)：</translation>
    </message>
    <message>
        <source>if it has a new neighbour:</source>
        <translation>如果它有新邻居：</translation>
    </message>
    <message>
        <source>if it has cells above and left:</source>
        <translation>如果上方和左侧都有格子：</translation>
    </message>
    <message>
        <source>if it has come full circle: give up</source>
        <translation>如果绕回了原处：放弃</translation>
    </message>
    <message>
        <source>if it is the cheese: stop</source>
        <translation>如果是奶酪：结束</translation>
    </message>
    <message>
        <source>if it leads to a new cell:</source>
        <translation>如果它通向新格子：</translation>
    </message>
    <message>
        <source>if it touches the other flood: stop</source>
        <translation>如果碰到了另一方：结束</translation>
    </message>
    <message>
        <source>if that cell is new:</source>
        <translation>如果那是新格子：</translation>
    </message>
    <message>
        <source>if that makes a loop, rub it out</source>
        <translation>如果成环，就擦掉它</translation>
    </message>
    <message>
        <source>in the last row, join every set</source>
        <translation>在最后一行连通所有集合</translation>
    </message>
    <message>
        <source>join it to the maze</source>
        <translation>把它连入迷宫</translation>
    </message>
    <message>
        <source>look at the top of the stack</source>
        <translation>查看栈顶</translation>
    </message>
    <message>
        <source>make a few random cells active</source>
        <translation>把几个随机格子设为活动格</translation>
    </message>
    <message>
        <source>maybe go down; each set must</source>
        <translation>可能向下；每个集合至少一次</translation>
    </message>
    <message>
        <source>maybe join a different set, right</source>
        <translation>可能向右连通不同的集合</translation>
    </message>
    <message>
        <source>open to the right</source>
        <translation>向右打通</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>父节点</translation>
    </message>
    <message>
        <source>parent[cell] = cell, for every cell</source>
        <translation>对每个格子：父节点[格子] = 格子</translation>
    </message>
    <message>
        <source>pick an active cell, often the newest</source>
        <translation>选一个活动格，多半是最新的</translation>
    </message>
    <message>
        <source>pick random neighbours a and b</source>
        <translation>随机选相邻的格子 a 和 b</translation>
    </message>
    <message>
        <source>pop a room</source>
        <translation>弹出一个房间</translation>
    </message>
    <message>
        <source>push a random cell</source>
        <translation>把一个随机格子压入栈</translation>
    </message>
    <message>
        <source>push each part over one cell wide</source>
        <translation>把宽于一格的部分入栈</translation>
    </message>
    <message>
        <source>push the first such cell; mark it</source>
        <translation>把第一个这样的格子入栈并标记</translation>
    </message>
    <message>
        <source>push the start</source>
        <translation>把起点压入栈</translation>
    </message>
    <message>
        <source>push the whole grid as one room</source>
        <translation>把整个网格作为一个房间入栈</translation>
    </message>
    <message>
        <source>put its new neighbours at the back</source>
        <translation>把它的新邻居排到队尾</translation>
    </message>
    <message>
        <source>put new neighbours in the heap</source>
        <translation>把新邻居放入堆</translation>
    </message>
    <message>
        <source>put one cell in the maze</source>
        <translation>把一个格子放入迷宫</translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation>把起点放入队列</translation>
    </message>
    <message>
        <source>queue its neighbours by their totals</source>
        <translation>把它的邻居按总数入队</translation>
    </message>
    <message>
        <source>queue the start, and the cheese</source>
        <translation>起点和奶酪各入一个队列</translation>
    </message>
    <message>
        <source>remove it; queue that cell&apos;s walls</source>
        <translation>拆掉它；那一格的墙入队</translation>
    </message>
    <message>
        <source>remove the wall just crossed</source>
        <translation>拆掉刚穿过的墙</translation>
    </message>
    <message>
        <source>remove the wall; union(a, b)</source>
        <translation>拆墙；union(a, b)</translation>
    </message>
    <message>
        <source>split it by a wall with one door</source>
        <translation>用带一扇门的墙把它分开</translation>
    </message>
    <message>
        <source>start at a random cell</source>
        <translation>从一个随机格子开始</translation>
    </message>
    <message>
        <source>step to a random neighbour</source>
        <translation>走到一个随机的邻居</translation>
    </message>
    <message>
        <source>take a random frontier cell</source>
        <translation>从前沿随机取一格</translation>
    </message>
    <message>
        <source>take one from the front</source>
        <translation>从队首取出一项</translation>
    </message>
    <message>
        <source>take the first way on that side</source>
        <translation>走那一侧的第一条路</translation>
    </message>
    <message>
        <source>take the lightest wall</source>
        <translation>取出最轻的墙</translation>
    </message>
    <message>
        <source>take the next shuffled wall, a-b</source>
        <translation>取打乱后的下一面墙 a-b</translation>
    </message>
    <message>
        <source>take the one with the lowest total</source>
        <translation>取出总数最小的一项</translation>
    </message>
    <message>
        <source>top</source>
        <translation>栈顶</translation>
    </message>
    <message>
        <source>toss a coin; open to one</source>
        <translation>抛硬币，打通其中一个</translation>
    </message>
    <message>
        <source>turn back, chalking it again</source>
        <translation>掉头，并再次标记它</translation>
    </message>
    <message>
        <source>until at the cheese:</source>
        <translation>直到到达奶酪：</translation>
    </message>
    <message>
        <source>until every cell is in the maze:</source>
        <translation>直到所有格子都在迷宫中：</translation>
    </message>
    <message>
        <source>until find(start) = find(cheese):</source>
        <translation>直到 find(起点) = find(奶酪)：</translation>
    </message>
    <message>
        <source>until one set is left:</source>
        <translation>直到只剩一个集合：</translation>
    </message>
    <message>
        <source>until the walk meets the maze:</source>
        <translation>直到游走遇到迷宫：</translation>
    </message>
    <message>
        <source>walk from the start to the cheese:</source>
        <translation>从起点走到奶酪：</translation>
    </message>
    <message>
        <source>walk until a paw is on a wall</source>
        <translation>一直走到爪子扶上墙</translation>
    </message>
    <message>
        <source>while neither queue is empty:</source>
        <translation>当两个队列都不为空：</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>当队列不为空：</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>当栈不为空：</translation>
    </message>
    <message>
        <source>while there is a dead end:</source>
        <translation>当还有死胡同：</translation>
    </message>
    <message>
        <source>← top</source>
        <translation>← 栈顶</translation>
    </message>
</context>
<context>
    <name>LevelCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1. Stars: %2</source>
        <translation>%1。星星：%2</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最快 %1</translation>
    </message>
    <message>
        <source>Helped</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Level %1: %2. Stars: %3</source>
        <translation>第 %1 关：%2。星星：%3</translation>
    </message>
    <message>
        <source>Pack of %1</source>
        <translation>共 %1 关</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Very large</source>
        <translation>特大迷宫</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>A Watched Pot</source>
        <translation>慢火炖汤</translation>
    </message>
    <message>
        <source>A cheese in every nook.</source>
        <translation>每个角落都有一块奶酪。</translation>
    </message>
    <message>
        <source>A cheese on every leaf. Gather all four!</source>
        <translation>每片叶子上都有奶酪，把四块都找齐吧！</translation>
    </message>
    <message>
        <source>A fine view from up here.</source>
        <translation>这上面风景真好。</translation>
    </message>
    <message>
        <source>A key, a door and two cheeses. What could go wrong?</source>
        <translation>一把钥匙、一扇门、两块奶酪，还能出什么错？</translation>
    </message>
    <message>
        <source>A portal in your way? Go in by its twin.</source>
        <translation>传送门挡路了？从它的另一头进去吧。</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>冒险</translation>
    </message>
    <message>
        <source>All that the pond has taught you.</source>
        <translation>池塘教过你的，全在这里。</translation>
    </message>
    <message>
        <source>An arrow stops a skater who is not going its way.</source>
        <translation>不顺着箭头滑，就会被它拦停。</translation>
    </message>
    <message>
        <source>Awkward Corner</source>
        <translation>别扭的角落</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>谷仓</translation>
    </message>
    <message>
        <source>Bat Caves</source>
        <translation>蝙蝠洞</translation>
    </message>
    <message>
        <source>Bees have moved into the rafters.</source>
        <translation>蜜蜂搬进了房梁。</translation>
    </message>
    <message>
        <source>Big and Little</source>
        <translation>大猫和小猫</translation>
    </message>
    <message>
        <source>Biscuit Tin</source>
        <translation>饼干罐</translation>
    </message>
    <message>
        <source>Blast off! Which stop comes first?</source>
        <translation>点火升空！第一站去哪儿？</translation>
    </message>
    <message>
        <source>Boardwalk</source>
        <translation>木栈道</translation>
    </message>
    <message>
        <source>Both cheeses, please.</source>
        <translation>两块奶酪都要哦。</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>正中靶心</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>勤劳的小蜜蜂</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>花蝴蝶</translation>
    </message>
    <message>
        <source>Buzz round and visit every petal.</source>
        <translation>嗡嗡嗡，每片花瓣都要去一趟。</translation>
    </message>
    <message>
        <source>Can you fly from one wing to the other?</source>
        <translation>你能从这边翅膀飞到那边吗？</translation>
    </message>
    <message>
        <source>Can you get out again? If not, Step back.</source>
        <translation>进去了还出得来吗？不行就“退一步”。</translation>
    </message>
    <message>
        <source>Can you get to the other side of the heart?</source>
        <translation>你能走到爱心的另一边吗？</translation>
    </message>
    <message>
        <source>Can you swim from the tail to the mouth?</source>
        <translation>你能从鱼尾巴游到鱼嘴巴吗？</translation>
    </message>
    <message>
        <source>Cats live here. They only ever step towards you.</source>
        <translation>这里住着猫。它们只会朝你走来。</translation>
    </message>
    <message>
        <source>Cats never learned to use a door.</source>
        <translation>猫从来没学会走门。</translation>
    </message>
    <message>
        <source>Changing the Guard</source>
        <translation>卫兵换岗</translation>
    </message>
    <message>
        <source>Cheese Castle</source>
        <translation>奶酪城堡</translation>
    </message>
    <message>
        <source>Cheese Wedge</source>
        <translation>一角奶酪</translation>
    </message>
    <message>
        <source>Cheese stops a crate, and hard work makes a mouse hungry.</source>
        <translation>奶酪会挡住箱子，干活的小鼠饿得快。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Click!</source>
        <translation>咔嗒！</translation>
    </message>
    <message>
        <source>Click, Clack</source>
        <translation>咔嗒咔嗒</translation>
    </message>
    <message>
        <source>Cold Currents</source>
        <translation>寒流</translation>
    </message>
    <message>
        <source>Cold Pantry</source>
        <translation>冷藏间</translation>
    </message>
    <message>
        <source>Crates can skate too.</source>
        <translation>箱子也会滑冰。</translation>
    </message>
    <message>
        <source>Crates to push, holes to fill, and a floor that will not last.</source>
        <translation>推箱子，填坑洞，还要当心撑不住的地板。</translation>
    </message>
    <message>
        <source>Creaky Boards</source>
        <translation>吱呀作响</translation>
    </message>
    <message>
        <source>Cross the bridges. Some ways are much longer!</source>
        <translation>过桥去吧。有的路可要绕很远哦！</translation>
    </message>
    <message>
        <source>Curling</source>
        <translation>冰壶</translation>
    </message>
    <message>
        <source>Doll&apos;s House</source>
        <translation>娃娃屋</translation>
    </message>
    <message>
        <source>Down the Drain</source>
        <translation>下水道</translation>
    </message>
    <message>
        <source>Dry land ahoy!</source>
        <translation>前面有陆地！</translation>
    </message>
    <message>
        <source>Each room hides the key to the next.</source>
        <translation>每个房间都藏着下一间的钥匙。</translation>
    </message>
    <message>
        <source>Everyone has come to dinner.</source>
        <translation>大家都来吃晚餐了。</translation>
    </message>
    <message>
        <source>Fetch the key, and its door will open.</source>
        <translation>拿到钥匙，门就会打开。</translation>
    </message>
    <message>
        <source>Figure of Eight</source>
        <translation>八字滑</translation>
    </message>
    <message>
        <source>Finders Keepers</source>
        <translation>谁捡到归谁</translation>
    </message>
    <message>
        <source>First Nibble</source>
        <translation>先尝一口</translation>
    </message>
    <message>
        <source>First Skate</source>
        <translation>初次滑冰</translation>
    </message>
    <message>
        <source>Fishing Holes</source>
        <translation>冰钓洞</translation>
    </message>
    <message>
        <source>Follow the path to the cheese!</source>
        <translation>顺着小路去找奶酪吧！</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四个角落</translation>
    </message>
    <message>
        <source>Four bridges, and a fine view of the cheese.</source>
        <translation>四座桥，奶酪看得清清楚楚。</translation>
    </message>
    <message>
        <source>Four cheeses, and not one sound plank.</source>
        <translation>四块奶酪，没有一块好木板。</translation>
    </message>
    <message>
        <source>Four dark caves, three hidden cheeses.</source>
        <translation>四个黑山洞，藏着三块奶酪。</translation>
    </message>
    <message>
        <source>Frozen Moat</source>
        <translation>结冰的护城河</translation>
    </message>
    <message>
        <source>Frozen Puddle</source>
        <translation>结冰的水洼</translation>
    </message>
    <message>
        <source>Gates mind nobody, not even the guard.</source>
        <translation>闸门可不管门口站的是谁，守卫也一样。</translation>
    </message>
    <message>
        <source>Get the key first! Stuck? Use Step back.</source>
        <translation>先拿钥匙！困住了就“退一步”。</translation>
    </message>
    <message>
        <source>Giant Toadstool</source>
        <translation>大蘑菇</translation>
    </message>
    <message>
        <source>Harvest Home</source>
        <translation>丰收归仓</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>顶头风</translation>
    </message>
    <message>
        <source>Heave Ho</source>
        <translation>嘿哟嘿哟</translation>
    </message>
    <message>
        <source>Here, Kitty</source>
        <translation>过来，小猫</translation>
    </message>
    <message>
        <source>Hold it by the handle.</source>
        <translation>拿的时候要握住壶把。</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>冰锥</translation>
    </message>
    <message>
        <source>Island Hopping</source>
        <translation>小岛跳跳跳</translation>
    </message>
    <message>
        <source>It must not be rushed.</source>
        <translation>这道点心急不得。</translation>
    </message>
    <message>
        <source>It was a cold night.</source>
        <translation>昨夜可真冷。</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Knock Knock</source>
        <translation>咚咚咚</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>熄灯啦</translation>
    </message>
    <message>
        <source>Little Fish</source>
        <translation>小鱼儿</translation>
    </message>
    <message>
        <source>Little Island</source>
        <translation>小小岛</translation>
    </message>
    <message>
        <source>Lucky Clover</source>
        <translation>幸运四叶草</translation>
    </message>
    <message>
        <source>Merry-Go-Round</source>
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>Mice cannot jump.</source>
        <translation>小鼠不会跳。</translation>
    </message>
    <message>
        <source>Midnight Clock</source>
        <translation>午夜时钟</translation>
    </message>
    <message>
        <source>Mind the Cat</source>
        <translation>当心猫咪</translation>
    </message>
    <message>
        <source>Mind the Gap</source>
        <translation>小心缺口</translation>
    </message>
    <message>
        <source>Mind the gap.</source>
        <translation>小心脚下。</translation>
    </message>
    <message>
        <source>Mind your ears!</source>
        <translation>小心耳朵！</translation>
    </message>
    <message>
        <source>Miss a cheese, and round you go again!</source>
        <translation>漏掉一块奶酪，就得再转一圈！</translation>
    </message>
    <message>
        <source>Mouse City</source>
        <translation>小鼠城</translation>
    </message>
    <message>
        <source>Mousetraps</source>
        <translation>捕鼠夹</translation>
    </message>
    <message>
        <source>Mug of Milk</source>
        <translation>一杯牛奶</translation>
    </message>
    <message>
        <source>Nearly at the top.</source>
        <translation>快到塔顶了。</translation>
    </message>
    <message>
        <source>New here? The first five levels each teach one trick.</source>
        <translation>第一次来？前五关每关教你一个新本领。</translation>
    </message>
    <message>
        <source>Nine Islands</source>
        <translation>九座小岛</translation>
    </message>
    <message>
        <source>Nine patches. Do they all join up?</source>
        <translation>九块花布，全都连在一起吗？</translation>
    </message>
    <message>
        <source>No Handles</source>
        <translation>没有把手</translation>
    </message>
    <message>
        <source>No crossing a bridge if an arrow beyond it points at you.</source>
        <translation>桥那头的箭头正对着你时，就过不了桥。</translation>
    </message>
    <message>
        <source>Nobody has swept here for years.</source>
        <translation>这里好多年没人打扫了。</translation>
    </message>
    <message>
        <source>Nobody here wants to budge.</source>
        <translation>谁也不肯挪一挪。</translation>
    </message>
    <message>
        <source>Old Stairs</source>
        <translation>旧楼梯</translation>
    </message>
    <message>
        <source>One cheese is keeping cool.</source>
        <translation>有块奶酪正在乘凉。</translation>
    </message>
    <message>
        <source>One is shut and one is open.</source>
        <translation>一道关着，一道开着。</translation>
    </message>
    <message>
        <source>One of each, to taste.</source>
        <translation>每样来一点。</translation>
    </message>
    <message>
        <source>One-Way Street</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>Onion Rings</source>
        <translation>洋葱圈</translation>
    </message>
    <message>
        <source>Only one path joins the two combs.</source>
        <translation>两把梳子之间只有一条路。</translation>
    </message>
    <message>
        <source>Over and Under</source>
        <translation>桥上桥下</translation>
    </message>
    <message>
        <source>Patchwork Quilt</source>
        <translation>拼布小被子</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>Push all you like. There is no pulling.</source>
        <translation>尽管推，可是不能拉。</translation>
    </message>
    <message>
        <source>Pyramid Secret</source>
        <translation>金字塔的秘密</translation>
    </message>
    <message>
        <source>Red for one, blue for the other.</source>
        <translation>一面红，一面蓝。</translation>
    </message>
    <message>
        <source>Ring after ring. Is there a way to the middle?</source>
        <translation>一圈又一圈，有路通到中间吗？</translation>
    </message>
    <message>
        <source>Round and round the turret.</source>
        <translation>绕着塔楼转呀转。</translation>
    </message>
    <message>
        <source>Round and round! Look for a gap in the shell.</source>
        <translation>转呀转！找找壳上的缺口。</translation>
    </message>
    <message>
        <source>Round the Table</source>
        <translation>绕着餐桌转</translation>
    </message>
    <message>
        <source>Running Repairs</source>
        <translation>边走边修</translation>
    </message>
    <message>
        <source>Salt and Pepper</source>
        <translation>盐和胡椒</translation>
    </message>
    <message>
        <source>Shh! Can you really get from ear to ear?</source>
        <translation>嘘！真能从这只耳朵走到那只吗？</translation>
    </message>
    <message>
        <source>Six ways to slip, and three sharp corners.</source>
        <translation>六个方向都能滑，还有三个尖角。</translation>
    </message>
    <message>
        <source>Skaters need not stop for bridges.</source>
        <translation>滑冰的人过桥不用停。</translation>
    </message>
    <message>
        <source>Slippery here, creaky there.</source>
        <translation>这里滑，那里响。</translation>
    </message>
    <message>
        <source>Small mouse, big crate.</source>
        <translation>小鼠虽小，箱子很大。</translation>
    </message>
    <message>
        <source>Snack Break</source>
        <translation>点心时间</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>蜗牛壳</translation>
    </message>
    <message>
        <source>So Near, So Far</source>
        <translation>近在眼前</translation>
    </message>
    <message>
        <source>So close to the hole!</source>
        <translation>离坑洞这么近！</translation>
    </message>
    <message>
        <source>So near, and so slippery.</source>
        <translation>近在眼前，却滑不溜脚。</translation>
    </message>
    <message>
        <source>So near, and yet so far.</source>
        <translation>近在眼前，远在天边。</translation>
    </message>
    <message>
        <source>Some streets are closed. Is any way still open?</source>
        <translation>有些街道封住了，还有路能走吗？</translation>
    </message>
    <message>
        <source>Someone dropped the key on the ice.</source>
        <translation>有人把钥匙掉在冰上了。</translation>
    </message>
    <message>
        <source>Soufflé</source>
        <translation>舒芙蕾</translation>
    </message>
    <message>
        <source>Step on a portal and pop out of its twin!</source>
        <translation>踩上传送门，就会从另一头冒出来！</translation>
    </message>
    <message>
        <source>Sweet Heart</source>
        <translation>甜甜的心</translation>
    </message>
    <message>
        <source>Switches swing the gates. Everything else is waiting upstairs.</source>
        <translation>开关控制着闸门。其余的机关都在楼上等你。</translation>
    </message>
    <message>
        <source>That cheese looks close. But can you reach it?</source>
        <translation>奶酪看着好近，可是够得着吗？</translation>
    </message>
    <message>
        <source>That crate is always in the way.</source>
        <translation>那个箱子总是挡路。</translation>
    </message>
    <message>
        <source>The Armoury</source>
        <translation>军械库</translation>
    </message>
    <message>
        <source>The Banquet</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>The Battlements</source>
        <translation>城垛</translation>
    </message>
    <message>
        <source>The Boathouse</source>
        <translation>船屋</translation>
    </message>
    <message>
        <source>The Cheese Crown</source>
        <translation>奶酪王冠</translation>
    </message>
    <message>
        <source>The Gallery</source>
        <translation>回廊</translation>
    </message>
    <message>
        <source>The Gatehouse</source>
        <translation>门楼</translation>
    </message>
    <message>
        <source>The Guardroom</source>
        <translation>卫兵室</translation>
    </message>
    <message>
        <source>The Hayloft</source>
        <translation>干草阁楼</translation>
    </message>
    <message>
        <source>The Hunter</source>
        <translation>猎手猫</translation>
    </message>
    <message>
        <source>The Ice Palace</source>
        <translation>冰雪宫殿</translation>
    </message>
    <message>
        <source>The Keyhole</source>
        <translation>钥匙孔</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>食品间</translation>
    </message>
    <message>
        <source>The Red Key</source>
        <translation>红钥匙</translation>
    </message>
    <message>
        <source>The Ruined Wing</source>
        <translation>废弃的侧楼</translation>
    </message>
    <message>
        <source>The Stalker</source>
        <translation>潜行猫</translation>
    </message>
    <message>
        <source>The Storeroom</source>
        <translation>储藏室</translation>
    </message>
    <message>
        <source>The Teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>The cheese is just next door.</source>
        <translation>奶酪就在隔壁。</translation>
    </message>
    <message>
        <source>The guard is wide awake.</source>
        <translation>卫兵清醒得很。</translation>
    </message>
    <message>
        <source>The keys lie at six and at nine o&apos;clock.</source>
        <translation>钥匙在六点钟和九点钟的位置。</translation>
    </message>
    <message>
        <source>The last cheese of the journey.</source>
        <translation>旅途中的最后一块奶酪。</translation>
    </message>
    <message>
        <source>The plumbing is very old.</source>
        <translation>这里的水管很旧了。</translation>
    </message>
    <message>
        <source>The pond has frozen. Once you slide, you cannot steer.</source>
        <translation>池塘结冰了。一滑起来，就没法转弯。</translation>
    </message>
    <message>
        <source>The royal cheese is deep inside. Good luck!</source>
        <translation>国王的奶酪藏在最深处。祝你好运！</translation>
    </message>
    <message>
        <source>The whole barn, and nothing to spare.</source>
        <translation>整座谷仓，一样也不多余。</translation>
    </message>
    <message>
        <source>There is no clock in this kitchen.</source>
        <translation>这间厨房里没有钟。</translation>
    </message>
    <message>
        <source>There, and somehow back again.</source>
        <translation>过得去，还得回得来。</translation>
    </message>
    <message>
        <source>They all want to play.</source>
        <translation>它们都想和你玩。</translation>
    </message>
    <message>
        <source>They have seen better days.</source>
        <translation>它们已经年久失修。</translation>
    </message>
    <message>
        <source>They were both here first.</source>
        <translation>它们俩都比你先到。</translation>
    </message>
    <message>
        <source>Thin Ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>This floor has seen better days.</source>
        <translation>这地板有些年头了。</translation>
    </message>
    <message>
        <source>This one takes its job seriously.</source>
        <translation>这一位可是尽忠职守。</translation>
    </message>
    <message>
        <source>Three Little Kittens</source>
        <translation>三只小猫</translation>
    </message>
    <message>
        <source>Three cheeses, eaten on the move.</source>
        <translation>三块奶酪，边滑边吃。</translation>
    </message>
    <message>
        <source>Three in a Row</source>
        <translation>三个排一排</translation>
    </message>
    <message>
        <source>Three snacks! Any one of them will do.</source>
        <translation>三份点心！吃到哪一份都行。</translation>
    </message>
    <message>
        <source>Too Many Cooks</source>
        <translation>厨师太多</translation>
    </message>
    <message>
        <source>Too dark to see far! Go and find the key.</source>
        <translation>太黑了，看不远！快去找钥匙吧。</translation>
    </message>
    <message>
        <source>Top of the Tower</source>
        <translation>高塔之巅</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Trip to the Moon</source>
        <translation>月球旅行</translation>
    </message>
    <message>
        <source>Twin Ponds</source>
        <translation>双子池</translation>
    </message>
    <message>
        <source>Two Banners</source>
        <translation>两面旗帜</translation>
    </message>
    <message>
        <source>Two Combs</source>
        <translation>两把梳子</translation>
    </message>
    <message>
        <source>Two crates, and only one hole.</source>
        <translation>两个箱子，只有一个坑洞。</translation>
    </message>
    <message>
        <source>Two hunters, two cheeses, one mouse.</source>
        <translation>两只猎手猫，两块奶酪，一只小鼠。</translation>
    </message>
    <message>
        <source>Two keys and two portals lead to the top.</source>
        <translation>两把钥匙、两个传送门，带你到塔顶。</translation>
    </message>
    <message>
        <source>Two of these mazes have no way out! Spot one and press “No way out!” to win.</source>
        <translation>这里有两个迷宫走不通！发现了就按“走不通！”，也算过关。</translation>
    </message>
    <message>
        <source>Two steps to your one, sideways first.</source>
        <translation>你走一步，它走两步，先左右后上下。</translation>
    </message>
    <message>
        <source>Two steps to your one, up and down first.</source>
        <translation>你走一步，它走两步，先上下后左右。</translation>
    </message>
    <message>
        <source>Two ways to supper, and one kitten.</source>
        <translation>两条路通向晚餐，还有一只小猫。</translation>
    </message>
    <message>
        <source>Underfoot</source>
        <translation>碍手碍脚</translation>
    </message>
    <message>
        <source>Up and down again. Is there really a way?</source>
        <translation>爬上去再走下来，真的有路吗？</translation>
    </message>
    <message>
        <source>Use every trick you know!</source>
        <translation>把你的本领都使出来吧！</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>大瀑布</translation>
    </message>
    <message>
        <source>What does this one do?</source>
        <translation>这个是做什么用的？</translation>
    </message>
    <message>
        <source>Whee! Ice does not stop for mice.</source>
        <translation>哇！冰面可不会等小鼠。</translation>
    </message>
    <message>
        <source>Where does that one come up?</source>
        <translation>那个洞通到哪里？</translation>
    </message>
    <message>
        <source>Which doors lead up to the attic?</source>
        <translation>哪几扇门能通到阁楼？</translation>
    </message>
    <message>
        <source>Who goes there?</source>
        <translation>来者何人？</translation>
    </message>
    <message>
        <source>Who needs so many levers?</source>
        <translation>谁用得着这么多开关？</translation>
    </message>
    <message>
        <source>Winter Picnic</source>
        <translation>冬日野餐</translation>
    </message>
    <message>
        <source>Winter Watch</source>
        <translation>冬夜守卫</translation>
    </message>
    <message>
        <source>Wishing Star</source>
        <translation>许愿星</translation>
    </message>
    <message>
        <source>You can only go the way an arrow points.</source>
        <translation>只能顺着箭头的方向走。</translation>
    </message>
    <message>
        <source>You take a step, and so does the kitten.</source>
        <translation>你走一步，小猫也走一步。</translation>
    </message>
</context>
<context>
    <name>LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>My mazes</source>
        <translation>我的迷宫</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Play the first unfinished level</source>
        <translation>从第一个未完成的关卡开始</translation>
    </message>
    <message>
        <source>Wardrobe</source>
        <translation>衣橱</translation>
    </message>
</context>
<context>
    <name>LittlePage</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Little Mouse</source>
        <translation>小小鼠</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>Blocks, and what is outside the maze&apos;s shape, become cells with walls all round.</source>
        <translation>方块墙和迷宫外形以外的部分会变成四面是墙的格子。</translation>
    </message>
    <message>
        <source>Bridges become crossroads, which opens new routes.</source>
        <translation>桥会变成十字路口，因此会出现新的路线。</translation>
    </message>
    <message>
        <source>Ice, crumbling floor, holes, crates, switches, gates and cats are left out.</source>
        <translation>冰面、易碎地板、坑洞、箱子、开关、闸门和猫不会保留。</translation>
    </message>
    <message>
        <source>Keys, doors, portals, arrows, darkness and gathering are left out.</source>
        <translation>钥匙、门、传送门、箭头以及黑暗和收集规则不会保留。</translation>
    </message>
    <message>
        <source>The author is left out.</source>
        <translation>作者不会保留。</translation>
    </message>
    <message>
        <source>The file may be over %1 MiB, which is more JSON than Mouse Maze reads back.</source>
        <translation>文件可能超过 %1 MiB，小鼠迷宫无法读回这么大的 JSON。</translation>
    </message>
    <message>
        <source>The look is left out, so the maze becomes a garden.</source>
        <translation>外观不会保留，迷宫会变成花园。</translation>
    </message>
    <message>
        <source>The maze is over %1 tiles on a side. Mouse Maze reads it, but the game that this format comes from does not.</source>
        <translation>迷宫的边长超过 %1 格。小鼠迷宫可以读取，但此格式原本所属的游戏无法读取。</translation>
    </message>
    <message>
        <source>The note is left out.</source>
        <translation>说明不会保留。</translation>
    </message>
    <message>
        <source>The start is left out, because it stands on an exit.</source>
        <translation>起点与出口重合，因此不会保留。</translation>
    </message>
    <message>
        <source>The time limit is left out.</source>
        <translation>限时不会保留。</translation>
    </message>
    <message>
        <source>The title is left out.</source>
        <translation>标题不会保留。</translation>
    </message>
    <message>
        <source>Thin walls become blocks, so routes take twice as many moves.</source>
        <translation>细墙会变成方块墙，路线的步数因此加倍。</translation>
    </message>
    <message>
        <source>Wall is added on the right or below, to make the maze square.</source>
        <translation>会在右侧或下方补墙，使迷宫成为正方形。</translation>
    </message>
    <message>
        <source>What is outside the maze&apos;s shape becomes wall.</source>
        <translation>迷宫外形以外的部分会变成墙。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>%1 - Mouse Maze</source>
        <translation>%1 - 小鼠迷宫</translation>
    </message>
    <message>
        <source>Mouse Maze</source>
        <translation>小鼠迷宫</translation>
    </message>
</context>
<context>
    <name>MapTab</name>
    <message>
        <source>The End</source>
        <translation>大结局</translation>
    </message>
</context>
<context>
    <name>MatchOpener</name>
    <message>
        <source>Growing a maze…</source>
        <translation>正在生成迷宫…</translation>
    </message>
    <message>
        <source>Looking for the way…</source>
        <translation>正在找路…</translation>
    </message>
    <message>
        <source>Opening the saved game…</source>
        <translation>正在打开上次的游戏…</translation>
    </message>
    <message>
        <source>The saved game is damaged, and cannot be continued. It is kept as %1.</source>
        <translation>游戏存档已损坏，无法继续。它已保留为 %1。</translation>
    </message>
</context>
<context>
    <name>MazeFiles</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A picture has no wall character: its lines or blocks are the walls.</source>
        <translation>图片没有墙字符：其中的线条或方块就是墙。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>JSON for other programs, which keeps everything</source>
        <translation>供其他程序使用的 JSON：保留全部内容</translation>
    </message>
    <message>
        <source>Maze data: a square of tiles, and ends</source>
        <translation>迷宫数据：方块方阵、起点和出口</translation>
    </message>
    <message>
        <source>Mazes and pictures (%1)</source>
        <translation>迷宫和图片 (%1)</translation>
    </message>
    <message>
        <source>Micromouse drawing: only walls and ends</source>
        <translation>电脑鼠字符图：只有墙、起点和出口</translation>
    </message>
    <message>
        <source>Mouse Maze, which keeps everything</source>
        <translation>小鼠迷宫：保留全部内容</translation>
    </message>
    <message>
        <source>My maze</source>
        <translation>我的迷宫</translation>
    </message>
    <message>
        <source>No drawing of a maze was found in this picture.</source>
        <translation>这张图片里没有找到迷宫图画。</translation>
    </message>
    <message>
        <source>Only a picture can be traced.</source>
        <translation>只有图片才能描摹。</translation>
    </message>
    <message>
        <source>Table of numbers: only walls and ends</source>
        <translation>数字表格：只有墙、起点和出口</translation>
    </message>
    <message>
        <source>Text grid: only walls and ends</source>
        <translation>文本网格：只有墙、起点和出口</translation>
    </message>
</context>
<context>
    <name>MazeReport</name>
    <message>
        <source>Assumed</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>黑暗</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Floor cells</source>
        <translation>地面格数</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>收集</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>难度分</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>描摹而成</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>no way out</source>
        <translation>走不通</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none found; the picture may have been misread</source>
        <translation>未找到；图片可能识别有误</translation>
    </message>
    <message>
        <source>too big to check</source>
        <translation>太大，无法检查</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>MazeShelf</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Rename, copy or remove %1</source>
        <translation>重命名、复制或移除 %1</translation>
    </message>
</context>
<context>
    <name>MazeSource</name>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>The file could not be opened (%1).</source>
        <translation>无法打开文件（%1）。</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>There is no text, picture or file here.</source>
        <translation>这里没有文本、图片或文件。</translation>
    </message>
    <message>
        <source>This is a device or a pipe, not a maze file.</source>
        <translation>这是设备或管道，不是迷宫文件。</translation>
    </message>
    <message>
        <source>This is a folder, not a maze file.</source>
        <translation>这是文件夹，不是迷宫文件。</translation>
    </message>
</context>
<context>
    <name>MazesForm</name>
    <message>
        <source>%1 and over</source>
        <translation>%1 岁及以上</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 岁</translation>
    </message>
    <message>
        <source>&amp;Age:</source>
        <translation>年龄(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Mazes:</source>
        <translation>迷宫数量(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>尺寸(&amp;S)：</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Every grid</source>
        <translation>各种网格</translation>
    </message>
    <message>
        <source>Every grid and shape</source>
        <translation>各种网格和形状</translation>
    </message>
    <message>
        <source>Every shape</source>
        <translation>各种形状</translation>
    </message>
    <message>
        <source>Ki&amp;nd:</source>
        <translation>类型(&amp;N)：</translation>
    </message>
    <message>
        <source>Mi&amp;x:</source>
        <translation>混合(&amp;X)：</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Prin&amp;t:</source>
        <translation>打印内容(&amp;T)：</translation>
    </message>
    <message>
        <source>Rising from easy to hard</source>
        <translation>由易到难</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>种子(&amp;E)：</translation>
    </message>
    <message>
        <source>The same seed and choices give the same mazes again.</source>
        <translation>种子和选项相同，就能再次得到相同的迷宫。</translation>
    </message>
</context>
<context>
    <name>MechanicWords</name>
    <message>
        <source>A cat only ever steps towards you, so a wall can trap it. Space waits a turn.</source>
        <translation>猫只会朝你靠近，所以墙能困住它。按空格键等一回合。</translation>
    </message>
    <message>
        <source>A key opens every door with its shape, and you keep it.</source>
        <translation>钥匙能打开所有形状相同的门，用过也不会消失。</translation>
    </message>
    <message>
        <source>A portal takes you to its twin with the same letter.</source>
        <translation>传送门会把你送到字母相同的另一个传送门。</translation>
    </message>
    <message>
        <source>A switch opens the shut gates with its shape, and shuts the open ones.</source>
        <translation>开关会切换形状相同的闸门：关着的打开，开着的关上。</translation>
    </message>
    <message>
        <source>An arrow lets you pass one way only.</source>
        <translation>箭头只允许单向通过。</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Cats</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Cheeses still to find: %1</source>
        <translation>还有 %1 块奶酪没找到</translation>
    </message>
    <message>
        <source>Click to add a cat, and again for another kind. The right button erases.</source>
        <translation>单击添加一只猫，再次单击换一种猫。右键擦除。</translation>
    </message>
    <message>
        <source>Click to add a cheese. The right button takes one away.</source>
        <translation>单击放一块奶酪。右键拿走。</translation>
    </message>
    <message>
        <source>Click to add a crate. The right button erases.</source>
        <translation>单击添加箱子。右键擦除。</translation>
    </message>
    <message>
        <source>Click to add a door. C changes the colour. The right button erases.</source>
        <translation>单击放一扇门。按 C 换颜色。右键擦除。</translation>
    </message>
    <message>
        <source>Click to add a gate, and again to open it. C changes the colour. The right button erases.</source>
        <translation>单击添加闸门，再次单击把它打开。按 C 换颜色。右键擦除。</translation>
    </message>
    <message>
        <source>Click to add a key. C changes the colour. The right button erases.</source>
        <translation>单击放一把钥匙。按 C 换颜色。右键擦除。</translation>
    </message>
    <message>
        <source>Click to add a switch. C changes the colour. The right button erases.</source>
        <translation>单击添加开关。按 C 换颜色。右键擦除。</translation>
    </message>
    <message>
        <source>Click to cross two passages, one over the other. The right button erases.</source>
        <translation>单击让两条通道一上一下交叉。右键擦除。</translation>
    </message>
    <message>
        <source>Cracked floor falls as you step off it.</source>
        <translation>有裂缝的地板，你一离开就会塌。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>易碎地板</translation>
    </message>
    <message>
        <source>Crumbling floor</source>
        <translation>易碎地板</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Drag between two cells for a pair, or drag a portal to move it. The right button erases.</source>
        <translation>从一格拖到另一格可放一对传送门，拖动传送门可移动它。右键擦除。</translation>
    </message>
    <message>
        <source>Drag from a cell to point an arrow, or click to turn it. The right button erases.</source>
        <translation>从格子向外拖动来指定箭头方向，单击可转向。右键擦除。</translation>
    </message>
    <message>
        <source>Drag to dig holes. The right button erases.</source>
        <translation>拖动以挖出坑洞。右键擦除。</translation>
    </message>
    <message>
        <source>Drag to lay floor that crumbles. The right button erases.</source>
        <translation>拖动以铺设易碎地板。右键擦除。</translation>
    </message>
    <message>
        <source>Drag to lay ice. The right button erases.</source>
        <translation>拖动以铺设冰面。右键擦除。</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Got it! Doors with that shape are open now.</source>
        <translation>拿到啦！这个形状的门都能开了。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰面</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>for doors</comment>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Locked! Find the key with the same shape.</source>
        <translation>门锁着呢！去找形状相同的钥匙吧。</translation>
    </message>
    <message>
        <source>Nobody crosses a hole until a crate fills it.</source>
        <translation>坑洞谁也过不去，除非用箱子填上。</translation>
    </message>
    <message>
        <source>On ice you slide until something stops you.</source>
        <translation>在冰面上会一直滑，直到被挡住。</translation>
    </message>
    <message>
        <source>One way only: follow the arrow, or use Step back.</source>
        <translation>这里是单行道：顺着箭头走，或者“退一步”。</translation>
    </message>
    <message>
        <source>One-way arrow</source>
        <translation>单向箭头</translation>
    </message>
    <message>
        <source>One-way cells</source>
        <translation>单向格</translation>
    </message>
    <message>
        <source>Pop! To go back, step off the portal and on again.</source>
        <translation>嗖！想回去的话，先走开，再踩上传送门。</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>You can push one crate at a time, but never pull it.</source>
        <translation>一次只能推一个箱子，而且不能拉。</translation>
    </message>
    <message>
        <source>You go straight over a bridge, or straight under it.</source>
        <translation>遇到桥只能直走：要么从桥上过，要么从桥下过。</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;About Mouse Maze</source>
        <translation>关于小鼠迷宫(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>About Mouse Maze</source>
        <translation>关于小鼠迷宫</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.</source>
        <translation>采用 MIT 许可证的自由软件，使用 Qt 制作。</translation>
    </message>
    <message>
        <source>Full &amp;screen</source>
        <translation>全屏(&amp;S)</translation>
    </message>
    <message>
        <source>G&amp;o</source>
        <translation>前往(&amp;O)</translation>
    </message>
    <message>
        <source>Help a mouse find the cheese before the time runs out.</source>
        <translation>在时间用完之前，帮小鼠找到奶酪。</translation>
    </message>
    <message>
        <source>Mouse Maze %1</source>
        <translation>小鼠迷宫 %1</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>音量 %1%</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>&quot;%1&quot; cannot be the wall, because the maze has no such tile.</source>
        <translation>“%1”不能作为墙，因为迷宫里没有这种方块。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a maze ID.</source>
        <translation>“%1”不是迷宫 ID。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile. A maze of numbers has 0 and 1, with 2 and 3 or letters for its ends.</source>
        <translation>“%1”不是有效的方块。数字迷宫由 0 和 1 组成，起点和出口用 2 和 3 或字母表示。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a grid of squares or hexagons.</source>
        <translation>“%1”需要方格或六边形网格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a square grid.</source>
        <translation>“%1”只适用于方形网格。</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1，第 %2 行，第 %3 列：%4</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A cat needs a place and a kind, such as 3,0 hunter. The others are stalker and kitten.</source>
        <translation>猫需要位置和种类，例如 3,0 hunter。其他种类是 stalker 和 kitten。</translation>
    </message>
    <message>
        <source>A gate needs a place, a colour, and shut or open, such as 3,0 red shut.</source>
        <translation>闸门需要位置、颜色以及 shut 或 open，例如 3,0 red shut。</translation>
    </message>
    <message>
        <source>A line with the maze&apos;s size must come before the rows of digits.</source>
        <translation>各行数字之前必须先有一行写明迷宫的尺寸。</translation>
    </message>
    <message>
        <source>A maze can have at most %1 cells of crumbling floor.</source>
        <translation>一个迷宫最多只能有 %1 格易碎地板。</translation>
    </message>
    <message>
        <source>A maze can have at most %1 crates and cats together.</source>
        <translation>一个迷宫里的箱子和猫加起来最多 %1 个。</translation>
    </message>
    <message>
        <source>A maze can have at most %1 pairs of portals.</source>
        <translation>一个迷宫最多只能有 %1 对传送门。</translation>
    </message>
    <message>
        <source>A one-way cell needs a place and a direction that the cell has, such as 3,0 east.</source>
        <translation>单向格需要一个位置和该格具有的一个方向，例如 3,0 east。</translation>
    </message>
    <message>
        <source>A pack can have at most %1 levels.</source>
        <translation>一个关卡包最多有 %1 关。</translation>
    </message>
    <message>
        <source>A portal needs a place and a letter, such as 3,0 a. Exactly two portals must have that letter.</source>
        <translation>传送门需要一个位置和一个字母，例如 3,0 a。使用同一字母的传送门必须恰好有两个。</translation>
    </message>
    <message>
        <source>A puzzle takes only a size, a difficulty and a seed, so &quot;%1&quot; cannot go with it.</source>
        <translation>谜题只接受尺寸、难度和种子，所以不能使用“%1”。</translation>
    </message>
    <message>
        <source>A random puzzle must be from %1 to %2 cells on each side.</source>
        <translation>随机谜题每边必须为 %1 到 %2 格。</translation>
    </message>
    <message>
        <source>A space does not belong here.</source>
        <translation>此处不应出现空格。</translation>
    </message>
    <message>
        <source>Block walls need a square grid.</source>
        <translation>方块墙只适用于方形网格。</translation>
    </message>
    <message>
        <source>Expected &quot;name: value&quot; or &quot;map:&quot;, but found &quot;%1&quot;.</source>
        <translation>此处应为“名称: 值”或“map:”，实际却是“%1”。</translation>
    </message>
    <message>
        <source>Expected a cell, as &quot;X Y N E S W&quot; with 1 for a wall, but found &quot;%1&quot;.</source>
        <translation>此处应为“X Y N E S W”形式的格子（1 表示墙），实际却是“%1”。</translation>
    </message>
    <message>
        <source>Growing a maze…</source>
        <translation>正在生成迷宫…</translation>
    </message>
    <message>
        <source>Growing a maze… This generator walks at random, so a long, thin maze may take minutes. Kruskal is quick.</source>
        <translation>正在生成迷宫…这种算法靠随机游走，又长又窄的迷宫可能要花几分钟。Kruskal 算法很快。</translation>
    </message>
    <message>
        <source>Ice, crates and cats move cell by cell, so the other kind of wall would change the puzzle.</source>
        <translation>冰面、箱子和猫都按格移动，换成另一种墙会改变这道谜题。</translation>
    </message>
    <message>
        <source>Ice, crates, switches and cats play differently with blocks than with thin walls. Remove them, or keep the style of walls.</source>
        <translation>冰面、箱子、开关和猫在方块墙和细墙中的玩法不同。请移除它们，或保持墙的样式不变。</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在生成谜题…</translation>
    </message>
    <message>
        <source>More rows begin here, apart from those above. A file must hold one maze.</source>
        <translation>从这里开始又出现了一些行，与上面的行是分开的。一个文件只能包含一个迷宫。</translation>
    </message>
    <message>
        <source>No maze on a grid of squares was found in this picture.</source>
        <translation>这张图片中没有找到方格迷宫。</translation>
    </message>
    <message>
        <source>No puzzle of that kind, size and difficulty was found. Try another seed or size.</source>
        <translation>没有找到这种类型、尺寸和难度的谜题。请换一个种子或尺寸。</translation>
    </message>
    <message>
        <source>None of the walls that were tried gives this puzzle a way out. It may need a wall added, or something moved.</source>
        <translation>试过的墙都不能让这道谜题有出路。也许需要加一堵墙，或挪动某样东西。</translation>
    </message>
    <message>
        <source>Opening walls cannot give this maze a way out.</source>
        <translation>即使拆墙，也无法让这个迷宫走得通。</translation>
    </message>
    <message>
        <source>Something else already stands at %1.</source>
        <translation>位置 %1 上已经有别的东西。</translation>
    </message>
    <message>
        <source>The bridge at %1 needs four open sides.</source>
        <translation>%1 处的桥四面都不能有墙。</translation>
    </message>
    <message>
        <source>The cell %1 is given twice.</source>
        <translation>格子 %1 出现了两次。</translation>
    </message>
    <message>
        <source>The cells do not agree on the walls between them, or have no outer wall. The file is damaged, or it gives its walls in another way.</source>
        <translation>相邻格子对它们之间的墙说法不一，或者缺少外墙。文件已损坏，或是用别的方式表示墙。</translation>
    </message>
    <message>
        <source>The character &quot;%1&quot; does not belong here.</source>
        <translation>此处不应出现字符“%1”。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; has a value that this version does not know.</source>
        <translation>当前版本无法识别字段“%1”的值。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is given twice.</source>
        <translation>字段“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is too long: the limit is %2 bytes.</source>
        <translation>字段“%1”太长：上限为 %2 字节。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; must be a place and a colour, such as 3,0 red. The others are blue, green and yellow.</source>
        <translation>字段“%1”必须是位置加颜色，例如 3,0 red。其他颜色有 blue、green 和 yellow。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; must be a place, such as 3,0.</source>
        <translation>字段“%1”必须是一个位置，例如 3,0。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; needs a file that begins &quot;mousemaze %2&quot;.</source>
        <translation>使用字段“%1”的文件必须以“mousemaze %2”开头。</translation>
    </message>
    <message>
        <source>The file does not show which of these is wall: %1</source>
        <translation>无法从文件中判断以下哪一个表示墙：%1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is in version %1 of the format, and this program reads up to version %2. It needs a newer Mouse Maze.</source>
        <translation>文件的格式版本为 %1，而本程序最高只能读取版本 %2。请使用更新版本的小鼠迷宫。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MiB.</source>
        <translation>文件太大：上限为 %1 MiB。</translation>
    </message>
    <message>
        <source>The length of this row is %1, but it should be %2.</source>
        <translation>这一行的长度是 %1，但应为 %2。</translation>
    </message>
    <message>
        <source>The line &quot;%1:&quot; is missing.</source>
        <translation>缺少“%1:”这一行。</translation>
    </message>
    <message>
        <source>The lines are too thick: they would fill over half of each cell. Make them thinner, or the maze wider.</source>
        <translation>线条太粗，会占去每个格子的一半以上。请把线条调细，或把迷宫加宽。</translation>
    </message>
    <message>
        <source>The maze could not be written.</source>
        <translation>无法写入迷宫。</translation>
    </message>
    <message>
        <source>The maze has no exit.</source>
        <translation>迷宫没有出口。</translation>
    </message>
    <message>
        <source>The maze has no start.</source>
        <translation>迷宫没有起点。</translation>
    </message>
    <message>
        <source>The maze has too many exits and other items: the limit is %1.</source>
        <translation>迷宫中的出口和其他物品太多：上限为 %1 个。</translation>
    </message>
    <message>
        <source>The maze is too big to check: it has more positions than can be searched. It can still be played.</source>
        <translation>迷宫太大，无法检查：它的局面多得搜索不完。不过仍然可以玩。</translation>
    </message>
    <message>
        <source>The maze is too large for its mechanics: it has %1 cells, and with them the limit is %2. Any mechanic lowers the limit, and each colour of key or cheese to gather halves it.</source>
        <translation>迷宫太大，无法使用这些机关：现有 %1 格，有这些机关时上限为 %2 格。任何机关都会降低上限；每多一种颜色的钥匙或一块要收集的奶酪，上限就减半。</translation>
    </message>
    <message>
        <source>The maze is too large: it is %1 on a side, and the limit is %2.</source>
        <translation>迷宫太大：边长为 %1，上限为 %2。</translation>
    </message>
    <message>
        <source>The maze is too small: it needs at least two cells, two triangles to a row, or two rings.</source>
        <translation>迷宫太小：至少需要两格；三角形网格每行至少两格，圆形至少两圈。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not known.</source>
        <translation>无法识别名称“%1”。</translation>
    </message>
    <message>
        <source>The number of cells is %1, but it should be %2.</source>
        <translation>格子数是 %1，但应为 %2。</translation>
    </message>
    <message>
        <source>The number of rows is %1, but it should be %2.</source>
        <translation>行数是 %1，但应为 %2。</translation>
    </message>
    <message>
        <source>The outer wall has a gap. Close it, and mark the ends with S and E.</source>
        <translation>外墙有缺口。请把它补上，并用 S 和 E 标出起点和出口。</translation>
    </message>
    <message>
        <source>The passage %1 does not join two neighbours.</source>
        <translation>通道 %1 连接的两格并不相邻。</translation>
    </message>
    <message>
        <source>The passage %1 is missing. With block walls, floor tiles that touch are always joined.</source>
        <translation>缺少通道 %1。使用方块墙时，相邻的地面总是连通的。</translation>
    </message>
    <message>
        <source>The place %1 is in a wall.</source>
        <translation>位置 %1 在墙里。</translation>
    </message>
    <message>
        <source>The place %1 is outside the maze.</source>
        <translation>位置 %1 在迷宫之外。</translation>
    </message>
    <message>
        <source>The rows must begin on the line after &quot;map:&quot;.</source>
        <translation>迷宫的各行必须从“map:”的下一行开始。</translation>
    </message>
    <message>
        <source>The shape covers fewer than two cells. Make the maze larger, or use a picture with a dark silhouette.</source>
        <translation>这个外形覆盖的格子不足两个。请加大迷宫，或改用带有深色剪影的图片。</translation>
    </message>
    <message>
        <source>The size is given as &quot;%1&quot;, but the maze is %2 wide and %3 high.</source>
        <translation>标明的尺寸是“%1”，但迷宫实际宽 %2、高 %3。</translation>
    </message>
    <message>
        <source>The size must be a width and a height, such as 20x15.</source>
        <translation>尺寸必须写明宽和高，例如 20x15。</translation>
    </message>
    <message>
        <source>The solver &quot;%1&quot; knows only walls, and this maze has more, such as keys, ice or a cat. Breadth-first search can solve it.</source>
        <translation>求解算法“%1”只认识墙，而这个迷宫还有钥匙、冰面或猫之类的东西。广度优先搜索可以求解。</translation>
    </message>
    <message>
        <source>The text is damaged or in an unknown encoding. Save it as UTF-8.</source>
        <translation>文本已损坏，或使用了未知的编码。请以 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>The time must be a whole number of seconds, up to %1.</source>
        <translation>时间必须是整数秒，且不超过 %1。</translation>
    </message>
    <message>
        <source>The walls must be &quot;thin&quot; or &quot;blocks&quot;.</source>
        <translation>墙的样式必须是“thin”或“blocks”。</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 mm.</source>
        <translation>宽度必须在 %1 到 %2 毫米之间。</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>There are too many cheeses to gather: there are %1, and the limit is %2.</source>
        <translation>要收集的奶酪太多：现有 %1 块，上限为 %2 块。</translation>
    </message>
    <message>
        <source>There is no field called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的字段。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>This is a map from Tiled, whose tiles do not say which are wall. Save its layer of walls as CSV (File, Export As), with 1 for wall and 0 for floor.</source>
        <translation>这是 Tiled 的地图，其中没有说明哪些方块是墙。请把墙所在的图层另存为 CSV（文件 ▸ 导出为），用 1 表示墙，0 表示地面。</translation>
    </message>
    <message>
        <source>This is a second start, and a maze has only one.</source>
        <translation>这是第二个起点，而一个迷宫只能有一个起点。</translation>
    </message>
    <message>
        <source>This is a spreadsheet workbook. Save the sheet with the maze as CSV, and open that.</source>
        <translation>这是电子表格工作簿。请把迷宫所在的工作表另存为 CSV，再打开它。</translation>
    </message>
    <message>
        <source>This is neither text nor a kind of maze or picture that Mouse Maze can read.</source>
        <translation>这既不是文本，也不是小鼠迷宫能读取的迷宫或图片。</translation>
    </message>
    <message>
        <source>This is not a maze that Mouse Maze can read: it has no rows of walls and floor.</source>
        <translation>这不是小鼠迷宫能读取的迷宫：其中没有由墙和地面组成的行。</translation>
    </message>
    <message>
        <source>This maze cannot be drawn with thin walls without changing it.</source>
        <translation>这个迷宫无法原样改用细墙来画。</translation>
    </message>
    <message>
        <source>This maze is drawn with box-drawing characters, in a way that cannot be read safely. Redraw it with &quot;+--+&quot; and &quot;|&quot;, or with &quot;#&quot;.</source>
        <translation>这个迷宫是用制表符号画的，其画法无法可靠地读取。请改用“+--+”和“|”，或用“#”重画。</translation>
    </message>
    <message>
        <source>This maze is drawn with underscores, in a way that cannot be read safely. Redraw it with &quot;+--+&quot; and &quot;|&quot;, or with &quot;#&quot;.</source>
        <translation>这个迷宫是用下划线画的，其画法无法可靠地读取。请改用“+--+”和“|”，或用“#”重画。</translation>
    </message>
    <message>
        <source>This wall is only partly drawn, or is out of line with the posts.</source>
        <translation>这面墙只画了一部分，或没有与墙柱对齐。</translation>
    </message>
</context>
<context>
    <name>MicromousePage</name>
    <message>
        <source>&amp;Copy starter programs…</source>
        <translation>复制入门程序(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Mouse</source>
        <translation>小鼠(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New maze</source>
        <translation>新迷宫(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open maze…</source>
        <translation>打开迷宫(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>前进一步(&amp;S)</translation>
    </message>
    <message>
        <source>First type the command that runs your program, or copy the starter programs.</source>
        <translation>请先输入运行程序的命令，或复制入门程序。</translation>
    </message>
    <message>
        <source>Level, from 1 to %1</source>
        <translation>关卡（1 到 %1）</translation>
    </message>
    <message>
        <source>Open maze</source>
        <translation>打开迷宫</translation>
    </message>
    <message>
        <source>Practice maze</source>
        <translation>练习迷宫</translation>
    </message>
    <message>
        <source>Program the mouse</source>
        <translation>为小鼠编程</translation>
    </message>
    <message>
        <source>Res&amp;et</source>
        <translation>复位(&amp;E)</translation>
    </message>
    <message>
        <source>Reset is pressed. The mouse goes back when its program asks wasReset and sends ackReset.</source>
        <translation>已按下“复位”。程序询问 wasReset 并发出 ackReset 后，小鼠就会回到起点。</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steps a second: %L1</source>
        <translation>每秒 %L1 步</translation>
    </message>
    <message>
        <source>The folder now has a wall follower and a flood fill, in Python and in C. Press Run.</source>
        <translation>文件夹里已有沿墙走和洪水填充两个程序，各有 Python 版和 C 版。请点“运行”。</translation>
    </message>
    <message>
        <source>Waiting for the program. Does it flush each command, and end it with a new line?</source>
        <translation>正在等待程序。每条指令都以换行结尾，并刷新（flush）输出了吗？</translation>
    </message>
</context>
<context>
    <name>MicromouseWords</name>
    <message>
        <source>(Lines left out: %1)</source>
        <translation>（省略了 %1 行）</translation>
    </message>
    <message>
        <source>A programmed mouse knows only walls, and this maze has more, such as keys, ice or a cat.</source>
        <translation>编程控制的小鼠只认识墙，而这个迷宫还有别的东西，例如钥匙、冰面或猫。</translation>
    </message>
    <message>
        <source>A programmed mouse needs a maze of squares.</source>
        <translation>编程控制的小鼠只能走方格迷宫。</translation>
    </message>
    <message>
        <source>Did not reach the cheese.</source>
        <translation>没有找到奶酪。</translation>
    </message>
    <message>
        <source>Here the mouse starts at %1,%2. Programs for contest mazes expect 0,0, the bottom left.</source>
        <translation>这里小鼠从 %1,%2 出发。为竞赛迷宫写的程序默认从左下角 0,0 出发。</translation>
    </message>
    <message>
        <source>Invalid command: %1</source>
        <translation>无效指令：%1</translation>
    </message>
    <message>
        <source>Looking for the cheese.</source>
        <translation>正在寻找奶酪。</translation>
    </message>
    <message>
        <source>Reached the cheese. Cells walked to find it: %1.</source>
        <translation>找到奶酪了，一共走了 %1 格。</translation>
    </message>
    <message>
        <source>The program crashed.</source>
        <translation>程序崩溃了。</translation>
    </message>
    <message>
        <source>The program failed, with status %1.</source>
        <translation>程序出错，退出状态为 %1。</translation>
    </message>
    <message>
        <source>The program fell silent, and was stopped.</source>
        <translation>程序不再发出指令，已被停止。</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>程序已结束。</translation>
    </message>
    <message>
        <source>The program was stopped at command %1.</source>
        <translation>程序在第 %1 条指令处被停止。</translation>
    </message>
    <message>
        <source>The program was stopped, because it does not wait for its replies and read them.</source>
        <translation>程序没有等待并读取回复，已被停止。</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已停止。</translation>
    </message>
</context>
<context>
    <name>MoreGamesPage</name>
    <message>
        <source>Endless</source>
        <translation>无尽模式</translation>
    </message>
    <message>
        <source>Find the cheese from down among the hedges.</source>
        <translation>钻进树篱之间，寻找奶酪。</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>One clock, and maze after maze. Each cheese adds time.</source>
        <translation>一个倒计时，迷宫一个接一个。每块奶酪都能加时间。</translation>
    </message>
    <message>
        <source>Race a friend, or the computer, on one keyboard.</source>
        <translation>用一个键盘，和朋友或电脑比赛。</translation>
    </message>
    <message>
        <source>Through the mouse’s eyes</source>
        <translation>小鼠视角</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对战</translation>
    </message>
</context>
<context>
    <name>MouseProgram</name>
    <message>
        <source>A script needs its language first, as in python3 mouse.py, and C must be built.</source>
        <translation>脚本前面要写上它的语言，例如 python3 mouse.py；C 程序必须先编译。</translation>
    </message>
    <message>
        <source>The program &quot;%1&quot; could not be started (%2).</source>
        <translation>无法启动程序“%1”（%2）。</translation>
    </message>
    <message>
        <source>There is no folder &quot;%1&quot;.</source>
        <translation>没有“%1”这个文件夹。</translation>
    </message>
    <message>
        <source>To run the one in the folder, write ./%1</source>
        <translation>要运行文件夹里的那个程序，请写 ./%1</translation>
    </message>
</context>
<context>
    <name>MyMazes</name>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>已经有名为“%1”的文件。</translation>
    </message>
    <message>
        <source>This could not be moved to the trash, so it is still here (%1).</source>
        <translation>无法移到回收站，文件仍在原处（%1）。</translation>
    </message>
</context>
<context>
    <name>MyMazesTab</name>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名字</translation>
    </message>
    <message>
        <source>Changing the file…</source>
        <translation>正在更改文件…</translation>
    </message>
    <message>
        <source>Draw a maze</source>
        <translation>画一个迷宫</translation>
    </message>
    <message>
        <source>Draw one and save it, and the mouse will be waiting.</source>
        <translation>画一个存起来，小鼠就在这里等你。</translation>
    </message>
    <message>
        <source>Looking for your mazes…</source>
        <translation>正在查找你的迷宫…</translation>
    </message>
    <message>
        <source>Make a &amp;copy</source>
        <translation>创建副本(&amp;C)</translation>
    </message>
    <message>
        <source>Mazes: %1</source>
        <translation>迷宫：%1 个</translation>
    </message>
    <message>
        <source>Move to &amp;trash</source>
        <translation>移到回收站(&amp;T)</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>要把“%1”移到回收站吗？</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新建关卡包</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>最新的在前</translation>
    </message>
    <message>
        <source>No mazes here yet</source>
        <translation>这里还没有迷宫</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>最早的在前</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Put several mazes into one file, to give to a friend</source>
        <translation>把几个迷宫放进一个文件，送给朋友</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>Your mazes are kept in %1</source>
        <translation>你的迷宫保存在 %1</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>%1 rings</source>
        <translation>%1 圈</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A* 搜索</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder 算法</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation>回溯法</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>谷仓</translation>
    </message>
    <message>
        <source>Bidirectional search</source>
        <translation>双向搜索</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>二叉树</translation>
    </message>
    <message>
        <source>Blue square key</source>
        <translation>蓝色方形钥匙</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Cat puzzle</source>
        <translation>猫谜题</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Crate puzzle</source>
        <translation>箱子谜题</translation>
    </message>
    <message>
        <source>Crumbling floor puzzle</source>
        <translation>易碎地板谜题</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>死胡同填充法</translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation>深度优先搜索</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller 算法</translation>
    </message>
    <message>
        <source>Fetch the keys in the right order.</source>
        <translation>按正确的顺序取钥匙。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Green triangle key</source>
        <translation>绿色三角钥匙</translation>
    </message>
    <message>
        <source>Growing forest</source>
        <translation>生长森林</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>生长树</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>猎杀法</translation>
    </message>
    <message>
        <source>Ice puzzle</source>
        <translation>冰面谜题</translation>
    </message>
    <message>
        <source>Key puzzle</source>
        <translation>钥匙谜题</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal 算法</translation>
    </message>
    <message>
        <source>Left-hand rule</source>
        <translation>左手法则</translation>
    </message>
    <message>
        <source>Lure the cat behind a wall.</source>
        <translation>把猫引到墙后面。</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Mixed puzzle</source>
        <translation>混合谜题</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>池塘</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim 算法</translation>
    </message>
    <message>
        <source>Push crates. They cannot be pulled.</source>
        <translation>箱子只能推，不能拉。</translation>
    </message>
    <message>
        <source>Red circle key</source>
        <translation>红色圆形钥匙</translation>
    </message>
    <message>
        <source>Right-hand rule</source>
        <translation>右手法则</translation>
    </message>
    <message>
        <source>Several of these at once.</source>
        <translation>几种玩法合在一起。</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>响尾蛇算法</translation>
    </message>
    <message>
        <source>Slide until something stops you.</source>
        <translation>一直滑行，直到被挡住。</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Switch puzzle</source>
        <translation>开关谜题</translation>
    </message>
    <message>
        <source>Switches open and shut the gates.</source>
        <translation>开关能打开和关闭闸门。</translation>
    </message>
    <message>
        <source>The floor falls away behind you.</source>
        <translation>走过的地板会塌掉。</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>True Prim</source>
        <translation>带权 Prim 算法</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux 算法</translation>
    </message>
    <message>
        <source>Union-find</source>
        <translation>并查集</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson 算法</translation>
    </message>
    <message>
        <source>Yellow diamond key</source>
        <translation>黄色菱形钥匙</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>Dropped maze</source>
        <translation>拖入的迷宫</translation>
    </message>
    <message>
        <source>Open maze</source>
        <translation>打开迷宫</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
</context>
<context>
    <name>OwnMazesPanel</name>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Files or packs…</source>
        <translation>文件或关卡包(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;IDs:</source>
        <translation>ID(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;IDs…</source>
        <translation>ID(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Add mazes by ID</source>
        <translation>按 ID 添加迷宫</translation>
    </message>
    <message>
        <source>Choose mazes to print</source>
        <translation>选择要打印的迷宫</translation>
    </message>
    <message>
        <source>From &amp;My mazes…</source>
        <translation>从“我的迷宫”中选(&amp;M)…</translation>
    </message>
    <message>
        <source>My mazes, levels and IDs</source>
        <translation>我的迷宫、关卡和 ID</translation>
    </message>
    <message>
        <source>One or more, with spaces between</source>
        <translation>一个或多个，用空格分隔</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The game&apos;s &amp;levels</source>
        <translation>游戏自带的关卡(&amp;L)</translation>
    </message>
    <message>
        <source>This picture may have been misread. Open it, check it, and save it as a maze first.</source>
        <translation>这张图片可能识别有误。请先打开检查，再保存为迷宫。</translation>
    </message>
</context>
<context>
    <name>PackDocument</name>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>A copy of this pack cannot be kept, so you could not bring it back.</source>
        <translation>无法保留这个关卡包的副本，丢弃后将无法找回。</translation>
    </message>
    <message>
        <source>A recovery copy cannot be kept. Save your pack often.</source>
        <translation>无法保留恢复副本。请经常保存关卡包。</translation>
    </message>
    <message>
        <source>An unsaved pack could not be recovered. Its copy is kept as %1.</source>
        <translation>有一个未保存的关卡包无法恢复。它的副本保留为 %1。</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>我的关卡包</translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation>正在打开关卡包…</translation>
    </message>
    <message>
        <source>Saving the pack…</source>
        <translation>正在保存关卡包…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Your pack is still here. Try Save As, with another place.</source>
        <translation>你的关卡包还在。请用“另存为”换个位置保存。</translation>
    </message>
</context>
<context>
    <name>PackEditorPage</name>
    <message>
        <source>%1 - Pack editor</source>
        <translation>%1 - 关卡包编辑器</translation>
    </message>
    <message>
        <source>%1* - Pack editor</source>
        <translation>%1* - 关卡包编辑器</translation>
    </message>
    <message>
        <source>&amp;Add mazes…</source>
        <translation>添加迷宫(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Bring back discarded pack</source>
        <translation>找回丢弃的关卡包(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Add mazes</source>
        <translation>添加迷宫</translation>
    </message>
    <message>
        <source>Add some mazes, or drop their files here.</source>
        <translation>添加一些迷宫，或把迷宫文件拖到这里。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Levels: %1. Drag one to change the order. Each is a copy, so add a maze again if you change it.</source>
        <translation>共 %1 关。拖动关卡可以改变顺序。每关都是副本，改过的迷宫请重新添加。</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Move u&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation>正在打开关卡包…</translation>
    </message>
    <message>
        <source>Pack editor</source>
        <translation>关卡包编辑器</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>保存并开始</translation>
    </message>
</context>
<context>
    <name>PackFiles</name>
    <message>
        <source>%1, level %2</source>
        <translation>%1，第 %2 关</translation>
    </message>
    <message>
        <source>%1, level %2 (%3)</source>
        <translation>%1，第 %2 关（%3）</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>There is no level %1. The pack has %2.</source>
        <translation>没有第 %1 关。这个关卡包共 %2 关。</translation>
    </message>
    <message>
        <source>This does not fit: a pack can hold at most %1 MiB.</source>
        <translation>放不下了：一个关卡包最多 %1 MiB。</translation>
    </message>
    <message>
        <source>This is a pack, not one maze. Levels: %1.</source>
        <translation>这是关卡包，不是单个迷宫。共 %1 关。</translation>
    </message>
    <message>
        <source>This is not a pack, so it has no level %1.</source>
        <translation>这不是关卡包，所以没有第 %1 关。</translation>
    </message>
    <message>
        <source>This pack has no levels.</source>
        <translation>这个关卡包里没有关卡。</translation>
    </message>
</context>
<context>
    <name>PackLevelList</name>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>PackPage</name>
    <message>
        <source>Add to My mazes</source>
        <translation>加入“我的迷宫”</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>More levels that cannot be played: %1.</source>
        <translation>另有 %1 关无法游玩。</translation>
    </message>
    <message>
        <source>Opening the pack…</source>
        <translation>正在打开关卡包…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Play the first unfinished level</source>
        <translation>从第一个未完成的关卡开始</translation>
    </message>
    <message>
        <source>This pack is now in My mazes.</source>
        <translation>这个关卡包已加入“我的迷宫”。</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Go back (Esc)</source>
        <translation>返回（Esc）</translation>
    </message>
</context>
<context>
    <name>PagePainter</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1. There is no way out</source>
        <translation>%1. 走不通</translation>
    </message>
    <message>
        <source>%1. Too big to solve</source>
        <translation>%1. 太大，无法求解</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>Draw a line from the mouse to the cheese, without crossing a wall.</source>
        <translation>从小鼠画一条线到奶酪，不能穿过墙。</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>The answers begin on page %1.</source>
        <translation>答案从第 %1 页开始。</translation>
    </message>
    <message>
        <source>To play a maze on screen, open its ID in Mouse Maze.</source>
        <translation>想在电脑上玩？在“小鼠迷宫”中按 ID 打开迷宫即可。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Give a4, letter, or a size such as 6x9in or 148x210mm, from %1 to %2 inches a side.</source>
        <translation>请给出 a4、letter，或 6x9in、148x210mm 这样的尺寸，每边 %1 到 %2 英寸。</translation>
    </message>
    <message>
        <source>Printing could not finish.</source>
        <translation>打印未能完成。</translation>
    </message>
    <message>
        <source>Printing could not start.</source>
        <translation>无法开始打印。</translation>
    </message>
    <message>
        <source>Printing stopped at page %1.</source>
        <translation>打印在第 %1 页中止。</translation>
    </message>
</context>
<context>
    <name>PaperRules</name>
    <message>
        <source>A crate fills a hole.</source>
        <translation>箱子可以填平坑洞。</translation>
    </message>
    <message>
        <source>A portal takes you to its twin with the same letter.</source>
        <translation>传送门会把你送到字母相同的另一个传送门。</translation>
    </message>
    <message>
        <source>After each move, or a wait, a cat takes a step towards you for each pair of arrows on its badge, along them if it can. Do not get caught.</source>
        <translation>你每走一步或等一回合，猫就向你靠近：徽章上有几对箭头就走几步，并优先沿箭头方向走。别被抓住。</translation>
    </message>
    <message>
        <source>An arrow lets you pass one way only.</source>
        <translation>箭头只允许单向通过。</translation>
    </message>
    <message>
        <source>Any one cheese will do.</source>
        <translation>找到任意一块奶酪即可。</translation>
    </message>
    <message>
        <source>Cracked floor can be crossed only once.</source>
        <translation>有裂缝的地板只能走一次。</translation>
    </message>
    <message>
        <source>Gather every cheese.</source>
        <translation>收集所有奶酪。</translation>
    </message>
    <message>
        <source>Go straight over a bridge, or straight under it.</source>
        <translation>遇到桥，只能从桥上或桥下直行。</translation>
    </message>
    <message>
        <source>On the shaded ice you slide straight on, until you are stopped or leave it.</source>
        <translation>在带底色的冰面上会一直向前滑，直到被挡住或离开冰面。</translation>
    </message>
    <message>
        <source>Push one crate at a time, and never pull.</source>
        <translation>一次只能推一个箱子，不能拉。</translation>
    </message>
    <message>
        <source>Stepping on a switch opens the shut gates with its shape, and shuts the open ones.</source>
        <translation>踩上开关会切换形状相同的闸门：关着的打开，开着的关上。</translation>
    </message>
    <message>
        <source>To pass a door, first fetch the key with its shape.</source>
        <translation>要通过门，先去拿形状相同的钥匙。</translation>
    </message>
    <message>
        <source>You cannot cross a hole.</source>
        <translation>不能越过坑洞。</translation>
    </message>
</context>
<context>
    <name>PictureCanvas</name>
    <message>
        <source>%1: drag it, or move it with the arrow keys</source>
        <translation>%1：可以拖动，也可以用方向键移动</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>右上角</translation>
    </message>
</context>
<context>
    <name>PicturePreview</name>
    <message>
        <source>&amp;Columns:</source>
        <translation>列数(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Swap the ends</source>
        <translation>交换起点和出口(&amp;S)</translation>
    </message>
    <message>
        <source>A click places</source>
        <translation>单击时放置</translation>
    </message>
    <message>
        <source>As a &amp;grid of squares</source>
        <translation>按方格读取(&amp;G)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>By &amp;tracing its lines</source>
        <translation>描摹线条(&amp;T)</translation>
    </message>
    <message>
        <source>Is this the maze in “%1”?</source>
        <translation>这是“%1”里的迷宫吗？</translation>
    </message>
    <message>
        <source>Read the picture</source>
        <translation>图片的读法</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>Start o&amp;ver</source>
        <translation>从头再来(&amp;V)</translation>
    </message>
    <message>
        <source>The &amp;mouse</source>
        <translation>小鼠(&amp;M)</translation>
    </message>
    <message>
        <source>The c&amp;heese</source>
        <translation>奶酪(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>%1 pictures cannot be read here. Save the picture as PNG.</source>
        <translation>这里无法读取 %1 图片。请把图片另存为 PNG。</translation>
    </message>
    <message>
        <source>Reading %1 needs the plugin %2 (on Debian and Ubuntu, the package %3). Install it, or save the picture as PNG.</source>
        <translation>读取 %1 需要插件 %2（在 Debian 和 Ubuntu 上是软件包 %3）。请安装它，或把图片另存为 PNG。</translation>
    </message>
    <message>
        <source>The picture is %1×%2 pixels; the limit is %3 a side.</source>
        <translation>图片为 %1×%2 像素，而每边的上限为 %3 像素。</translation>
    </message>
    <message>
        <source>The picture is damaged, or too large for the memory.</source>
        <translation>图片已损坏，或太大而导致内存不足。</translation>
    </message>
    <message>
        <source>This is not a picture. PNG, JPEG, BMP, GIF, WebP, TIFF, PGM, SVG and PDF can be read.</source>
        <translation>这不是图片。可以读取 PNG、JPEG、BMP、GIF、WebP、TIFF、PGM、SVG 和 PDF。</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;No way out!</source>
        <translation>走不通！(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>选项(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>重来(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Show the way</source>
        <translation>显示路线(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View from above</source>
        <translation>俯视视角(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Wait</source>
        <translation>等待(&amp;W)</translation>
    </message>
    <message>
        <source>As a picture and as text</source>
        <translation>同时复制为图片和文本</translation>
    </message>
    <message>
        <source>Back to m&amp;y run</source>
        <translation>回到上一局(&amp;Y)</translation>
    </message>
    <message>
        <source>Choose the size, the generator and the time</source>
        <translation>选择尺寸、生成算法和时间</translation>
    </message>
    <message>
        <source>Copy &amp;maze</source>
        <translation>复制迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>Copy maze &amp;ID</source>
        <translation>复制迷宫 ID(&amp;I)</translation>
    </message>
    <message>
        <source>Draw a way to the cheese; the win earns one star</source>
        <translation>画出通往奶酪的路线；过关只得一颗星</translation>
    </message>
    <message>
        <source>Drop a marker here, or pick it up</source>
        <translation>在这里放下路标，或把它捡起来</translation>
    </message>
    <message>
        <source>Edit a &amp;copy</source>
        <translation>编辑副本(&amp;C)</translation>
    </message>
    <message>
        <source>Make a new maze</source>
        <translation>生成一个新迷宫</translation>
    </message>
    <message>
        <source>Make the move that you took back</source>
        <translation>重走刚才退回的那一步</translation>
    </message>
    <message>
        <source>Mar&amp;ker</source>
        <translation>路标(&amp;K)</translation>
    </message>
    <message>
        <source>Mouse’s-eye &amp;view</source>
        <translation>小鼠视角(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eset</source>
        <translation>换一个(&amp;E)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>Return to the longer run that you left</source>
        <translation>回到你之前走得更远的那一局</translation>
    </message>
    <message>
        <source>Send a copy of this maze to the editor</source>
        <translation>把这个迷宫的副本送到编辑器</translation>
    </message>
    <message>
        <source>Show the next few steps; the win earns one star</source>
        <translation>显示接下来的几步；过关只得一颗星</translation>
    </message>
    <message>
        <source>Stand still while the cats move (Space)</source>
        <translation>原地不动，让猫走（空格键）</translation>
    </message>
    <message>
        <source>Start this maze again</source>
        <translation>从头再走这个迷宫</translation>
    </message>
    <message>
        <source>Start this maze again in the other view, which has its own records</source>
        <translation>换一种视角重新开始这个迷宫，成绩分开记录</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Stop the clock and hide the maze</source>
        <translation>暂停计时，并遮住迷宫</translation>
    </message>
    <message>
        <source>Take a move back, free of charge</source>
        <translation>退回一步，不计步数</translation>
    </message>
    <message>
        <source>Take a move back; it still counts</source>
        <translation>退回一步；这一步仍计入步数</translation>
    </message>
    <message>
        <source>The ID opens this maze anywhere</source>
        <translation>有了 ID，在哪里都能打开这个迷宫</translation>
    </message>
    <message>
        <source>Win if the cheese cannot be reached, and lose if it can</source>
        <translation>奶酪确实到不了就算赢，到得了就算输</translation>
    </message>
</context>
<context>
    <name>PlayBoard</name>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>&amp;End the run</source>
        <translation>结束本局(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Show it</source>
        <translation>仍然显示(&amp;S)</translation>
    </message>
    <message>
        <source>Are you sure that there is no way out? If there is one, you lose.</source>
        <translation>确定没有出路吗？如果其实有路，你就输了。</translation>
    </message>
    <message>
        <source>Looking for the way…</source>
        <translation>正在找路…</translation>
    </message>
    <message>
        <source>Saying “No way out!” ends this run of %1 moves. If there is a way out, you lose.</source>
        <translation>说“走不通！”会结束已经走了 %1 步的这一局。如果其实走得通，你就输了。</translation>
    </message>
    <message>
        <source>The ID is on the clipboard. File ▸ Open maze ID opens it.</source>
        <translation>ID 已复制到剪贴板。用“文件 ▸ 按 ID 打开迷宫”就能打开。</translation>
    </message>
    <message>
        <source>There is &amp;no way out</source>
        <translation>走不通(&amp;N)</translation>
    </message>
    <message>
        <source>This is too big to check from here. Try again nearer the cheese.</source>
        <translation>从这里算起太大，无法检查。离奶酪近一些再试试。</translation>
    </message>
    <message>
        <source>This shows the way, so it counts as help: your next win in this maze earns one star.</source>
        <translation>这会显示路线，所以算作求助：下次在这个迷宫获胜只得一颗星。</translation>
    </message>
    <message>
        <source>This shows the whole of a dark maze, so it counts as help: your next win in it earns one star.</source>
        <translation>这会显示整个黑暗迷宫，所以算作求助：下次在其中获胜只得一颗星。</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2 / %3）</translation>
    </message>
    <message>
        <source>%1 (moves: %2)</source>
        <translation>%1（步数：%2）</translation>
    </message>
    <message>
        <source>%1 - %2</source>
        <translation>%1 - %2</translation>
    </message>
    <message>
        <source>%1 moves went in circles. Keep that to %2 for another star.</source>
        <translation>有 %1 步在兜圈子。控制在 %2 步以内可再得一颗星。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1，用时 %2。</translation>
    </message>
    <message>
        <source>%1, through the mouse’s eyes</source>
        <translation>%1（小鼠视角）</translation>
    </message>
    <message>
        <source>A balloon floats over the cheese. Shift and Up dash to the next junction.</source>
        <translation>奶酪上方飘着气球。按 Shift+↑ 可冲到下一个路口。</translation>
    </message>
    <message>
        <source>A long way, so your time is raised to %1. Press an arrow key to start.</source>
        <translation>路有点远，时间加到了 %1。按方向键出发吧。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back to my run</source>
        <translation>回到上一局</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最快 %1</translation>
    </message>
    <message>
        <source>Careful! One more step that way, and a cat has you.</source>
        <translation>小心！再往那边走一步，就会被猫抓住。</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>被抓住了</translation>
    </message>
    <message>
        <source>Caught! No harm done.</source>
        <translation>被抓住啦！没关系。</translation>
    </message>
    <message>
        <source>Cheese!</source>
        <translation>吃到奶酪啦！</translation>
    </message>
    <message>
        <source>Do it in %1 moves for another star.</source>
        <translation>在 %1 步以内走完，就能多得一颗星。</translation>
    </message>
    <message>
        <source>Do it without help for more stars.</source>
        <translation>不靠帮助过关，能得更多星星。</translation>
    </message>
    <message>
        <source>Enter goes back to the last place where you could still win.</source>
        <translation>按回车键回到最后一个还能获胜的位置。</translation>
    </message>
    <message>
        <source>Enter takes that move back.</source>
        <translation>按回车键退回这一步。</translation>
    </message>
    <message>
        <source>Follow the arrows to the cheese.</source>
        <translation>跟着箭头去找奶酪。</translation>
    </message>
    <message>
        <source>Follow the line to the cheese.</source>
        <translation>沿着这条线去找奶酪吧。</translation>
    </message>
    <message>
        <source>Gather every cheese with the arrow keys or %1. Your first move starts the clock.</source>
        <translation>用方向键或 %1 找齐所有奶酪。迈出第一步才开始计时。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回去</translation>
    </message>
    <message>
        <source>Have a good look first: the clock waits for your first move.</source>
        <translation>先仔细看看：迈出第一步才开始计时。</translation>
    </message>
    <message>
        <source>Hold Shift to dash to the next junction.</source>
        <translation>按住 Shift，可以冲到下一个路口。</translation>
    </message>
    <message>
        <source>ID %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>In the dark, a wrong turn costs no stars. Only going in circles does.</source>
        <translation>在黑暗中，走错路不扣星，只有兜圈子才会。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>选关</translation>
    </message>
    <message>
        <source>Lost? The small map shows all that you have seen.</source>
        <translation>迷路了？小地图上有你见过的所有地方。</translation>
    </message>
    <message>
        <source>Mouse’s eyes</source>
        <translation>小鼠视角</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Now wait: press Space.</source>
        <translation>现在要等一等：按空格键。</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>标准步数：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Play test. Esc goes back to the editor.</source>
        <translation>试玩中。按 Esc 返回编辑器。</translation>
    </message>
    <message>
        <source>Press the keys shown round the mouse, or drag it to the cheese.</source>
        <translation>按小鼠周围显示的键，或者把它拖到奶酪那里。</translation>
    </message>
    <message>
        <source>Quick Maze</source>
        <translation>快速迷宫</translation>
    </message>
    <message>
        <source>Race the ghost of your best run! Your first move starts the clock.</source>
        <translation>和你最好成绩的影子比一比！迈出第一步才开始计时。</translation>
    </message>
    <message>
        <source>Reach the cheese with the arrow keys or %1, or drag the mouse.</source>
        <translation>用方向键或 %1 去找奶酪，也可以拖着小鼠走。</translation>
    </message>
    <message>
        <source>Reach the cheese with the arrow keys or %1. Your first move starts the clock.</source>
        <translation>用方向键或 %1 去找奶酪。迈出第一步才开始计时。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Shut! Find the switch with the same shape.</source>
        <translation>闸门关着！去找形状相同的开关。</translation>
    </message>
    <message>
        <source>Solved in %1 moves</source>
        <translation>%1 步过关</translation>
    </message>
    <message>
        <source>Solved in 1 move</source>
        <translation>1 步过关</translation>
    </message>
    <message>
        <source>Solved: no way out</source>
        <translation>过关：确实走不通</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>Sure the cheese cannot be reached? Press “No way out!”</source>
        <translation>确定到不了奶酪那里？就按“走不通！”</translation>
    </message>
    <message>
        <source>Take your time: a step back costs nothing. Three stars are for par.</source>
        <translation>慢慢想：退一步不计步数。用标准步数走完得三颗星。</translation>
    </message>
    <message>
        <source>That is the shortest way there is!</source>
        <translation>这就是最短的路线！</translation>
    </message>
    <message>
        <source>The cheese can be reached. Look again!</source>
        <translation>奶酪是吃得到的，再找找看！</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <translation>计时已经停下了。</translation>
    </message>
    <message>
        <source>The far side of the bridge is blocked.</source>
        <translation>桥的另一头被堵住了。</translation>
    </message>
    <message>
        <source>The maze stays the same, and now you know some of it.</source>
        <translation>迷宫不会变，你已经认得一些路了。</translation>
    </message>
    <message>
        <source>The other portal is blocked.</source>
        <translation>另一个传送门被堵住了。</translation>
    </message>
    <message>
        <source>There is a way out!</source>
        <translation>其实走得通！</translation>
    </message>
    <message>
        <source>There is no way out of this maze. Choose Game ▸ No way out!</source>
        <translation>这个迷宫走不通。请选择“游戏 ▸ 走不通！”</translation>
    </message>
    <message>
        <source>There is no way to win from here.</source>
        <translation>从这里已经赢不了了。</translation>
    </message>
    <message>
        <source>There really is no way out.</source>
        <translation>这个迷宫真的走不通。</translation>
    </message>
    <message>
        <source>There was a way out</source>
        <translation>其实走得通</translation>
    </message>
    <message>
        <source>This is a shortest solution. Make a move to take over.</source>
        <translation>这是一种最短解法。走一步即可接手。</translation>
    </message>
    <message>
        <source>This maze has cats, so it can only be played from above.</source>
        <translation>这个迷宫里有猫，只能用俯视视角来玩。</translation>
    </message>
    <message>
        <source>This maze has crates, so it can only be played from above.</source>
        <translation>这个迷宫里有箱子，只能用俯视视角来玩。</translation>
    </message>
    <message>
        <source>This maze has ice, so it can only be played from above.</source>
        <translation>这个迷宫里有冰面，只能用俯视视角来玩。</translation>
    </message>
    <message>
        <source>This puzzle is too big to check, so it has no par.</source>
        <translation>这个谜题太大，无法检查，所以没有标准步数。</translation>
    </message>
    <message>
        <source>This way!</source>
        <translation>往这边走！</translation>
    </message>
    <message>
        <source>Time&apos;s up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>To push a crate, press its direction or click it.</source>
        <translation>要推箱子，请按它的方向键，或单击它。</translation>
    </message>
    <message>
        <source>Up and Down step. Left and Right turn, which costs no move.</source>
        <translation>上下键前进、后退。左右键转身，不算步数。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>好眼力！</translation>
    </message>
    <message>
        <source>With help, your next win here earns one star.</source>
        <translation>求助之后，下次在这里获胜只得一颗星。</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>这是你最快的一次！</translation>
    </message>
    <message>
        <source>Your longer run is kept until you pass %1 moves. “Back to my run” returns to it.</source>
        <translation>走得更远的那一局会保留到你超过 %1 步为止。点“回到上一局”即可返回。</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>&amp;Name:</source>
        <translation>名字(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove this player…</source>
        <translation>移除此玩家(&amp;R)…</translation>
    </message>
    <message>
        <source>A removed player is called “%1”. Bring them back, or choose another name.</source>
        <translation>一位已移除的玩家叫“%1”。请找回这位玩家，或换一个名字。</translation>
    </message>
    <message>
        <source>Another player is already called “%1”.</source>
        <translation>已经有一位玩家叫“%1”了。</translation>
    </message>
    <message>
        <source>Blue mouse</source>
        <translation>蓝色小鼠</translation>
    </message>
    <message>
        <source>Brown mouse</source>
        <translation>棕色小鼠</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>修改玩家</translation>
    </message>
    <message>
        <source>Ginger mouse</source>
        <translation>橙色小鼠</translation>
    </message>
    <message>
        <source>Grey mouse</source>
        <translation>灰色小鼠</translation>
    </message>
    <message>
        <source>Lilac mouse</source>
        <translation>紫色小鼠</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Remove “%1”? Their stars, times and runs are kept, and “Bring back” restores them.</source>
        <translation>要移除“%1”吗？其星星、用时和未完成的游戏都会保留，可用“找回”恢复。</translation>
    </message>
    <message>
        <source>Type a name for this player.</source>
        <translation>请为这位玩家输入名字。</translation>
    </message>
    <message>
        <source>White mouse</source>
        <translation>白色小鼠</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家 1</translation>
    </message>
    <message>
        <source>The player cannot be saved, because %1 cannot be written to.</source>
        <translation>无法保存玩家，因为无法写入 %1。</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Bring back a removed player</source>
        <translation>找回已移除的玩家</translation>
    </message>
    <message>
        <source>Bring back…</source>
        <translation>找回…</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>修改“%1”</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
</context>
<context>
    <name>PreviewVerdict</name>
    <message>
        <source>Click where the cheese is.</source>
        <translation>请单击奶酪所在的位置。</translation>
    </message>
    <message>
        <source>Click where the mouse starts.</source>
        <translation>请单击小鼠出发的位置。</translation>
    </message>
    <message>
        <source>No grid was found. Drag the corners onto the maze&apos;s own and give its columns and rows, or trace it.</source>
        <translation>没有找到方格。请把四个角拖到迷宫的角上并填写列数和行数，或改用描摹。</translation>
    </message>
    <message>
        <source>No maze was found. Drag the corners round it.</source>
        <translation>没有找到迷宫。请拖动四个角把它框住。</translation>
    </message>
    <message>
        <source>Parts of the drawing are unclear, so some walls may be wrong.</source>
        <translation>图画有些地方不清楚，有些墙可能不对。</translation>
    </message>
    <message>
        <source>The green walls are what was found.</source>
        <translation>绿色的是找到的墙。</translation>
    </message>
    <message>
        <source>The grid fits badly, so some walls may be wrong. Check the corners, columns and rows, or trace it.</source>
        <translation>方格对不齐，有些墙可能不对。请检查四个角、列数和行数，或改用描摹。</translation>
    </message>
    <message>
        <source>The mouse can reach the cheese.</source>
        <translation>小鼠能走到奶酪。</translation>
    </message>
    <message>
        <source>The mouse cannot reach the cheese. Move them, or mend the walls in the editor.</source>
        <translation>小鼠走不到奶酪。请移动它们，或在编辑器里修改墙。</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>导出(&amp;X)…</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Print anyway</source>
        <translation>仍然打印</translation>
    </message>
    <message>
        <source>Print wor&amp;ksheets…</source>
        <translation>打印练习纸(&amp;K)…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>另存为 %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>This computer has no printer set up. Add one, or make a PDF file instead.</source>
        <translation>这台电脑还没有设置打印机。请添加打印机，或改为生成 PDF 文件。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习纸</translation>
    </message>
</context>
<context>
    <name>ProgramForm</name>
    <message>
        <source>Choose a folder for the starter programs</source>
        <translation>选择存放入门程序的文件夹</translation>
    </message>
    <message>
        <source>Choose the program&apos;s folder</source>
        <translation>选择程序所在的文件夹</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Such as python3 mouse.py</source>
        <translation>例如 python3 mouse.py</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>%1 comes from a newer Mouse Maze (format version %2). It is left as it is, so new stars and times will not be saved.</source>
        <translation>%1 来自更新版本的小鼠迷宫（格式版本 %2）。该文件将保持原样，因此新的星星和成绩不会保存。</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2 and cannot be set aside, so new stars and times will not be saved.</source>
        <translation>%1 的第 %2 行已损坏，且无法将文件移开，因此新的星星和成绩不会保存。</translation>
    </message>
    <message>
        <source>Your progress cannot be saved for now, because another program is using %1.</source>
        <translation>暂时无法保存进度，因为另一个程序正在使用 %1。</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in %1: %2</source>
        <translation>无法将进度保存到 %1：%2</translation>
    </message>
    <message>
        <source>Your progress cannot be saved, because the folder of %1 cannot be written to.</source>
        <translation>无法保存进度，因为 %1 所在的文件夹不可写入。</translation>
    </message>
    <message>
        <source>Your progress file was damaged at line %1. What could be read is kept, and the old file is now %2.</source>
        <translation>进度文件的第 %1 行已损坏。能读出的内容都已保留，原文件现为 %2。</translation>
    </message>
    <message>
        <source>Your progress in %1 cannot be read: %2</source>
        <translation>无法读取 %1 中的进度：%2</translation>
    </message>
    <message>
        <source>Your progress in %1 is too large to read.</source>
        <translation>%1 中的进度太大，无法读取。</translation>
    </message>
</context>
<context>
    <name>PuzzleForm</name>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>Ki&amp;nd:</source>
        <translation>类型(&amp;N)：</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>QuickOptions</name>
    <message>
        <source> seconds</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Cheeses:</source>
        <translation>奶酪(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;ID:</source>
        <translation>ID(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Time:</source>
        <translation>时间(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Untimed</source>
        <translation>不限时(&amp;U)</translation>
    </message>
    <message>
        <source>, all to be gathered</source>
        <translation> 块，要全部找齐</translation>
    </message>
    <message>
        <source>As shown under a Quick Maze&apos;s name</source>
        <translation>显示在“快速迷宫”标题的下方</translation>
    </message>
    <message>
        <source>Dar&amp;k: see only what the mouse sees</source>
        <translation>黑暗：只能看到小鼠看到的地方(&amp;K)</translation>
    </message>
    <message>
        <source>Just one</source>
        <translation>只有一块</translation>
    </message>
    <message>
        <source>Open maze ID</source>
        <translation>按 ID 打开迷宫</translation>
    </message>
    <message>
        <source>Quick Maze options</source>
        <translation>快速迷宫选项</translation>
    </message>
</context>
<context>
    <name>QuickPresets</name>
    <message>
        <source>&amp;More options…</source>
        <translation>更多选项(&amp;M)…</translation>
    </message>
    <message>
        <source>Open maze &amp;ID…</source>
        <translation>按 ID 打开迷宫(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>RacePage</name>
    <message>
        <source>%1 - %2</source>
        <translation>%1 - %2</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Stop the clock and hide the maze</source>
        <translation>暂停计时，并遮住迷宫</translation>
    </message>
</context>
<context>
    <name>RaceSetup</name>
    <message>
        <source>A friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Best of five</source>
        <translation>五局三胜</translation>
    </message>
    <message>
        <source>Best of three</source>
        <translation>三局两胜</translation>
    </message>
    <message>
        <source>Champion mouse</source>
        <translation>冠军小鼠</translation>
    </message>
    <message>
        <source>Clever mouse</source>
        <translation>机灵小鼠</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>领先起跑</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>都不领先</translation>
    </message>
    <message>
        <source>Player %1: big</source>
        <translation>玩家 %1：领先多</translation>
    </message>
    <message>
        <source>Player %1: small</source>
        <translation>玩家 %1：领先少</translation>
    </message>
    <message>
        <source>Race against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Race!</source>
        <translation>开始比赛！</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Sleepy mouse</source>
        <translation>瞌睡小鼠</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对战</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>%1 steps back.</source>
        <translation>按 %1 退一步。</translation>
    </message>
    <message>
        <source>%1 steps back. A bump waits.</source>
        <translation>按 %1 退一步，撞墙即等待。</translation>
    </message>
    <message>
        <source>%1 takes round %2</source>
        <translation>%1 赢得第 %2 局</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Both reached the cheese at the same moment.</source>
        <translation>双方同时到达奶酪。</translation>
    </message>
    <message>
        <source>Caught! %1 steps back.</source>
        <translation>被抓住了！按 %1 退一步。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>预备</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>跑！</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>No race</source>
        <translation>无法比赛</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再赛一场</translation>
    </message>
    <message>
        <source>Racing</source>
        <translation>比赛中</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Stuck! %1 steps back.</source>
        <translation>走不通了！按 %1 退一步。</translation>
    </message>
    <message>
        <source>The cheese cannot be reached in this maze.</source>
        <translation>这个迷宫里的奶酪无法到达。</translation>
    </message>
    <message>
        <source>Time: %1. Moves: %2.</source>
        <translation>用时：%1。步数：%2。</translation>
    </message>
</context>
<context>
    <name>RacerScore</name>
    <message>
        <source>Rounds won: %1</source>
        <translation>已赢局数：%1</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Spaces are wall</source>
        <translation>空格是墙</translation>
    </message>
    <message>
        <source>Ways to read the file</source>
        <translation>文件的几种读法</translation>
    </message>
    <message>
        <source>Which is the maze?</source>
        <translation>哪一个才是迷宫？</translation>
    </message>
    <message>
        <source>“%1” does not say what is wall. Choose the picture that looks right.</source>
        <translation>“%1”没有说明什么表示墙。请选择看起来正确的那张图。</translation>
    </message>
    <message>
        <source>“%1” is wall</source>
        <translation>“%1”是墙</translation>
    </message>
</context>
<context>
    <name>RecentPanel</name>
    <message>
        <source>Play the recent maze %1</source>
        <translation>玩最近打开的迷宫“%1”</translation>
    </message>
    <message>
        <source>Recent mazes</source>
        <translation>最近的迷宫</translation>
    </message>
</context>
<context>
    <name>Recipe</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>% of dead ends opened</source>
        <translation>% 的死胡同被打通</translation>
    </message>
    <message>
        <source>% of those that fit</source>
        <translation>% 的可放位置</translation>
    </message>
    <message>
        <source>%1 (squares only)</source>
        <translation>%1（仅限方形）</translation>
    </message>
    <message>
        <source>&amp;Bridges:</source>
        <translation>桥(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Generator:</source>
        <translation>生成算法(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Loops:</source>
        <translation>环路(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>A picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>A word or name</source>
        <translation>文字或名字</translation>
    </message>
    <message>
        <source>Choose a silhouette</source>
        <translation>选择剪影图片</translation>
    </message>
    <message>
        <source>G&amp;rid:</source>
        <translation>网格(&amp;R)：</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>R&amp;ings:</source>
        <translation>圈数(&amp;I)：</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>Sha&amp;pe:</source>
        <translation>外形(&amp;P)：</translation>
    </message>
    <message>
        <source>Squares only</source>
        <translation>仅限方形</translation>
    </message>
    <message>
        <source>The whole grid</source>
        <translation>整个网格</translation>
    </message>
    <message>
        <source>W&amp;ord:</source>
        <translation>文字(&amp;O)：</translation>
    </message>
</context>
<context>
    <name>RecoverySlot</name>
    <message>
        <source>The folder cannot be written to</source>
        <translation>文件夹不可写入</translation>
    </message>
</context>
<context>
    <name>RewardCard</name>
    <message>
        <source>New to wear: %1</source>
        <translation>新装扮：%1</translation>
    </message>
    <message>
        <source>See Wardrobe, on the map</source>
        <translation>到地图上的“衣橱”看看</translation>
    </message>
</context>
<context>
    <name>RunReport</name>
    <message>
        <source>A lower score is better. “Effective” is the distance, with long straight moves counting for less.</source>
        <translation>得分越低越好。“有效距离”是走过的距离，但一次走完的长直道算得少一些。</translation>
    </message>
    <message>
        <source>Best run</source>
        <translation>最佳一趟</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>有效距离</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Score (low wins): %1    Crashes: %2</source>
        <translation>得分（越低越好）：%1    撞墙：%2</translation>
    </message>
    <message>
        <source>The log: what the program writes to standard error.</source>
        <translation>日志：程序写到标准错误的内容。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本趟</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转弯</translation>
    </message>
</context>
<context>
    <name>SentenceView</name>
    <message>
        <source>This step</source>
        <translation>这一步</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source> cells a second</source>
        <translation> 格/秒</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>常规(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Relaxed: no countdown, from the next maze on</source>
        <translation>悠闲模式：从下一个迷宫起不再倒计时(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Reduced &amp;motion: no gliding, bouncing or confetti</source>
        <translation>减少动画：不滑行、不弹跳、不撒彩纸(&amp;M)</translation>
    </message>
    <message>
        <source>Running &amp;speed:</source>
        <translation>奔跑速度(&amp;S)：</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>SourcePanel</name>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Random mazes</source>
        <translation>随机迷宫</translation>
    </message>
</context>
<context>
    <name>StructureView</name>
    <message>
        <source>Data structure</source>
        <translation>数据结构</translation>
    </message>
</context>
<context>
    <name>ToolBox</name>
    <message>
        <source>%1: for square grids only</source>
        <translation>%1：仅适用于方形网格</translation>
    </message>
    <message>
        <source>%1: for squares and hexagons only</source>
        <translation>%1：仅限方格和六边形网格</translation>
    </message>
    <message>
        <source>Click to fill an area with walls. The right button clears one.</source>
        <translation>单击用墙填满一片区域。右键清空区域。</translation>
    </message>
    <message>
        <source>Click where the mouse starts.</source>
        <translation>单击小鼠出发的位置。</translation>
    </message>
    <message>
        <source>Drag along the edges to build walls. The right button erases.</source>
        <translation>沿格子的边拖动来砌墙。右键擦除。</translation>
    </message>
    <message>
        <source>Drag from one end of a wall to the other. The right button erases.</source>
        <translation>从墙的一端拖到另一端。右键擦除。</translation>
    </message>
    <message>
        <source>Drag to build walls. The right button erases.</source>
        <translation>拖动来砌墙。右键擦除。</translation>
    </message>
    <message>
        <source>Drag to carve a passage.</source>
        <translation>拖动来挖出通道。</translation>
    </message>
    <message>
        <source>Drag to cut cells out of the maze. The right button brings them back.</source>
        <translation>拖动来裁掉迷宫的格子。右键恢复。</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Edit has more.</source>
        <translation>拖动来选择，拖动选区可移动它。更多操作见“编辑”菜单。</translation>
    </message>
    <message>
        <source>Drag to wall in a room. The right button clears one.</source>
        <translation>拖动来围出一个房间。右键清空房间。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Next colour of keys, doors, switches and gates (now %1)</source>
        <translation>钥匙、门、开关和闸门的下一种颜色（当前：%1）</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>blue square</source>
        <translation>蓝色方形</translation>
    </message>
    <message>
        <source>green triangle</source>
        <translation>绿色三角</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>红色圆形</translation>
    </message>
    <message>
        <source>yellow diamond</source>
        <translation>黄色菱形</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>前进一步(&amp;S)</translation>
    </message>
    <message>
        <source>Jump to the &amp;end</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Steps a second: %L1</source>
        <translation>每秒 %L1 步</translation>
    </message>
</context>
<context>
    <name>WardrobeTab</name>
    <message>
        <source>Stars needed: %1</source>
        <translation>需要 %1 颗星</translation>
    </message>
</context>
<context>
    <name>WatchChoices</name>
    <message>
        <source>%1 across</source>
        <translation>宽 %1 格</translation>
    </message>
    <message>
        <source>A few</source>
        <translation>少量</translation>
    </message>
    <message>
        <source>A race</source>
        <translation>算法赛跑</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成算法</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Making a maze</source>
        <translation>生成迷宫</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>很多</translation>
    </message>
    <message>
        <source>No dead ends</source>
        <translation>没有死胡同</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>外形</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解算法</translation>
    </message>
    <message>
        <source>Solving a maze</source>
        <translation>求解迷宫</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Whole grid</source>
        <translation>整个网格</translation>
    </message>
</context>
<context>
    <name>WatchPage</name>
    <message>
        <source>%3 finished first, at step %L1, with a route of length %L2.</source>
        <translation>%3率先在第 %L1 步完成，路线长度为 %L2。</translation>
    </message>
    <message>
        <source>&amp;Choices</source>
        <translation>选项(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Make a maze</source>
        <translation>生成迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New maze</source>
        <translation>新迷宫(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>演示(&amp;W)</translation>
    </message>
    <message>
        <source>A tie! Both finished at step %L1.</source>
        <translation>平局！双方都在第 %L1 步完成。</translation>
    </message>
    <message>
        <source>Less&amp;on</source>
        <translation>讲解(&amp;O)</translation>
    </message>
    <message>
        <source>Neither found the cheese.</source>
        <translation>双方都没有找到奶酪。</translation>
    </message>
    <message>
        <source>Race &amp;two solvers</source>
        <translation>两种算法赛跑(&amp;T)</translation>
    </message>
    <message>
        <source>Sol&amp;ve a maze</source>
        <translation>求解迷宫(&amp;V)</translation>
    </message>
    <message>
        <source>This maze is too large to watch with so many keys and cheeses.</source>
        <translation>这个迷宫太大，钥匙和奶酪又太多，无法演示。</translation>
    </message>
    <message>
        <source>This maze is too large to watch. It has %L1 cells, and Watch can show up to %L2.</source>
        <translation>这个迷宫太大，无法演示。它有 %L1 格，而最多只能演示 %L2 格。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>算法演示</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续游戏(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Daily maze</source>
        <translation>每日迷宫(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New maze…</source>
        <translation>新建迷宫(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open maze or photo…</source>
        <translation>打开迷宫或照片(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Unfinished runs</source>
        <translation>未完成的游戏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>算法演示(&amp;W)</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Brin&amp;g back discarded drawing</source>
        <translation>找回丢弃的迷宫(&amp;G)</translation>
    </message>
    <message>
        <source>Daily puzzle and calendar</source>
        <translation>每日谜题和日历</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Little Mouse</source>
        <translation>小小鼠</translation>
    </message>
    <message>
        <source>M&amp;y mazes</source>
        <translation>我的迷宫(&amp;Y)</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新建关卡包</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open maze</source>
        <translation>打开迷宫</translation>
    </message>
    <message>
        <source>Open maze &amp;ID…</source>
        <translation>按 ID 打开迷宫(&amp;I)…</translation>
    </message>
    <message>
        <source>Paste ma&amp;ze</source>
        <translation>粘贴迷宫(&amp;Z)</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>玩家(&amp;Y)</translation>
    </message>
    <message>
        <source>Play &amp;levels</source>
        <translation>开始闯关(&amp;L)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>编程</translation>
    </message>
    <message>
        <source>Program the mouse</source>
        <translation>为小鼠编程</translation>
    </message>
    <message>
        <source>Quick &amp;Maze</source>
        <translation>快速迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>Quick Maze o&amp;ptions…</source>
        <translation>快速迷宫选项(&amp;P)…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>算法演示</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习纸</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>A book needs %1 pages, so it ends with %2 pages for notes. More mazes would fill them.</source>
        <translation>一本书至少要有 %1 页，所以最后加了 %2 页笔记页。多加一些迷宫就能填满。</translation>
    </message>
    <message>
        <source>Letters or numbers are under the 7 pt that prints well in %1 of %2 mazes. Try fewer cells or larger paper.</source>
        <translation>%2 个迷宫中有 %1 个的字母或数字小于适合印刷的 7 磅。请减少格数或使用更大的纸张。</translation>
    </message>
    <message>
        <source>Passages are under the 4 mm that a pencil needs in %1 of %2 mazes, down to %3 mm in number %4. Try fewer cells, fewer mazes to a page, or larger paper.</source>
        <translation>%2 个迷宫中有 %1 个的通道不足铅笔所需的 4 毫米，第 %4 个只有 %3 毫米。请减少格子数或每页的迷宫数，或换用更大的纸。</translation>
    </message>
    <message>
        <source>That makes %1 mazes, and at most %2 can be printed at once.</source>
        <translation>共有 %1 个迷宫，但一次最多只能打印 %2 个。</translation>
    </message>
    <message>
        <source>That makes %1 pages, and a book can have at most %2.</source>
        <translation>共有 %1 页，但一本书最多只能有 %2 页。</translation>
    </message>
    <message>
        <source>There are no mazes to print yet.</source>
        <translation>还没有可打印的迷宫。</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source> of %1</source>
        <translation> 页，共 %1 页</translation>
    </message>
    <message>
        <source>Drawing the preview…</source>
        <translation>正在绘制预览…</translation>
    </message>
    <message>
        <source>Making the mazes…</source>
        <translation>正在生成迷宫…</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>New mazes</source>
        <translation>换一批</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>第 </translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation>当前页</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Print worksheets</source>
        <translation>打印练习纸</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A maze game and editor.</source>
        <translation>迷宫游戏和编辑器。</translation>
    </message>
    <message>
        <source>A maze or a pack to play, or - for standard input.</source>
        <translation>要玩的迷宫或关卡包，- 表示标准输入。</translation>
    </message>
    <message>
        <source>Of a pack, open this level. The first is 1.</source>
        <translation>打开关卡包中的这一关。第一关是 1。</translation>
    </message>
    <message>
        <source>Open the editor instead.</source>
        <translation>改为打开编辑器。</translation>
    </message>
    <message>
        <source>Play through the mouse’s eyes.</source>
        <translation>用小鼠视角来玩。</translation>
    </message>
    <message>
        <source>Two players race on the maze, with WASD and the arrow keys.</source>
        <translation>两位玩家在这个迷宫里比赛，分别用 WASD 和方向键。</translation>
    </message>
</context>
</TS>
