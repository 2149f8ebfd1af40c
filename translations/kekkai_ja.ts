<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Tr</name>
    <message>
        <source>This level cannot be cleared without a miss.</source>
        <translation>このステージは、ノーミスではクリアできません。</translation>
    </message>
    <message>
        <source>This level has no goal, so it is a sandbox.</source>
        <translation>ゴールのない、自由に歩き回るステージです。</translation>
    </message>
    <message>
        <source>The check could not tell whether this level can be cleared.</source>
        <translation>クリアできるかどうかは、検査では判定できませんでした。</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>隙間をふさぐ</translation>
    </message>
    <message>
        <source>These walls miss each other by %1 px.</source>
        <translation>壁と壁の間に %1 px の隙間があります。</translation>
    </message>
    <message>
        <source>This wall has no length.</source>
        <translation>この壁は長さが 0 です。</translation>
    </message>
    <message>
        <source>This actor lies exactly on a copy of itself.</source>
        <translation>同じアクターがぴったり重なっています。</translation>
    </message>
    <message>
        <source>The player starts in a wall, with no room to move clear.</source>
        <translation>プレイヤーが壁に埋まっていて、押し出せる場所もありません。</translation>
    </message>
    <message>
        <source>The player starts across a wall or the border, and is moved clear.</source>
        <translation>プレイヤーが壁か外枠に重なっているため、開始時に押し出されます。</translation>
    </message>
    <message>
        <source>Move it clear</source>
        <translation>壁から離す</translation>
    </message>
    <message>
        <source>There is no player.</source>
        <translation>プレイヤーがいません。</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Only the first player is used.</source>
        <translation>使われるのは最初のプレイヤーだけです。</translation>
    </message>
    <message>
        <source>The player cannot reach this gem.</source>
        <translation>この宝石にはたどり着けません。</translation>
    </message>
    <message>
        <source>The player cannot reach this goal.</source>
        <translation>このゴールにはたどり着けません。</translation>
    </message>
    <message>
        <source>The ship starts with no way open.</source>
        <translation>自機の開始位置から進める方向がありません。</translation>
    </message>
    <message>
        <source>The ship can get in here, and then has no way open.</source>
        <translation>自機がここに入り込むと、進める方向がなくなります。</translation>
    </message>
    <message>
        <source>The walls leave at most %1% to claim, and the target is %2%.</source>
        <translation>壁があるため、最大でも %1% しか囲めません（目標占有率は %2%）。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Solved: the level can be cleared in %1 s.</source>
        <translation>攻略できました。%1 秒でクリアできます。</translation>
    </message>
    <message>
        <source>There is nothing to solve: the level needs a player and a goal.</source>
        <translation>自動攻略にはプレイヤーとゴールが必要です。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>自動攻略を中止しました。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>次のいずれか（%1）</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>ファイルが上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>This is not a file.</source>
        <translation>ファイルではありません。</translation>
    </message>
    <message>
        <source>The file could not be read (%1).</source>
        <translation>ファイルを読み込めませんでした（%1）。</translation>
    </message>
    <message>
        <source>The file could not be written (%1).</source>
        <translation>ファイルに書き込めませんでした（%1）。</translation>
    </message>
    <message>
        <source>This is a pack, but one level is needed here.</source>
        <translation>これはパックです。ここではステージを 1 つ指定してください。</translation>
    </message>
    <message>
        <source>The pack has no levels.</source>
        <translation>パックにステージがありません。</translation>
    </message>
    <message>
        <source>a number without quotation marks</source>
        <translation>引用符なしの数値</translation>
    </message>
    <message>
        <source>true or false, without quotation marks</source>
        <translation>引用符なしの true か false</translation>
    </message>
    <message>
        <source>text in quotation marks</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>&quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>Found %1, but expected %2.</source>
        <translation>%1 の位置には、%2が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be %3.</source>
        <translation>&quot;%1&quot; が %2 になっています。%3にしてください。</translation>
    </message>
    <message>
        <source>a point such as [10, -5]</source>
        <translation>座標（例：[10, -5]）</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ffb020&quot;</source>
        <translation>色（例：&quot;#ffb020&quot;）</translation>
    </message>
    <message>
        <source>text, or an object with &quot;en&quot; and &quot;ja&quot;</source>
        <translation>文字列か、&quot;en&quot; と &quot;ja&quot; を持つオブジェクト</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, item %2</source>
        <translation>&quot;%1&quot; の %2 番目</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown here (times found: %2). It has no effect, and is kept on saving.</source>
        <translation>キー &quot;%1&quot; はここでは使われません（%2 か所）。効果はありませんが、保存時にはそのまま残ります。</translation>
    </message>
    <message>
        <source>Further unknown keys: %1.</source>
        <translation>不明なキーがほかに %1 種類あります。</translation>
    </message>
    <message>
        <source>&quot;format&quot; is missing. This file should have &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>&quot;format&quot; がありません。このファイルには &quot;format&quot;: &quot;%1&quot; が必要です。</translation>
    </message>
    <message>
        <source>The file is of version %1, which is newer than this Kekkai can read (%2). Update Kekkai.</source>
        <translation>このファイルはバージョン %1 ですが、この Kekkai が読めるのはバージョン %2 までです。Kekkai を更新してください。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice in one object. Keep one.</source>
        <translation>1 つのオブジェクトの中でキー &quot;%1&quot; が重複しています。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>This is the marker of a merge conflict. Keep the lines that you want, and remove the markers.</source>
        <translation>マージの競合マーカーが残っています。必要な行を残して、マーカーを削除してください。</translation>
    </message>
    <message>
        <source>The file ends too soon. It may be cut short, or lack a closing bracket or quotation mark.</source>
        <translation>ファイルが途中で終わっています。内容が欠けているか、閉じ括弧や引用符が足りません。</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>数値が大きすぎます。</translation>
    </message>
    <message>
        <source>This is not a number. Write one such as 12, -3 or 0.5.</source>
        <translation>数値として読めません。12、-3、0.5 のように書いてください。</translation>
    </message>
    <message>
        <source>Text must end on its line with &quot;. Inside it, write a line break as \n and a backslash as \\.</source>
        <translation>文字列は同じ行の中で &quot; で閉じてください。改行は \n、バックスラッシュは \\ と書きます。</translation>
    </message>
    <message>
        <source>JSON has no comments. Remove this one.</source>
        <translation>JSON にはコメントを書けません。削除してください。</translation>
    </message>
    <message>
        <source>A comma must not come just before a closing bracket. Remove it.</source>
        <translation>閉じ括弧の直前にカンマは置けません。削除してください。</translation>
    </message>
    <message>
        <source>a value: a number, &quot;text&quot;, true, false, [ ] or { }</source>
        <translation>値（数値、&quot;文字列&quot;、true、false、[ ]、{ }）</translation>
    </message>
    <message>
        <source>a key in straight double quotation marks</source>
        <translation>半角の二重引用符で囲んだキー</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>コロン</translation>
    </message>
    <message>
        <source>a comma or }</source>
        <translation>カンマか閉じ括弧（}）</translation>
    </message>
    <message>
        <source>a comma or ]</source>
        <translation>カンマか閉じ括弧（]）</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>ファイルの終わり</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>入れ子の深さが上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. If it is in Shift JIS or UTF-16, save it as UTF-8.</source>
        <translation>UTF-8 のテキストではありません。Shift JIS や UTF-16 の場合は、UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>actor %1 (id %2)</source>
        <translation>%1 番目のアクター（id %2）</translation>
    </message>
    <message>
        <source>actor %1</source>
        <translation>%1 番目のアクター</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>%1 番目のステージ</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is not in &quot;layers&quot;. It was added at the front.</source>
        <translation>レイヤー &quot;%1&quot; が &quot;layers&quot; にないため、最前面に追加しました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the pack&apos;s folder. A pack can only use levels inside it.</source>
        <translation>&quot;%1&quot; はパックのフォルダーの外にあります。パックで使えるのは、同じフォルダー内のステージだけです。</translation>
    </message>
    <message>
        <source>a tick and keys, such as [30, &quot;RU&quot;]</source>
        <translation>ティックとキーの組（例：[30, &quot;RU&quot;]）</translation>
    </message>
    <message>
        <source>letters from UDLRAG</source>
        <translation>キーを表す文字（UDLRAG）</translation>
    </message>
    <message>
        <source>Its tick is earlier than the one before. Put the inputs in order.</source>
        <translation>ティックが直前の入力より前になっています。時間順に並べてください。</translation>
    </message>
    <message>
        <source>There are more inputs than the limit of %L1.</source>
        <translation>入力の数が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>property &quot;%1&quot;</source>
        <translation>プロパティ &quot;%1&quot;</translation>
    </message>
    <message>
        <source>There are more layers than the limit of %L1.</source>
        <translation>レイヤーの数が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>The map is infinite. Everything was moved by (%1, %2), to lie inside the level.</source>
        <translation>無限マップのため、ステージに収まるよう全体を (%1, %2) だけ移動しました。</translation>
    </message>
    <message>
        <source>text objects</source>
        <translation>テキストオブジェクト</translation>
    </message>
    <message>
        <source>tile objects</source>
        <translation>タイルオブジェクト</translation>
    </message>
    <message>
        <source>points and empty shapes</source>
        <translation>点や大きさのない図形</translation>
    </message>
    <message>
        <source>tile layers</source>
        <translation>タイルレイヤー</translation>
    </message>
    <message>
        <source>image layers</source>
        <translation>画像レイヤー</translation>
    </message>
    <message>
        <source>map properties</source>
        <translation>マップのプロパティ</translation>
    </message>
    <message>
        <source>There are more properties than the limit of %L1.</source>
        <translation>プロパティの数が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>template &quot;%1&quot;</source>
        <translation>テンプレート &quot;%1&quot;</translation>
    </message>
    <message>
        <source>This is not valid XML (%1).</source>
        <translation>正しい XML ではありません（%1）。</translation>
    </message>
    <message>
        <source>a number such as 12.5</source>
        <translation>数値（例：12.5）</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>無視する警告</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>触れるとミス</translation>
    </message>
    <message>
        <source>Travel X</source>
        <translation>移動量 X</translation>
    </message>
    <message>
        <source>Travel Y</source>
        <translation>移動量 Y</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>片道の時間</translation>
    </message>
    <message>
        <source>Travel phase</source>
        <translation>開始の位相</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>通り抜け不可</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>回転速度</translation>
    </message>
    <message>
        <source>Velocity X</source>
        <translation>速度 X</translation>
    </message>
    <message>
        <source>Velocity Y</source>
        <translation>速度 Y</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>先端の数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>結ぶ間隔</translation>
    </message>
    <message>
        <source>&quot;step&quot; is %1, but must be less than &quot;tips&quot;, which is %2.</source>
        <translation>&quot;step&quot; が %1 になっています。&quot;tips&quot;（%2）より小さくしてください。</translation>
    </message>
    <message>
        <source>Hexagram</source>
        <translation>六芒星</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>せりふ</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>End X</source>
        <translation>終点 X</translation>
    </message>
    <message>
        <source>End Y</source>
        <translation>終点 Y</translation>
    </message>
    <message>
        <source>One-way ledge</source>
        <translation>段差（一方通行）</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉じた図形</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>残機</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標占有率</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵の数（基本）</translation>
    </message>
    <message>
        <source>Enemy speed</source>
        <translation>敵の速さ</translation>
    </message>
    <message>
        <source>Spawn interval</source>
        <translation>出現間隔</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>Not a word to translate: give the code of the translation&apos;s language.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs at least two points, such as [[0, 0], [40, 0]].</source>
        <translation>&quot;%1&quot; には頂点が 2 つ以上必要です（例：[[0, 0], [40, 0]]）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be from %3 to %4.</source>
        <translation>&quot;%1&quot; が %2 になっています。%3 から %4 までの値にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be a whole number.</source>
        <translation>&quot;%1&quot; が %2 になっています。整数にしてください。</translation>
    </message>
    <message>
        <source>It would move at %1 px/s, past the speed limit of %2 px/s. Make it slower or smaller.</source>
        <translation>速さが %1 px/s になり、上限の %2 px/s を超えます。遅くするか、小さくしてください。</translation>
    </message>
    <message>
        <source>Two layers are named &quot;%1&quot;. Give each its own name.</source>
        <translation>&quot;%1&quot; という名前のレイヤーが 2 つあります。別々の名前にしてください。</translation>
    </message>
    <message>
        <source>There are more actors than the limit of %L1.</source>
        <translation>アクターの数が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>There are more wall edges than the limit of %L1.</source>
        <translation>壁の辺の数が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>Level canvas</source>
        <translation>ステージのキャンバス</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>並べて複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>等間隔に配置</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>重なり順を変更</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>レイヤーを追加</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>レイヤー名を変更</translation>
    </message>
    <message>
        <source>Reorder Layers</source>
        <translation>レイヤーを並べ替え</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>レイヤーへ移動</translation>
    </message>
    <message>
        <source>Remove Nodes</source>
        <translation>頂点を削除</translation>
    </message>
    <message>
        <source>Move Nodes</source>
        <translation>頂点を移動</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>頂点を追加</translation>
    </message>
    <message>
        <source>Flip Ledge</source>
        <translation>段差の向きを反転</translation>
    </message>
    <message>
        <source>Make Ledge</source>
        <translation>段差にする</translation>
    </message>
    <message>
        <source>Make Ordinary Wall</source>
        <translation>普通の壁に戻す</translation>
    </message>
    <message>
        <source>Split Walls</source>
        <translation>壁を分割</translation>
    </message>
    <message>
        <source>Join Walls</source>
        <translation>壁を結合</translation>
    </message>
    <message>
        <source>To join walls, select ones that meet end to end and have the same settings.</source>
        <translation>結合するには、端どうしがつながっていて設定が同じ壁を選択してください。</translation>
    </message>
    <message>
        <source>Convert to Polygon</source>
        <translation>多角形に変換</translation>
    </message>
    <message>
        <source>Search by type, name or id</source>
        <translation>種類・名前・id で検索</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Drag sideways to change &quot;%1&quot;</source>
        <translation>左右にドラッグして「%1」を変更</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>複数の値</translation>
    </message>
    <message>
        <source>Show these warnings again</source>
        <translation>これらの警告を再び表示する</translation>
    </message>
    <message>
        <source>Level Settings</source>
        <translation>ステージ設定</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Enclose</source>
        <translation>囲い込み</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Remove the layer, keeping its actors</source>
        <translation>レイヤーを削除（アクターは残ります）</translation>
    </message>
    <message>
        <source>Raise the layer</source>
        <translation>レイヤーを前面へ</translation>
    </message>
    <message>
        <source>Lower the layer</source>
        <translation>レイヤーを背面へ</translation>
    </message>
    <message>
        <source>Move the selection to this layer</source>
        <translation>選択中のアクターをこのレイヤーへ移動</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>メイン</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>全体図</translation>
    </message>
    <message>
        <source>A pack is a game: levels in order, kept together in one folder.</source>
        <translation>パックは、同じフォルダーのステージを順に並べて、1 本のゲームにまとめたものです。</translation>
    </message>
    <message>
        <source>New Pack…</source>
        <translation>新しいパック...</translation>
    </message>
    <message>
        <source>Open Pack…</source>
        <translation>パックを開く...</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループする</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>The pack&apos;s levels. Double-click one to edit it.</source>
        <translation>パックのステージ一覧です。ダブルクリックで編集できます。</translation>
    </message>
    <message>
        <source>Add the current level</source>
        <translation>編集中のステージを追加</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し...</translation>
    </message>
    <message>
        <source>Take the level out of the pack</source>
        <translation>ステージをパックから外す</translation>
    </message>
    <message>
        <source>Play it earlier</source>
        <translation>順番を前へ</translation>
    </message>
    <message>
        <source>Play it later</source>
        <translation>順番を後ろへ</translation>
    </message>
    <message>
        <source>Play the pack from this level</source>
        <translation>このステージからパックをプレイ</translation>
    </message>
    <message>
        <source>The pack could not be saved.</source>
        <translation>パックを保存できませんでした。</translation>
    </message>
    <message>
        <source>New Pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>Kekkai packs (*.json)</source>
        <translation>Kekkai のパック (*.json)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The pack could not be played.</source>
        <translation>パックをプレイできませんでした。</translation>
    </message>
    <message>
        <source>Export the Game as One File</source>
        <translation>ゲームを 1 つのファイルに書き出す</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>書き出しに失敗しました。</translation>
    </message>
    <message>
        <source>Exported. A friend can play it with: kekkai play %1</source>
        <translation>書き出しました。受け取った人は kekkai play %1 で遊べます。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Mark this warning as intended, so that it stays quiet</source>
        <translation>意図どおりなので、この警告を今後は表示しない</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>解消</translation>
    </message>
    <message>
        <source>Searching for a way to clear the level…</source>
        <translation>攻略法を探しています...</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検査しています...</translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation>検査を中止しました。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>自動攻略</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>検査</translation>
    </message>
    <message>
        <source>Mark as Intended</source>
        <translation>警告を無視</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>行を追加</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡大縮小</translation>
    </message>
    <message>
        <source>Radius %1 px</source>
        <translation>半径 %1 px</translation>
    </message>
    <message>
        <source>Draw Polygon</source>
        <translation>多角形を描く</translation>
    </message>
    <message>
        <source>Drag: draw · End where you began: close the shape</source>
        <translation>ドラッグ：線を描く · 始点に戻って離す：図形を閉じる</translation>
    </message>
    <message>
        <source>Drag: rotate · Shift: 15° steps</source>
        <translation>ドラッグ：回転 · Shift：15° 刻み</translation>
    </message>
    <message>
        <source>Drag: scale · Shift: keep the proportions</source>
        <translation>ドラッグ：拡大縮小 · Shift：縦横比を保つ</translation>
    </message>
    <message>
        <source>Drag: set its velocity · Drop on its middle: stand still</source>
        <translation>ドラッグ：速度を指定 · 中心に戻すと停止</translation>
    </message>
    <message>
        <source>Drag: set the radius</source>
        <translation>ドラッグ：半径を変える</translation>
    </message>
    <message>
        <source>Coordinates of the node</source>
        <translation>頂点の座標</translation>
    </message>
    <message>
        <source>Type two numbers, such as 120, 48.5</source>
        <translation>数値を 2 つ入力してください（例：120, 48.5）</translation>
    </message>
    <message>
        <source>Click: pick a wall or a node · Drag: select nodes · Double-click an edge: add a node</source>
        <translation>クリック：壁や頂点を選択 · ドラッグ：頂点を範囲選択 · 辺をダブルクリック：頂点を追加</translation>
    </message>
    <message>
        <source>Drag: from corner to corner · Shift: square · Ctrl: invert snapping</source>
        <translation>ドラッグ：角から角へ · Shift：正方形 · Ctrl：スナップ切り替え</translation>
    </message>
    <message>
        <source>Drag: out from the centre · Click: the usual size · Ctrl: invert snapping</source>
        <translation>ドラッグ：中心から広げる · クリック：標準の大きさ · Ctrl：スナップ切り替え</translation>
    </message>
    <message>
        <source>Drag: place it and aim it · Shift: 15° steps · Ctrl: invert snapping</source>
        <translation>ドラッグ：置いて速度を決める · Shift：15° 刻み · Ctrl：スナップ切り替え</translation>
    </message>
    <message>
        <source>Click: place it · Ctrl: invert snapping</source>
        <translation>クリック：置く · Ctrl：スナップ切り替え</translation>
    </message>
    <message>
        <source>Click the first point: close · Enter or right-click: end · Backspace: drop a point · Shift: 15° steps · Esc: cancel</source>
        <translation>始点をクリック：閉じる · Enter か右クリック：終了 · Backspace：1 つ戻す · Shift：15° 刻み · Esc：キャンセル</translation>
    </message>
    <message>
        <source>Click: first point · Ctrl: invert snapping</source>
        <translation>クリック：始点を置く · Ctrl：スナップ切り替え</translation>
    </message>
    <message>
        <source>Shift: 15° steps · Ctrl: invert snapping · Esc: cancel</source>
        <translation>Shift：15° 刻み · Ctrl：スナップ切り替え · Esc：キャンセル</translation>
    </message>
    <message>
        <source>End</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Edit Nodes</source>
        <translation>頂点を編集</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>フリーハンド</translation>
    </message>
    <message>
        <source>Draw Wall</source>
        <translation>壁を描く</translation>
    </message>
    <message>
        <source>Click: next point · Enter or right-click: end · Backspace: drop a point · Shift: 15° steps · Ctrl: invert snapping</source>
        <translation>クリック：次の頂点 · Enter か右クリック：終了 · Backspace：1 つ戻す · Shift：15° 刻み · Ctrl：スナップ切り替え</translation>
    </message>
    <message>
        <source>Drag: one wall · Click: start a chain · F: make or flip a ledge · Ctrl: invert snapping · F5: play</source>
        <translation>ドラッグ：壁を 1 本 · クリック：続けて描く · F：段差にする／向きを反転 · Ctrl：スナップ切り替え · F5：プレイ</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>エディターを開きます。</translation>
    </message>
    <message>
        <source>Opens the game alone, on the built-in packs by default.</source>
        <translation>ゲームだけを開きます。指定がなければ内蔵のパックで遊べます。</translation>
    </message>
    <message>
        <source>Runs the level and prints its last state as JSON; with --trace, every state.</source>
        <translation>ステージを実行し、最後の状態を JSON で出力します。--trace を付けると毎ティック出力します。</translation>
    </message>
    <message>
        <source>Lists the problems of levels and packs.</source>
        <translation>ステージやパックの問題を一覧にします。</translation>
    </message>
    <message>
        <source>Every form takes --lang en|ja, --help and --version.
Exit status: 0 fine, 1 the level has errors or was not solved, 2 the arguments or a file could not be used.</source>
        <translation>どのコマンドでも --lang en|ja、--help、--version を使えます。
終了ステータス：0 正常、1 ステージにエラーがあるか攻略できなかった、2 引数かファイルが不正</translation>
    </message>
    <message>
        <source>--lang must be en or ja.</source>
        <translation>--lang には en か ja を指定してください。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方：%1</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>結果を出力できませんでした。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリーが足りません。</translation>
    </message>
    <message>
        <source>There is no player, so play starts in the middle of the level.</source>
        <translation>プレイヤーがいないため、ステージの中央から始めます。</translation>
    </message>
    <message>
        <source>Name the replay to write, with -o FILE.</source>
        <translation>リプレイの書き出し先を -o FILE で指定してください。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>The editor has the keyboard. Click here to play.</source>
        <translation>いまはエディターを操作中です。ここをクリックするとプレイできます。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>The score could not be stored: %1</source>
        <translation>スコアを保存できませんでした：%1</translation>
    </message>
    <message>
        <source>The score could not be sent: %1</source>
        <translation>スコアを送信できませんでした：%1</translation>
    </message>
    <message>
        <source>The score was sent.</source>
        <translation>スコアを送信しました。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>F5: play again · Esc: back to editing</source>
        <translation>F5：もう一度 · Esc：編集に戻る</translation>
    </message>
    <message>
        <source>Timeline: drag to rewind. Red is a miss, green a gem, and blue a claim.</source>
        <translation>タイムライン：ドラッグで巻き戻せます。赤はミス、緑は宝石、青は陣地の獲得です。</translation>
    </message>
    <message>
        <source>A damaged record was set aside as %1</source>
        <translation>壊れた記録を %1 に退避しました。</translation>
    </message>
    <message>
        <source>The address must begin with http:// or https://</source>
        <translation>アドレスは http:// か https:// で始めてください。</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>Make or Flip Ledge</source>
        <translation>段差にする／向きを反転</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>変形</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>右に 90° 回転</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>左に 90° 回転</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Left Edges</source>
        <translation>左揃え</translation>
    </message>
    <message>
        <source>Centres, Left to Right</source>
        <translation>左右中央揃え</translation>
    </message>
    <message>
        <source>Right Edges</source>
        <translation>右揃え</translation>
    </message>
    <message>
        <source>Top Edges</source>
        <translation>上揃え</translation>
    </message>
    <message>
        <source>Centres, Top to Bottom</source>
        <translation>上下中央揃え</translation>
    </message>
    <message>
        <source>Bottom Edges</source>
        <translation>下揃え</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>左右に等間隔</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>上下に等間隔</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>重なり順</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>最前面へ</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>前面へ</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>背面へ</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>最背面へ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>The clipboard does not hold Kekkai actors: %1</source>
        <translation>クリップボードの内容は Kekkai のアクターではありません：%1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>同じ位置に貼り付け</translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation>並べて複製...</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Select Same Type</source>
        <translation>同じ種類を選択</translation>
    </message>
    <message>
        <source>Select All of a Type</source>
        <translation>種類で選択</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>The file was opened, with these notes.</source>
        <translation>ファイルを開きましたが、注意点があります。</translation>
    </message>
    <message>
        <source>Levels, packs and Tiled maps (*.json *.tmx *.tmj)</source>
        <translation>ステージ・パック・Tiled のマップ (*.json *.tmx *.tmj)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 がほかのプログラムで変更されました。</translation>
    </message>
    <message>
        <source>Saving over it would lose that change.</source>
        <translation>上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存...</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書きする</translation>
    </message>
    <message>
        <source>Save the Level</source>
        <translation>ステージを保存</translation>
    </message>
    <message>
        <source>Kekkai levels (*.json)</source>
        <translation>Kekkai のステージ (*.json)</translation>
    </message>
    <message>
        <source>That file is open in the editor. Choose another name.</source>
        <translation>そのファイルはエディターで開いています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 の変更を保存しますか？</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and cannot be read now. The editor keeps its own version.</source>
        <translation>%1 がほかのプログラムで変更され、読み込めなくなりました。エディター上の内容はそのままです。</translation>
    </message>
    <message>
        <source>You have unsaved changes too. Reloading can be undone.</source>
        <translation>こちらにも未保存の変更があります。再読み込みしても、あとで元に戻せます。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の変更を残す</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>%1 changed on disk, and was reloaded.</source>
        <translation>%1 が変更されたため、再読み込みしました。</translation>
    </message>
    <message>
        <source>New Field Level</source>
        <translation>新しいステージ（フィールド）</translation>
    </message>
    <message>
        <source>New Enclose Level</source>
        <translation>新しいステージ（囲い込み）</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く...</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Open a Built-in Level</source>
        <translation>内蔵のステージを開く</translation>
    </message>
    <message>
        <source>Import a Tiled Map…</source>
        <translation>Tiled のマップを取り込む...</translation>
    </message>
    <message>
        <source>Tiled Map, XML…</source>
        <translation>Tiled のマップ（XML）...</translation>
    </message>
    <message>
        <source>Tiled Map, JSON…</source>
        <translation>Tiled のマップ（JSON）...</translation>
    </message>
    <message>
        <source>SVG Drawing…</source>
        <translation>SVG 画像...</translation>
    </message>
    <message>
        <source>PNG Picture…</source>
        <translation>PNG 画像...</translation>
    </message>
    <message>
        <source>Close the Level</source>
        <translation>ステージを閉じる</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作の一覧</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>Pan	Middle-drag, Space+drag or the wheel
Zoom at the pointer	Ctrl+wheel or pinch
Nudge by 1 px	Arrows
Nudge by a grid step	Shift+arrows
Toggle in the selection	Shift+click or Ctrl+click
Cycle through overlaps	Alt+click
Invert snapping	Hold Ctrl
15° steps	Hold Shift
Detach from a joint	Hold Alt
End a shape	Enter or right-click
Drop the last point	Backspace
Cancel, then back to Select	Esc</source>
        <translation>表示を移動	中ボタンでドラッグ、Space+ドラッグ、ホイール
ポインターの位置でズーム	Ctrl+ホイール、ピンチ
1 px ずつ移動	矢印キー
グリッド単位で移動	Shift+矢印キー
選択に追加／解除	Shift+クリック、Ctrl+クリック
重なったアクターを順に選択	Alt+クリック
スナップ切り替え	Ctrl を押しながら
15° 刻み	Shift を押しながら
つなぎ目から切り離す	Alt を押しながら
図形を描き終える	Enter、右クリック
直前の頂点を取り消す	Backspace
キャンセル／選択ツールに戻る	Esc</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>ゲーム中</translation>
    </message>
    <message>
        <source>Move	Arrows or WASD
Action	Space or Enter
Give up a life	G
Pause	P
Stop	Esc</source>
        <translation>移動	矢印キー、WASD
アクション	Space、Enter
ギブアップ	G
一時停止	P
停止	Esc</translation>
    </message>
    <message>
        <source>About Kekkai</source>
        <translation>Kekkai について</translation>
    </message>
    <message>
        <source>Draw a level, play it at once, and prove that it can be cleared.</source>
        <translation>ステージを描いて、すぐに遊んで、クリアできることまで確かめられます。</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>開いているステージ</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた直後</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>配置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Language / 言語</source>
        <translation>言語 / &amp;Language</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Play or solve the level first.</source>
        <translation>先にプレイするか、自動攻略を実行してください。</translation>
    </message>
    <message>
        <source>Save the Replay</source>
        <translation>リプレイを保存</translation>
    </message>
    <message>
        <source>Kekkai replays (*.json)</source>
        <translation>Kekkai のリプレイ (*.json)</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>リプレイを保存できませんでした。</translation>
    </message>
    <message>
        <source>Watch a Replay</source>
        <translation>リプレイを見る</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Step One Tick</source>
        <translation>1 ティック進める</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Hit Shapes</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Save the Run as a Replay…</source>
        <translation>リプレイを保存...</translation>
    </message>
    <message>
        <source>Watch a Replay…</source>
        <translation>リプレイを見る...</translation>
    </message>
    <message>
        <source>Forget the Last Run</source>
        <translation>直前のプレイを消去</translation>
    </message>
    <message>
        <source>Volume…</source>
        <translation>音量...</translation>
    </message>
    <message>
        <source>Play the Built-in Games</source>
        <translation>内蔵のゲームで遊ぶ</translation>
    </message>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>復元用のコピーを保存できませんでした：%1</translation>
    </message>
    <message>
        <source>Unsaved work could not be restored.</source>
        <translation>未保存の作業を復元できませんでした。</translation>
    </message>
    <message>
        <source>Kekkai was not closed properly. Restore this unsaved work?</source>
        <translation>前回 Kekkai は正常に終了しませんでした。未保存の作業を復元しますか？</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>あとで決める</translation>
    </message>
    <message>
        <source>In a row, each moved by (x, y)</source>
        <translation>一列に並べる（間隔 x, y）</translation>
    </message>
    <message>
        <source>In a ring, round the point (x, y)</source>
        <translation>円形に並べる（中心 x, y）</translation>
    </message>
    <message>
        <source>How many in all</source>
        <translation>個数（元を含む）</translation>
    </message>
    <message>
        <source>Paused · P or click: play on · F7: one tick · Drag the timeline: rewind · Esc: stop</source>
        <translation>一時停止中 · P かクリック：再開 · F7：1 ティック進める · タイムラインをドラッグ：巻き戻し · Esc：停止</translation>
    </message>
    <message>
        <source>Arrows or WASD: move · Space: action · G: give up a life · P: pause · Click the canvas: edit while playing · Esc: stop</source>
        <translation>矢印キーか WASD：移動 · Space：アクション · G：ギブアップ · P：一時停止 · キャンバスをクリック：プレイしながら編集 · Esc：停止</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Snap to Grid</source>
        <translation>グリッドにスナップ</translation>
    </message>
    <message>
        <source>Snap to Walls</source>
        <translation>壁にスナップ</translation>
    </message>
    <message>
        <source>Grid Size</source>
        <translation>グリッドの間隔</translation>
    </message>
    <message>
        <source>Preview Motion</source>
        <translation>動きをプレビュー</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>到達範囲</translation>
    </message>
    <message>
        <source>Ghost Trail</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Screen Frame</source>
        <translation>ゲーム画面の枠</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>ズームイン</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>ズームアウト</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>等倍</translation>
    </message>
    <message>
        <source>Fit the Level</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>前のステージ</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>レイアウトを初期化</translation>
    </message>
    <message>
        <source>16 hexadecimal digits</source>
        <translation>16 桁の 16 進数</translation>
    </message>
    <message>
        <source>Float the panel</source>
        <translation>パネルを切り離す</translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation>パネルを閉じる</translation>
    </message>
    <message>
        <source>The actor has a stray key &quot;%1&quot;. Remove it from the file first.</source>
        <translation>このアクターには余分なキー &quot;%1&quot; があります。先にファイルから削除してください。</translation>
    </message>
    <message>
        <source>This level is stored inside the pack.</source>
        <translation>このステージはパックの中に保存されています。</translation>
    </message>
    <message>
        <source>To edit it as part of the pack, save it as a file in the pack&apos;s folder.</source>
        <translation>パックのステージとして編集するには、パックのフォルダーにファイルとして保存してください。</translation>
    </message>
    <message>
        <source>No single route takes every gem and then a goal, so the level needs a miss.</source>
        <translation>宝石をすべて取ってゴールする道順がないため、ノーミスではクリアできません。</translation>
    </message>
    <message>
        <source>Green: can be claimed · Red: dead end</source>
        <translation>緑：囲める場所 · 赤：行き止まり</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>px/s</source>
        <translation>px/秒</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/秒</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>「%1」は %2～%3 の整数で指定してください。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>「%1」は %2～%3 で指定してください。</translation>
    </message>
    <message>
        <source>Use the default colour</source>
        <translation>標準の色に戻す</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Remove the message</source>
        <translation>せりふを削除</translation>
    </message>
    <message>
        <source>Add a message</source>
        <translation>せりふを追加</translation>
    </message>
    <message>
        <source>Add level files…</source>
        <translation>ステージのファイルを追加...</translation>
    </message>
    <message>
        <source>As Intended</source>
        <translation>この警告を無視</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>設置</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>段差</translation>
    </message>
    <message>
        <source>%1 is a level, and would be lost. Choose another name.</source>
        <translation>%1 はステージのファイルで、上書きすると失われます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 is a pack, and would be lost. Choose another name.</source>
        <translation>%1 はパックのファイルで、上書きすると失われます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 is a replay, and would be lost. Choose another name.</source>
        <translation>%1 はリプレイのファイルで、上書きすると失われます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 is a Tiled map, and would be lost. Choose another name.</source>
        <translation>%1 は Tiled のマップで、上書きすると失われます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 is one of the files being read. Choose another name.</source>
        <translation>%1 は読み込み元のファイルです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでにあります。置き換えますか？</translation>
    </message>
    <message>
        <source>Relink the level to another file…</source>
        <translation>ステージのファイルを差し替える...</translation>
    </message>
    <message>
        <source>%1 (cannot be read)</source>
        <translation>%1（読み込めません）</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（見つかりません）</translation>
    </message>
    <message>
        <source>The pack&apos;s level %1 has no file.</source>
        <translation>パックの %1 番目のステージのファイルがありません。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>レイヤー「%1」はロックされています。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>レイヤー「%1」は非表示です。</translation>
    </message>
    <message>
        <source>There is none to select.</source>
        <translation>選択できるものがありません。</translation>
    </message>
    <message>
        <source>A polygon cannot fly. Set the velocity to 0 first.</source>
        <translation>速度のあるものは多角形にできません。先に速度を 0 にしてください。</translation>
    </message>
    <message>
        <source>Drag: move the joint · D or Alt: only this wall · Shift: 15° steps</source>
        <translation>ドラッグ：つなぎ目を移動 · D か Alt：この壁だけ · Shift：15° 刻み</translation>
    </message>
    <message>
        <source>Drag: move the joint · D or Alt: only this wall · Double-click or Enter: type coordinates · Delete: remove the node</source>
        <translation>ドラッグ：つなぎ目を移動 · D か Alt：この壁だけ · ダブルクリックか Enter：座標を入力 · Delete：頂点を削除</translation>
    </message>
    <message>
        <source>Click: select · Drag: move · Shift+click: toggle · A or Alt+click: next one under · Double-click: edit nodes</source>
        <translation>クリック：選択 · ドラッグ：移動 · Shift+クリック：追加／解除 · A か Alt+クリック：下のアクター · ダブルクリック：頂点を編集</translation>
    </message>
    <message>
        <source>There is nothing under the pointer.</source>
        <translation>ポインターの下には何もありません。</translation>
    </message>
    <message>
        <source>No ledge is selected.</source>
        <translation>段差が選択されていません。</translation>
    </message>
    <message>
        <source>The wall is too short to split.</source>
        <translation>壁が短すぎて分割できません。</translation>
    </message>
    <message>
        <source>The selection is the same either way.</source>
        <translation>向きを変えても同じ形です。</translation>
    </message>
    <message>
        <source>They are already placed so.</source>
        <translation>すでにそのように並んでいます。</translation>
    </message>
    <message>
        <source>It is already at the front.</source>
        <translation>すでに最前面にあります。</translation>
    </message>
    <message>
        <source>It is already at the back.</source>
        <translation>すでにその並びになっています。</translation>
    </message>
    <message>
        <source>The clipboard holds no actors.</source>
        <translation>クリップボードにアクターがありません。</translation>
    </message>
    <message>
        <source>Select the Next One Under the Pointer</source>
        <translation>重なったアクターを順に選択</translation>
    </message>
    <message>
        <source>Keep Joints Together</source>
        <translation>つなぎ目をまとめて動かす</translation>
    </message>
    <message>
        <source>The server did not answer in time.</source>
        <translation>サーバーが時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>The server gave no HTTP answer.</source>
        <translation>サーバーから HTTP の応答がありませんでした。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate could not be trusted.</source>
        <translation>サーバーの証明書を信頼できませんでした。</translation>
    </message>
    <message>
        <source>The server could not be reached.</source>
        <translation>サーバーに接続できませんでした。</translation>
    </message>
    <message>
        <source>Arrows or WASD: steer · G: give up a life · P: pause · Click the canvas: edit while playing · Esc: stop</source>
        <translation>矢印キーか WASD：方向転換 · G：ギブアップ · P：一時停止 · キャンバスをクリック：プレイしながら編集 · Esc：停止</translation>
    </message>
    <message>
        <source>The level is %1 × %2, but in %5 mode each side must be from %3 to %4.</source>
        <translation>ステージの大きさは %1 × %2 ですが、%5モードでは各辺を %3 から %4 にしてください。</translation>
    </message>
    <message>
        <source>Actor #%1 refers to #%2, but no actor has that id.</source>
        <translation>アクター #%1 は #%2 を参照していますが、その id のアクターはありません。</translation>
    </message>
    <message>
        <source>Give an actor&apos;s id, such as #12.</source>
        <translation>#12 のように、アクターの id を入力してください。</translation>
    </message>
    <message>
        <source>Change the Pack</source>
        <translation>パックを変更</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>パックに追加</translation>
    </message>
    <message>
        <source>Relink a Level</source>
        <translation>ステージを差し替え</translation>
    </message>
    <message>
        <source>Take out of the Pack</source>
        <translation>パックから外す</translation>
    </message>
    <message>
        <source>Reorder the Pack</source>
        <translation>パックを並べ替え</translation>
    </message>
    <message>
        <source>Only one pack can be open. %1 will be offered again next time.</source>
        <translation>パックは一度に 1 つしか開けません。%1 は次回の起動時にもう一度確認します。</translation>
    </message>
    <message>
        <source>%1 was not saved. The file is as it was.</source>
        <translation>%1 は保存されませんでした。ファイルは元のままです。</translation>
    </message>
    <message>
        <source>a level, or the name of its file</source>
        <translation>ステージ、またはそのファイル名</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>...ほか %1 件</translation>
    </message>
    <message>
        <source>The flag &quot;%1&quot; is set, but nothing reads it.</source>
        <translation>フラグ「%1」は、設定されるだけで、どの条件にも使われていません。</translation>
    </message>
    <message>
        <source>The flag &quot;%1&quot; is read, but nothing sets it.</source>
        <translation>フラグ「%1」は条件に使われていますが、オンにするものがありません。</translation>
    </message>
    <message>
        <source>The flag &quot;%1&quot; is read, but nothing sets it. Did you mean &quot;%2&quot;?</source>
        <translation>フラグ「%1」は条件に使われていますが、オンにするものがありません。「%2」の間違いではありませんか？</translation>
    </message>
    <message>
        <source>Use that flag</source>
        <translation>そのフラグにする</translation>
    </message>
    <message>
        <source>NPCs, goals, checkpoints, levers, zones and portals have no part in Enclose.</source>
        <translation>囲い込みでは、NPC・ゴール・チェックポイント・レバー・ゾーン・ポータルは機能しません。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; cannot use &quot;%2&quot;. These can: %3.</source>
        <translation>種類 &quot;%1&quot; では &quot;%2&quot; を使えません（使える種類：%3）。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; needs &quot;version&quot;: %2.</source>
        <translation>種類 &quot;%1&quot; を使うには &quot;version&quot;: %2 が必要です。</translation>
    </message>
    <message>
        <source>a flag or a list of flags, such as [&quot;red&quot;, &quot;!open&quot;]</source>
        <translation>フラグか、フラグのリスト（例：[&quot;赤&quot;, &quot;!開&quot;]）</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; has no effect in a file of this version, and is kept as your own. For Kekkai&apos;s meaning, write &quot;version&quot;: %2.</source>
        <translation>キー &quot;%1&quot; はこのバージョンのファイルでは効果がなく、独自のデータとして残ります。Kekkai の機能として使うには &quot;version&quot;: %2 と書いてください。</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>設定するフラグ</translation>
    </message>
    <message>
        <source>For</source>
        <translation>持続時間</translation>
    </message>
    <message>
        <source>Toggles</source>
        <translation>反転するフラグ</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>滞在中のフラグ</translation>
    </message>
    <message>
        <source>Exists when</source>
        <translation>出現条件</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>レバー</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>踏み板</translation>
    </message>
    <message>
        <source>Shows as a plate</source>
        <translation>踏み板として表示</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>To X</source>
        <translation>行き先 X</translation>
    </message>
    <message>
        <source>To Y</source>
        <translation>行き先 Y</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>取得は任意</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Figure size</source>
        <translation>キャラの大きさ</translation>
    </message>
    <message>
        <source>Safe while talking</source>
        <translation>会話中は無敵</translation>
    </message>
    <message>
        <source>A flag&apos;s name cannot be empty.</source>
        <translation>フラグの名前は空にできません。</translation>
    </message>
    <message>
        <source>A flag&apos;s name cannot begin with &quot;!&quot;.</source>
        <translation>フラグの名前を「!」で始めることはできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes the names of flags, without &quot;!&quot;.</source>
        <translation>&quot;%1&quot; にはフラグの名前を「!」なしで指定してください。</translation>
    </message>
    <message>
        <source>Said when</source>
        <translation>話す条件</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 がオン</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 がオフ</translation>
    </message>
    <message>
        <source>Flags, parted by commas. &quot;!&quot; before one means off.</source>
        <translation>フラグはカンマで区切ります。先頭に「!」を付けると、オフの意味になります。</translation>
    </message>
    <message>
        <source>Flags, parted by commas.</source>
        <translation>フラグはカンマで区切ります。</translation>
    </message>
    <message>
        <source>Choose a flag</source>
        <translation>フラグを選ぶ</translation>
    </message>
    <message>
        <source>The player is always there, so it takes no wire.</source>
        <translation>プレイヤーは出したり消したりできないので、配線できません。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>Flip the Wire</source>
        <translation>配線を反転</translation>
    </message>
    <message>
        <source>Cut the Wire</source>
        <translation>配線を切断</translation>
    </message>
    <message>
        <source>Rename the Flag</source>
        <translation>フラグ名を変更</translation>
    </message>
    <message>
        <source>Make the Way Back</source>
        <translation>帰りのポータルを作る</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>設定元</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>参照元</translation>
    </message>
    <message>
        <source>Place a key and a door, and their flag shows here.</source>
        <translation>鍵と扉を置くと、そのフラグがここに表示されます。</translation>
    </message>
    <message>
        <source>Only the first %L1 flags are listed.</source>
        <translation>最初の %L1 個のフラグだけを表示しています。</translation>
    </message>
    <message>
        <source>The ticks show the playtest&apos;s flags.</source>
        <translation>チェックマークは、テストプレイ中のフラグの状態です。</translation>
    </message>
    <message>
        <source>Drag: set where it leads · Shift+W: make the way back</source>
        <translation>ドラッグ：行き先を決める · Shift+W：帰りのポータルを作る</translation>
    </message>
    <message>
        <source>Drag: from the portal to where it leads · Shift+W: make the way back</source>
        <translation>ドラッグ：ポータルから行き先まで · Shift+W：帰りのポータルを作る</translation>
    </message>
    <message>
        <source>Click: place it · The next door that you draw will answer to it</source>
        <translation>クリック：置く · 次に描く扉がこれで開きます</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>Drag: one door · It answers to the last key, lever or plate that has none, or else to the next</source>
        <translation>ドラッグ：扉を 1 枚 · 扉のない鍵・レバー・踏み板のうち、最後に置いたもの（なければ次に置くもの）で開きます</translation>
    </message>
    <message>
        <source>Drag from a key, lever, plate, zone, gem or NPC to any actor: connect them · Click: show its wires</source>
        <translation>鍵・レバー・踏み板・ゾーン・宝石・NPC からアクターへドラッグ：配線する · クリック：配線を表示</translation>
    </message>
    <message>
        <source>This wire makes its target appear · Click: make it vanish</source>
        <translation>この配線で相手が現れます · クリック：消えるようにする</translation>
    </message>
    <message>
        <source>This wire makes its target vanish · Click: make it appear</source>
        <translation>この配線で相手が消えます · クリック：現れるようにする</translation>
    </message>
    <message>
        <source>Click: cut the wire</source>
        <translation>クリック：配線を切る</translation>
    </message>
    <message>
        <source>Drag to any actor: connect them</source>
        <translation>アクターまでドラッグ：配線する</translation>
    </message>
    <message>
        <source>Drop it on an actor</source>
        <translation>アクターの上で離してください</translation>
    </message>
    <message>
        <source>There is a portal there already.</source>
        <translation>行き先にはすでにポータルがあります。</translation>
    </message>
    <message>
        <source>No actor has the id &quot;%1&quot;.</source>
        <translation>id が &quot;%1&quot; のアクターはありません。</translation>
    </message>
    <message>
        <source>Shown name</source>
        <translation>表示名</translation>
    </message>
    <message>
        <source>Tick: preview · Double-click: rename</source>
        <translation>チェック：プレビュー · ダブルクリック：名前を変更</translation>
    </message>
    <message>
        <source>No way was found. There may still be one.</source>
        <translation>攻略法は見つかりませんでした。ただし、クリアできないとは限りません。</translation>
    </message>
    <message>
        <source>It now exists only while all of its wires let it.</source>
        <translation>すべての配線の条件がそろっている間だけ現れるようになりました。</translation>
    </message>
    <message>
        <source>Any one of its wires now takes it away. To need both, put a second door behind it.</source>
        <translation>どれか 1 本の配線で消えるようになりました。両方を条件にするには、奥にもう 1 枚扉を置いてください。</translation>
    </message>
    <message>
        <source>Merge Flags</source>
        <translation>フラグを統合</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are now one flag.</source>
        <translation>「%1」と「%2」を 1 つのフラグにまとめました。</translation>
    </message>
    <message>
        <source>Draw Door</source>
        <translation>扉を描く</translation>
    </message>
    <message>
        <source>Whether this level can be cleared depends on what moves in it. The solver can look for a way.</source>
        <translation>クリアできるかどうかは、しかけの動き次第です。自動攻略で確かめられます。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>A rectangle with a velocity cannot have an &quot;angle&quot; or a &quot;spin&quot;. Set one or the other to 0.</source>
        <translation>速度のある四角形には &quot;angle&quot; や &quot;spin&quot; を指定できません。どちらかを 0 にしてください。</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面の向き</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>There while on</source>
        <translation>オンの間は終点へ</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>動き方</translation>
    </message>
    <message>
        <source>Wait at stops</source>
        <translation>各点の待ち時間</translation>
    </message>
    <message>
        <source>Eases</source>
        <translation>加減速</translation>
    </message>
    <message>
        <source>Faces its way</source>
        <translation>進行方向を向く</translation>
    </message>
    <message>
        <source>Moves when</source>
        <translation>動く条件</translation>
    </message>
    <message>
        <source>Stops on the way</source>
        <translation>経由点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more points than the limit of %2.</source>
        <translation>&quot;%1&quot; の点の数が上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>An actor cannot have both a velocity and a path. Set &quot;vx&quot; and &quot;vy&quot; to 0, or take the path away.</source>
        <translation>速度と経路は同時に指定できません。&quot;vx&quot; と &quot;vy&quot; を 0 にするか、経路を消してください。</translation>
    </message>
    <message>
        <source>Group #%1 is inside itself, by a circle of groups. Take &quot;group&quot; off one of them.</source>
        <translation>グループの入れ子が循環し、グループ #%1 が自分自身の中に入っています。どれかの &quot;group&quot; を外してください。</translation>
    </message>
    <message>
        <source>Group #%1 lies deeper than the limit of %2 groups, or in a circle of groups.</source>
        <translation>グループ #%1 の入れ子が上限の %2 段を超えているか、循環しています。</translation>
    </message>
    <message>
        <source>Actor #%1 has &quot;group&quot;: %2, but no group has that id.</source>
        <translation>アクター #%1 に &quot;group&quot;: %2 とありますが、その id のグループはありません。</translation>
    </message>
    <message>
        <source>Actor #%1, with the motion of its groups: %2</source>
        <translation>アクター #%1（グループの動きとの合計）：%2</translation>
    </message>
    <message>
        <source>Place from the Shelf</source>
        <translation>部品棚から設置</translation>
    </message>
    <message>
        <source>Inside %1 · Edits reach all %2 linked copies · Esc: come out</source>
        <translation>%1 の中 · 編集はリンクコピー %2 個すべてに反映 · Esc：外に出る</translation>
    </message>
    <message>
        <source>Inside %1 · Esc: come out</source>
        <translation>%1 の中 · Esc：外に出る</translation>
    </message>
    <message>
        <source>Pause or play the motion preview</source>
        <translation>動きのプレビューを一時停止／再生</translation>
    </message>
    <message>
        <source>Time in the motion preview</source>
        <translation>プレビューの再生位置</translation>
    </message>
    <message>
        <source>Duplicate as a Linked Copy</source>
        <translation>リンクコピーを作成</translation>
    </message>
    <message>
        <source>The player cannot be in a group.</source>
        <translation>プレイヤーはグループに入れられません。</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>グループを解除</translation>
    </message>
    <message>
        <source>The group&apos;s path and spin went with it.</source>
        <translation>グループの経路と回転も解除されました。</translation>
    </message>
    <message>
        <source>Detach the Copy</source>
        <translation>リンクを解除</translation>
    </message>
    <message>
        <source>Group the Selection</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>経路を描く</translation>
    </message>
    <message>
        <source>Set Spinning</source>
        <translation>回転を設定</translation>
    </message>
    <message>
        <source>Stop Moving</source>
        <translation>動きを止める</translation>
    </message>
    <message>
        <source>Only a solid wall that does not turn can be split. Give the turning to a group round it.</source>
        <translation>分割できるのは、通り抜けられず、回転もしない壁だけです。回転はグループに持たせてください。</translation>
    </message>
    <message>
        <source>Linked copies that no longer have the same members were left as they were: %1.</source>
        <translation>リンクコピーのうち %1 個は、中身が食い違っているため変更していません。</translation>
    </message>
    <message>
        <source>One of %1 linked copies</source>
        <translation>リンクコピー（全 %1 個）</translation>
    </message>
    <message>
        <source>Select what is to go on the shelf.</source>
        <translation>部品棚に入れるものを選択してください。</translation>
    </message>
    <message>
        <source>A shelf belongs to a pack. Make or open one in the Pack panel first.</source>
        <translation>部品棚はパックに保存されます。先に「パック」パネルでパックを作るか開いてください。</translation>
    </message>
    <message>
        <source>Put on the Shelf</source>
        <translation>部品棚に入れる</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>部品棚</translation>
    </message>
    <message>
        <source>Put the selection on the pack&apos;s shelf</source>
        <translation>選択中のものをパックの部品棚に入れる</translation>
    </message>
    <message>
        <source>Take it off the shelf</source>
        <translation>部品棚から外す</translation>
    </message>
    <message>
        <source>Drag one into the level · F2: rename</source>
        <translation>ドラッグ：ステージに置く · F2：名前を変更</translation>
    </message>
    <message>
        <source>Rename on the Shelf</source>
        <translation>部品の名前を変更</translation>
    </message>
    <message>
        <source>Take off the Shelf</source>
        <translation>部品棚から外す</translation>
    </message>
    <message>
        <source>Move the Pivot</source>
        <translation>回転軸を移動</translation>
    </message>
    <message>
        <source>Drag: set where it travels to · Drop on its middle: stand still · Shift+M: draw a path</source>
        <translation>ドラッグ：行き先を指定 · 中心に戻すと停止 · Shift+M：経路を描く</translation>
    </message>
    <message>
        <source>Drag: move the stop · Double-click the path: add and remove stops</source>
        <translation>ドラッグ：経由点を移動 · 経路をダブルクリック：経由点の追加と削除</translation>
    </message>
    <message>
        <source>Drag: move the pivot</source>
        <translation>ドラッグ：回転軸を移動</translation>
    </message>
    <message>
        <source>Drag round the pivot: set the spin</source>
        <translation>回転軸のまわりにドラッグ：回転速度を指定</translation>
    </message>
    <message>
        <source>Drag: set which side leads</source>
        <translation>ドラッグ：正面の向きを指定</translation>
    </message>
    <message>
        <source>Drag: move this side</source>
        <translation>ドラッグ：この辺を移動</translation>
    </message>
    <message>
        <source>The player cannot have a path.</source>
        <translation>プレイヤーには経路を付けられません。</translation>
    </message>
    <message>
        <source>Click: next stop · Click the start: loop · Enter or right-click: end · Backspace: drop a stop · Shift: 15° steps</source>
        <translation>クリック：次の経由点 · 始点をクリック：周回 · Enter か右クリック：終了 · Backspace：1 つ戻す · Shift：15° 刻み</translation>
    </message>
    <message>
        <source>Click: the first stop of the selection&apos;s path · Ctrl: invert snapping</source>
        <translation>クリック：最初の経由点を置く · Ctrl：スナップ切り替え</translation>
    </message>
    <message>
        <source>Click the actor that is to travel</source>
        <translation>動かしたいアクターをクリック</translation>
    </message>
    <message>
        <source>Click: select the group · Drag: move · Double-click: go inside · Ctrl+Shift+G: ungroup</source>
        <translation>クリック：グループを選択 · ドラッグ：移動 · ダブルクリック：中に入る · Ctrl+Shift+G：グループを解除</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>This wire makes its target move · Click: make it stop</source>
        <translation>この配線で相手が動きます · クリック：止まるようにする</translation>
    </message>
    <message>
        <source>This wire makes its target stop · Click: make it appear</source>
        <translation>この配線で相手が止まります · クリック：現れるようにする</translation>
    </message>
    <message>
        <source>This wire makes its target vanish · Click: make it move</source>
        <translation>この配線で相手が消えます · クリック：動くようにする</translation>
    </message>
    <message>
        <source>No linked copy is selected.</source>
        <translation>リンクコピーが選択されていません。</translation>
    </message>
    <message>
        <source>Set Spinning, or Reverse</source>
        <translation>回転させる／逆回転にする</translation>
    </message>
    <message>
        <source>The selection has no motion of its own.</source>
        <translation>選択中のものには、動きが設定されていません。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Give a file&apos;s name, or one of %1.</source>
        <translation>ファイル名か、%1 のどれかを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used. %2</source>
        <translation>「%1」は使えません。%2</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>ファイルが壊れています。</translation>
    </message>
    <message>
        <source>It is a sound, where a picture is needed.</source>
        <translation>画像が必要ですが、これは音声ファイルです。</translation>
    </message>
    <message>
        <source>The sound is longer than the limit of %1 minutes.</source>
        <translation>音声の長さが上限の %1 分を超えています。</translation>
    </message>
    <message>
        <source>It is a picture, where a sound is needed.</source>
        <translation>音声が必要ですが、これは画像ファイルです。</translation>
    </message>
    <message>
        <source>It is outside the level&apos;s folder.</source>
        <translation>ステージのフォルダーの外にあります。</translation>
    </message>
    <message>
        <source>The files together are larger than the limit of %1 MB.</source>
        <translation>ファイルの合計サイズが上限の %1 MB を超えています。</translation>
    </message>
    <message>
        <source>The level&apos;s pictures together have more pixels than the limit of %L1.</source>
        <translation>ステージ内の画像の合計ピクセル数が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>a file&apos;s content, in Base64</source>
        <translation>Base64 で書いたファイルの内容</translation>
    </message>
    <message>
        <source>Over the player</source>
        <translation>手前に表示</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>It is no PNG, JPEG or SVG picture, and no Ogg, MP3, WAV or FLAC sound.</source>
        <translation>PNG・JPEG・SVG の画像でも、Ogg・MP3・WAV・FLAC の音声でもありません。</translation>
    </message>
    <message>
        <source>The picture is %1 × %2, past the limit of %3 px a side.</source>
        <translation>画像は %1 × %2 で、一辺の上限 %3 px を超えています。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>床の色</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面比率</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>拡大方法</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>線の太さ</translation>
    </message>
    <message>
        <source>Unseen in play</source>
        <translation>プレイ中は透明</translation>
    </message>
    <message>
        <source>Fill colour</source>
        <translation>塗りの色</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>模様</translation>
    </message>
    <message>
        <source>Texture size</source>
        <translation>模様の大きさ</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Frames across</source>
        <translation>横のコマ数</translation>
    </message>
    <message>
        <source>Facings down</source>
        <translation>縦の向きの数</translation>
    </message>
    <message>
        <source>Sprite size</source>
        <translation>表示倍率</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>石畳</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>板張り</translation>
    </message>
    <message>
        <source>Tatami</source>
        <translation>畳</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Raked sand</source>
        <translation>枯山水</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Roof tiles</source>
        <translation>瓦</translation>
    </message>
    <message>
        <source>A Walk</source>
        <translation>散歩</translation>
    </message>
    <message>
        <source>The Chase</source>
        <translation>追いかけっこ</translation>
    </message>
    <message>
        <source>Lanterns</source>
        <translation>灯籠</translation>
    </message>
    <message>
        <source>Brush and Breath</source>
        <translation>筆と息吹</translation>
    </message>
    <message>
        <source>Morning Hedges</source>
        <translation>朝の生け垣</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>無音</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>Night shrine</source>
        <translation>夜の神社</translation>
    </message>
    <message>
        <source>Ink on paper</source>
        <translation>水墨画</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>庭園</translation>
    </message>
    <message>
        <source>Priest</source>
        <translation>神主</translation>
    </message>
    <message>
        <source>Shrine maiden</source>
        <translation>巫女</translation>
    </message>
    <message>
        <source>Villager</source>
        <translation>村人</translation>
    </message>
    <message>
        <source>Elder</source>
        <translation>長老</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>子ども</translation>
    </message>
    <message>
        <source>Pedlar</source>
        <translation>行商人</translation>
    </message>
    <message>
        <source>Samurai</source>
        <translation>侍</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐</translation>
    </message>
    <message>
        <source>By the picture</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Crisp</source>
        <translation>くっきり</translation>
    </message>
    <message>
        <source>Blended</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>&quot;facings&quot; is %1, but must be 1 or 4.</source>
        <translation>&quot;facings&quot; は 1 か 4 にしてください（現在は %1）。</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>色を選ぶ</translation>
    </message>
    <message>
        <source>Give a colour such as #ffb020, or with its alpha first, #80ffb020.</source>
        <translation>#ffb020 のような色か、不透明度を先頭に付けた #80ffb020 のような色を入力してください。</translation>
    </message>
    <message>
        <source>Choose the Music</source>
        <translation>音楽を選ぶ</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>画像を選ぶ</translation>
    </message>
    <message>
        <source>Sounds (*.ogg *.mp3 *.wav *.flac)</source>
        <translation>音声 (*.ogg *.mp3 *.wav *.flac)</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>画像 (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>The theme&apos;s</source>
        <translation>テーマの曲</translation>
    </message>
    <message>
        <source>A File…</source>
        <translation>ファイル...</translation>
    </message>
    <message>
        <source>The level&apos;s music is now %1.</source>
        <translation>ステージの音楽を %1 にしました。</translation>
    </message>
    <message>
        <source>Lock Scenery</source>
        <translation>装飾をロック</translation>
    </message>
    <message>
        <source>Unlock Scenery</source>
        <translation>装飾のロックを解除</translation>
    </message>
    <message>
        <source>Locked. Clicks now pass through it, and Ctrl+L unlocks it.</source>
        <translation>ロックしました。クリックしても選択されません。Ctrl+L で解除できます。</translation>
    </message>
    <message>
        <source>A hero belongs to a pack. Make or open one in the Pack panel first.</source>
        <translation>主人公はパックごとに決めます。先に「パック」パネルでパックを作るか開いてください。</translation>
    </message>
    <message>
        <source>Make It the Pack&apos;s Hero</source>
        <translation>パックの主人公にする</translation>
    </message>
    <message>
        <source>The pack&apos;s hero has the usual look again.</source>
        <translation>パックの主人公を標準の見た目に戻しました。</translation>
    </message>
    <message>
        <source>Every player in the pack that has no look of its own now has this one.</source>
        <translation>パック内のプレイヤーのうち、見た目が未設定のものはすべてこの見た目になりました。</translation>
    </message>
    <message>
        <source>That would add different things to linked copies. Do it in one copy at a time.</source>
        <translation>リンクコピーごとに別々のものが追加されてしまいます。1 つずつ編集してください。</translation>
    </message>
    <message>
        <source>Rename Files</source>
        <translation>ファイル名を変更</translation>
    </message>
    <message>
        <source>Paste the Style</source>
        <translation>スタイルを貼り付け</translation>
    </message>
    <message>
        <source>How it looks in play</source>
        <translation>プレイ中の見た目</translation>
    </message>
    <message>
        <source>Click inside the level.</source>
        <translation>ステージの内側をクリックしてください。</translation>
    </message>
    <message>
        <source>Click inside walls: lay a floor there · Its fill and texture are in the inspector</source>
        <translation>壁の内側をクリック：床を敷く · 色と模様はインスペクターで設定</translation>
    </message>
    <message>
        <source>Drag: scale · Shift: stretch</source>
        <translation>ドラッグ：拡大縮小 · Shift：縦横比を変える</translation>
    </message>
    <message>
        <source>Click: choose a picture to put there · Or drop or paste one on the canvas</source>
        <translation>クリック：置く画像を選ぶ · キャンバスへのドロップや貼り付けもできます</translation>
    </message>
    <message>
        <source>Copy the Style</source>
        <translation>スタイルをコピー</translation>
    </message>
    <message>
        <source>It has that style already.</source>
        <translation>すでにそのスタイルです。</translation>
    </message>
    <message>
        <source>Lock or Unlock Scenery</source>
        <translation>装飾のロック／解除</translation>
    </message>
    <message>
        <source>Select a picture, a floor or words to lock.</source>
        <translation>ロックする画像・床・文字を選択してください。</translation>
    </message>
    <message>
        <source>The template &quot;%1&quot; is missing, so its objects have only what the map itself gives them.</source>
        <translation>テンプレート「%1」が見つからないため、そのオブジェクトにはマップに書かれた内容だけを使います。</translation>
    </message>
    <message>
        <source>Its tile data is damaged.</source>
        <translation>タイルのデータが壊れています。</translation>
    </message>
    <message>
        <source>It spans %1 × %2 tiles, past the limit of %L3 in one layer.</source>
        <translation>広さが %1 × %2 タイルあり、1 レイヤーの上限 %L3 を超えています。</translation>
    </message>
    <message>
        <source>It holds more than the %L1 tiles that its size gives.</source>
        <translation>タイルの数が、サイズから決まる %L1 個より多くなっています。</translation>
    </message>
    <message>
        <source>It holds fewer than the %L1 tiles that its size gives.</source>
        <translation>タイルの数が、サイズから決まる %L1 個に足りません。</translation>
    </message>
    <message>
        <source>Its cells have no area.</source>
        <translation>マスの面積が 0 です。</translation>
    </message>
    <message>
        <source>It uses more pictures than the limit of %L1.</source>
        <translation>使っている画像の数が上限 %L1 を超えています。</translation>
    </message>
    <message>
        <source>It uses tile %1, but its sheets have only %2.</source>
        <translation>タイル %1 を使っていますが、シートには %2 個しかありません。</translation>
    </message>
    <message>
        <source>a list such as %1</source>
        <translation>%1 のようなリスト</translation>
    </message>
    <message>
        <source>Crop X</source>
        <translation>切り抜き X</translation>
    </message>
    <message>
        <source>Crop Y</source>
        <translation>切り抜き Y</translation>
    </message>
    <message>
        <source>Crop width</source>
        <translation>切り抜きの幅</translation>
    </message>
    <message>
        <source>Crop height</source>
        <translation>切り抜きの高さ</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>太字</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>枠の幅</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>枠の高さ</translation>
    </message>
    <message>
        <source>Align across</source>
        <translation>横位置</translation>
    </message>
    <message>
        <source>Align down</source>
        <translation>縦位置</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>折り返す</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled のマップ</translation>
    </message>
    <message>
        <source>Walls where tiles say so</source>
        <translation>判定のあるタイルだけ壁</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>装飾</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>取り込まない</translation>
    </message>
    <message>
        <source>Left or top</source>
        <translation>左・上</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right or bottom</source>
        <translation>右・下</translation>
    </message>
    <message>
        <source>Forget the map, which can then not be reimported</source>
        <translation>マップとの関連付けを解除（取り込み直しはできなくなります）</translation>
    </message>
    <message>
        <source>The player cannot get into this room.</source>
        <translation>プレイヤーはこの部屋に入れません。</translation>
    </message>
    <message>
        <source>This is no Tiled map, or is one that Kekkai exported.</source>
        <translation>Tiled のマップではないか、Kekkai が書き出したマップです。</translation>
    </message>
    <message>
        <source>As chosen.</source>
        <translation>指定どおり</translation>
    </message>
    <message>
        <source>By its name.</source>
        <translation>名前から判断</translation>
    </message>
    <message>
        <source>By the layer&apos;s name.</source>
        <translation>レイヤー名から判断</translation>
    </message>
    <message>
        <source>By a property.</source>
        <translation>プロパティから判断</translation>
    </message>
    <message>
        <source>It is hidden in Tiled.</source>
        <translation>Tiled で非表示</translation>
    </message>
    <message>
        <source>By the tiles&apos; shapes and properties.</source>
        <translation>タイルの当たり判定とプロパティから判断</translation>
    </message>
    <message>
        <source>Tiles: %L1</source>
        <translation>タイル %L1 個</translation>
    </message>
    <message>
        <source>Objects: %L1</source>
        <translation>オブジェクト %L1 個</translation>
    </message>
    <message>
        <source>Only objects are read.</source>
        <translation>オブジェクトだけを読み込むため</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空</translation>
    </message>
    <message>
        <source>Other walls trace it.</source>
        <translation>同じ場所に別の壁があるため</translation>
    </message>
    <message>
        <source>It marks a place.</source>
        <translation>位置を示す点</translation>
    </message>
    <message>
        <source>Nothing says that it is not one.</source>
        <translation>ほかの用途を示すものがないため</translation>
    </message>
    <message>
        <source>Nothing says that it is a wall.</source>
        <translation>壁だと示すものがないため</translation>
    </message>
    <message>
        <source>Its class is one of Kekkai&apos;s.</source>
        <translation>クラスが Kekkai のアクター名</translation>
    </message>
    <message>
        <source>The tiles&apos; collision shapes overlap one another too often to be merged.</source>
        <translation>タイルの当たり判定の重なりが多すぎて、ひとつにまとめられません。</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>レイヤー「%1」</translation>
    </message>
    <message>
        <source>Left out: %1 (%2).</source>
        <translation>取り込まなかったもの：%1（%2）</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden in Tiled, and was left out.</source>
        <translation>レイヤー「%1」は Tiled で非表示なので、取り込みませんでした。</translation>
    </message>
    <message>
        <source>parallax and blending of layers</source>
        <translation>レイヤーの視差とブレンドモード</translation>
    </message>
    <message>
        <source>Tile walls</source>
        <translation>タイルの壁</translation>
    </message>
    <message>
        <source>object id %1</source>
        <translation>オブジェクト ID %1</translation>
    </message>
    <message>
        <source>The properties of the object layer &quot;%1&quot; were left out.</source>
        <translation>オブジェクトレイヤー「%1」自体のプロパティは取り込みませんでした。</translation>
    </message>
    <message>
        <source>objects that are hidden in Tiled</source>
        <translation>Tiled で非表示のオブジェクト</translation>
    </message>
    <message>
        <source>The map has no spawn, so the player starts in the largest open space, at (%1, %2).</source>
        <translation>開始位置が見つからないので、プレイヤーをいちばん広い場所（%1, %2）に置きました。</translation>
    </message>
    <message>
        <source>The map has more tiles than the limit of %L1.</source>
        <translation>マップのタイル数が上限 %L1 を超えています。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; cannot be used, so its tiles are not drawn, and have no shapes or properties. %2</source>
        <translation>タイルセット「%1」を読み込めません。そのタイルは描かれず、当たり判定やプロパティも使われません。%2</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>オブジェクト %1</translation>
    </message>
    <message>
        <source>Reimport</source>
        <translation>マップを取り込み直す</translation>
    </message>
    <message>
        <source>The map has not changed.</source>
        <translation>マップに変更はありません。</translation>
    </message>
    <message>
        <source>The level now follows the map. What you added here is kept.</source>
        <translation>マップの変更を取り込みました。Kekkai で加えたものは残っています。</translation>
    </message>
    <message>
        <source>Select all that is on this layer</source>
        <translation>このレイヤーのものをすべて選択</translation>
    </message>
    <message>
        <source>Reimport the Map…</source>
        <translation>マップを取り込み直す...</translation>
    </message>
    <message>
        <source>A Tiled map can stand for a level. Its guesses, which convert lists, are changed by:
%1</source>
        <translation>ステージの代わりに Tiled のマップも指定できます。推測した取り込み方は convert で確認でき、次のオプションで変えられます：
%1</translation>
    </message>
    <message>
        <source>--%1 takes NAME=WHAT, where WHAT is one of %2.</source>
        <translation>--%1 には NAME=WHAT の形で指定します。WHAT は %2 のどれかです。</translation>
    </message>
    <message>
        <source>--layer, --class, --scale and --plain are for a Tiled map that Kekkai did not export.</source>
        <translation>--layer、--class、--scale、--plain は、Kekkai 以外で作った Tiled のマップにだけ使えます。</translation>
    </message>
    <message>
        <source>The map has no layer &quot;%1&quot;.</source>
        <translation>マップに「%1」というレイヤーはありません。</translation>
    </message>
    <message>
        <source>The map has no objects of the class or name &quot;%1&quot;.</source>
        <translation>マップに、クラスか名前が「%1」のオブジェクトはありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot become &quot;%2&quot;.</source>
        <translation>「%1」を「%2」にはできません。</translation>
    </message>
    <message>
        <source>--reimport needs a level that was imported from a Tiled map.</source>
        <translation>--reimport には、Tiled のマップから取り込んだステージが必要です。</translation>
    </message>
    <message>
        <source>Where Is the Map Now?</source>
        <translation>マップの場所を指定</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json)</source>
        <translation>Tiled のマップ (*.tmx *.tmj *.json)</translation>
    </message>
    <message>
        <source>The map could not be reimported. The level is as it was.</source>
        <translation>マップを取り込み直せませんでした。ステージは元のままです。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 を取り込む</translation>
    </message>
    <message>
        <source>Layers and classes</source>
        <translation>レイヤーとクラス</translation>
    </message>
    <message>
        <source>Layer or class</source>
        <translation>レイヤー・クラス</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>取り込み方</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注意点</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>クラスごと</translation>
    </message>
    <message>
        <source>Guess again</source>
        <translation>自動に戻す</translation>
    </message>
    <message>
        <source>Guess nothing: objects only, and every shape a wall</source>
        <translation>推測しない（オブジェクトだけを、すべて壁として取り込む）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>It covers most of the map.</source>
        <translation>マップのほぼ全体を覆っているため</translation>
    </message>
    <message>
        <source>The properties of object id %1 are kept as your own, and have no effect. %2</source>
        <translation>オブジェクト ID %1 のプロパティは、動作に影響しない独自のプロパティとして残しました。%2</translation>
    </message>
    <message>
        <source>These pictures are outside the map&apos;s folder, and will be copied beside the level: %1</source>
        <translation>次の画像はマップのフォルダーの外にあり、ステージと同じ場所にコピーされます：%1</translation>
    </message>
    <message>
        <source>Its objects take more points and properties from tiles and templates than the limit of %L1.</source>
        <translation>タイルやテンプレートから引き継ぐ頂点とプロパティの数が、上限 %L1 を超えています。</translation>
    </message>
    <message>
        <source>This level can be cleared, and the player can never get stuck.</source>
        <translation>このステージはクリアできます。詰む心配もありません。</translation>
    </message>
    <message>
        <source>This level can be cleared.</source>
        <translation>このステージはクリアできます。</translation>
    </message>
    <message>
        <source>The walls and the harm leave enough ground to reach the target.</source>
        <translation>壁や危険物をよけても、目標占有率に届く広さがあります。</translation>
    </message>
    <message>
        <source>This level cannot be cleared.</source>
        <translation>このステージはクリアできません。</translation>
    </message>
    <message>
        <source>This level can be cleared if its timers give enough time. The solver can look for a way.</source>
        <translation>時限式のしかけに間に合えばクリアできます。自動攻略で確かめられます。</translation>
    </message>
    <message>
        <source>Whether this level can be cleared depends on its flags. The solver can look for a way.</source>
        <translation>クリアできるかどうかはフラグ次第です。自動攻略で確かめられます。</translation>
    </message>
    <message>
        <source>Nothing fixed keeps this level from being cleared, but it has too many states to find every trap.</source>
        <translation>クリアを妨げる地形はありません。ただし状態が多すぎて、詰みは調べきれませんでした。</translation>
    </message>
    <message>
        <source>The ship starts so near to harm that it is a miss at once.</source>
        <translation>自機の開始位置が危険物に近すぎて、すぐにミスになります。</translation>
    </message>
    <message>
        <source>Harm leaves at most %1% to claim without a miss, and the target is %2%.</source>
        <translation>危険物があるため、ノーミスでは最大でも %1% しか囲めません（目標占有率は %2%）。</translation>
    </message>
    <message>
        <source>letting this timer run out</source>
        <translation>このタイマーが切れる</translation>
    </message>
    <message>
        <source>taking this ledge</source>
        <translation>この段差を降りる</translation>
    </message>
    <message>
        <source>going through this portal</source>
        <translation>このポータルに入る</translation>
    </message>
    <message>
        <source>taking this key</source>
        <translation>この段差を越える</translation>
    </message>
    <message>
        <source>taking this gem</source>
        <translation>この宝石を取る</translation>
    </message>
    <message>
        <source>working this lever</source>
        <translation>このレバーを動かす</translation>
    </message>
    <message>
        <source>talking to this person</source>
        <translation>この人に話しかける</translation>
    </message>
    <message>
        <source>touching this checkpoint</source>
        <translation>このチェックポイントに触れる</translation>
    </message>
    <message>
        <source>going this way</source>
        <translation>ここを通る</translation>
    </message>
    <message>
        <source>%1 is then out of reach.</source>
        <translation>その場合、%1にたどり着けません。</translation>
    </message>
    <message>
        <source>A miss can bring the player back here with no way to clear the level.</source>
        <translation>ミスでここに戻されると、クリアできなくなることがあります。</translation>
    </message>
    <message>
        <source>%1 before %2 leaves no way back.</source>
        <translation>%2より先に%1と、後戻りできなくなります。</translation>
    </message>
    <message>
        <source>%1 can leave no way to clear the level without a miss.</source>
        <translation>%1と、ノーミスではクリアできなくなることがあります。</translation>
    </message>
    <message>
        <source>%1 can leave no way to clear the level.</source>
        <translation>%1と、クリアできなくなることがあります。</translation>
    </message>
    <message>
        <source>Giving up a life does not help.</source>
        <translation>ギブアップしても抜け出せません。</translation>
    </message>
    <message>
        <source>The level can be cleared without this key.</source>
        <translation>この鍵を取らなくてもクリアできます。</translation>
    </message>
    <message>
        <source>The level can be cleared without this lever.</source>
        <translation>このレバーを使わなくてもクリアできます。</translation>
    </message>
    <message>
        <source>The player cannot reach a goal with every gem.</source>
        <translation>宝石をすべて集めてゴールすることができません。</translation>
    </message>
    <message>
        <source>The player cannot reach a goal with every gem, without a miss.</source>
        <translation>ノーミスでは、宝石をすべて集めてゴールすることができません。</translation>
    </message>
    <message>
        <source>No single route takes every gem and then a goal.</source>
        <translation>宝石をすべて取ってゴールする道順がありません。</translation>
    </message>
    <message>
        <source>However many lives are given up, no route takes every gem and then a goal.</source>
        <translation>何度ギブアップしても、宝石をすべて取ってゴールする道順はありません。</translation>
    </message>
    <message>
        <source>A ledge on the way only lets through the other way.</source>
        <translation>途中の段差が逆向きです。</translation>
    </message>
    <message>
        <source>It is walled off.</source>
        <translation>壁でふさがれています。</translation>
    </message>
    <message>
        <source>%1 is out of reach.</source>
        <translation>%1にはたどり着けません。</translation>
    </message>
    <message>
        <source>%1 is never there when the player is.</source>
        <translation>%1は、プレイヤーが着くときにはいつも消えています。</translation>
    </message>
    <message>
        <source>It is behind %1.</source>
        <translation>%1の向こうにあります。</translation>
    </message>
    <message>
        <source>%1 is behind %2.</source>
        <translation>%1は%2の向こうにあります。</translation>
    </message>
    <message>
        <source>Nothing opens it.</source>
        <translation>開ける手段がありません。</translation>
    </message>
    <message>
        <source>It is never open when the player gets there.</source>
        <translation>プレイヤーが着くときには、いつも閉まっています。</translation>
    </message>
    <message>
        <source>key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>portal</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>lever</source>
        <translation>レバー</translation>
    </message>
    <message>
        <source>person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>踏み板</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>ledge</source>
        <translation>段差</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>hazard</source>
        <translation>危険物</translation>
    </message>
    <message>
        <source>the %1 &quot;%2&quot;</source>
        <translation>%1「%2」</translation>
    </message>
    <message>
        <source>the %2 %1</source>
        <translation>「%2」の%1</translation>
    </message>
    <message>
        <source>the %1 at (%2, %3)</source>
        <translation>(%2, %3) の%1</translation>
    </message>
    <message>
        <source>It was making for %1.</source>
        <translation>%1へ向かう途中でした。</translation>
    </message>
    <message>
        <source>The search had nothing left to try.</source>
        <translation>試せる動きはすべて試しました。</translation>
    </message>
    <message>
        <source>The time ran out.</source>
        <translation>時間切れです。</translation>
    </message>
    <message>
        <source>The player can be in a trap after %1 s.</source>
        <translation>開始から %1 秒で、ノーミスではクリアできない状態になることがあります。</translation>
    </message>
    <message>
        <source>The player can be stuck for good after %1 s.</source>
        <translation>開始から %1 秒で、完全に詰むことがあります。</translation>
    </message>
    <message>
        <source>Impossible:</source>
        <translation>クリアできません。</translation>
    </message>
    <message>
        <source>The player can get into no trap.</source>
        <translation>ノーミスでクリアできなくなるような場面はありません。</translation>
    </message>
    <message>
        <source>The player can get into no softlock.</source>
        <translation>完全に詰む場面はありません。</translation>
    </message>
    <message>
        <source>Only a Field level with a player and a goal can have a trap or a softlock.</source>
        <translation>詰みを調べられるのは、フィールドモードで、プレイヤーとゴールがあるステージだけです。</translation>
    </message>
    <message>
        <source>No way was found past (%1, %2). There may still be one.</source>
        <translation>(%1, %2) から先へ進む方法は見つかりませんでした。ただし、進めないとは限りません。</translation>
    </message>
    <message>
        <source>%1 It clears %2 of %3 seeds.</source>
        <translation>%1シード %3 通りのうち、%2 通りでクリアできました。</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1にたどり着けません。</translation>
    </message>
    <message>
        <source>Green: open with these flags · Blue: opens later · Red: no way on to the goal</source>
        <translation>緑：今のフラグで行ける · 青：あとで行ける · 赤：入るとゴールできない</translation>
    </message>
    <message>
        <source>Opens first: yellow, then green, blue and pink</source>
        <translation>開く順番：黄、緑、青、桃色</translation>
    </message>
    <message>
        <source>The solver got stuck here</source>
        <translation>自動攻略はここで行き詰まりました</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>再現</translation>
    </message>
    <message>
        <source>Play the way into this</source>
        <translation>こうなるまでの動きを再生します</translation>
    </message>
    <message>
        <source>Order of Opening</source>
        <translation>開く順番</translation>
    </message>
    <message>
        <source>Searches for a run that clears the level without a miss, or with --into, one that gets stuck.</source>
        <translation>ノーミスでクリアする操作を探します。--into を付けると、詰むまでの操作を探します。</translation>
    </message>
    <message>
        <source>--into must be trap or softlock.</source>
        <translation>--into には trap か softlock を指定してください。</translation>
    </message>
    <message>
        <source>No way through the game ends in &quot;%1&quot;.</source>
        <translation>どう進んでも、エンディング「%1」にはなりません。</translation>
    </message>
    <message>
        <source>An exit leads to &quot;%1&quot;, which is no level or ending of the pack.</source>
        <translation>行き先の「%1」は、パックのステージにもエンディングにもありません。</translation>
    </message>
    <message>
        <source>No exit that the player can take leads to &quot;%1&quot;.</source>
        <translation>プレイヤーが通れる出口は、どれも「%1」につながっていません。</translation>
    </message>
    <message>
        <source>The player can come to &quot;%1&quot; with no way on to an ending.</source>
        <translation>「%1」に来たあと、どのエンディングにも進めなくなることがあります。</translation>
    </message>
    <message>
        <source>A page of the story reads the flag &quot;%1&quot;, which is not a lasting one.</source>
        <translation>物語のページの条件にあるフラグ「%1」が、「引き継ぐフラグ」に入っていません。</translation>
    </message>
    <message>
        <source>No level sets the lasting flag &quot;%1&quot;.</source>
        <translation>引き継ぐフラグ「%1」をオンにするステージがありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Japanese.</source>
        <translation>「%1」に日本語の文がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no English.</source>
        <translation>「%1」に英語の文がありません。</translation>
    </message>
    <message>
        <source>It has no goal, so the game cannot go on from it.</source>
        <translation>ゴールがないため、ここから先へ進めません。</translation>
    </message>
    <message>
        <source>The solver found no way to clear it.</source>
        <translation>自動攻略ではクリアする方法が見つかりませんでした。</translation>
    </message>
    <message>
        <source>With no lasting flag: %1</source>
        <translation>引き継いだフラグがないとき：%1</translation>
    </message>
    <message>
        <source>With only %1: %2</source>
        <translation>%1 だけを引き継いだとき：%2</translation>
    </message>
    <message>
        <source>goals&apos; ids with where each leads, such as {&quot;12&quot;: &quot;cave&quot;}</source>
        <translation>ゴールの ID と行き先の組（例：{&quot;12&quot;: &quot;cave&quot;}）</translation>
    </message>
    <message>
        <source>Words before it</source>
        <translation>開始前の説明</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Title picture</source>
        <translation>タイトル画像</translation>
    </message>
    <message>
        <source>Unlimited lives</source>
        <translation>残機無制限</translation>
    </message>
    <message>
        <source>Lasting flags</source>
        <translation>引き継ぐフラグ</translation>
    </message>
    <message>
        <source>Opening story</source>
        <translation>オープニング</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>隠しステージ</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>行き先</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>物語</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>エンディング %1</translation>
    </message>
    <message>
        <source>The ending</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>In the pack, lives are unlimited.</source>
        <translation>パックでは残機は無制限です。</translation>
    </message>
    <message>
        <source>In the pack, a game has %1 lives, which carry over from level to level.</source>
        <translation>パックでは残機 %1 で始まり、次のステージに引き継がれます。</translation>
    </message>
    <message>
        <source>In the pack, lives carry over from the level before. These are for a game that begins here.</source>
        <translation>パックでは前のステージの残機を引き継ぎます。この値は、ここから始めたときに使われます。</translation>
    </message>
    <message>
        <source>In the pack, its difficulty of %1 makes that %2 at once.</source>
        <translation>パックでの難易度は %1 なので、同時に %2 体まで出現します。</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>エンディング</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>エンディングを追加</translation>
    </message>
    <message>
        <source>Remove the ending</source>
        <translation>エンディングを削除</translation>
    </message>
    <message>
        <source>Connect an Exit</source>
        <translation>出口をつなぐ</translation>
    </message>
    <message>
        <source>As the level: %1</source>
        <translation>ステージと同じ：%1</translation>
    </message>
    <message>
        <source>Next in the list: %1</source>
        <translation>一覧の順：%1</translation>
    </message>
    <message>
        <source>Proving %1…</source>
        <translation>%1 を検証中...</translation>
    </message>
    <message>
        <source>The pack&apos;s map lists %1 more.</source>
        <translation>ほかの %1 件は「パックの地図」にあります。</translation>
    </message>
    <message>
        <source>The game has errors. Nothing has been written.</source>
        <translation>ゲームにエラーがあります。何も書き出していません。</translation>
    </message>
    <message>
        <source>The game has warnings. Nothing has been written yet.</source>
        <translation>ゲームに警告があります。まだ何も書き出していません。</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>このまま書き出す</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>検証済み</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>ゴールなし</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Pack Map</source>
        <translation>パックの地図</translation>
    </message>
    <message>
        <source>Add levels to a pack in the Pack panel, and they appear here.</source>
        <translation>「パック」パネルでステージを追加すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Proven: %1 of %2 levels.</source>
        <translation>%2 ステージ中 %1 ステージが検証済みです。</translation>
    </message>
    <message>
        <source>Drag an arrow to a level or an ending. Drop it on nothing to go by the list.</source>
        <translation>矢印をステージかエンディングへドラッグしてつなぎます。何もないところで離すと、一覧の順に戻ります。</translation>
    </message>
    <message>
        <source>Mark All of This Kind as Intended</source>
        <translation>この種類の警告をすべて無視</translation>
    </message>
    <message>
        <source>The Game</source>
        <translation>ゲーム設定</translation>
    </message>
    <message>
        <source>With 0, a game has the lives of the level that it begins in.</source>
        <translation>0 にすると、最初に遊ぶステージの残機を使います。</translation>
    </message>
    <message>
        <source>Play the Pack from Its Title</source>
        <translation>パックをタイトルからプレイ</translation>
    </message>
    <message>
        <source>Nothing was written. Mend the errors, or pass --force.</source>
        <translation>何も書き出していません。エラーを直すか、--force を指定してください。</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Its id, &quot;%1&quot;, is also another level&apos;s or ending&apos;s.</source>
        <translation>ID「%1」が、ほかのステージかエンディングと重複しています。</translation>
    </message>
    <message>
        <source>It has an exit for #%1, which is none of its goals.</source>
        <translation>#%1 の行き先が指定されていますが、そのゴールはありません。</translation>
    </message>
    <message>
        <source>Remove an Exit</source>
        <translation>出口を削除</translation>
    </message>
    <message>
        <source>%1 (secret)</source>
        <translation>%1（隠し）</translation>
    </message>
    <message>
        <source>The player cannot reach this gem without a miss.</source>
        <translation>この宝石にはノーミスではたどり着けません。</translation>
    </message>
    <message>
        <source>The player cannot reach this goal without a miss.</source>
        <translation>このゴールにはノーミスではたどり着けません。</translation>
    </message>
    <message>
        <source>A pack can only be written as .json or .html.</source>
        <translation>パックは .json か .html でのみ書き出せます。</translation>
    </message>
    <message>
        <source>The name must end in .json, .tmj, .tmx, .svg, .png or .html.</source>
        <translation>ファイル名の末尾は .json、.tmj、.tmx、.svg、.png、.html のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Kekkai was built without the WebAssembly toolchain</source>
        <translation>この Kekkai は WebAssembly のツールなしでビルドされています</translation>
    </message>
    <message>
        <source>No web page can be written: %1.</source>
        <translation>ウェブページを書き出せません。%1。</translation>
    </message>
    <message>
        <source>The folder holds more than the limit of %L1 files.</source>
        <translation>フォルダー内のファイルが上限の %L1 個を超えています。</translation>
    </message>
    <message>
        <source>There is no replay there.</source>
        <translation>リプレイが見つかりません。</translation>
    </message>
    <message>
        <source>No player&apos;s run is of this level. They are of others, or of another version of it.</source>
        <translation>このステージのプレイ記録はありません。どれも、別のステージか別のバージョンの記録です。</translation>
    </message>
    <message>
        <source>Players&apos; runs: %1 · Cleared: %2 · × Died: %3 · ⚑ Gave up: %4</source>
        <translation>プレイ記録：%1 · クリア：%2 · × ミス：%3 · ⚑ 断念：%4</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>ウェブページを書き出す</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Exported. Send %1 to a friend, or upload it to itch.io.</source>
        <translation>書き出しました。%1 は、そのまま友だちに送ったり itch.io に載せたりできます。</translation>
    </message>
    <message>
        <source>The game could not be opened in a browser.</source>
        <translation>ブラウザーでゲームを開けませんでした。</translation>
    </message>
    <message>
        <source>No browser was found. The page is at %1</source>
        <translation>ブラウザーが見つかりません。ページの場所：%1</translation>
    </message>
    <message>
        <source>Web Page…</source>
        <translation>ウェブページ...</translation>
    </message>
    <message>
        <source>The Pack as One File…</source>
        <translation>パックを 1 つのファイルに...</translation>
    </message>
    <message>
        <source>Players&apos; Runs</source>
        <translation>みんなのプレイ記録</translation>
    </message>
    <message>
        <source>Show Players&apos; Runs…</source>
        <translation>プレイ記録を表示...</translation>
    </message>
    <message>
        <source>Hide Players&apos; Runs</source>
        <translation>プレイ記録を隠す</translation>
    </message>
    <message>
        <source>Play in Browser</source>
        <translation>ブラウザーでプレイ</translation>
    </message>
    <message>
        <source>The players&apos; runs could not be shown.</source>
        <translation>プレイ記録を表示できませんでした。</translation>
    </message>
    <message>
        <source>Some replays were left out.</source>
        <translation>読み込めなかったリプレイがあります。</translation>
    </message>
    <message>
        <source>Writes a level or a Tiled map as .json, .tmj, .tmx, .svg, .png or a web page (.html), and a pack as .json or .html.</source>
        <translation>ステージや Tiled のマップを .json、.tmj、.tmx、.svg、.png、ウェブページ（.html）に、パックを .json か .html に書き出します。</translation>
    </message>
    <message>
        <source>Type the Node&apos;s Coordinates</source>
        <translation>頂点の座標を入力</translation>
    </message>
    <message>
        <source>Delete the Node</source>
        <translation>頂点を削除</translation>
    </message>
    <message>
        <source>Add a Node Here</source>
        <translation>ここに頂点を追加</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Say it earlier</source>
        <translation>せりふを前へ</translation>
    </message>
    <message>
        <source>Say it later</source>
        <translation>せりふを後ろへ</translation>
    </message>
    <message>
        <source>L: draw a wall · F5: play · Ctrl+K: find anything · Drag: select · Space or middle-drag: pan · Ctrl+wheel: zoom</source>
        <translation>L：壁を描く · F5：プレイ · Ctrl+K：なんでも検索 · ドラッグ：範囲選択 · Space か中ボタンでドラッグ：表示を移動 · Ctrl+ホイール：ズーム</translation>
    </message>
    <message>
        <source>Find Anything…</source>
        <translation>なんでも検索...</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ画面</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Give the Game the Whole Window</source>
        <translation>ゲームをウィンドウ全体に表示</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Find Anything</source>
        <translation>なんでも検索</translation>
    </message>
    <message>
        <source>An action, a level or an actor</source>
        <translation>コマンド・ステージ・アクターを検索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Change the Key</source>
        <translation>キーを変更</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>割り当てを解除</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべて初期化</translation>
    </message>
    <message>
        <source>Double-click an action to change its key.</source>
        <translation>コマンドをダブルクリックすると、キーを変更できます。</translation>
    </message>
    <message>
        <source>Every action has its usual key again.</source>
        <translation>すべてのキーを初期設定に戻しました。</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>新しいキーを押してください（Esc でキャンセル）。</translation>
    </message>
    <message>
        <source>The canvas needs that key. Choose another.</source>
        <translation>そのキーはキャンバスの操作に使います。別のキーにしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had that key, and has lost it.</source>
        <translation>同じキーを使っていた「%1」の割り当てを解除しました。</translation>
    </message>
    <message>
        <source>Welcome to Kekkai</source>
        <translation>Kekkai へようこそ</translation>
    </message>
    <message>
        <source>A New Level</source>
        <translation>新しいステージ</translation>
    </message>
    <message>
        <source>An empty canvas, with a player on it</source>
        <translation>プレイヤーだけの、まっさらなキャンバスから</translation>
    </message>
    <message>
        <source>The Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>A small level to take apart</source>
        <translation>小さなステージをいじって、しくみを知る</translation>
    </message>
    <message>
        <source>The Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>From nothing to a web page, in ten minutes</source>
        <translation>ゼロからウェブページの完成まで、10 分で</translation>
    </message>
    <message>
        <source>Play the Game</source>
        <translation>ゲームで遊ぶ</translation>
    </message>
    <message>
        <source>A whole game that was made with Kekkai</source>
        <translation>まるごと Kekkai で作ったゲーム</translation>
    </message>
    <message>
        <source>Exits that led there were reset: %1. The pack&apos;s map shows where they go now.</source>
        <translation>そこへ続いていた出口 %1 個の行き先を元に戻しました。今の行き先はパックの地図で確認できます。</translation>
    </message>
</context>
</TS>
