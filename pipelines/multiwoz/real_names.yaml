# Real places in other cities, to measure the tracker on names that it has never seen. None is in the everyday chats.
hotel: [claridges, brown's hotel, mandarin oriental hyde park, citizenm tower of london, the hoxton holborn, cliveden,
  chewton glen, the pig at combe, burgh island, ham yard, chiltern firehouse, hope street hotel, the algonquin, chateau marmont,
  bellagio, the greenbrier, hotel del coronado, fairmont le chateau frontenac, le meurice, george v, hotel adlon kempinski,
  sacher wien, gritti palace, villa d'este, badrutt's palace, pera palace, la mamounia, burj al arab, taj lake palace,
  marina bay sands, park hyatt tokyo, copacabana palace, ashford castle, the shelbourne, 25hours bikini berlin, yotel schiphol,
  mama shelter, generator paris, w barcelona, aman venice, reid's palace]
restaurant: [hawksmoor seven dials, l'enclume, the sportsman, mother india, ubiquitous chip, el bulli, mugaritz, arzak, noma,
  geranium, osteria francescana, le bernardin, katz's delicatessen, peter luger, eleven madison park, the french laundry,
  chez panisse, alinea, momofuku ko, franklin barbecue, commander's palace, zuni cafe, pujol, tetsuya's, attica, sukiyabashi jiro,
  din tai fung, tim ho wan, gaggan, indian accent, figlmuller, bouillon chartier, tour d'argent, sobrino de botin,
  cervejaria ramiro, veeraswamy, simpson's in the strand, j sheekey, kricket soho, bao borough]
attraction: [the british museum, sir john soane's museum, barbican centre, ronnie scott's, pitt rivers, bodleian library,
  arthur's seat, giant's causeway, titanic belfast, musee d'orsay, centre pompidou, rijksmuseum, anne frank house, uffizi,
  the prado, berghain, pergamon museum, tivoli gardens, vasa museum, hagia sophia, the guggenheim, moma, carnegie hall,
  radio city music hall, the high line, alcatraz, griffith observatory, getty center, cn tower, sydney opera house, taronga zoo,
  teamlab planets, gardens by the bay, teatro colon, robben island]
