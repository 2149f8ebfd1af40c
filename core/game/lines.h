#pragma once

#include "words.h"

namespace kekkai {

namespace lines {

constexpr Line score{"Score", "スコア"};
constexpr Line lives{"Lives", "残機"};
constexpr Line stage{"Stage", "ステージ"};
constexpr Line claimed{"Claimed", "占有率"};
constexpr Line gemsLeft{"Gems left", "残りの宝石"};
constexpr Line talk{"talk", "話す"};
constexpr Line pull{"pull", "動かす"};
constexpr Line spaceTo{"Space: %1", "Space：%1"};
constexpr Line buttonTo{"A: %1", "A：%1"};
constexpr Line touchTo{"●: %1", "●：%1"};
constexpr Line replay{"▶ Replay", "▶ リプレイ"};

constexpr Line gateAim{"Find your way to the gate.", "鳥居をめざそう。"};
constexpr Line gemAim{"Take every gem, then reach the gate.", "宝石をすべて集めて、鳥居をくぐろう。"};
constexpr Line encloseAim{"Draw loops to claim the ground. Keep enemies off your red trail.",
                          "線で囲んで陣地を広げよう。赤い線に敵が触れるとミス。"};
constexpr Line fieldKeys{"Arrows or WASD: move · Space: action · Esc: pause · F11: full screen",
                         "矢印キーか WASD：移動 · Space：アクション · Esc：一時停止 · F11：全画面"};
constexpr Line encloseKeys{"Arrows or WASD: steer · Esc: pause · F11: full screen",
                           "矢印キーか WASD：方向転換 · Esc：一時停止 · F11：全画面"};
constexpr Line fieldPad{"Stick or D-pad: move · A: action · Start: pause",
                        "スティックか十字キー：移動 · A：アクション · Start：一時停止"};
constexpr Line enclosePad{"Stick or D-pad: steer · Start: pause", "スティックか十字キー：方向転換 · Start：一時停止"};
constexpr Line stageNumber{"Stage %1", "ステージ %1"};
constexpr Line stageClear{"Stage Clear!", "ステージクリア！"};
constexpr Line timeTaken{"Time %1", "タイム %1"};
constexpr Line newBest{"Time %1 · A new best!", "タイム %1 · 自己ベスト！"};

constexpr Line by{"By %1", "作：%1"};
constexpr Line continueGame{"Continue", "つづきから"};
constexpr Line start{"Start", "スタート"};
constexpr Line newGame{"New Game", "はじめから"};
constexpr Line levels{"Levels", "ステージ選択"};
constexpr Line ranking{"Ranking", "ランキング"};
constexpr Line settings{"Settings", "設定"};
constexpr Line credits{"Credits", "クレジット"};
constexpr Line openGame{"Open a Game", "ゲームを開く"};
constexpr Line gameFile{"A File…", "ファイルから..."};
constexpr Line quit{"Quit", "終了"};
constexpr Line back{"Back", "戻る"};
constexpr Line next{"Next", "次へ"};
constexpr Line skip{"Skip", "スキップ"};
constexpr Line best{"Best %1", "ベスト %1"};
constexpr Line playingAs{"Your name: %1", "名前：%1"};

constexpr Line paused{"Paused", "一時停止中"};
constexpr Line resume{"Resume", "再開"};
constexpr Line giveUp{"Give Up a Life", "ギブアップ（残機 −1）"};
constexpr Line restart{"Restart the Level", "ステージをやり直す"};
constexpr Line leave{"Leave", "やめる"};
constexpr Line gameOver{"Game Over", "ゲームオーバー"};
constexpr Line retry{"Retry", "もう一度"};
constexpr Line allClear{"All Clear!", "オールクリア！"};
constexpr Line clearedFrom{"Cleared from Stage %1", "ステージ %1 からクリア"};
constexpr Line endOfReplay{"End of the Replay", "リプレイ終了"};
constexpr Line result{"Score %1 · Time %2", "スコア %1 · タイム %2"};
constexpr Line seeRanking{"See the Ranking", "ランキングを見る"};
constexpr Line saveReplay{"Save the Replay", "リプレイを保存"};
constexpr Line notStored{"The browser could not store this. It is lost when the page is closed.",
                         "ブラウザーに保存できません。ページを閉じると記録は消えます。"};

constexpr Line rank{"Rank", "順位"};
constexpr Line name{"Name", "名前"};
constexpr Line time{"Time", "タイム"};
constexpr Line date{"Date", "日時"};
constexpr Line everyStage{"All clear", "オールクリア"};
constexpr Line toTheEnd{"%1 → end", "%1 → クリア"};
constexpr Line noRuns{"No one has finished a game yet.", "まだ記録がありません。"};
constexpr Line chooseToWatch{"Choose a row to watch its replay.", "記録を選ぶと、リプレイを再生します。"};
constexpr Line anonymous{"Anonymous", "名無し"};

constexpr Line volume{"Volume", "音量"};
constexpr Line sound{"Sound", "サウンド"};
constexpr Line language{"Language", "言語"};
constexpr Line ownName{"English", "日本語"};
constexpr Line fullScreen{"Full screen", "全画面"};
constexpr Line screenButtons{"On-screen buttons", "画面上のボタン"};
constexpr Line on{"On", "オン"};
constexpr Line off{"Off", "オフ"};
constexpr Line automatic{"For touch or mouse", "タッチ・マウス操作時"};
constexpr Line yourName{"Your name", "名前"};
constexpr Line scoreServer{"Score server", "スコアの送信先"};
constexpr Line none{"None", "なし"};
constexpr Line scoreNote{"If you give an address, your name and score are sent to it after each game.",
                         "送信先を入力すると、ゲームが終わるたびに名前とスコアを送ります。"};
constexpr Line space{"Space", "空白"};
constexpr Line erase{"Erase", "消す"};
constexpr Line done{"Done", "決定"};
constexpr Line cancel{"Cancel", "キャンセル"};

} // namespace lines

} // namespace kekkai
