# The model is given no widgets.
kekkai_library(kekkai_model model USES kekkai_exchange kekkai_analysis PRECOMPILED gui_headers)
kekkai_library(kekkai_fields fields USES kekkai_model kekkai_widgets PRECOMPILED widget_headers)
kekkai_library(kekkai_tools tools USES kekkai_fields PRECOMPILED widget_headers)
kekkai_library(kekkai_canvas canvas USES kekkai_tools PRECOMPILED widget_headers)
kekkai_library(kekkai_panels panels USES kekkai_canvas PRECOMPILED widget_headers)
kekkai_moc(kekkai_model kekkai_fields kekkai_canvas kekkai_panels)
file(GLOB shelf CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/shelf/*.json")
qt_add_resources(kekkai_panels shelf PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${shelf})
