- business: trampoline park in Spanish
  slots:
    - {name: booked by, description: "who the booking is under"}
    - {name: birthday child, description: "name of the child whose party it is"}
    - {name: day}
    - {name: start time}
    - {name: jumpers, description: "how many are bouncing"}
    - {name: watchers, description: "how many are coming only to watch"}
    - {name: session, values: [open jump, toddler time, glow night, fitness class, birthday party, quiet hour]}
    - {name: grip socks, description: "buying ours or bringing a pair they already have", values: [buy, bring own]}
    - {name: mobile}
  people: [booked by, birthday child]
  chats:
    - |
      U: buenas, queria reservar salto libre para el sabado, somos 4 => session=open jump | day=sabado | jumpers=4
      A: Tengo hueco a las 11:00 o a las 17:30.
      U: la de la tarde mejor => start time=17:30
      A: ¿Tenéis calcetines antideslizantes?
      U: si, los de la otra vez => grip socks=bring own
    - |
      A: ¡Hola! ¿En qué te ayudo?
      U: Hola buenas tardes, fíjese que mi hija Ximena cumple 8 y le queremos hacer su fiesta ahí con ustedes => birthday child=Ximena | session=birthday party
      A: ¡Qué gusto! ¿Qué fecha y cuántos niños?
      U: El 14 de marzo. Serían 15 niños brincando y 6 mamás que nomás van a ver => day=14 de marzo | jumpers=15 | watchers=6
      A: ¿A nombre de quién?
      U: Guadalupe Ríos, mi cel es 55 4180 2276 => booked by=Guadalupe Ríos | mobile=55 4180 2276
    - |
      U: che tienen eso de saltar de noche con luces fluo?
      A: Sí, la noche de neón es los viernes a las 21.
      U: de una, anotanos para esa. somos seis => session=glow night | day=viernes | start time=21 | jumpers=seis
      A: ¿Traen medias antideslizantes?
      U: nah las compramos allá => grip socks=buy
    - |
      U: mi peque tiene 2 años, puede ir?
      A: Claro, hay una sesión para menores de 5 todas las mañanas.
      U: ah pues esa. el martes, salta 1 y vamos 2 a mirar => session=toddler time | day=martes | jumpers=1 | watchers=2
      A: ¿A qué hora?
      U: me da igual, estoy de baja jaja => start time=dontcare
    - |
      U: clase fitness jueves => session=fitness class | day=jueves
      A: ¿Cuántas personas?
      U: 2 => jumpers=2
      A: Queda sitio a las 19:15, ¿os apunto?
      U: ok => start time=19:15
      A: ¿Nombre?
      U: nerea => booked by=nerea
    - |
      U: Buenos días. Mi hijo es autista y lo pasa muy mal con la música alta, quisiera llevarlo cuando haya poco ruido. => session=quiet hour
      A: Tenemos la hora tranquila el domingo a las 9:00 y el miércoles a las 16:00.
      U: El miércoles tiene terapia, así que la otra. => day=domingo | start time=9:00
      A: Perfecto. ¿Cuántos saltan?
      U: Salta uno. La reserva a nombre de Andrés Villalba, por favor. => jumpers=uno | booked by=Andrés Villalba
    - |
      U: ola kiero reserbar pa mañana somos 5 bueno no 7 q vienen mis primos => day=mañana | jumpers=7
      A: ¿Os va bien a las 10:00?
      U: uf no ni de coña muy pronto
      A: ¿Y a las 18:00?
      U: esa si => start time=18:00
    - |
      U: Buenas, me regala un cupo para 3 niños este domingo a las 2 pm? => jumpers=3 | day=este domingo | start time=2 pm
      A: Con gusto. ¿Me da un celular?
      U: 310 552 8841 => mobile=310 552 8841
      A: Listo, quedó registrado.
      U: ay qué pena, ese es el viejo. Es 315 907 3362 => mobile=315 907 3362
    - |
      U: cumple de Hugo, 22 de mayo, 12 críos => session=birthday party | birthday child=Hugo | day=22 de mayo | jumpers=12
      A: Ese día está completo. Puedo ofrecerte el 29 de mayo.
      U: ese finde estamos fuera. nada, anúlalo todo y busco otro sitio => session=none | birthday child=none | day=none | jumpers=none
    - |
      U: hola cuanto salen los calcetines
      A: 2.500 pesos el par.
      U: ya po, los compramos ahí. somos cuatro pa saltar hoy tipo 6 => grip socks=buy | jumpers=cuatro | day=hoy | start time=6
      A: ¿Salto libre?
      U: sipo => session=open jump
    - |
      A: Hola, ¿quieres hacer una reserva?
      U: Si hija mire soy Encarna Molina y tengo a los nietos toda la semana y ya no se que hacer con ellos => booked by=Encarna Molina
      A: ¡Aquí se cansan seguro! ¿Qué día le viene bien?
      U: El que sea. Son tres. Yo no salto que estoy operada de la cadera asi que ponga una para mirar => day=dontcare | jumpers=tres | watchers=una
      A: ¿Le parece el lunes a las 12?
      U: Muy bien gracias => day=lunes | start time=12
    - |
      U: Necesito reservar para un equipo de vóley, 18 jugadoras y 2 entrenadores que no saltan => jumpers=18 | watchers=2
      A: ¿Clase de fitness o salto libre?
      U: Cualquiera de las dos, es para que se despejen => session=dontcare
      A: ¿Fecha?
      U: Próximo viernes, después de las 5. Contacto: Paola Quispe, 987 441 203 => day=Próximo viernes | start time=después de las 5 | booked by=Paola Quispe | mobile=987 441 203
    - |
      U: el año pasado celebramos ahi el cumple de Martina y genial. ahora le toca al hermano => session=birthday party
      A: ¡Qué bien! ¿Cómo se llama?
      U: Iker => birthday child=Iker
      A: ¿Día y número de niños?
      U: 3 de octubre, cuantos aun no lo se, no contesta nadie en el grupo del cole => day=3 de octubre
    - |
      U: q onda, 8 para la noche neon del sabado => jumpers=8 | session=glow night | day=sabado
      A: Va. ¿Alguien viene solo a ver?
      U: ah si, mi novia anda con esguince. entonces 7 brincan y 1 ve => jumpers=7 | watchers=1
      A: ¿A qué nombre?
      U: Beto => booked by=Beto
    - |
      U: salto libre el 9/11 a las cinco y media => session=open jump | day=9/11 | start time=cinco y media
      A: Anotado. ¿Cuántos sois?
      U: dos. oye quita la hora de momento q igual me cambian el turno => jumpers=dos | start time=none
      A: Sin problema. ¿Te añado calcetines?
      U: luego te digo
    - |
      U: Hola! los acompañantes pagan entrada?
      A: No, mirar es gratis.
      U: Bárbaro, entonces 3 gurises saltando y 4 grandes tomando mate => jumpers=3 | watchers=4
      A: ¿Para cuándo?
      U: pasado mañana a eso de las 16 hs => day=pasado mañana | start time=16 hs
    - |
      U: quiero apartar fiesta para mi sobrino Matias => session=birthday party | birthday child=Matias
      A: ¡Claro! ¿Cuándo es la fiesta de Matias?
      U: perdon se escribe Mathias, mi hermana me mata. 7 de junio 4pm => birthday child=Mathias | day=7 de junio | start time=4pm
      A: ¿La reserva va a tu nombre?
      U: no, al de ella, Yesenia Portillo => booked by=Yesenia Portillo
    - |
      A: ¡Buenas! Esta semana hay 2x1 en la noche de neón, ¿te interesa?
      U: no gracias, yo busco lo de hacer ejercicio con monitora => session=fitness class
      A: Hay clase el lunes y el miércoles a las 20:00.
      U: el primero q has dicho, 1 plaza. llevo mis calcetines de pilates q tienen gomitas => day=lunes | start time=20:00 | jumpers=1 | grip socks=bring own
    - |
      U: epa buenas, pa llevar a 2 chamos el domingo al horario de los chiquiticos => jumpers=2 | day=domingo | session=toddler time
      A: ¿Qué edad tienen? Es hasta los 5 años.
      U: ah no vale, tienen 7 y 9
      A: Entonces les toca salto libre, ¿lo cambio?
      U: dale si => session=open jump
    - |
      U: Reserva a nombre de Jordi Puig, 5 saltadores, viernes 18 a las 19h, móvil 644 20 71 93 => booked by=Jordi Puig | jumpers=5 | day=viernes 18 | start time=19h | mobile=644 20 71 93
      A: Hecho. ¿Compráis calcetines o los traéis?
      U: Los traemos => grip socks=bring own
      A: Perfecto.
      U: Rectifico, los he buscado y están destrozados. Ponnos nuevos => grip socks=buy
    - |
      U: hola sirven las medias normales?
      A: No, tienen que ser antideslizantes. Puedes traerlas o comprarlas aquí.
      U: me da lo mismo una cosa u otra, lo que sea mas facil => grip socks=dontcare
      A: De acuerdo. ¿Cuándo vienen?
      U: el sábado no puedo.. domingo al mediodía, diez personas => day=domingo | start time=mediodía | jumpers=diez
    - |
      U: Escribo de la asociación Crecer, queremos la sesión sensorial para 9 chicos, con 5 monitoras fuera de las camas => session=quiet hour | jumpers=9 | watchers=5
      A: Tengo el 12 de febrero a las 10:30.
      U: El día bien, pero el bus no llega antes. ¿Puede ser a las 11:30? => day=12 de febrero | start time=11:30
      A: Sí. ¿Persona y teléfono de contacto?
      U: Maite Etxeberria 688310457 => booked by=Maite Etxeberria | mobile=688310457
    - |
      U: esta noche 3 pa brincar y 2 mirando => day=esta noche | jumpers=3 | watchers=2
      A: Hoy hay noche de neón a las 8, ¿les sirve?
      U: siii. borra lo de los que miran q ya no van => session=glow night | start time=8 | watchers=none
      A: Listo. ¿Un teléfono?
      U: 787-555-0164 soy Yadiel => mobile=787-555-0164 | booked by=Yadiel
    - |
      U: holaa consulta, se puede llevar torta?
      A: Sí, con el paquete de cumpleaños.
      U: joya, reservame ese. es para Juana Inés, yo soy Flor => session=birthday party | birthday child=Juana Inés | booked by=Flor
      A: ¿Te va el 16 de agosto o el 23 de agosto?
      U: el segundo asi ya cobré jaja => day=23 de agosto
      A: ¿Cuántos invitados?
      U: saltan veinte, y de adultos sentados ponele 10 => jumpers=veinte | watchers=10
    - |
      U: mi cuñada dice que lo mejor es lo de las luces pero yo quiero la sesion normal de toda la vida => session=open jump
      A: Muy bien. ¿Para cuándo?
      U: el miercoles, digo el jueves => day=jueves
      A: ¿Me dejas un móvil y un nombre?
      U: el movil prefiero no darlo. Rocío => booked by=Rocío
      A: Vale. ¿Cuántos venís?
      U: 6 en total, 4 saltan y 2 se quedan en la cafeteria mirando => jumpers=4 | watchers=2
