format: 1
id: new-target-keeps-the-mode
title: A spell's new target must suit the mode that was chosen
rules:
  2026-04: ["700.2f"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Craw Wurm, Bonesplitter, 2 Mountain]
    hand: [Abrade]
  - name: Bianca
    battlefield: [Hill Giant, 4 Mountain]
    hand: [Bolt Bend]
steps:
  - {cast: Abrade, by: Alex, targets: [Hill Giant], modes: [1]}
  - {cast: Bolt Bend, by: Bianca, targets: [Abrade]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Bonesplitter], no_control: The creature picked next is the control., refused: true}
      - {by: Bianca, pick: [Grizzly Bears]}
  - expect:
      cards:
        Grizzly Bears: {zone: graveyard}
        Bonesplitter: {zone: battlefield}
        Hill Giant: {zone: battlefield}
