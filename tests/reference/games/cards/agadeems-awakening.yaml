format: 1
name: Agadeem's Awakening
mana_cost: "{X}{B}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Return from your graveyard to the battlefield any number of target creature cards that each have a different mana value X or less.
layout: modal_dfc
back:
  name: "Agadeem, the Undercrypt"
  types: [Land]
  text: |-
    As Agadeem, the Undercrypt enters, you may pay 3 life. If you don't, it enters tapped.
    {T}: Add {B}.
