format: 1
name: Bala Ged Recovery
mana_cost: "{2}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Return target card from your graveyard to your hand.
layout: modal_dfc
back:
  name: Bala Ged Sanctuary
  types: [Land]
  text: |-
    Bala Ged Sanctuary enters tapped.
    {T}: Add {G}.
