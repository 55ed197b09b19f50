format: 1
id: new-targets-keep-the-division
title: Arc Lightning's damage stays divided 2 and 1 when its targets change
rules:
  2026-04: ["115.7f"]
players:
  - name: Alex
    hand: [Arc Lightning]
    battlefield: [3 Mountain, Craw Wurm]
  - name: Bianca
    hand: [Redirect]
    battlefield: [2 Island, Hill Giant]
steps:
  - {cast: Arc Lightning, by: Alex, targets: [Bianca, Hill Giant], divide: [2, 1]}
  - {cast: Redirect, by: Bianca, targets: [Arc Lightning]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Alex]}
      - {by: Bianca, pick: [Craw Wurm]}
  - expect:
      players: {Alex: {life: 18}, Bianca: {life: 20}}
      cards: {Craw Wurm: {damage: 1}, Hill Giant: {damage: 0}}
