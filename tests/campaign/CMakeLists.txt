add_library(campaign_helpers STATIC campaign.c lazy.c leeway.c)
target_link_libraries(campaign_helpers PUBLIC tiptoe_io)

foreach(name test_replays test_design)
  add_test_program(campaign_${name} io ${name}.c)
  target_link_libraries(campaign_${name} PRIVATE campaign_helpers)
  add_tiptoe_test(campaign/${name} campaign_${name})
endforeach()

add_test_program(solve io solve.c explore.c)
target_link_libraries(solve PRIVATE campaign_helpers)
