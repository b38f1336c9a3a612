# Links the game as a JavaScript module, with its data inside. page/ holds the page that starts it.
set(settings
    USE_SDL=0 # Emscripten's own copy, which it would download
    MODULARIZE=1
    EXPORT_ES6=1
    ENVIRONMENT=web
    INVOKE_RUN=0
    ALLOW_MEMORY_GROWTH=1
    INITIAL_MEMORY=64MB
    TOTAL_STACK=8MB
    EXPORTED_RUNTIME_METHODS=FS,ENV,callMain,ccall
    DEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_BINARY_DIR}/helpers.json)
# SDL's sound calls these without asking for them. On the command line CMake would double the $.
file(CONFIGURE OUTPUT helpers.json CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])
list(TRANSFORM settings PREPEND -s)
target_link_options(tiptoe PRIVATE ${settings} --embed-file=${TIPTOE_DATA_DIR}@/share/tiptoe
                    -Wl,--wrap=SDL_SetClipboardText)

file(GLOB_RECURSE data ${TIPTOE_DATA_DIR}/*)
set_target_properties(tiptoe PROPERTIES LINK_DEPENDS "${data};${TIPTOE_DATA_DIR}/atlas.png")
